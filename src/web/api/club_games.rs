//! A club's games: listing, entering, correcting and importing them.

use actix_web::web::Path;
use actix_web::{delete, get, patch, post};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{File, NoBody};
use super::game_bodies::{Correction, NewClubGame};
use super::games::{FullGame, describe};
use super::loose::LooseJson;
use super::paging::{Page, Paging};
use super::shared::GameJson;
use super::table;
use crate::app::{GameAddress, GameCorrection, GameFilter, PlayerId, Restricted, StoredGame};
use crate::exchange::MAX_BYTES;
use crate::exchange::sheet::Sheets;
use crate::web::extract::{Context, GamePath, MembersPath};

const TAG: &str = "Clubs";

pub fn configure(config: &mut ServiceConfig) {
    config.service(list).service(enter).service(import).service(terms);
}

pub fn configure_game(config: &mut ServiceConfig) {
    config.service(correct).service(remove);
}

#[derive(Serialize, ToSchema)]
struct ClubGame {
    #[serde(flatten)]
    game: GameJson,
    day: Option<chrono::NaiveDate>,
    /// False for a teaching game.
    rated: bool,
}

#[derive(Serialize, ToSchema)]
struct NextGame {
    /// Null if colours are to be drawn.
    black: Option<PlayerId>,
    handicap: u8,
    #[schema(value_type = f64)]
    komi: serde_json::Number,
}

#[derive(Serialize, ToSchema)]
struct Added {
    added: usize,
}

/// Its games, newest first
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<ClubGame>)))]
#[get("/games")]
async fn list(cx: Context, slug: Path<String>) -> Answer<Page<ClubGame>> {
    cx.answer(move |cx| {
        Page::load(cx, |skip, take| {
            let (club, [games], _) = cx.app.club_games(&cx.actor, &slug, [GameFilter::Latest { skip, take }])?;
            let game = |stored: &StoredGame| {
                let [first, second] = stored.game.players.map(|id| club.member(id).map(|member| &member.player));
                Some(ClubGame {
                    game: GameJson::new(stored, [first?, second?]),
                    day: club.day_of(stored),
                    rated: stored.rated,
                })
            };
            Ok(games.iter().filter_map(game).collect())
        })
    })
    .await
}

/// Enter a game from two members' ids and a winner. The terms are the ladder's, unless they are sent
#[utoipa::path(tag = TAG, request_body = NewClubGame, responses((status = OK, body = FullGame)))]
#[post("/games")]
async fn enter(cx: Context, slug: Path<String>, LooseJson(sent): LooseJson<NewClubGame>) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let GameCorrection { players, day, rated } = sent.who()?;
        let (club, next, _) = cx.app.next_club_game(&cx.actor, &slug, players)?;
        let game =
            sent.applied_to(crate::app::ClubGame { day, rated, outcome: None, ..next.between(players) }, &club)?;
        let (id, _) = cx.app.enter_club_game(&cx.actor, &slug, &game)?;
        describe(cx, &slug, &cx.app.game(&cx.actor, &slug, GameAddress::Id(id))?)
    })
    .await
}

/// Load past games from a spreadsheet
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    params(
        ("add_unknown" = Option<bool>, Query, description = "A new name becomes a member"),
        ("sheet" = Option<String>, Query, description = table::SHEET),
        ("encoding" = Option<String>, Query, description = table::ENCODING),
    ),
    responses((status = OK, body = Added)),
)]
#[post("/games/list")]
async fn import(cx: Context, slug: Path<String>, file: File<MAX_BYTES>) -> Answer<Added> {
    cx.after_upload()
        .answer(move |cx| {
            cx.access(&slug)?.directed()?;
            let (rows, mut notes) = table::read(cx, &file.0, Sheets::add_file)?;
            let add_unknown = cx.query.is_set("add_unknown");
            notes.extend(cx.app.preview_club_games(&cx.actor, &slug, &rows, add_unknown)?.notes());
            let added = cx.app.import_club_games(&cx.actor, &slug, &rows, add_unknown);
            cx.app.with_notes(notes, added.map(|added| Added { added }))
        })
        .await
}

/// The terms on which two members would play now
#[utoipa::path(tag = TAG, responses((status = OK, body = NextGame)))]
#[get("/terms/{first}/{second}")]
async fn terms(cx: Context, params: Path<MembersPath>) -> Answer<NextGame> {
    cx.answer(move |cx| {
        let (_, game, _) = cx.app.next_club_game(&cx.actor, &params.slug, [params.first, params.second])?;
        Ok(NextGame {
            black: game.black.map(|side| game.players[side.index()]),
            handicap: game.odds.handicap,
            komi: game.odds.komi.into(),
        })
    })
    .await
}

/// Move a game to the right people or day
#[utoipa::path(tag = TAG, request_body = Correction, responses((status = OK, body = FullGame)))]
#[patch("")]
async fn correct(cx: Context, params: Path<GamePath>, LooseJson(sent): LooseJson<Correction>) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let stored = cx.app.game(&cx.actor, &params.slug, GameAddress::Id(params.id))?.stored;
        let wanted =
            sent.applied_to(GameCorrection { players: stored.game.players, day: None, rated: stored.rated })?;
        describe(
            cx,
            &params.slug,
            &cx.app.correct_club_game(&cx.actor, &params.slug, stored.id, stored.version, wanted)?,
        )
    })
    .await
}

/// Remove a game
#[utoipa::path(tag = TAG)]
#[delete("")]
async fn remove(cx: Context, params: Path<GamePath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.remove_club_game(&cx.actor, &params.slug, params.id).map(drop)).await
}
