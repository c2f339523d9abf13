//! Creating and setting up an event.

use super::inheritance::{for_each_reached, shared_settings, warn_of_own};
use crate::app::change::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Event, Result};
use crate::exchange::archive::{Archive, Stage};
use crate::store::competitions::Listing;
use crate::store::games;
use crate::store::games::{GameFilter, StoredGame};
use crate::store::staff::Role;
use crate::store::stages::StageInfo;
use crate::text::msg;
use crate::tournament::{Details, Player, Settings, Tournament, fields};

impl App {
    /// Creates an event, and returns its slug.
    pub fn create_event(
        &self,
        actor: &Actor,
        listing: Listing,
        settings: Settings,
        players: Vec<Player>,
    ) -> Result<String> {
        let stage = Stage::of(Tournament::new(settings, players, Vec::new()));
        self.store_event(actor, listing, &Archive::new(Details::default(), vec![stage]))
    }

    /// Games that have no result yet follow the new board, rules, time and komi. With `restate`, finished ones do too.
    pub fn update_event(
        &self,
        actor: &Actor,
        slug: &str,
        version: i64,
        (listing, info, settings): (&Listing, &StageInfo, &Settings),
        restate: bool,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            check_version(version, access.competition.version)?;
            let event = Event::load(tx.conn, access)?;
            let before = &shared_settings(tx.conn, &event)?;
            tx.apply(Change::Listing(Diff::new(event.access.competition.listing.clone(), listing.clone()).into()))?;
            let info = Diff::new(Some(event.outline.info.clone()), Some(info.clone()));
            tx.apply(Change::Stage { id: event.stage.id, info })?;
            if event.reach().len() == 1 {
                return change_settings(tx, &event, settings, restate);
            }
            let after = as_stored(before, settings);
            for_each_reached(tx, &event, |tx, section| {
                let mut own = section.settings().following(before, &after);
                if section.stage.id == event.stage.id {
                    own.tables_before = after.tables_before;
                }
                if own.check().is_err() {
                    return Err(Error::Conflict(msg!("error-section-cannot-follow")));
                }
                warn_of_own(tx, section, [before, &after, &own], fields::of_settings);
                change_settings(tx, section, &own, restate)
            })
        })
    }
}

fn as_stored(before: &Settings, sent: &Settings) -> Settings {
    let mut after = before.with_rules_of(sent);
    if before.system.has_schedule() && after.system.has_schedule() {
        // The form shows the number that the schedule gives, which is not a setting.
        after.rounds = before.rounds;
    }
    after
}

fn change_settings(tx: &mut Transaction, event: &Event, settings: &Settings, restate: bool) -> Result<()> {
    let before = event.settings();
    tx.apply(Change::Settings {
        stage: event.stage.id,
        settings: Diff::new(before.clone(), as_stored(before, settings)).into(),
    })?;
    crate::app::players::form_teams(tx, event, settings.teams.lineup)?;
    for stored in games::load(tx.conn, event.access.id(), GameFilter::InStage(event.stage.id))? {
        if restate || stored.game.outcome().is_none() {
            follow_settings(tx, event, stored, settings)?;
        }
    }
    Ok(())
}

fn follow_settings(tx: &mut Transaction, event: &Event, before: StoredGame, settings: &Settings) -> Result<()> {
    let mut after = StoredGame { conditions: settings.conditions, ..before.clone() };
    // A komi that was set by hand or by the handicap table stays.
    let odds = before.game.odds;
    let preset = before.conditions.rules.preset;
    let by_rules = if odds.handicap == 0 { preset.even_komi() } else { preset.handicap_komi() };
    if odds == event.settings().odds(odds.handicap)
        || (odds.komi == by_rules && before.conditions != event.settings().conditions)
    {
        after.game.odds = settings.odds(odds.handicap);
    }
    crate::app::game::save(tx, &before, after).map(drop)
}
