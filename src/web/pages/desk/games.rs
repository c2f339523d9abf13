//! The games that the desk attends to, in all the sections that it covers.

use std::cmp::Reverse;

use crate::app::{Event, GameId, WholeEvent, WholeEvents};
use crate::record::Verdict;
use crate::text::{Message, msg};
use crate::tournament::ReportState;
use crate::web::extract::Context;
use crate::web::pages::game::row::{GameRow, Press};

/// Over several sections, further games are only counted, so that the page stays light. Each section's own desk has all.
const MOST_LISTED: usize = 120;

pub struct DeskGame<'a> {
    pub event: &'a Event,
    pub round: usize,
    /// Whether that is the round which its section is playing.
    pub is_current: bool,
    pub row: GameRow<'a>,
}

impl DeskGame<'_> {
    /// Its table, after its round if that is not the current one.
    pub fn place(&self) -> Message {
        let table = msg!("table-n", n = self.row.stored.game.table);
        if self.is_current { table } else { msg!("told-in-round", n = self.round, game = table) }
    }
}

/// Some games of one kind, and how many there are.
#[derive(Default)]
pub struct GameList<'a> {
    pub listed: Vec<DeskGame<'a>>,
    pub count: usize,
}

#[derive(Default)]
pub struct DeskGames<'a> {
    /// These five lists hold the games of any round that have no result, by what is known of them.
    pub disputed: GameList<'a>,
    pub no_shows: GameList<'a>,
    pub reported: GameList<'a>,
    /// Those whose round's last day has passed.
    pub overdue: GameList<'a>,
    pub playing: GameList<'a>,
    /// How many of those are not listed.
    pub unlisted: usize,
    /// A league's unreported games of later rounds, which are only counted.
    pub later: usize,
    /// Those whose winner a record or a photo puts in question, gravest first.
    pub questioned: Vec<(DeskGame<'a>, Verdict)>,
    /// The game whose result was just typed.
    pub typed: Option<GameRow<'a>>,
}

impl<'a> DeskGames<'a> {
    pub fn of(cx: &'a Context, stages: &'a WholeEvents, typed: Option<GameId>) -> Self {
        let mut games = Self::default();
        stages.0.iter().for_each(|whole| games.add(cx, whole, typed, stages.are_several()));
        games.questioned.sort_by_key(|(game, verdict)| Reverse((*verdict, game.round)));
        let mut room = if stages.are_several() { MOST_LISTED } else { usize::MAX };
        for list in
            [&mut games.disputed, &mut games.no_shows, &mut games.reported, &mut games.overdue, &mut games.playing]
        {
            list.count = list.listed.len();
            list.listed.truncate(room);
            room -= list.listed.len();
            games.unlisted += list.count - list.listed.len();
        }
        games
    }

    fn add(&mut self, cx: &'a Context, whole: &'a WholeEvent, typed: Option<GameId>, is_among_others: bool) {
        let (event, current) = (&whole.event, whole.current().max(1));
        let today = event.access.competition.listing.details.today();
        let press = if event.access.can_referee() { Press::EntersWin } else { Press::OpensPlayer };
        for (round, games) in (1..).zip(&whole.games[..event.published()]) {
            for (at, stored) in games.iter().enumerate().filter(|(_, own)| event.access.looks_after(own.game.table)) {
                let row = || GameRow::in_event(cx, whole, round, at);
                let game = |row| DeskGame { event, round, is_current: round == current, row };
                self.questioned.extend(stored.question().map(|verdict| (game(row()), verdict)));
                let list = match stored.reports(&whole.reports).state() {
                    _ if stored.game.outcome().is_some() => {
                        self.typed = self
                            .typed
                            .take()
                            .or_else(|| (Some(stored.id) == typed).then(|| row().with_id("keyed-game")));
                        continue;
                    }
                    ReportState::Playing if event.settings().timetable.is_overdue(round, today) => &mut self.overdue,
                    ReportState::Playing if round > current => {
                        self.later += 1;
                        continue;
                    }
                    ReportState::Disputed => &mut self.disputed,
                    ReportState::NoShow(_) => &mut self.no_shows,
                    ReportState::Reported(..) => &mut self.reported,
                    ReportState::Playing => &mut self.playing,
                };
                let mut row = row().pressing(press);
                if round != current {
                    row = row.among_other_rounds(round);
                } else if is_among_others {
                    row = row.with_id(format!("game-{}", stored.id));
                }
                let is_first = list.listed.last().is_none_or(|last| last.event.stage.id != event.stage.id);
                row.heading = (is_among_others && is_first).then(|| event.about_stage(msg!("round-n", n = round)));
                list.listed.push(game(row));
            }
        }
    }

    /// With those whose no-show is disputed, which the desk settles in the same way.
    pub fn missed(&self) -> Vec<&DeskGame<'a>> {
        let disputed = self.disputed.listed.iter().filter(|game| game.row.stored.missing.is_some());
        self.no_shows.listed.iter().chain(disputed).collect()
    }
}
