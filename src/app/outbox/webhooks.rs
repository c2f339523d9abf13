//! An event's webhooks, and each call as the Standard Webhooks specification has it.

use std::net::{IpAddr, Ipv4Addr};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use url::{Host, Url};

use super::DeliveryOptions;
use crate::app::change::Note;
use crate::app::{Access, Actor, App, Error, Result, random};
use crate::store::competitions::{Kind, Visibility};
use crate::store::outbox::{self, Delivery};
use crate::store::staff::Role;
use crate::store::webhooks::{self, Webhook};
use crate::store::{CompetitionId, Conn, WebhookId, competitions, now};
use crate::text::{Message, excerpt, msg};

const SECRET_PREFIX: &str = "whsec_";
const MOST_WEBHOOKS: usize = 5;
const LONGEST_URL: usize = 1_000;

pub struct WebhookCall {
    pub url: String,
    pub headers: [(&'static str, String); 3],
    pub body: String,
}

fn signature(secret: &str, id: &str, timestamp: i64, body: &str) -> Result<String> {
    let key = BASE64_STANDARD.decode(secret.trim_start_matches(SECRET_PREFIX)).map_err(Error::internal)?;
    let mac = Hmac::<Sha256>::new_from_slice(&key).map_err(Error::internal)?;
    let signed = mac.chain_update(format!("{id}.{timestamp}.{body}")).finalize();
    Ok(format!("v1,{}", BASE64_STANDARD.encode(signed.into_bytes())))
}

/// Catches what can be told from the address alone. Where a name leads is checked at each connection.
fn check_url(text: &str, options: &DeliveryOptions) -> std::result::Result<Url, Message> {
    let is_web = |url: &Url| ["http", "https"].contains(&url.scheme()) && url.as_str().len() <= LONGEST_URL;
    let url = Url::parse(text).ok().filter(is_web).ok_or_else(|| msg!("error-webhook-url", text = excerpt(text)))?;
    let address: Option<IpAddr> = match url.host() {
        Some(Host::Ipv4(address)) => Some(address.into()),
        Some(Host::Ipv6(address)) => Some(address.into()),
        Some(Host::Domain("localhost")) => Some(Ipv4Addr::LOCALHOST.into()),
        _ => None,
    };
    if address.is_none_or(|address| options.may_call(address)) { Ok(url) } else { Err(msg!("error-webhook-private")) }
}

fn note(url: &str, stands: bool) -> Note {
    let host = Url::parse(url).ok().and_then(|url| Some(url.host()?.to_string()));
    Note::Webhook { host: host.unwrap_or_default(), stands }
}

fn own_webhook(conn: &mut Conn, access: &Access, id: WebhookId) -> Result<Webhook> {
    access.require(Role::Director)?;
    webhooks::get(conn, id)?.filter(|own| own.competition == access.id()).ok_or(Error::NotFound)
}

pub fn delete_webhooks(conn: &mut Conn, competition: CompetitionId) -> Result<()> {
    Ok(webhooks::of(conn, competition)?.iter().try_for_each(|own| webhooks::delete(conn, own.id))?)
}

impl App {
    pub fn add_webhook(&self, actor: &Actor, slug: &str, url: &str) -> Result<Webhook> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Event)?;
            let url = check_url(url, &self.delivery).map_err(|cause| Error::invalid("url", cause))?;
            if webhooks::of(tx.conn, access.id())?.len() >= MOST_WEBHOOKS {
                return Err(Error::Conflict(msg!("error-too-many-webhooks", most = MOST_WEBHOOKS)));
            }
            if access.competition.listing.visibility == Visibility::Private {
                tx.warn(msg!("webhooks-private"));
            }
            let secret = format!("{SECRET_PREFIX}{}", BASE64_STANDARD.encode(random::bytes::<24>()?));
            tx.note(note(url.as_str(), true))?;
            Ok(webhooks::insert(tx.conn, access.id(), url.as_str(), &secret)?)
        })
    }

    pub fn remove_webhook(&self, actor: &Actor, slug: &str, id: WebhookId) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            let webhook = own_webhook(tx.conn, &access, id)?;
            webhooks::delete(tx.conn, id)?;
            tx.note(note(&webhook.url, false))
        })
    }

    pub fn webhooks(&self, actor: &Actor, slug: &str) -> Result<Vec<Webhook>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            Ok(webhooks::of(conn, access.id())?)
        })
    }

    /// Newest first.
    pub fn webhook_log(
        &self,
        actor: &Actor,
        slug: &str,
        id: WebhookId,
        (skip, take): (i64, i64),
    ) -> Result<Vec<Delivery>> {
        self.view(actor, slug, |conn, access| {
            let webhook = own_webhook(conn, &access, id)?;
            Ok(outbox::log(conn, webhook.id, skip, take)?)
        })
    }

    /// Signed for an attempt that is made now. `None` if the webhook has been removed.
    pub fn webhook_call(&self, claimed: &Delivery) -> Result<Option<WebhookCall>> {
        let found = claimed.webhook.map(|id| self.store.read(|conn| webhooks::get(conn, id))).transpose()?;
        let Some(Webhook { url, secret, competition, .. }) = found.flatten() else { return Ok(None) };
        let event = self.store.read(|conn| competitions::get(conn, competition))?;
        if event.is_none_or(|event| event.listing.visibility == Visibility::Private) {
            return Err(Error::Conflict(msg!("webhooks-private")));
        }
        let (id, timestamp) = (&claimed.message_id, now().and_utc().timestamp());
        let body = claimed.body::<serde_json::Value>()?.to_string();
        let headers = [
            ("webhook-id", id.clone()),
            ("webhook-timestamp", timestamp.to_string()),
            ("webhook-signature", signature(&secret, id, timestamp, &body)?),
        ];
        Ok(Some(WebhookCall { url, headers, body }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures are those by which the specification's own libraries are tested.
    #[test]
    fn a_signature_is_as_the_specification_has_it() {
        let (secret, id) = ("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek");
        let signed = signature(secret, id, 1_614_265_330, r#"{"test": 2432232314}"#).unwrap();
        assert_eq!(signed, "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    #[test]
    fn a_private_address_is_refused_however_it_is_spelled() {
        let check = |text| check_url(text, &DeliveryOptions::default());
        for text in [
            "http://127.1/",
            "http://2130706433/",
            "http://0x7f.0.0.1",
            "https://[::ffff:7f00:1]",
            "http://LOCALHOST:9",
        ] {
            assert_eq!(check(text), Err(msg!("error-webhook-private")), "{text}");
        }
        assert!(check("file:///etc/passwd").is_err() && check("example.org").is_err());
        assert_eq!(check("HTTPS://Example.org/a b").unwrap().as_str(), "https://example.org/a%20b");
    }
}
