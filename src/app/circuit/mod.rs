//! A circuit: its events, and their results gathered by person. It is the same for every reader.

mod settings;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::people::Reader;
use super::{Access, Actor, App, Placings, Result};
use crate::season::{CircuitLine, CircuitRules, EventResult, circuit_table};
use crate::store::circuits::CircuitEvent;
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::people::Entry;
use crate::store::{CompetitionId, Conn, PersonId, PlayerId, SectionId, circuits, competitions, people, stages};
use crate::text::{Message, name_order, name_words, share_a_word};
use crate::tournament::{GroupRules, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    ToCome,
    /// A section counts once it is over.
    InPlay,
    Counted,
}

/// One of a circuit's events.
pub struct CircuitStop {
    pub competition: Competition,
    pub terms: CircuitEvent,
    /// The name of the one section that counts, if not all do.
    pub section: Option<Message>,
    pub state: StopState,
}

pub struct CircuitPlayer {
    /// As in their first event, so that nobody changes category during a season. The name is the latest.
    pub player: Player,
    /// A later name with no word of the first. It is shown beside it, since a mistyped id may have joined two people.
    pub other_name: Option<String>,
    /// `None` for someone who has no public page.
    pub person: Option<PersonId>,
    /// In step with `results`: the entry, and the position of its stage.
    pub entries: Vec<(PlayerId, usize)>,
    pub results: Vec<EventResult>,
}

pub struct Circuit {
    pub access: Access,
    pub rules: CircuitRules,
    pub categories: GroupRules,
    /// The public events, oldest first.
    pub stops: Vec<CircuitStop>,
    /// The events that count for nothing, since they have been deleted or are no longer public.
    pub unseen: Vec<CompetitionId>,
    /// By name.
    pub players: Vec<CircuitPlayer>,
}

/// Who a result is added up for. An entry under an alias stands alone, or the table would give its person away.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Person(PersonId),
    Entry(PlayerId),
}

impl Circuit {
    /// `category` is a line of `categories`.
    pub fn table(&self, category: Option<usize>) -> Vec<CircuitLine> {
        let fits =
            |(_, own): &(usize, &CircuitPlayer)| category.is_none_or(|line| self.categories.fits(line, &own.player));
        circuit_table(&self.rules, self.players.iter().enumerate().filter(fits).map(|(at, own)| (at, &own.results[..])))
    }

    /// The names that stand on more than one line, with no event in common. They may be one person.
    pub fn namesakes(&self) -> Vec<String> {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        self.players.iter().for_each(|own| by_name.entry(name_words(&own.player.name())).or_default().push(own));
        let never_met = |same: &Vec<&CircuitPlayer>| {
            let events: Vec<_> = same.iter().flat_map(|own| &own.results).map(|result| result.event).collect();
            same.len() > 1 && BTreeSet::from_iter(&events).len() == events.len()
        };
        let names: BTreeSet<_> = by_name.into_values().filter(never_met).map(|same| same[0].player.name()).collect();
        names.into_iter().collect()
    }
}

impl CircuitStop {
    fn new(competition: Competition, terms: CircuitEvent, placings: &Placings) -> Self {
        let section = terms.only_section.and_then(|id| placings.section_name(id).cloned());
        let mut stop = Self { competition, terms, section, state: StopState::ToCome };
        let over: Vec<_> = placings
            .all
            .iter()
            .filter(|own| stop.takes(own.section))
            .map(|own| placings.is_over(own.section))
            .collect();
        if !over.is_empty() {
            stop.state = if over.contains(&false) { StopState::InPlay } else { StopState::Counted };
        }
        stop
    }

    fn takes(&self, section: SectionId) -> bool {
        self.terms.only_section.is_none_or(|only| only == section)
    }
}

fn gather(conn: &mut Conn, stops: &[CircuitStop], placings: &[Arc<Placings>]) -> Result<Vec<CircuitPlayer>> {
    let mut players = HashMap::<Holder, CircuitPlayer>::new();
    for (event, (stop, placings)) in stops.iter().zip(placings).enumerate() {
        let entries: HashMap<_, Entry> =
            people::entries_in(conn, stop.competition.id)?.into_iter().map(|entry| (entry.id, entry)).collect();
        for placing in placings.all.iter().filter(|own| stop.takes(own.section) && placings.is_over(own.section)) {
            let Some(entry) = entries.get(&placing.player) else { continue };
            let person = entry.person.filter(|_| entry.player.alias.is_empty() || entry.is_erased());
            let mut shown =
                Player { born: entry.player.born.filter(|_| stop.terms.shares_ages), ..entry.player.clone() };
            shown.hide_name();
            let new = || CircuitPlayer {
                player: shown.clone(),
                other_name: None,
                person,
                entries: Vec::new(),
                results: Vec::new(),
            };
            let own = players.entry(person.map_or(Holder::Entry(entry.id), Holder::Person)).or_insert_with(new);
            if share_a_word(&own.player.name(), &shown.name()) {
                own.player =
                    Player { rank: own.player.rank.or(shown.rank), born: own.player.born.or(shown.born), ..shown };
            } else {
                own.other_name = Some(shown.name());
            }
            own.entries.push((entry.id, placing.stage_position));
            own.results.push(EventResult {
                event,
                weight: stop.terms.weight as u16,
                place: placing.place,
                wins: placing.wins,
            });
        }
    }
    let mut players: Vec<_> = players.into_values().collect();
    let public = Reader::of(conn, &Actor::Anonymous)?.people(conn, players.iter().filter_map(|own| own.person))?;
    players.iter_mut().for_each(|own| own.person = own.person.filter(|id| public.contains_key(id)));
    players.sort_by_cached_key(|own| (name_order(&own.player.name()), own.entries[0]));
    Ok(players)
}

/// Marks the circuits of these events as changed, so that their cached and open pages follow.
pub(super) fn follow_events(conn: &mut Conn, events: &BTreeSet<CompetitionId>) -> Result<()> {
    let mut found = BTreeSet::new();
    for &event in events {
        found.extend(circuits::containing(conn, event)?);
    }
    Ok(found.into_iter().try_for_each(|circuit| competitions::raise_both_revisions(conn, circuit))?)
}

impl App {
    pub fn circuit(&self, actor: &Actor, slug: &str) -> Result<Circuit> {
        self.view(actor, slug, |conn, access| {
            access.require_kind(Kind::Circuit)?;
            let rules: CircuitRules = stages::first(conn, access.id())?.settings;
            let mut terms: HashMap<_, _> =
                circuits::events(conn, access.id())?.into_iter().map(|own| (own.event_id, own)).collect();
            let mut events = competitions::get_all(conn, &Vec::from_iter(terms.keys().copied()))?;
            events.retain(|event| event.listing.visibility == Visibility::Public);
            events.sort_by_key(|event| {
                (event.listing.details.starts_on.is_none(), event.listing.details.starts_on, event.id)
            });
            let placings = events.iter().map(|event| self.placings(conn, event)).collect::<Result<Vec<_>>>()?;
            let stop = |(event, placings): (Competition, &Arc<Placings>)| {
                terms.remove(&event.id).map(|terms| CircuitStop::new(event, terms, placings))
            };
            let stops: Vec<_> = events.into_iter().zip(&placings).filter_map(stop).collect();
            Ok(Circuit {
                players: gather(conn, &stops, &placings)?,
                categories: GroupRules::parse(&rules.categories).unwrap_or_default(),
                unseen: Vec::from_iter(BTreeSet::from_iter(terms.into_keys())),
                access,
                rules,
                stops,
            })
        })
    }
}
