//! How each player did in a whole event, for what spans events: people's pages and circuits.

use std::collections::HashSet;
use std::sync::Arc;

use crate::app::{Access, Actor, App, Result, WholeEvent, WholeEvents};
use crate::rules::Points;
use crate::store::competitions::Competition;
use crate::store::{Conn, PlayerId, SectionId};
use crate::text::Message;
use crate::tournament::{Criterion, Lineup, Participation, Promotion, Standings, System, with_places};

/// One player in one section, over all its stages.
#[derive(Clone, Debug)]
pub struct Placing {
    pub player: PlayerId,
    /// As the public sees it.
    pub name: String,
    /// Their team's or pair's name, or else their own.
    entrant: String,
    pub section: SectionId,
    /// The position of the last stage that they played in.
    pub stage_position: usize,
    /// Their team's, if they have one. `None` for someone who is disqualified.
    pub place: Option<usize>,
    pub wins: Points,
    pub games: usize,
    /// Only once the event is finalised.
    pub promotion: Option<Promotion>,
}

/// How far an event has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    NotBegun,
    /// The round and the number of rounds, and those who lead, are known only where there is one section.
    Playing {
        round: Option<(usize, usize)>,
        leaders: Vec<String>,
        is_league: bool,
    },
    Over,
}

pub struct Placings {
    /// Everyone who had a game, section by section and best first.
    pub all: Vec<Placing>,
    /// Each section, with its name if the event has several, and whether it is over.
    pub sections: Vec<(SectionId, Option<Message>, bool)>,
    pub phase: Phase,
    /// The sections whose bracket was left unfinished, so that those still in it share the first place.
    undecided: Vec<SectionId>,
}

impl Placings {
    pub fn of_player(&self, id: PlayerId) -> impl Iterator<Item = &Placing> {
        self.all.iter().filter(move |placing| placing.player == id)
    }

    /// The first three places of a section, once it is over.
    pub fn podium(&self, id: SectionId) -> Vec<(usize, String)> {
        let is_decided = self.is_over(id) && !self.undecided.contains(&id);
        let own = self.all.iter().filter(|own| is_decided && own.section == id);
        let mut placed: Vec<_> = own.filter_map(|own| Some((own.place?, own.entrant.clone()))).collect();
        // A team's members follow each other.
        placed.dedup();
        top_three(placed)
    }

    pub fn section_name(&self, id: SectionId) -> Option<&Message> {
        self.sections.iter().find(|(own, ..)| *own == id)?.1.as_ref()
    }

    pub fn is_over(&self, id: SectionId) -> bool {
        self.sections.iter().any(|&(own, _, is_over)| own == id && is_over)
    }
}

/// Of names that come best first, those in the first three places. A place that too many share is left out.
pub fn top_three(placed: impl IntoIterator<Item = (usize, String)>) -> Vec<(usize, String)> {
    const MOST_NAMED: usize = 6;
    let mut top: Vec<_> = placed.into_iter().take_while(|&(place, _)| place <= 3).take(MOST_NAMED + 1).collect();
    if let Some(&(crowded, _)) = top.get(MOST_NAMED) {
        top.retain(|&(place, _)| place < crowded);
    }
    top
}

/// The places are those that the standings show: within the group in a round robin, and otherwise overall.
fn in_stage(whole: &WholeEvent) -> Vec<Placing> {
    let standings = whole.standings();
    let members = (whole.event.settings().teams.lineup == Lineup::Teams).then(|| whole.tournament.as_singles());
    let of_members = members.as_ref().map(|members| Standings::after(members, whole.event.published()));
    let own_games = of_members.as_ref().unwrap_or(&standings);
    let wins = own_games.figures(Criterion::Nbw);
    let mut placings = Vec::new();
    for row in &standings.rows {
        for member in whole.members(row.player) {
            let at = if of_members.is_some() { member } else { row.player };
            let turns = own_games.scores.turns(at).iter();
            placings.push(Placing {
                player: whole.id_of(member),
                name: whole.tournament.players[member].name(),
                entrant: whole.paired().players[row.player].name(),
                section: whole.event.outline.section,
                stage_position: whole.event.outline.position,
                place: if whole.event.settings().system == System::RoundRobin {
                    row.place_in_category
                } else {
                    row.place
                },
                wins: wins[at],
                games: turns.filter(|turn| matches!(turn, Participation::Game(..))).count(),
                promotion: None,
            });
        }
    }
    placings.sort_by_key(|placing| placing.place.unwrap_or(usize::MAX));
    placings
}

/// `stages` are those that have begun. Whoever went on to a later one is ahead of all who did not.
fn in_section(stages: &[&WholeEvent]) -> Vec<Placing> {
    let mut placed = Vec::<Placing>::new();
    let mut entrants_above = 0;
    for whole in stages.iter().rev() {
        let mut own = in_stage(whole);
        let went_on: HashSet<_> = placed.iter().map(|placing| placing.player).collect();
        for earlier in own.extract_if(.., |placing| went_on.contains(&placing.player)) {
            for later in placed.iter_mut().filter(|later| later.player == earlier.player) {
                later.wins += earlier.wins;
                later.games += earlier.games;
            }
        }
        let entrant = |placing: &Placing| whole.teams.as_ref()?.team_of[whole.place_of(placing.player)?];
        let mut entrants: Vec<_> = own.chunk_by_mut(|a, b| entrant(a).is_some() && entrant(a) == entrant(b)).collect();
        if entrants_above > 0 {
            let places: Vec<_> =
                with_places(&entrants, |a, b| a[0].place == b[0].place).map(|(place, _)| place).collect();
            for (members, place) in entrants.iter_mut().zip(places) {
                members.iter_mut().for_each(|member| member.place = member.place.and(Some(entrants_above + place)));
            }
        }
        entrants_above += entrants.len();
        placed.extend(own);
    }
    placed.retain(|placing| placing.games > 0);
    placed
}

impl WholeEvents {
    pub fn placings(&self) -> Placings {
        let is_finalised = self.first().event.access.competition.listing.finalised;
        let (mut all, mut sections, mut undecided) = (Vec::new(), Vec::new(), Vec::new());
        let firsts = self.sections();
        for first in &firsts {
            let id = first.event.outline.section;
            let mut stages: Vec<_> = self.0.iter().filter(|whole| whole.event.outline.section == id).collect();
            let is_over = is_finalised || stages.iter().all(|whole| whole.is_finished());
            sections.push((id, (firsts.len() > 1).then(|| first.event.outline.name()), is_over));
            stages.retain(|whole| whole.event.published() > 0);
            let is_undecided = |last: &&WholeEvent| last.event.settings().system.has_bracket() && !last.is_finished();
            undecided.extend(stages.last().is_some_and(is_undecided).then_some(id));
            all.extend(in_section(&stages));
        }
        for promoted in if is_finalised { self.promoted() } else { Vec::new() } {
            let is_own = |placing: &&mut Placing| {
                placing.player == promoted.stored.seat.player && placing.section == promoted.whole.event.outline.section
            };
            all.iter_mut().filter(is_own).for_each(|placing| placing.promotion = Some(promoted.promotion));
        }
        Placings { all, sections, undecided, phase: self.phase() }
    }

    fn phase(&self) -> Phase {
        let only = self.only_current();
        if self.0.iter().all(|whole| whole.event.published() == 0) {
            Phase::NotBegun
        } else if self.is_over() {
            Phase::Over
        } else {
            let in_rounds = only.filter(|whole| !whole.event.settings().system.has_bracket());
            let first = in_rounds.into_iter().flat_map(WholeEvent::leaders).filter(|&(place, _)| place == 1);
            Phase::Playing {
                is_league: self.0.iter().any(|whole| whole.is_league() || whole.event.settings().is_played_remotely()),
                round: only.map(|whole| (whole.current(), whole.event.settings().rounds)),
                leaders: first.map(|(_, name)| name).collect(),
            }
        }
    }

    /// All of an event as the public would see it, whichever stage it was asked for by.
    pub(in crate::app) fn public(conn: &mut Conn, competition: &Competition) -> Result<Self> {
        let whole_event = Competition { stage_position: 0, names_stage: false, ..competition.clone() };
        Self::load(conn, &Access::unrestricted(whole_event).into_public())
    }
}

impl App {
    /// Only for reads. A write may be rolled back, and its revision used again.
    pub(in crate::app) fn placings(&self, conn: &mut Conn, event: &Competition) -> Result<Arc<Placings>> {
        let work_out = || Ok(Arc::new(WholeEvents::public(conn, event)?.placings()));
        self.caches.placings.at_revision(event.id, event.public_revision, work_out)
    }

    /// Of the whole event, as the public sees it.
    pub fn event_placings(&self, actor: &Actor, slug: &str) -> Result<Arc<Placings>> {
        self.view(actor, slug, |conn, access| self.placings(conn, &access.competition))
    }
}
