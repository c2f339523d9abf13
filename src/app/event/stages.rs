//! An event's sections and stages: adding and removing one, and finding those that play a round.

use crate::app::change::{Change, Diff};
use crate::app::players::take_out;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, Result, StageOutline, WholeEvent, random};
use crate::store::StageId;
use crate::store::staff::Role;
use crate::store::stages::{self, StageInfo};
use crate::text::msg;
use crate::tournament::{Settings, Tournament};

/// How far apart the first tables of two sections are, unless the director says otherwise.
const TABLES_A_SECTION: u32 = 100;

impl Event {
    pub fn can_be_removed(&self) -> bool {
        self.outline.position > 0 && self.rounds.is_empty() && self.later().next().is_none()
    }

    /// The first stage of each section.
    pub fn sections(&self) -> impl Iterator<Item = &StageOutline> {
        self.stages.iter().filter(|stage| stage.info.follows.is_none())
    }
}

pub(super) fn add(tx: &mut Transaction, info: &StageInfo, settings: &Settings) -> Result<StageId> {
    let competition = tx.competition()?.id;
    let known = stages::all(tx.conn, competition)?;
    if known.len() >= Tournament::MAX_STAGES {
        return Err(Error::Conflict(msg!("error-too-many-sections", most = Tournament::MAX_STAGES)));
    }
    let mut settings = settings.clone();
    if let Some(follows) = info.follows {
        let before = tx.event(follows.stage)?.stage.settings;
        settings.line_up(before.teams.lineup);
        settings.teams = before.teams;
        settings.tables_before = before.tables_before;
    } else {
        settings.tables_before =
            TABLES_A_SECTION * known.iter().filter(|own| own.info.follows.is_none()).count() as u32;
    }
    let id = stages::add(tx.conn, competition, info, &settings, random::number()?)?;
    tx.apply(Change::Stage { id, info: Diff::new(None, Some(info.clone())) }).map(|()| id)
}

impl App {
    /// A stage that follows none starts a new section. Returns its address, such as `cup.2`.
    pub fn add_stage(&self, actor: &Actor, slug: &str, info: &StageInfo, settings: &Settings) -> Result<String> {
        self.change(actor, slug, Role::Director, |tx, access| {
            Event::load(tx.conn, access)?;
            let id = add(tx, info, settings)?;
            Ok(tx.event(id)?.access.competition.address())
        })
    }

    /// Refused if it has rounds, or if another stage follows it. Its players stay in any other stage that they are in.
    pub fn remove_stage(&self, actor: &Actor, slug: &str) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            if !whole.event.can_be_removed() {
                return Err(Error::Conflict(msg!("error-section-in-use")));
            }
            take_out(tx, &whole, &(0..whole.players.len()).collect::<Vec<_>>())?;
            tx.apply(Change::Stage { id: whole.event.stage.id, info: Diff::new(Some(whole.event.outline.info), None) })
        })
    }

    /// The stages that have, or are next to have, a round of this number as counted through the event. Each comes with
    /// its own number for that round. An address that names a stage gives no other.
    pub fn stages_in_round(&self, actor: &Actor, slug: &str, number: usize) -> Result<Vec<(WholeEvent, usize)>> {
        self.view(actor, slug, |conn, access| {
            let asked = Event::load(conn, access)?;
            let mut found = Vec::new();
            let mut finished = Vec::new();
            let is_wanted =
                |stage: &StageOutline| !asked.access.competition.names_stage || stage.id == asked.outline.id;
            let leads_on = |stage: &StageOutline| {
                asked.stages.iter().any(|later| later.rounds.is_empty() && later.follows(stage.id))
            };
            for stage in asked.stages.iter().filter(|stage| is_wanted(stage) || leads_on(stage)) {
                let event = Event::of_stage(conn, asked.access.clone(), stage.id)?;
                let whole = WholeEvent::around(conn, event)?;
                let has_begun = !stage.rounds.is_empty()
                    || stage.info.follows.is_none_or(|follows| finished.contains(&follows.stage));
                finished.extend(whole.is_finished().then_some(stage.id));
                let own = number.saturating_sub(stage.rounds_before);
                if has_begun && (1..=whole.event.settings().rounds).contains(&own) && is_wanted(stage) {
                    found.push((whole, own));
                }
            }
            Ok(found)
        })
    }
}
