//! An event's logo, sponsors' logos, seal and code to pay by. They can be changed after the event is finalised.

use super::certificates::require_unarchived_event;
use crate::app::change::Note;
use crate::app::competitions::raise_version;
use crate::app::{Access, Actor, App, Error, Restricted, Result};
use crate::photo::{MAX_EMBLEM_BYTES, PhotoError, as_emblem};
use crate::store::emblems;
use crate::store::staff::Role;
use crate::text::{Keyword, msg};
use crate::tournament::Emblem;

/// The picture as it is stored.
pub fn read_emblem(kind: Emblem, bytes: &[u8]) -> Result<Vec<u8>> {
    as_emblem(bytes).map_err(|error| {
        let cause = match error {
            PhotoError::TooManyBytes => msg!("error-file-too-large", megabytes = MAX_EMBLEM_BYTES >> 20),
            PhotoError::TooManyPixels => crate::app::photo_refusal(error, None),
            _ => msg!("error-not-a-picture"),
        };
        Error::invalid("picture", msg!("error-in-field", field = kind.label(), cause = cause))
    })
}

impl App {
    /// Takes JPEGs or PNGs, and saves all or none of them. `None` removes that emblem.
    pub fn set_emblems(&self, actor: &Actor, slug: &str, pictures: &[(Emblem, Option<&[u8]>)]) -> Result<()> {
        self.access(actor, slug)?.directed()?;
        let read = |&(kind, picture): &(Emblem, Option<&[u8]>)| {
            Ok((kind, picture.map(|own| read_emblem(kind, own)).transpose()?))
        };
        let pngs = pictures.iter().map(read).collect::<Result<Vec<_>>>()?;
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            require_unarchived_event(&access)?;
            // The version is part of a picture's address.
            raise_version(tx)?;
            pngs.iter().try_for_each(|(kind, png)| {
                emblems::set(tx.conn, access.id(), *kind, png.as_deref())?;
                tx.note(Note::Emblem { kind: *kind, is_set: png.is_some() })
            })
        })
    }

    /// Those that the event has. Every page's heading asks, so the answer is kept until the event changes.
    pub fn emblems(&self, access: &Access) -> Result<Vec<Emblem>> {
        let read = || Ok(self.store.read(|conn| emblems::kinds(conn, access.id()))?);
        self.caches.emblems.at_revision(access.id(), access.competition.public_revision, read)
    }

    /// As a PNG. Only staff may fetch the seal.
    pub fn emblem(&self, actor: &Actor, slug: &str, kind: Emblem) -> Result<Vec<u8>> {
        self.view(actor, slug, |conn, access| {
            if kind == Emblem::Seal {
                access.require(Role::Referee)?;
            }
            emblems::png(conn, access.id(), kind)?.ok_or(Error::NotFound)
        })
    }
}
