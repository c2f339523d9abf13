//! Checking whether a draft still fits the event, and repairing it.

use std::collections::HashSet;

use super::candidates;
use crate::app::change::{Change, Names, Step};
use crate::app::{Actor, App, Error, Result, WholeEvent};
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{Conn, games};
use crate::text::{Message, msg};
use crate::tournament::{Lineup, Wish};

const MOST_STEPS_NAMED: usize = 5;

/// What is wrong with a round, or may be.
pub struct RoundCheck {
    /// The names of those who are seated but will not play. A draft cannot be published until it is mended.
    pub absent: Option<String>,
    /// Whether someone who is due has no seat. Mending the draft seats them too.
    pub has_unseated: bool,
    pub doubts: Vec<Message>,
}

/// Those who have a seat in a round, and whom a fresh pairing would leave out.
pub fn absentees(conn: &mut Conn, whole: &WholeEvent, number: usize) -> Result<Vec<usize>> {
    let (Some(round), Some(stored)) = (whole.tournament.round(number), whole.event.round(number)) else {
        return Ok(Vec::new());
    };
    let mut at_tables: Vec<_> =
        round.games.iter().filter(|game| game.result.is_none()).flat_map(|game| game.players).collect();
    if whole.event.settings().teams.lineup == Lineup::Pairs {
        let open: HashSet<_> =
            whole.games[number - 1].iter().filter(|own| own.game.result.is_none()).map(|own| own.id).collect();
        let partners = games::partners_in(conn, stored.id)?.into_iter().filter(|(game, _)| open.contains(game));
        at_tables.extend(partners.filter_map(|(_, id)| whole.place_of(id)));
    }
    let has_schedule = whole.event.settings().system.has_schedule();
    let is_absent = |at: usize, has_table: bool| {
        let player = &whole.tournament.players[at];
        let is_team_due = || {
            let team = whole.teams.as_ref().and_then(|teams| teams.team_of[at]);
            team.is_some_and(|team| whole.paired().players[team].is_due(number))
        };
        // A schedule keeps the game of whoever only misses a round, unless a team-mate can take the seat.
        let misses_the_seeding = number == 1 && whole.teams.is_none() && (player.provisional || player.awaited);
        !player.is_due(number)
            && (!has_schedule || is_team_due() || misses_the_seeding || (has_table && player.has_left(number)))
    };
    let byes = round.byes.iter().copied().filter(|&at| is_absent(at, false));
    Ok(at_tables.into_iter().filter(|&at| is_absent(at, true)).chain(byes).collect())
}

/// The players, or in a team event the teams, who are due to play and have neither a game nor a bye.
pub fn unseated(whole: &WholeEvent, number: usize) -> Vec<usize> {
    let event = whole.paired();
    if event.settings.system.has_schedule() {
        let drawn = if number == 1 && whole.event.published() == 0 { event.seeded(0) } else { Vec::new() };
        return drawn.into_iter().filter(|&at| event.players[at].number.is_none()).collect();
    }
    let seated: HashSet<_> = event.round(number).into_iter().flat_map(|round| round.players()).collect();
    let is_left_out = |&at: &usize| event.players[at].is_due(number) && !seated.contains(&at);
    (0..event.players.len()).filter(is_left_out).filter(|&at| !event.wishes.contains(&Wish::StandBy(at))).collect()
}

/// In a schedule, the games that may not be played, and the forfeits of those who have come back.
pub fn doubtful_games(whole: &WholeEvent, number: usize) -> Vec<Message> {
    let event = whole.paired();
    let mut doubts = Vec::new();
    for game in event.round(number).iter().flat_map(|round| &round.games) {
        let players = game.players.map(|at| &event.players[at]);
        if game.result.is_none() {
            let away = players.into_iter().filter(|player| !player.is_due(number) && !player.has_left(number));
            doubts.extend(away.map(|player| msg!("warning-absent", name = player.name(), n = number)));
        } else if !players.iter().any(|player| player.has_left(number)) {
            doubts.push(msg!("warning-forfeit-outdated", table = game.table));
        }
    }
    doubts
}

/// In words, the `wanted` steps since a round was paired that are still in effect.
fn steps_since_pairing(
    conn: &mut Conn,
    whole: &WholeEvent,
    round: StoredRound,
    wanted: impl Fn(&[Change]) -> bool,
) -> Result<Option<Message>> {
    let since = round.paired_in;
    let mut steps = Vec::new();
    Step::for_each(conn, whole.event.access.id(), since + 1, |step| {
        // The undo of a step from before the pairing changes things like any other step.
        let is_in_effect = step.is_in_effect() || step.remarks.undoes.is_some_and(|undone| undone <= since);
        if is_in_effect && wanted(&step.changes) {
            steps.push(step);
        }
    })?;
    if steps.is_empty() {
        return Ok(None);
    }
    let names = Names::load(conn, whole.event.access.id())?;
    Ok(Message::list(steps.iter().map(|step| step.describe(&names)), MOST_STEPS_NAMED))
}

fn edits(change: &Change, draft: StoredRound) -> bool {
    match change {
        Change::Round { round, .. } => round.id == draft.id,
        Change::Game { game, .. } => game.round == Some(draft.id),
        _ => false,
    }
}

/// Describes a director's edits to a draft, which pairing it again would drop.
pub fn hand_edits(conn: &mut Conn, whole: &WholeEvent, draft: StoredRound) -> Result<Option<Message>> {
    let outlasts =
        |change: &Change| matches!(change, Change::Entry { .. } | Change::Wish { .. } | Change::Settings { .. });
    steps_since_pairing(conn, whole, draft, |changes| {
        changes.iter().any(|change| edits(change, draft)) && !changes.iter().any(outlasts)
    })
}

/// What a director should know before publishing a draft.
pub fn doubts(conn: &mut Conn, whole: &WholeEvent, round: StoredRound) -> Result<Vec<Message>> {
    let name = |at: usize| whole.paired().players[at].name();
    let mut doubts: Vec<_> =
        unseated(whole, round.number).into_iter().map(|at| msg!("warning-unpaired", name = name(at))).collect();
    if round.published {
        return Ok(doubts);
    }
    let open_games = whole.paired().rounds[round.number - 1].games.iter().filter(|game| game.result.is_none());
    let seated = open_games.flat_map(|game| game.players).map(|at| &whole.paired().players[at]);
    let barred = seated.filter(|player| player.disqualified && player.is_due(round.number));
    doubts.extend(barred.map(|player| msg!("warning-disqualified-plays", name = player.name())));
    if whole.games[round.number - 1].is_empty() {
        doubts.push(msg!("warning-no-games", n = round.number));
    }
    if whole.event.settings().system.has_schedule() {
        doubts.extend(doubtful_games(whole, round.number));
    }
    if round.number == 1 {
        doubts.extend(candidates::doubts(conn, whole)?);
    }
    let is_own_edit = |change: &Change| matches!(change, Change::Round { round: own, .. } if own.id == round.id);
    let changed = steps_since_pairing(conn, whole, round, |changes| {
        changes.iter().any(|change| change.alters_pairing(round.into())) && !changes.iter().any(is_own_edit)
    })?;
    doubts.extend(changed.map(|steps| msg!("warning-outdated", steps = steps)));
    Ok(doubts)
}

impl App {
    pub fn check_round(&self, whole: &WholeEvent, number: usize) -> Result<RoundCheck> {
        whole.event.access.require(Role::Director)?;
        let round = whole.event.round(number).ok_or(Error::NotFound)?;
        self.store.read(|conn| {
            let absent = absentees(conn, whole, number)?;
            let doubts = doubts(conn, whole, round)?;
            Ok(RoundCheck {
                absent: (!absent.is_empty()).then(|| whole.names(&absent)),
                has_unseated: !unseated(whole, number).is_empty(),
                doubts,
            })
        })
    }

    /// Unseats those who will not play, and seats those who have come. Where a pairing can be edited, no other game
    /// moves.
    pub fn mend_draft(&self, actor: &Actor, slug: &str, number: usize, version: i64) -> Result<()> {
        let whole = self.whole_event(actor, slug)?;
        whole.event.access.require_to_change(Role::Director)?;
        whole
            .event
            .draft()
            .filter(|draft| draft.number == number)
            .ok_or(Error::Conflict(msg!("error-no-draft", n = number)))?;
        if !whole.can_reseat() {
            return self.pair_round(
                actor,
                slug,
                number,
                super::pairing::PairRequest { replacing: Some(version), ..Default::default() },
            );
        }
        self.change(actor, slug, Role::Director, |tx, _| {
            let whole = tx.whole_event(whole.event.stage.id)?;
            let draft = whole.event.round(number).ok_or(Error::NotFound)?;
            crate::app::versions::check_version(version, draft.version)?;
            let joining = unseated(&whole, number);
            let leaving = absentees(tx.conn, &whole, number)?;
            super::round_edits::reseat_leftovers(tx, &whole, draft, &joining, &leaving)
        })
    }
}
