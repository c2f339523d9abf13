//! What goes on paper. It shows what the public sees, so no draft and no name behind an alias.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use serde::Deserialize;

use crate::app::{Event, Restricted, Role, SlipKeys, now};
use crate::text::{Keyword, Message, fold, keywords, msg};
use crate::tournament::{Player, Standings};
use crate::web::extract::Context;
use crate::web::pages::event::cross_table::CrossTable;
use crate::web::pages::event::prizes;
use crate::web::pages::game::row::Press;
use crate::web::pages::qr::Qr;
use crate::web::pages::round::by_name::{self, Seated};
use crate::web::pages::round::sheet::Sheet;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/paper/{paper}").get(show));
}

keywords! {
    Paper, "paper" {
        Tables = "tables",
        Names = "names",
        Slips = "slips",
        Wall = "wall",
        Cards = "cards",
        Certificates = "certificates",
    }
}

#[derive(Deserialize)]
struct PaperPath {
    slug: String,
    paper: Paper,
}

#[derive(Template)]
#[template(path = "desk/paper.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    paper: Paper,
    stamp: Message,
    sheet: Sheet<'a>,
    by_name: Vec<Seated<'a>>,
    wall: Option<CrossTable<'a>>,
    players: Vec<&'a Player>,
    slip_keys: Option<SlipKeys>,
    /// Who, and for what.
    certificates: Vec<(String, Message)>,
}

async fn show(cx: Context, params: Path<PaperPath>) -> Response {
    cx.block(move |cx| {
        let event = cx.event(&params.slug)?.only_for(Role::Referee)?;
        let paper = params.paper;
        let whole = cx.app.public_event(&cx.actor, &params.slug)?;
        let competition = &whole.event.access.competition;
        let published = whole.event.published();
        let number =
            cx.query.parsed("round").filter(|round| (1..=published).contains(round)).unwrap_or(whole.current().max(1));
        let standings = Standings::after(whole.paired(), published);
        let mut players: Vec<_> = whole
            .players
            .iter()
            .filter(|stored| !stored.attendance.waiting && stored.player.left_after != Some(0))
            .map(|stored| &stored.player)
            .collect();
        players.sort_by_cached_key(|player| fold(&player.name()));
        let certificates = match paper {
            Paper::Certificates => {
                prizes::certificates(cx, &event.settings().prizes, &standings, cx.query.get("all").is_some())
            }
            _ => Vec::new(),
        };
        Reply::page(&Page {
            cx,
            event: &event,
            paper,
            stamp: msg!(
                "stamp",
                when = competition.listing.details.moment(&now()),
                version = competition.public_revision
            ),
            sheet: Sheet::of(cx, &whole, number, Press::OpensPlayer),
            by_name: by_name::of(&whole, number),
            wall: (paper == Paper::Wall).then(|| CrossTable::of(cx, &whole, &standings, true, None)),
            players,
            slip_keys: (paper == Paper::Slips).then(|| cx.app.slip_keys(&cx.actor, &params.slug)).transpose()?,
            certificates,
        })
    })
    .await
}
