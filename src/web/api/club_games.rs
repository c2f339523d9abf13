//! A club's games: listing, entering, correcting and importing them.

use schemars::JsonSchema;
use serde::Serialize;

use super::games::{FullGame, show};
use super::operation::{Done, File, Nothing, Operation, get, write};
use super::paging::{Page, list};
use super::shared::GameJson;
use crate::app::{Error, GameAddress, GameCorrection, Result};
use crate::exchange::{MAX_BYTES, sheet};
use crate::rules::{Outcome, Preset, Reason, Side};
use crate::store::PlayerId;
use crate::store::games::Which;
use crate::terms::Odds;
use crate::text::{Keyword, Message, msg};
use crate::web::form::{Form, terms_form};
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post, PostFile};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
struct ClubGame {
    #[serde(flatten)]
    game: GameJson,
    day: Option<chrono::NaiveDate>,
    /// False for a teaching game.
    rated: bool,
}

#[derive(Serialize, JsonSchema)]
struct NextGame {
    /// Null if colours are to be drawn.
    black: Option<PlayerId>,
    handicap: u8,
    komi: serde_json::Number,
}

#[derive(Serialize, JsonSchema)]
struct Added {
    added: usize,
}

fn bind_who(form: &mut Form, game: &mut GameCorrection) {
    for (side, id) in Side::BOTH.into_iter().zip(&mut game.players) {
        form.number(side.key(), &mut id.0, 1..=i64::MAX).label(side.label());
    }
    form.date("day", &mut game.day);
    form.check("rated", &mut game.rated);
}

fn nobody() -> GameCorrection {
    GameCorrection { players: [PlayerId(0); 2], day: None, rated: true }
}

/// With no winner, the result comes later.
fn bind_winner(form: &mut Form) -> Option<Outcome<Side>> {
    let (mut outcome, plain) = (None, |key: &str| -> (String, Message) { (key.to_owned(), Message::plain(key)) });
    let wins = Side::BOTH.map(|side| (Some(Outcome::Win(side, Reason::Unknown)), side.key()));
    let options = wins
        .into_iter()
        .chain([(Some(Outcome::Draw), "draw"), (None, "")])
        .map(|(outcome, key)| (outcome, plain(key).0, plain(key).1));
    form.select("winner", &mut outcome, options.collect()).label(msg!("winner"));
    outcome
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/clubs/{slug}/games", "Its games, newest first", games),
        write(
            Post,
            "/clubs/{slug}/games",
            "Enter a game from two members' ids and a winner. The terms are the ladder's, unless they are sent",
            enter,
        )
        .fields(|form| {
            let usual = |handicap| Odds::usual(handicap, Preset::Japanese, None, None);
            bind_who(form, &mut nobody());
            bind_winner(form);
            terms_form::bind(form, Default::default(), (&mut usual(0), &mut None), usual);
            form.check("another", &mut false);
        }),
        write(PostFile(MAX_BYTES), "/clubs/{slug}/games/list", "Load past games from a spreadsheet", import).query(
            "add_unknown",
            "boolean",
            "A new name becomes a member",
        ),
        write(Patch, "/clubs/{slug}/games/{id}", "Move a game to the right people or day", correct)
            .fields(|form| bind_who(form, &mut nobody())),
        write(Delete, "/clubs/{slug}/games/{id}", "Remove a game", |cx, Nothing| {
            cx.app.remove_club_game(&cx.actor, cx.slug(), cx.param("id")?).map(|_| Done)
        }),
        get("/clubs/{slug}/terms/{first}/{second}", "The terms on which two members would play now", terms),
    ]
}

fn games(cx: &Request) -> Result<Page<ClubGame>> {
    Page::load(cx, |skip, take| {
        let (club, [games], _) = cx.app.club_games(&cx.actor, cx.slug(), [Which::Latest { skip, take }])?;
        let game = |stored: &crate::store::games::StoredGame| {
            let [first, second] = stored.game.players.map(|id| club.member(id).map(|member| &member.player));
            Some(ClubGame {
                game: GameJson::new(stored, [first?, second?]),
                day: club.day_of(stored),
                rated: stored.rated,
            })
        };
        Ok(games.iter().filter_map(game).collect())
    })
}

fn terms(cx: &Request) -> Result<NextGame> {
    let (_, game, _) = cx.app.next_club_game(&cx.actor, cx.slug(), [cx.param("first")?, cx.param("second")?])?;
    Ok(NextGame {
        black: game.black.map(|side| game.players[side.index()]),
        handicap: game.odds.handicap,
        komi: game.odds.komi.into(),
    })
}

fn enter(cx: &Request, mut form: Form) -> Result<FullGame> {
    let mut who = nobody();
    bind_who(&mut form, &mut who);
    form.first_fault()?;
    let (club, mut game, _) = cx.app.next_club_game(&cx.actor, cx.slug(), who.players)?;
    game = game.between(who.players);
    (game.day, game.rated, game.outcome) = (who.day, who.rated, bind_winner(&mut form));
    terms_form::bind(&mut form, Default::default(), (&mut game.odds, &mut game.black), |handicap| {
        club.rules().usual_odds(handicap)
    });
    form.check("another", &mut game.is_another);
    form.accept()?;
    let (id, _) = cx.app.enter_club_game(&cx.actor, cx.slug(), &game)?;
    show(cx, &cx.app.game(&cx.actor, cx.slug(), GameAddress::Id(id))?)
}

fn correct(cx: &Request, mut form: Form) -> Result<FullGame> {
    let stored = cx.app.game(&cx.actor, cx.slug(), GameAddress::Id(cx.param("id")?))?.stored;
    let mut wanted = GameCorrection { players: stored.game.players, day: None, rated: stored.rated };
    bind_who(&mut form, &mut wanted);
    form.accept()?;
    show(cx, &cx.app.correct_club_game(&cx.actor, cx.slug(), stored.id, stored.version, wanted)?)
}

fn import(cx: &Request, File(bytes): File) -> Result<Added> {
    cx.access()?.directed()?;
    let rows = sheet::text(&bytes, None)
        .and_then(|text| sheet::games(&text))
        .map_err(|error| Error::invalid("body", error.message()))?;
    let add_unknown = matches!(cx.query.get("add_unknown"), Some("1" | "true"));
    cx.app.import_club_games(&cx.actor, cx.slug(), &rows, add_unknown).map(|added| Added { added })
}
