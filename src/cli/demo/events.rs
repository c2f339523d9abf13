//! The sample events: finished, in full swing and to come, in several formats.

use chrono::TimeDelta;

use crate::app::{Actor, App, Candidate, GameAddress, PairRequest, Result, ResultInput, SelectionMode, fingerprint};
use crate::rating::Rank;
use crate::record::Taps;
use crate::rules::{Clock, Colour, Outcome, Points, Preset, Reason, Side};
use crate::store::competitions::{Listing, Visibility};
use crate::store::stages::{Qualification, StageInfo};
use crate::terms::{ColourMethod, Parity};
use crate::text::Tint;
use crate::tournament::{Details, EntryRules, Format, Lineup, Player, Quota, Settings, Timetable};

const DESCRIPTION: &str =
    "A sample event with made-up players, and part of the [Riverside Grand Prix](/circuits/riverside-grand-prix).

- **Lunch** is served between the rounds.
- Anyone may record a game on their phone.";
/// Composed for the demo.
const OPENINGS: [&str; 2] = [
    "qd dc dp pq oc qo ce ed df fq cn jp cj hc qj nn lc dr cq qm ql pm pl ok oj nk nj mk",
    "pd dd pp dp cc dc cd de bf qq pq qp qo ro qn rn qm pr or qr fq cn jq nc qf kc cg ef",
];

pub fn fill(app: &App, director: &Actor) -> Result<()> {
    let players = super::players()?;
    let create = |name: &str, place: &str, days_ahead, settings, players: &[_]| {
        let starts_on = crate::store::now().date() + TimeDelta::days(days_ahead);
        let details = Details {
            name: name.to_owned(),
            place: place.to_owned(),
            venue: "The old library, first floor".to_owned(),
            description: "A sample event with made-up players.".to_owned(),
            starts_on: Some(starts_on),
            ends_on: starts_on.succ_opt(),
            time_zone: "Europe/Amsterdam".to_owned(),
            ..Details::default()
        };
        app.create_event(director, Listing::new(details, Visibility::Public), settings, players.to_vec())
    };

    // Most players were weaker in the earlier events, so that their charts rise.
    for (name, place, days_ago, weaker_by) in [("Spring Open", "Uppsala", 250, 2), ("Summer Open", "Leeds", 140, 1)] {
        let earlier = |(at, player): (i32, &Player)| {
            let grades = weaker_by * (at % 3) / 2 + weaker_by * i32::from(at > 9);
            let rank = player.rank.map(|rank| Rank::from_ordinal(rank.ordinal() - grades));
            Player {
                rank,
                rating: player.rating.map(|rating| rating - 100 * grades - 17 * weaker_by),
                ..player.clone()
            }
        };
        let field: Vec<_> = (0..).zip(&players).skip(weaker_by as usize - 1).map(earlier).collect();
        let slug = create(
            name,
            place,
            -days_ago,
            Settings { rounds: 3, ..Settings::new(Format::McMahon, Preset::Japanese) },
            &field,
        )?;
        (1..=3).try_for_each(|round| play(app, director, &slug, round, usize::MAX))?;
        app.set_finalised(director, &slug, true)?;
    }

    let swiss = Settings { rounds: 4, colours: ColourMethod::Nigiri, ..Settings::new(Format::Swiss, Preset::Chinese) };
    let finished = create("Masters Cup", "Lyon", -40, swiss, &players[..10])?;
    (1..=4).try_for_each(|round| play(app, director, &finished, round, usize::MAX))?;
    app.set_finalised(director, &finished, true)?;

    let running = create("Riverside Open", "Leiden", 0, Settings::new(Format::McMahon, Preset::Japanese), &players)?;
    (1..=3).try_for_each(|round| play(app, director, &running, round, if round == 3 { 5 } else { usize::MAX }))?;
    let address = GameAddress::Table { round: 3, table: 1 };
    let resigned = ResultInput::ByColour(Outcome::Win(Colour::Black, Reason::Resignation));
    let game = app.record_result(director, &running, address, resigned.into())?.stored.id;
    app.attach_record(director, &running, game, "opening.sgf", include_bytes!("opening.sgf"))?;
    dress_up(app, director, &running)?;
    let midnight = crate::store::now().date().and_time(chrono::NaiveTime::MIN);
    let starts = (1..).zip([10, 13, 16, 34, 37].map(|hour| midnight + TimeDelta::hours(hour))).collect();
    let rooms = [(1, "Reading room".to_owned()), (5, "Main hall".to_owned())].into();
    app.set_timetable(
        director,
        &running,
        fingerprint(&Timetable::default()),
        Timetable { starts, rooms, ..Timetable::default() },
    )?;
    app.announce(director, &running, "The professional's lecture starts after round 3, in the main hall.")?;

    let mut groups = Settings::new(Format::RoundRobin, Preset::Japanese);
    groups.plan.groups = 3;
    let title = create("Club Championship", "Lund", -7, groups, &players[..12])?;
    (1..=3).try_for_each(|round| play(app, director, &title, round, usize::MAX))?;
    let follows =
        Qualification { stage: app.event(director, &title)?.stage.id, quota: Quota { count: 7, per_group: false } };
    let info = StageInfo { name: "Knockout".into(), follows: Some(follows), inherits: false };
    let finals = app.add_stage(director, &title, &info, &Settings::new(Format::Knockout, Preset::Japanese))?;
    let qualified = app.candidates(director, &finals)?.into_iter().filter(Candidate::qualifies);
    app.enter_candidates(
        director,
        &finals,
        &qualified.map(|found| found.id()).collect::<Vec<_>>(),
        SelectionMode::Add,
    )?;
    (1..=2).try_for_each(|round| play(app, director, &finals, round, if round == 2 { 1 } else { usize::MAX }))?;

    let mut teams = Settings { rounds: 3, ..Settings::new(Format::Swiss, Preset::Japanese) };
    teams.line_up(Lineup::Teams);
    let names = ["Tengen", "Hoshi", "Komoku", "Takamoku", "Sansan", "Mokuhazushi"].into_iter().cycle();
    let members: Vec<_> =
        players.iter().zip(names).map(|(player, team)| Player { team: team.into(), ..player.clone() }).collect();
    let league = create("Team Trophy", "Porto", -14, teams, &members)?;
    (1..=2).try_for_each(|round| play(app, director, &league, round, usize::MAX))?;

    let coming =
        create("Newcomers' Handicap", "Brno", 30, Settings::new(Format::SwissHandicap, Preset::Aga), &players[11..])?;
    let fee = "10 euros, at the desk".to_owned();
    let questions = vec!["Will you stay for dinner?".to_owned()];
    let entry = EntryRules { open: true, cap: Some(24), fee, questions, ..EntryRules::default() };
    app.set_entry_rules(director, &coming, app.event(director, &coming)?.access.competition.version, entry)
}

/// Gives the event in play a colour, sponsors and a description, and starts recording its last two games.
fn dress_up(app: &App, director: &Actor, slug: &str) -> Result<()> {
    let whole = app.whole_event(director, slug)?;
    let event = &whole.event;
    let mut listing = Listing { recorder: true, ..event.access.competition.listing.clone() };
    listing.details.tint = Tint::parse("#1f6f6a").ok();
    listing.details.sponsors = "Riverside Books\nThe Slate & Shell Tea House".to_owned();
    listing.details.description = DESCRIPTION.to_owned();
    let version = event.access.competition.version;
    app.update_event(director, slug, version, (&listing, &event.outline.info, event.settings()), false)?;
    let open = whole.games.iter().flatten().filter(|own| own.game.result.is_none() && own.game.odds.handicap < 2);
    for (stored, moves) in open.zip(OPENINGS) {
        let key = app.start_recording(director, slug, stored.id)?;
        app.tap(director, slug, stored.id, &key, 0, &Taps::parse(moves).unwrap_or_default().0)?;
    }
    Ok(())
}

/// Pairs a round, and finishes its first `finished` games. The stronger player wins two in three.
pub fn play(app: &App, director: &Actor, slug: &str, round: usize, finished: usize) -> Result<()> {
    app.pair_round(director, slug, round, PairRequest { publish: true, ..PairRequest::default() })?;
    let whole = app.whole_event(director, slug)?;
    for (counter, stored) in (round..).zip(&whole.games[round - 1]).take(finished) {
        if stored.game.black.is_none() {
            app.start_draw(director, slug, stored.id)?;
            app.guess(director, slug, stored.id, Parity::Odd)?;
        }
        let stronger = if stored.game.players[0] < stored.game.players[1] { Side::First } else { Side::Second };
        let reason = match counter % 7 {
            0 => Reason::Time(Some(Clock::ByoYomi)),
            1 | 3 | 6 => Reason::Count(Points::whole(counter as i32 / 2 * 2 + 1) + Points::HALF),
            _ => Reason::Resignation,
        };
        let outcome = Outcome::Win(if counter % 3 == 0 { !stronger } else { stronger }, reason);
        app.record_result(director, slug, GameAddress::Id(stored.id), ResultInput::BySide(outcome).into())?;
    }
    Ok(())
}
