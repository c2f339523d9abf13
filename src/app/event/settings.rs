//! Creating and setting up an event.

use crate::app::competitions::save_settings;
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Event, Result};
use crate::exchange::archive::{Archive, Stage};
use crate::store::competitions::Listing;
use crate::store::games::{StoredGame, Which};
use crate::store::staff::Role;
use crate::store::stages::Billing;
use crate::store::{games, stages};
use crate::text::msg;
use crate::tournament::{Details, Player, Scoring, Settings, System, Tournament};

impl App {
    /// Returns its slug.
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
        (listing, billing, settings): (&Listing, &Billing, &Settings),
        restate: bool,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            check_version(version, access.competition.version)?;
            let event = Event::load(tx.conn, access)?;
            check_against_rounds(&event, settings)?;
            // Publishing may have settled the bar since the form was read.
            let scoring = Scoring { settled_bar: event.settings().scoring.settled_bar, ..settings.scoring };
            let settings = &Settings { scoring, ..settings.clone() };
            save_settings(tx, &event.access, &event.stage, listing, settings)?;
            if *billing != event.part.billing {
                stages::bill(tx.conn, event.stage.id, billing)?;
                tx.log("stage-changed", &event.part.billing, billing)?;
            }
            crate::app::players::form_teams(tx, &event, settings.teams.lineup)?;
            for stored in games::load(tx.conn, event.access.id(), Which::InStage(event.stage.id))? {
                if restate || stored.game.outcome().is_none() {
                    follow_settings(tx, &event, stored, settings)?;
                }
            }
            Ok(())
        })
    }
}

/// Refuses settings that the rounds paired so far could not have come from.
fn check_against_rounds(event: &Event, new: &Settings) -> Result<()> {
    let (old, rounds) = (event.settings(), event.rounds.len());
    if new.rounds < rounds && !new.system.has_schedule() {
        return Err(Error::invalid("rounds", msg!("error-fewer-rounds", n = rounds)));
    }
    let fixed = [
        ("system", old.system != new.system && (old.system.has_schedule() || new.system.has_schedule())),
        ("lineup", old.teams.lineup != new.teams.lineup),
        ("groups", old.plan.groups != new.plan.groups && old.system == System::RoundRobin),
        ("best_of", old.plan.best_of != new.plan.best_of && old.system.has_bracket()),
    ];
    let changed = fixed.into_iter().find(|&(_, is_changed)| is_changed && rounds > 0);
    changed.map_or(Ok(()), |(field, _)| Err(Error::invalid(field, msg!("error-fixed-by-draw"))))
}

fn follow_settings(tx: &mut Transaction, event: &Event, before: StoredGame, settings: &Settings) -> Result<()> {
    let mut after = StoredGame { conditions: settings.conditions, ..before.clone() };
    // A komi that was set by hand or by the handicap table stays.
    let (odds, preset) = (before.game.odds, before.conditions.rules.preset);
    let by_rules = if odds.handicap == 0 { preset.even_komi() } else { preset.handicap_komi() };
    if odds == event.settings().odds(odds.handicap)
        || (odds.komi == by_rules && before.conditions != event.settings().conditions)
    {
        after.game.odds = settings.odds(odds.handicap);
    }
    crate::app::game::save(tx, true, "terms-changed", &before, after).map(drop)
}
