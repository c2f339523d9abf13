//! The front page: one's own competitions, then everyone's.

use actix_web::web::{ServiceConfig, resource};
use askama::Template;

use crate::app::{CompetitionLists, Kind, NextGame, Person};
use crate::text::{Keyword, one_line};
use crate::web::extract::Context;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

const MOST_PEOPLE: usize = 20;
const MOST_NEXT_GAMES: usize = 5;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/").get(show));
}

#[derive(Template)]
#[template(path = "home.html")]
struct Page<'a> {
    cx: &'a Context,
    words: String,
    found: CompetitionLists,
    people: Vec<Person>,
    /// The reader's own person, and the games that await them.
    own: Option<(Person, Vec<NextGame>)>,
    older: String,
}

async fn show(cx: Context) -> Response {
    cx.block(|cx| {
        let words = one_line(&cx.query.get("q").unwrap_or_default().chars().take(200).collect::<String>());
        let page: u16 = cx.query.parsed("page").unwrap_or(1).max(1);
        let found = cx.app.find_competitions(&cx.actor, &words, page - 1)?;
        let older = paths::query(&[("q", &words), ("page", &page.saturating_add(1).to_string())]);
        let people = if page == 1 { cx.app.find_people(&cx.actor, &words, MOST_PEOPLE)? } else { Vec::new() };
        let own = if words.is_empty() { cx.app.next_games(&cx.actor)? } else { None };
        Reply::page(&Page { cx, words, found, people, own, older })
    })
    .await
}
