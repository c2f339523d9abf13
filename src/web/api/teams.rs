//! A section's teams, or its pairs.

use actix_web::web::Path;
use actix_web::{get, patch};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::Answer;
use super::body::Json;
use super::paging::{Page, Paging};
use crate::app::{Error, PlayerId, Restricted, Result, TeamId, required_line};
use crate::tournament::Player;
use crate::web::extract::{Context, ItemPath};

const TAG: &str = "Players";

pub fn configure(config: &mut ServiceConfig) {
    config.service(list).service(rename);
}

#[derive(Serialize, ToSchema)]
struct Team {
    id: TeamId,
    name: String,
    /// In the order of their boards.
    players: Vec<PlayerId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TeamName {
    name: String,
}

fn teams(cx: &Context, slug: &str) -> Result<Vec<Team>> {
    let whole = cx.whole_event(slug)?;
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

/// The teams or pairs, where those are what is paired
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Team>)))]
#[get("/teams")]
async fn list(cx: Context, slug: Path<String>) -> Answer<Page<Team>> {
    cx.answer(move |cx| Page::of(cx, teams(cx, &slug)?)).await
}

/// Rename a team
#[utoipa::path(tag = TAG, responses((status = OK, body = Team)))]
#[patch("/teams/{id}")]
async fn rename(cx: Context, params: Path<ItemPath<TeamId>>, Json(sent): Json<TeamName>) -> Answer<Team> {
    cx.answer(move |cx| {
        cx.access(&params.slug)?.directed()?;
        let id = params.id;
        let name = required_line("name", &sent.name, Player::TEXT_LENGTH)?;
        let team = teams(cx, &params.slug)?.into_iter().find(|team| team.id == id).ok_or(Error::NotFound)?;
        cx.app.rename_team(&cx.actor, &params.slug, id, &name)?;
        Ok(Team { name, ..team })
    })
    .await
}
