//! A person's page: their events, games and opponents, and how their rank has moved.

mod admin;
pub mod questions;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::chart::Chart;
use crate::app::{Appearance, Kind, Meeting, Person, PersonId, PersonRecord, PlayerId};
use crate::rating::Rank;
use crate::rules::{Outcome, Points};
use crate::text::{Keyword, Message, day, msg, name_matches};
use crate::tournament::Player;
use crate::web::extract::Context;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

const GAMES_ON_A_PAGE: usize = 20;
const RIVALS_SHOWN: usize = 10;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show)).configure(admin::configure);
}

impl Person {
    pub fn path(&self) -> String {
        paths::person(self.id)
    }

    /// The latest of their competitions, and how many more there are.
    pub fn last_played(&self, cx: &Context) -> String {
        let name = &self.appearances[0].competition.listing.details.name;
        match self.appearances.len() - 1 {
            0 => name.clone(),
            more => cx.t("person-in-and-more").with("name", name).with("n", more).to_string(),
        }
    }

    /// Enough to tell namesakes apart.
    pub fn summary(&self, cx: &Context) -> String {
        let player = self.latest();
        let rank = player.rank.map(|rank| cx.rank(rank)).unwrap_or_default();
        let mut parts = vec![rank, player.club.clone(), player.country.clone(), self.last_played(cx)];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }
}

impl Context {
    /// The page of an entry's person, if it has more to show than that entry.
    pub fn person_path(&self, slug: &str, entry: PlayerId) -> crate::app::Result<Option<String>> {
        let person = self.app.person_of(&self.actor, slug, entry)?;
        Ok(person.filter(|person| person.appearances.len() > 1).map(|person| person.path()))
    }
}

impl Appearance {
    /// The entry's own page, or an event's, since an entry may be in any of its stages.
    pub fn path(&self) -> String {
        match self.competition.kind {
            Kind::Event => self.competition.path(),
            _ => self.competition.player_path(self.entry.id),
        }
    }
}

#[derive(Template)]
#[template(path = "people/person.html")]
struct Page<'a> {
    cx: &'a Context,
    record: &'a PersonRecord,
    person: &'a Person,
    events: Vec<EventLine<'a>>,
    charts: Vec<Chart>,
    /// The name that the games are narrowed to.
    against: &'a str,
    /// The wins, losses and draws of the games that are listed, on all their pages.
    score: Score,
    rivals: Vec<Rival<'a>>,
    games: Vec<&'a Meeting>,
    /// The query for the next page of games.
    older: Option<String>,
}

struct EventLine<'a> {
    appearance: &'a Appearance,
    path: String,
    section: Option<&'a Message>,
    place: Option<usize>,
    is_over: bool,
    wins: Points,
    games: usize,
    promotion: Option<Message>,
}

/// Only of games that were played.
#[derive(Clone, Copy, Default)]
struct Score {
    won: usize,
    lost: usize,
    drawn: usize,
}

impl Score {
    fn of<'a>(meetings: impl IntoIterator<Item = &'a &'a Meeting>) -> Self {
        let mut score = Self::default();
        for meeting in meetings.into_iter().filter(|own| own.game.result.is_some_and(|result| result.was_played())) {
            match meeting.game.result.map(|result| result.outcome()) {
                Some(Outcome::Win(side, _)) if side == meeting.game.side => score.won += 1,
                Some(Outcome::Win(..)) => score.lost += 1,
                Some(Outcome::Draw) => score.drawn += 1,
                _ => {}
            }
        }
        score
    }

    fn games(self) -> usize {
        self.won + self.lost + self.drawn
    }

    fn in_words(self) -> Message {
        msg!("person-score", won = self.won, lost = self.lost, drawn = self.drawn)
    }
}

struct Rival<'a> {
    /// Their latest game.
    latest: &'a Meeting,
    score: Score,
}

fn events(record: &PersonRecord) -> Vec<EventLine<'_>> {
    let mut lines = Vec::new();
    for (appearance, placings) in record.events() {
        let Appearance { entry, competition, .. } = appearance;
        lines.extend(placings.of_player(entry.id).map(|placing| EventLine {
            appearance,
            path: format!("{}/players/{}", competition.stage_path(placing.stage_position), entry.id),
            section: placings.section_name(placing.section),
            place: placing.place,
            is_over: placings.is_over(placing.section),
            wins: placing.wins,
            games: placing.games,
            promotion: placing.promotion.map(|own| own.describe(entry.player.rank)),
        }));
    }
    lines
}

/// Ranks and ratings are as the person was entered in each event.
fn charts(cx: &Context, person: &Person) -> Vec<Chart> {
    let chart = |title: &'static str, value: fn(&Player) -> Option<i32>, label: &dyn Fn(i32) -> String| {
        let events = person.appearances.iter().rev().filter(|own| own.competition.kind == Kind::Event);
        let known = events.filter_map(|own| Some((own.competition.listed_on, value(&own.entry.player)?)));
        Chart::by_day(cx, cx.t(title).to_string(), &known.collect::<Vec<_>>(), label)
    };
    let rank = chart("field-rank", |player| player.rank.map(Rank::ordinal), &|own| cx.rank(Rank::from_ordinal(own)));
    rank.into_iter().chain(chart("field-rating", |player| player.rating, &|own| own.to_string())).collect()
}

/// Those with the most games come first. An opponent who may not be connected with a person counts by entry.
fn rivals<'a>(meetings: &[&'a Meeting]) -> Vec<Rival<'a>> {
    let mut by_opponent = HashMap::<std::result::Result<PersonId, PlayerId>, Vec<&Meeting>>::new();
    for &meeting in meetings.iter().filter(|own| own.game.is_rated) {
        by_opponent.entry(meeting.opponent.ok_or(meeting.game.opponent)).or_default().push(meeting);
    }
    let mut rivals: Vec<_> = by_opponent.values().map(|own| Rival { latest: own[0], score: Score::of(own) }).collect();
    rivals.retain(|rival| rival.score.games() > 0);
    rivals.sort_by_key(|rival| Reverse((rival.score.games(), rival.latest.game.id)));
    rivals.truncate(RIVALS_SHOWN);
    rivals
}

impl Page<'_> {
    fn appearance(&self, meeting: &Meeting) -> &Appearance {
        &self.person.appearances[meeting.appearance]
    }

    fn when(&self, meeting: &Meeting) -> Option<Message> {
        let details = &self.appearance(meeting).competition.listing.details;
        let round = meeting.game.round.map(|n| msg!("round-n", n = n));
        round.or(meeting.game.played_at.map(|at| day(details.local(at).date())))
    }

    fn outcome(&self, meeting: &Meeting) -> Message {
        let Some(result) = meeting.game.result else { return msg!("outcome-none") };
        let words = match result.outcome() {
            Outcome::Win(side, _) if side == meeting.game.side => msg!("person-won"),
            Outcome::Win(..) => msg!("person-lost"),
            _ => return result.describe(|_| Message::plain(""), Message::plain),
        };
        words.with("played", u8::from(result.was_played()))
    }
}

async fn show(cx: Context, id: Path<PersonId>) -> Response {
    cx.block(move |cx| {
        let record = &cx.app.person_record(&cx.actor, *id)?;
        let person = &record.person;
        if person.id != *id {
            return Ok(Reply::see(person.path()));
        }
        let against = cx.query.get("q").unwrap_or_default().trim();
        // A name also finds the games that the same opponent played under another spelling.
        let is_named = |own: &Meeting| name_matches(&own.opponent_name, against);
        let named: HashSet<_> =
            record.meetings.iter().filter(|own| is_named(own)).filter_map(|own| own.opponent).collect();
        let is_wanted = |own: &&Meeting| is_named(own) || own.opponent.is_some_and(|id| named.contains(&id));
        let meetings: Vec<_> = record.meetings.iter().filter(is_wanted).collect();
        let page = usize::from(cx.query.parsed::<u16>("page").unwrap_or(1).max(1));
        let next = || paths::query(&[("q", against), ("page", &(page + 1).to_string())]);
        Reply::page(&Page {
            cx,
            record,
            person,
            events: events(record),
            charts: charts(cx, person),
            against,
            score: Score::of(&meetings),
            rivals: rivals(&meetings),
            games: meetings.iter().skip((page - 1) * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE).copied().collect(),
            older: (meetings.len() > page * GAMES_ON_A_PAGE).then(next),
        })
    })
    .await
}
