//! One's own API tokens. A new one comes only from the account page or the command line.

use actix_web::web::Path;
use actix_web::{delete, get};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::NoBody;
use super::paging::{Page, Paging};
use crate::app::SecretId;
use crate::web::extract::Context;

const TAG: &str = "Tokens";

pub fn configure(config: &mut ServiceConfig) {
    config.service(tokens).service(revoke);
}

#[derive(Serialize, ToSchema)]
struct Token {
    id: SecretId,
    label: String,
    created_at: chrono::DateTime<chrono::Utc>,
}

/// The account's tokens, without their secrets
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Token>)))]
#[get("/tokens")]
async fn tokens(cx: Context) -> Answer<Page<Token>> {
    cx.answer(|cx| {
        Page::of(
            cx,
            cx.app.tokens(&cx.actor)?.into_iter().map(|own| Token {
                id: own.id,
                label: own.label,
                created_at: own.created_at.and_utc(),
            }),
        )
    })
    .await
}

/// Revoke a token
#[utoipa::path(tag = TAG)]
#[delete("/tokens/{id}")]
async fn revoke(cx: Context, id: Path<SecretId>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.revoke_token(&cx.actor, *id)).await
}
