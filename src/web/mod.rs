//! The server: pages and a JSON API, both over the same use cases.

mod api;
mod assets;
mod body;
mod dispatch;
mod form;
mod limit;
mod live;
mod origin;
mod pages;
mod paths;
mod qr;
mod reply;
mod request;
mod routes;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;

use actix_web::middleware::{Compress, DefaultHeaders};
use actix_web::{HttpServer, web};

use crate::app::App;
pub use paths::set_up as set_up_path;
pub use qr::for_terminal as qr_for_terminal;

/// Threads for handlers, in each worker. More would only queue for the database.
const BLOCKING_THREADS: usize = 8;

/// Nothing loads from another host, and no script or style is inline.
const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// What all requests share.
struct Shared {
    app: App,
    hub: Arc<live::Hub>,
    entries: limit::Limit,
    hall: Option<String>,
}

/// Where phones reach a server that listens beyond loopback. A private IPv4 address is the likeliest to be the hall's.
pub fn hall_address(listening: SocketAddr) -> Option<String> {
    let own = || {
        let all =
            if_addrs::get_if_addrs().ok()?.into_iter().filter(|found| !found.is_loopback()).map(|found| found.ip());
        all.filter(IpAddr::is_ipv4).min_by_key(|ip| ["192.168.", "10."].map(|start| !ip.to_string().starts_with(start)))
    };
    let ip = if listening.ip().is_unspecified() { own()? } else { listening.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, listening.port())))
}

/// Each route's method and pattern.
pub fn routes() -> impl Iterator<Item = (String, &'static str)> {
    routes::all().map(|(verb, path, _)| (verb.method().to_string(), path))
}

/// Serves until the process is told to stop.
pub fn serve(app: App, listener: TcpListener) -> std::io::Result<()> {
    let (hub, hall) = (live::Hub::start(app.clone()), hall_address(listener.local_addr()?));
    let shared = web::Data::new(Shared { app, hub, entries: limit::Limit::default(), hall });
    let server = HttpServer::new(move || {
        let headers = DefaultHeaders::new()
            .add(("content-security-policy", CONTENT_POLICY))
            .add(("x-content-type-options", "nosniff"))
            .add(("vary", "accept-language, cookie"))
            .add(("referrer-policy", "same-origin"));
        actix_web::App::new()
            .app_data(shared.clone())
            .wrap(headers)
            .wrap(Compress::default())
            .configure(dispatch::register)
    });
    let server = server.worker_max_blocking_threads(BLOCKING_THREADS).shutdown_timeout(10).listen(listener)?;
    actix_web::rt::System::new().block_on(async { server.run().await })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_address_beyond_loopback_is_given_to_phones() {
        let hall = |address: &str| super::hall_address(address.parse().unwrap());
        assert_eq!([hall("127.0.0.1:8080"), hall("[::1]:8080")], [None, None]);
        assert_eq!(hall("192.0.2.7:8080").as_deref(), Some("http://192.0.2.7:8080"));
    }
}
