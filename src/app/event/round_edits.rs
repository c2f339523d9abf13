//! Changing by hand who plays whom.

use super::rounds::{insert_pairing, journalled_round};
use crate::app::game::draws;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Result, WholeEvent};
use crate::pairing::{Edit, Field, Why, mend};
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{PlayerId, rounds};
use crate::text::msg;
use crate::tournament::{Lineup, Player, Round, Wish};

impl WholeEvent {
    /// A schedule leaves nothing to choose, except who plays for a team.
    pub fn can_be_edited(&self) -> bool {
        let settings = self.event.settings();
        settings.teams.lineup == Lineup::Teams
            || (settings.teams.lineup == Lineup::Singles && !settings.system.has_schedule())
    }
}

impl App {
    /// Mends a round after late arrivals or departures. Of the players who are picked, those with no game join the round,
    /// and those with one sit it out.
    pub fn pair_leftovers(
        &self,
        actor: &Actor,
        slug: &str,
        number: usize,
        version: i64,
        picked: &[PlayerId],
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access.clone())?;
            let stored = whole.event.round(number).ok_or(Error::NotFound)?;
            crate::app::versions::check_version(version, stored.version)?;
            if whole.teams.is_some() || !whole.can_be_edited() {
                return Err(Error::Conflict(msg!("error-not-by-hand")));
            }
            let is_seated =
                |at: &usize| whole.tournament.rounds[number - 1].games.iter().any(|game| game.players.contains(at));
            let (leaving, joining): (Vec<_>, Vec<_>) =
                picked.iter().filter_map(|&id| whole.place_of(id)).partition(is_seated);
            for &at in leaving.iter().chain(&joining) {
                let (own, mut player) = (&whole.players[at], whole.players[at].player.clone());
                if leaving.contains(&at) {
                    player.sits_out.insert(number);
                } else {
                    player.sits_out.remove(&number);
                    player = Player {
                        joined_after: player.joined_after.min(number - 1),
                        left_after: player.left_after.filter(|&last| last >= number),
                        provisional: false,
                        ..player
                    };
                    super::attendance::give_place(tx, own, true)?;
                }
                crate::app::players::save(tx, "player-changed", own, &player)?;
            }
            let whole = WholeEvent::load(tx.conn, access)?;
            let taken = whole.event.taken_tables(tx.conn, number)?;
            let (mut round, draw) =
                mend(&whole.tournament, number, (&joining, &leaving), whole.event.stage.seed, &taken);
            round.games.extend(draw.games.iter().map(|(game, _)| *game));
            round.byes = draw.byes;
            replace(tx, &whole, stored, &round, Why::Leftovers)
        })
    }

    /// `version` is that of the round which the director saw. With `pin`, two who are paired stay so in a new pairing.
    pub fn edit_round(
        &self,
        actor: &Actor,
        slug: &str,
        number: usize,
        version: i64,
        edits: &[Edit<PlayerId>],
        pin: bool,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let round = whole.event.round(number).ok_or(Error::NotFound)?;
            crate::app::versions::check_version(version, round.version)?;
            if let (true, &[Edit::Pair(a, b)]) = (pin, edits) {
                super::wishes::make(tx, &whole, &Wish::Game { round: number, players: [a, b], table: None })?;
            }
            let team = |id| whole.teams.as_ref()?.team_of[whole.place_of(id)?];
            let refusal = match (whole.event.settings().teams.lineup, edits) {
                (Lineup::Teams, &[Edit::Swap(a, b)]) if team(a).is_some() && team(a) == team(b) => None,
                (Lineup::Teams, _) => Some(msg!("error-only-team-mates")),
                (Lineup::Pairs, _) if !whole.event.settings().system.has_schedule() => Some(msg!("pairs-by-pins")),
                _ => (!whole.can_be_edited()).then(|| msg!("error-not-by-hand")),
            };
            refusal.map_or_else(|| apply(tx, &whole, round, edits), |cause| Err(Error::Conflict(cause)))
        })
    }
}

/// Games that the edits do not touch keep their rows. One with a result or a record cannot be touched.
pub fn apply(tx: &mut Transaction, whole: &WholeEvent, stored: StoredRound, edits: &[Edit<PlayerId>]) -> Result<()> {
    let (event, index) = (&whole.event, stored.number - 1);
    let field = Field::before(&whole.tournament, stored.number, event.stage.seed);
    let before = &whole.tournament.rounds[index];
    let (mut after, taken) = (before.clone(), event.taken_tables(tx.conn, stored.number)?);
    for edit in edits {
        field.edit(&mut after, edit.rename(|id| whole.place_of(id)).ok_or(Error::NotFound)?, &taken);
    }

    replace(tx, whole, stored, &after, Why::ByHand)
}

fn replace(tx: &mut Transaction, whole: &WholeEvent, stored: StoredRound, after: &Round, why: Why) -> Result<()> {
    let (event, index) = (&whole.event, stored.number - 1);
    let before = &whole.tournament.rounds[index];
    let as_it_was = journalled_round(tx, event, stored)?;
    for (game, row) in before.games.iter().zip(&whole.games[index]).filter(|(game, _)| !after.games.contains(game)) {
        if game.outcome().is_some() || row.verdict.is_some() {
            return Err(Error::Conflict(msg!("error-game-is-settled", table = game.table)));
        }
        rounds::remove_tie(tx.conn, row.tie)?;
        draws::abandon_hidden(tx, row)?;
    }
    let ids = |byes: &[usize]| byes.iter().map(|&player| whole.id_of(player)).collect::<Vec<_>>();
    for bye in whole.byes.iter().filter(|bye| bye.round == stored.id && !ids(&after.byes).contains(&bye.player)) {
        rounds::remove_tie(tx.conn, bye.tie)?;
    }
    let added = Round {
        games: after.games.iter().filter(|game| !before.games.contains(game)).copied().collect(),
        byes: after.byes.iter().filter(|player| !before.byes.contains(player)).copied().collect(),
    };
    insert_pairing(tx, event, stored.id, &added, &vec![why; added.games.len()], |player| whole.players[player].seat)?;
    rounds::update(tx.conn, stored.id, stored.published, tx.revision)?;

    let now = journalled_round(tx, event, stored)?;
    tx.log_if_public(stored.published, "round-edited", as_it_was, now)?;
    if stored.published { draws::draw_lots_in(tx, event, stored.id) } else { Ok(()) }
}
