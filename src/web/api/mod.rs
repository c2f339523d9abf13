//! The JSON API.

mod club_games;
mod clubs;
mod competitions;
mod desk;
mod events;
mod files;
mod game;
mod games;
mod matches;
mod openapi;
mod operation;
mod paging;
mod players;
pub mod rating_lists;
mod rounds;
mod tokens;

use std::sync::LazyLock;

use actix_web::http::StatusCode;
use serde_json::json;

use super::reply::Reply;
use super::request::Request;
use crate::app::Result;
use crate::text::msg;
use operation::Operation;

/// Both the routes and `openapi.json` are made from these.
pub static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let groups = [
        ("About", openapi::operations()),
        ("Competitions", competitions::operations()),
        ("Events", events::operations()),
        ("Files", files::operations()),
        ("Players", players::operations()),
        ("Rating lists", rating_lists::operations()),
        ("Rounds", rounds::operations()),
        ("Games and records", games::operations()),
        ("The desk", desk::operations()),
        ("Matches", matches::operations()),
        ("Clubs", clubs::operations()),
        ("Clubs", club_games::operations()),
        ("Tokens", tokens::operations()),
    ];
    let mut all: Vec<_> = groups
        .into_iter()
        .flat_map(|(tag, own)| own.into_iter().map(move |operation| Operation { tag, ..operation }))
        .collect();
    // A brace sorts after every letter, so `players/list` comes before `players/{id}`.
    all.sort_by(|a, b| a.path.cmp(&b.path));
    all
});

pub fn health(request: &Request) -> Result<Reply> {
    Ok(match request.app.is_healthy() {
        true => Reply::text("ok\n"),
        false => request.refusal(StatusCode::SERVICE_UNAVAILABLE, msg!("error-unavailable"), None),
    })
}

/// An error as RFC 9457 has it. `field` names the member at fault.
pub fn problem(status: StatusCode, detail: &str, field: Option<&str>) -> Reply {
    let mut problem = json!({ "title": status.canonical_reason(), "status": status.as_u16(), "detail": detail });
    if let Some(field) = field {
        problem["field"] = field.into();
    }
    Reply::new("application/problem+json", problem.to_string()).status(status)
}
