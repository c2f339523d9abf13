//! Keeping each entry's person, and the keys that find it, in step with the evidence.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use diesel::connection::SimpleConnection;
use diesel::prelude::*;

use super::{Entry, IdentityRow, entries, entries_of, with_keys};
use crate::season::{Decided, Decision, Evidence, LookupKey, group_into_people};
use crate::store::connection::on_back_end;
use crate::store::schema::{identities, identity_keys, players};
use crate::store::{CompetitionId, Conn, PersonId, PlayerId, Result, codec, in_batches};
use crate::text::name_words;

/// "people" in ASCII.
const ADVISORY_LOCK: i64 = 0x7065_6f70_6c65;

impl Entry {
    /// A removed entry only passes on the links of others, as a merged member of a club must.
    fn evidence(&self) -> Evidence {
        let same_as = self.member.map(|member| member.0).into_iter().chain(self.decided.same_as()).collect();
        let links = Evidence { entry: self.id.0, same_as, bond: self.decided.bond, ..Evidence::default() };
        if self.is_removed {
            return links;
        }
        Evidence {
            competition: Some(self.competition.0),
            name: name_words(&self.player.name()),
            ids: self.ids().0,
            account: self.account.map(|account| account.0),
            ..links
        }
    }

    fn keys(&self) -> BTreeSet<LookupKey> {
        let Evidence { ids, account, .. } = self.evidence();
        let names = if self.is_removed { Vec::new() } else { LookupKey::rotations(&self.player.name()) };
        ids.iter().map(|id| LookupKey::id(id)).chain(account.map(LookupKey::account)).chain(names).collect()
    }
}

/// Random, since an id in sequence would tell which entry, perhaps one under an alias, a person began with.
fn unused_person_id(conn: &mut Conn) -> Result<PersonId> {
    loop {
        let number = getrandom::u32().map_err(std::io::Error::other)?;
        let id = PersonId(100_000_000 + i64::from(number % 900_000_000));
        let used = identities::table.filter(identities::person_id.eq(id).or(identities::former_person_id.eq(id)));
        if on_back_end!(conn => used.count().get_result::<i64>(conn))? == 0 {
            return Ok(id);
        }
    }
}

fn save(conn: &mut Conn, entry: &Entry) -> Result<()> {
    let Some(person_id) = entry.person else { return Ok(()) };
    let decided_json = (entry.decided != Decided::default()).then(|| codec::to_json(&entry.decided)).transpose()?;
    let identity = &IdentityRow { person_id, former_person_id: entry.former_person, decided_json };
    let row = (identities::player_id.eq(entry.id), identity);
    on_back_end!(conn => {
        diesel::insert_into(identities::table).values(row).on_conflict(identities::player_id).do_update().set(identity).execute(conn)
    })?;
    Ok(())
}

/// Stores the entries' keys, and returns those that link, both old and new.
fn index(conn: &mut Conn, touched: &[Entry]) -> Result<Vec<LookupKey>> {
    let ids: Vec<_> = touched.iter().map(|entry| entry.id).collect();
    let rows: Vec<(Vec<u8>, PlayerId)> =
        in_batches(&ids, |ids| identity_keys::table.filter(identity_keys::player_id.eq_any(ids)).load(conn))?;
    let old: BTreeSet<_> = rows.into_iter().map(|(key, id)| (LookupKey(key), id)).collect();
    let new: BTreeSet<_> = touched.iter().flat_map(|own| own.keys().into_iter().map(|key| (key, own.id))).collect();
    for (key, id) in old.difference(&new) {
        diesel::delete(identity_keys::table.find((&key.0, id))).execute(conn)?;
    }
    for (key, id) in new.difference(&old) {
        let row = (identity_keys::lookup.eq(&key.0), identity_keys::player_id.eq(id));
        on_back_end!(conn => diesel::insert_into(identity_keys::table).values(row).execute(conn))?;
    }
    let linking: BTreeSet<_> = old.into_iter().chain(new).map(|(key, _)| key).filter(LookupKey::links).collect();
    Ok(linking.into_iter().collect())
}

/// The entries of everyone whom a change to `touched` could join or part, oldest first.
fn neighbourhood(conn: &mut Conn, touched: &[Entry], mut keys: Vec<LookupKey>) -> Result<Vec<Entry>> {
    let named: Vec<_> = touched.iter().flat_map(|entry| entry.evidence().same_as).map(PlayerId).collect();
    let mut next: Vec<_> = touched.iter().chain(&entries(conn, &named)?).filter_map(|entry| entry.person).collect();
    let mut followed: HashSet<_> = keys.iter().cloned().collect();
    let (mut people, mut all) = (HashSet::new(), Vec::new());
    while !next.is_empty() || !keys.is_empty() {
        next.extend(with_keys(conn, &keys)?.into_iter().map(|hit| hit.person));
        next.retain(|&person| people.insert(person));
        let found = entries_of(conn, &std::mem::take(&mut next))?;
        keys = found.iter().flat_map(Entry::keys).filter(|key| key.links() && followed.insert(key.clone())).collect();
        all.extend(found);
    }
    all.sort_by_key(|entry| entry.id);
    Ok(all)
}

/// What rested on an entry that is removed passes to another of the same person: the answers that named it, the setting
/// of their page, and their year of birth.
fn bequeath(conn: &mut Conn, all: &mut [Entry], removed: &Entry) -> Result<()> {
    let named_it = |entry: &Entry| entry.decided.same_as() == Some(removed.id.0);
    let others = all.iter().filter(|entry| entry.person == removed.person && !entry.is_removed);
    let Some(heir) = others.min_by_key(|entry| (named_it(entry), entry.id)).map(|entry| entry.id) else {
        return Ok(());
    };
    for entry in all.iter_mut().filter(|entry| entry.person == removed.person && !entry.is_removed) {
        let before = entry.decided.clone();
        let is_dependant = named_it(entry) && entry.id != heir;
        entry.decided.answer.iter_mut().filter(|_| is_dependant).for_each(|answer| answer.same_as = Some(heir.0));
        entry.decided.page = entry.decided.page.or(removed.decided.page);
        entry.decided.born = entry.decided.born.max(removed.born().filter(|_| entry.player.born.is_none()));
        if entry.decided != before {
            save(conn, entry)?;
        }
    }
    Ok(())
}

/// The id that most of a person's entries have, or else had. Nobody before has taken it.
fn choose_id(conn: &mut Conn, entries: &[&Entry], taken: &HashSet<PersonId>) -> Result<PersonId> {
    let mut votes = BTreeMap::<_, (usize, Reverse<usize>)>::new();
    for (at, id) in entries.iter().filter_map(|entry| entry.person).enumerate().filter(|(_, id)| !taken.contains(id)) {
        votes.entry(id).or_insert((0, Reverse(at))).0 += 1;
    }
    if let Some((id, _)) = votes.into_iter().max_by_key(|&(_, votes)| votes) {
        return Ok(id);
    }
    for former in entries.iter().filter_map(|entry| entry.former_person) {
        if !taken.contains(&former) && entries_of(conn, &[former])?.is_empty() {
            return Ok(former);
        }
    }
    unused_person_id(conn)
}

/// Gives each entry its person, and returns the competitions of those that changed hands.
fn regroup(conn: &mut Conn, all: &[Entry]) -> Result<BTreeSet<CompetitionId>> {
    let mut people = group_into_people(&all.iter().map(Entry::evidence).collect::<Vec<_>>());
    // Removed entries choose last, so that they take nobody's id with them. Someone who was merged into another chooses
    // after that one, so that parting them gives each their own id back.
    let was_merged = |entry: &Entry| entry.decided.bond.is_some() && entry.former_person.is_some();
    people.sort_by_key(|members| (members.iter().all(|&at| all[at].is_removed), was_merged(&all[members[0]])));
    let (mut taken, mut moved) = (HashSet::new(), BTreeSet::new());
    for members in people {
        let members: Vec<_> = members.iter().map(|&at| &all[at]).collect();
        let person = choose_id(conn, &members, &taken)?;
        taken.insert(person);
        for entry in members.into_iter().filter(|entry| entry.person != Some(person)) {
            save(conn, &Entry { person: Some(person), former_person: entry.person, ..entry.clone() })?;
            moved.insert(entry.competition);
        }
    }
    Ok(moved)
}

/// Follows a change to these entries, and returns the competitions in which someone's person or page is now another.
///
/// On PostgreSQL it takes a lock that all competitions share, so a write must have locked its competitions first.
pub fn relink(
    conn: &mut Conn,
    touched: &[PlayerId],
    decisions: &[(PlayerId, Decision)],
) -> Result<BTreeSet<CompetitionId>> {
    if let Conn::Postgres(conn) = conn {
        conn.batch_execute(&format!("SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"))?;
    }
    let mut decided = HashMap::<_, Vec<_>>::new();
    decisions.iter().for_each(|(id, decision)| decided.entry(*id).or_default().push(decision.clone()));
    let ids: BTreeSet<_> = touched.iter().chain(decided.keys()).copied().collect();
    let mut touched = entries(conn, &Vec::from_iter(ids))?;
    let mut changed = BTreeSet::new();
    for entry in &mut touched {
        let before = (entry.person, entry.decided.clone());
        entry.person = Some(entry.person.map_or_else(|| unused_person_id(conn), Ok)?);
        decided.remove(&entry.id).into_iter().flatten().for_each(|decision| entry.decided.take(decision));
        if (entry.person, &entry.decided) != (before.0, &before.1) {
            save(conn, entry)?;
        }
        changed.extend((entry.decided.page != before.1.page).then_some(entry.competition));
    }
    let keys = index(conn, &touched)?;
    let mut all = neighbourhood(conn, &touched, keys)?;
    touched.iter().filter(|entry| entry.is_removed).try_for_each(|removed| bequeath(conn, &mut all, removed))?;
    changed.extend(regroup(conn, &all)?);
    Ok(changed)
}

/// Links the entries that were stored before people were.
pub fn link_all_new(conn: &mut Conn) -> Result<()> {
    let unlinked = players::table.left_join(identities::table).filter(identities::player_id.is_null());
    let ids: Vec<PlayerId> = unlinked.select(players::id).load(conn)?;
    relink(conn, &ids, &[]).map(drop)
}
