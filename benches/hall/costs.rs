//! What one change or one page costs.

use std::path::Path;
use std::time::{Duration, Instant};

use actix_web::rt::time::sleep;
use serde_json::json;

use crate::Row;
use crate::http::Connection;
use crate::open_page::{OpenPage, open_private_pages};
use crate::site::{Game, ROUND, Site};

/// Standings may follow a result by ten seconds, so a stream may be woken that late.
const LATEST_WAKE: Duration = Duration::from_secs(11);
const TRIES: usize = 3;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub async fn wakes(binary: &Path) -> Vec<Row> {
    let (site, games) = Site::field(binary, "field-1000.xml").await;
    let pages = open_private_pages(&site, &games).await;
    // How many were woken since it was last called.
    let count_woken = async || {
        sleep(LATEST_WAKE).await;
        site.settle().await;
        pages.values().filter(|page| page.data_lines.take() > 0).count() as f64
    };
    pages.values().for_each(|page| page.data_lines.set(0));
    let cpu_before = site.cpu_seconds();
    site.enter_result(&games[0]).await;
    let (by_result, cpu) = (count_woken().await, site.cpu_seconds() - cpu_before);
    site.api("PATCH", &format!("/players/{}/attendance", games[1].players[0]), json!({ "paid": true })).await;
    vec![
        ("private streams open", pages.len() as f64),
        ("streams woken by one result", by_result),
        ("seconds of CPU until all have that result", cpu),
        ("streams woken by one fee", count_woken().await),
    ]
}

/// Seconds of the server's CPU for one request, with these paths asked for in turn on one connection.
async fn cpu_per_request(site: &Site, paths: &[String]) -> f64 {
    let mut connection = Connection::open(site.host()).await.unwrap();
    let (started, cpu_before, mut count) = (Instant::now(), site.cpu_seconds(), 0);
    while started.elapsed() < Duration::from_secs(2) {
        connection.get(&paths[count % paths.len()]).await.unwrap().expect(200);
        count += 1;
    }
    (site.cpu_seconds() - cpu_before) / count as f64
}

/// Milliseconds of CPU for a private page, and the same in requests to `/healthz`.
async fn private_page_cpu((site, games): (Site, Vec<Game>)) -> [f64; 2] {
    let links: Vec<_> = site.private_links(&games[..100]).await.into_iter().map(|(_, link)| link).collect();
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    for _ in 0..TRIES {
        let page = cpu_per_request(&site, &links).await;
        times.push(page * 1e3);
        ratios.push(page / cpu_per_request(&site, &["/healthz".to_owned()]).await);
    }
    [times, ratios].map(median)
}

pub async fn private_page(binary: &Path) -> Vec<Row> {
    let in_field = private_page_cpu(Site::field(binary, "field-1000.xml").await).await;
    let in_league = private_page_cpu(Site::league(binary).await).await;
    vec![
        ("a private page among 1,000, ms of CPU", in_field[0]),
        ("a private page among 1,000, in requests to `/healthz`", in_field[1]),
        ("a private page in a league of 200, ms of CPU", in_league[0]),
        ("a private page in a league of 200, in requests to `/healthz`", in_league[1]),
    ]
}

pub async fn round_page(binary: &Path) -> Vec<Row> {
    let (site, games) = Site::field(binary, "field-1000.xml").await;
    let page = OpenPage::open(&site, &format!("{}/rounds/{ROUND}", site.event)).await;
    site.settle().await;
    let mut costs = Vec::new();
    for game in &games[..TRIES] {
        page.bytes_received.set(0);
        page.data_lines.set(0);
        site.enter_result(game).await;
        sleep(Duration::from_secs(2)).await;
        site.settle().await;
        assert!(page.data_lines.get() > 0, "the round page did not hear of the result");
        costs.push(page.bytes_received.get() as f64);
    }
    vec![("bytes that one result costs an open round page of 500 games", median(costs))]
}

pub async fn desk(binary: &Path) -> Vec<Row> {
    let (site, _) = Site::league(binary).await;
    let desk = site.as_director("GET", &format!("{}/desk", site.event), "").await;
    vec![
        ("the desk of a league of 200, bytes", desk.text().len() as f64),
        ("the desk of a league of 200, bytes as sent", desk.body.len() as f64),
    ]
}
