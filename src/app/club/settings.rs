//! Creating a club, and changing its settings.

use crate::app::change::{ClubNote, Note};
use crate::app::competitions::save_settings;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Result, random};
use crate::ladder::ClubRules;
use crate::store::competitions::{Kind, Listing};
use crate::store::staff::Role;
use crate::store::stages;

impl App {
    /// Creates a club, and returns its slug.
    pub fn create_club(&self, actor: &Actor, listing: Listing, rules: &ClubRules) -> Result<String> {
        self.create_competition(actor, Kind::Club, listing, |tx, access| {
            stages::insert(tx.conn, access.id(), rules, random::number()?)?;
            tx.note(Note::Created)
        })
    }

    /// The open season is replayed under the new rules. Games keep their terms, and closed seasons their rules.
    pub fn update_club(
        &self,
        actor: &Actor,
        slug: &str,
        version: i64,
        listing: &Listing,
        rules: &ClubRules,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Club)?;
            check_version(version, access.competition.version)?;
            let stage = stages::first(tx.conn, access.id())?;
            save_settings(tx, &access, &stage, listing, rules, ClubNote::ClubRules)
        })
    }
}
