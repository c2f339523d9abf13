//! Merging, parting, hiding and erasing people.

use std::collections::BTreeSet;

use super::{Person, Reader};
use crate::app::change::{Note, SiteNote};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Result, random};
use crate::season::{Decision, PageSetting};
use crate::store::competitions::Kind;
use crate::store::people::{self, Entry};
use crate::store::{PersonId, PlayerId, competitions, entries, links};
use crate::text::msg;

fn find(tx: &mut Transaction, actor: &Actor, id: PersonId) -> Result<Person> {
    Reader::of(tx.conn, actor)?.find(tx.conn, id)
}

/// Makes these entries one person, and keeps them apart from any that another such call has bound.
fn bind<'a>(tx: &mut Transaction, entries: impl IntoIterator<Item = &'a Entry>) -> Result<()> {
    let bond = random::number()?.cast_signed();
    tx.decisions.extend(entries.into_iter().map(|entry| (entry.id, Decision::Bond(bond))));
    Ok(())
}

fn erase_entry(tx: &mut Transaction, entry: &Entry) -> Result<()> {
    entries::erase_contacts(tx.conn, entry.competition, Some(entry.id))?;
    links::end_those_of(tx.conn, entry.id)?;
    Ok(people::erase(tx.conn, entry, tx.revision)?)
}

impl App {
    /// Both ids then lead to the one person.
    pub fn merge_people(&self, actor: &Actor, duplicate: PersonId, into: PersonId) -> Result<()> {
        actor.require_administrator()?;
        self.change_site(actor, |tx| {
            let [first, second] = [find(tx, actor, duplicate)?, find(tx, actor, into)?];
            if first.id == second.id {
                return Err(Error::Conflict(msg!("error-same-person")));
            }
            let [named, other] = [&first, &second]
                .map(|own| format!("{} ({})", own.name(), own.appearances[0].competition.listing.details.name));
            tx.warn(msg!("warning-merges-people", first = named, second = other));
            for shared in first.appearances.iter().filter(|own| second.is_in(own.competition.id)) {
                tx.warn(msg!("warning-both-entered", name = shared.competition.listing.details.name));
            }
            let all = people::entries_of(tx.conn, &[first.id, second.id])?;
            bind(tx, &all)?;
            tx.note(SiteNote::PeopleMerged { duplicate: first.id, into: second.id })
        })
    }

    /// Makes some of a person's entries another person, whatever their ids say.
    pub fn part_person(&self, actor: &Actor, id: PersonId, leaving: &[PlayerId]) -> Result<()> {
        actor.require_administrator()?;
        self.change_site(actor, |tx| {
            let person = find(tx, actor, id)?;
            let own = person.entry_ids();
            if leaving.is_empty()
                || own.iter().all(|id| leaving.contains(id))
                || !leaving.iter().all(|id| own.contains(id))
            {
                return Err(Error::invalid("entries", msg!("error-part-some")));
            }
            let all = people::entries_of(tx.conn, &[person.id])?;
            bind(tx, all.iter().filter(|entry| leaving.contains(&entry.id)))?;
            bind(tx, all.iter().filter(|entry| !leaving.contains(&entry.id)))?;
            tx.note(SiteNote::PersonParted { person: person.id, entries: leaving.to_vec() })
        })
    }

    /// People may hide their own page. Only an administrator shows one, since any director can claim anyone's id.
    pub fn set_person_page(&self, actor: &Actor, id: PersonId, setting: PageSetting) -> Result<()> {
        actor.signed_in()?;
        self.change_site(actor, |tx| {
            let person = find(tx, actor, id)?;
            if !(person.is_reader() && setting == PageSetting::Hidden) {
                actor.require_administrator()?;
            }
            if !actor.is_administrator() {
                tx.warn(msg!("warning-hides-own-page"));
            }
            let all = people::entries_of(tx.conn, &[person.id])?;
            tx.decisions.extend(all.iter().map(|entry| (entry.id, Decision::Page(setting))));
            tx.note(SiteNote::PersonPage { person: person.id, setting })
        })
    }

    /// Takes a person's name, ids, contact details and links out of every competition. Their games stay.
    pub fn erase_person(&self, actor: &Actor, id: PersonId) -> Result<()> {
        actor.require_administrator()?;
        self.change_site(actor, |site| {
            let person = find(site, actor, id)?;
            site.warn(msg!("warning-erases-person", name = person.name(), n = person.appearances.len()));
            site.warn(msg!("warning-erasing-leaves"));
            let all = people::entries_of(site.conn, &[person.id])?;
            let entered_in = Vec::from_iter(all.iter().map(|entry| entry.competition).collect::<BTreeSet<_>>());
            let existing = competitions::get_all(site.conn, &entered_in)?;
            // The steps below must lock in the order that every write does, so all their locks are taken first.
            let (clubs, others): (Vec<_>, Vec<_>) =
                existing.iter().partition(|competition| competition.kind == Kind::Club);
            let clubs = clubs.iter().map(|club| club.id).chain(others.iter().filter_map(|event| event.listing.club));
            for id in others
                .iter()
                .map(|other| other.id)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .chain(BTreeSet::from_iter(clubs))
            {
                competitions::raise_both_revisions(site.conn, id)?;
            }
            // With their ids gone, only a bond keeps their results together in a circuit.
            bind(site, &all)?;
            site.decisions.extend(all.iter().map(|entry| (entry.id, Decision::Page(PageSetting::Hidden))));
            people::relink(site.conn, &[], &site.decisions)?;
            crate::app::circuit::follow_events(site.conn, &entered_in.iter().copied().collect())?;
            for entry in &all {
                match existing.iter().find(|competition| competition.id == entry.competition) {
                    Some(competition) => site.within(actor, &competition.listing.slug, |tx, _| {
                        erase_entry(tx, entry).and_then(|()| tx.note(Note::PlayerErased(entry.id)))
                    })?,
                    None => erase_entry(site, entry)?,
                }
            }
            site.note(SiteNote::PersonErased(person.id))
        })?;
        Ok(self.store.scrub()?)
    }
}
