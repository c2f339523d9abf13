//! What the desk knows of a player: whether they have come and paid, and how to reach them.

use std::collections::HashMap;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::connection::on_back_end;
use super::schema::{contacts, players};
use super::{CompetitionId, Conn, PlayerId, Result, codec};
use crate::tournament::{Contact, EntryRules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Queryable, AsChangeset)]
#[diesel(table_name = players)]
pub struct Attendance {
    pub present: bool,
    pub paid: bool,
    pub waiting: bool,
}

impl Attendance {
    pub fn is_awaited(self, rules: &EntryRules) -> bool {
        rules.awaits(self.present, self.waiting)
    }
}

pub fn set_attendance(conn: &mut Conn, id: PlayerId, attendance: Attendance) -> Result<()> {
    diesel::update(players::table.find(id)).set(attendance).execute(conn)?;
    Ok(())
}

pub fn put_contact(conn: &mut Conn, id: PlayerId, contact: &Contact) -> Result<()> {
    diesel::delete(contacts::table.find(id)).execute(conn)?;
    let row = (contacts::player_id.eq(id), contacts::contact_json.eq(codec::to_json(contact)?));
    diesel::insert_into(contacts::table).values(row).execute(conn)?;
    Ok(())
}

pub fn has_contact(conn: &mut Conn, id: PlayerId) -> Result<bool> {
    Ok(on_back_end!(conn => contacts::table.find(id).count().get_result::<i64>(conn))? > 0)
}

#[diesel::dsl::auto_type(no_type_alias)]
fn contacts_of(competition: CompetitionId, only: Option<PlayerId>) -> _ {
    let from: PlayerId = only.unwrap_or(PlayerId(0));
    let to: PlayerId = only.unwrap_or(PlayerId(i64::MAX));
    let entered = players::table.filter(players::competition_id.eq(competition)).filter(players::id.between(from, to));
    contacts::table.filter(contacts::player_id.eq_any(entered.select(players::id)))
}

/// The contact details of one player, or of everyone.
pub fn contacts(
    conn: &mut Conn,
    competition: CompetitionId,
    only: Option<PlayerId>,
) -> Result<HashMap<PlayerId, Contact>> {
    let rows: Vec<(PlayerId, String)> = contacts_of(competition, only).load(conn)?;
    rows.into_iter().map(|(id, json)| Ok((id, codec::from_json(&json)?))).collect()
}

/// Erases the addresses for notices too. `Store::scrub` must follow, once the write is over.
pub fn erase_contacts(conn: &mut Conn, competition: CompetitionId, only: Option<PlayerId>) -> Result<()> {
    diesel::delete(contacts_of(competition, only)).execute(conn)?;
    super::mailboxes::delete_in(conn, competition, only)
}
