//! What only suggests who an entry is, and the staff's answers.

use std::collections::{HashMap, HashSet};

use super::{Person, Reader};
use crate::app::change::Note;
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, Result};
use crate::season::{Answer, Decision, LookupKey, federation_ids, id_text};
use crate::store::people::{self, Entry, Hit};
use crate::store::staff::Role;
use crate::store::{Conn, PersonId, PlayerId};
use crate::text::{msg, share_a_word};

const MOST_CANDIDATES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// Another entry of the same competition has its id.
    SharedId,
    /// Its id came by the public form.
    TypedId,
    /// Its id has linked it to someone whose names have no word in common with its own.
    OtherName,
    Namesake,
}

pub struct Question {
    pub entry: Entry,
    pub doubt: Doubt,
    /// Who it may be.
    pub candidates: Vec<Person>,
    /// Whether the question is about an id that none of them has.
    pub may_be_new_id: bool,
}

/// An entry that the staff have answered for, and its person.
type Answered = (Entry, Person);

#[derive(Clone, Copy, Debug)]
pub enum PersonAnswer {
    Is(PersonId),
    /// None of those suggested, and its ids are its own.
    IdIsRight,
    /// None of those suggested. If it was its id that raised the question, that then links nothing.
    Nobody,
}

impl Entry {
    fn suggesting_keys(&self) -> Vec<LookupKey> {
        let (confirmed, typed) = self.ids();
        let ids = confirmed.iter().chain(&typed).map(|id| LookupKey::id(id));
        ids.chain([LookupKey::name(&self.player.name())]).collect()
    }

    /// Whether it has another id than any of these entries have, from the same office.
    fn contradicts(&self, others: &[Entry]) -> bool {
        let ids = |entry: &Entry| -> Vec<_> {
            entry.confirmed_ids().iter().map(|&(office, id)| (office, id_text(office, id))).collect()
        };
        let theirs: Vec<_> = others.iter().flat_map(ids).collect();
        ids(self).iter().any(|id| !theirs.contains(id) && theirs.iter().any(|other| other.0 == id.0))
    }
}

/// The entry's person without it, if it shares no word of its name with any of their other entries.
fn known_by_other_names(entry: &Entry, person: &Person) -> Option<Person> {
    let mut others = person.clone();
    others.appearances.retain(|own| own.entry.id != entry.id);
    let is_known = others.appearances.iter().any(|own| share_a_word(&own.entry.player.name(), &entry.player.name()));
    let is_later = others.appearances.iter().any(|own| own.entry.id < entry.id);
    let is_by_id = entry.member.is_none() && entry.account.is_none();
    (is_later && is_by_id && !is_known).then_some(others)
}

fn question(entry: &Entry, hits: &[&Hit], people: &HashMap<PersonId, Person>) -> Option<Question> {
    let own = people.get(&entry.person?)?;
    let seen = |hit: &&Hit| Some((people.get(&hit.person)?, people.get(&hit.person)?.appearance(hit.entry)?));
    let others =
        |links: bool| hits.iter().filter(move |hit| hit.person != own.id && hit.key.links() == links).filter_map(seen);
    let has_other_id = |other: &Person| {
        entry.contradicts(&other.appearances.iter().map(|seen| seen.entry.clone()).collect::<Vec<_>>())
    };
    let by_name = others(false).filter(|(other, _)| !other.is_in(entry.competition) && !has_other_id(other));
    let mut listed = HashSet::new();
    let candidates = others(true).chain(by_name).map(|(other, _)| other).filter(|other| listed.insert(other.id));
    let candidates: Vec<_> = candidates.take(MOST_CANDIDATES).cloned().collect();
    let is_known_id = |id: &String| hits.iter().any(|hit| hit.person == own.id && hit.key == LookupKey::id(id));
    let (doubt, candidates) = match known_by_other_names(entry, own) {
        _ if others(true).any(|(_, seen)| seen.competition.id == entry.competition) => (Doubt::SharedId, candidates),
        _ if !entry.ids().1.iter().all(is_known_id) => (Doubt::TypedId, candidates),
        Some(others) => (Doubt::OtherName, vec![others]),
        None if candidates.is_empty() => return None,
        None => (Doubt::Namesake, candidates),
    };
    Some(Question {
        entry: entry.clone(),
        may_be_new_id: doubt == Doubt::TypedId && others(true).next().is_none(),
        doubt,
        candidates,
    })
}

fn questions(conn: &mut Conn, reader: &Reader, entries: &[Entry]) -> Result<Vec<Question>> {
    let keys: Vec<_> = entries.iter().flat_map(Entry::suggesting_keys).collect();
    let hits = people::with_keys(conn, &keys)?;
    let mut by_key = HashMap::<_, Vec<_>>::new();
    hits.iter().for_each(|hit| by_key.entry(&hit.key).or_default().push(hit));
    let hits_of = |entry: &Entry| -> Vec<&Hit> {
        entry.suggesting_keys().iter().filter_map(|key| by_key.get(key)).flatten().copied().collect()
    };
    // Most entries are known already or not at all, and their people need not be loaded.
    let may_be_in_doubt = |(entry, hits): &(&Entry, Vec<&Hit>)| {
        let is_known_by = |links| hits.iter().any(|hit| hit.entry != entry.id && hit.key.links() == links);
        hits.iter().any(|hit| Some(hit.person) != entry.person)
            || !entry.ids().1.is_empty()
            || (is_known_by(true) && !is_known_by(false))
    };
    let doubted: Vec<_> = entries.iter().map(|entry| (entry, hits_of(entry))).filter(may_be_in_doubt).collect();
    let people = reader.people(conn, doubted.iter().flat_map(|(_, hits)| hits).map(|hit| hit.person))?;
    Ok(doubted.iter().filter_map(|(entry, hits)| question(entry, hits, &people)).collect())
}

/// Says that an entry is a person whom the actor can see. Only an administrator joins people whose ids differ.
pub(in crate::app) fn confirm(tx: &mut Transaction, actor: &Actor, id: PlayerId, person: PersonId) -> Result<()> {
    let gone = || Error::Conflict(msg!("error-person-gone"));
    let person = match Reader::of(tx.conn, actor)?.find(tx.conn, person) {
        Err(Error::NotFound) => return Err(gone()),
        found => found?,
    };
    let same_as = person.entry_ids().into_iter().filter(|&other| other != id).min().ok_or_else(gone)?;
    let entry = people::entries(tx.conn, &[id])?.pop().ok_or(Error::NotFound)?;
    let mut joining = people::entries_of(tx.conn, entry.person.filter(|&own| own != person.id).as_slice())?;
    joining.push(entry.clone());
    let mut theirs = people::entries_of(tx.conn, &[person.id])?;
    [&mut joining, &mut theirs].into_iter().for_each(|entries| entries.retain(|entry| !entry.is_removed));
    let [bond, their_bond] = [&joining, &theirs].map(|entries| entries.iter().find_map(|entry| entry.decided.bond));
    if bond.zip(their_bond).is_some_and(|(bond, other)| bond != other) {
        return Err(Error::Conflict(msg!("error-people-kept-apart")));
    }
    if joining.iter().any(|entry| entry.contradicts(&theirs)) {
        return Err(Error::Conflict(msg!("error-people-ids-differ", name = entry.player.name())));
    }
    // A typed id that this person does not have may be a stranger's, and stays unconfirmed.
    let given_for = federation_ids(&entry.player);
    let right_ids = theirs.iter().flat_map(|other| other.ids().0).filter(|id| given_for.contains(id)).collect();
    let answer = Answer { given_for, right_ids, wrong_ids: Vec::new(), same_as: Some(same_as.0) };
    tx.decisions.push((id, Decision::Answer(Some(answer))));
    Ok(())
}

/// The answer that an entry is none of those suggested.
fn denial(conn: &mut Conn, actor: &Actor, entry: &Entry, is_id_right: bool) -> Result<Answer> {
    let reader = Reader::of(conn, actor)?;
    let doubt = questions(conn, &reader, std::slice::from_ref(entry))?.pop().map(|question| question.doubt);
    let ids = federation_ids(&entry.player);
    let mut answer = Answer { given_for: ids.clone(), ..Answer::default() };
    match doubt {
        _ if is_id_right => answer.right_ids = ids,
        Some(Doubt::SharedId | Doubt::TypedId | Doubt::OtherName) => answer.wrong_ids = ids,
        Some(Doubt::Namesake) | None => answer.wrong_ids = entry.ids().1,
    }
    Ok(answer)
}

impl App {
    /// The open questions, and then those that have been answered.
    pub fn person_questions(&self, actor: &Actor, access: &Access) -> Result<(Vec<Question>, Vec<Answered>)> {
        access.require(Role::Director)?;
        self.store.read(|conn| {
            let reader = Reader::of(conn, actor)?;
            let (answered, open): (Vec<_>, Vec<_>) =
                people::entries_in(conn, access.id())?.into_iter().partition(Entry::is_answered);
            let people = reader.people(conn, answered.iter().filter_map(|entry| entry.person))?;
            let with_person = |entry: Entry| people.get(&entry.person?).map(|person| (entry, person.clone()));
            Ok((questions(conn, &reader, &open)?, answered.into_iter().filter_map(with_person).collect()))
        })
    }

    /// `None` takes an answer back, so that the question is asked again. This works in a finalised event too.
    pub fn answer_for_entries(
        &self,
        actor: &Actor,
        slug: &str,
        answers: &[(PlayerId, Option<PersonAnswer>)],
    ) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            for &(id, answer) in answers {
                let is_here = |entry: &Entry| entry.competition == access.id() && !entry.is_removed;
                let entry = people::entries(tx.conn, &[id])?.pop().filter(is_here).ok_or(Error::NotFound)?;
                match answer {
                    Some(PersonAnswer::Is(person)) => confirm(tx, actor, id, person)?,
                    Some(other) => {
                        let answer = denial(tx.conn, actor, &entry, matches!(other, PersonAnswer::IdIsRight))?;
                        tx.decisions.push((id, Decision::Answer(Some(answer))));
                    }
                    None => tx.decisions.push((id, Decision::Answer(None))),
                }
                tx.note(Note::PersonAnswered(id))?;
            }
            Ok(())
        })
    }
}
