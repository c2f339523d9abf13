//! Listening, within limits, until told to stop.

use std::net::TcpListener;
use std::pin::pin;
use std::time::Duration;

use actix_web::dev::ServerHandle;
use actix_web::{HttpServer, rt, web};
use futures_util::future::{Either, select};
use ipnet::IpNet;

use super::signals::{Signals, Stop};
use super::{State, hall_address, live};
use crate::app::App;

/// Threads for handlers, in each worker. The queues for slow work can take nine, and more would only wait for the database.
const BLOCKING_THREADS: usize = 16;

/// Shared among the workers. Further ones wait to be accepted.
const MOST_CONNECTIONS: usize = 50_000;

const HEAD_PATIENCE: Duration = Duration::from_secs(10);

const KEEP_ALIVE: Duration = Duration::from_secs(30);

const TIME_TO_FINISH: Duration = Duration::from_secs(30);

/// Windows gives a closing console 5 seconds, in which the database must be closed too.
const TIME_TO_FINISH_URGENTLY: Duration = Duration::from_secs(2);

/// Waits for a signal, starts the shutdown, and returns when running requests have had their time to finish.
async fn stop_when_told(mut signals: Signals, server: ServerHandle, state: &State) {
    let mut stop = signals.next().await;
    state.watch.close();
    // The call itself starts the shutdown. Its future would only report the end.
    drop(server.stop(true));
    // Whoever asked may not wait for the end, so what is saved by now goes into SQLite's file at once.
    let app = state.app.clone();
    std::thread::spawn(move || app.checkpoint());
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
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let state = web::Data::new(State::new(app, workers, proxies, hall_address(listener.local_addr()?)));
    let for_workers = state.clone();
    let server = HttpServer::new(move || super::app(for_workers.clone()))
        .workers(workers)
        .worker_max_blocking_threads(BLOCKING_THREADS)
        .max_connections(MOST_CONNECTIONS / workers)
        .client_request_timeout(HEAD_PATIENCE)
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        .shutdown_timeout(TIME_TO_FINISH.as_secs())
        .disable_signals()
        .listen(listener)?;
    live::start_watching(state.clone().into_inner());
    let served = system.block_on(async {
        let running = server.run();
        let stopping = pin!(stop_when_told(signals, running.handle(), &state));
        match select(running, stopping).await {
            Either::Left((served, _)) => served,
            Either::Right(_) => Ok(()),
        }
    });
    state.watch.stop();
    served
}
