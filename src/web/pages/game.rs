//! A game's page: its terms, its colour draw, its result and its record.

use actix_web::http::header;
use askama::Template;

use super::game_result;
use super::game_row::GameRow;
use crate::app::{Error, Event, GameAddress, GameView, Result, TermsChange};
use crate::record::Report;
use crate::rules::{Colour, Count, Counting, MAX_HANDICAP, Placement, Side, fixed_points};
use crate::store::draws::{State, StoredDraw};
use crate::store::staff::Role;
use crate::terms::{ColourMethod, Odds, Parity};
use crate::text::{Keyword, Message, msg};
use crate::tournament::Game;
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "game.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    view: &'a GameView,
    row: GameRow<'a>,
    draws: Vec<StoredDraw>,
    report: Option<Report>,
    can_referee: bool,
}

impl Page<'_> {
    /// The state of this game's latest draw.
    fn draw_state(&self) -> Option<State> {
        self.draws.iter().rfind(|draw| draw.game == self.view.stored.id).map(|draw| draw.state)
    }

    fn draw_story(&self, draw: &StoredDraw) -> Message {
        let name = |side| self.view.name(side);
        let stones = draw.shown().map_or(0, |handful| handful.stones());
        match (draw.winner(), draw.guess) {
            _ if draw.game != self.view.stored.id => msg!("draw-story-earlier"),
            (Some(winner), Some(guess)) => {
                let next = if draw.method == ColourMethod::NigiriChoice { "chooses" } else { "black" };
                msg!(
                    "draw-story-nigiri",
                    name = name(Side::First),
                    guess = guess.key(),
                    stones = stones,
                    winner = name(winner),
                    next = next
                )
            }
            (Some(winner), None) => {
                msg!("draw-story-lots", name = name(Side::First), stones = stones, winner = name(winner))
            }
            (None, _) if draw.state == State::Hidden => msg!("draw-story-hidden", name = name(Side::First)),
            (None, _) => msg!("draw-story-abandoned"),
        }
    }

    fn count(&self) -> Option<Message> {
        Some(match self.view.stored.count? {
            Count::Area { black: Some(area), .. } => {
                msg!("count-area", colour = Colour::Black.label(), area = area.fraction())
            }
            Count::Area { white, .. } => msg!("count-area", colour = Colour::White.label(), area = white?.fraction()),
            Count::Territory { territory: [black, white], prisoners: [by_black, by_white] } => {
                msg!("count-territory", black = black, by_black = by_black, white = white, by_white = by_white)
            }
        })
    }

    fn handicap_points(&self) -> Option<String> {
        let size = self.view.stored.conditions.size;
        let is_fixed = self.view.stored.conditions.rules.placement() == Placement::Fixed;
        let points = fixed_points(size, self.view.stored.game.odds.handicap).filter(|_| is_fixed)?;
        Some(points.iter().map(|point| point.name(size)).collect::<Vec<_>>().join(", "))
    }
}

fn bind_terms(form: &mut Form, view: &GameView) -> TermsChange {
    let Game { mut table, mut odds, mut black, .. } = view.stored.game;
    form.section("terms");
    let sides = Side::BOTH.map(|side| (Some(side), side.key().to_owned(), msg!("as-it-is", text = view.name(side))));
    form.select(
        "black",
        &mut black,
        sides.into_iter().chain([(None, String::new(), msg!("colour-undrawn"))]).collect(),
    );
    form.number("handicap", &mut odds.handicap, 0..=MAX_HANDICAP);
    // A komi that is only the usual one shows as blank, so that it follows a change of stones.
    let usual = |handicap| view.event.settings().odds(handicap);
    let mut komi = Some(odds.komi).filter(|_| view.stored.game.odds != usual(view.stored.game.odds.handicap));
    form.optional("komi", &mut komi, Odds::parse_komi).hint(msg!(
        "hint-game-komi",
        even = usual(0).komi.to_string(),
        handicap = usual(1).komi.to_string()
    ));
    odds.komi = komi.unwrap_or(usual(odds.handicap).komi);
    form.number("table", &mut table, 1..=<Game>::LAST_TABLE);
    TermsChange { table, odds, black }
}

pub fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    let (view, draws, report) = cx.app.game_in_full(&cx.actor, cx.slug(), cx.param("id")?)?;
    form.version(view.stored.version);
    game_result::bind_detail(&mut form, &view);
    game_result::bind_counts(&mut form);
    bind_terms(&mut form, &view);
    form.section("record");
    form.file("record", cx, ".sgf");
    let can_referee = view.access().can_referee() && view.round.published;
    form.reply(&Page {
        cx,
        event: &view.event,
        form: &form,
        view: &view,
        row: GameRow::of(cx, &view),
        draws,
        report,
        can_referee,
    })
}

/// The game in the address, for someone who has a role in it.
pub fn held(cx: &Request, role: Role) -> Result<GameView> {
    let view = cx.app.game(&cx.actor, cx.slug(), GameAddress::Id(cx.param("id")?))?;
    view.access().require(role).map(|()| view)
}

/// Back to the game's page, showing the change or the refusal.
pub fn after(
    cx: &Request,
    mut form: Form,
    done: Option<&str>,
    act: impl FnOnce() -> Result<GameView>,
) -> Result<Reply> {
    let Some(view) = form.submit(act)? else { return page(cx, form) };
    let path = view.access().competition.game_path(view.stored.id);
    Ok(done.map_or_else(|| Reply::see(&path), |done| Reply::notice(&path, done)))
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn draw(cx: &Request) -> Result<Reply> {
    let (id, fields) = (cx.param("id")?, &cx.body.fields);
    after(cx, cx.form(), None, || {
        match (fields.get("guess").and_then(Parity::from_key), fields.get("black").and_then(Side::from_key)) {
            (Some(guess), _) => cx.app.guess(&cx.actor, cx.slug(), id, guess),
            (_, Some(black)) => cx.app.record_colours(&cx.actor, cx.slug(), id, black),
            _ => cx.app.start_draw(&cx.actor, cx.slug(), id),
        }
    })
}

pub fn change_terms(cx: &Request) -> Result<Reply> {
    let (view, mut form) = (held(cx, Role::Director)?, cx.form());
    let (version, terms) = (form.version(view.stored.version), bind_terms(&mut form, &view));
    after(cx, form, Some("saved"), || cx.app.change_terms(&cx.actor, cx.slug(), view.stored.id, version, terms))
}

pub fn attach_record(cx: &Request) -> Result<Reply> {
    let (view, mut form) = (held(cx, Role::Referee)?, cx.form());
    form.section("record");
    let upload = form.file("record", cx, ".sgf");
    after(cx, form, Some("record-attached"), || {
        let upload = upload.ok_or(Error::NotFound)?;
        cx.app.attach_record(&cx.actor, cx.slug(), view.stored.id, &upload.file_name, &upload.bytes)
    })
}

pub fn remove_record(cx: &Request) -> Result<Reply> {
    after(cx, cx.form(), Some("record-removed"), || cx.app.remove_record(&cx.actor, cx.slug(), cx.param("id")?))
}

pub fn download_record(cx: &Request) -> Result<Reply> {
    let id = cx.param("id")?;
    let reply = Reply::new("application/x-go-sgf", cx.app.record_file(&cx.actor, cx.slug(), id)?);
    Ok(reply.header(header::CONTENT_DISPOSITION, format!("attachment; filename=\"game-{id}.sgf\"")))
}
