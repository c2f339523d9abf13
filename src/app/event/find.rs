//! Finding a player by name, in whichever section they are.

use std::collections::HashMap;

use crate::app::{Actor, App, Event, Result, WholeEvent};
use crate::store::{PlayerId, StageId, players};
use crate::text::{fold, name_matches, name_words};

const MOST_FOUND: usize = 30;

pub struct FoundPlayers {
    /// Each stage that holds any of them.
    pub stages: HashMap<StageId, WholeEvent>,
    /// Each player in the latest of their stages, once for every section. Whole names come first.
    pub found: Vec<(StageId, PlayerId)>,
    /// How many more there are.
    pub more: usize,
}

impl App {
    /// Looks at names and clubs. A name behind an alias is found only by staff.
    pub fn find_players(&self, actor: &Actor, slug: &str, typed: &str) -> Result<(Event, FoundPlayers)> {
        self.view(actor, slug, |conn, access| {
            let event = Event::load(conn, access)?;
            let words = name_words(typed);
            let mut all = if words.is_empty() { Vec::new() } else { players::all(conn, event.access.id())? };
            all.iter_mut().filter(|_| event.access.role.is_none()).for_each(|stored| stored.player.hide_name());
            all.retain(|own| name_matches(&own.player.name(), typed) || fold(&own.player.club) == fold(typed));
            let has_gone_on = |id: PlayerId, stage: StageId| {
                let is_later = |other: StageId| event.stages.iter().any(|own| own.id == other && own.follows(stage));
                all.iter().any(|own| own.seat.player == id && is_later(own.stage))
            };
            let mut found: Vec<_> = all.iter().filter(|own| !has_gone_on(own.seat.player, own.stage)).collect();
            found.sort_by_cached_key(|own| name_words(&own.player.name()) != words);
            let more = found.len().saturating_sub(MOST_FOUND);
            let found: Vec<_> = found.iter().take(MOST_FOUND).map(|own| (own.stage, own.seat.player)).collect();
            let mut stages = HashMap::new();
            for stage in event.stages.iter().filter(|stage| found.iter().any(|&(own, _)| own == stage.id)) {
                let own = Event::of_stage(conn, event.access.clone(), stage.id)?;
                stages.insert(stage.id, WholeEvent::around(conn, own)?);
            }
            Ok((event, FoundPlayers { stages, found, more }))
        })
    }
}
