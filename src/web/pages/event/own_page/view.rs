//! What a private page shows. Its stream renders this alone, without the page around it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Access, FullGame, GameId, OwnEntry, OwnPage, Result, Visibility};
use crate::rules::{Counting, Outcome, Side};
use crate::text::{Keyword, Message, msg};
use crate::tournament::ReportState;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::pages::event::entrants;
use crate::web::pages::event::news::News;
use crate::web::pages::game::clock_log::FallenFlag;
use crate::web::pages::game::draw_panel::DrawPanel;
use crate::web::pages::game::row::{GameRow, record_badge};
use crate::web::pages::round::records::endings;
use crate::web::paths;

#[derive(Template)]
#[template(path = "event/own_view.html")]
pub struct View<'a> {
    cx: &'a Context,
    access: &'a Access,
    form: &'a Form,
    key: &'a str,
    pub path: String,
    news: News<'a>,
    entries: &'a [OwnEntry],
    has_pay_code: bool,
    /// One of a league's later games, which the player has opened.
    pub later_game: Option<GameId>,
    /// The game whose form was refused.
    pub refused: Option<GameId>,
}

impl HtmlSafe for View<'_> {}

/// One game, from the player's side.
struct Card<'a> {
    row: GameRow<'a>,
    side: Side,
    other: Side,
    round: usize,
    draws: DrawPanel<'a>,
    /// What ends the ids of its elements. A coach may have both players of a game.
    id: String,
    report_path: String,
    record_path: String,
    path: String,
    flag: Option<FallenFlag>,
    /// While it has no result: what is reported, and what the player should do about that.
    news: Vec<Message>,
    /// Whether the player won or lost.
    own_outcome: Option<Message>,
    /// For the page's title, while the game has no result.
    headline: Option<Message>,
    is_overdue: bool,
}

impl<'a> View<'a> {
    pub fn new(
        cx: &'a Context,
        key: &'a str,
        own: &'a OwnPage,
        form: &'a Form,
        later_game: Option<GameId>,
    ) -> Result<Self> {
        let news = News::of(cx, &own.access)?;
        Ok(Self {
            cx,
            access: &own.access,
            form,
            key,
            path: paths::own_page(key),
            news,
            entries: &own.entries,
            has_pay_code: own.has_pay_code,
            later_game,
            refused: None,
        })
    }

    /// In a private event, each stage's pages are opened by a cookie with the link's key.
    pub fn paths_to_unlock(&self) -> Vec<String> {
        let competition = &self.access.competition;
        let stages = self.entries.iter().take(1).flat_map(|entry| &entry.event.stages);
        let locked = stages.filter(|_| competition.listing.visibility == Visibility::Private);
        let mut paths: Vec<_> = locked.map(|stage| competition.stage_path(stage.position)).collect();
        paths.extend((paths.len() > 1).then(|| competition.path_of_only(0)));
        paths
    }

    fn own_path(&self, entry: &OwnEntry) -> String {
        self.address(format!("{}/{}/parts/{}", self.path, entry.stored.seat.player, entry.event.outline.position))
    }

    fn address(&self, path: String) -> String {
        super::with_game(path, self.later_game)
    }

    fn card(&self, entry: &OwnEntry, full: &'a FullGame) -> Card<'a> {
        let view = &full.view;
        let game = &full.view.stored.game;
        let side = if view.access.player == Some(game.players[0]) { Side::First } else { Side::Second };
        let path = format!("{}/{}/games/{}", self.path, entry.stored.seat.player, view.stored.id);
        let row = GameRow::of(self.cx, view);
        let round = view.round().map_or(0, |round| round.number);
        let reports = view.stored.reports(&full.reports);
        let deadline = entry.event.settings().timetable.forfeit_at(round);
        let deadline = deadline.map(|time| self.access.competition.listing.details.clock(&time));
        let own_report = reports.said[side.index()].map(|result| msg!("own-reported", result = row.by_name(result)));
        let their_report = reports.said[(!side).index()].map(|result| row.by_name(result));
        let news = match reports.state() {
            ReportState::Playing => vec![],
            ReportState::NoShow(absent) if absent == side => {
                let until = deadline.map_or(msg!("own-missed-go-now"), |time| msg!("own-missed-until", time = time));
                vec![msg!("own-missed", table = game.table), until]
            }
            ReportState::NoShow(_) => {
                let until = deadline.map(|time| msg!("own-waiting-until", time = time));
                std::iter::once(msg!("own-missing-noted", name = view.name(!side)))
                    .chain(until)
                    .chain(own_report)
                    .collect()
            }
            ReportState::Reported(by, _) if by == side => own_report.into_iter().collect(),
            ReportState::Reported(by, result) => {
                vec![msg!("own-to-confirm", name = view.name(by), result = row.by_name(result))]
            }
            ReportState::Disputed => {
                let theirs =
                    their_report.map(|result| msg!("own-other-says", name = view.name(!side), result = result));
                theirs.into_iter().chain([msg!("own-disputed")]).collect()
            }
        };
        let flag = full.clock.as_ref().and_then(|clock| FallenFlag::of(&row, &clock.replay()));
        let mut draws = DrawPanel::of(self.cx, full);
        draws.action = self.address(format!("{path}/draw"));
        let timetable = &entry.event.settings().timetable;
        let headline = match reports.state() {
            ReportState::Reported(by, _) if by != side => msg!("headline-confirm", name = view.name(by)),
            _ if timetable.play_by.contains_key(&round) => {
                msg!("headline-opponent", n = round, name = view.name(!side))
            }
            _ => msg!("headline-table", n = round, table = game.table),
        };
        Card {
            headline: game.result.is_none().then_some(headline),
            is_overdue: game.result.is_none()
                && timetable.is_overdue(round, self.access.competition.listing.details.today()),
            row,
            side,
            other: !side,
            round,
            draws,
            id: format!("{}-{}", view.stored.id, entry.stored.seat.entrant),
            report_path: self.address(format!("{path}/report")),
            record_path: self.address(format!("{path}/record")),
            path,
            flag,
            news,
            own_outcome: game
                .outcome()
                .and_then(Outcome::winner)
                .map(|winner| if winner == side { msg!("own-you-won") } else { msg!("own-you-lost") }),
        }
    }

    /// What a player with no game needs to know.
    fn status(&self, entry: &OwnEntry) -> Option<Message> {
        let event = &entry.event;
        let player = &entry.stored.player;
        let attendance = entry.stored.attendance;
        Some(match event.published() {
            _ if attendance.waiting && event.access.competition.listing.finalised => msg!("waiting-list"),
            _ if attendance.waiting => msg!("own-waiting"),
            _ if player.disqualified => msg!("own-disqualified"),
            _ if player.left_after.is_some() => msg!("own-withdrawn"),
            round if entry.has_bye && !event.settings().is_league() => msg!("own-bye", n = round),
            _ if entry.games.iter().any(|full| full.view.round() == event.rounds.last().copied()) => return None,
            _ if !entry.games.is_empty() && event.settings().is_league() => return None,
            _ if event.access.competition.listing.entry.check_in && !attendance.present && entry.games.is_empty() => {
                msg!("own-not-checked-in")
            }
            0 => msg!("own-entered"),
            round => msg!("own-no-game", n = round),
        })
    }

    fn owes_fee(&self) -> bool {
        self.entries.iter().any(OwnEntry::owes_fee)
    }

    fn has_just_entered(&self) -> bool {
        self.cx.query.all("done").any(|notice| notice == "entered")
    }

    /// A field of this player's form, if that was refused.
    fn typed(&self, entry: &OwnEntry, name: &str) -> Option<String> {
        let fields = &self.form.posted().fields;
        fields.get(name).filter(|_| fields.parsed("of") == Some(entry.stored.seat.player)).map(str::to_owned)
    }

    /// The margin of a report that was refused.
    fn typed_margin(&self, full: &FullGame) -> String {
        let is_refused = self.refused == Some(full.view.stored.id);
        self.form.posted().fields.get("margin").filter(|_| is_refused).unwrap_or_default().to_owned()
    }
}
