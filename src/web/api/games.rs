//! One game, wherever it is played: its terms, colours, count, record and rulings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::competitions::slug;
use super::operation::{Done, File, Nothing, Operation, get, write};
use super::shared::{DrawJson, GameJson, ResultJson, remark};
use crate::app::{Entry, GameAddress, GameView, Result, ResultEntry, RulingEntry, TermsChange};
use crate::record::MAX_BYTES;
use crate::rules::{Point, Preset, Side};
use crate::terms::{Odds, Parity, Penalties};
use crate::text::{Message, msg};
use crate::tournament::Game;
use crate::web::form::{Form, terms_form};
use crate::web::pages::game::{record, result};
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post, Put, PutFile};

#[derive(Serialize, JsonSchema)]
pub struct FullGame {
    #[serde(flatten)]
    game: GameJson,
    /// In an event.
    table: Option<u32>,
    /// The last draw of its colours.
    draw: Option<DrawJson>,
    record: Option<RecordCheck>,
}

#[derive(Serialize, JsonSchema)]
struct RecordCheck {
    moves: usize,
    counted_result: Option<String>,
    /// SGF points.
    dead: Vec<String>,
    findings: Vec<String>,
}

/// With neither member, hides the stones, or draws the lots.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Drawing {
    /// That of the first of `players`.
    guess: Option<Parity>,
    /// Which of `players` has Black, as was settled at the board.
    black: Option<Side>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Ruling {
    /// Refused unless the board is played out. Otherwise the reported result stands.
    accept_count: bool,
    reason: String,
    /// SGF points, in the place of an earlier ruling's marks or Teai's own judgement.
    dead: Option<Vec<String>>,
}

fn bind_terms(form: &mut Form, terms: &mut TermsChange, usual: impl Fn(u8) -> Odds) {
    terms_form::bind(form, Default::default(), (&mut terms.odds, &mut terms.black), usual);
    let first = u32::from(terms.table > 0);
    form.number("table", &mut terms.table, first..=<Game>::LAST_TABLE);
}

fn bind_count(form: &mut Form) -> ResultEntry {
    let kinds = ["area", "territory"].map(|kind| (kind, kind.to_owned(), Message::plain(kind)));
    form.select("kind", &mut "area", kinds.into()).label(msg!("field-counting"));
    Entry::Count(result::bind_counts(form)).into()
}

fn bind_penalties(form: &mut Form, penalties: &mut Penalties) {
    for (at, colour) in ["black", "white"].into_iter().enumerate() {
        form.number(&format!("{colour}_fouls"), &mut penalties.fouls[at], Penalties::FOULS);
        form.number(&format!("{colour}_periods"), &mut penalties.periods[at], Penalties::PERIODS);
    }
}

pub fn operations() -> Vec<Operation> {
    let games = ["/events/{slug}/games/{id}", "/clubs/{slug}/games/{id}", "/matches/{slug}/games/{n}"];
    let of_any = games.map(|game| {
        let path = |rest| format!("{game}{rest}");
        [
            get(game, "A game, with its draw and the check of its record", |cx| show(cx, &find(cx)?)),
            write(Patch, &path("/terms"), "Change its colours, stones, komi or table", change_terms).fields(|form| {
                let usual = |handicap| Odds::usual(handicap, Preset::Japanese, None, None);
                bind_terms(form, &mut TermsChange { table: 1, odds: usual(0), black: None }, usual);
            }),
            write(Put, &path("/count"), "Work out its result from a raw count", count)
                .fields(|form| _ = bind_count(form)),
            write(Patch, &path("/penalties"), "Take points off a player's count", penalise)
                .fields(|form| bind_penalties(form, &mut Penalties::default())),
            get(&path("/record"), "Its record, as it was sent", |cx| record::file(cx, find(cx)?.stored.id)),
            write(
                PutFile(MAX_BYTES),
                &path("/record"),
                "Attach a record as SGF, GIB, NGF or UGF, and check it",
                |cx, File(bytes)| {
                    show(cx, &cx.app.attach_record(&cx.actor, cx.slug(), find(cx)?.stored.id, "body", &bytes)?)
                },
            ),
            write(Delete, &path("/record"), "Remove its record", |cx, Nothing| {
                cx.app.remove_record(&cx.actor, cx.slug(), find(cx)?.stored.id).map(|_| Done)
            }),
            write(Post, &path("/rulings"), "Rule on a record that is in question", rule),
        ]
    });
    // A match has these two in a shape of its own.
    let by_id = games[..2].iter().flat_map(|game| {
        [
            write(Put, &format!("{game}/result"), "Record a result", |cx, result: ResultJson| {
                show(cx, &result.record(cx, GameAddress::Id(find(cx)?.stored.id))?)
            }),
            write(Post, &format!("{game}/draw"), "Hide the stones, guess them, draw lots, or note the colours", draw),
        ]
    });
    of_any.into_iter().flatten().chain(by_id).collect()
}

fn find(cx: &Request) -> Result<GameView> {
    let address = cx.param("id").map(GameAddress::Id).or_else(|_| cx.param("n").map(GameAddress::Number))?;
    cx.app.game(&cx.actor, slug(cx)?, address)
}

pub fn show(cx: &Request, view: &GameView) -> Result<FullGame> {
    let full = cx.app.game_in_full(&cx.actor, cx.slug(), view.stored.id, None)?;
    let (view, mut game) = (&full.view, GameJson::new(&full.view.stored, full.view.players.each_ref()));
    if cx.route.pattern.starts_with("/api/v1/matches") && game.handicap == 1 {
        game.handicap = 0;
    }
    let record = full.check.as_ref().map(|checked| RecordCheck {
        moves: checked.record.moves().count(),
        counted_result: checked.report.recount.as_ref().map(|recount| recount.outcome.to_string()),
        dead: checked.report.recount.iter().flat_map(crate::record::Recount::dead).map(Point::to_sgf).collect(),
        findings: checked.report.words().iter().map(|words| cx.locale.format(words)).collect(),
    });
    Ok(FullGame {
        game,
        table: view.round().map(|_| view.stored.game.table),
        draw: full.draws.iter().rfind(|draw| draw.game == view.stored.id).map(DrawJson::new),
        record,
    })
}

fn change_terms(cx: &Request, mut form: Form) -> Result<FullGame> {
    let view = find(cx)?;
    let Game { table, odds, black, .. } = view.stored.game;
    let mut terms = TermsChange { table, odds, black };
    bind_terms(&mut form, &mut terms, |handicap| view.usual_odds(handicap));
    form.accept()?;
    show(cx, &cx.app.change_terms(&cx.actor, cx.slug(), view.stored.id, view.stored.version, terms)?)
}

fn count(cx: &Request, mut form: Form) -> Result<FullGame> {
    let (view, entry) = (find(cx)?, bind_count(&mut form));
    form.accept()?;
    show(cx, &cx.app.record_result(&cx.actor, cx.slug(), GameAddress::Id(view.stored.id), entry)?)
}

fn penalise(cx: &Request, mut form: Form) -> Result<FullGame> {
    let mut stored = find(cx)?.stored;
    bind_penalties(&mut form, &mut stored.penalties);
    form.accept()?;
    show(cx, &cx.app.penalise(&cx.actor, cx.slug(), stored.id, stored.version, stored.penalties)?)
}

fn draw(cx: &Request, Drawing { guess, black }: Drawing) -> Result<FullGame> {
    show(cx, &cx.app.draw(&cx.actor, cx.slug(), find(cx)?.stored.id, guess, black)?)
}

fn rule(cx: &Request, ruling: Ruling) -> Result<FullGame> {
    let stored = find(cx)?.stored;
    let dead = ruling.dead.map(|dead| Point::read_list(&dead.join(" ")));
    let entry = RulingEntry {
        accepts_count: ruling.accept_count,
        reason: remark("reason", &ruling.reason)?,
        dead,
        version: stored.version,
    };
    show(cx, &cx.app.rule(&cx.actor, cx.slug(), stored.id, entry)?)
}
