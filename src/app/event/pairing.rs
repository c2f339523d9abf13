//! Pairing a round, of one stage or of several in one step.

use super::hall::HallTables;
use super::rounds::{publish, remove};
use super::{candidates, seating};
use crate::app::change::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing::{self, Pairing};
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{Conn, StageId, games, rounds};
use crate::text::{Message, msg};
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

/// A stage that could not be paired, and why.
pub struct Unpaired {
    event: Event,
    cause: Message,
}

impl Unpaired {
    pub fn message(&self) -> Message {
        self.event.about_stage(self.cause.clone())
    }
}

/// What a pairing is made from.
struct Seen {
    /// Each stage that can be paired, with its round's number.
    ready: Vec<(WholeEvent, usize)>,
    unpaired: Vec<Unpaired>,
    hall: HallTables,
}

impl Seen {
    fn load(conn: &mut Conn, access: &Access, wanted: &[(StageId, usize)], request: PairRequest) -> Result<Self> {
        let mut seen = Self { ready: Vec::new(), unpaired: Vec::new(), hall: HallTables::default() };
        for event in Event::in_view(conn, access)? {
            let Some(&(_, number)) = wanted.iter().find(|(stage, _)| *stage == event.stage.id) else { continue };
            let whole = WholeEvent::around(conn, event)?;
            let mut check = check_can_pair(&whole, number, request);
            if check.is_ok() && number == 1 && whole.event.earlier().is_some() {
                // Fails while the earlier stage is unfinished.
                check = candidates::of(conn, &whole.event).map(drop);
            }
            match check {
                Ok(()) => seen.hall.load(conn, &whole.event, number).map(|()| seen.ready.push((whole, number)))?,
                Err(Error::Conflict(cause)) => seen.unpaired.push(Unpaired { event: whole.event, cause }),
                Err(error) => return Err(error),
            }
        }
        Ok(seen)
    }

    /// Parallel to `ready`. A bracket in which no tie can be played yet has none.
    fn pairings(&self) -> Vec<Option<Pairing>> {
        let mut hall = self.hall.clone();
        let pair = |(WholeEvent { event, tournament, .. }, number): &(WholeEvent, usize)| {
            let draw = pairing::pair(tournament, *number, event.stage.seed, &hall.taken_beside(event, *number));
            hall.take(event, *number, draw.games.iter().map(|(game, _)| game.table));
            (!draw.games.is_empty() || !event.settings().system.has_bracket()).then_some(draw)
        };
        self.ready.iter().map(pair).collect()
    }

    fn gives_same_pairings_as(&self, other: &Self) -> bool {
        let basis = |seen: &'_ Self| seen.ready.iter().map(|(whole, _)| whole.event.stage.id).collect::<Vec<_>>();
        let is_same =
            self.ready.iter().zip(&other.ready).all(|((own, _), (other, _))| own.tournament == other.tournament);
        is_same && basis(self) == basis(other) && self.hall == other.hall
    }

    /// Returns the stages that stay unpaired. If that is all of them, the first one's cause is the error.
    fn store(self, tx: &mut Transaction, pairings: &[Option<Pairing>], request: PairRequest) -> Result<Vec<Unpaired>> {
        let Self { ready, mut unpaired, .. } = self;
        let mut drafts = Vec::new();
        for ((whole, number), draw) in ready.into_iter().zip(pairings) {
            let Some(draw) = draw else {
                unpaired.push(Unpaired { event: whole.event, cause: msg!("error-no-tie-ready") });
                continue;
            };
            if let Some(draft) = whole.event.round(number) {
                remove(tx, &whole, draft)?;
            }
            if number == 1 && whole.event.settings().system.has_schedule() {
                fix_seeding(tx, &whole)?;
            }
            drafts.push(insert_draft(tx, &whole, number, draw)?);
        }
        if drafts.is_empty() {
            return Err(refusal(unpaired));
        }
        for draft in drafts.into_iter().filter(|_| request.publish) {
            let whole = tx.whole_event(draft.stage)?;
            publish(tx, &whole, draft)?;
        }
        Ok(unpaired)
    }
}

fn refusal(unpaired: Vec<Unpaired>) -> Error {
    unpaired.into_iter().next().map_or(Error::NotFound, |first| Error::Conflict(first.cause))
}

impl App {
    pub fn pair_round(&self, actor: &Actor, slug: &str, number: usize, request: PairRequest) -> Result<()> {
        actor.signed_in()?;
        let stage = self.event(actor, slug)?.stage.id;
        self.pair_stages(actor, slug, &[(stage, number)], request).map(drop)
    }

    /// Pairs a round in each of these stages that can be paired, and returns the others. It is refused if none can be.
    ///
    /// The matching runs outside any transaction, and is saved only if what it was made from still holds.
    pub fn pair_stages(
        &self,
        actor: &Actor,
        slug: &str,
        wanted: &[(StageId, usize)],
        request: PairRequest,
    ) -> Result<Vec<Unpaired>> {
        actor.signed_in()?;
        for _ in 0..ATTEMPTS {
            let seen = self.view(actor, slug, |conn, access| Seen::load(conn, &access, wanted, request))?;
            if seen.ready.is_empty() {
                return Err(refusal(seen.unpaired));
            }
            let pairings = seen.pairings();
            let saved = self.change(actor, slug, Role::Director, |tx, access| {
                let present = Seen::load(tx.conn, &access, wanted, request)?;
                present.gives_same_pairings_as(&seen).then(|| present.store(tx, &pairings, request)).transpose()
            })?;
            if let Some(unpaired) = saved {
                return Ok(unpaired);
            }
        }
        Err(Error::Conflict(msg!("error-event-busy")))
    }
}

pub(super) fn insert_draft(
    tx: &mut Transaction,
    whole: &WholeEvent,
    number: usize,
    draw: &Pairing,
) -> Result<StoredRound> {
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
