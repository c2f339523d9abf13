//! Loading a list of players into an event or a club.

use std::collections::HashSet;

use super::club::members::enrol;
use super::event::contacts::keep_private_fields;
use super::players::{enter, enter_known, form_teams, save};
use super::{Access, Actor, App, Club, Error, Event, Result};
use crate::exchange::sheet::{EntryRow, RowAction, merge, recognise};
use crate::store::competitions::Kind;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, players};
use crate::text::{Message, keywords, msg};
use crate::tournament::{Lineup, Player};

keywords! {
    /// What to do with a row that is in question.
    RowChoice, "row" {
        Mend = "mend",
        Update = "update",
        Namesake = "namesake",
        AlsoHere = "also-here",
        Move = "move",
        Skip = "skip",
    }
}

#[derive(Clone, Copy, Default, serde::Serialize, utoipa::ToSchema)]
pub struct LoadSummary {
    pub added: usize,
    pub changed: usize,
    pub unchanged: usize,
}

/// What loading a list would do.
pub struct ListPlan {
    pub entered: Vec<StoredPlayer>,
    /// What loading each row would do. This field and the next are parallel to the rows.
    pub row_actions: Vec<RowAction>,
    pub elsewhere: Vec<Option<PlayerElsewhere>>,
}

/// Someone in another section or stage whom a new row seems to name.
pub struct PlayerElsewhere {
    pub stored: StoredPlayer,
    pub section: Message,
    /// They were entered here, and were taken out.
    pub was_moved: bool,
}

fn find_elsewhere(
    conn: &mut Conn,
    event: &Event,
    rows: &[Player],
    row_actions: &[RowAction],
) -> Result<Vec<Option<PlayerElsewhere>>> {
    let (here, mut others): (Vec<_>, Vec<_>) =
        players::all(conn, event.access.id())?.into_iter().partition(|stored| stored.stage == event.stage.id);
    let mut seen: HashSet<_> = here.iter().map(|stored| stored.seat.player).collect();
    others.retain(|stored| seen.insert(stored.seat.player));
    let once_here: HashSet<_> = players::ever_in(conn, event.stage.id)?.into_iter().collect();
    let found = recognise(&others.iter().map(|stored| stored.player.clone()).collect::<Vec<_>>(), rows);
    let elsewhere = |(at, row_action): (Option<usize>, &RowAction)| {
        let stored = others[at.filter(|_| *row_action == RowAction::New)?].clone();
        Some(PlayerElsewhere {
            section: event.title_of(stored.stage),
            was_moved: once_here.contains(&stored.seat.player),
            stored,
        })
    };
    Ok(found.into_iter().zip(row_actions).map(elsewhere).collect())
}

/// Takes back those of a row's changes that a list may not make. `event` is `None` for a club.
pub(super) fn keep_what_is_fixed(event: Option<&Event>, old: &Player, new: &mut Player) {
    match event {
        // A club's history is replayed from the ranks that its members came with.
        None => (new.rank, new.rating, new.board) = (old.rank, old.rating, old.board),
        Some(event) if event.settings().teams.lineup == Lineup::Singles => new.board = old.board,
        Some(event) if !event.rounds.is_empty() && !old.team.is_empty() => new.team.clone_from(&old.team),
        Some(_) => {}
    }
}

fn plan(conn: &mut Conn, access: &Access, event: Option<&Event>, rows: &[Player]) -> Result<ListPlan> {
    let entered = match event {
        Some(event) => players::in_stage(conn, access.id(), event.stage.id)?,
        None => access.require_kind(Kind::Club).and_then(|()| Ok(players::all(conn, access.id())?))?,
    };
    let mut row_actions = merge(&entered.iter().map(|stored| stored.player.clone()).collect::<Vec<_>>(), rows);
    for row_action in &mut row_actions {
        let RowAction::Changed(at, new) = row_action else { continue };
        let old = &entered[*at].player;
        keep_what_is_fixed(event, old, new);
        if **new == *old {
            *row_action = RowAction::Same(*at);
        }
    }
    let elsewhere = match event.filter(|event| event.stages.len() > 1) {
        Some(event) => find_elsewhere(conn, event, rows, &row_actions)?,
        None => rows.iter().map(|_| None).collect(),
    };
    Ok(ListPlan { entered, row_actions, elsewhere })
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
        rows: &[EntryRow],
        namesakes: &[EntryRow],
        also_here: &[(PlayerId, EntryRow)],
    ) -> Result<LoadSummary> {
        let listed: Vec<_> = rows.iter().map(|row| row.player.clone()).collect();
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = event_of(tx.conn, &access)?;
            let club = event.is_none().then(|| Club::before(tx, access.clone())).transpose()?;
            let ListPlan { entered, row_actions, elsewhere } = plan(tx.conn, &access, event.as_ref(), &listed)?;
            let mut new_rows = Vec::new();
            let mut known_rows: Vec<_> = also_here.iter().map(|(id, row)| (*id, row)).collect();
            let mut loaded = LoadSummary::default();
            for ((row, row_action), elsewhere) in rows.iter().zip(row_actions).zip(elsewhere) {
                let name = row.player.name();
                if let Some(PlayerElsewhere { section, was_moved, .. }) = &elsewhere {
                    let warning =
                        if *was_moved { msg!("warning-stays-moved") } else { msg!("warning-entered-elsewhere") };
                    tx.warn(warning.with("name", &name).with("section", section));
                }
                match row_action {
                    RowAction::New if elsewhere.is_some_and(|found| found.was_moved) => loaded.unchanged += 1,
                    RowAction::New => new_rows.push(row),
                    RowAction::Same(at) => {
                        known_rows.push((entered[at].seat.player, row));
                        loaded.unchanged += 1;
                    }
                    RowAction::Changed(at, player) => {
                        save(tx, &entered[at], &player)?;
                        known_rows.push((entered[at].seat.player, row));
                        loaded.changed += 1;
                    }
                    RowAction::Unclear => {
                        return Err(Error::invalid("list", msg!("error-which-namesake", name = name)));
                    }
                }
            }
            new_rows.extend(namesakes);
            let joined_after = event.as_ref().map_or(0, Event::published);
            let new: Vec<_> = new_rows.iter().map(|row| Player { joined_after, ..row.player.clone() }).collect();
            if let Some(event) = &event {
                let seats = enter(tx, &access, event.stage.id, &new)?;
                known_rows.extend(seats.iter().map(|seat| seat.player).zip(new_rows));
                let mut wanted: HashSet<_> = also_here.iter().map(|&(id, _)| id).collect();
                wanted.retain(|&id| entered.iter().all(|stored| stored.seat.player != id));
                let all = if wanted.is_empty() { Vec::new() } else { players::all(tx.conn, access.id())? };
                let known: Vec<_> = all
                    .iter()
                    .filter(|stored| wanted.remove(&stored.seat.player))
                    .map(|stored| (stored, None))
                    .collect();
                enter_known(tx, event, &known)?;
                loaded.added += known.len();
                keep_private_fields(tx, &known_rows)?;
                super::club::roster::link_members(tx, actor, event)?;
                form_teams(tx, event, event.settings().teams.lineup)?;
            }
            club.map(|club| enrol(tx, &club, &new)).transpose()?;
            Ok(LoadSummary { added: loaded.added + new.len(), ..loaded })
        })
    }
}
