//! The projector: who sits where while a round is played, and the standings between rounds.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::figures::{columns, status};
use super::news::News;
use crate::app::Event;
use crate::text::Message;
use crate::tournament::{Standings, StandingsRow};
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
    /// The round being played, or else the next.
    round: usize,
    seated: Vec<Seated<'a>>,
    standings: Vec<Standing>,
    link: String,
}

struct Standing {
    place: Option<usize>,
    name: String,
    status: Option<Message>,
    /// The main one.
    figure: String,
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let whole = cx.app.public_event(&cx.actor, &slug)?;
        let event = &whole.event;
        let current = whole.current();
        let is_playing = whole.open_games(current) > 0;
        let table = Standings::after(whole.paired(), event.published());
        let figures = columns(&table).swap_remove(0).figures;
        let standing = |row: &StandingsRow| Standing {
            place: row.place_in_category.filter(|_| !table.missed_the_seeding(row.player)),
            name: whole.paired().players[row.player].name(),
            status: status(&table, row.player),
            figure: figures[row.player].clone(),
        };
        let path = event.access.competition.path()
            + if current > 0 {
                "/rounds"
            } else if event.takes_entries() {
                "/enter"
            } else {
                ""
            };
        Reply::page(&Page {
            cx,
            event,
            news: News::of(cx, &event.access)?,
            round: current + usize::from(!is_playing),
            seated: if is_playing { by_name::of(&whole, current) } else { Vec::new() },
            standings: table.rows.iter().filter(|_| !is_playing).map(standing).collect(),
            link: cx.link(&path),
        })
    })
    .await
}
