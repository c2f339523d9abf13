//! Two members' next game: its terms, and one tap for the winner.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use askama::filters::HtmlSafe;

use super::night::Plan;
use crate::app::{Club, ClubGame, ClubGameStatus, Error, StoredGame};
use crate::ladder::LadderKind;
use crate::rules::{Outcome, Reason, Side};
use crate::terms::Terms;
use crate::text::{Keyword, Message, msg};
use crate::web::extract::{Context, MembersPath};
use crate::web::form::{Form, terms_form};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/{first}/{second}").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "club/play.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
    card: Card<'a>,
}

/// The terms, with a button for each winner.
#[derive(Template)]
#[template(path = "club/card.html")]
pub struct Card<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
    game: ClubGame,
    /// What to carry in the address, for the page that comes after.
    query: String,
    games_today: usize,
    /// One of today's awaits its result, and a tap would be taken for that.
    has_waiting_game: bool,
}

impl HtmlSafe for Card<'_> {}

impl<'a> Card<'a> {
    pub fn new(
        cx: &'a Context,
        club: &'a Club,
        form: &'a Form,
        (game, between): (ClubGame, &[StoredGame]),
        query: String,
    ) -> Self {
        let today: Vec<_> = between.iter().filter(|stored| club.day_of(stored) == Some(club.now.date())).collect();
        let has_waiting_game = today.iter().any(|stored| stored.game.outcome().is_none());
        Self { cx, club, form, game, query, games_today: today.len(), has_waiting_game }
    }

    fn name(&self, side: Side) -> String {
        self.club.name_of(self.game.players[side.index()].into())
    }

    /// A namesake's rank, which says more than their number does.
    fn telling_rank(&self, side: Side) -> Option<String> {
        let id = self.game.players[side.index()];
        let member = self.club.member(id).filter(|_| self.club.has_namesake(id))?;
        Some(self.cx.rank(self.club.rank_of(member)))
    }

    /// On a points ladder, the gap that the terms come from.
    fn gap(&self) -> Option<Message> {
        let rules = &self.club.rules().ladder;
        let [first, second] = self.game.players.map(|id| self.club.state.standing(id.into()).points(rules));
        let words = msg!(
            "points-gap",
            first = self.name(Side::First),
            first_points = first.to_string(),
            second = self.name(Side::Second),
            second_points = second.to_string(),
            gap = first.abs_diff(second).to_string()
        );
        (rules.kind == LadderKind::Points).then_some(words)
    }

    fn stone(&self, side: Side) -> &'static str {
        self.game.black.map_or("undrawn", |black| side.colour(black).key())
    }

    fn terms(&self) -> Message {
        let terms = Terms::new(self.club.rules().conditions, self.game.odds).describe();
        match self.game.black {
            Some(black) => msg!("next-game-terms", black = self.name(black), terms = terms),
            None => msg!("next-game-undrawn", terms = terms),
        }
    }

    fn counts_for_ladder(&self) -> bool {
        let rules = &self.club.rules().ladder;
        rules.kind == LadderKind::Rating
            || self.club.state.counts(rules, self.game.players.map(Into::into), self.club.now.date())
    }
}

pub fn bind(form: &mut Form, club: &Club, game: &mut ClubGame) {
    form.section("terms");
    let names = game.players.map(|id| club.name_of(id.into()));
    terms_form::bind(form, names, (&mut game.odds, &mut game.black), |handicap| club.rules().usual_odds(handicap));
    form.date("day", &mut game.day);
    form.check("rated", &mut game.rated);
    form.section("another");
    form.check("another", &mut game.is_another);
}

async fn serve(cx: Context, params: Path<MembersPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let players = [params.first, params.second];
        let (club, mut game, between) = cx.app.next_club_game(&cx.actor, &params.slug, players)?;
        // What is sent speaks of the two in the order of its address, whoever is due Black by now.
        if let Some(winner) = form.sent("winner") {
            game = game.between(players);
            game.outcome = match winner {
                "later" => None,
                "draw" => Some(Outcome::Draw),
                side => Some(Outcome::Win(
                    Side::from_key(side).ok_or(Error::invalid("winner", msg!("error-choose")))?,
                    Reason::Unknown,
                )),
            };
        }
        let known = game.after;
        game.after = form.sent("after").map_or(known, |id| id.parse().ok());
        bind(&mut form, &club, &mut game);

        let mut plan = Plan::of(cx);
        let at_board = cx.query.get("board").is_some();
        let Some((id, entered)) = form.submit(|| cx.app.enter_club_game(&cx.actor, &params.slug, &game))? else {
            let query = if at_board { "board=1".to_owned() } else { plan.query() };
            let card = Card::new(cx, &club, &form, (ClubGame { after: known, ..game }, &between), query);
            return form.reply(&Page { cx, club: &club, form: &form, card });
        };
        let done = match entered {
            ClubGameStatus::Started => return Ok(Reply::see(club.access.competition.game_path(id))),
            ClubGameStatus::Counted | ClubGameStatus::Confirmed => "result",
            ClubGameStatus::Reported => "reported",
            ClubGameStatus::Disputed => "disputed",
            ClubGameStatus::Already => "already-entered",
        };
        plan.0.retain(|pair| !pair.iter().all(|id| players.contains(id)));
        let page = if at_board { "/play/board" } else { "/play" };
        // Undoing removes the game, which is more than a confirmation did.
        let undo = if matches!(entered, ClubGameStatus::Counted | ClubGameStatus::Reported) { id.0 } else { 0 };
        Ok(Reply::notice(&format!("{}{page}?undo={undo}&{}", club.path(), plan.query()), done))
    })
    .await
}
