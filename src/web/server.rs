//! Listening, within limits, until told to stop.

use std::net::TcpListener;
use std::time::Duration;

use actix_web::middleware::{Compress, DefaultHeaders};
use actix_web::{HttpServer, web};
use ipnet::IpNet;

use super::lanes::Lanes;
use super::watch::Watch;
use super::{Shared, dispatch, hall_address};
use crate::app::App;

/// Threads for handlers, in each worker. The lanes can take nine of them, and more would only queue for the database.
const BLOCKING_THREADS: usize = 16;

/// Shared among the workers. Further ones wait to be accepted.
const MOST_CONNECTIONS: usize = 50_000;

const HEAD_PATIENCE: Duration = Duration::from_secs(10);

const KEEP_ALIVE: Duration = Duration::from_secs(30);

const SECONDS_TO_FINISH: u64 = 30;

/// Nothing loads from another host, and no script or style is inline.
const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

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
    let (watch, hall) = (Watch::start(app.clone()), hall_address(listener.local_addr()?));
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let ((cache, metrics), lanes) = (Default::default(), Lanes::new(workers));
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
            .wrap(headers)
            .default_service(web::to(dispatch::answer))
    });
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
