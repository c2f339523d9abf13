//! The sample circuit, over the sample events.

use crate::app::{Actor, App, Result};
use crate::season::CircuitRules;
use crate::store::competitions::{Listing, Visibility};
use crate::tournament::Details;

const EVENTS: [(&str, u16); 5] = [
    ("spring-open", 100),
    ("masters-cup", 150),
    ("summer-open", 100),
    ("riverside-open", 100),
    ("newcomers-handicap", 50),
];

pub fn fill(app: &App, director: &Actor) -> Result<()> {
    let description = "A sample circuit. Its players are known from event to event by their EGF ids.".to_owned();
    let details = Details { name: "Riverside Grand Prix".to_owned(), description, ..Details::default() };
    let rules =
        CircuitRules { best: Some(2), categories: "Dan: 1d+\nKyu: 30k-1k".to_owned(), ..CircuitRules::default() };
    let slug = app.create_circuit(director, Listing::new(details, Visibility::Public), &rules)?;
    EVENTS.into_iter().try_for_each(|(event, weight)| app.put_circuit_event(director, &slug, event, weight))
}
