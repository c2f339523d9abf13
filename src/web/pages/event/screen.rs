//! The projector: who sits where while a round is played, and the standings between rounds.

use askama::Template;

use super::figures::columns;
use super::news::News;
use crate::app::{Event, Result};
use crate::tournament::Standings;
use crate::web::pages::round::by_name::{self, Seated};
use crate::web::qr::Qr;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/screen.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    news: News<'a>,
    /// The round being played, or else the next.
    round: usize,
    seated: Vec<Seated<'a>>,
    /// Place, name and main figure.
    standings: Vec<(usize, String, String)>,
    link: String,
}

pub fn show(cx: &Request) -> Result<Reply> {
    let whole = cx.app.public_event(&cx.actor, cx.slug())?;
    let (event, current) = (&whole.event, whole.current());
    let (is_playing, table) = (whole.open_games(current) > 0, Standings::after(whole.paired(), event.published()));
    let figures = columns(&table).swap_remove(0).figures;
    let lines = table.by_category().concat().into_iter().filter(|_| !is_playing);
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
        standings: lines
            .map(|line| (line.place, whole.paired().players[line.player].name(), figures[line.player].clone()))
            .collect(),
        link: cx.link(&path),
    })
}
