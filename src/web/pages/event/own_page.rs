//! A player's own page, by their private link: where to sit, and all that they do for themselves.

use askama::Template;

use super::news::News;
use crate::app::{Access, Actor, Entry, Error, FullGame, GameAddress, OwnEntry, Result, ResultEntry};
use crate::rules::{Counting, Outcome, Points, Reason, Side};
use crate::store::GameId;
use crate::text::{Keyword, Message, msg};
use crate::tournament::OpenGame;
use crate::web::form::Form;
use crate::web::pages::game::draw_panel::DrawPanel;
use crate::web::pages::game::result::parse_amount;
use crate::web::pages::game::row::GameRow;
use crate::web::pages::round::records::endings;
use crate::web::qr::Qr;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/own_page.html")]
struct Page<'a> {
    cx: &'a Request,
    access: &'a Access,
    form: &'a Form,
    path: String,
    news: News<'a>,
    entries: &'a [OwnEntry],
}

/// One game, from the player's side.
struct Card<'a> {
    row: GameRow<'a>,
    side: Side,
    other: Side,
    round: usize,
    draws: DrawPanel<'a>,
    /// Where its forms are sent.
    path: String,
    /// While it has no result: what is reported, and what the player should do about that.
    news: Vec<Message>,
    /// Whether the player won or lost.
    fate: Option<Message>,
}

impl<'a> Page<'a> {
    fn own_path(&self, entry: &OwnEntry) -> String {
        format!("{}/{}/parts/{}", self.path, entry.stored.seat.player, entry.event.outline.position)
    }

    fn card(&self, entry: &OwnEntry, full: &'a FullGame) -> Card<'a> {
        let (view, game) = (&full.view, &full.view.stored.game);
        let side = if view.access.player == Some(game.players[0]) { Side::First } else { Side::Second };
        let path = format!("{}/{}/games/{}", self.path, entry.stored.seat.player, view.stored.id);
        let (row, round) = (GameRow::of(self.cx, view), view.round().map_or(0, |round| round.number));
        let reports = view.stored.reports(&full.reports);
        let deadline = entry.event.settings().timetable.forfeit_at(round);
        let deadline = deadline.map(|time| self.access.competition.listing.details.clock(&time));
        let own_report = reports.said[side.index()].map(|result| msg!("own-reported", result = row.by_name(result)));
        let their_report = reports.said[(!side).index()].map(|result| row.by_name(result));
        let news = match reports.state() {
            OpenGame::Playing => vec![],
            OpenGame::NoShow(absent) if absent == side => {
                let until = deadline.map_or(msg!("own-missed-go-now"), |time| msg!("own-missed-until", time = time));
                vec![msg!("own-missed", table = game.table), until]
            }
            OpenGame::NoShow(_) => {
                let until = deadline.map(|time| msg!("own-waiting-until", time = time));
                std::iter::once(msg!("own-missing-noted", name = view.name(!side)))
                    .chain(until)
                    .chain(own_report)
                    .collect()
            }
            OpenGame::Reported(by, _) if by == side => own_report.into_iter().collect(),
            OpenGame::Reported(by, result) => {
                vec![msg!("own-to-confirm", name = view.name(by), result = row.by_name(result))]
            }
            OpenGame::Disputed => {
                let theirs =
                    their_report.map(|result| msg!("own-other-says", name = view.name(!side), result = result));
                theirs.into_iter().chain([msg!("own-disputed")]).collect()
            }
        };
        let mut draws = DrawPanel::of(self.cx, full);
        draws.action = format!("{path}/draw");
        Card {
            row,
            side,
            other: !side,
            round,
            draws,
            path,
            news,
            fate: game
                .outcome()
                .and_then(Outcome::winner)
                .map(|winner| if winner == side { msg!("own-you-won") } else { msg!("own-you-lost") }),
        }
    }

    /// What a player with no game needs to know.
    fn status(&self, entry: &OwnEntry) -> Option<Message> {
        let (event, player, attendance) = (&entry.event, &entry.stored.player, entry.stored.attendance);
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

    /// The margin of a report that was refused.
    fn typed(&self, full: &FullGame) -> &str {
        self.cx
            .body
            .fields
            .get("margin")
            .filter(|_| self.cx.param::<GameId>("id").ok() == Some(full.view.stored.id))
            .unwrap_or_default()
    }
}

fn page(cx: &Request, form: Form) -> Result<Reply> {
    let own = cx.app.own_page(cx.key())?;
    let news = News::of(cx, &own.access)?;
    form.reply(&Page {
        cx,
        access: &own.access,
        form: &form,
        path: format!("/me/{}", cx.key()),
        news,
        entries: &own.entries,
    })
}

/// Acts as the player in the address, on the part of the event that it names.
fn act(cx: &Request, done: Option<&str>, work: impl FnOnce(&Actor, &str) -> Result<()>) -> Result<Reply> {
    let ((actor, competition), mut form) = (cx.app.holder(cx.key(), Some(cx.param("player")?))?, cx.form());
    let (slug, path) = (competition.slug_of(cx.param::<u16>("part").unwrap_or(0).into()), format!("/me/{}", cx.key()));
    match form.submit(|| work(&actor, &slug))? {
        Some(()) => Ok(done.map_or_else(|| Reply::see(&path), |done| Reply::notice(&path, done))),
        None => page(cx, form),
    }
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn live(cx: &Request) -> Result<Reply> {
    Ok(Reply::live(&cx.app.holder(cx.key(), None)?.1))
}

pub fn draw(cx: &Request) -> Result<Reply> {
    act(cx, None, |actor, slug| crate::web::pages::game::draw_as(cx, actor, slug).map(drop))
}

pub fn report(cx: &Request) -> Result<Reply> {
    let (id, sent) = (cx.param("id")?, |name| cx.body.fields.get(name).filter(|text| !text.trim().is_empty()));
    act(cx, None, |actor, slug| {
        if let Some(missing) = sent("missing") {
            return cx.app.note_missing(actor, slug, id, Side::from_key(missing)).map(drop);
        }
        let in_zi = cx.app.game(actor, slug, GameAddress::Id(id))?.stored.conditions.rules.counting() == Counting::Zi;
        let margin = sent("margin").map(parse_amount).transpose().map_err(|cause| Error::invalid("margin", cause))?;
        let reason = match (margin.filter(|&margin| margin > Points::ZERO), sent("how")) {
            (Some(margin), _) => Reason::Count(if in_zi { margin * 2 } else { margin }),
            (_, Some("resignation")) => Reason::Resignation,
            (_, Some("time")) => Reason::Time(None),
            _ => Reason::Unknown,
        };
        let entry = match (sent("winner").and_then(Side::from_key), sent("winner")) {
            (Some(side), _) if reason == Reason::Unknown => Entry::Winner(side),
            (Some(side), _) => Entry::BySide(Outcome::Win(side, reason)),
            (_, Some("draw")) => Entry::BySide(Outcome::Draw),
            _ => return Err(Error::invalid("winner", msg!("error-choose"))),
        };
        cx.app
            .record_result(
                actor,
                slug,
                GameAddress::Id(id),
                ResultEntry { confirmed: sent("confirmed").is_some(), ..entry.into() },
            )
            .map(drop)
    })
}

pub fn attach(cx: &Request) -> Result<Reply> {
    act(cx, Some("record-attached"), |actor, slug| {
        let upload = cx.body.uploads.first().ok_or_else(|| Error::invalid("record", msg!("error-no-file")))?;
        cx.app.attach_record(actor, slug, cx.param("id")?, &upload.file_name, &upload.bytes).map(drop)
    })
}

pub fn change(cx: &Request) -> Result<Reply> {
    let (id, fields) = (cx.param("player")?, &cx.body.fields);
    act(cx, Some("saved"), |actor, slug| match (fields.get("do"), fields.parsed("out"), fields.parsed("back")) {
        (Some("check-in"), ..) => cx.app.set_attendance(actor, slug, id, |attendance| attendance.present = true),
        (Some("erase"), ..) => cx.app.erase_contacts(actor, slug, Some(id)),
        (Some("withdraw"), ..) => cx.app.set_withdrawn(actor, slug, id, true),
        (_, Some(round), _) => cx.app.sit_out(actor, slug, id, round, true),
        (_, _, Some(round)) => cx.app.sit_out(actor, slug, id, round, false),
        _ => Err(Error::NotFound),
    })
}
