//! Mails and webhook calls that are to be sent, and what came of them.

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::connection::on_back_end;
use super::schema::outbox;
use super::{Conn, Result, WebhookId, codec, now};

const KEPT_FOR: TimeDelta = TimeDelta::days(30);

/// Where a delivery goes. Each is served by itself, so that a slow one holds up no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Receiver {
    MailServer,
    Webhook(WebhookId),
}

#[derive(Clone, Debug, Queryable)]
pub struct Delivery {
    pub id: i64,
    pub webhook: Option<WebhookId>,
    /// The same in every attempt, so that a receiver can tell a repeat.
    pub message_id: String,
    pub kind: String,
    /// Emptied once the delivery is over.
    body: String,
    pub created_at: NaiveDateTime,
    /// When it is next tried, or when the claim on it lapses. `None` once it is over.
    pub due_at: Option<NaiveDateTime>,
    pub attempts: i32,
    /// Why the last attempt failed.
    pub failure: Option<String>,
}

impl Delivery {
    pub fn body<T: DeserializeOwned>(&self) -> Result<T> {
        codec::from_json(&self.body)
    }
}

/// Does nothing if a delivery with this `message_id` was added before.
pub fn add(conn: &mut Conn, receiver: Receiver, message_id: &str, kind: &str, body: &impl Serialize) -> Result<()> {
    let row = (
        outbox::webhook_id.eq(if let Receiver::Webhook(id) = receiver { Some(id) } else { None }),
        outbox::message_id.eq(message_id),
        outbox::kind.eq(kind),
        outbox::body.eq(codec::to_json(body)?),
        outbox::created_at.eq(now()),
        outbox::due_at.eq(now()),
        outbox::attempts.eq(0),
    );
    on_back_end!(conn => diesel::insert_into(outbox::table).values(row).on_conflict_do_nothing().execute(conn))?;
    Ok(())
}

pub fn receivers_with_work(conn: &mut Conn) -> Result<Vec<Receiver>> {
    let due = outbox::table.filter(outbox::due_at.le(now())).select(outbox::webhook_id).distinct();
    let webhooks: Vec<Option<WebhookId>> = on_back_end!(conn => due.load(conn))?;
    Ok(webhooks.into_iter().map(|id| id.map_or(Receiver::MailServer, Receiver::Webhook)).collect())
}

/// Takes the delivery that has been due longest, and keeps others off it for `lease`.
/// `None` also if another node took it at the same moment.
pub fn claim(conn: &mut Conn, receiver: Receiver, lease: TimeDelta) -> Result<Option<Delivery>> {
    let due = outbox::table.filter(outbox::due_at.le(now())).order((outbox::due_at, outbox::id)).into_boxed();
    let due = match receiver {
        Receiver::MailServer => due.filter(outbox::webhook_id.is_null()),
        Receiver::Webhook(id) => due.filter(outbox::webhook_id.eq(id)),
    };
    let Some(found) = due.first::<Delivery>(conn).optional()? else { return Ok(None) };
    let unclaimed =
        outbox::table.find(found.id).filter(outbox::attempts.eq(found.attempts).and(outbox::due_at.eq(found.due_at)));
    let claimed = (outbox::attempts.eq(found.attempts + 1), outbox::due_at.eq(now() + lease));
    Ok(diesel::update(unclaimed).set(claimed).get_result(conn).optional()?)
}

/// Notes how an attempt ended. With no `retry_at` the delivery is over.
pub fn settle(
    conn: &mut Conn,
    claimed: &Delivery,
    failure: Option<&str>,
    retry_at: Option<NaiveDateTime>,
) -> Result<()> {
    let own = outbox::table.find(claimed.id).filter(outbox::attempts.eq(claimed.attempts));
    let emptied = retry_at.is_none().then(|| outbox::body.eq(""));
    diesel::update(own).set((outbox::failure.eq(failure), outbox::due_at.eq(retry_at), emptied)).execute(conn)?;
    Ok(())
}

/// Newest first.
pub fn log(conn: &mut Conn, webhook: WebhookId, skip: i64, take: i64) -> Result<Vec<Delivery>> {
    let own = outbox::table.filter(outbox::webhook_id.eq(webhook)).order(outbox::id.desc());
    Ok(own.limit(take).offset(skip).load(conn)?)
}

pub fn delete_old(conn: &mut Conn) -> Result<()> {
    diesel::delete(outbox::table.filter(outbox::created_at.lt(now() - KEPT_FOR))).execute(conn)?;
    Ok(())
}
