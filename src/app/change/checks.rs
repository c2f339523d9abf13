//! What must hold at the end of a step. It may not hold halfway, as when two games change tables.
//!
//! Only what the step itself touched is checked, so an event that was stored with such a fault can still be run and
//! mended.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::Change;
use crate::app::event::hall::HallTables;
use crate::app::event::seating;
use crate::app::transaction::Transaction;
use crate::app::{Error, Result};
use crate::store::competitions::Kind;
use crate::store::{GameId, PlayerId, RoundId, StageId, players};
use crate::text::{fold, msg, name_words};

/// The games that a step put at a table in one round, and the players that it seated there.
#[derive(Default)]
struct SeatedInStep {
    games: HashSet<GameId>,
    players: HashSet<PlayerId>,
}

impl Transaction<'_> {
    pub(in crate::app) fn check_step(&mut self) -> Result<()> {
        if !self.competition().is_ok_and(|competition| competition.kind == Kind::Event) {
            return Ok(());
        }
        let mut placed = BTreeMap::<(StageId, RoundId), SeatedInStep>::new();
        let mut entered = BTreeSet::new();
        let mut renamed = BTreeSet::new();
        for change in &self.changes {
            match change {
                Change::Game { game, state } if state.differs(|own| own.table) => {
                    if let Some(round) = game.round {
                        placed.entry((game.stage, round)).or_default().games.insert(game.id);
                    }
                }
                Change::Round { round, seating } => {
                    let own = placed.entry((round.stage, round.id)).or_default();
                    let coming = seating.altered().after;
                    own.games.extend(coming.game_ids());
                    own.players.extend(coming.players());
                }
                Change::Entry { players, entered: is_in, .. } if is_in.after => entered.extend(players),
                Change::Player { id, player, .. } if player.differs(|own| (&own.alias, own.handle())) => {
                    renamed.insert(*id);
                }
                _ => {}
            }
        }
        let mut hall = HallTables::default();
        for ((stage, round), placed) in placed {
            self.check_seats(stage, round, &placed, &mut hall)?;
        }
        if entered.is_empty() && renamed.is_empty() { Ok(()) } else { self.check_names(&entered, &renamed) }
    }

    /// Checks that each table has one game across all sections, and that each player has one seat.
    fn check_seats(&mut self, stage: StageId, id: RoundId, placed: &SeatedInStep, hall: &mut HallTables) -> Result<()> {
        let event = self.event(stage)?;
        let Some(&round) = event.rounds.iter().find(|round| round.id == id) else { return Ok(()) };
        let seating = seating::of(self.conn, event.access.id(), round)?;
        hall.load(self.conn, &event, round.number)?;
        let elsewhere = hall.taken_beside(&event, round.number);
        let tables = tally(seating.games.iter().map(|game| game.table));
        for game in seating.games.iter().filter(|game| placed.games.contains(&game.id)) {
            if elsewhere.contains(&game.table) {
                return Err(Error::invalid("table", msg!("error-table-in-other-section", n = game.table)));
            }
            if tables[&game.table] > 1 {
                return Err(Error::Conflict(msg!("error-table-shared", table = game.table, n = round.number)));
            }
        }
        let seats = tally(seating.players());
        let Some(twice) = seating.players().find(|player| placed.players.contains(player) && seats[player] > 1) else {
            return Ok(());
        };
        let name = players::names(self.conn, event.access.id())?.remove(&twice).unwrap_or_default();
        Err(Error::Conflict(msg!("error-seated-twice", name = name, n = round.number)))
    }

    /// Checks that no alias equals the public name of another player, and that no handle is held twice.
    fn check_names(&mut self, added: &BTreeSet<PlayerId>, renamed: &BTreeSet<PlayerId>) -> Result<()> {
        let competition = self.competition()?.id;
        let mut entered = players::all(self.conn, competition)?;
        let stages = tally(entered.iter().map(|stored| stored.seat.player));
        // Someone who only joins a further stage is shown as before.
        let is_new = |id: &PlayerId| renamed.contains(id) || (added.contains(id) && stages[id] == 1);
        entered.dedup_by_key(|stored| stored.seat.player);
        let handles = tally(entered.iter().map(|stored| name_words(stored.player.handle())));
        let mut new_handles =
            entered.iter().filter(|stored| is_new(&stored.seat.player)).map(|stored| stored.player.handle());
        if let Some(handle) = new_handles.find(|handle| !handle.is_empty() && handles[&name_words(handle)] > 1) {
            return Err(Error::invalid("handle", msg!("error-handle-taken", handle = handle)));
        }
        entered.iter_mut().for_each(|stored| stored.player.hide_name());
        let shown = tally(entered.iter().map(|stored| fold(&stored.player.name())));
        let own = entered.iter().filter(|stored| is_new(&stored.seat.player));
        match own
            .map(|stored| &stored.player.alias)
            .find(|alias| !alias.is_empty() && shown.get(&fold(alias)) > Some(&1))
        {
            Some(alias) => Err(Error::invalid("alias", msg!("error-alias-taken", alias = alias))),
            None => Ok(()),
        }
    }
}

fn tally<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
