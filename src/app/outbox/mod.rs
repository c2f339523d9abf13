//! Word that leaves the site. A step writes it to the outbox in its own transaction, and any node sends it later.
//!
//! A delivery is made at least once: a node that dies after sending leaves a claim, which lapses.

mod letters;
mod lost;
mod mailboxes;
mod networks;
mod notices;
mod payloads;
mod webhooks;

use chrono::TimeDelta;
use ipnet::IpNet;
pub use letters::Mail;
pub use mailboxes::{MailboxOwner, parse_address};
pub use webhooks::WebhookCall;
pub(super) use webhooks::delete_webhooks;

use super::transaction::Transaction;
use super::{App, Result};
use crate::store::now;
use crate::store::outbox::{self, Delivery, Receiver};

/// Longer than an attempt may take.
const LEASE: TimeDelta = TimeDelta::seconds(25);
/// The wait after each failed attempt. A delivery is given up after about a day.
const SECONDS_TO_RETRY: [i64; 9] = [4, 20, 120, 600, 1_800, 7_200, 18_000, 28_800, 36_000];

/// What the operator allows this node to send.
#[derive(Clone, Debug, Default)]
pub struct DeliveryOptions {
    /// The site's address, for the links in mails. `None` if there is no mail server.
    pub site_for_mail: Option<String>,
    /// The site's address, if the operator has given it.
    pub public_url: Option<String>,
    /// The private networks that webhooks may be sent to.
    pub webhook_networks: Vec<IpNet>,
}

impl Transaction<'_> {
    pub(super) fn fill_outbox(&mut self) -> Result<()> {
        if !self.is_public {
            return Ok(());
        }
        self.queue_notices()?;
        self.queue_webhook_calls()
    }
}

impl App {
    pub fn with_delivery(self, options: DeliveryOptions) -> Self {
        Self { delivery: options.into(), ..self }
    }

    pub fn delivery_options(&self) -> &DeliveryOptions {
        &self.delivery
    }

    pub fn sends_mail(&self) -> bool {
        self.delivery.site_for_mail.is_some()
    }

    /// Those that something is due to, and that this node can reach.
    pub fn receivers_with_work(&self) -> Result<Vec<Receiver>> {
        let mut receivers = self.store.read(outbox::receivers_with_work)?;
        receivers.retain(|&receiver| receiver != Receiver::MailServer || self.sends_mail());
        Ok(receivers)
    }

    pub fn claim_delivery(&self, receiver: Receiver) -> Result<Option<Delivery>> {
        Ok(self.store.write(|conn| outbox::claim(conn, receiver, LEASE))?)
    }

    pub fn note_delivered(&self, claimed: &Delivery) -> Result<()> {
        Ok(self.store.write(|conn| outbox::settle(conn, claimed, None, None))?)
    }

    /// It is tried again later, unless the receiver has refused it for good or the attempts have run out.
    pub fn note_failure(&self, claimed: &Delivery, cause: &str, is_final: bool) -> Result<()> {
        let wait = SECONDS_TO_RETRY.get(claimed.attempts as usize - 1).filter(|_| !is_final);
        let retry_at = wait.map(|&seconds| now() + TimeDelta::seconds(seconds));
        Ok(self.store.write(|conn| outbox::settle(conn, claimed, Some(&crate::text::one_line(cause)), retry_at))?)
    }
}
