//! A competition's name in an address.

use super::{Error, Result, random};
use crate::store::competitions::{Kind, Visibility};
use crate::store::{Conn, competitions};
use crate::text::{Keyword, Message, msg, slug};

pub fn check_slug(text: &str) -> std::result::Result<String, Message> {
    let wanted = text.to_lowercase();
    if slug(&wanted) == wanted || is_numbered_slug(&wanted) {
        Ok(wanted)
    } else {
        Err(msg!("error-slug", suggestion = slug(text)))
    }
}

/// A generated slug may exceed the usual length by the suffix that makes it unique.
fn is_numbered_slug(text: &str) -> bool {
    text.rsplit_once('-')
        .is_some_and(|(stem, suffix)| [stem, suffix].iter().all(|part| !part.is_empty() && slug(part) == *part))
}

pub(super) fn free_slug(conn: &mut Conn, kind: Kind, name: &str, visibility: Visibility) -> Result<String> {
    let stem = Some(slug(name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| kind.key().to_owned());
    for attempt in 1.. {
        let slug = match attempt {
            // An unlisted competition is protected only by its address, and a private one may become unlisted.
            _ if visibility != Visibility::Public || attempt > 50 => {
                format!("{stem}-{}", hex::encode(random::bytes::<4>()?))
            }
            1 => stem.clone(),
            _ => format!("{stem}-{attempt}"),
        };
        if competitions::find(conn, &slug)?.is_none() {
            return Ok(slug);
        }
    }
    Err(Error::internal("no free slug"))
}
