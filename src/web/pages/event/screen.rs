//! The projector: who sits where while a round is played, and the standings between rounds, section by section.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::figures::{Column, columns, status};
use super::news::News;
use crate::app::{Event, WholeEvent};
use crate::text::{Message, msg};
use crate::tournament::StandingsRow;
use crate::web::extract::Context;
use crate::web::pages::qr::Qr;
use crate::web::pages::round::by_name::{self, Seated};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show));
}

#[derive(Template)]
#[template(path = "event/screen.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    news: News<'a>,
    /// The projector turns through them.
    sections: Vec<Section<'a>>,
    link: String,
}

struct Section<'a> {
    event: &'a Event,
    /// The round being played, or else the next.
    round: usize,
    is_finished: bool,
    /// What the figure beside each name is.
    heading: Message,
    seated: Vec<Seated<'a>>,
    standings: Vec<Standing>,
}

struct Standing {
    place: Option<usize>,
    name: String,
    status: Option<Message>,
    /// The main one.
    figure: String,
}

impl<'a> Section<'a> {
    fn of(cx: &Context, whole: &'a WholeEvent) -> Self {
        let current = whole.current();
        let is_playing = whole.open_games(current) > 0;
        let table = whole.standings();
        let Column { heading, figures, .. } = columns(&table).swap_remove(0);
        let standing = |row: &StandingsRow| Standing {
            place: row.place_in_category.filter(|_| !table.missed_the_seeding(row.player)),
            name: whole.paired().players[row.player].name(),
            status: status(&table, row.player),
            figure: figures[row.player].clone(),
        };
        Self {
            event: &whole.event,
            round: current + usize::from(!is_playing),
            is_finished: whole.is_finished(),
            heading: if is_playing { msg!("field-table") } else { heading },
            seated: if is_playing { by_name::of(whole, current, cx.locale) } else { Vec::new() },
            standings: table.rows.iter().filter(|_| !is_playing).map(standing).collect(),
        }
    }
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let stages = cx.app.public_events(&cx.actor, &slug)?;
        let event = &stages.first().event;
        let mut shown = stages.current();
        if shown.iter().any(|whole| !whole.players.is_empty()) {
            shown.retain(|whole| !whole.players.is_empty());
        }
        if shown.iter().any(|whole| whole.current() > 0) {
            shown.retain(|whole| !whole.is_too_small());
        }
        let page = match shown.iter().any(|whole| whole.current() > 0) {
            true if shown.len() > 1 => "/find",
            true => "/rounds",
            false if event.takes_entries() => "/enter",
            false => "",
        };
        Reply::page(&Page {
            cx,
            event,
            news: News::of(cx, &event.access)?,
            sections: shown.into_iter().map(|whole| Section::of(cx, whole)).collect(),
            link: cx.link(&(event.access.competition.path() + page)),
        })
    })
    .await
}
