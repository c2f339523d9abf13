//! What every handler and template needs: the use cases, who is asking, and in which language.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::net::IpAddr;

use actix_web::dev::Payload;
use actix_web::http::uri::Authority;
use actix_web::web::{self, Data};
use actix_web::{FromRequest, HttpMessage, HttpRequest};

use super::Credential;
use crate::app::{Access, Actor, App, Club, Error, Event, Match, Result, WholeEvent};
use crate::rating::Rank;
use crate::text::{Locale, Message, Phrase, msg};
use crate::web::State;
use crate::web::error::Refusal;
use crate::web::form::Fields;
use crate::web::pages::Frame;
use crate::web::queues::Queue;

#[derive(Clone)]
pub struct Context {
    pub app: App,
    /// As the `authenticate` middleware found them.
    pub actor: Actor,
    pub credential: Credential,
    pub locale: Locale,
    pub query: Fields,
    /// What `base.html` and forms need to know.
    pub frame: Frame,
    /// `http://host:port`, as another device reaches this server.
    site: String,
    pub(in crate::web) state: Data<State>,
    pub(in crate::web) queue: Option<Queue>,
    is_actor_stale: bool,
}

impl FromRequest for Context {
    type Error = Infallible;
    type Future = Ready<std::result::Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::of(request)))
    }
}

/// A desk that browses to localhost must hand out the hall's address, not its own.
fn site(request: &HttpRequest, state: &State) -> String {
    let connection = request.connection_info();
    match &state.hall_address {
        Some(hall) if is_this_machine(connection.host()) => hall.clone(),
        _ => format!("{}://{}", connection.scheme(), connection.host()),
    }
}

fn is_this_machine(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let ip = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
    authority.host() == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

impl Context {
    pub fn of(request: &HttpRequest) -> Self {
        let state = State::of(request);
        let actor = request.extensions().get().cloned().unwrap_or(Actor::Anonymous);
        Self {
            app: state.app.clone().until_outage(),
            actor,
            credential: Credential::of(request),
            locale: super::locale(request),
            query: Fields::parse(request.query_string().as_bytes()),
            frame: Frame::of(request),
            site: site(request, state),
            state: state.clone(),
            queue: None,
            is_actor_stale: false,
        }
    }

    /// Makes `block` wait its turn among other slow work.
    pub fn queued(self, queue: Queue) -> Self {
        Self { queue: Some(queue), ..self }
    }

    /// For work on a file. A session may end in the minutes that a file takes to arrive, so it is checked again.
    pub fn after_upload(self) -> Self {
        Self { is_actor_stale: true, queue: self.queue.or(Some(Queue::Files)), ..self }
    }

    /// Runs use cases on a blocking thread, so that no query, pairing or hash holds up an actix worker.
    ///
    /// If the database goes silent, the answer is 503 at once. The thread is left behind, and can commit nothing more.
    pub async fn block<T: Send + 'static>(
        mut self,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Refusal> {
        let state = self.state.clone();
        let mut outages = state.watch.outages();
        if state.watch.is_down() {
            return Err(Refusal::unavailable(msg!("error-unavailable")));
        }
        let given_up = if self.frame.is_read { msg!("error-unavailable") } else { msg!("error-unanswered") };
        let done = async {
            let turn = match self.queue {
                Some(queue) => state.queues.wait_for_turn(queue).await,
                None => None,
            };
            // The turn goes with the work, which outlives a client who gives up.
            let job = move || {
                let _turn = turn;
                if self.is_actor_stale {
                    self.actor = self.credential.actor(&self.app)?;
                }
                work(&self)
            };
            web::block(job).await.map_err(Error::internal)?
        };
        tokio::select! {
            biased;
            done = done => Ok(done?),
            _ = outages.changed() => Err(Refusal::unavailable(given_up)),
        }
    }

    /// The whole address of a path, for another device.
    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.site)
    }

    pub fn t(&self, id: &'static str) -> Phrase {
        self.locale.say(Message::new(id))
    }

    pub fn say(&self, message: impl AsRef<Message>) -> Phrase {
        self.locale.say(message)
    }

    /// `3d`, or `3段`.
    pub fn rank(&self, rank: Rank) -> String {
        self.locale.format(&rank.label())
    }
}

/// A competition, as the actor may see it.
impl Context {
    pub fn access(&self, slug: &str) -> Result<Access> {
        self.app.access(&self.actor, slug)
    }

    pub fn event(&self, slug: &str) -> Result<Event> {
        self.app.event(&self.actor, slug)
    }

    pub fn whole_event(&self, slug: &str) -> Result<WholeEvent> {
        self.app.whole_event(&self.actor, slug)
    }

    pub fn load_match(&self, slug: &str) -> Result<Match> {
        self.app.load_match(&self.actor, slug)
    }

    pub fn club(&self, slug: &str) -> Result<Club> {
        self.app.club(&self.actor, slug)
    }
}
