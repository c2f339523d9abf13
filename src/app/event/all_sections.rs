//! One round of every section at once. Its number is counted through the event.

use crate::app::{Actor, App, Error, PairRequest, Restricted, Result, Role, StoredRound, Unpaired, WholeEvent};
use crate::text::Message;

/// One section's share of a round.
pub struct SectionRound {
    pub slug: String,
    pub whole: WholeEvent,
    pub round: StoredRound,
}

fn slug_of(whole: &WholeEvent) -> String {
    whole.event.access.competition.slug_of(whole.event.outline.position)
}

fn awaits_qualifiers(whole: &WholeEvent, round: usize) -> bool {
    round == 1 && whole.players.is_empty() && whole.event.earlier().is_some()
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

    /// Pairs every section that is ready, and returns why each other one is not. A stage with no players yet first
    /// takes those who qualify.
    pub fn pair_sections(
        &self,
        actor: &Actor,
        slug: &str,
        number: usize,
        request: PairRequest,
    ) -> Result<Vec<Message>> {
        self.access(actor, slug)?.directed()?;
        let mut stages = self.stages_in_round(actor, slug, number)?;
        let is_unpaired = |(whole, own): &(WholeEvent, usize)| whole.event.round(*own).is_none();
        if stages.iter().any(is_unpaired) {
            stages.retain(is_unpaired);
        }
        let (mut wanted, mut causes) = (Vec::new(), Vec::new());
        for (whole, own) in &stages {
            match if awaits_qualifiers(whole, *own) { self.qualify(actor, &slug_of(whole)) } else { Ok(()) } {
                Ok(()) => wanted.push((whole.event.stage.id, *own)),
                Err(Error::Conflict(cause)) if stages.len() > 1 => causes.push(whole.event.about_stage(cause)),
                Err(error) => return Err(error),
            }
        }
        if wanted.is_empty() && !causes.is_empty() {
            return Err(Error::Conflict(causes.swap_remove(0)));
        }
        causes.extend(self.pair_stages(actor, slug, &wanted, request)?.iter().map(Unpaired::message));
        Ok(causes)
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
