//! Pairing a round, publishing it, and taking it back.

use serde_json::{Value, json};

use crate::app::game::{draws, journalled};
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Event, Result, WholeEvent, players};
use crate::pairing::{self, Draw, Why};
use crate::rating::Rank;
use crate::store::games::Which;
use crate::store::players::Seat;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{GameId, RoundId, games, rounds, stages};
use crate::text::msg;
use crate::tournament::{Lineup, Plan, Player, Round, System};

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

fn check_can_pair(whole: &WholeEvent, number: usize, request: PairRequest) -> Result<()> {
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
                    // There are none until the earlier stage is over.
                    super::parts::candidates(conn, &whole.event)?;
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
                    fix_draw(tx, &whole)?;
                }
                let stored = insert_draft(tx, &whole, number, &draw)?;
                if request.publish {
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

    /// `version` is that of the draft which the director saw.
    pub fn publish_round(&self, actor: &Actor, slug: &str, number: usize, version: i64) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let round = whole.event.round(number).ok_or(Error::NotFound)?;
            if round.published {
                return Ok(());
            }
            check_version(version, round.version)?;
            publish(tx, &whole, round)
        })
    }

    /// Removes the last round with its results, as if it had never been paired. A league loses all of them.
    /// `version` is the round's `latest_version`, so that no result goes unseen.
    pub fn take_back_round(&self, actor: &Actor, slug: &str, number: usize, version: i64) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let (event, round) = (&whole.event, whole.event.round(number).ok_or(Error::NotFound)?);
            if number < event.rounds.len() {
                return Err(Error::Conflict(msg!("error-later-round", n = event.rounds.len())));
            }
            check_version(version, whole.latest_version(round))?;
            event.require_latest()?;
            let number = if whole.is_league() { 1 } else { number };
            event.rounds[number - 1..].iter().try_for_each(|&round| remove(tx, &whole, round))?;
            if number == 1 {
                settle_bar(tx, event, None)?;
            }
            // Whoever joined or left during the round has now done so before it.
            for stored in &whole.players {
                let Player { joined_after, left_after, .. } = stored.player;
                let (joined_after, left_after) =
                    (joined_after.min(number - 1), left_after.map(|last| last.min(number - 1)));
                players::save(
                    tx,
                    "player-changed",
                    stored,
                    &Player { joined_after, left_after, ..stored.player.clone() },
                )?;
            }
            Ok(())
        })
    }
}

/// `reasons` are in step with the games, if there are any. Returns the games' ids.
pub(super) fn insert_pairing(
    tx: &mut Transaction,
    event: &Event,
    id: RoundId,
    round: &Round,
    reasons: &[Why],
    seat: impl Fn(usize) -> Seat,
) -> Result<Vec<GameId>> {
    let mut ids = Vec::new();
    for (at, game) in round.games.iter().enumerate() {
        let seats = game.players.map(&seat);
        let tie = rounds::insert_tie(tx.conn, event.stage.id, Some(id), seats[0].entrant, Some(seats[1].entrant))?;
        reasons.get(at).map_or(Ok(()), |&why| rounds::explain(tx.conn, tie, why))?;
        let game = game.with_players(seats.map(|seat| seat.player));
        ids.push(games::insert(tx.conn, event.access.id(), tie, &game, &event.settings().conditions, tx.revision)?);
    }
    for &player in &round.byes {
        rounds::insert_tie(tx.conn, event.stage.id, Some(id), seat(player).entrant, None)?;
    }
    Ok(ids)
}

fn insert_draft(tx: &mut Transaction, whole: &WholeEvent, number: usize, draw: &Draw) -> Result<StoredRound> {
    let (event, round) = (&whole.event, draw.round());
    let stored = rounds::insert(tx.conn, event.access.id(), event.stage.id, number, false, tx.revision)?;
    let reasons: Vec<_> = draw.games.iter().map(|(_, why)| *why).collect();
    let ids = insert_pairing(tx, event, stored.id, &round, &reasons, |player| whole.players[player].seat)?;
    if let Some(pairs) = whole.teams.as_ref().filter(|_| event.settings().teams.lineup == Lineup::Pairs) {
        let partner =
            |player: usize| Some(whole.id_of(*pairs.lineup(&whole.tournament, pairs.team_of[player]?, number).get(1)?));
        for (game, id) in round.games.iter().zip(ids) {
            if let [Some(first), Some(second)] = game.players.map(partner) {
                games::seat_partners(tx.conn, id, [first, second])?;
            }
        }
    }
    let after = journalled_round(tx, event, stored)?;
    tx.log_if_public(false, "round-paired", (), after)?;
    Ok(stored)
}

/// Gives everyone their place in a schedule's draw, which no later change of rank or seed can move.
fn fix_draw(tx: &mut Transaction, whole: &WholeEvent) -> Result<()> {
    let mut numbers = vec![None; whole.players.len()];
    for (number, entrant) in (1..).zip(whole.paired().seeded(0)) {
        whole.members(entrant).into_iter().for_each(|player| numbers[player] = Some(number));
    }
    for (stored, number) in whole.players.iter().zip(numbers).filter(|(stored, number)| stored.player.number != *number)
    {
        crate::store::players::update(
            tx.conn,
            stored.seat,
            &Player { number, ..stored.player.clone() },
            stored.version,
        )?;
    }
    Ok(())
}

pub(super) fn journalled_round(tx: &mut Transaction, event: &Event, round: StoredRound) -> Result<Value> {
    let games: Vec<_> =
        games::load(tx.conn, event.access.id(), Which::InRound(round.id))?.iter().map(journalled).collect();
    let byes = rounds::byes(tx.conn, event.stage.id)?;
    let byes: Vec<_> = byes.iter().filter(|bye| bye.round == round.id).map(|bye| bye.player).collect();
    Ok(json!({ "round": round.number, "round_id": round.id, "stage": round.stage, "games": games, "byes": byes }))
}

pub(super) fn remove(tx: &mut Transaction, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    let before = journalled_round(tx, &whole.event, round)?;
    for game in whole.games[round.number - 1].iter().filter(|stored| stored.game.black.is_none()) {
        draws::abandon_hidden(tx, game)?;
    }
    rounds::remove(tx.conn, round.id)?;
    tx.log_if_public(round.published, "round-taken-back", before, ())
}

fn publish_one(tx: &mut Transaction, event: &Event, round: StoredRound) -> Result<()> {
    rounds::update(tx.conn, round.id, true, tx.revision)?;
    let games = games::load(tx.conn, event.access.id(), Which::InRound(round.id))?;
    let games: Vec<_> = games.iter().map(|stored| json!({ "id": stored.id })).collect();
    let state = |published| json!({ "round": round.number, "round_id": round.id, "stage": round.stage, "published": published, "games": games });
    tx.log("round-published", state(false), state(true))?;
    draws::draw_lots_in(tx, event, round.id)
}

/// A league's other rounds are paired and published with it.
fn publish(tx: &mut Transaction, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    let event = &whole.event;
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
    }
    Ok(())
}

pub(super) fn settle_bar(tx: &mut Transaction, event: &Event, bar: Option<Rank>) -> Result<()> {
    let mut settings = event.settings().clone();
    if std::mem::replace(&mut settings.scoring.settled_bar, bar) == bar {
        return Ok(());
    }
    stages::set_settings(tx.conn, event.stage.id, &settings)?;
    tx.log("bar-settled", event.settings().scoring.settled_bar, bar)
}
