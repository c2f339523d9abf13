//! Where each row of a list with groups would go, and what is in doubt about it.
//!
//! In a field of many schools, namesakes are common. So a row is a known player only if both name and club agree.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::app::player_lists::{RowChoice, keep_what_is_fixed};
use crate::app::{Error, Event, Result, StageOutline};
use crate::exchange::sheet::{EntryRow, updated};
use crate::store::players::StoredPlayer;
use crate::store::{Conn, EntrantId, StageId, players};
use crate::text::{Message, fold, msg, name_words};
use crate::tournament::{Player, Tournament, fields, group_key, part_name, spread};

pub struct GroupList {
    pub rows: Vec<EntryRow>,
    /// A new group with more players than this is split.
    pub largest: Option<usize>,
    /// By the index of the row. Without one, a row takes the first of its choices.
    pub chosen: HashMap<usize, RowChoice>,
}

pub struct GroupPlan {
    /// Those that exist come first, and then the new ones, strongest first.
    pub sections: Vec<PlannedSection>,
    /// Parallel to the list's rows.
    pub rows: Vec<PlannedRow>,
    pub notes: Vec<Message>,
}

pub struct PlannedSection {
    pub name: String,
    /// `None` if it is to be made.
    pub stage: Option<StageId>,
    /// The indexes of its rows.
    pub rows: Vec<usize>,
    /// How many players it will have.
    pub players: usize,
}

pub struct PlannedRow {
    pub words: Message,
    pub choices: &'static [RowChoice],
    pub chosen: Option<RowChoice>,
    pub(super) whom: Whom,
}

/// Whom a row seems to name.
pub(super) enum Whom {
    Nobody,
    /// Someone who is in the row's group already, and what the row makes of them.
    InGroup(Box<(StoredPlayer, Player)>),
    InOtherGroup(Box<(StoredPlayer, Player)>),
    /// The same person as an earlier row, by its index.
    AsRow(usize),
}

impl PlannedRow {
    fn new(words: Message, choices: &'static [RowChoice], whom: Whom) -> Self {
        Self { words, choices, chosen: None, whom }
    }

    /// The player whom it seems to name, if they were entered before the load.
    pub(super) fn known(&self) -> Option<&StoredPlayer> {
        match &self.whom {
            Whom::InGroup(known) | Whom::InOtherGroup(known) => Some(&known.0),
            Whom::Nobody | Whom::AsRow(_) => None,
        }
    }

    /// Whether it adds a player to its group.
    pub(super) fn joins(&self) -> bool {
        match self.chosen {
            Some(chosen) => matches!(chosen, RowChoice::Namesake | RowChoice::AlsoHere | RowChoice::Move),
            None => matches!(self.whom, Whom::Nobody),
        }
    }
}

/// The section of this name, or else the parts that a group of this name was split into.
fn sections_named<'a>(event: &'a Event, name: &str) -> Vec<&'a StageOutline> {
    let named = |name: &str| event.sections().find(|section| group_key(&section.info.name) == group_key(name));
    named(name).map_or_else(|| (0..).map_while(|part| named(&part_name(name, part))).collect(), |whole| vec![whole])
}

/// Works out whom each row names.
struct Recogniser<'a> {
    event: &'a Event,
    rows: &'a [EntryRow],
    /// The players of the event's sections, by name.
    entered: HashMap<Vec<String>, Vec<&'a StoredPlayer>>,
    /// The rows that have been looked at, by name.
    earlier: HashMap<Vec<String>, Vec<usize>>,
    /// The entries that a row has taken as its own.
    taken: HashSet<EntrantId>,
}

impl Recogniser<'_> {
    fn updated(&self, stored: &StoredPlayer, row: &Player) -> Player {
        let mut new = updated(&stored.player, row);
        keep_what_is_fixed(Some(self.event), &stored.player, &mut new);
        new
    }

    fn row(&mut self, conn: &mut Conn, at: usize, stages: &[StageId]) -> Result<PlannedRow> {
        use RowChoice::{AlsoHere, Mend, Move, Namesake, Skip, Update};
        let EntryRow { player, group, .. } = &self.rows[at];
        if group.is_empty() {
            return Ok(PlannedRow::new(msg!("row-no-group", name = player.name()), &[Mend, Skip], Whom::Nobody));
        }
        let name = name_words(&player.name());
        let entered = self.entered.get(&name).cloned().unwrap_or_default();
        let earlier = self.earlier.entry(name).or_default();
        let before: Vec<_> = earlier.iter().map(|&other| (other, &self.rows[other])).collect();
        earlier.push(at);
        let may_be_same = |other: &Player| other.born.zip(player.born).is_none_or(|(a, b)| a == b);
        let is_clubmate = |other: &Player| fold(&other.club) == fold(&player.club);
        let is_free = |stored: &StoredPlayer| !self.taken.contains(&stored.seat.entrant);

        let mut clubmates = entered.iter().copied().filter(|stored| is_clubmate(&stored.player));
        if let Some(stored) = clubmates.clone().find(|stored| stages.contains(&stored.stage) && is_free(stored)) {
            self.taken.insert(stored.seat.entrant);
            let new = self.updated(stored, player);
            let changes = Message::list(fields::of_player(&stored.player).differences(&fields::of_player(&new)), 6);
            let choices: &[_] = if changes.is_some() { &[Update, Namesake, Skip] } else { &[] };
            let whom = Whom::InGroup((stored.clone(), new).into());
            return Ok(PlannedRow::new(changes.unwrap_or(msg!("row-same")), choices, whom));
        }
        if let Some((other, row)) = before.iter().find(|(_, row)| is_clubmate(&row.player) && may_be_same(&row.player))
        {
            let choices: &[_] =
                if group_key(&row.group) == group_key(group) { &[Namesake, Skip] } else { &[AlsoHere, Namesake, Skip] };
            let words = msg!("row-listed-twice", name = player.name(), group = row.group);
            return Ok(PlannedRow::new(words, choices, Whom::AsRow(*other)));
        }
        if let Some(stored) = clubmates.find(|stored| may_be_same(&stored.player)) {
            let mut was_moved = false;
            for &stage in stages {
                was_moved |= players::ever_in(conn, stage)?.contains(&stored.seat.player);
            }
            let (words, choices): (_, &[_]) = match was_moved {
                true => (msg!("row-moved"), &[Skip, Move, AlsoHere, Namesake]),
                // A school that corrects a grade sends the child again, in the group of the new grade.
                false if let Some(new) = player.rank.filter(|&new| Some(new) != stored.player.rank) => {
                    let old = stored.player.rank.map_or(msg!("told-blank"), |old| old.label());
                    (
                        msg!("row-elsewhere-regraded", old = old, new = new.label(), group = group),
                        &[Move, AlsoHere, Namesake, Skip],
                    )
                }
                false => (msg!("row-elsewhere"), &[AlsoHere, Move, Namesake, Skip]),
            };
            let words = words.with("section", self.event.title_of(stored.stage));
            let words = msg!("error-in-field", field = player.name(), cause = words);
            let whom = Whom::InOtherGroup((stored.clone(), self.updated(stored, player)).into());
            return Ok(PlannedRow::new(words, choices, whom));
        }
        let mut namesakes =
            entered.iter().map(|stored| &stored.player).chain(before.iter().map(|(_, row)| &row.player));
        Ok(match namesakes.find(|other| may_be_same(other)) {
            Some(other) => {
                let words = msg!("row-two-clubs", name = player.name(), first = other.club, second = player.club);
                PlannedRow::new(words, &[Namesake, Skip], Whom::Nobody)
            }
            None => PlannedRow::new(msg!("row-new"), &[], Whom::Nobody),
        })
    }
}

/// The sections for one group, whose rows are `own`.
fn sections_for(
    existing: &[&StageOutline],
    entered: &[StoredPlayer],
    (list, planned): (&GroupList, &[PlannedRow]),
    own: &[usize],
) -> Vec<PlannedSection> {
    let name = &list.rows[own[0]].group;
    let (joining, others): (Vec<usize>, Vec<usize>) = own.iter().partition(|&&at| planned[at].joins());
    let parts = list.largest.map_or(1, |largest| joining.len().div_ceil(largest));
    let names: Vec<_> = match parts {
        _ if !existing.is_empty() => existing.iter().map(|own| (own.info.name.clone(), Some(own.id))).collect(),
        ..=1 => vec![(name.clone(), None)],
        _ => (0..parts).map(|part| (part_name(name, part), None)).collect(),
    };
    let in_stage = |stage| entered.iter().filter(|own| Some(own.stage) == stage).map(|own| &own.player).collect();
    let held: Vec<Vec<_>> = names.iter().map(|&(_, stage)| in_stage(stage)).collect();
    let section =
        |((name, stage), held): (_, &Vec<_>)| PlannedSection { name, stage, rows: Vec::new(), players: held.len() };
    let mut sections: Vec<_> = names.into_iter().zip(&held).map(section).collect();
    let new: Vec<_> = joining.iter().map(|&at| &list.rows[at].player).collect();
    for (at, part) in joining.into_iter().zip(spread(&held, &new)) {
        sections[part].rows.push(at);
        sections[part].players += 1;
    }
    for at in others {
        let stage = if let Whom::InGroup(known) = &planned[at].whom { Some(known.0.stage) } else { None };
        let part = sections.iter().position(|section| section.stage == stage).unwrap_or(0);
        sections[part].rows.push(at);
    }
    sections.iter_mut().for_each(|section| section.rows.sort_unstable());
    sections
}

/// Names those whom a club has left off a list that it has sent again.
fn no_longer_listed(entered: &[StoredPlayer], rows: &[PlannedRow]) -> Option<Message> {
    let listed: Vec<_> = rows.iter().filter_map(PlannedRow::known).collect();
    let ids: HashSet<_> = listed.iter().map(|stored| stored.seat.player).collect();
    let clubs: HashSet<_> =
        listed.iter().map(|stored| fold(&stored.player.club)).filter(|club| !club.is_empty()).collect();
    let missing =
        entered.iter().filter(|own| !ids.contains(&own.seat.player) && clubs.contains(&fold(&own.player.club)));
    let names = Message::list(missing.map(|stored| Message::plain(stored.player.name())), 20)?;
    Some(msg!("note-no-longer-listed", names = names))
}

impl GroupPlan {
    pub(super) fn make(conn: &mut Conn, event: &Event, list: &GroupList) -> Result<Self> {
        let mut groups = Vec::<Vec<usize>>::new();
        let mut by_key = HashMap::new();
        for (at, row) in list.rows.iter().enumerate().filter(|(_, row)| !row.group.is_empty()) {
            let group = *by_key.entry(group_key(&row.group)).or_insert(groups.len());
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            groups[group].push(at);
        }
        let too_many = || Error::Conflict(msg!("error-too-many-sections", most = Tournament::MAX_STAGES));
        if groups.len() > Tournament::MAX_STAGES {
            return Err(too_many());
        }
        let existing: Vec<_> = groups.iter().map(|own| sections_named(event, &list.rows[own[0]].group)).collect();

        let first_stages: HashSet<_> = event.sections().map(|section| section.id).collect();
        let mut entered = players::all(conn, event.access.id())?;
        entered.retain(|stored| first_stages.contains(&stored.stage));
        let mut recogniser = Recogniser {
            event,
            rows: &list.rows,
            entered: HashMap::new(),
            earlier: HashMap::new(),
            taken: HashSet::new(),
        };
        entered.iter().for_each(|own| recogniser.entered.entry(name_words(&own.player.name())).or_default().push(own));
        let mut rows = Vec::new();
        for (at, row) in list.rows.iter().enumerate() {
            let sections = by_key.get(&group_key(&row.group)).map_or(&[][..], |&group| &existing[group]);
            let mut row = recogniser.row(conn, at, &sections.iter().map(|section| section.id).collect::<Vec<_>>())?;
            row.chosen = list.chosen.get(&at).filter(|own| row.choices.contains(own)).or(row.choices.first()).copied();
            rows.push(row);
        }

        let mut order: Vec<_> = groups.iter().zip(&existing).collect();
        order.sort_by_cached_key(|(own, existing)| {
            let mut ranks: Vec<_> = own.iter().map(|&at| list.rows[at].player.rank).collect();
            ranks.sort_unstable();
            (existing.first().map_or(usize::MAX, |section| section.position), Reverse(ranks[ranks.len() / 2]))
        });
        let mut sections: Vec<_> = order
            .into_iter()
            .flat_map(|(own, existing)| sections_for(existing, &entered, (list, &rows), own))
            .collect();
        if sections.len() > Tournament::MAX_STAGES {
            return Err(too_many());
        }
        for row in rows.iter().filter(|row| row.chosen == Some(RowChoice::Move)) {
            let left = |section: &&mut PlannedSection| section.stage == row.known().map(|stored| stored.stage);
            sections.iter_mut().filter(left).for_each(|section| section.players = section.players.saturating_sub(1));
        }
        let note = |section: &PlannedSection| match section.players {
            1 => Some(msg!("note-group-of-one", group = section.name)),
            players if list.largest.is_some_and(|largest| players > largest) => {
                Some(msg!("note-group-not-split", group = section.name, n = players))
            }
            _ => None,
        };
        Ok(Self {
            notes: sections.iter().filter_map(note).chain(no_longer_listed(&entered, &rows)).collect(),
            sections,
            rows,
        })
    }
}
