//! The stream that tells open pages of a change.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use crate::support::event::NINE;
use crate::support::*;

/// The revisions that a new listener hears.
fn listen(event: &Event) -> impl Iterator<Item = i64> + use<> {
    let agent: ureq::Agent =
        ureq::Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(60))).build().into();
    let stream = agent.get(format!("{}{}/live", event.server.url, event.path)).call().unwrap();
    BufReader::new(stream.into_body().into_reader()).lines().filter_map(|line| {
        serde_json::from_str::<serde_json::Value>(line.unwrap().strip_prefix("data: ")?).unwrap()["revision"].as_i64()
    })
}

fn a_listener_hears_of_what_is_public_and_one_who_was_away_catches_up(database: Database) {
    let event = Event::new(database, &[], NINE);
    let mut listener = listen(&event);
    let first = listener.next().unwrap();
    event.submit("/rounds/1/pairing", &[]);
    assert_eq!(listen(&event).next(), Some(first), "a draft is no news");
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch is <b>at</b> one")]);
    let second = listener.next().unwrap();
    assert!(second > first);
    assert_eq!(listen(&event).next(), Some(second));
    let page = event.public("");
    assert_eq!(page.says("Lunch is <b>at</b> one").between("data-revision=\"", "\""), second.to_string());
}

on_both_back_ends!(a_listener_hears_of_what_is_public_and_one_who_was_away_catches_up,);
