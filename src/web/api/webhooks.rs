//! An event's webhooks, and the log of their deliveries.

use actix_web::web::Path;
use actix_web::{delete, get, post};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use crate::app::{Delivery, WebhookId};
use crate::web::extract::{Context, ItemPath};

const TAG: &str = "Webhooks";

pub fn configure(config: &mut ServiceConfig) {
    config.service(webhooks).service(add).service(remove).service(deliveries);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewWebhook {
    url: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Webhook)]
struct WebhookJson {
    id: WebhookId,
    url: String,
    /// Only in the answer that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct WebhookDelivery {
    /// Its `webhook-id` header.
    id: String,
    #[serde(rename = "type")]
    kind: String,
    created_at: DateTime<Utc>,
    /// `pending`, `delivered` or `failed`.
    state: &'static str,
    attempts: i32,
    /// Why the last attempt failed.
    failure: Option<String>,
}

impl From<Delivery> for WebhookDelivery {
    fn from(Delivery { message_id, kind, created_at, due_at, attempts, failure, .. }: Delivery) -> Self {
        let state = match (due_at, &failure) {
            (Some(_), _) => "pending",
            (None, None) => "delivered",
            (None, Some(_)) => "failed",
        };
        Self { id: message_id, kind, created_at: created_at.and_utc(), state, attempts, failure }
    }
}

/// Its webhooks
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<WebhookJson>)))]
#[get("/webhooks")]
async fn webhooks(cx: Context, slug: Path<String>) -> Answer<Page<WebhookJson>> {
    cx.answer(move |cx| {
        let all = cx.app.webhooks(&cx.actor, &slug)?;
        Page::of(cx, all.into_iter().map(|own| WebhookJson { id: own.id, url: own.url, secret: None }))
    })
    .await
}

/// Have its public changes posted to an address, signed as Standard Webhooks are
#[utoipa::path(tag = TAG, responses((status = OK, body = WebhookJson)))]
#[post("/webhooks")]
async fn add(cx: Context, slug: Path<String>, Json(sent): Json<NewWebhook>) -> Answer<WebhookJson> {
    cx.answer(move |cx| {
        let own = cx.app.add_webhook(&cx.actor, &slug, &sent.url)?;
        Ok(WebhookJson { id: own.id, url: own.url, secret: Some(own.secret) })
    })
    .await
}

/// Remove a webhook, with all that was still to be sent to it
#[utoipa::path(tag = TAG)]
#[delete("/webhooks/{id}")]
async fn remove(cx: Context, params: Path<ItemPath<WebhookId>>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.remove_webhook(&cx.actor, &params.slug, params.id)).await
}

/// A webhook's deliveries of the last 30 days, newest first
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<WebhookDelivery>)))]
#[get("/webhooks/{id}/deliveries")]
async fn deliveries(cx: Context, params: Path<ItemPath<WebhookId>>) -> Answer<Page<WebhookDelivery>> {
    cx.answer(move |cx| {
        Page::load(cx, |skip, take| {
            Ok(cx
                .app
                .webhook_log(&cx.actor, &params.slug, params.id, (skip, take))?
                .into_iter()
                .map(Into::into)
                .collect())
        })
    })
    .await
}
