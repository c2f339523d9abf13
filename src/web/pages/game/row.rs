//! One game on one line, wherever games are listed.

use askama::Template;
use askama::filters::HtmlSafe;
use chrono::Datelike;

use crate::app::{GameView, Place, WholeEvent};
use crate::rating::Rank;
use crate::record::Verdict;
use crate::rules::{Outcome, Points, Reason, Side};
use crate::store::PlayerId;
use crate::store::competitions::{Competition, Kind};
use crate::store::games::StoredGame;
use crate::store::reports::Report;
use crate::terms::Margin;
use crate::text::{Keyword, Message, msg};
use crate::tournament::Player;
use crate::web::request::Request;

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
    cx: &'a Request,
    pub stored: &'a StoredGame,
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
    pub fn new(cx: &'a Request, competition: &Competition, stored: &'a StoredGame, players: [&'a Player; 2]) -> Self {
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

    pub fn of(cx: &'a Request, view: &'a GameView) -> Self {
        let room = if let Place::Round(_, settings) = &view.place {
            settings.timetable.room(view.stored.game.table)
        } else {
            None
        };
        Self { room, ..Self::new(cx, &view.access.competition, &view.stored, view.players.each_ref()) }
    }

    /// The game at `index` among those of a round.
    pub fn in_event(cx: &'a Request, whole: &'a WholeEvent, round: usize, index: usize) -> Self {
        let players = whole.tournament.rounds[round - 1].games[index].players.map(|at| whole.side(at));
        let mut row = Self::new(cx, &whole.event.access.competition, &whole.games[round - 1][index], players);
        row.room = whole.event.settings().timetable.room(row.stored.game.table);
        row.is_live = whole.live.contains(&row.stored.id);
        row.with_reports(&whole.reports)
    }

    /// Adds what the players have said of this game, among others.
    pub fn with_reports(mut self, said: &[Report]) -> Self {
        let name = |id| self.seats.iter().find(|seat| seat.id == id).map(|seat| seat.player.name()).unwrap_or_default();
        let words = |report: &Report| {
            let winner = report.result.outcome().winner().map(|side| name(self.stored.game.player(side)));
            msg!(
                "report",
                name = name(report.player),
                result = winner.map_or(msg!("no-winner"), |winner| msg!("wins", winner = winner))
            )
        };
        let own: Vec<_> = said.iter().filter(|report| report.game == self.stored.id).map(words).collect();
        self.notes.extend((own.len() > 1).then(|| msg!("disputed")).into_iter().chain(own));
        self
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
        let words = match game.outcome()? {
            Outcome::Win(side, reason) => {
                let by_name = self
                    .seats
                    .iter()
                    .find(|seat| seat.side == side)
                    .map(|seat| msg!("as-it-is", text = seat.player.name()));
                let winner = game.colour(side).map(Keyword::label).or(by_name)?;
                let words = match reason {
                    Reason::Forfeit(None) | Reason::Unknown if game.is_by_default() => {
                        return Some(msg!("wins-by-default", winner = winner));
                    }
                    Reason::Count(margin) => msg!("wins-by-count", margin = self.stored.terms().amount(margin)),
                    Reason::Resignation => msg!("wins-by-resignation"),
                    Reason::Time(clock) => msg!("wins-on-time", clock = clock.map_or("", Keyword::key)),
                    Reason::Forfeit(None) => msg!("wins-by-forfeit"),
                    Reason::Forfeit(Some(why)) => msg!("wins-by-forfeit-because", why = why.label()),
                    Reason::Unknown => msg!("wins"),
                };
                words.with("winner", winner)
            }
            Outcome::Draw => msg!("outcome-draw"),
            Outcome::Void => msg!("outcome-void"),
            Outcome::BothWin => msg!("outcome-both-win"),
            Outcome::BothLose => msg!("outcome-both-lose"),
        };
        Some(if game.was_played() { words } else { msg!("not-played", result = words) })
    }
}
