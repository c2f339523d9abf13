//! What Prometheus reads at `/metrics`.

use actix_web::web::Data;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::State;
use super::extract::Context;
use super::reply::{Reply, Response};
use crate::app::{Error, queries_run};

type Label<T> = [(&'static str, T); 1];

pub struct Metrics {
    responses: Family<Label<u16>, Counter>,
    seconds: Family<Label<String>, Histogram>,
    cache: Family<Label<&'static str>, Counter>,
    pub listeners: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds = Family::<_, _>::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 8)));
        Self { responses: Family::default(), seconds, cache: Family::default(), listeners: Gauge::default() }
    }
}

impl Metrics {
    pub fn answered(&self, route: String, status: u16, seconds: f64) {
        self.responses.get_or_create(&[("status", status)]).inc();
        self.seconds.get_or_create(&[("route", route)]).observe(seconds);
    }

    pub fn cached(&self, outcome: &'static str) {
        self.cache.get_or_create(&[("outcome", outcome)]).inc();
    }
}

pub async fn show(cx: Context, state: Data<State>) -> Response {
    cx.actor.require_administrator()?;
    let mut registry = Registry::with_prefix("teai");
    let queries = Counter::<u64>::default();
    queries.inc_by(queries_run());
    registry.register("responses", "Responses, by status", state.metrics.responses.clone());
    registry.register("response_seconds", "Time until a response begins, by route", state.metrics.seconds.clone());
    registry.register("cache", "Visitors' pages: current, last copy, or rendered", state.metrics.cache.clone());
    registry.register("listeners", "Open live streams", state.metrics.listeners.clone());
    registry.register("queries", "Statements sent to the database for requests and chores", queries);
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry).map_err(Error::internal)?;
    Ok(Reply::new("application/openmetrics-text; version=1.0.0; charset=utf-8", text))
}
