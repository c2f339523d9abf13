//! What a call gives back: its JSON or nothing, and with either the effects that it had.

use actix_web::body::BoxBody;
use actix_web::{HttpRequest, HttpResponse, Responder};
use serde::Serialize;

use crate::app::{Consent, Result};
use crate::text::Message;
use crate::web::extract::Context;
use crate::web::paths;
use crate::web::reply::Response;

/// A proxy may refuse an answer whose headers pass 4 kB, and the write has been made by then.
const LONGEST_EFFECTS_HEADER: usize = 2_000;

pub type Answer<T> = Response<WithEffects<T>>;
pub type Done = Response<NoContent>;

#[derive(Serialize)]
pub struct WithEffects<T> {
    #[serde(flatten)]
    value: T,
    effects: Vec<String>,
}

pub struct NoContent {
    effects: Vec<String>,
}

impl<T: Serialize> Responder for WithEffects<T> {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        if self.effects.is_empty() { HttpResponse::Ok().json(self.value) } else { HttpResponse::Ok().json(self) }
    }
}

impl Responder for NoContent {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        let mut room = LONGEST_EFFECTS_HEADER;
        let pairs = self.effects.iter().map(|effect| paths::query(&[("effect", effect)]));
        let fitting = pairs.take_while(|pair| room.checked_sub(pair.len() + 1).map(|left| room = left).is_some());
        let mut response = HttpResponse::NoContent();
        if !self.effects.is_empty() {
            response.insert_header(("teai-effects", fitting.collect::<Vec<_>>().join("&")));
        }
        response.finish()
    }
}

impl Context {
    /// As `block`, for a call that gives JSON. A script cannot be asked first, so it is told the effects.
    pub async fn answer<T: Send + 'static>(
        mut self,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        let is_preview = self.is_preview() && !self.frame.is_read;
        self.app = self.app.with_consent(if is_preview { Consent::Preview } else { Consent::Given }, None);
        self.block(|cx| Ok(WithEffects { value: work(cx)?, effects: cx.in_words(&cx.app.effects()) })).await
    }

    /// As `answer`, for a call that gives 204.
    pub async fn act(self, work: impl FnOnce(&Self) -> Result<()> + Send + 'static) -> Done {
        Ok(NoContent { effects: self.answer(work).await?.effects })
    }

    pub fn is_preview(&self) -> bool {
        self.query.get("preview").is_some_and(|flag| !["0", "false"].contains(&flag))
    }

    pub fn in_words(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| self.locale.format(message)).collect()
    }
}
