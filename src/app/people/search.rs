//! Finding people by a few letters, or by a federation's id.

use super::{Person, Reader};
use crate::app::{Actor, App, Result};
use crate::exchange::office::Office;
use crate::season::{LookupKey, id_text};
use crate::store::Conn;
use crate::store::people::{self, Hit};
use crate::store::staff::Role;
use crate::text::name_words;
use crate::tournament::Player;

/// A search looks at no more entries than this, so that it costs the same on a site of any size.
const MOST_LOOKED_AT: i64 = 5_000;
const SUGGESTIONS: usize = 6;

impl Reader {
    /// Adds the people whom these entries lead to. An entry that the reader may not see finds nobody.
    fn add_hits(&self, conn: &mut Conn, hits: &[Hit], found: &mut Vec<Person>) -> Result<()> {
        let is_new = |hit: &&Hit| found.iter().all(|known| known.id != hit.person);
        let mut people = self.people(conn, hits.iter().filter(is_new).map(|hit| hit.person))?;
        for hit in hits {
            if people.get(&hit.person).is_some_and(|person| person.appearance(hit.entry).is_some()) {
                found.extend(people.remove(&hit.person));
            }
        }
        Ok(())
    }

    /// Up to `most` people with an entry whose name has a key with this prefix, and holds each word that was typed.
    fn with_prefix(&self, conn: &mut Conn, prefix: &LookupKey, typed: &str, most: usize) -> Result<Vec<Person>> {
        let (mut found, mut skip, mut take) = (Vec::new(), 0, most as i64);
        while found.len() < most && skip < MOST_LOOKED_AT {
            let mut hits = people::with_prefix(conn, prefix, skip, take)?;
            let is_last = hits.len() < take as usize;
            hits.retain(|hit| hit.key.holds_words(typed));
            self.add_hits(conn, &hits, &mut found)?;
            if is_last {
                break;
            }
            skip += take;
            take *= 2;
        }
        found.truncate(most);
        Ok(found)
    }

    /// First tries the words as one run, and then each by itself, as in "be an" for Berg Anna.
    fn search(&self, conn: &mut Conn, typed: &str, most: usize) -> Result<Vec<Person>> {
        let Some(longest) = name_words(typed).into_iter().max_by_key(String::len) else { return Ok(Vec::new()) };
        let [whole, longest] = [typed, &longest].map(LookupKey::name);
        let found = self.with_prefix(conn, &whole, typed, most)?;
        if found.is_empty() && longest != whole { self.with_prefix(conn, &longest, typed, most) } else { Ok(found) }
    }
}

impl App {
    /// In the order of the alphabet.
    pub fn find_people(&self, actor: &Actor, typed: &str, most: usize) -> Result<Vec<Person>> {
        self.store.read(|conn| Reader::of(conn, actor)?.search(conn, typed, most))
    }

    pub fn people_with_id(&self, actor: &Actor, office: Office, id: &str) -> Result<Vec<Person>> {
        let keys = Vec::from_iter(id_text(office, id).as_deref().map(LookupKey::id));
        self.store.read(|conn| {
            let (hits, mut found) = (people::with_keys(conn, &keys)?, Vec::new());
            Reader::of(conn, actor)?.add_hits(conn, &hits, &mut found)?;
            Ok(found)
        })
    }

    /// People whom a director could enter, each as a new entry. Ids are copied only from the director's own competitions.
    pub fn suggest_people(&self, actor: &Actor, slug: &str, typed: &str) -> Result<Vec<(Person, Player)>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            let mut found = Reader::of(conn, actor)?.search(conn, typed, 2 * SUGGESTIONS)?;
            found.retain(|person| !person.is_in(access.id()));
            let as_entry = |person: Person| {
                let Player { last_name, first_name, rank, rating, club, country, .. } = person.latest().clone();
                let mut player = Player { last_name, first_name, rank, rating, club, country, ..Player::default() };
                for known in person.appearances.iter().rev().filter(|own| own.is_staff).map(|own| &own.entry) {
                    player.born = known.player.born.or(player.born);
                    for (office, id) in known.confirmed_ids() {
                        office.set_id(&mut player, id);
                    }
                }
                (person, player)
            };
            Ok(found.into_iter().take(SUGGESTIONS).map(as_entry).collect())
        })
    }
}
