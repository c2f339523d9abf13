//! Loading a list of players into an event or a club.

use std::collections::HashSet;

use super::club::members::enrol;
use super::players::{enter, enter_known, form_teams, save};
use super::{Access, Actor, App, Club, Error, Event, Result};
use crate::exchange::sheet::{Fate, merge, recognise};
use crate::store::competitions::Kind;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, players};
use crate::text::{Message, msg};
use crate::tournament::{Lineup, Player};

#[derive(Clone, Copy, Default, serde::Serialize, utoipa::ToSchema)]
pub struct Loaded {
    pub added: usize,
    pub changed: usize,
    pub unchanged: usize,
}

/// What loading a list would do.
pub struct ListPlan {
    pub entered: Vec<StoredPlayer>,
    /// In step with the rows, like the next.
    pub fates: Vec<Fate>,
    pub elsewhere: Vec<Option<Elsewhere>>,
}

/// Someone in another section or stage whom a new row seems to name.
pub struct Elsewhere {
    pub stored: StoredPlayer,
    pub section: Message,
    /// They were entered here, and were taken out.
    pub was_moved: bool,
}

fn find_elsewhere(conn: &mut Conn, event: &Event, rows: &[Player], fates: &[Fate]) -> Result<Vec<Option<Elsewhere>>> {
    let (here, mut others): (Vec<_>, Vec<_>) =
        players::all(conn, event.access.id())?.into_iter().partition(|stored| stored.stage == event.stage.id);
    let mut seen: HashSet<_> = here.iter().map(|stored| stored.seat.player).collect();
    others.retain(|stored| seen.insert(stored.seat.player));
    let once_here: HashSet<_> = players::ever_in(conn, event.stage.id)?.into_iter().collect();
    let found = recognise(&others.iter().map(|stored| stored.player.clone()).collect::<Vec<_>>(), rows);
    let elsewhere = |(at, fate): (Option<usize>, &Fate)| {
        let stored = others[at.filter(|_| *fate == Fate::New)?].clone();
        Some(Elsewhere {
            section: event.title_of(stored.stage),
            was_moved: once_here.contains(&stored.seat.player),
            stored,
        })
    };
    Ok(found.into_iter().zip(fates).map(elsewhere).collect())
}

/// `event` is `None` for a club.
fn plan(conn: &mut Conn, access: &Access, event: Option<&Event>, rows: &[Player]) -> Result<ListPlan> {
    let entered = match event {
        Some(event) => players::in_stage(conn, access.id(), event.stage.id)?,
        None => access.require_kind(Kind::Club).and_then(|()| Ok(players::all(conn, access.id())?))?,
    };
    let mut fates = merge(&entered.iter().map(|stored| stored.player.clone()).collect::<Vec<_>>(), rows);
    for fate in &mut fates {
        let Fate::Changed(at, new) = fate else { continue };
        let old = &entered[*at].player;
        match event {
            // A club's history is replayed from the ranks that its members came with.
            None => (new.rank, new.rating) = (old.rank, old.rating),
            Some(event)
                if event.settings().teams.lineup != Lineup::Singles
                    && !event.rounds.is_empty()
                    && !old.team.is_empty() =>
            {
                new.team.clone_from(&old.team)
            }
            Some(_) => {}
        }
        if **new == *old {
            *fate = Fate::Same;
        }
    }
    let elsewhere = match event.filter(|event| event.stages.len() > 1) {
        Some(event) => find_elsewhere(conn, event, rows, &fates)?,
        None => rows.iter().map(|_| None).collect(),
    };
    Ok(ListPlan { entered, fates, elsewhere })
}

fn event_of(conn: &mut Conn, access: &Access) -> Result<Option<Event>> {
    (access.competition.kind == Kind::Event).then(|| Event::load(conn, access.clone())).transpose()
}

impl App {
    pub fn preview_list(&self, actor: &Actor, slug: &str, rows: &[Player]) -> Result<ListPlan> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            let event = event_of(conn, &access)?;
            plan(conn, &access, event.as_ref(), rows)
        })
    }

    /// All or nothing. Newcomers are absent from the rounds already published. A row for someone who was moved to
    /// another section is left out. `namesakes` are added whatever their names, and `also_here` are players of other
    /// sections who are to play in this one too.
    pub fn load_list(
        &self,
        actor: &Actor,
        slug: &str,
        rows: &[Player],
        namesakes: &[Player],
        also_here: &[PlayerId],
    ) -> Result<Loaded> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = event_of(tx.conn, &access)?;
            let club = event.is_none().then(|| Club::before(tx, access.clone())).transpose()?;
            let ListPlan { entered, fates, elsewhere } = plan(tx.conn, &access, event.as_ref(), rows)?;
            let (mut new, mut loaded) = (Vec::new(), Loaded::default());
            for ((row, fate), elsewhere) in rows.iter().zip(fates).zip(elsewhere) {
                if let Some(Elsewhere { section, was_moved, .. }) = &elsewhere {
                    let warning =
                        if *was_moved { msg!("warning-stays-moved") } else { msg!("warning-entered-elsewhere") };
                    tx.warn(warning.with("name", row.name()).with("section", section));
                }
                match fate {
                    Fate::New if elsewhere.is_some_and(|found| found.was_moved) => loaded.unchanged += 1,
                    Fate::New => new.push(row),
                    Fate::Same => loaded.unchanged += 1,
                    Fate::Changed(at, player) => save(tx, &entered[at], &player).map(|()| loaded.changed += 1)?,
                    Fate::Unclear => {
                        return Err(Error::invalid("list", msg!("error-which-namesake", name = row.name())));
                    }
                }
            }
            let joined_after = event.as_ref().map_or(0, Event::published);
            let new: Vec<_> =
                new.into_iter().chain(namesakes).map(|player| Player { joined_after, ..player.clone() }).collect();
            if let Some(event) = &event {
                enter(tx, &access, event.stage.id, &new)?;
                let mut wanted: HashSet<_> = also_here.iter().copied().collect();
                wanted.retain(|&id| entered.iter().all(|stored| stored.seat.player != id));
                let all = if wanted.is_empty() { Vec::new() } else { players::all(tx.conn, access.id())? };
                let known: Vec<_> = all
                    .iter()
                    .filter(|stored| wanted.remove(&stored.seat.player))
                    .map(|stored| (stored, None))
                    .collect();
                enter_known(tx, event, &known)?;
                loaded.added += known.len();
                super::club::roster::link_members(tx, actor, event)?;
                form_teams(tx, event, event.settings().teams.lineup)?;
            }
            club.map(|club| enrol(tx, &club, &new)).transpose()?;
            Ok(Loaded { added: loaded.added + new.len(), ..loaded })
        })
    }
}
