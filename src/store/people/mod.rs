//! Entries as they are seen across competitions. A person is the entries that share a person's id, and has no name of
//! their own: a reader gets the name from the entries that they may see.

mod erasing;
mod games;
mod linking;

use diesel::prelude::*;
pub use erasing::erase;
pub use games::{PlayedGame, games_of};
pub use linking::{link_all_new, relink};

use super::schema::{competitions, identities, identity_keys, players};
use super::{AccountId, CompetitionId, Conn, Error, PersonId, PlayerId, Result, codec, in_batches};
use crate::exchange::office::Office;
use crate::rating::Rank;
use crate::season::{Decided, LookupKey, federation_ids, id_text};
use crate::text::Keyword;
use crate::tournament::Player;

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = identities, treat_none_as_null = true, treat_none_as_default_value = false)]
struct IdentityRow {
    person_id: PersonId,
    former_person_id: Option<PersonId>,
    decided_json: Option<String>,
}

/// An entry in an event or a match, or a membership of a club.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: PlayerId,
    pub competition: CompetitionId,
    /// Only what is the same in every stage.
    pub player: Player,
    pub account: Option<AccountId>,
    pub member: Option<PlayerId>,
    /// Also if its whole competition has been deleted.
    pub is_removed: bool,
    /// `None` only within the write that makes the entry.
    pub person: Option<PersonId>,
    /// Whom it last belonged to before, so that their address still leads somewhere.
    former_person: Option<PersonId>,
    pub decided: Decided,
}

impl Entry {
    /// The federation ids that link it, as they were entered.
    pub fn confirmed_ids(&self) -> Vec<(Office, &str)> {
        let ids = Office::ALL.iter().map(|&office| (office, office.id_of(&self.player)));
        ids.filter(|&(office, id)| id_text(office, id).is_some_and(|id| self.decided.trusts(&id))).collect()
    }

    /// Its federation ids as they are compared: those that link, and those that do not.
    pub fn ids(&self) -> (Vec<String>, Vec<String>) {
        federation_ids(&self.player).into_iter().partition(|id| self.decided.trusts(id))
    }

    pub fn born(&self) -> Option<i32> {
        self.player.born.max(self.decided.born)
    }

    pub fn is_answered(&self) -> bool {
        self.decided.answer.as_ref().is_some_and(|answer| answer.given_for == federation_ids(&self.player))
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = players)]
struct Row {
    id: PlayerId,
    competition_id: CompetitionId,
    last_name: String,
    first_name: String,
    rank: Option<String>,
    rating: Option<i32>,
    club: String,
    country: String,
    federation: String,
    alias: String,
    born: Option<i32>,
    account_id: Option<AccountId>,
    member_id: Option<PlayerId>,
    removed: bool,
}

fn entry((row, is_deleted, identity): (Row, bool, Option<IdentityRow>)) -> Result<Entry> {
    let Row { id, last_name, first_name, rating, club, country, alias, born, .. } = row;
    let rank = row.rank.map(|rank| Rank::parse(&rank).map_err(|_| Error::Unreadable(rank))).transpose()?;
    let federation = codec::from_json(&row.federation)?;
    Ok(Entry {
        id,
        competition: row.competition_id,
        player: Player {
            last_name,
            first_name,
            rank,
            rating,
            club,
            country,
            federation,
            alias,
            born,
            ..Player::default()
        },
        account: row.account_id,
        member: row.member_id,
        is_removed: row.removed || is_deleted,
        person: identity.as_ref().map(|identity| identity.person_id),
        former_person: identity.as_ref().and_then(|identity| identity.former_person_id),
        decided: identity
            .and_then(|own| own.decided_json)
            .as_deref()
            .map(codec::from_json)
            .transpose()?
            .unwrap_or_default(),
    })
}

pub fn entries(conn: &mut Conn, ids: &[PlayerId]) -> Result<Vec<Entry>> {
    let rows = in_batches(ids, |ids| {
        let found = players::table.inner_join(competitions::table.on(competitions::id.eq(players::competition_id)));
        let found = found.left_join(identities::table).filter(players::id.eq_any(ids));
        found.select((Row::as_select(), competitions::removed, Option::<IdentityRow>::as_select())).load(conn)
    })?;
    rows.into_iter().map(entry).collect()
}

/// Including those that were removed.
pub fn ids_in(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<PlayerId>> {
    Ok(players::table.filter(players::competition_id.eq(competition)).select(players::id).load(conn)?)
}

/// Those that have not been removed, in the order of entry.
pub fn entries_in(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<Entry>> {
    let ids = ids_in(conn, competition)?;
    let mut found = entries(conn, &ids)?;
    found.retain(|entry| !entry.is_removed);
    found.sort_by_key(|entry| entry.id);
    Ok(found)
}

/// All the entries of these people, including removed ones.
pub fn entries_of(conn: &mut Conn, people: &[PersonId]) -> Result<Vec<Entry>> {
    let ids = in_batches(people, |people| {
        identities::table.filter(identities::person_id.eq_any(people)).select(identities::player_id).load(conn)
    })?;
    entries(conn, &ids)
}

/// The entries that once belonged to a person.
pub fn former_entries_of(conn: &mut Conn, person: PersonId) -> Result<Vec<(PlayerId, PersonId)>> {
    let moved = identities::table.filter(identities::former_person_id.eq(person));
    Ok(moved.select((identities::player_id, identities::person_id)).load(conn)?)
}

/// An entry that a key leads to.
#[derive(Queryable)]
pub struct Hit {
    #[diesel(deserialize_as = Vec<u8>)]
    pub key: LookupKey,
    pub entry: PlayerId,
    pub person: PersonId,
}

impl From<Vec<u8>> for LookupKey {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

#[diesel::dsl::auto_type(no_type_alias)]
fn hits() -> _ {
    let with_person =
        identity_keys::table.inner_join(identities::table.on(identities::player_id.eq(identity_keys::player_id)));
    with_person.select((identity_keys::lookup, identity_keys::player_id, identities::person_id))
}

pub fn with_keys(conn: &mut Conn, keys: &[LookupKey]) -> Result<Vec<Hit>> {
    in_batches(keys, |keys| hits().filter(identity_keys::lookup.eq_any(keys.iter().map(|key| &key.0))).load(conn))
}

/// A page of the entries that have a key which begins with `prefix`, in the order of those keys.
pub fn with_prefix(conn: &mut Conn, prefix: &LookupKey, skip: i64, take: i64) -> Result<Vec<Hit>> {
    let is_within = identity_keys::lookup.ge(&prefix.0).and(identity_keys::lookup.lt(prefix.end_of_prefix().0));
    let found = hits().filter(is_within).order((identity_keys::lookup, identity_keys::player_id));
    Ok(found.limit(take).offset(skip).load(conn)?)
}
