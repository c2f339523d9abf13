//! The address of whoever is asking, by which tries are limited.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::net::IpAddr;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

use crate::web::State;
use crate::web::middleware::proxy;

pub struct Client(pub Option<IpAddr>);

impl FromRequest for Client {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let lists = request.headers().get_all("x-forwarded-for").map(|list| list.to_str().unwrap_or_default());
        let forwarded: Vec<_> = lists.collect();
        let trusted = &State::of(request).trusted_proxies;
        ready(Ok(Self(request.peer_addr().map(|peer| proxy::client(peer.ip(), forwarded.into_iter(), trusted)))))
    }
}
