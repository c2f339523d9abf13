//! The e-mail addresses of accounts and of private links.

use std::collections::HashMap;

use chrono::TimeDelta;
use diesel::dsl::not;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::schema::{contacts, links, mailboxes, players};
use super::secrets::hash;
use super::{AccountId, CompetitionId, Conn, MailboxId, PlayerId, Result, codec, in_batches, now};
use crate::tournament::Contact;

const TIME_TO_CONFIRM: TimeDelta = TimeDelta::days(7);

diesel::define_sql_function!(fn lower(text: Text) -> Text);

#[derive(Clone, Copy)]
pub enum Owner<'a> {
    Account(AccountId),
    /// A private link, by its key. Ending the link ends its mail.
    Link(&'a str),
}

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = mailboxes)]
pub struct Mailbox {
    pub id: MailboxId,
    #[diesel(column_name = account_id)]
    pub account: Option<AccountId>,
    link_hash: Option<String>,
    pub address: String,
    /// A language tag.
    pub language: String,
    /// It is kept whole, since every mail holds it. It can only confirm the address and end the notices.
    pub secret: String,
    pub confirmed: bool,
    pub wants_notices: bool,
}

pub fn of(conn: &mut Conn, owner: Owner) -> Result<Option<Mailbox>> {
    Ok(match owner {
        Owner::Account(id) => {
            mailboxes::table.filter(mailboxes::account_id.eq(id)).select(Mailbox::as_select()).first(conn)
        }
        Owner::Link(key) => {
            mailboxes::table.filter(mailboxes::link_hash.eq(hash(key))).select(Mailbox::as_select()).first(conn)
        }
    }
    .optional()?)
}

pub fn get(conn: &mut Conn, id: MailboxId) -> Result<Option<Mailbox>> {
    Ok(mailboxes::table.find(id).select(Mailbox::as_select()).first(conn).optional()?)
}

pub fn with_secret(conn: &mut Conn, secret: &str) -> Result<Option<Mailbox>> {
    // PostgreSQL refuses a NUL in text, and no secret holds one.
    Ok(mailboxes::table
        .filter(mailboxes::secret.eq(secret.replace('\0', " ")))
        .select(Mailbox::as_select())
        .first(conn)
        .optional()?)
}

pub fn insert(conn: &mut Conn, owner: Owner, address: &str, language: &str, secret: &str) -> Result<MailboxId> {
    let (account, link_hash) = match owner {
        Owner::Account(id) => (Some(id), None),
        Owner::Link(key) => (None, Some(hash(key))),
    };
    let row = (
        mailboxes::account_id.eq(account),
        mailboxes::link_hash.eq(link_hash),
        mailboxes::address.eq(address),
        mailboxes::language.eq(language),
        mailboxes::secret.eq(secret),
        mailboxes::confirmed.eq(false),
        mailboxes::wants_notices.eq(true),
        mailboxes::created_at.eq(now()),
    );
    Ok(diesel::insert_into(mailboxes::table).values(row).returning(mailboxes::id).get_result(conn)?)
}

pub fn update(conn: &mut Conn, mailbox: &Mailbox) -> Result<()> {
    let row = (mailboxes::confirmed.eq(mailbox.confirmed), mailboxes::wants_notices.eq(mailbox.wants_notices));
    diesel::update(mailboxes::table.find(mailbox.id)).set(row).execute(conn)?;
    Ok(())
}

pub fn delete(conn: &mut Conn, id: MailboxId) -> Result<()> {
    diesel::delete(mailboxes::table.find(id)).execute(conn)?;
    Ok(())
}

/// Deletes the addresses of a competition's links, or only of those that one player is on.
pub fn delete_in(conn: &mut Conn, competition: CompetitionId, only: Option<PlayerId>) -> Result<()> {
    let (from, to) = only.map_or((PlayerId(0), PlayerId(i64::MAX)), |id| (id, id));
    let own = links::table.filter(links::competition_id.eq(competition)).filter(links::player_id.between(from, to));
    diesel::delete(mailboxes::table.filter(mailboxes::link_hash.eq_any(own.select(links::key_hash.nullable()))))
        .execute(conn)?;
    Ok(())
}

/// Deletes the addresses that were never confirmed, and those of links that have ended.
pub fn delete_unused(conn: &mut Conn) -> Result<()> {
    let has_lapsed = not(mailboxes::confirmed).and(mailboxes::created_at.lt(now() - TIME_TO_CONFIRM));
    let has_link = diesel::dsl::exists(links::table.filter(links::key_hash.nullable().eq(mailboxes::link_hash)));
    let has_ended = mailboxes::link_hash.is_not_null().and(not(has_link));
    diesel::delete(mailboxes::table.filter(has_lapsed.or(has_ended))).execute(conn)?;
    Ok(())
}

#[diesel::dsl::auto_type(no_type_alias)]
fn listening() -> _ {
    mailboxes::table.filter(mailboxes::confirmed).filter(mailboxes::wants_notices)
}

/// At most `most` of each kind of mailbox that wants a competition's notices, each with a player whom it follows.
pub fn followers(conn: &mut Conn, competition: CompetitionId, most: i64) -> Result<Vec<(Mailbox, PlayerId)>> {
    let by_link = listening().inner_join(links::table.on(links::key_hash.nullable().eq(mailboxes::link_hash)));
    let by_link = by_link.filter(links::competition_id.eq(competition));
    let mut found = by_link.select((Mailbox::as_select(), links::player_id)).limit(most).load(conn)?;
    // An entry from a club's roster is followed by the member's account.
    let member = diesel::alias!(players as member);
    let with_member = players::table.left_join(member.on(players::member_id.eq(member.field(players::id).nullable())));
    let entered = with_member.filter(players::competition_id.eq(competition)).filter(players::removed.eq(false));
    let held = entered
        .filter(players::account_id.is_not_null().or(member.field(players::account_id).nullable().is_not_null()));
    let held: Vec<(PlayerId, Option<AccountId>, Option<AccountId>)> =
        held.select((players::id, players::account_id, member.field(players::account_id).nullable())).load(conn)?;
    let player_of: HashMap<_, _> = held.into_iter().map(|(id, account, members)| (account.or(members), id)).collect();
    let by_account: Vec<Mailbox> = in_batches(&Vec::from_iter(player_of.keys().copied()), |accounts| {
        listening().filter(mailboxes::account_id.eq_any(accounts)).select(Mailbox::as_select()).limit(most).load(conn)
    })?;
    found.extend(by_account.into_iter().filter_map(|mailbox| player_of.get(&mailbox.account).map(|&id| (mailbox, id))));
    Ok(found)
}

/// The competitions in which an account that wants notices has a place.
pub fn followed_by_accounts(conn: &mut Conn) -> Result<Vec<CompetitionId>> {
    let places = listening().inner_join(players::table.on(players::account_id.eq(mailboxes::account_id)));
    Ok(places.select(players::competition_id).distinct().load(conn)?)
}

/// Those that are confirmed. Case is ignored.
pub fn with_address(conn: &mut Conn, address: &str) -> Result<Vec<Mailbox>> {
    Ok(mailboxes::table
        .filter(mailboxes::confirmed)
        .filter(lower(mailboxes::address).eq(lower(address)))
        .select(Mailbox::as_select())
        .load(conn)?)
}

/// The players on a mailbox's link.
pub fn players_of(conn: &mut Conn, mailbox: &Mailbox) -> Result<Vec<PlayerId>> {
    let own = links::table.filter(links::key_hash.nullable().eq(&mailbox.link_hash));
    Ok(own.select(links::player_id).load(conn)?)
}

/// The players who gave an address among their contact details. Case is ignored.
pub fn entered_with(conn: &mut Conn, address: &str) -> Result<Vec<PlayerId>> {
    let may_hold = lower(contacts::contact_json).like(lower(format!("%{address}%")));
    let rows: Vec<(PlayerId, String)> = contacts::table.filter(may_hold).load(conn)?;
    let mut found = Vec::new();
    for (id, json) in rows {
        let contact: Contact = codec::from_json(&json)?;
        let mut words = contact.address.split([' ', ',', ';', '<', '>', '(', ')']);
        found.extend(words.any(|word| word.eq_ignore_ascii_case(address)).then_some(id));
    }
    Ok(found)
}
