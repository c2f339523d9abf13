//! People, as one reader may see them. `Reader::person` alone decides which entries that is.

mod admin;
mod links;
pub mod own;
pub mod questions;
pub mod record;
mod search;

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::Datelike;

use super::{Actor, App, Error, Result};
use crate::season::{PageSetting, is_child};
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::people::{self, Entry};
use crate::store::{self, AccountId, CompetitionId, Conn, PersonId, PlayerId, competitions, staff};
use crate::text::share_a_word;
use crate::tournament::Player;

/// An entry that the reader may connect with its person.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub entry: Entry,
    pub competition: Competition,
    /// Whether a visitor sees it too.
    pub is_public: bool,
    /// Whether the reader is on the competition's staff.
    pub is_staff: bool,
    /// Whether the reader's account holds it.
    pub is_own: bool,
}

#[derive(Clone, Debug)]
pub struct Person {
    pub id: PersonId,
    pub setting: PageSetting,
    /// Whether the setting and the person's age allow a public page.
    pub may_be_public: bool,
    /// There is at least one. Events and matches come first, the latest first.
    pub appearances: Vec<Appearance>,
}

impl Person {
    /// The person as they were last entered. An entry that has no word of their first known name is passed over until
    /// its staff confirm it, so that a mistyped id renames nobody.
    pub fn latest(&self) -> &Player {
        let entries = || self.appearances.iter().map(|appearance| &appearance.entry);
        let first = entries().min_by_key(|entry| entry.id).map(|entry| entry.player.name()).unwrap_or_default();
        let is_theirs =
            |entry: &&Entry| entry.decided.same_as().is_some() || share_a_word(&entry.player.name(), &first);
        &entries().find(is_theirs).unwrap_or(&self.appearances[0].entry).player
    }

    pub fn name(&self) -> String {
        self.latest().name()
    }

    pub fn appearance(&self, entry: PlayerId) -> Option<&Appearance> {
        self.appearances.iter().find(|own| own.entry.id == entry)
    }

    pub fn is_in(&self, competition: CompetitionId) -> bool {
        self.appearances.iter().any(|own| own.competition.id == competition)
    }

    /// Whether the reader's account holds any of their entries.
    pub fn is_reader(&self) -> bool {
        self.appearances.iter().any(|own| own.is_own)
    }

    fn entry_ids(&self) -> Vec<PlayerId> {
        self.appearances.iter().map(|own| own.entry.id).collect()
    }
}

pub(super) struct Reader {
    account: Option<AccountId>,
    is_administrator: bool,
    staff_of: HashSet<CompetitionId>,
}

impl Reader {
    pub fn of(conn: &mut Conn, actor: &Actor) -> Result<Self> {
        let account = actor.account().map(|account| account.id);
        let staff_of = account.map(|id| staff::competitions_of(conn, id)).transpose()?.unwrap_or_default();
        Ok(Self { account, is_administrator: actor.is_administrator(), staff_of: staff_of.into_iter().collect() })
    }

    fn is_staff_of(&self, competition: CompetitionId) -> bool {
        self.is_administrator || self.staff_of.contains(&competition)
    }

    /// Holding one of a person's entries shows none of the others, since any director can type anyone's id.
    fn person(
        &self,
        id: PersonId,
        entries: Vec<Entry>,
        competitions: &HashMap<CompetitionId, Competition>,
    ) -> Option<Person> {
        let year = store::now().year();
        let setting = entries.iter().filter_map(|entry| entry.decided.page).max().unwrap_or(PageSetting::Usual);
        let may_be_public = match setting {
            PageSetting::Usual => !entries.iter().filter_map(Entry::born).any(|born| is_child(born, year)),
            PageSetting::Shown => true,
            PageSetting::Hidden => false,
        };
        let appearance = |entry: Entry| {
            let competition = competitions.get(&entry.competition)?;
            let is_public =
                may_be_public && competition.listing.visibility == Visibility::Public && entry.player.alias.is_empty();
            let is_staff = self.is_staff_of(competition.id);
            let is_own = self.account.is_some() && entry.account == self.account;
            (is_public || is_staff || is_own).then(|| Appearance {
                entry,
                competition: competition.clone(),
                is_public,
                is_staff,
                is_own,
            })
        };
        let mut appearances: Vec<_> = entries.into_iter().filter_map(appearance).collect();
        appearances.sort_by_key(|own| {
            (own.competition.kind == Kind::Club, std::cmp::Reverse((own.competition.listed_on, own.entry.id)))
        });
        (!appearances.is_empty()).then_some(Person { id, setting, may_be_public, appearances })
    }

    /// Leaves out those of whom the reader may see nothing.
    pub fn people(
        &self,
        conn: &mut Conn,
        ids: impl IntoIterator<Item = PersonId>,
    ) -> Result<HashMap<PersonId, Person>> {
        let ids = Vec::from_iter(BTreeSet::from_iter(ids));
        let mut entries = people::entries_of(conn, &ids)?;
        entries.retain(|entry| !entry.is_removed);
        let entered_in = Vec::from_iter(entries.iter().map(|entry| entry.competition).collect::<BTreeSet<_>>());
        let competitions = competitions::get_all(conn, &entered_in)?.into_iter().map(|own| (own.id, own)).collect();
        let mut by_person = HashMap::<_, Vec<_>>::new();
        entries.into_iter().for_each(|entry| by_person.entry(entry.person).or_default().push(entry));
        let person = |(id, entries): (Option<PersonId>, _)| Some((id?, self.person(id?, entries, &competitions)?));
        Ok(by_person.into_iter().filter_map(person).collect())
    }

    /// The id of someone who was merged into another leads to that one.
    pub fn find(&self, conn: &mut Conn, id: PersonId) -> Result<Person> {
        if let Some(person) = self.people(conn, [id])?.remove(&id) {
            return Ok(person);
        }
        let former = people::former_entries_of(conn, id)?;
        self.first_holder(conn, former)?.ok_or(Error::NotFound)
    }

    /// The person of the first of these entries that the reader may see.
    fn first_holder(&self, conn: &mut Conn, entries: Vec<(PlayerId, PersonId)>) -> Result<Option<Person>> {
        let people = self.people(conn, entries.iter().map(|&(_, person)| person))?;
        let holder = |(entry, person)| people.get(&person).filter(|own| own.appearance(entry).is_some()).cloned();
        Ok(entries.into_iter().find_map(holder))
    }
}

impl App {
    pub fn person(&self, actor: &Actor, id: PersonId) -> Result<Person> {
        self.store.read(|conn| Reader::of(conn, actor)?.find(conn, id))
    }

    /// `None` unless the actor may connect the entry with its person.
    pub fn person_of(&self, actor: &Actor, slug: &str, entry: PlayerId) -> Result<Option<Person>> {
        self.view(actor, slug, |conn, access| {
            let found = people::entries(conn, &[entry])?.pop().filter(|own| own.competition == access.id());
            let own = found.and_then(|own| Some((entry, own.person?)));
            Reader::of(conn, actor)?.first_holder(conn, own.into_iter().collect())
        })
    }
}
