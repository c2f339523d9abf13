//! The sample club: a year of weekly evenings on a position ladder.

use chrono::Days;

use crate::app::{Actor, App, Club, Result};
use crate::exchange::sheet::{MemberName, PastGame};
use crate::ladder::{Adjustment, ClubRules, Fact, LadderKind, MemberId};
use crate::rules::{Outcome, Preset, Reason, Side};
use crate::store::competitions::{Listing, Visibility};
use crate::tournament::{Details, Player};

const WEEKS: u64 = 52;

pub fn fill(app: &App, officer: &Actor) -> Result<()> {
    let members: Vec<_> =
        super::players()?.drain(4..16).map(|player| Player { club: String::new(), ..player }).collect();
    let description = "A sample club with made-up members. It meets once a week.".to_owned();
    let details =
        Details { name: "Riverside Go Club".to_owned(), place: "Leiden".to_owned(), description, ..Details::default() };
    let slug = app.create_club(
        officer,
        Listing::new(details, Visibility::Public),
        &ClubRules::new(LadderKind::Position, Preset::Japanese),
    )?;
    app.load_list(officer, &slug, &members.iter().cloned().map(Into::into).collect::<Vec<_>>(), &[], &[])?;
    let club = app.club(officer, &slug)?;
    let weeks_ago = |weeks: u64| club.now.date() - Days::new(7 * weeks + 1);
    let places = club.members.iter().map(|stored| MemberId::from(stored.seat.player)).zip(1..).collect();
    app.add_ladder_fact(officer, &slug, Some(weeks_ago(WEEKS)), |_| {
        Fact::Adjust(Adjustment { places, ..Adjustment::default() })
    })?;

    let game = |(week, board): (u64, u64)| {
        // Fibonacci hashing varies the opponents and the winners, in the same way on every run.
        let scatter = (week * 4 + board + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let white = (week * 5 + board * 3) as usize % (members.len() - 1);
        let black = (white + 1 + scatter as usize % 3).min(members.len() - 1);
        PastGame {
            line: 0,
            day: weeks_ago(week),
            players: [black, white].map(|at| MemberName { name: members[at].name(), id: None }),
            black: Some(Side::First),
            outcome: Outcome::Win(if scatter % 11 < 5 { Side::First } else { Side::Second }, Reason::Resignation),
            handicap: members[white].ordinal().abs_diff(members[black].ordinal()).min(9) as u8,
            komi: None,
            rated: true,
            played: true,
        }
    };
    let games: Vec<_> = (0..WEEKS).rev().flat_map(|week| (0..4).map(move |board| (week, board))).map(game).collect();
    app.import_club_games(officer, &slug, &games, false)?;
    let close = |club: &Club| Fact::CloseSeason { name: "First half-year".to_owned(), rules: club.rules().ladder };
    app.add_ladder_fact(officer, &slug, Some(weeks_ago(WEEKS / 2)), close)?;

    let club = app.club(officer, &slug)?;
    let table = club.state.table(&club.rules().ladder);
    let neighbours = table.chunks_exact(3).map(|three| (three[2].id, three[0].id));
    for (challenger, defender) in
        neighbours.filter(|&(challenger, defender)| club.check_challenge(challenger, defender).is_ok()).take(2)
    {
        app.add_ladder_fact(officer, &slug, None, |_| Fact::Challenge { challenger, defender, days: 14 })?;
    }
    let first = app.club(officer, &slug)?.state.challenges.first().map(|challenge| challenge.id);
    first.map_or(Ok(()), |id| app.add_ladder_fact(officer, &slug, None, |_| Fact::Seen(id)))
}
