//! The server: pages and a JSON API, both over the same use cases.

mod api;
mod assets;
mod cookies;
mod downloads;
mod error;
mod extract;
mod form;
mod hall;
mod health;
mod live;
mod metrics;
mod middleware;
mod pages;
mod paths;
mod queues;
mod reply;
mod route_list;
mod server;
mod signals;

use actix_web::HttpRequest;
use actix_web::body::MessageBody;
use actix_web::dev::{Service, ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{Data, PathConfig, ServiceConfig};
pub use hall::hall_address;
use ipnet::IpNet;
pub use pages::qr::for_terminal as qr_for_terminal;
pub use paths::set_up as set_up_path;
pub use route_list::routes;
pub use server::serve;
use tokio::sync::Semaphore;

use self::error::Refusal;
use self::middleware::{cache, head, headers, large_uploads, observe, proxy};
use crate::app::{App, Error};

/// What all requests share.
struct State {
    app: App,
    watch: live::Watch,
    feeds: live::Feeds,
    links: live::Links,
    cache: cache::Cache,
    queues: queues::Queues,
    large_uploads: Semaphore,
    recent_replies: pages::RecentReplies,
    metrics: metrics::Metrics,
    trusted_proxies: Vec<IpNet>,
    /// The address that phones in the hall can reach.
    hall_address: Option<String>,
}

impl State {
    fn new(app: App, cores: usize, trusted_proxies: Vec<IpNet>, hall_address: Option<String>) -> Self {
        Self {
            app,
            watch: Default::default(),
            feeds: Default::default(),
            links: Default::default(),
            cache: Default::default(),
            queues: queues::Queues::new(cores),
            large_uploads: Semaphore::new(large_uploads::AT_ONCE),
            recent_replies: Default::default(),
            metrics: Default::default(),
            trusted_proxies,
            hall_address,
        }
    }

    fn of(request: &HttpRequest) -> &Data<Self> {
        request.app_data().expect("`app` gives every request the state")
    }
}

/// The actix application. A request meets the last middleware first, and all of them before it is routed.
fn app(
    state: Data<State>,
) -> actix_web::App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = actix_web::Error,
        InitError = (),
    >,
> {
    actix_web::App::new()
        .app_data(state)
        .configure(configure)
        .wrap(from_fn(head::as_get))
        .wrap(from_fn(cache::serve_copy))
        .wrap(Compress::default())
        .wrap(from_fn(headers::add))
        .wrap(from_fn(observe::count_and_log))
        .wrap_fn(|request, next| next.call(proxy::distrust_others(request)))
}

fn configure(config: &mut ServiceConfig) {
    config
        .app_data(PathConfig::default().error_handler(|_, _| Refusal::from(Error::NotFound).into()))
        .configure(health::configure)
        .configure(assets::configure)
        .configure(api::configure)
        .configure(pages::configure);
}
