//! Loading a list whose rows name their sections, and making the sections that are missing.

use super::contacts::keep_private_fields;
use super::group_plan::{GroupList, GroupPlan, PlannedSection, Whom};
use super::inheritance::settings_for_new_section;
use super::stages;
use crate::app::change::{Change, Diff};
use crate::app::club::roster::link_members;
use crate::app::players::{enter, enter_known, form_teams, save, take_out};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, LoadSummary, Restricted, Result, RowChoice};
use crate::store::staff::Role;
use crate::store::stages::StageInfo;
use crate::store::{PlayerId, StageId, players};
use crate::tournament::Player;

/// The stage of each section, or `None` for a new one that nobody joins. An event's first section goes to the first new
/// group, if it has neither a name nor a player.
fn make_sections(tx: &mut Transaction, event: &Event, sections: &[PlannedSection]) -> Result<Vec<Option<StageId>>> {
    let settings = settings_for_new_section(tx.conn, event)?;
    let first = &event.stages[0];
    let mut vacant = (first.info.name.is_empty() && players::count(tx.conn, first.id)? == 0).then_some(first);
    let mut stage_of = |section: &PlannedSection| {
        let name = section.name.clone();
        match section.stage {
            None if section.players == 0 => Ok(None),
            None if let Some(first) = vacant.take() => {
                let info = Diff::new(Some(first.info.clone()), Some(StageInfo { name, ..first.info.clone() }));
                tx.apply(Change::Stage { id: first.id, info }).map(|()| Some(first.id))
            }
            None => stages::add(tx, &StageInfo { name, follows: None, inherits: true }, &settings).map(Some),
            known => Ok(known),
        }
    };
    sections.iter().map(&mut stage_of).collect()
}

/// A load in progress.
struct Loading<'a> {
    list: &'a GroupList,
    plan: &'a GroupPlan,
    /// The player of each row, once that is known.
    ids: Vec<Option<PlayerId>>,
    summary: LoadSummary,
}

impl Loading<'_> {
    /// Updates those who are in the section already, and enters those who are new to the event.
    fn enter_new(&mut self, tx: &mut Transaction, event: &Event, section: &PlannedSection) -> Result<()> {
        let mut new = Vec::new();
        for &at in &section.rows {
            let row = &self.plan.rows[at];
            match (row.chosen, &row.whom) {
                (Some(RowChoice::Namesake), _) | (None, Whom::Nobody) => new.push(at),
                (Some(RowChoice::Update) | None, Whom::InGroup(known)) => {
                    let (stored, player) = &**known;
                    save(tx, stored, player)?;
                    self.ids[at] = Some(stored.seat.player);
                    *if row.chosen.is_some() { &mut self.summary.changed } else { &mut self.summary.unchanged } += 1;
                }
                _ => {}
            }
        }
        let player = |&at: &usize| Player { joined_after: event.published(), ..self.list.rows[at].player.clone() };
        let seats = enter(tx, &event.access, event.stage.id, &new.iter().map(player).collect::<Vec<_>>())?;
        new.iter().zip(&seats).for_each(|(&at, seat)| self.ids[at] = Some(seat.player));
        self.summary.added += new.len();
        Ok(())
    }

    /// Enters those who also play in another section, or who leave it.
    fn enter_known(&mut self, tx: &mut Transaction, event: &Event, section: &PlannedSection) -> Result<()> {
        for &at in &section.rows {
            let row = &self.plan.rows[at];
            let id = match (row.chosen, &row.whom) {
                (Some(RowChoice::AlsoHere | RowChoice::Move), Whom::InOtherGroup(known)) => {
                    save(tx, &known.0, &known.1)?;
                    Some(known.0.seat.player)
                }
                (Some(RowChoice::AlsoHere), Whom::AsRow(other)) => {
                    self.ids[*other].or(self.plan.rows[*other].known().map(|stored| stored.seat.player))
                }
                _ => continue,
            };
            let entries =
                id.map(|id| players::entries_of(tx.conn, event.access.id(), id)).transpose()?.unwrap_or_default();
            match entries.first() {
                Some(_) if entries.iter().any(|stored| stored.stage == event.stage.id) => continue,
                Some(stored) => enter_known(tx, event, &[(stored, None)])?,
                // The row that it repeats was left out.
                None => {
                    let player = Player { joined_after: event.published(), ..self.list.rows[at].player.clone() };
                    self.ids[at] = Some(enter(tx, &event.access, event.stage.id, &[player])?[0].player);
                }
            }
            self.ids[at] = self.ids[at].or(id);
            *if row.chosen == Some(RowChoice::Move) { &mut self.summary.changed } else { &mut self.summary.added } += 1;
            if let (Some(RowChoice::Move), Whom::InOtherGroup(known)) = (row.chosen, &row.whom) {
                let stored = &known.0;
                let old = tx.whole_event(stored.stage)?;
                take_out(tx, &old, old.place_of(stored.seat.player).as_slice())?;
            }
        }
        Ok(())
    }
}

impl App {
    pub fn preview_groups(&self, actor: &Actor, slug: &str, list: &GroupList) -> Result<GroupPlan> {
        self.view(actor, slug, |conn, access| {
            let event = Event::load(conn, access)?.directed()?;
            GroupPlan::make(conn, &event, list)
        })
    }

    /// All or nothing, and one step of the journal. It is refused while any row has no group.
    pub fn load_groups(&self, actor: &Actor, slug: &str, list: &GroupList) -> Result<LoadSummary> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let plan = GroupPlan::make(tx.conn, &event, list)?;
            if let Some(row) = plan.rows.iter().find(|row| row.chosen == Some(RowChoice::Mend)) {
                return Err(Error::invalid("list", row.words.clone()));
            }
            let mut sections = Vec::new();
            for (stage, section) in make_sections(tx, &event, &plan.sections)?.into_iter().zip(&plan.sections) {
                sections.extend(stage.map(|stage| tx.event(stage)).transpose()?.map(|event| (event, section)));
            }
            let mut loading =
                Loading { list, plan: &plan, ids: vec![None; list.rows.len()], summary: LoadSummary::default() };
            sections.iter().try_for_each(|(event, section)| loading.enter_new(tx, event, section))?;
            for (event, section) in &sections {
                loading.enter_known(tx, event, section)?;
                link_members(tx, actor, event)?;
                form_teams(tx, event, event.settings().teams.lineup)?;
            }
            let rows: Vec<_> = loading.ids.iter().zip(&list.rows).filter_map(|(id, row)| Some(((*id)?, row))).collect();
            keep_private_fields(tx, &rows).map(|()| loading.summary)
        })
    }
}
