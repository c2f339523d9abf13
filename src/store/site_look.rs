//! The name, logo and colour that the administrator has given the site.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::site_look;
use super::{Conn, Result, codec, watcher};
use crate::text::Tint;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SiteLook {
    /// Empty for Teai's own.
    pub name: String,
    /// In Markdown, for the front page.
    pub description: String,
    pub tint: Option<Tint>,
    /// The site's revision when the logo was set, which makes its address. `None` if there is no logo.
    pub logo: Option<i64>,
}

pub fn get(conn: &mut Conn) -> Result<SiteLook> {
    let json: Option<String> = site_look::table.select(site_look::look_json).first(conn).optional()?;
    Ok(json.as_deref().map(codec::from_json).transpose()?.unwrap_or_default())
}

/// As a PNG.
pub fn logo(conn: &mut Conn) -> Result<Option<Vec<u8>>> {
    Ok(site_look::table.select(site_look::logo).first::<Option<Vec<u8>>>(conn).optional()?.flatten())
}

pub fn set(conn: &mut Conn, look: &SiteLook, logo: Option<Vec<u8>>) -> Result<()> {
    diesel::delete(site_look::table).execute(conn)?;
    let row = (site_look::id.eq(1), site_look::look_json.eq(codec::to_json(look)?), site_look::logo.eq(logo));
    diesel::insert_into(site_look::table).values(row).execute(conn)?;
    watcher::notify(conn)
}
