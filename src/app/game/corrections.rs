//! Changing a result that later rounds were paired on.

use std::collections::HashMap;

use super::results;
use crate::app::{Actor, App, Event, GameAddress, GameView, Result, ResultEntry, WholeEvent};
use crate::rules::Side;
use crate::store::GameId;
use crate::store::staff::Role;
use crate::tournament::{Standings, Teams, Tournament};

/// Someone whose place a correction would change.
pub struct Shift {
    pub name: String,
    pub from: usize,
    pub to: usize,
}

fn places(event: &Tournament, rounds: usize) -> Vec<(usize, usize, String)> {
    let teams = Teams::of(event);
    let ranked = teams.as_ref().map_or(event, |teams| &teams.event);
    let lines = Standings::after(ranked, rounds).by_category().concat();
    lines.into_iter().map(|line| (line.player, line.place, ranked.players[line.player].name())).collect()
}

impl App {
    /// What an entry would do to the standings. `None` unless it changes who scored in a game of an earlier round.
    pub fn preview_correction(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        entry: ResultEntry,
    ) -> Result<Option<Vec<Shift>>> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            let (Some(round), Some(old), true) = (view.round(), view.stored.game.outcome(), view.access.can_referee())
            else {
                return Ok(None);
            };
            let (event, (new, played)) = (Event::load(conn, view.access.clone())?, results::resolve(&view, entry)?);
            let is_last = round.number == event.published() && event.later().all(|part| part.rounds.is_empty());
            if is_last
                || event.settings().is_league()
                || new.is_some_and(|new| Side::BOTH.iter().all(|&side| new.score(side) == old.score(side)))
            {
                return Ok(None);
            }
            let (rounds, mut whole) = (event.published(), WholeEvent::around(conn, event)?);
            let before: HashMap<_, _> =
                places(&whole.tournament, rounds).into_iter().map(|(player, place, _)| (player, place)).collect();
            let games = whole.tournament.rounds[round.number - 1].games.iter_mut();
            games
                .filter(|game| game.table == view.stored.game.table)
                .for_each(|game| game.result = new.map(|new| (new, played).into()));
            let shift = |(player, to, name)| {
                Some(Shift { name, from: *before.get(&player)?, to }).filter(|shift| shift.from != to)
            };
            Ok(Some(places(&whole.tournament, rounds).into_iter().filter_map(shift).collect()))
        })
    }

    /// The reason goes into the journal.
    pub fn correct_result(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        entry: ResultEntry,
        reason: String,
    ) -> Result<GameView> {
        self.referee(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            tx.remarks.reason = Some(reason);
            results::record(tx, view, entry)
        })
    }
}
