//! The stream that tells open pages of a change.

use crate::support::event::NINE;
use crate::support::*;

fn a_listener_hears_of_what_is_public_and_one_who_was_away_catches_up(database: Database) {
    let event = Event::new(database, &[], NINE);
    let mut listener = event.server.listen(&event.path);
    let first = listener.next().unwrap();
    event.submit("/rounds/1/pairing", &[]);
    assert_eq!(event.server.listen(&event.path).next(), Some(first), "a draft is no news");
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch is <b>at</b> one")]);
    let second = listener.next().unwrap();
    assert!(second > first);
    assert_eq!(event.server.listen(&event.path).next(), Some(second));
    let page = event.public("");
    assert_eq!(page.says("Lunch is <b>at</b> one").between("data-revision=\"", "\""), second.to_string());
}

on_both_back_ends!(a_listener_hears_of_what_is_public_and_one_who_was_away_catches_up,);
