//! Rules of promotion for a whole event, and the list of those who are promoted.

use std::collections::HashMap;

use super::prizes::set_prizes;
use crate::app::{Actor, App, Error, Event, Restricted, Result, Role, StoredPlayer, WholeEvent, WholeEvents};
use crate::exchange::paperwork::{self, PromotionLine};
use crate::rating::Rank;
use crate::store::entries;
use crate::text::Locale;
use crate::tournament::{Prize, Promotion};

pub struct Promoted<'a> {
    pub whole: &'a WholeEvent,
    pub stored: &'a StoredPlayer,
    pub promotion: Promotion,
}

impl Promoted<'_> {
    /// The new grade, if the old one is known.
    pub fn to(&self) -> Option<Rank> {
        self.promotion.raised(self.stored.player.rank)
    }
}

impl WholeEvents {
    /// Stage by stage, and by place. Someone who earns it in two stages is promoted once, by the most grades.
    pub fn promoted(&self) -> Vec<Promoted<'_>> {
        let mut all = Vec::new();
        for whole in self.0.iter().filter(|whole| whole.event.settings().prizes.has_promotions()) {
            for promotion in whole.event.settings().prizes.promotions(&whole.standings()) {
                let members = whole.members(promotion.player).into_iter();
                all.extend(members.map(|at| Promoted { whole, stored: &whole.players[at], promotion }));
            }
        }
        let mut most_grades = HashMap::new();
        for own in &all {
            let most = most_grades.entry(own.stored.seat.player).or_insert(0);
            *most = own.promotion.grades.max(*most);
        }
        all.retain(|own| {
            let id = own.stored.seat.player;
            most_grades.get(&id) == Some(&own.promotion.grades) && most_grades.remove(&id).is_some()
        });
        all
    }
}

impl App {
    /// Adds a rule to every section that lacks it, or only to the stage that the address names by its number.
    pub fn add_promotion(&self, actor: &Actor, slug: &str, rule: &Prize) -> Result<()> {
        self.change_promotions(actor, slug, |event, list| {
            let is_meant = event.earlier().is_none() || event.access.competition.names_stage;
            list.extend((is_meant && !list.contains(rule)).then(|| rule.clone()));
        })
    }

    /// Removes a rule from every stage that the address covers.
    pub fn remove_promotion(&self, actor: &Actor, slug: &str, rule: &Prize) -> Result<()> {
        self.change_promotions(actor, slug, |_, list| list.retain(|own| own != rule))
    }

    fn change_promotions(&self, actor: &Actor, slug: &str, edit: impl Fn(&Event, &mut Vec<Prize>)) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            for event in Event::in_view(tx.conn, &access)? {
                let mut prizes = event.settings().prizes.clone();
                edit(&event, &mut prizes.list);
                set_prizes(tx, &event, prizes)?;
            }
            Ok(())
        })
    }

    /// For directors, since it has the private fields that a federation asks for.
    pub fn promotions_workbook(&self, actor: &Actor, slug: &str, locale: Locale) -> Result<Vec<u8>> {
        let (stages, contacts) = self.view(actor, slug, |conn, access| {
            let access = access.directed()?;
            Ok((WholeEvents::load(conn, &access)?, entries::contacts(conn, access.id(), None)?))
        })?;
        let lines = stages.promoted().into_iter().map(|own| PromotionLine {
            section: own.whole.event.outline.name(),
            place: own.promotion.place,
            player: &own.stored.player,
            to: own.to(),
            grades: own.promotion.grades,
            contact: contacts.get(&own.stored.seat.player),
        });
        let sections: Vec<_> = stages.sections().iter().map(|whole| whole.event.outline.name()).collect();
        paperwork::promotions(&lines.collect::<Vec<_>>(), &stages.club_table(), &sections, locale)
            .map_err(Error::Conflict)
    }
}
