//! The snippets that frame a competition in another site, and a round as text for a chat group.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::game::row::{GameRow, Press};
use super::round::sheet::Sheet;
use crate::app::{Access, Competition, Kind, Result, Visibility};
use crate::text::{Message, msg};
use crate::web::extract::Context;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/share").get(show));
}

#[derive(Template)]
#[template(path = "share.html")]
struct Page<'a> {
    cx: &'a Context,
    access: &'a Access,
    /// A round's number, and its text.
    round: Option<(usize, String)>,
    /// What each shows, its address, and its snippet.
    frames: Vec<(Message, String, String)>,
}

#[derive(Template)]
#[template(path = "embed/snippet.html")]
struct Snippet<'a> {
    source: String,
    title: &'a str,
}

impl Competition {
    /// An event always can be, as text.
    pub fn can_be_shared(&self) -> bool {
        self.kind == Kind::Event || self.listing.visibility != Visibility::Private
    }
}

fn game_line(cx: &Context, row: &GameRow) -> String {
    let [first, second] = row.seats.each_ref().map(|seat| {
        let stone =
            [("black", "⚫ "), ("white", "⚪ ")].into_iter().find(|&(own, _)| own == seat.stone).unwrap_or_default().1;
        format!(
            "{stone}{}{}",
            seat.player.name(),
            seat.rank.map(|rank| format!(" {}", cx.rank(rank))).unwrap_or_default()
        )
    });
    let detail = row.result().unwrap_or_else(|| row.stored.terms().describe());
    format!("{}. {first} – {second} · {}", row.stored.game.table, cx.say(detail))
}

/// As the public sees it, whoever copies it. `None` for a round that is not published.
fn round_text(cx: &Context, slug: &str) -> Result<Option<(usize, String)>> {
    let stages = cx.app.public_events(&cx.actor, slug)?;
    let whole = stages.first();
    let (event, number) = (&whole.event, cx.query.parsed("round").unwrap_or(whole.current()));
    if event.round(number).is_none() {
        return Ok(None);
    }
    let (competition, timetable) = (&event.access.competition, &event.settings().timetable);
    let say = |message: &Message| cx.say(message).to_string();
    let sheet = Sheet::of(cx, whole, number, Press::OpensPlayer);
    let mut lines =
        vec![competition.listing.details.name.clone(), say(&event.about_stage(msg!("round-n", n = number)))];
    lines.extend(timetable.deadline(number).as_ref().map(say));
    lines.extend(
        timetable
            .starts
            .get(&number)
            .map(|start| say(&msg!("starts-at", time = competition.listing.details.clock(start)))),
    );
    lines.push(String::new());
    for row in &sheet.games {
        lines.extend(row.heading.as_ref().map(say).into_iter().chain([game_line(cx, row)]));
    }
    for (why, players) in &sheet.others {
        let names: Vec<_> = players.iter().map(|(_, player)| player.name()).collect();
        lines.push(say(&msg!("error-in-field", field = why, cause = names.join(", "))));
    }
    lines.extend([String::new(), cx.link(&sheet.path)]);
    Ok(Some((number, lines.join("\n"))))
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let access = &cx.access(&slug)?;
        let competition = &access.competition;
        let round = if competition.kind == Kind::Event { round_text(cx, &slug)? } else { None };
        let pages = match competition.kind {
            _ if competition.listing.visibility == Visibility::Private => vec![],
            Kind::Event => vec![(msg!("standings"), "/standings"), (msg!("share-current-round"), "/rounds")],
            Kind::Club => vec![(msg!("ladder"), "")],
            Kind::Circuit => vec![(msg!("standings"), "")],
            Kind::Match => vec![],
        };
        let frame = |(what, page)| {
            let path = format!("/embed{}{page}", competition.path());
            let snippet = Snippet { source: cx.link(&path), title: &competition.listing.details.name };
            (what, path, snippet.to_string())
        };
        Reply::page(&Page { cx, access, round, frames: pages.into_iter().map(frame).collect() })
    })
    .await
}
