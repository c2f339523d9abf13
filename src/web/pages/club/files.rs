//! A club's spreadsheets: games and ladder out, and past games in.

use std::collections::HashMap;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Club, Error, GameFilter, Restricted, Result};
use crate::exchange::sheet::{self, text_cell};
use crate::ladder::LadderKind;
use crate::rules::{Colour, Side};
use crate::text::msg;
use crate::web::extract::{Context, Uploads};
use crate::web::form::{Control, Form};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/ladder.csv").get(ladder)).service(resource("/games.csv").get(games));
}

pub fn configure_import(config: &mut ServiceConfig) {
    config.service(resource("/import").get(import).post(import).app_data(Uploads(crate::exchange::MAX_BYTES)));
}

#[derive(Template)]
#[template(path = "club/import.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
}

fn download(club: &Club, name: &str, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result<Reply> {
    let name = format!("{}-{name}.csv", club.access.competition.listing.slug);
    Ok(Reply::download("text/csv; charset=utf-8", &name, sheet::csv(header, rows).map_err(Error::internal)?))
}

/// Oldest first, in the form that `import` reads.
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

async fn import(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let club = cx.club(&slug)?.directed()?;
        let mut pasted = String::new();
        let mut add_unknown = false;
        let upload = form.optional_file("sheet", crate::web::pages::player_list::SHEETS);
        form.bind("games", Control::Area(6), &mut pasted, String::new(), |text| Ok(text.to_owned()));
        form.check("add_unknown", &mut add_unknown);
        let added = form.submit(|| {
            let text = match &upload {
                Some(file) => sheet::text(&file.bytes, None)
                    .map_err(|error| Error::invalid("sheet", error.in_file(&file.file_name)))?,
                None => pasted,
            };
            let rows = sheet::games(&text).map_err(|error| Error::invalid("games", error.message()));
            rows.and_then(|rows| cx.app.import_club_games(&cx.actor, &slug, &rows, add_unknown)).map_err(
                |error| match (error, &upload) {
                    (Error::Invalid { cause, .. }, Some(file)) => {
                        Error::invalid("sheet", msg!("error-in-file", file = file.file_name, cause = cause))
                    }
                    (error, _) => error,
                },
            )
        })?;
        match added {
            Some(added) => Ok(Reply::notice(&format!("{}/games", club.path()), "games-added").about(added)),
            None => form.reply(&Page { cx, club: &club, form: &form }),
        }
    })
    .await
}
