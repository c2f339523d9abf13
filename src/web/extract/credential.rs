//! What a request offers as proof of who sends it.

use actix_web::HttpRequest;
use actix_web::http::header;

use crate::app::{Actor, App, Error, Result, SecretKind};
use crate::web::cookies;

#[derive(Clone)]
pub struct Credential {
    pub token: Option<String>,
    pub session: Option<String>,
    /// The key of a private link.
    link: Option<String>,
}

impl Credential {
    pub fn of(request: &HttpRequest) -> Self {
        let cookie = |name| request.cookie(name).map(|cookie| cookie.value().to_owned());
        Self { token: bearer_token(request), session: cookie(cookies::SESSION), link: cookie(cookies::LINK) }
    }

    pub fn is_none(&self) -> bool {
        self.token.is_none() && self.session.is_none() && self.link.is_none()
    }

    /// A wrong token is refused. A session or a link that has ended makes a visitor.
    pub fn actor(&self, app: &App) -> Result<Actor> {
        if let Some(token) = &self.token {
            return Ok(Actor::Person(app.actor(SecretKind::ApiToken, token)?.signed_in()?.clone()));
        }
        let person = match &self.session {
            Some(session) => app.actor(SecretKind::Session, session)?,
            None => Actor::Anonymous,
        };
        // The link serves only someone who could not otherwise see its event.
        match self.link.as_ref().map(|key| app.holder(key, None)) {
            Some(Ok((holder, event))) if app.access(&person, &event.listing.slug).is_err() => Ok(holder),
            None | Some(Ok(_) | Err(Error::NotFound)) => Ok(person),
            Some(Err(error)) => Err(error),
        }
    }
}

fn bearer_token(request: &HttpRequest) -> Option<String> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}
