//! Pairing a round, publishing it, and taking it back.

use super::{absences, candidates, draft, seating};
use crate::app::change::{Change, Diff};
use crate::app::game::draws;
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing::{self, Pairing};
use crate::rating::Rank;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{games, rounds};
use crate::text::msg;
use crate::tournament::{Lineup, Plan, System};

/// How often to pair afresh when the event changed meanwhile.
const ATTEMPTS: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct PairRequest {
    pub publish: bool,
    /// Pairs even though the round before has games with no result.
    pub allow_open: bool,
    /// The version of a draft to throw away.
    pub replacing: Option<i64>,
}

pub(super) fn check_can_pair(whole: &WholeEvent, number: usize, request: PairRequest) -> Result<()> {
    let event = &whole.event;
    event.access.require_to_change(Role::Director)?;
    event.require_latest()?;
    let system = event.settings().system;
    let is_too_large = || whole.paired().groups(number - 1).iter().any(|group| group.len() > Plan::LARGEST_GROUP);
    if !(1..=event.settings().rounds).contains(&number) {
        return Err(Error::NotFound);
    }
    let refusal = match event.round(number) {
        Some(round) if !round.published && request.replacing != Some(round.version) => {
            msg!("error-already-drafted", n = number)
        }
        Some(round) if round.published => {
            msg!("error-already-paired", n = number)
        }
        _ if event.published() + 1 < number => msg!("error-earlier-round", n = event.published() + 1),
        _ if system == System::RoundRobin && is_too_large() => {
            msg!("error-group-too-large", most = Plan::LARGEST_GROUP)
        }
        _ if whole.due(number) < 2 => {
            msg!("error-too-few-players", n = number)
        }
        None if whole.open_games(number - 1) > 0 && (!request.allow_open || system.has_bracket()) => {
            msg!("error-open-games", n = number - 1, games = whole.open_games(number - 1))
        }
        _ => return Ok(()),
    };
    Err(Error::Conflict(refusal))
}

impl App {
    /// The matching runs outside any transaction, and is saved only if what it was made from still holds.
    pub fn pair_round(&self, actor: &Actor, slug: &str, number: usize, request: PairRequest) -> Result<()> {
        actor.signed_in()?;
        for _ in 0..ATTEMPTS {
            let (seen, taken) = self.view(actor, slug, |conn, access| {
                let whole = WholeEvent::load(conn, access)?;
                check_can_pair(&whole, number, request)?;
                if number == 1 && whole.event.earlier().is_some() {
                    // Fails while the earlier stage is unfinished.
                    candidates::of(conn, &whole.event)?;
                }
                whole.event.taken_tables(conn, number).map(|taken| (whole, taken))
            })?;
            let draw = pairing::pair(&seen.tournament, number, seen.event.stage.seed, &taken);
            if draw.games.is_empty() && seen.event.settings().system.has_bracket() {
                return Err(Error::Conflict(msg!("error-no-tie-ready")));
            }
            let saved = self.change(actor, slug, Role::Director, |tx, access| {
                let whole = WholeEvent::load(tx.conn, access)?;
                check_can_pair(&whole, number, request)?;
                if whole.tournament != seen.tournament || whole.event.taken_tables(tx.conn, number)? != taken {
                    return Ok(false);
                }
                if let Some(draft) = whole.event.round(number) {
                    remove(tx, &whole, draft)?;
                }
                if number == 1 && whole.event.settings().system.has_schedule() {
                    fix_seeding(tx, &whole)?;
                }
                let stored = insert_draft(tx, &whole, number, &draw)?;
                if request.publish {
                    let whole = tx.whole_event(stored.stage)?;
                    publish(tx, &whole, stored)?;
                }
                Ok(true)
            })?;
            if saved {
                return Ok(());
            }
        }
        Err(Error::Conflict(msg!("error-event-busy")))
    }

    /// Publishes the drafts of one or more stages, all or none. Each has the version that the director saw.
    pub fn publish_rounds(&self, actor: &Actor, slug: &str, seen: &[StoredRound]) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, _| {
            for seen in seen {
                let whole = tx.whole_event(seen.stage)?;
                let round = whole.event.round(seen.number).ok_or(Error::NotFound)?;
                if !round.published {
                    check_version(seen.version, round.version)?;
                    publish(tx, &whole, round)?;
                }
            }
            Ok(())
        })
    }

    /// Removes the last round of one or more stages with its results, as if it had never been paired. A league loses
    /// all of its rounds. Each has its `latest_version` as the director saw it, so that no result goes unseen.
    pub fn take_back_rounds(&self, actor: &Actor, slug: &str, seen: &[StoredRound]) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, _| {
            for seen in seen {
                let whole = tx.whole_event(seen.stage)?;
                let event = &whole.event;
                let round = whole.event.round(seen.number).ok_or(Error::NotFound)?;
                if round.number < event.rounds.len() {
                    return Err(Error::Conflict(msg!("error-later-round", n = event.rounds.len())));
                }
                check_version(seen.version, whole.latest_version(round))?;
                let first = if whole.is_league() { 1 } else { round.number };
                event.rounds[first - 1..].iter().rev().try_for_each(|&round| remove(tx, &whole, round))?;
                if first == 1 {
                    settle_bar(tx, event, None)?;
                }
                if round.published {
                    absences::rewind(tx, seen.stage)?;
                }
            }
            Ok(())
        })
    }
}

fn insert_draft(tx: &mut Transaction, whole: &WholeEvent, number: usize, draw: &Pairing) -> Result<StoredRound> {
    let event = &whole.event;
    let round = draw.round();
    let stored = rounds::insert(tx.conn, event.access.id(), event.stage.id, number, false, tx.revision)?;
    let reasons: Vec<_> = draw.games.iter().map(|(_, why)| *why).collect();
    let seating = seating::insert(tx, event, stored.id, &round, &reasons, |player| whole.players[player].seat)?;
    if let Some(pairs) = whole.teams.as_ref().filter(|_| event.settings().teams.lineup == Lineup::Pairs) {
        let partner =
            |player: usize| Some(whole.id_of(*pairs.lineup(&whole.tournament, pairs.team_of[player]?, number).get(1)?));
        for (game, id) in round.games.iter().zip(seating.game_ids()) {
            if let [Some(first), Some(second)] = game.players.map(partner) {
                games::seat_partners(tx.conn, id, [first, second])?;
            }
        }
    }
    tx.apply(Change::Round { round: stored.into(), seating: Diff::new(None, Some(seating)) })?;
    Ok(stored)
}

/// Gives each player their number in a schedule's seeding, which no later change of rank or seed can move.
fn fix_seeding(tx: &mut Transaction, whole: &WholeEvent) -> Result<()> {
    let mut numbers = vec![None; whole.players.len()];
    for (number, entrant) in (1..).zip(whole.paired().seeded(0)) {
        whole.members(entrant).into_iter().for_each(|player| numbers[player] = Some(number));
    }
    let ids = whole.players.iter().map(|stored| stored.seat.player);
    let before = ids.clone().zip(whole.players.iter().map(|stored| stored.player.number)).collect();
    tx.apply(Change::DrawNumbers {
        stage: whole.event.stage.id,
        numbers: Diff::new(before, ids.zip(numbers).collect()),
    })
}

pub(super) fn remove(tx: &mut Transaction, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    if !round.published
        && let Some(edits) = draft::hand_edits(tx.conn, whole, round)?
    {
        tx.warn(msg!("warning-drops-edits", steps = edits));
    }
    let before = seating::of(tx.conn, whole.event.access.id(), round)?;
    tx.apply(Change::Round { round: round.into(), seating: Diff::new(Some(before), None) })
}

fn publish_one(tx: &mut Transaction, event: &Event, round: StoredRound) -> Result<()> {
    let games = seating::of(tx.conn, event.access.id(), round)?.game_ids();
    tx.apply(Change::Publication { round: round.into(), games, published: Diff::to(true) })?;
    draws::draw_lots_in(tx, event, round.id)
}

/// A league's other rounds are paired and published with it.
fn publish(tx: &mut Transaction, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    let event = &whole.event;
    draft::doubts(tx.conn, whole, round)?.into_iter().for_each(|doubt| tx.warn(doubt));
    publish_one(tx, event, round)?;
    settle_bar(tx, event, Some(whole.paired().suggested_bar()))?;
    if whole.is_league() {
        let whole = WholeEvent::load(tx.conn, event.access.clone())?;
        for number in round.number + 1..=whole.event.settings().rounds {
            let draw =
                pairing::pair(&whole.tournament, number, event.stage.seed, &event.taken_tables(tx.conn, number)?);
            let stored = insert_draft(tx, &whole, number, &draw)?;
            publish_one(tx, event, stored)?;
        }
        let whole = tx.whole_event(round.stage)?;
        let later = round.number + 1..=whole.event.rounds.len();
        later.flat_map(|number| draft::doubtful_games(&whole, number)).for_each(|doubt| tx.warn(doubt));
    }
    Ok(())
}

fn settle_bar(tx: &mut Transaction, event: &Event, bar: Option<Rank>) -> Result<()> {
    tx.apply(Change::SettledBar { stage: event.stage.id, bar: Diff::new(event.settings().scoring.settled_bar, bar) })
}
