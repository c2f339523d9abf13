//! Loading a list of players into an event or a club.

use super::club::members::enrol;
use super::players::{enter, form_teams, save};
use super::{Access, Actor, App, Club, Error, Event, Result};
use crate::exchange::sheet::{Fate, merge};
use crate::store::competitions::Kind;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, players};
use crate::text::msg;
use crate::tournament::{Lineup, Player};

#[derive(Clone, Copy, Default, serde::Serialize, schemars::JsonSchema)]
pub struct Loaded {
    pub added: usize,
    pub changed: usize,
    pub unchanged: usize,
}

/// Those who are entered, and what becomes of each row. `event` is `None` for a club.
fn plan(
    conn: &mut Conn,
    access: &Access,
    event: Option<&Event>,
    rows: &[Player],
) -> Result<(Vec<StoredPlayer>, Vec<Fate>)> {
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
    Ok((entered, fates))
}

fn event_of(conn: &mut Conn, access: &Access) -> Result<Option<Event>> {
    (access.competition.kind == Kind::Event).then(|| Event::load(conn, access.clone())).transpose()
}

impl App {
    /// Those who are entered, and what loading the list would do with each row.
    pub fn preview_list(&self, actor: &Actor, slug: &str, rows: &[Player]) -> Result<(Vec<StoredPlayer>, Vec<Fate>)> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            let event = event_of(conn, &access)?;
            plan(conn, &access, event.as_ref(), rows)
        })
    }

    /// All or nothing. `namesakes` are added whatever their names. Newcomers are absent from the rounds already published.
    pub fn load_list(&self, actor: &Actor, slug: &str, rows: &[Player], namesakes: &[Player]) -> Result<Loaded> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = event_of(tx.conn, &access)?;
            let club = event.is_none().then(|| Club::before(tx, access.clone())).transpose()?;
            let ((entered, fates), mut new, mut loaded) =
                (plan(tx.conn, &access, event.as_ref(), rows)?, Vec::new(), Loaded::default());
            for (row, fate) in rows.iter().zip(fates) {
                match fate {
                    Fate::New => new.push(row),
                    Fate::Same => loaded.unchanged += 1,
                    Fate::Changed(at, player) => {
                        save(tx, "player-changed", &entered[at], &player).map(|()| loaded.changed += 1)?
                    }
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
                form_teams(tx, event, event.settings().teams.lineup)?;
            }
            club.map(|club| enrol(tx, &club, &new)).transpose()?;
            Ok(Loaded { added: new.len(), ..loaded })
        })
    }
}
