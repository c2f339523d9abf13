//! The addresses that hear of an event's changes. A secret is kept whole, since it signs each delivery.

use diesel::prelude::*;

use super::connection::on_back_end;
use super::schema::{outbox, webhooks};
use super::{CompetitionId, Conn, Result, WebhookId};

#[derive(Clone, Debug, Queryable)]
pub struct Webhook {
    pub id: WebhookId,
    pub competition: CompetitionId,
    pub url: String,
    pub secret: String,
}

pub fn insert(conn: &mut Conn, competition: CompetitionId, url: &str, secret: &str) -> Result<Webhook> {
    let row = (webhooks::competition_id.eq(competition), webhooks::url.eq(url), webhooks::secret.eq(secret));
    Ok(diesel::insert_into(webhooks::table).values(row).get_result(conn)?)
}

pub fn get(conn: &mut Conn, id: WebhookId) -> Result<Option<Webhook>> {
    Ok(webhooks::table.find(id).first(conn).optional()?)
}

pub fn of(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<Webhook>> {
    let own = webhooks::table.filter(webhooks::competition_id.eq(competition)).order(webhooks::id);
    Ok(on_back_end!(conn => own.load(conn))?)
}

/// With its log, and all that was still to be sent to it.
pub fn delete(conn: &mut Conn, id: WebhookId) -> Result<()> {
    diesel::delete(outbox::table.filter(outbox::webhook_id.eq(id))).execute(conn)?;
    diesel::delete(webhooks::table.find(id)).execute(conn)?;
    Ok(())
}
