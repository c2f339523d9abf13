//! One's own API tokens. A new one comes only from the account page or the command line.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{Done, Nothing, Operation, write};
use super::paging::{Page, list};
use crate::app::Result;
use crate::store::SecretId;
use crate::web::request::Request;
use crate::web::route::Verb::Delete;

#[derive(Serialize, JsonSchema)]
struct Token {
    id: SecretId,
    label: String,
    created_at: chrono::DateTime<chrono::Utc>,
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/tokens", "The account's tokens, without their secrets", tokens),
        write(Delete, "/tokens/{id}", "Revoke a token", |cx, Nothing| {
            cx.app.revoke_token(&cx.actor, cx.param("id")?).map(|()| Done)
        }),
    ]
}

fn tokens(cx: &Request) -> Result<Page<Token>> {
    Page::of(
        cx,
        cx.app.tokens(&cx.actor)?.into_iter().map(|own| Token {
            id: own.id,
            label: own.label,
            created_at: own.created_at.and_utc(),
        }),
    )
}
