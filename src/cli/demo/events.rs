//! The sample events: one finished, one in full swing, and one to come.

use chrono::TimeDelta;

use crate::app::{Actor, App, Entry, GameAddress, PairRequest, Result};
use crate::rules::{Clock, Colour, Outcome, Points, Preset, Reason, Side};
use crate::store::competitions::{Listing, Visibility};
use crate::terms::{ColourMethod, Parity};
use crate::tournament::{Details, Format, Settings, Tournament};

pub fn fill(app: &App, director: &Actor) -> Result<()> {
    let players = super::players()?;
    let create = |name: &str, place: &str, days_ahead, settings, players: &[_]| {
        let starts_on = crate::store::now().date() + TimeDelta::days(days_ahead);
        let details = Details {
            name: name.to_owned(),
            place: place.to_owned(),
            venue: "The old library, first floor".to_owned(),
            description: "A sample event with made-up players.\nRounds start at 10:00, 13:30 and 16:30.".to_owned(),
            starts_on: Some(starts_on),
            ends_on: starts_on.succ_opt(),
            time_zone: "Europe/Amsterdam".to_owned(),
        };
        app.create_event(
            director,
            Listing::new(details, Visibility::Public),
            &Tournament { settings, players: players.to_vec(), rounds: Vec::new() },
        )
    };

    let swiss = Settings { rounds: 4, colours: ColourMethod::Nigiri, ..Settings::new(Format::Swiss, Preset::Chinese) };
    let finished = create("Masters Cup", "Lyon", -40, swiss, &players[..10])?;
    (1..=4).try_for_each(|round| play(app, director, &finished, round, usize::MAX))?;

    let running = create("Riverside Open", "Leiden", 0, Settings::new(Format::McMahon, Preset::Japanese), &players)?;
    (1..=3).try_for_each(|round| play(app, director, &running, round, if round == 3 { 5 } else { usize::MAX }))?;
    let address = GameAddress::Table { round: 3, table: 1 };
    let resigned = Entry::ByColour(Outcome::Win(Colour::Black, Reason::Resignation));
    let game = app.record_result(director, &running, address, resigned.into())?.stored.id;
    app.attach_record(director, &running, game, "opening.sgf", include_bytes!("opening.sgf"))?;

    create("Newcomers' Handicap", "Brno", 30, Settings::new(Format::SwissHandicap, Preset::Aga), &players[11..])
        .map(drop)
}

/// Pairs a round, and finishes its first `finished` games. The stronger player wins two in three.
fn play(app: &App, director: &Actor, slug: &str, round: usize, finished: usize) -> Result<()> {
    app.pair_round(director, slug, round, PairRequest { publish: true, ..PairRequest::default() })?;
    let whole = app.whole_event(director, slug)?;
    for (turn, stored) in (round..).zip(&whole.games[round - 1]).take(finished) {
        if stored.game.black.is_none() {
            app.start_draw(director, slug, stored.id)?;
            app.guess(director, slug, stored.id, Parity::Odd)?;
        }
        let stronger = if stored.game.players[0] < stored.game.players[1] { Side::First } else { Side::Second };
        let reason = match turn % 7 {
            0 => Reason::Time(Some(Clock::ByoYomi)),
            1 | 3 | 6 => Reason::Count(Points::whole(turn as i32 / 2 * 2 + 1) + Points::HALF),
            _ => Reason::Resignation,
        };
        let outcome = Outcome::Win(if turn % 3 == 0 { !stronger } else { stronger }, reason);
        app.record_result(director, slug, GameAddress::Id(stored.id), Entry::BySide(outcome).into())?;
    }
    Ok(())
}
