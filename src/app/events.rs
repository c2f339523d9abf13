//! Creating, importing and setting up an event.

use serde_json::json;

use super::access::Change;
use super::competitions::save_settings;
use super::error::check_version;
use super::rounds::insert_pairing;
use super::{Actor, App, Error, Event, Result, chance};
use crate::store::competitions::{Kind, Listing};
use crate::store::games::{self, StoredGame, Which};
use crate::store::staff::Role;
use crate::store::{players, rounds, stages};
use crate::text::msg;
use crate::tournament::{Settings, Tournament};

impl App {
    /// Stores a tournament, new or imported, with any rounds that it has as published. Returns its slug.
    pub fn create_event(&self, actor: &Actor, listing: Listing, tournament: &Tournament) -> Result<String> {
        self.create_competition(actor, Kind::Event, listing, |change, access| {
            super::roster::club_of(change.conn, actor, &access)?;
            let stage = stages::insert(change.conn, access.id(), &tournament.settings, chance::number()?)?;
            let mut seats = Vec::new();
            for player in &tournament.players {
                seats.push(players::insert(change.conn, access.id(), stage, player, change.revision)?);
            }
            let event = Event::load(change.conn, access)?;
            for (number, round) in (1..).zip(&tournament.rounds) {
                let stored = rounds::insert(change.conn, event.access.id(), number, true, change.revision)?;
                insert_pairing(change, &event, stored.id, round, |player| seats[player])?;
            }
            let (listing, settings) = (&event.access.competition.listing, event.settings());
            let after = json!({ "listing": listing, "settings": settings, "players": seats.len(), "rounds": tournament.rounds.len() });
            change.log("event-created", (), after)
        })
    }

    /// Games that have no result yet follow the new board, rules, time and komi. With `restate`, finished ones do too.
    pub fn update_event(
        &self,
        actor: &Actor,
        slug: &str,
        version: i64,
        (listing, settings): (&Listing, &Settings),
        restate: bool,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            check_version(version, access.competition.version)?;
            let event = Event::load(change.conn, access)?;
            if settings.rounds < event.rounds.len() {
                return Err(Error::invalid("rounds", msg!("error-fewer-rounds", n = event.rounds.len())));
            }
            save_settings(change, &event.access, &event.stage, listing, settings)?;
            for stored in games::load(change.conn, event.access.id(), Which::All)? {
                if restate || stored.game.outcome.is_none() {
                    follow_settings(change, &event, stored, settings)?;
                }
            }
            Ok(())
        })
    }
}

fn follow_settings(change: &mut Change, event: &Event, before: StoredGame, settings: &Settings) -> Result<()> {
    let mut after = StoredGame { conditions: settings.conditions, ..before.clone() };
    // A komi that was set by hand or by the handicap table stays.
    let (odds, preset) = (before.game.odds, before.conditions.rules.preset);
    let by_rules = if odds.handicap == 0 { preset.even_komi() } else { preset.handicap_komi() };
    if odds == event.settings().odds(odds.handicap)
        || (odds.komi == by_rules && before.conditions != event.settings().conditions)
    {
        after.game.odds = settings.odds(odds.handicap);
    }
    super::games::save(change, true, "terms-changed", &before, after).map(drop)
}
