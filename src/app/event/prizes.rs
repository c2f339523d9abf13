//! Changing an event's prizes.

use super::inheritance::for_each_reached;
use crate::app::change::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, Restricted, Result, Role, fingerprint};
use crate::text::msg;
use crate::tournament::{Prize, PrizeBasis, Prizes, Settings};

/// Names one prize of the list as it now is. Equal prizes have different keys, and a key is good for one change.
pub fn prize_key(prizes: &Prizes, at: usize) -> i64 {
    fingerprint(&(at, &prizes.list))
}

pub fn find_prize(prizes: &Prizes, key: i64) -> Option<usize> {
    (0..prizes.list.len()).find(|&at| prize_key(prizes, at) == key)
}

pub(super) fn set_prizes(tx: &mut Transaction, event: &Event, after: Prizes) -> Result<()> {
    if after.list.len() > Prizes::MOST {
        return Err(Error::Conflict(msg!("error-too-many-prizes", most = Prizes::MOST)));
    }
    let Settings { rounds, prizes: before, .. } = event.settings();
    for rule in after.list.iter().filter(|rule| rule.promotes_by().is_some() && !before.list.contains(rule)) {
        if matches!(rule.merit, PrizeBasis::Wins(wins) if usize::from(wins) > *rounds) {
            tx.warn(event.about_stage(msg!("warning-rule-out-of-reach", n = *rounds)));
        }
    }
    tx.apply(Change::Prizes { stage: event.stage.id, prizes: Diff::new(before.clone(), after) })
}

impl App {
    pub fn change_prizes(&self, actor: &Actor, slug: &str, edit: impl FnOnce(&mut Prizes)) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let before = &event.settings().prizes;
            let mut after = before.clone();
            edit(&mut after);
            for_each_reached(tx, &event, |tx, section| {
                let own = &section.settings().prizes;
                if before.list.iter().any(|prize| !after.list.contains(prize) && !own.list.contains(prize)) {
                    tx.warn(msg!("warning-section-keeps-prizes", section = section.outline.name()));
                }
                set_prizes(tx, section, own.following(before, &after))
            })
        })
    }

    /// Puts `new` in the place of the prize with this key, or with `None` removes that prize.
    pub fn replace_prize(&self, actor: &Actor, slug: &str, key: i64, new: Option<Prize>) -> Result<()> {
        let mut found = find_prize(&self.event(actor, slug)?.directed()?.settings().prizes, key);
        if found.is_some() {
            self.change_prizes(actor, slug, |prizes| {
                // Another desk may have changed the list since it was read.
                found = find_prize(prizes, key);
                if let Some(at) = found {
                    prizes.list.splice(at..=at, new);
                }
            })?;
        }
        found.map(drop).ok_or_else(|| Error::Conflict(msg!("error-prizes-changed")))
    }
}
