//! Entering a stage's players from elsewhere in the event: from other sections, or as qualifiers from the stage before.

use std::collections::HashSet;

use crate::app::players::{enter_known, form_teams, save, take_out};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, Result, WholeEvent};
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, players};
use crate::text::{Message, msg};
use crate::tournament::{Player, Qualifier, Standings, part_groups};

/// A player or a team that could be entered from elsewhere in the event.
pub struct Candidate {
    pub shown: Player,
    /// The candidate is identified by the first member's id.
    pub members: Vec<StoredPlayer>,
    /// How they did in the stage before, if there is one.
    pub qualifier: Option<Qualifier>,
    pub is_entered: bool,
}

impl Candidate {
    pub fn id(&self) -> PlayerId {
        self.members[0].seat.player
    }

    pub fn qualifies(&self) -> bool {
        self.qualifier.is_some_and(|own| own.is_above_cut)
    }

    pub fn is_tied(&self) -> bool {
        self.qualifier.is_some_and(|own| own.is_tied)
    }
}

/// What else happens when candidates are entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionMode {
    /// They also stay in their other sections.
    Add,
    /// The chosen leave the other sections.
    Move,
    /// Qualifiers who were entered before, and are not chosen now, leave this stage.
    Replace,
}

/// The candidates for a stage. After an earlier stage they are in order of qualification.
pub(super) fn of(conn: &mut Conn, event: &Event) -> Result<Vec<Candidate>> {
    let all = players::all(conn, event.access.id())?;
    let mut here: HashSet<_> =
        all.iter().filter(|stored| stored.stage == event.stage.id).map(|stored| stored.seat.player).collect();
    let Some(follows) = event.outline.info.follows else {
        let alone = |stored: StoredPlayer| Candidate {
            shown: stored.player.clone(),
            members: vec![stored],
            qualifier: None,
            is_entered: false,
        };
        return Ok(all.into_iter().filter(|stored| here.insert(stored.seat.player)).map(alone).collect());
    };
    let earlier = Event::of_stage(conn, event.access.clone(), follows.stage)?;
    let earlier = WholeEvent::around(conn, earlier)?;
    if !earlier.is_finished() {
        return Err(Error::Conflict(msg!("error-stage-unfinished", name = earlier.event.outline.name())));
    }
    let candidate = |qualifier: Qualifier| {
        let members: Vec<_> =
            earlier.members(qualifier.player).into_iter().map(|at| earlier.players[at].clone()).collect();
        let is_entered = members.iter().any(|member| here.contains(&member.seat.player));
        Candidate {
            shown: earlier.paired().players[qualifier.player].clone(),
            members,
            qualifier: Some(qualifier),
            is_entered,
        }
    };
    let standings = Standings::after(earlier.paired(), earlier.event.published());
    Ok(standings.qualifiers(follows.quota).into_iter().map(candidate).collect())
}

/// Warnings for where a later stage's players differ from those who qualify on the present standings.
pub(in crate::app) fn doubts(conn: &mut Conn, whole: &WholeEvent) -> Result<Vec<Message>> {
    if whole.event.earlier().is_none() {
        return Ok(Vec::new());
    }
    let all = match of(conn, &whole.event) {
        Err(Error::Conflict(unfinished)) => return Ok(vec![unfinished]),
        found => found?,
    };
    let doubt = |found: &Candidate| match (found.qualifies(), found.is_entered) {
        (true, false) => Some(msg!("warning-qualifier-missing", name = found.shown.name())),
        (false, true) => Some(msg!("warning-not-a-qualifier", name = found.shown.name())),
        _ => None,
    };
    let (tied, clear): (Vec<_>, Vec<_>) = all.iter().partition(|found| found.is_tied());
    let mut doubts: Vec<_> = clear.into_iter().filter_map(doubt).collect();
    let places = tied.iter().filter(|found| found.qualifies()).count();
    let chosen = tied.iter().filter(|found| found.is_entered).count();
    doubts.extend((places != chosen).then(|| msg!("warning-tie-miscounted", places = places, chosen = chosen)));
    Ok(doubts)
}

/// Takes out the earlier stage's players who are not `kept`, and with them any draft that was made.
fn drop_others(
    tx: &mut Transaction,
    whole: &WholeEvent,
    earlier: &[StoredPlayer],
    kept: &HashSet<PlayerId>,
) -> Result<()> {
    let dropped = earlier.iter().map(|stored| stored.seat.player).filter(|id| !kept.contains(id));
    let dropped: Vec<_> = dropped.filter_map(|id| whole.place_of(id)).collect();
    if dropped.is_empty() {
        return Ok(());
    }
    tx.warn(msg!("warning-drops-qualifiers", names = whole.names(&dropped)));
    if let Some(draft) = whole.event.draft().filter(|draft| draft.number == 1) {
        tx.warn(msg!("warning-drops-draft"));
        super::rounds::remove(tx, whole, draft)?;
    }
    let whole = tx.whole_event(whole.event.stage.id)?;
    take_out(tx, &whole, &dropped)
}

/// Seeds everyone from an earlier stage who is, or now will be, entered. Returns the players who are new.
fn enter_chosen(tx: &mut Transaction, whole: &WholeEvent, mut chosen: Vec<Candidate>) -> Result<Vec<PlayerId>> {
    let event = &whole.event;
    if event.earlier().is_some() && event.settings().system.has_bracket() {
        part_groups(&mut chosen, |found| found.qualifier.map_or(0, |own| own.group));
    }
    let mut new = Vec::new();
    for (seed, candidate) in (1..).zip(&chosen) {
        let seed = candidate.qualifier.map(|_| seed);
        for member in &candidate.members {
            match whole.place_of(member.seat.player).map(|at| &whole.players[at]) {
                None => new.push((member, seed)),
                Some(entered) if event.published() == 0 => {
                    save(tx, entered, &Player { seed, ..entered.player.clone() })?
                }
                Some(_) => {}
            }
        }
    }
    enter_known(tx, event, &new)?;
    form_teams(tx, event, event.settings().teams.lineup)?;
    Ok(new.iter().map(|(member, _)| member.seat.player).collect())
}

impl App {
    pub fn candidates(&self, actor: &Actor, slug: &str) -> Result<Vec<Candidate>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            let event = Event::load(conn, access)?;
            of(conn, &event)
        })
    }

    /// Enters candidates, seeded by the stage before if there is one. Returns how many players were new.
    pub fn enter_candidates(
        &self,
        actor: &Actor,
        slug: &str,
        ids: &[PlayerId],
        choosing: SelectionMode,
    ) -> Result<usize> {
        let ids: HashSet<_> = ids.iter().collect();
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let event = &whole.event;
            let mut chosen = of(tx.conn, event)?;
            chosen
                .retain(|found| ids.contains(&found.id()) || (found.is_entered && choosing != SelectionMode::Replace));
            if let Some(earlier) = event.earlier().filter(|_| choosing == SelectionMode::Replace) {
                let kept = chosen.iter().flat_map(|found| &found.members).map(|member| member.seat.player).collect();
                let earlier = players::in_stage(tx.conn, event.access.id(), earlier.id)?;
                drop_others(tx, &whole, &earlier, &kept)?;
            }
            let added = enter_chosen(tx, &whole, chosen)?;
            for stage in event.sections().filter(|stage| choosing == SelectionMode::Move && stage.id != event.stage.id)
            {
                let other = tx.whole_event(stage.id)?;
                take_out(tx, &other, &added.iter().filter_map(|&id| other.place_of(id)).collect::<Vec<_>>())?;
            }
            let whole = tx.whole_event(event.stage.id)?;
            doubts(tx.conn, &whole)?.into_iter().for_each(|doubt| tx.warn(doubt));
            Ok(added.len())
        })
    }

    /// Enters those who qualify for a stage, unless the cut falls inside a tie, or they could not then be paired.
    pub fn qualify(&self, actor: &Actor, slug: &str) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let mut candidates = of(tx.conn, &whole.event)?;
            let tied: Vec<_> =
                candidates.iter().filter(|found| found.is_tied()).map(|found| found.shown.name()).collect();
            if !tied.is_empty() {
                return Err(Error::Conflict(msg!("tied-at-the-cut", names = tied.join(", "))));
            }
            candidates.retain(Candidate::qualifies);
            enter_chosen(tx, &whole, candidates)?;
            super::pairing::check_can_pair(&tx.whole_event(whole.event.stage.id)?, 1, Default::default())
        })
    }
}
