//! A club's games and ladder as spreadsheets.

use std::collections::HashMap;

use actix_web::web::{Path, ServiceConfig, resource};

use crate::app::{Club, Error, GameFilter, Result};
use crate::exchange::sheet::{self, text_cell};
use crate::ladder::LadderKind;
use crate::rules::{Colour, Side};
use crate::web::extract::Context;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/ladder.csv").get(ladder)).service(resource("/games.csv").get(games));
}

fn download(club: &Club, name: &str, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result<Reply> {
    let name = format!("{}-{name}.csv", club.access.competition.listing.slug);
    Ok(Reply::download("text/csv; charset=utf-8", &name, sheet::csv(header, rows).map_err(Error::internal)?))
}

/// Oldest first, in a form that can be loaded as past games.
async fn games(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let (club, [games], _) =
            cx.app.club_games(&cx.actor, &slug, [GameFilter::Latest { skip: 0, take: i64::MAX }])?;
        let names: HashMap<_, _> = club.distinct_names().into_iter().collect();
        let yes = |flag| if flag { "yes" } else { "no" }.to_owned();
        let rows = games.iter().rev().filter_map(|stored| {
            let game = &stored.game;
            let black = stored.game.black.unwrap_or(Side::First);
            let name = |colour: Colour| names.get(&game.player(colour.side(black))).map(|name| text_cell(name));
            let result = game.outcome()?.try_map(|side| Some(side.colour(black)))?;
            let who =
                [club.day_of(stored)?.to_string(), name(Colour::Black)?, name(Colour::White)?, result.to_string()];
            let terms = [
                game.odds.handicap.to_string(),
                game.odds.komi.to_string(),
                yes(stored.rated),
                yes(game.is_by_default()),
                yes(game.black.is_some()),
            ];
            Some([&who[..], &terms].concat())
        });
        download(
            &club,
            "games",
            &["date", "black", "white", "result", "stones", "komi", "rated", "by default", "colours known"],
            rows,
        )
    })
    .await
}

async fn ladder(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let club = cx.club(&slug)?;
        let rules = &club.rules().ladder;
        let rows = club.state.table(rules).into_iter().map(|line| {
            let standing = line.standing;
            let level = matches!(rules.kind, LadderKind::Rung | LadderKind::Points).then_some(line.level);
            let who = [
                line.place.to_string(),
                text_cell(&club.plain_name_of(line.id)),
                standing.playing_rank(rules).to_string(),
            ];
            let figures =
                [standing.rating.whole().to_string(), level.map(|level| level.to_string()).unwrap_or_default()];
            [&who[..], &figures, &[standing.games.to_string(), standing.wins.to_string()]].concat()
        });
        download(&club, "ladder", &["place", "name", "rank", "rating", "rung or points", "games", "wins"], rows)
    })
    .await
}
