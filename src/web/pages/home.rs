//! The front page: what is on now, one's own competitions, and then everyone's.

use actix_web::web::{ServiceConfig, resource};
use askama::Template;

use crate::app::{CompetitionLists, FeaturedEvent, FrontPage, Kind, NextGame, Person, Phase};
use crate::text::{Keyword, Message, comma_list, day, msg, one_line};
use crate::web::extract::Context;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

const MOST_PEOPLE: usize = 20;
const MOST_NEXT_GAMES: usize = 5;
const MOST_MEDALS: usize = 6;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/").get(show));
}

#[derive(Template)]
#[template(path = "home.html")]
struct Page<'a> {
    cx: &'a Context,
    words: String,
    front: FrontPage,
    found: CompetitionLists,
    people: Vec<Person>,
    /// The reader's own person, and the games that await them.
    own: Option<(Person, Vec<NextGame>)>,
    older: String,
}

impl Page<'_> {
    fn is_empty(&self) -> bool {
        let CompetitionLists { own, others, .. } = &self.found;
        self.front.shown().chain(own).chain(others).next().is_none() && self.people.is_empty()
    }
}

impl FeaturedEvent {
    /// The podium, or of several sections the first few winners, each with their place and their section's name.
    fn medals(&self) -> Vec<(usize, String, Option<&Message>)> {
        let mut medals = Vec::new();
        for (id, section, _) in self.placings.sections.iter().filter(|_| self.placings.phase == Phase::Over) {
            let podium = self.placings.podium(*id).into_iter().filter(|&(place, _)| place == 1 || section.is_none());
            medals.extend(podium.map(|(place, name)| (place, name, section.as_ref())));
        }
        medals.truncate(MOST_MEDALS);
        medals
    }

    /// What is happening, unless it is over.
    fn news(&self) -> Vec<Message> {
        match &self.placings.phase {
            Phase::NotBegun => Vec::from_iter(
                self.competition.listing.entry.closes_on.map(|last| msg!("entry-closes", date = day(last))),
            ),
            Phase::Playing { round, leaders, .. } => {
                let round = round.map(|(n, rounds)| msg!("round-of", n = n, rounds = rounds));
                let names = (!leaders.is_empty()).then(|| comma_list(leaders.iter().cloned(), 3));
                round.into_iter().chain(names.map(|names| msg!("in-the-lead", names = names))).collect()
            }
            Phase::Over => Vec::new(),
        }
    }
}

async fn show(cx: Context) -> Response {
    cx.block(|cx| {
        let words = one_line(&cx.query.get("q").unwrap_or_default().chars().take(200).collect::<String>());
        let page: u16 = cx.query.parsed("page").unwrap_or(1).max(1);
        let mut found = cx.app.find_competitions(&cx.actor, &words, page - 1)?;
        let is_front = words.is_empty() && page == 1;
        let front = if is_front { cx.app.front_page(&cx.actor, &mut found)? } else { FrontPage::default() };
        let older = paths::query(&[("q", &words), ("page", &page.saturating_add(1).to_string())]);
        let people = if page == 1 { cx.app.find_people(&cx.actor, &words, MOST_PEOPLE)? } else { Vec::new() };
        let own = if words.is_empty() { cx.app.next_games(&cx.actor)? } else { None };
        Reply::page(&Page { cx, words, front, found, people, own, older })
    })
    .await
}
