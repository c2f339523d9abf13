//! Matches: starting one, its settings, drawing colours and results.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::operation::{Operation, Values, get, write};
use super::shared::{DrawJson, GameJson, PlayerJson, ResultJson};
use crate::app::{Error, GameAddress, Match, Result, required_line};
use crate::rules::Preset;
use crate::store::competitions::{Listing, Visibility};
use crate::store::draws::State;
use crate::terms::{ColourMethod, Length, Parity, SeriesColours, SeriesRules, Step};
use crate::text::{msg, number};
use crate::tournament::{Details, Player};
use crate::web::form::Form;
use crate::web::pages::series::settings::{bind_settings, default_name};
use crate::web::request::Request;
use crate::web::route::Verb::{Patch, Post, Put};
use crate::web::subject::Subject;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "NewMatch")]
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

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MatchGame")]
struct NumberedJson {
    number: u32,
    #[serde(flatten)]
    game: GameJson,
    kadoban: bool,
    /// True when a correction has decided the match before this game, which then counts for nothing.
    after_the_end: bool,
    draw: Option<DrawJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Match")]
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
    let mut rules = SeriesRules::new(Step::even(), Preset::Japanese);
    let (mut listing, now) = (Listing::new(Details::default(), Visibility::Public), rules.start.clone());
    form.version(0);
    bind_settings(form, (&mut listing, &mut rules, &mut Default::default()), (&now, 0), Some(now.weaker));
}

pub fn operations() -> Vec<Operation> {
    vec![
        write(Post, "/matches", "Start a match", create),
        get("/matches/{slug}", "A match, with its games", |cx| show(cx, cx.slug())),
        get("/matches/{slug}/settings", "Its settings", values).fields(sample),
        write(Patch, "/matches/{slug}/settings", "Change the settings that are sent", update).fields(sample),
        write(Post, "/matches/{slug}/games/{n}/draw", "Draw colours, by a guess or by lots. 409 the second time", draw),
        write(Put, "/matches/{slug}/games/{n}/result", "Record a result", record_result),
    ]
}

fn bind(form: &mut Form, found: &Match) -> (i64, Listing, SeriesRules, [Player; 2]) {
    let (mut listing, mut rules) = (found.access.competition.listing.clone(), found.stage.settings.clone());
    let mut players = found.players.each_ref().map(|stored| stored.player.clone());
    bind_settings(
        form,
        (&mut listing, &mut rules, &mut players),
        (found.footing(), found.played()),
        Some(found.footing().weaker),
    );
    (form.version(found.access.competition.version), listing, rules, players)
}

fn values(cx: &Request) -> Result<Values> {
    cx.the_match()?.directed().map(|found| Values::of(|form| bind(form, &found)))
}

fn update(cx: &Request, mut form: Form) -> Result<Values> {
    let (version, listing, rules, players) = bind(&mut form, &cx.the_match()?.directed()?);
    form.accept()?;
    cx.app.update_match(&cx.actor, cx.slug(), version, (&listing, &rules), &players).and_then(|()| values(cx))
}

fn games(found: &Match) -> impl Iterator<Item = NumberedJson> {
    found.games.iter().zip(&found.series.moments).map(|(stored, moment)| {
        let mut game = GameJson::new(stored, found.players.each_ref().map(|stored| &stored.player));
        // Here it is the stones placed, and give-first places none.
        game.handicap = if game.handicap == 1 { 0 } else { game.handicap };
        let draw = found
            .draws
            .iter()
            .rfind(|draw| draw.game == stored.id && draw.state != State::Abandoned)
            .map(DrawJson::new);
        NumberedJson { number: stored.game.table, game, kadoban: moment.kadoban, after_the_end: moment.is_over, draw }
    })
}

fn show(cx: &Request, slug: &str) -> Result<MatchJson> {
    let found = cx.app.the_match(&cx.actor, slug)?;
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

fn create(cx: &Request, new: NewJson) -> Result<MatchJson> {
    let players = [player("weaker", &new.weaker)?, player("stronger", &new.stronger)?];
    let step = new.step.map(|step| Step::parse(&step.as_str().map_or_else(|| step.to_string(), str::to_owned)));
    let step = step.transpose().map_err(|cause| Error::invalid("step", cause))?;
    let mut rules = SeriesRules::new(step.unwrap_or_else(Step::even), new.rules.unwrap_or(Preset::Japanese));
    rules.colours = new.colours.unwrap_or(rules.colours);
    let beat_down = new.beat_down.map(|wins| number(&wins.to_string(), SeriesRules::BEAT_DOWN));
    rules.beat_down = beat_down.transpose().map_err(|cause| Error::invalid("beat_down", cause))?;
    if let Some(games) = new.best_of {
        rules.games =
            number(&games.to_string(), SeriesRules::GAMES).map_err(|cause| Error::invalid("best_of", cause))?;
        rules.length = Length::BestOf;
    }
    let listing = Listing::new(
        Details { name: default_name(&players), ..Details::default() },
        new.visibility.unwrap_or(Visibility::Public),
    );
    show(cx, &cx.app.create_match(&cx.actor, listing, &players, &rules)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Guess")]
struct GuessJson {
    guess: Option<Parity>,
}

fn draw(cx: &Request, GuessJson { guess }: GuessJson) -> Result<Option<DrawJson>> {
    let Request { app, actor, .. } = cx;
    let view = app.game(actor, cx.slug(), GameAddress::Number(cx.param("n")?))?;
    match guess {
        _ if view.draw_method() == ColourMethod::Lots => app.start_draw(actor, cx.slug(), view.stored.id)?,
        None if view.stored.game.black.is_none() => return Err(Error::invalid("guess", msg!("error-no-guess"))),
        guess => app.guess(actor, cx.slug(), view.stored.id, guess.unwrap_or(Parity::Odd))?,
    };
    Ok(app.game_in_full(actor, cx.slug(), view.stored.id, None)?.draws.last().map(DrawJson::new))
}

fn record_result(cx: &Request, result: ResultJson) -> Result<Option<NumberedJson>> {
    let number = cx.param("n")?;
    result.record(cx, GameAddress::Number(number))?;
    Ok(games(&cx.the_match()?).find(|game| game.number == number))
}
