//! A round of 2,000 players with their private pages open: results come in by phone, and then a new round goes out.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use actix_web::rt::spawn;
use actix_web::rt::time::sleep;
use serde_json::Value;

use crate::Row;
use crate::open_page::{OpenPage, open_private_pages};
use crate::site::{ROUND, Site};

/// That makes 1,000 in five minutes.
const BETWEEN_RESULTS: Duration = Duration::from_millis(300);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

type Phones = BTreeMap<i64, Rc<OpenPage>>;

pub async fn by_phone(binary: &Path, seconds: u32) -> Vec<Row> {
    let (site, games) = Site::field(binary, "field-2000.xml").await;
    let phones = open_private_pages(&site, &games).await;
    let count = Duration::from_secs(seconds.into()).div_duration_f64(BETWEEN_RESULTS).round() as usize;

    let (started, cpu_before, mut reports) = (Instant::now(), site.cpu_seconds(), Vec::new());
    for (number, game) in (1..).zip(games.iter().take(count)) {
        // Each is sent on time, however far behind the server is.
        reports.push(spawn(report(game.id, game.players.map(|player| phones[&player].clone()))));
        sleep((BETWEEN_RESULTS * number).saturating_sub(started.elapsed())).await;
    }
    let (run, sent, mut slowest) = (started.elapsed(), reports.len(), Duration::ZERO);
    for report in reports {
        slowest = slowest.max(report.await.unwrap());
    }
    site.settle().await;
    let cpu = site.cpu_seconds() - cpu_before;
    let rounds = site.api("GET", "/rounds", Value::Null).await;
    assert_eq!(rounds["items"][ROUND - 1]["open_games"], games.len() - sent, "a result was not entered");

    let by_stream = publish(&site, &phones, ROUND + 1).await;
    phones.values().for_each(|phone| phone.always_fetches.set(true));
    let by_fetching = publish(&site, &phones, ROUND + 2).await;
    vec![
        ("private pages open", phones.len() as f64),
        ("results by phone, one every 0.3 s", sent as f64),
        ("share of one core, with any work left over at the end", cpu / run.as_secs_f64()),
        ("the slowest report with the page that follows, s", slowest.as_secs_f64()),
        ("until the last phone has a new round, s", by_stream),
        ("the same, if phones fetch their page on every data line, s", by_fetching),
    ]
}

/// One player reports, and the other confirms. Returns the longer of their waits.
async fn report(game: i64, phones: [Rc<OpenPage>; 2]) -> Duration {
    let mut slowest = Duration::ZERO;
    for phone in phones {
        let started = Instant::now();
        phone.submit(&format!("/games/{game}/report"), "winner=first").await;
        slowest = slowest.max(started.elapsed());
    }
    slowest
}

/// Seconds from the request that publishes a draft until every phone shows its game. Infinite if one never does.
async fn publish(site: &Site, phones: &Phones, round: usize) -> f64 {
    let mut waiting = Vec::new();
    for game in site.pair(round, false).await {
        for phone in game.players.iter().filter_map(|player| phones.get(player)) {
            phone.look_for(format!("/games/{}/report", game.id));
            waiting.push(phone);
        }
    }
    site.settle().await;
    let started = Instant::now();
    site.api("POST", &format!("/rounds/{round}/publication"), Value::Null).await;
    while started.elapsed() < LONGEST_WAIT {
        if let Some(times) = waiting.iter().map(|phone| phone.found_at.get()).collect::<Option<Vec<_>>>() {
            return (times.into_iter().max().unwrap() - started).as_secs_f64();
        }
        sleep(Duration::from_millis(100)).await;
    }
    f64::INFINITY
}
