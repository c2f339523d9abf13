//! Giving the site a name, a logo and a colour.

use super::change::SiteNote;
use super::event::emblems::read_emblem;
use super::versions::{check_version, fingerprint};
use super::{Actor, App, Error, Result};
use crate::store::site_look::{self, SiteLook};
use crate::tournament::Emblem;

impl App {
    /// For its form. Pages use the copy that their node keeps.
    pub fn site_look(&self, actor: &Actor) -> Result<SiteLook> {
        actor.require_administrator()?;
        Ok(self.store.read(site_look::get)?)
    }

    pub fn site_logo(&self) -> Result<Vec<u8>> {
        self.store.read(site_look::logo)?.ok_or(Error::NotFound)
    }

    /// `seen` is the fingerprint of the look that was edited. With no new `picture`, the logo stays if `look` has one.
    pub fn set_site_look(&self, actor: &Actor, seen: i64, look: &SiteLook, picture: Option<&[u8]>) -> Result<()> {
        actor.require_administrator()?;
        let new_logo = picture.map(|bytes| read_emblem(Emblem::Logo, bytes)).transpose()?;
        self.change_site(actor, |tx| {
            check_version(seen, fingerprint(&site_look::get(tx.conn)?))?;
            let (version, png) = match &new_logo {
                Some(png) => (Some(tx.revision), Some(png.clone())),
                None => (look.logo, site_look::logo(tx.conn)?.filter(|_| look.logo.is_some())),
            };
            let look = SiteLook { logo: version, ..look.clone() };
            site_look::set(tx.conn, &look, png)?;
            tx.note(SiteNote::Look(look))
        })
    }
}
