//! Sends what the outbox holds. Each receiver has a thread of its own while anything is due to it.

mod http;
mod smtp;

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

pub use smtp::MailServer;

use crate::app::{App, Delivery, Receiver, Result};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS_AT_CHALLENGES: Duration = Duration::from_secs(15 * 60);
const MOST_THREADS: usize = 64;

/// Why an attempt failed.
struct Failure {
    cause: String,
    /// Whether trying again is of no use.
    is_final: bool,
}

impl Failure {
    fn for_now(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), is_final: false }
    }
}

#[derive(Clone)]
struct Sender {
    app: App,
    web: http::Caller,
    mail: Option<MailServer>,
}

impl Sender {
    fn attempt(&self, claimed: &Delivery) -> std::result::Result<(), Failure> {
        match (claimed.webhook, &self.mail) {
            (Some(_), _) => {
                self.app.webhook_call(claimed).map_err(Failure::for_now)?.map_or(Ok(()), |call| self.web.post(&call))
            }
            (None, Some(server)) => self
                .app
                .write_mail(claimed)
                .map_err(Failure::for_now)?
                .map_or(Ok(()), |mail| server.send(&mail, claimed)),
            (None, None) => Err(Failure::for_now("this node has no mail server")),
        }
    }

    /// Sends all that is due to one receiver, oldest first. A webhook that fails gives its thread up to others.
    fn serve(&self, receiver: Receiver) -> Result<()> {
        while let Some(claimed) = self.app.claim_delivery(receiver)? {
            match self.attempt(&claimed) {
                Ok(()) => self.app.note_delivered(&claimed)?,
                Err(Failure { cause, is_final }) => {
                    tracing::warn!(?receiver, attempt = claimed.attempts, cause, "a delivery failed");
                    self.app.note_failure(&claimed, &cause, is_final)?;
                    if receiver != Receiver::MailServer {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Runs until the sender of `serving` is dropped.
pub fn run(app: App, mail: Option<MailServer>, serving: &mpsc::Receiver<()>) {
    let sender = Sender { web: http::Caller::new(app.delivery_options().clone()), app, mail };
    let mut threads = HashMap::<Receiver, std::thread::JoinHandle<()>>::new();
    let mut looked_at_challenges = None::<Instant>;
    while serving.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
        if sender.mail.is_some() && looked_at_challenges.is_none_or(|at| at.elapsed() >= BETWEEN_LOOKS_AT_CHALLENGES) {
            looked_at_challenges = Some(Instant::now());
            sender.app.warn_of_lapsing_challenges().unwrap_or_else(|error| tracing::error!(%error));
        }
        threads.retain(|_, thread| !thread.is_finished());
        // The server itself reports a database that does not answer.
        for receiver in sender.app.receivers_with_work().unwrap_or_default() {
            let has_room = threads.len() < MOST_THREADS || receiver == Receiver::MailServer;
            if has_room && !threads.contains_key(&receiver) {
                let sender = sender.clone();
                let serve = move || sender.serve(receiver).unwrap_or_else(|error| tracing::error!(%error));
                threads.insert(receiver, std::thread::spawn(serve));
            }
        }
    }
}
