//! Pairing a round, publishing it, and taking it back.

use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};

use super::access::Change;
use super::error::check_version;
use super::games::journalled;
use super::{Actor, App, Error, Event, Result, WholeEvent, draws, players};
use crate::pairing::{self, Field};
use crate::rating::Rank;
use crate::store::RoundId;
use crate::store::games::{self, Which};
use crate::store::players::Seat;
use crate::store::rounds::{self, StoredRound};
use crate::store::staff::Role;
use crate::text::msg;
use crate::tournament::{Player, Round};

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
        _ if whole.tournament.players.iter().filter(|player| player.is_due(number)).count() < 2 => {
            msg!("error-too-few-players", n = number)
        }
        None if whole.open_games(number - 1) > 0 && !request.allow_open => {
            msg!("error-open-games", n = number - 1, games = whole.open_games(number - 1))
        }
        _ => return Ok(()),
    };
    Err(Error::Conflict(refusal))
}

/// Runs one matching at a time, since a large one takes hundreds of megabytes.
fn pair(whole: &WholeEvent, number: usize) -> Round {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    pairing::pair(&Field::before(&whole.tournament, number, whole.event.stage.seed))
}

impl App {
    /// The matching runs outside any transaction, and is saved only if what it was made from still holds.
    pub fn pair_round(&self, actor: &Actor, slug: &str, number: usize, request: PairRequest) -> Result<()> {
        actor.signed_in()?;
        for _ in 0..ATTEMPTS {
            let seen = self.whole_event(actor, slug)?;
            check_can_pair(&seen, number, request)?;
            let round = pair(&seen, number);
            let saved = self.change(actor, slug, Role::Director, |change, access| {
                let whole = WholeEvent::load(change.conn, access)?;
                check_can_pair(&whole, number, request)?;
                if whole.tournament != seen.tournament {
                    return Ok(false);
                }
                if let Some(draft) = whole.event.round(number) {
                    remove(change, &whole, draft)?;
                }
                let stored = rounds::insert(change.conn, whole.event.access.id(), number, false, change.revision)?;
                insert_pairing(change, &whole.event, stored.id, &round, |player| whole.players[player].seat)?;
                let after = journalled_round(change, &whole.event, stored)?;
                change.log_if_public(false, "round-paired", (), after)?;
                if request.publish {
                    publish(change, &whole, stored)?;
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
        self.change(actor, slug, Role::Director, |change, access| {
            let whole = WholeEvent::load(change.conn, access)?;
            let round = whole.event.round(number).ok_or(Error::NotFound)?;
            if round.published {
                return Ok(());
            }
            check_version(version, round.version)?;
            publish(change, &whole, round)
        })
    }

    /// Removes the last round with its results, as if it had never been paired.
    /// `version` is the round's `latest_version`, so that no result goes unseen.
    pub fn take_back_round(&self, actor: &Actor, slug: &str, number: usize, version: i64) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let whole = WholeEvent::load(change.conn, access)?;
            let (event, round) = (&whole.event, whole.event.round(number).ok_or(Error::NotFound)?);
            if number < event.rounds.len() {
                return Err(Error::Conflict(msg!("error-later-round", n = event.rounds.len())));
            }
            check_version(version, whole.latest_version(round))?;
            remove(change, &whole, round)?;
            if number == 1 {
                settle_bar(change, event, None)?;
            }
            // Whoever joined or left during the round has now done so before it.
            for stored in &whole.players {
                let Player { joined_after, left_after, .. } = stored.player;
                let (joined_after, left_after) =
                    (joined_after.min(number - 1), left_after.map(|last| last.min(number - 1)));
                players::save(
                    change,
                    "player-changed",
                    stored,
                    &Player { joined_after, left_after, ..stored.player.clone() },
                )?;
            }
            Ok(())
        })
    }
}

pub(super) fn insert_pairing(
    change: &mut Change,
    event: &Event,
    id: RoundId,
    round: &Round,
    seat: impl Fn(usize) -> Seat,
) -> Result<()> {
    for game in &round.games {
        let seats = game.players.map(&seat);
        let tie = rounds::insert_tie(change.conn, event.stage.id, Some(id), seats[0].entrant, Some(seats[1].entrant))?;
        let game = game.with_players(seats.map(|seat| seat.player));
        games::insert(change.conn, event.access.id(), tie, &game, &event.settings().conditions, change.revision)?;
    }
    for &player in &round.byes {
        rounds::insert_tie(change.conn, event.stage.id, Some(id), seat(player).entrant, None)?;
    }
    Ok(())
}

pub(super) fn journalled_round(change: &mut Change, event: &Event, round: StoredRound) -> Result<Value> {
    let games: Vec<_> =
        games::load(change.conn, event.access.id(), Which::InRound(round.id))?.iter().map(journalled).collect();
    let byes = rounds::byes(change.conn, event.stage.id)?;
    let byes: Vec<_> = byes.iter().filter(|bye| bye.round == round.id).map(|bye| bye.player).collect();
    Ok(json!({ "round": round.number, "games": games, "byes": byes }))
}

fn remove(change: &mut Change, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    let before = journalled_round(change, &whole.event, round)?;
    for game in whole.games[round.number - 1].iter().filter(|stored| stored.game.black.is_none()) {
        draws::abandon_hidden(change, game)?;
    }
    rounds::remove(change.conn, round.id)?;
    change.log_if_public(round.published, "round-taken-back", before, ())
}

fn publish(change: &mut Change, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    let event = &whole.event;
    rounds::update(change.conn, round.id, true, change.revision)?;
    let state = |published| json!({ "round": round.number, "published": published });
    change.log("round-published", state(false), state(true))?;
    settle_bar(change, event, Some(whole.tournament.suggested_bar()))?;
    draws::draw_lots_in(change, event, round.id)
}

fn settle_bar(change: &mut Change, event: &Event, bar: Option<Rank>) -> Result<()> {
    let mut settings = event.settings().clone();
    if std::mem::replace(&mut settings.scoring.settled_bar, bar) == bar {
        return Ok(());
    }
    super::competitions::save_settings(
        change,
        &event.access,
        &event.stage,
        &event.access.competition.listing,
        &settings,
    )
}
