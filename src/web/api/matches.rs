//! Matches: starting one, its settings, drawing colours and results.

use actix_web::web::Path;
use actix_web::{get, patch, post, put};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::Answer;
use super::body::Json;
use super::settings::{form_of, settings_body};
use super::shared::{DrawJson, GameJson, PlayerJson, ResultJson};
use crate::app::{DrawState, Error, GameAddress, Listing, Match, Restricted, Result, Visibility, required_line};
use crate::rules::Preset;
use crate::terms::{ColourMethod, HandicapStep, Length, Parity, SeriesColours, SeriesRules};
use crate::text::{msg, number};
use crate::tournament::{Details, Player};
use crate::web::extract::Context;
use crate::web::form::{Form, match_form};

const TAG: &str = "Matches";

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(create);
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(show).service(show_settings).service(update);
}

pub fn configure_game(config: &mut ServiceConfig) {
    config.service(draw_colours).service(record_result);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewMatch)]
struct NewJson {
    stronger: String,
    weaker: String,
    /// Text, or a bare number of stones.
    step: Option<Value>,
    colours: Option<SeriesColours>,
    beat_down: Option<i64>,
    best_of: Option<i64>,
    rules: Option<Preset>,
    visibility: Option<Visibility>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MatchGame)]
struct NumberedJson {
    number: u32,
    #[serde(flatten)]
    game: GameJson,
    kadoban: bool,
    /// True when a correction has decided the match before this game, which then counts for nothing.
    after_the_end: bool,
    draw: Option<DrawJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
struct MatchJson {
    id: String,
    step: String,
    weaker: PlayerJson,
    players: [PlayerJson; 2],
    wins: [usize; 2],
    over: bool,
    /// Unless the match is over, the last is the next to be played.
    games: Vec<NumberedJson>,
}

fn sample(form: &mut Form) {
    let mut rules = SeriesRules::new(HandicapStep::even(), Preset::Japanese);
    let mut listing = Listing::new(Details::default(), Visibility::Public);
    let now = rules.start.clone();
    form.version(0);
    match_form::bind_settings(form, (&mut listing, &mut rules, &mut Default::default()), (&now, 0), Some(now.weaker));
}

settings_body!(MatchSettings, sample);

#[derive(Deserialize)]
struct GameNumberPath {
    slug: String,
    n: u32,
}

fn bind(form: &mut Form, found: &Match) -> (i64, Listing, SeriesRules, [Player; 2]) {
    let mut listing = found.access.competition.listing.clone();
    let mut rules = found.stage.settings.clone();
    let mut players = found.players.each_ref().map(|stored| stored.player.clone());
    match_form::bind_settings(
        form,
        (&mut listing, &mut rules, &mut players),
        (found.footing(), found.played()),
        Some(found.footing().weaker),
    );
    (form.version(found.access.competition.version), listing, rules, players)
}

fn values(cx: &Context, slug: &str) -> Result<MatchSettings> {
    let found = cx.load_match(slug)?.directed()?;
    Ok(MatchSettings(form_of(|form| bind(form, &found)).values()))
}

fn games(found: &Match) -> impl Iterator<Item = NumberedJson> {
    found.games.iter().zip(&found.series.moments).map(|(stored, moment)| {
        let mut game = GameJson::new(stored, found.players.each_ref().map(|stored| &stored.player));
        // Here it is the stones placed, and give-first places none.
        game.handicap = if game.handicap == 1 { 0 } else { game.handicap };
        let draw = found
            .draws
            .iter()
            .rfind(|draw| draw.game == stored.id && draw.state != DrawState::Abandoned)
            .map(DrawJson::new);
        NumberedJson { number: stored.game.table, game, kadoban: moment.kadoban, after_the_end: moment.is_over, draw }
    })
}

fn describe(cx: &Context, slug: &str) -> Result<MatchJson> {
    let found = cx.app.load_match(&cx.actor, slug)?;
    let footing = found.footing();
    let players = found.players.each_ref().map(|stored| PlayerJson::new(stored.seat.player, &stored.player));
    Ok(MatchJson {
        id: slug.to_owned(),
        step: footing.step.to_string(),
        weaker: players[footing.weaker.index()].clone(),
        players,
        wins: found.series.wins.map(usize::from),
        over: found.series.next.is_none(),
        games: games(&found).collect(),
    })
}

fn player(field: &'static str, name: &str) -> Result<Player> {
    Ok(Player { last_name: required_line(field, name, Player::TEXT_LENGTH)?, ..Player::default() })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Guess)]
struct GuessJson {
    guess: Option<Parity>,
}

/// Start a match
#[utoipa::path(tag = TAG, responses((status = OK, body = MatchJson)))]
#[post("")]
async fn create(cx: Context, Json(sent): Json<NewJson>) -> Answer<MatchJson> {
    cx.answer(move |cx| {
        let players = [player("weaker", &sent.weaker)?, player("stronger", &sent.stronger)?];
        let step =
            sent.step.map(|step| HandicapStep::parse(&step.as_str().map_or_else(|| step.to_string(), str::to_owned)));
        let step = step.transpose().map_err(|cause| Error::invalid("step", cause))?;
        let mut rules =
            SeriesRules::new(step.unwrap_or_else(HandicapStep::even), sent.rules.unwrap_or(Preset::Japanese));
        rules.colours = sent.colours.unwrap_or(rules.colours);
        let beat_down = sent.beat_down.map(|wins| number(&wins.to_string(), SeriesRules::BEAT_DOWN));
        rules.beat_down = beat_down.transpose().map_err(|cause| Error::invalid("beat_down", cause))?;
        if let Some(games) = sent.best_of {
            rules.games =
                number(&games.to_string(), SeriesRules::GAMES).map_err(|cause| Error::invalid("best_of", cause))?;
            rules.length = Length::BestOf;
        }
        let listing = Listing::new(
            Details { name: match_form::default_name(&players), ..Details::default() },
            sent.visibility.unwrap_or(Visibility::Public),
        );
        describe(cx, &cx.app.create_match(&cx.actor, listing, &players, &rules)?)
    })
    .await
}

/// A match, with its games
#[utoipa::path(tag = TAG, responses((status = OK, body = MatchJson)))]
#[get("")]
async fn show(cx: Context, slug: Path<String>) -> Answer<MatchJson> {
    cx.answer(move |cx| describe(cx, &slug)).await
}

/// Its settings
#[utoipa::path(tag = TAG, responses((status = OK, body = MatchSettings)))]
#[get("/settings")]
async fn show_settings(cx: Context, slug: Path<String>) -> Answer<MatchSettings> {
    cx.answer(move |cx| values(cx, &slug)).await
}

/// Change the settings that are sent
#[utoipa::path(tag = TAG, responses((status = OK, body = MatchSettings)))]
#[patch("/settings")]
async fn update(cx: Context, slug: Path<String>, Json(sent): Json<MatchSettings>) -> Answer<MatchSettings> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (version, listing, rules, players) = bind(&mut form, &cx.load_match(&slug)?.directed()?);
        form.accept()?;
        cx.app.update_match(&cx.actor, &slug, version, (&listing, &rules), &players).and_then(|()| values(cx, &slug))
    })
    .await
}

/// Draw colours, by a guess or by lots. 409 the second time
#[utoipa::path(tag = TAG, responses((status = OK, body = Option<DrawJson>)))]
#[post("/draw")]
async fn draw_colours(
    cx: Context,
    params: Path<GameNumberPath>,
    Json(sent): Json<GuessJson>,
) -> Answer<Option<DrawJson>> {
    cx.answer(move |cx| {
        let Context { app, actor, .. } = cx;
        let view = app.game(actor, &params.slug, GameAddress::Number(params.n))?;
        match sent.guess {
            _ if view.draw_method() == ColourMethod::Lots => app.start_draw(actor, &params.slug, view.stored.id)?,
            None if view.stored.game.black.is_none() => return Err(Error::invalid("guess", msg!("error-no-guess"))),
            guess => app.guess(actor, &params.slug, view.stored.id, guess.unwrap_or(Parity::Odd))?,
        };
        Ok(app.game_in_full(actor, &params.slug, view.stored.id, None)?.draws.last().map(DrawJson::new))
    })
    .await
}

/// Record a result
#[utoipa::path(tag = TAG, responses((status = OK, body = Option<NumberedJson>)))]
#[put("/result")]
async fn record_result(
    cx: Context,
    params: Path<GameNumberPath>,
    Json(sent): Json<ResultJson>,
) -> Answer<Option<NumberedJson>> {
    cx.answer(move |cx| {
        let number = params.n;
        sent.record(cx, &params.slug, GameAddress::Number(number))?;
        Ok(games(&cx.load_match(&params.slug)?).find(|game| game.number == number))
    })
    .await
}
