//! The design of certificates. It can be changed after the event is finalised.

use crate::app::change::{Change, Diff};
use crate::app::versions::{check_version, fingerprint};
use crate::app::{Access, Actor, App, Result};
use crate::store::competitions::{Kind, Listing};
use crate::store::staff::Role;
use crate::tournament::CertificateDesign;

pub(super) fn require_unarchived_event(access: &Access) -> Result<()> {
    access.require_kind(Kind::Event)?;
    if access.competition.listing.archived { access.require_open() } else { Ok(()) }
}

impl App {
    /// `seen` is the fingerprint of the design that was edited.
    pub fn set_certificate(&self, actor: &Actor, slug: &str, seen: i64, certificate: CertificateDesign) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            require_unarchived_event(&access)?;
            let before = access.competition.listing;
            check_version(seen, fingerprint(&before.certificate))?;
            tx.apply(Change::Listing(Diff::new(before.clone(), Listing { certificate, ..before }).into()))
        })
    }
}
