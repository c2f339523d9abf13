//! The server: pages and a JSON API, both over the same use cases.

mod api;
mod assets;
mod body;
mod cache;
mod dispatch;
mod form;
mod lanes;
mod live;
mod metrics;
mod origin;
mod pages;
mod paths;
mod proxy;
mod qr;
mod reply;
mod request;
mod routes;
mod watch;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::middleware::{Compress, DefaultHeaders, from_fn};
use actix_web::{HttpServer, web};
use ipnet::IpNet;

use crate::app::App;
pub use paths::set_up as set_up_path;
pub use qr::for_terminal as qr_for_terminal;

/// Threads for handlers, in each worker. Slow work can take five of them, and more would only queue for the database.
const BLOCKING_THREADS: usize = 16;
/// Shared among the workers. Further ones wait to be accepted.
const MOST_CONNECTIONS: usize = 50_000;
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
const KEEP_ALIVE: Duration = Duration::from_secs(30);
const SECONDS_TO_FINISH: u64 = 30;

/// Nothing loads from another host, and no script or style is inline.
const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// What all requests share.
struct Shared {
    app: App,
    watch: Arc<watch::Watch>,
    cache: cache::Cache,
    lanes: lanes::Lanes,
    metrics: metrics::Metrics,
    proxies: Vec<IpNet>,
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

async fn told_to_stop() {
    use actix_web::rt::signal;
    #[cfg(unix)]
    if let Ok(mut terminate) = signal::unix::signal(signal::unix::SignalKind::terminate()) {
        futures_util::future::select(std::pin::pin!(terminate.recv()), std::pin::pin!(signal::ctrl_c())).await;
        return;
    }
    let _ = signal::ctrl_c().await;
}

/// Serves until the process is told to stop, and then finishes the requests in hand.
pub fn serve(app: App, listener: TcpListener, proxies: Vec<IpNet>) -> std::io::Result<()> {
    // Each live listener is an open file, and the usual limit is about a thousand.
    let _ = rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS as u64);
    // The standard library leaves room for only 128 connections that are not yet accepted.
    socket2::SockRef::from(&listener).listen(4_096)?;
    let (watch, hall) = (watch::Watch::start(app.clone()), hall_address(listener.local_addr()?));
    let (cache, lanes, metrics) = Default::default();
    let shared = web::Data::new(Shared { app, watch: watch.clone(), cache, lanes, metrics, proxies, hall });
    let server = HttpServer::new(move || {
        let headers = DefaultHeaders::new()
            .add(("content-security-policy", CONTENT_POLICY))
            .add(("x-content-type-options", "nosniff"))
            .add(("vary", "accept-encoding, accept-language, cookie"))
            .add(("referrer-policy", "same-origin"));
        actix_web::App::new()
            .app_data(shared.clone())
            .wrap(Compress::default())
            .wrap(from_fn(dispatch::short_cut))
            .wrap(headers)
            .configure(dispatch::register)
    });
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let server = server
        .workers(workers)
        .worker_max_blocking_threads(BLOCKING_THREADS)
        .max_connections(MOST_CONNECTIONS / workers)
        .client_request_timeout(HEAD_PATIENCE)
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        .shutdown_timeout(SECONDS_TO_FINISH)
        .shutdown_signal(async move {
            told_to_stop().await;
            watch.close();
        })
        .listen(listener)?;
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
