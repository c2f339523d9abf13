//! An event's sections and stages, and who goes from one to another.

use std::collections::HashSet;

use serde_json::json;

use crate::app::players::{check_room, form_teams, seat, take_out};
use crate::app::{Actor, App, Error, Event, Part, Result, WholeEvent, chance};
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::stages::Billing;
use crate::store::{Conn, PlayerId, players, stages};
use crate::text::msg;
use crate::tournament::{Line, Lineup, Player, Settings, Standings, part_groups};

const MAX_PARTS: usize = 60;

/// A player or a team that could be entered from elsewhere in the event.
pub struct Candidate {
    pub shown: Player,
    /// The first one's id stands for them all.
    pub members: Vec<StoredPlayer>,
    /// In the stage before, if there is one.
    pub place: Option<usize>,
    group: usize,
    pub qualifies: bool,
    /// Level with someone on the other side of the cut.
    pub is_tied: bool,
}

/// After an earlier stage they come in the order of its standings.
pub(super) fn candidates(conn: &mut Conn, event: &Event) -> Result<Vec<Candidate>> {
    let all = players::all(conn, event.access.id())?;
    let mut seen: HashSet<_> =
        all.iter().filter(|stored| stored.stage == event.stage.id).map(|stored| stored.seat.player).collect();
    let Some((stage, wanted)) = event.part.billing.follows else {
        let alone = |stored: StoredPlayer| Candidate {
            shown: stored.player.clone(),
            members: vec![stored],
            place: None,
            group: 0,
            qualifies: false,
            is_tied: false,
        };
        return Ok(all.into_iter().filter(|stored| seen.insert(stored.seat.player)).map(alone).collect());
    };
    let earlier = Event::of_stage(conn, event.access.clone(), stage)?;
    let earlier = WholeEvent::around(conn, earlier)?;
    if !earlier.is_finished() {
        return Err(Error::Conflict(msg!("error-stage-unfinished", name = earlier.event.part.name())));
    }
    let standings = Standings::after(earlier.paired(), earlier.event.published());
    let lines = standings.qualifying();
    let tied = lines.get(wanted).map(|line| line.place).filter(|&place| place <= wanted);
    let candidate = |(at, line): (usize, &Line)| Candidate {
        shown: earlier.paired().players[line.player].clone(),
        members: earlier.members(line.player).into_iter().map(|member| earlier.players[member].clone()).collect(),
        place: Some(line.place),
        group: standings.scores.categories[line.player],
        qualifies: at < wanted,
        is_tied: Some(line.place) == tied,
    };
    Ok(lines.iter().enumerate().map(candidate).collect())
}

impl App {
    /// Returns what stands for the new part in an address.
    pub fn add_part(&self, actor: &Actor, slug: &str, billing: &Billing, settings: &Settings) -> Result<String> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            if event.parts.len() >= MAX_PARTS {
                return Err(Error::Conflict(msg!("error-too-many-sections", most = MAX_PARTS)));
            }
            let mut settings = settings.clone();
            let earlier = billing
                .follows
                .map(|(id, _)| event.parts.iter().find(|part| part.id == id).ok_or(Error::NotFound))
                .transpose()?;
            match earlier {
                Some(part) => {
                    let before: Settings = stages::at(tx.conn, event.access.id(), part.position)?.settings;
                    settings.line_up(before.teams.lineup);
                    (settings.teams, settings.tables_before) = (before.teams, before.tables_before);
                }
                None => {
                    settings.tables_before =
                        100 * event.parts.iter().filter(|part| part.billing.follows.is_none()).count() as u32
                }
            }
            let id = stages::insert(tx.conn, event.access.id(), &settings, chance::number()?)?;
            stages::bill(tx.conn, id, billing)?;
            tx.log("stage-added", (), json!({ "id": id, "billing": billing, "settings": settings }))?;
            let added = Event::of_stage(tx.conn, event.access, id)?;
            Ok(added.access.competition.slug_of(added.part.position))
        })
    }

    /// Only one that has no rounds and leads to no other. Its players stay in any other part that they are in.
    pub fn remove_part(&self, actor: &Actor, slug: &str) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            if !whole.event.can_be_removed() {
                return Err(Error::Conflict(msg!("error-section-in-use")));
            }
            take_out(tx, &whole, &(0..whole.players.len()).collect::<Vec<_>>())?;
            stages::remove(tx.conn, whole.event.stage.id)?;
            tx.log("stage-removed", json!({ "id": whole.event.stage.id, "billing": whole.event.part.billing }), ())
        })
    }

    pub fn candidates(&self, actor: &Actor, slug: &str) -> Result<Vec<Candidate>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            let event = Event::load(conn, access)?;
            candidates(conn, &event)
        })
    }

    /// Enters candidates, seeded by the stage before if there is one. With `moving`, they leave the other sections.
    /// Returns how many players were new.
    pub fn enter_candidates(&self, actor: &Actor, slug: &str, ids: &[PlayerId], moving: bool) -> Result<usize> {
        let ids: HashSet<_> = ids.iter().collect();
        self.change(actor, slug, Role::Director, |tx, access| {
            let (whole, mut added) = (WholeEvent::load(tx.conn, access)?, Vec::new());
            let (event, lineup) = (&whole.event, whole.event.settings().teams.lineup);
            let mut chosen = candidates(tx.conn, event)?;
            chosen.retain(|found| ids.contains(&found.members[0].seat.player));
            if event.earlier().is_some() && event.settings().system.has_bracket() {
                part_groups(&mut chosen, |found| found.group);
            }
            let seeded = whole.tournament.players.iter().filter_map(|player| player.seed).max().unwrap_or(0);
            for (seed, candidate) in (seeded + 1..).zip(chosen) {
                for StoredPlayer { seat: known, player, .. } in
                    candidate.members.into_iter().filter(|member| whole.place_of(member.seat.player).is_none())
                {
                    let (team, board) = if lineup == Lineup::Singles {
                        Default::default()
                    } else {
                        (player.team.clone(), player.board)
                    };
                    let (seed, joined_after) = (candidate.place.map(|_| seed), event.published());
                    let entry = Player {
                        team,
                        board,
                        seed,
                        joined_after,
                        number: None,
                        left_after: None,
                        sits_out: [].into(),
                        correction: 0,
                        ..player
                    };
                    added.push(seat(tx, &event.access, event.stage.id, Some(known.player), &entry)?.player);
                }
            }
            check_room(tx, event.stage.id, 0)?;
            let is_left = |part: &&Part| moving && part.id != event.stage.id && part.billing.follows.is_none();
            for part in event.parts.iter().filter(is_left) {
                let other = Event::of_stage(tx.conn, event.access.clone(), part.id)?;
                let other = WholeEvent::around(tx.conn, other)?;
                take_out(tx, &other, &added.iter().filter_map(|&id| other.place_of(id)).collect::<Vec<_>>())?;
            }
            form_teams(tx, event, lineup).map(|()| added.len())
        })
    }

    /// The parts that have, or are next to have, a round of this number as counted through the event. Each comes with
    /// its own number for that round. An address that names a part gives no other.
    pub fn parts_in_round(&self, actor: &Actor, slug: &str, number: usize) -> Result<Vec<(WholeEvent, usize)>> {
        self.view(actor, slug, |conn, access| {
            let (asked, mut found, mut finished) = (Event::load(conn, access)?, Vec::new(), Vec::new());
            let is_wanted = |part: &Part| !slug.contains('.') || part.id == asked.part.id;
            let leads_on = |part: &Part| {
                asked.parts.iter().any(|later| {
                    later.rounds.is_empty() && later.billing.follows.is_some_and(|(stage, _)| stage == part.id)
                })
            };
            for part in asked.parts.iter().filter(|part| is_wanted(part) || leads_on(part)) {
                let event = Event::of_stage(conn, asked.access.clone(), part.id)?;
                let whole = WholeEvent::around(conn, event)?;
                let has_begun =
                    !part.rounds.is_empty() || part.billing.follows.is_none_or(|(stage, _)| finished.contains(&stage));
                finished.extend(whole.is_finished().then_some(part.id));
                let own = number.saturating_sub(part.rounds_before);
                if has_begun && (1..=whole.event.settings().rounds).contains(&own) && is_wanted(part) {
                    found.push((whole, own));
                }
            }
            Ok(found)
        })
    }

    /// Whether every round of every part is played.
    pub fn is_over(&self, whole: &WholeEvent) -> Result<bool> {
        if !whole.is_finished() {
            return Ok(false);
        }
        let event = &whole.event;
        self.store.read(|conn| {
            for part in event.parts.iter().filter(|part| part.id != event.part.id) {
                let own = Event::of_stage(conn, event.access.clone(), part.id)?;
                if !WholeEvent::around(conn, own)?.is_finished() {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// Enters those who qualify for a stage, unless the cut falls inside a tie.
    pub fn qualify(&self, actor: &Actor, slug: &str) -> Result<()> {
        let candidates = self.candidates(actor, slug)?;
        let tied: Vec<_> = candidates.iter().filter(|found| found.is_tied).map(|found| found.shown.name()).collect();
        if !tied.is_empty() {
            return Err(Error::Conflict(msg!("tied-at-the-cut", names = tied.join(", "))));
        }
        let ids: Vec<_> =
            candidates.iter().filter(|found| found.qualifies).map(|found| found.members[0].seat.player).collect();
        self.enter_candidates(actor, slug, &ids, false).map(drop)
    }
}

impl Event {
    pub fn can_be_removed(&self) -> bool {
        self.part.position > 0 && self.rounds.is_empty() && self.later().next().is_none()
    }
}
