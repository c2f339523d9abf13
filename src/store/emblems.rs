//! An event's logo, seal and QR code to pay by.

use diesel::prelude::*;

use super::schema::emblems;
use super::{CompetitionId, Conn, Result, codec};
use crate::text::Keyword;
use crate::tournament::Emblem;

/// Those that the event has.
pub fn kinds(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<Emblem>> {
    let own = emblems::table.filter(emblems::competition_id.eq(competition)).order(emblems::kind);
    own.select(emblems::kind).load::<String>(conn)?.iter().map(|kind| codec::keyword(kind)).collect()
}

pub fn png(conn: &mut Conn, competition: CompetitionId, kind: Emblem) -> Result<Option<Vec<u8>>> {
    Ok(emblems::table.find((competition, kind.key())).select(emblems::png).first(conn).optional()?)
}

pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<(Emblem, Vec<u8>)>> {
    let own = emblems::table.filter(emblems::competition_id.eq(competition));
    let rows: Vec<(String, Vec<u8>)> = own.select((emblems::kind, emblems::png)).load(conn)?;
    rows.into_iter().map(|(kind, png)| Ok((codec::keyword(&kind)?, png))).collect()
}

/// `None` removes it.
pub fn set(conn: &mut Conn, competition: CompetitionId, kind: Emblem, png: Option<&[u8]>) -> Result<()> {
    diesel::delete(emblems::table.find((competition, kind.key()))).execute(conn)?;
    if let Some(png) = png {
        let row = (emblems::competition_id.eq(competition), emblems::kind.eq(kind.key()), emblems::png.eq(png));
        diesel::insert_into(emblems::table).values(row).execute(conn)?;
    }
    Ok(())
}
