//! A game's page: its terms, its colour draw, its result and its record.

mod board;
pub mod clock;
pub mod clock_log;
pub mod draw_panel;
mod goban;
pub mod live_board;
pub mod position;
pub mod record;
pub mod recorder;
pub mod result;
pub mod row;
mod slip;
mod sum;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use board::BoardPanel;
use clock_log::ClockSection;
use draw_panel::DrawPanel;
use position::DrawnPosition;
use row::GameRow;
use serde::Deserialize;

use super::{club, photo};
use crate::app::{CheckedPhoto, FullGame, GameAddress, GameContext, GameId, GameView, Kind, Result, Role, TermsChange};
use crate::record::Verdict;
use crate::rules::{Colour, Count, Counting, Point, Side};
use crate::text::{Keyword, Message, day, msg};
use crate::tournament::{Game, Lineup};
use crate::web::extract::{Context, GamePath};
use crate::web::form::{Form, terms_form};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}").get(show))
        .service(resource("/{id}/draw").post(draw))
        .service(resource("/{id}/terms").post(change_terms))
        .service(resource("/{id}/remove-photo").post(remove_photo))
        .service(photo::of_game::<GamePath>("/{id}/photo"))
        .configure(clock::configure)
        .configure(clock_log::configure)
        .configure(slip::configure)
        .configure(record::configure)
        .configure(recorder::configure)
        .configure(result::configure);
}

/// A game, and a key that opens its recorder, its clock or its slip.
#[derive(Deserialize)]
struct KeyPath {
    slug: String,
    id: GameId,
    key: String,
}

#[derive(Template)]
#[template(path = "game/game.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    view: &'a GameView,
    row: GameRow<'a>,
    draws: DrawPanel<'a>,
    clock: Option<ClockSection<'a>>,
    full: &'a FullGame,
    /// The referee has tapped a group.
    is_marking: bool,
    can_act_at_board: bool,
    /// In a club, where a game can be moved or removed.
    can_correct: bool,
}

impl GameView {
    /// The page that lists the game.
    pub fn list_path(&self) -> String {
        let competition = &self.access.competition;
        self.round().map_or_else(
            || competition.path(),
            |round| format!("{}#table-{}", competition.round_path(round.number), self.stored.game.table),
        )
    }
}

impl Page<'_> {
    /// What the list that holds the game is called, and what the game is called in it.
    fn names(&self) -> (Message, Option<Message>) {
        let stored = &self.view.stored;
        let details = &self.view.access.competition.listing.details;
        match self.view.place {
            GameContext::Round(round, _) => {
                (msg!("round-n", n = round.number), Some(msg!("table-n", n = stored.game.table)))
            }
            GameContext::Match(_) => (msg!("kind-match"), Some(msg!("game-n", n = stored.game.table))),
            GameContext::Club(_) => (msg!("ladder"), stored.played_at.map(|at| day(details.local(at).date()))),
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

    fn why(&self) -> Option<Message> {
        let is_teams =
            matches!(&self.view.place, GameContext::Round(_, settings) if settings.teams.lineup == Lineup::Teams);
        Some(self.full.why?.describe(|side| {
            if is_teams { self.view.players[side.index()].team.clone() } else { self.view.name(side) }
        }))
    }

    /// It follows the dead stones that a referee is trying out.
    fn record_badge(&self) -> Option<(&'static str, Message)> {
        let report = &self.full.check.as_ref()?.report;
        let ruled = self.view.stored.verdict.filter(|&verdict| verdict == Verdict::Ruled);
        Some(row::record_badge(ruled.unwrap_or(report.verdict()), report.confirms_winner()))
    }

    /// Each count from a photo once, with the names of those who sent it.
    fn distinct_photos(&self) -> Vec<(&CheckedPhoto, Message)> {
        let name = |side: Option<Side>| side.map_or(msg!("photo-staff"), |side| Message::plain(self.view.name(side)));
        let alike = self.full.photos.chunk_by(|a, b| a.photo.counted == b.photo.counted);
        alike
            .filter_map(|all| Some((all.first()?, Message::list(all.iter().map(|one| name(one.photo.sender)), 3)?)))
            .collect()
    }

    fn marking(&self) -> Option<String> {
        self.full.dead.as_ref().map(|dead| Point::write_list(dead.iter().copied()))
    }
}

fn bind_terms(form: &mut Form, view: &GameView) -> TermsChange {
    let Game { mut table, mut odds, mut black, .. } = view.stored.game;
    form.section("terms");
    terms_form::bind(form, Side::BOTH.map(|side| view.name(side)), (&mut odds, &mut black), |handicap| {
        view.usual_odds(handicap)
    });
    if view.round().is_some() {
        form.number("table", &mut table, 1..=<Game>::LAST_TABLE);
    }
    TermsChange { table, odds, black }
}

pub fn page(cx: &Context, params: &GamePath, mut form: Form) -> Result<Reply> {
    let marks = record::marks(cx, &form);
    let is_marking = marks.is_some();
    let full = cx.app.game_in_full(&cx.actor, &params.slug, params.id, marks)?;
    let view = &full.view;
    let cx = &cx.showing(view.access.competition.game_path(view.stored.id));
    form.version(view.stored.version);
    result::bind_detail(&mut form, view);
    result::bind_counts(&mut form);
    result::bind_penalties(&mut form, view);
    bind_terms(&mut form, view);
    if let Some(clock) = &full.clock {
        clock_log::bind_correction(&mut form, clock);
    }
    record::bind_file(&mut form);
    record::bind_reason(&mut form, cx);
    let can_correct = view.access.competition.kind == Kind::Club && view.access.can_referee();
    if can_correct {
        club::correction::bind(&mut form, &cx.club(&params.slug)?, view);
    }
    let row = GameRow::of(cx, view).with_reports(&full.reports);
    let draws = DrawPanel::of(cx, &full);
    form.reply(&Page {
        cx,
        form: &form,
        view,
        row,
        draws,
        clock: ClockSection::of(cx, &form, &full),
        full: &full,
        is_marking,
        can_act_at_board: view.can_act_at_board(),
        can_correct,
    })
}

/// The game in the address, for its competition's staff or one of its own players.
pub fn game_to_act_on(cx: &Context, params: &GamePath) -> Result<GameView> {
    let view = cx.app.game(&cx.actor, &params.slug, GameAddress::Id(params.id))?;
    if !view.access.player.is_some_and(|own| view.stored.game.players.contains(&own)) {
        view.access.require(Role::Referee)?;
    }
    Ok(view)
}

/// Back to the game's page, showing the change or the refusal.
pub fn after(
    cx: &Context,
    params: &GamePath,
    mut form: Form,
    done: Option<&str>,
    act: impl FnOnce() -> Result<GameView>,
) -> Result<Reply> {
    let Some(view) = form.submit(act)? else { return page(cx, params, form) };
    // A match's own page has the next game and its draw.
    let is_next = matches!(view.place, GameContext::Match(_)) && done.is_none();
    let path = if is_next { view.list_path() } else { view.access.competition.game_path(view.stored.id) };
    Ok(done.map_or_else(|| Reply::see(&path), |done| Reply::notice(&path, done)))
}

async fn show(cx: Context, params: Path<GamePath>) -> Response {
    cx.block(move |cx| page(cx, &params, cx.blank_form())).await
}

async fn draw(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let guess = posted.fields.keyword("guess");
        let black = posted.fields.keyword("black");
        after(cx, &params, form, None, || cx.app.draw(&cx.actor, &params.slug, params.id, guess, black))
    })
    .await
}

async fn change_terms(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let view = game_to_act_on(cx, &params)?;
        view.access.require(Role::Director)?;
        let version = form.version(view.stored.version);
        let terms = bind_terms(&mut form, &view);
        after(cx, &params, form, Some("saved"), || {
            cx.app.change_terms(&cx.actor, &params.slug, view.stored.id, version, terms)
        })
    })
    .await
}

async fn remove_photo(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let photo = form.posted().fields.parsed("photo").unwrap_or_default();
        after(cx, &params, form, Some("photo-removed"), || {
            cx.app.remove_photo(&cx.actor, &params.slug, params.id, photo)
        })
    })
    .await
}
