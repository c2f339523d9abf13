//! All the stages that an address covers, read at one moment.

use crate::app::{Access, Actor, App, Event, Result, WholeEvent};
use crate::store::Conn;
use crate::tournament::{Award, ClubTable, Standings};

/// Every stage of the event, in order, or only the one that the address names by its number. There is at least one.
pub struct WholeEvents(pub Vec<WholeEvent>);

impl WholeEvents {
    pub(super) fn load(conn: &mut Conn, access: &Access) -> Result<Self> {
        let events = Event::in_view(conn, access)?.into_iter();
        events.map(|event| WholeEvent::around(conn, event)).collect::<Result<_>>().map(Self)
    }

    /// The stage that the address itself leads to.
    pub fn first(&self) -> &WholeEvent {
        &self.0[0]
    }

    pub fn are_several(&self) -> bool {
        self.0.len() > 1
    }

    /// Whether every round that can be played has been.
    pub fn are_finished(&self) -> bool {
        self.0.iter().any(WholeEvent::is_finished) && self.0.iter().all(|own| own.is_finished() || own.is_too_small())
    }

    /// The stage that speaks for the whole event, unless it has several sections.
    pub fn only_current(&self) -> Option<&WholeEvent> {
        if let [only] = self.current()[..] { Some(only) } else { None }
    }

    /// Whether nothing is left to play, or the event is finalised.
    pub fn is_over(&self) -> bool {
        self.first().event.access.competition.listing.finalised || self.are_finished()
    }

    /// Where each section has got to: the last of its stages to have begun, or else its first.
    pub fn current(&self) -> Vec<&WholeEvent> {
        let is_current = |whole: &&WholeEvent| {
            let has_begun = whole.event.earlier().is_none() || whole.event.published() > 0;
            let is_overtaken = whole.event.later().any(|later| later.rounds.iter().any(|round| round.published));
            !self.are_several() || (has_begun && !is_overtaken)
        };
        self.0.iter().filter(is_current).collect()
    }

    /// The stages that players are entered in, rather than qualify for.
    pub fn sections(&self) -> Vec<&WholeEvent> {
        self.0.iter().filter(|whole| !self.are_several() || whole.event.earlier().is_none()).collect()
    }

    /// Its columns are the `sections`. The event's prize for clubs says how many players count.
    pub fn club_table(&self) -> ClubTable {
        let standings: Vec<_> = self.sections().into_iter().map(WholeEvent::standings).collect();
        ClubTable::of(&standings, self.first().event.settings().prizes.counted_for_clubs())
    }

    /// Who wins one stage's prizes. `self` is the whole event, and `standings` are that stage's.
    pub fn awards<'a>(&self, whole: &'a WholeEvent, standings: &Standings) -> Vec<Award<'a>> {
        let prizes = &whole.event.settings().prizes;
        if !whole.shares_club_prizes() || !prizes.list.iter().any(|prize| prize.is_for_clubs()) {
            return prizes.award(standings);
        }
        prizes.award_among(standings, &self.sections().into_iter().map(WholeEvent::standings).collect::<Vec<_>>())
    }
}

impl WholeEvent {
    /// In sections that follow their event, a prize for clubs is one prize, won over all the sections.
    pub fn shares_club_prizes(&self) -> bool {
        self.event.outline.follows_event() && self.event.stages.iter().any(|stage| stage.info.inherits)
    }

    /// The places and names of the first three, if the standings have one order.
    pub fn leaders(&self) -> Vec<(usize, String)> {
        let standings = self.standings();
        let named = standings.lines.iter().map(|line| (line.place, self.paired().players[line.player].name()));
        if self.has_one_order(&standings) { super::placings::top_three(named) } else { Vec::new() }
    }

    /// Whether the standings put everyone in one order, which some result has had a part in.
    pub fn has_one_order(&self, standings: &Standings) -> bool {
        let published = self.games.iter().take(self.event.published());
        published.flatten().any(|own| own.game.result.is_some()) && standings.rows_by_category().count() == 1
    }

    /// The standings of `paired`, after the published rounds.
    pub fn standings(&self) -> Standings<'_> {
        Standings::after(self.paired(), self.event.published())
    }
}

impl App {
    pub fn whole_events(&self, actor: &Actor, slug: &str) -> Result<WholeEvents> {
        self.view(actor, slug, |conn, access| WholeEvents::load(conn, &access))
    }

    /// As the public sees them, even if the actor is on the staff.
    pub fn public_events(&self, actor: &Actor, slug: &str) -> Result<WholeEvents> {
        self.view(actor, slug, |conn, access| WholeEvents::load(conn, &access.into_public()))
    }
}
