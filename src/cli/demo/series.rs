//! The sample match: ten games, in which one player is beaten down.

use crate::app::{Actor, App, GameAddress, Result, ResultInput};
use crate::rules::{Outcome, Preset, Reason, Side};
use crate::store::competitions::{Listing, Visibility};
use crate::terms::{HandicapStep, Length, Parity, SeriesColours, SeriesRules};
use crate::tournament::{Details, Player};

pub fn fill(app: &App, director: &Actor) -> Result<()> {
    let everyone = super::players()?;
    let players = [2, 0].map(|at| Player { club: String::new(), ..everyone[at].clone() });
    let details = Details { name: "Ten Games by the River".to_owned(), ..Details::default() };
    let rules = SeriesRules {
        length: Length::Fixed,
        colours: SeriesColours::Alternate,
        beat_down: Some(4),
        ..SeriesRules::new(HandicapStep::even(), Preset::Japanese)
    };
    let slug = app.create_match(director, Listing::new(details, Visibility::Public), &players, &rules)?;
    app.guess(director, &slug, app.game(director, &slug, GameAddress::Number(1))?.stored.id, Parity::Even)?;
    for (number, winner) in (1..).zip("2212221211".chars()) {
        let outcome = Outcome::Win(if winner == '1' { Side::First } else { Side::Second }, Reason::Resignation);
        app.record_result(director, &slug, GameAddress::Number(number), ResultInput::BySide(outcome).into())?;
    }
    Ok(())
}
