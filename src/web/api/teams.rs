//! A section's teams, or its pairs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Operation, write};
use super::paging::{Page, list};
use crate::app::{Error, Result, required_line};
use crate::store::{PlayerId, TeamId};
use crate::tournament::Player;
use crate::web::request::Request;
use crate::web::route::Verb::Patch;
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
struct Team {
    id: TeamId,
    name: String,
    /// In the order of their boards.
    players: Vec<PlayerId>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TeamName {
    name: String,
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/events/{slug}/teams", "The teams or pairs, where those are what is paired", |cx| {
            Page::of(cx, teams(cx)?.into_iter())
        }),
        write(Patch, "/events/{slug}/teams/{id}", "Rename a team", rename),
    ]
}

fn teams(cx: &Request) -> Result<Vec<Team>> {
    let whole = cx.whole_event()?;
    let team = |members: &Vec<usize>| {
        let first = &whole.players[*members.first()?];
        Some(Team {
            id: first.team?,
            name: first.player.team.clone(),
            players: members.iter().map(|&at| whole.id_of(at)).collect(),
        })
    };
    Ok(whole.teams.iter().flat_map(|teams| &teams.members).filter_map(team).collect())
}

fn rename(cx: &Request, TeamName { name }: TeamName) -> Result<Team> {
    cx.access()?.directed()?;
    let (id, name) = (cx.param("id")?, required_line("name", &name, Player::TEXT_LENGTH)?);
    let team = teams(cx)?.into_iter().find(|team| team.id == id).ok_or(Error::NotFound)?;
    cx.app.rename_team(&cx.actor, cx.slug(), id, &name)?;
    Ok(Team { name, ..team })
}
