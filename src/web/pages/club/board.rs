//! The evening's winner-stays board.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::games::rows;
use super::night::just_entered;
use super::play::{self, Card};
use crate::app::{Club, PlayerId};
use crate::ladder::MemberId;
use crate::web::extract::Context;
use crate::web::pages::game::row::GameRow;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/board").get(show));
}

#[derive(Template)]
#[template(path = "club/board.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    card: Option<Card<'a>>,
    last: Vec<GameRow<'a>>,
    queue: &'a [MemberId],
    /// Longest first.
    streaks: Vec<(MemberId, u32)>,
    /// Those whom the reader could add to the queue.
    others: Vec<(PlayerId, String)>,
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let (club, [last], said) = cx.app.club_games(&cx.actor, &slug, [just_entered(cx)])?;
        let board = club.state.board.as_ref();
        let pair = board.and_then(|board| board.next_game()).map(|pair| pair.map(PlayerId::from));
        let mut next = pair.map(|pair| cx.app.next_club_game(&cx.actor, &slug, pair)).transpose()?;
        let mut form = cx.blank_form();
        next.iter_mut().for_each(|(_, game, _)| play::bind(&mut form, &club, game));
        let card =
            next.as_ref().map(|(_, game, between)| Card::new(cx, &club, &form, (*game, between), "board=1".to_owned()));

        let queue = board.map_or(&[][..], |board| &board.queue);
        let mut streaks: Vec<_> = board.into_iter().flat_map(|board| board.best.clone()).collect();
        streaks.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        let mut others = club.distinct_names();
        others.retain(|&(id, _)| {
            club.access.can_act_for(&[id]) && !queue.contains(&id.into()) && !club.state.standing(id.into()).has_left
        });
        Reply::page(&Page { cx, club: &club, card, last: rows(cx, &club, &last, &said), queue, streaks, others })
    })
    .await
}
