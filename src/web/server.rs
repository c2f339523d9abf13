//! Listening, within limits, until told to stop.

use std::net::TcpListener;
use std::pin::pin;
use std::time::Duration;

use actix_web::dev::ServerHandle;
use actix_web::middleware::{Compress, DefaultHeaders};
use actix_web::{HttpServer, rt, web};
use futures_util::future::{Either, select};
use ipnet::IpNet;

use super::lanes::Lanes;
use super::signals::{Signals, Stop};
use super::{Shared, dispatch, hall_address, watch};
use crate::app::App;

/// Threads for handlers, in each worker. The lanes can take nine of them, and more would only queue for the database.
const BLOCKING_THREADS: usize = 16;

/// Shared among the workers. Further ones wait to be accepted.
const MOST_CONNECTIONS: usize = 50_000;

const HEAD_PATIENCE: Duration = Duration::from_secs(10);

const KEEP_ALIVE: Duration = Duration::from_secs(30);

const TIME_TO_FINISH: Duration = Duration::from_secs(30);

/// Windows gives a closing console 5 seconds, in which the database must be closed too.
const TIME_TO_FINISH_URGENTLY: Duration = Duration::from_secs(2);

/// Nothing loads from another host, and no script or style is inline.
const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Ends when the requests in hand have had their time.
async fn stop_when_told(mut signals: Signals, server: ServerHandle, shared: &Shared) {
    let mut stop = signals.next().await;
    shared.watch.close();
    // The order is sent by the call. Its future only tells of the end.
    drop(server.stop(true));
    // Whoever asked may not wait for the end, so what is saved by now goes into SQLite's file at once.
    let app = shared.app.clone();
    std::thread::spawn(move || app.settle());
    let mut patience = pin!(rt::time::sleep(TIME_TO_FINISH));
    while stop == Stop::Asked {
        match select(pin!(signals.next()), &mut patience).await {
            Either::Left((next, _)) => stop = next,
            Either::Right(_) => return,
        }
    }
    rt::time::sleep(TIME_TO_FINISH_URGENTLY).await;
}

/// Serves until the process is told to stop, and then finishes the requests in hand.
/// `announce` is called as soon as a stop would be orderly.
pub fn serve(
    app: App,
    listener: TcpListener,
    proxies: Vec<IpNet>,
    announce: impl FnOnce() -> std::io::Result<()>,
) -> std::io::Result<()> {
    let system = rt::System::new();
    let signals = system.block_on(async { Signals::listen() })?;
    announce()?;
    // Each live listener is an open file, and the usual limit is about a thousand.
    let _ = rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS as u64);
    // The standard library leaves room for only 128 connections that are not yet accepted.
    socket2::SockRef::from(&listener).listen(4_096)?;
    let (watch, hall) = (Default::default(), hall_address(listener.local_addr()?));
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let ((cache, metrics), lanes) = (Default::default(), Lanes::new(workers));
    let shared = web::Data::new(Shared { app, watch, cache, lanes, metrics, proxies, hall });
    let data = shared.clone();
    let server = HttpServer::new(move || {
        let headers = DefaultHeaders::new()
            .add(("content-security-policy", CONTENT_POLICY))
            .add(("x-content-type-options", "nosniff"))
            .add(("vary", "accept-encoding, accept-language, cookie"))
            .add(("referrer-policy", "same-origin"));
        actix_web::App::new()
            .app_data(data.clone())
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
        .shutdown_timeout(TIME_TO_FINISH.as_secs())
        .disable_signals()
        .listen(listener)?;
    watch::start(shared.clone().into_inner());
    let served = system.block_on(async {
        let running = server.run();
        let stopping = pin!(stop_when_told(signals, running.handle(), &shared));
        match select(running, stopping).await {
            Either::Left((served, _)) => served,
            Either::Right(_) => Ok(()),
        }
    });
    shared.watch.stop();
    served
}
