//! The table of clubs or schools, over all sections.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, WholeEvent};
use crate::tournament::ClubTable;
use crate::web::extract::Context;
use crate::web::middleware::cache;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/clubs").get(show).wrap(from_fn(cache::share)));
}

#[derive(Template)]
#[template(path = "event/club_table.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    sections: Vec<&'a WholeEvent>,
    table: ClubTable,
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let stages = cx.app.whole_events(&cx.actor, &slug)?;
        let cx = &cx.in_sections("/standings/clubs");
        Reply::page(&Page { cx, event: &stages.first().event, sections: stages.sections(), table: stages.club_table() })
    })
    .await
}
