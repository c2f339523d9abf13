//! One round of every section at once. Its number is counted through the event.

use crate::app::{Actor, App, Error, PairRequest, Restricted, Result, Role, StoredRound, WholeEvent};

/// One section's share of a round.
pub struct SectionRound {
    pub slug: String,
    pub whole: WholeEvent,
    pub round: StoredRound,
}

fn slug_of(whole: &WholeEvent) -> String {
    whole.event.access.competition.slug_of(whole.event.outline.position)
}

fn awaits_qualifiers(whole: &WholeEvent) -> bool {
    whole.players.is_empty() && whole.event.earlier().is_some()
}

fn is_ready_to_pair(whole: &WholeEvent, round: usize, allow_open: bool) -> bool {
    whole.event.round(round).is_none()
        && whole.event.published() + 1 == round
        && (allow_open || whole.open_games(round - 1) == 0)
        && (whole.due(round) >= 2 || awaits_qualifiers(whole))
}

impl App {
    /// Each section that has the round paired. There is at least one.
    pub fn paired_sections(&self, actor: &Actor, slug: &str, number: usize, role: Role) -> Result<Vec<SectionRound>> {
        self.access(actor, slug)?.require(role)?;
        let with_round = |(whole, own): (WholeEvent, usize)| {
            Some(SectionRound { round: whole.event.round(own)?, slug: slug_of(&whole), whole })
        };
        let sections: Vec<_> = self.stages_in_round(actor, slug, number)?.into_iter().filter_map(with_round).collect();
        if sections.is_empty() { Err(Error::NotFound) } else { Ok(sections) }
    }

    /// Pairs every section that is ready. A stage with no players yet first takes those who qualify.
    pub fn pair_sections(&self, actor: &Actor, slug: &str, number: usize, request: PairRequest) -> Result<()> {
        self.access(actor, slug)?.directed()?;
        let mut stages = self.stages_in_round(actor, slug, number)?;
        let is_ready = |(whole, own): &(WholeEvent, usize)| is_ready_to_pair(whole, *own, request.allow_open);
        if stages.iter().any(is_ready) {
            stages.retain(is_ready);
        } else {
            // Trying the first one gives the reason.
            stages.truncate(1);
        }
        for (whole, own) in &stages {
            if awaits_qualifiers(whole) {
                self.qualify(actor, &slug_of(whole))?;
            }
            self.pair_round(actor, &slug_of(whole), *own, request)?;
        }
        Ok(())
    }

    /// Mends each draft that seats someone who will not play, or leaves out someone who will.
    pub fn mend_sections(&self, actor: &Actor, slug: &str, number: usize) -> Result<()> {
        let sections = self.paired_sections(actor, slug, number, Role::Director)?;
        for SectionRound { slug, whole, round } in sections.iter().filter(|section| !section.round.published) {
            let check = self.check_round(whole, round.number)?;
            if check.absent.is_some() || check.has_unseated {
                self.mend_draft(actor, slug, round.number, round.version)?;
            }
        }
        Ok(())
    }
}
