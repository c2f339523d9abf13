//! One game on one line, wherever games are listed.

use askama::Template;
use askama::filters::HtmlSafe;
use chrono::Datelike;

use crate::app::{Competition, GameContext, GameView, Kind, PlayerId, PlayerReport, StoredGame, WholeEvent};
use crate::rating::Rank;
use crate::record::Verdict;
use crate::rules::{Outcome, Points, Reason, Side};
use crate::terms::Margin;
use crate::text::{Keyword, Message, msg};
use crate::tournament::{GameResult, Player, ReportState};
use crate::web::extract::Context;

/// What pressing a player's name does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    OpensPlayer,
    EntersWin,
    /// Ticks the player, in the form that edits a pairing.
    Picks,
}

#[derive(Template)]
#[template(path = "game/row.html")]
pub struct GameRow<'a> {
    cx: &'a Context,
    pub stored: &'a StoredGame,
    /// Its element's.
    id: String,
    pub path: String,
    /// Black first, once there is one.
    pub seats: [Seat<'a>; 2],
    /// Shown after the terms.
    pub notes: Vec<Message>,
    /// What a list says above it, where that changes: its match, its group or its round of a bracket.
    pub heading: Option<Message>,
    pub why: Option<Message>,
    /// Stands for the table in a club, which has none.
    day: Option<Message>,
    is_live: bool,
    pub room: Option<&'a str>,
    press: Press,
}

impl HtmlSafe for GameRow<'_> {}

/// The class and the words of a record's badge. A margin that is in doubt raises no alarm if the winner is not.
pub fn record_badge(verdict: Verdict, winner_confirmed: bool) -> (&'static str, Message) {
    match verdict {
        Verdict::Unconfirmed if winner_confirmed => (Verdict::Verified.key(), msg!("winner-confirmed")),
        _ => (verdict.key(), verdict.label()),
    }
}

pub struct Seat<'a> {
    pub id: PlayerId,
    pub player: &'a Player,
    pub rank: Option<Rank>,
    pub path: String,
    pub side: Side,
    /// `black`, `white` or `undrawn`.
    pub stone: &'static str,
    pub won: bool,
    /// Before the game, where the page shows it.
    pub score: Option<Points>,
}

impl Seat<'_> {
    pub fn stone_name(&self) -> Message {
        Message::new(format!("colour-{}", self.stone))
    }
}

impl<'a> GameRow<'a> {
    /// `players` are the first side's, then the second's.
    pub fn new(cx: &'a Context, competition: &Competition, stored: &'a StoredGame, players: [&'a Player; 2]) -> Self {
        let game = &stored.game;
        let seat = |side: Side| Seat {
            id: game.player(side),
            player: players[side.index()],
            rank: players[side.index()].rank,
            path: competition.player_path(game.player(side)),
            side,
            score: None,
            stone: game.colour(side).map_or("undrawn", Keyword::key),
            won: game.outcome().is_some_and(|outcome| outcome.score(side) == Points::ONE),
        };
        let local =
            stored.played_at.filter(|_| competition.kind == Kind::Club).map(|at| competition.listing.details.local(at));
        let day = local.map(|at| msg!("short-date", day = at.day(), month = at.month()));
        let notes = (!stored.rated && day.is_some()).then(|| msg!("unrated")).into_iter().collect();
        Self {
            cx,
            stored,
            id: if day.is_some() { format!("game-{}", stored.id) } else { format!("table-{}", game.table) },
            path: competition.game_path(stored.id),
            seats: game.sides().map(seat),
            notes,
            heading: None,
            why: None,
            is_live: false,
            room: None,
            day,
            press: Press::OpensPlayer,
        }
    }

    pub fn of(cx: &'a Context, view: &'a GameView) -> Self {
        let room = if let GameContext::Round(_, settings) = &view.place {
            settings.timetable.room(view.stored.game.table)
        } else {
            None
        };
        Self { room, ..Self::new(cx, &view.access.competition, &view.stored, view.players.each_ref()) }
    }

    /// The game at `index` among those of a round.
    pub fn in_event(cx: &'a Context, whole: &'a WholeEvent, round: usize, index: usize) -> Self {
        let players = whole.tournament.rounds[round - 1].games[index].players.map(|at| whole.side(at));
        let mut row = Self::new(cx, &whole.event.access.competition, &whole.games[round - 1][index], players);
        row.room = whole.event.settings().timetable.room(row.stored.game.table);
        row.is_live = whole.live.contains(&row.stored.id);
        if whole.event.access.role.is_some() { row.with_reports(&whole.reports) } else { row }
    }

    /// Adds what is said of this game, among the reports of any games.
    pub fn with_reports(mut self, all: &[PlayerReport]) -> Self {
        let reports = self.stored.reports(all);
        let mut notes: Vec<_> =
            (reports.state() == ReportState::Disputed).then(|| msg!("disputed")).into_iter().collect();
        notes.extend(reports.missing.map(|side| msg!("noted-missing", name = self.name(side))));
        for side in Side::BOTH {
            let said = reports.said[side.index()];
            notes.extend(said.map(|result| msg!("report", name = self.name(side), result = self.by_name(result))));
        }
        self.notes.extend(notes);
        self
    }

    pub fn name(&self, side: Side) -> String {
        self.seats[usize::from(self.seats[0].side != side)].player.name()
    }

    /// A result of this game in a sentence that names the winner.
    pub fn by_name(&self, result: GameResult) -> Message {
        result.describe(|side| Message::plain(self.name(side)), |margin| self.stored.terms().amount(margin))
    }

    /// The words on the button that accepts the result which the record proposes.
    pub fn offer(&self) -> Option<Message> {
        Some(msg!("accept-offer", result = self.by_name(self.stored.offer?.into())))
    }

    /// The part of the game's page that puts its winner in question.
    pub fn question_path(&self) -> String {
        let is_of_photo = self.stored.question() == self.stored.photo_verdict;
        format!("{}#{}", self.path, if is_of_photo { "photo-check" } else { "record-check" })
    }

    /// For a list in which another round may have a table of the same number.
    pub fn among_other_rounds(mut self, round: usize) -> Self {
        self.notes.insert(0, msg!("round-n", n = round));
        let id = format!("game-{}", self.stored.id);
        self.with_id(id)
    }

    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: id.into(), ..self }
    }

    pub fn pressing(self, press: Press) -> Self {
        Self { press, ..self }
    }

    pub fn is_queried(&self) -> bool {
        self.stored.margin() != Margin::Possible
    }

    /// Whether its result says more than who won, which a tap would lose.
    fn has_detail(&self) -> bool {
        matches!(self.stored.game.outcome(), Some(Outcome::Win(_, reason)) if reason != Reason::Unknown)
    }

    pub fn awaits_colours(&self) -> bool {
        self.stored.game.black.is_none() && self.stored.game.outcome().is_none()
    }

    /// The result in a sentence, with the winner named by colour or else by name.
    pub fn result(&self) -> Option<Message> {
        let game = &self.stored.game;
        let winner = |side| game.colour(side).map_or_else(|| Message::plain(self.name(side)), Keyword::label);
        Some(game.result?.describe(winner, |margin| self.stored.terms().amount(margin)))
    }
}
