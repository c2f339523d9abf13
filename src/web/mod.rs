//! The server: pages and a JSON API, both over the same use cases.

mod api;
mod assets;
mod body;
mod cache;
mod confirm;
mod cookies;
mod dispatch;
mod fields;
mod form;
mod hall;
mod health;
mod lanes;
mod live;
mod metrics;
mod origin;
mod pages;
mod paths;
mod proxy;
mod qr;
mod refusal;
mod reply;
mod request;
mod route;
mod router;
mod routes;
mod server;
mod signals;
mod subject;
mod watch;

use std::sync::Arc;

pub use hall::hall_address;
use ipnet::IpNet;
pub use paths::set_up as set_up_path;
pub use qr::for_terminal as qr_for_terminal;
pub use server::serve;

use crate::app::App;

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

/// Each route's method and pattern.
pub fn routes() -> impl Iterator<Item = (String, &'static str)> {
    routes::all().map(|route| (route.verb.method().to_string(), route.pattern.as_str()))
}
