//! Rules of promotion, and who is promoted.

use actix_web::web::Path;
use actix_web::{get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::Json;
use super::paging::{Page, Paging};
use crate::app::{Error, PlayerId, Restricted, Result};
use crate::rating::Rank;
use crate::text::{msg, number};
use crate::tournament::{Prize, PrizeBasis};
use crate::web::extract::Context;

const TAG: &str = "The desk";

pub fn configure(config: &mut ServiceConfig) {
    config.service(add_promotion).service(promoted);
}

/// It has exactly one of `wins`, `share` and `place`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PromotionRule {
    /// Everyone with at least this many wins.
    wins: Option<i64>,
    /// This percentage of those who played, rounded up.
    share: Option<i64>,
    /// Everyone down to this place.
    place: Option<i64>,
    /// From 1 to 10, and 1 if it is left out.
    grades: Option<i64>,
}

impl PromotionRule {
    fn prize(&self) -> Result<Prize> {
        let within = |name: &'static str, sent: i64, most: u16| {
            number(&sent.to_string(), 1..=most).map_err(|cause| Error::invalid(name, cause))
        };
        let grades = within("grades", self.grades.unwrap_or(1), (*Prize::GRADES.end()).into())? as u8;
        let prize = match (self.wins, self.share, self.place) {
            (Some(wins), None, None) => Prize::new(PrizeBasis::Wins(within("wins", wins, 100)?), 1),
            (None, Some(share), None) => Prize::new(PrizeBasis::Promotion(within("share", share, 100)? as u8), 1),
            (None, None, Some(place)) => Prize::new(PrizeBasis::Place, within("place", place, 1_000)?.into()),
            _ => return Err(Error::invalid("body", msg!("error-promotion-rule"))),
        };
        Ok(prize.promoting_by(grades))
    }
}

#[derive(Serialize, ToSchema)]
struct PromotedPlayer {
    id: PlayerId,
    name: String,
    club: String,
    section: usize,
    place: usize,
    grades: u8,
    #[schema(value_type = Option<String>)]
    from: Option<Rank>,
    /// Null for someone who was entered with no rank.
    #[schema(value_type = Option<String>)]
    to: Option<Rank>,
}

/// Add a rule of promotion to every section. It is then one of each section's prizes
#[utoipa::path(tag = TAG)]
#[post("/promotions")]
async fn add_promotion(cx: Context, slug: Path<String>, Json(sent): Json<PromotionRule>) -> Done {
    cx.act(move |cx| {
        cx.event(&slug)?.directed()?;
        cx.app.add_promotion(&cx.actor, &slug, &sent.prize()?)
    })
    .await
}

/// Who is promoted, in every section. For staff only, until the event is finalised
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<PromotedPlayer>)))]
#[get("/promoted")]
async fn promoted(cx: Context, slug: Path<String>) -> Answer<Page<PromotedPlayer>> {
    cx.answer(move |cx| {
        let stages = cx.app.whole_events(&cx.actor, &slug)?;
        stages.access().require_to_see_prizes()?;
        let all = stages.promoted().into_iter().map(|own| PromotedPlayer {
            id: own.stored.seat.player,
            name: own.stored.player.name(),
            club: own.stored.player.club.clone(),
            section: own.whole.event.outline.position + 1,
            place: own.promotion.place,
            grades: own.promotion.grades,
            from: own.stored.player.rank,
            to: own.to(),
        });
        Page::of(cx, all)
    })
    .await
}
