//! Changing by hand who plays whom.

use std::collections::HashSet;

use super::{attendance, seating};
use crate::app::change::{Change, Diff};
use crate::app::game::draws;
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Result, WholeEvent, players};
use crate::pairing::{Edit, PairingContext, PairingReason, mend};
use crate::store::PlayerId;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::text::msg;
use crate::tournament::{Lineup, Round, Wish};

impl WholeEvent {
    /// A round robin's or a bracket's pairings are fixed, except for who plays for a team.
    pub fn can_be_edited(&self) -> bool {
        let settings = self.event.settings();
        settings.teams.lineup == Lineup::Teams
            || (settings.teams.lineup == Lineup::Singles && !settings.system.has_schedule())
    }

    /// Whether two or more teams are due in a round and have no match, as in a file that was saved in mid-round.
    pub fn has_unpaired_teams(&self, number: usize) -> bool {
        self.unpaired_teams(number).len() >= 2
    }

    fn unpaired_teams(&self, number: usize) -> Vec<usize> {
        let Some(teams) = self.teams.as_ref().filter(|_| !self.event.settings().system.has_schedule()) else {
            return Vec::new();
        };
        let games = teams.event.round(number).into_iter().flat_map(|round| &round.games);
        let seated: HashSet<_> = games.flat_map(|game| game.players).collect();
        let is_unpaired = |team: &usize| teams.event.players[*team].is_due(number) && !seated.contains(team);
        (0..teams.members.len()).filter(is_unpaired).collect()
    }

    fn members_of_unpaired_teams(&self, number: usize) -> Vec<usize> {
        let members = |team: usize| self.teams.iter().flat_map(move |teams| teams.members[team].iter().copied());
        self.unpaired_teams(number).into_iter().flat_map(members).collect()
    }
}

impl App {
    /// Mends a round after late arrivals or departures. Of the players who are picked, those with no game join the
    /// round, and those with one sit it out. In an event of teams, all the teams that have no match are paired.
    pub fn pair_leftovers(
        &self,
        actor: &Actor,
        slug: &str,
        number: usize,
        version: i64,
        picked: &[PlayerId],
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let stored = whole.event.round(number).ok_or(Error::NotFound)?;
            check_version(version, stored.version)?;
            if whole.has_unpaired_teams(number) {
                return reseat_leftovers(tx, &whole, stored, &whole.members_of_unpaired_teams(number), &[]);
            }
            if !whole.can_reseat() {
                return Err(Error::Conflict(msg!("error-not-by-hand")));
            }
            let is_seated =
                |at: &usize| whole.tournament.rounds[number - 1].games.iter().any(|game| game.players.contains(at));
            let (leaving, joining): (Vec<_>, Vec<_>) =
                picked.iter().filter_map(|&id| whole.place_of(id)).partition(is_seated);
            for own in leaving.iter().map(|&at| &whole.players[at]).filter(|own| own.player.is_due(number)) {
                let mut player = own.player.clone();
                player.sits_out.insert(number);
                players::save(tx, own, &player)?;
            }
            joining.iter().try_for_each(|&at| make_due(tx, &whole, at, number))?;
            let whole = tx.whole_event(stored.stage)?;
            reseat_leftovers(tx, &whole, stored, &joining, &leaving)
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
            check_version(version, round.version)?;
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

/// Makes a player due in a round in which a director has seated them, whatever kept them out before.
fn make_due(tx: &mut Transaction, whole: &WholeEvent, at: usize, number: usize) -> Result<()> {
    let own = &whole.players[at];
    let seen = &whole.tournament.players[at];
    if seen.has_left(number) {
        tx.warn(msg!("warning-seats-leaver", name = seen.name(), n = number));
    }
    players::save(tx, own, &own.player.attending(number, whole.event.published()))?;
    if seen.awaited { attendance::admit_and_check_in(tx, &whole.event, own) } else { Ok(()) }
}

/// Pairs those who are `joining` with any who have the bye or whose opponent is `leaving`.
pub(super) fn reseat_leftovers(
    tx: &mut Transaction,
    whole: &WholeEvent,
    stored: StoredRound,
    joining: &[usize],
    leaving: &[usize],
) -> Result<()> {
    let taken = whole.event.taken_tables(tx.conn, stored.number)?;
    let (mut round, draw) = mend(&whole.tournament, stored.number, (joining, leaving), whole.event.stage.seed, &taken);
    round.games.extend(draw.games.iter().map(|(game, _)| *game));
    round.byes.extend(draw.byes);
    replace(tx, whole, stored, &round, PairingReason::Leftovers)
}

/// Games that the edits do not touch keep their rows.
pub fn apply(tx: &mut Transaction, whole: &WholeEvent, stored: StoredRound, edits: &[Edit<PlayerId>]) -> Result<()> {
    let event = &whole.event;
    let index = stored.number - 1;
    let field = PairingContext::before(&whole.tournament, stored.number, event.stage.seed);
    let before = &whole.tournament.rounds[index];
    let mut after = before.clone();
    let taken = event.taken_tables(tx.conn, stored.number)?;
    for edit in edits {
        field.edit(&mut after, edit.try_map(|id| whole.place_of(id)).ok_or(Error::NotFound)?, &taken);
    }
    let was_seated: HashSet<_> = before.players().collect();
    for at in after.players().filter(|at| !was_seated.contains(at)) {
        make_due(tx, whole, at, stored.number)?;
    }
    replace(tx, whole, stored, &after, PairingReason::ByHand)
}

fn replace(
    tx: &mut Transaction,
    whole: &WholeEvent,
    stored: StoredRound,
    after: &Round,
    why: PairingReason,
) -> Result<()> {
    let event = &whole.event;
    let index = stored.number - 1;
    let before = &whole.tournament.rounds[index];
    let old = seating::of(tx.conn, event.access.id(), stored)?;
    let added = Round {
        games: after.games.iter().filter(|game| !before.games.contains(game)).copied().collect(),
        byes: after.byes.iter().filter(|player| !before.byes.contains(player)).copied().collect(),
    };
    let inserted =
        seating::insert(tx, event, stored.id, &added, &vec![why; added.games.len()], |at| whole.players[at].seat)?;

    let kept = before.games.iter().zip(&whole.games[index]).filter(|(game, _)| after.games.contains(game));
    let mut new = old.clone();
    new.games = kept.map(|(_, row)| row.into()).chain(inserted.games).collect();
    new.byes.retain(|&id| after.byes.iter().any(|&at| whole.id_of(at) == id));
    new.byes.extend(inserted.byes);
    tx.apply(Change::Round { round: stored.into(), seating: Diff::new(Some(old), Some(new)) })?;
    if stored.published { draws::draw_lots_in(tx, event, stored.id) } else { Ok(()) }
}
