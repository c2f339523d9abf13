//! Matches: starting one, reading it, drawing colours and results.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::body;
use super::game::{GameJson, PlayerJson, ResultJson};
use crate::app::{Error, GameAddress, Match, Result};
use crate::rules::Preset;
use crate::store::competitions::{Listing, Visibility};
use crate::store::draws::{State, StoredDraw};
use crate::terms::{ColourMethod, Length, Parity, SeriesColours, SeriesRules, Step};
use crate::text::{msg, number, one_line};
use crate::tournament::{Details, Player};
use crate::web::pages::match_form::default_name;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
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

#[derive(Serialize)]
struct NumberedJson {
    number: u32,
    #[serde(flatten)]
    game: GameJson,
    kadoban: bool,
    draw: Option<Value>,
}

fn draw_json(draw: &StoredDraw) -> Value {
    let shown = draw.shown();
    json!({ "commitment": draw.commitment, "preimage": shown.map(|handful| handful.preimage()), "stones": shown.map(|handful| handful.stones()), "guess": draw.guess })
}

fn games(found: &Match) -> impl Iterator<Item = NumberedJson> {
    found.games.iter().zip(&found.series.moments).map(|(stored, moment)| {
        let mut game = GameJson::new(stored, found.players.each_ref().map(|stored| &stored.player));
        // Here it is the stones placed, and give-first places none.
        game.handicap = if game.handicap == 1 { 0 } else { game.handicap };
        let draw =
            found.draws.iter().rfind(|draw| draw.game == stored.id && draw.state != State::Abandoned).map(draw_json);
        NumberedJson { number: stored.game.table, game, kadoban: moment.kadoban, draw }
    })
}

fn reply(request: &Request, slug: &str) -> Result<Reply> {
    let found = request.app.the_match(&request.actor, slug)?;
    let footing = &found.series.moments[found.played()].footing;
    let players = found.players.each_ref().map(|stored| PlayerJson::new(stored.seat.player, &stored.player));
    let (weaker, games) = (&players[footing.weaker.index()], games(&found).collect::<Vec<_>>());
    let over = found.series.next.is_none();
    Reply::json(
        &json!({ "id": slug, "step": footing.step, "weaker": weaker, "players": players, "wins": found.series.wins, "over": over, "games": games }),
    )
}

fn player(field: &'static str, name: &str) -> Result<Player> {
    match one_line(name) {
        name if name.is_empty() => Err(Error::invalid(field, msg!("error-required"))),
        name if name.chars().count() > Player::TEXT_LENGTH => {
            Err(Error::invalid(field, msg!("error-too-long", most = Player::TEXT_LENGTH)))
        }
        last_name => Ok(Player { last_name, ..Player::default() }),
    }
}

pub fn create(request: &Request) -> Result<Reply> {
    let new: NewJson = body(request)?;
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
    reply(request, &request.app.create_match(&request.actor, listing, &players, &rules)?)
}

pub fn show(request: &Request) -> Result<Reply> {
    reply(request, request.slug())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GuessJson {
    guess: Option<Parity>,
}

pub fn draw(request: &Request) -> Result<Reply> {
    let (GuessJson { guess }, app, actor) = (body(request)?, &request.app, &request.actor);
    let view = app.game(actor, request.slug(), GameAddress::Number(request.param("n")?))?;
    match guess {
        _ if view.draw_method() == ColourMethod::Lots => app.start_draw(actor, request.slug(), view.stored.id)?,
        None if view.stored.game.black.is_none() => return Err(Error::invalid("guess", msg!("error-no-guess"))),
        guess => app.guess(actor, request.slug(), view.stored.id, guess.unwrap_or(Parity::Odd))?,
    };
    Reply::json(&app.game_in_full(actor, request.slug(), view.stored.id, None)?.draws.last().map(draw_json))
}

pub fn record_result(request: &Request) -> Result<Reply> {
    let (entry, number) = (body::<ResultJson>(request)?.entry()?, request.param("n")?);
    request.app.record_result(&request.actor, request.slug(), GameAddress::Number(number), entry)?;
    Reply::json(&games(&request.app.the_match(&request.actor, request.slug())?).find(|game| game.number == number))
}
