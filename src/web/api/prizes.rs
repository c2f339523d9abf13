//! An event's prizes.

use actix_web::web::Path;
use actix_web::{delete, get, patch, post};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use super::settings::settings_body;
use crate::app::{Error, Restricted, Result, prize_key};
use crate::tournament::Prize;
use crate::web::extract::{Context, NumberPath};
use crate::web::form::{Form, prize_form};

const TAG: &str = "The desk";

pub fn configure(config: &mut ServiceConfig) {
    config.service(awards).service(add).service(edit).service(remove);
}

#[derive(Serialize, ToSchema)]
struct Award {
    /// Its place in the list, from 1.
    number: usize,
    title: String,
    /// Each one's place among all who competed for it, and name.
    winners: Vec<(usize, String)>,
}

settings_body!(PrizeSettings, |form| prize_form::bind(form, None));

/// The prize that the path numbers, and its key.
fn numbered(cx: &Context, params: &NumberPath) -> Result<(Prize, i64)> {
    let event = cx.event(&params.slug)?.directed()?;
    let all = &event.settings().prizes;
    let at = params.n.wrapping_sub(1);
    Ok((all.list.get(at).cloned().ok_or(Error::NotFound)?, prize_key(all, at)))
}

/// Who wins what. For staff only, until the event is finalised
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Award>)))]
#[get("/prizes")]
async fn awards(cx: Context, slug: Path<String>) -> Answer<Page<Award>> {
    cx.answer(move |cx| {
        let whole = cx.whole_event(&slug)?;
        whole.event.access.require_to_see_prizes()?;
        let stages = cx.app.whole_events(&cx.actor, &whole.event.access.competition.listing.slug)?;
        let awards = stages.awards(&whole, &whole.standings());
        Page::of(
            cx,
            (1..).zip(awards).map(|(number, own)| Award {
                number,
                title: cx.locale.format(&own.prize.title()),
                winners: own.winners.into_iter().map(|winner| (winner.place, winner.name)).collect(),
            }),
        )
    })
    .await
}

/// Add a prize
#[utoipa::path(tag = TAG)]
#[post("/prizes")]
async fn add(cx: Context, slug: Path<String>, Json(sent): Json<PrizeSettings>) -> Done {
    cx.act(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let prize = prize_form::bind(&mut form, None);
        form.accept()?;
        cx.app.change_prizes(&cx.actor, &slug, |all| all.list.push(prize))
    })
    .await
}

/// Change what is sent of a prize
#[utoipa::path(tag = TAG)]
#[patch("/prizes/{n}")]
async fn edit(cx: Context, params: Path<NumberPath>, Json(sent): Json<PrizeSettings>) -> Done {
    cx.act(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (old, key) = numbered(cx, &params)?;
        let new = prize_form::bind(&mut form, Some(&old));
        form.accept()?;
        cx.app.replace_prize(&cx.actor, &params.slug, key, Some(new))
    })
    .await
}

/// Drop a prize
#[utoipa::path(tag = TAG)]
#[delete("/prizes/{n}")]
async fn remove(cx: Context, params: Path<NumberPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.replace_prize(&cx.actor, &params.slug, numbered(cx, &params)?.1, None)).await
}
