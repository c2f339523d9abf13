//! The server: pages and a JSON API, both over the same use cases.

mod api;
mod assets;
mod body;
mod dispatch;
mod form;
mod origin;
mod pages;
mod paths;
mod reply;
mod request;
mod routes;

use std::net::TcpListener;

use actix_web::middleware::{Compress, DefaultHeaders};
use actix_web::{HttpServer, web};

use crate::app::App;
pub use paths::set_up as set_up_path;

/// Threads for handlers, in each worker. More would only queue for the database.
const BLOCKING_THREADS: usize = 8;

/// Nothing loads from another host, and no script or style is inline.
const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Serves until the process is told to stop.
pub fn serve(app: App, listener: TcpListener) -> std::io::Result<()> {
    let server = HttpServer::new(move || {
        let headers = DefaultHeaders::new()
            .add(("content-security-policy", CONTENT_POLICY))
            .add(("x-content-type-options", "nosniff"))
            .add(("referrer-policy", "same-origin"));
        actix_web::App::new()
            .app_data(web::Data::new(app.clone()))
            .wrap(headers)
            .wrap(Compress::default())
            .configure(dispatch::register)
    });
    let server = server.worker_max_blocking_threads(BLOCKING_THREADS).shutdown_timeout(10).listen(listener)?;
    actix_web::rt::System::new().block_on(async { server.run().await })
}
