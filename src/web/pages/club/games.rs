//! A club's games, newest first.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Club, ClubEvent, GameFilter, PlayerReport, StoredGame};
use crate::text::{Message, msg};
use crate::web::extract::Context;
use crate::web::middleware::cache;
use crate::web::pages::game::row::{GameRow, Press};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show).wrap(from_fn(cache::share)));
}

const PER_PAGE: i64 = 50;

#[derive(Template)]
#[template(path = "club/games.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    rows: Vec<GameRow<'a>>,
    older: Option<u32>,
    events: &'a [ClubEvent],
    /// For each event in which members play without counting: where to mend that, and the words for it.
    unmatched: Vec<(String, Message)>,
}

/// A game that awaits a result takes it in one tap, from whoever may give it.
pub fn rows<'a>(cx: &'a Context, club: &'a Club, games: &'a [StoredGame], said: &[PlayerReport]) -> Vec<GameRow<'a>> {
    let row = |stored: &'a StoredGame| {
        let [first, second] = stored.game.players.map(|id| club.shown(id));
        let mut row = GameRow::new(cx, &club.access.competition, stored, [first?, second?]).with_reports(said);
        for seat in &mut row.seats {
            seat.rank = Some(club.state.standing(seat.id.into()).playing_rank(&club.rules().ladder));
        }
        let awaits_reader = stored.game.outcome().is_none() && club.access.can_act_for(&stored.game.players);
        Some(row.pressing(if awaits_reader { Press::EntersWin } else { Press::OpensPlayer }))
    };
    games.iter().filter_map(row).collect()
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let page = cx.query.parsed::<u16>("page").map_or(1, u32::from).max(1);
        let latest = GameFilter::Latest { skip: i64::from(page - 1) * PER_PAGE, take: PER_PAGE + 1 };
        let (club, [mut games], said) = cx.app.club_games(&cx.actor, &slug, [latest])?;
        let older = (games.len() > PER_PAGE as usize).then_some(page + 1);
        games.truncate(PER_PAGE as usize);
        let events = &cx.app.club_events(&cx.actor, &club)?;
        let mut unmatched = Vec::new();
        for event in events {
            let names: Vec<_> =
                cx.app.unmatched_members(&club, event)?.into_iter().map(|id| club.name_of(id.into())).collect();
            if !names.is_empty() {
                let words =
                    msg!("unmatched-members", event = event.competition.listing.details.name, names = names.join(", "));
                unmatched.push((format!("{}/roster", event.competition.players_path()), words));
            }
        }
        Reply::page(&Page { cx, club: &club, rows: rows(cx, &club, &games, &said), older, events, unmatched })
    })
    .await
}
