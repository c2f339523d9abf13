//! The secret that an event's result slips get their keys from.

use diesel::prelude::*;

use super::schema::slip_secrets;
use super::{CompetitionId, Conn, Result};

pub fn secret(conn: &mut Conn, competition: CompetitionId) -> Result<Option<String>> {
    Ok(slip_secrets::table.find(competition).select(slip_secrets::secret).first(conn).optional()?)
}

pub fn insert(conn: &mut Conn, competition: CompetitionId, secret: &str) -> Result<()> {
    let row = (slip_secrets::competition_id.eq(competition), slip_secrets::secret.eq(secret));
    diesel::insert_into(slip_secrets::table).values(row).execute(conn)?;
    Ok(())
}
