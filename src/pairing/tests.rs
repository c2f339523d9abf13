//! Whole rounds and whole events.

use super::reason::{Cause, Choice};
use super::*;
use crate::matching::tests::assert_proven;
use crate::rating::Rank;
use crate::rules::{Outcome, Preset, Reason, Side};
use crate::text::Keyword;
use crate::tournament::{Bracket, Format, Lineup, MatchupName, Participation, Seeding, Settings, Standings, Wish};

fn pairing(event: &Tournament, seed: u64) -> Pairing {
    pair(event, event.rounds.len() + 1, seed, &HashSet::new())
}

fn next(event: &Tournament, seed: u64) -> Round {
    pairing(event, seed).round()
}

/// An event with no mishaps, played to its end.
fn played(format: Format, players: usize, seed: u64, adapt: impl FnOnce(&mut Settings)) -> Tournament {
    let mut settings = Settings::new(format, Preset::Japanese);
    adapt(&mut settings);
    let mut simulator = Simulator::new(settings, players, seed);
    simulator.mishaps = 0;
    while simulator.play() {}
    simulator.event
}

fn win(event: &mut Tournament, outcomes: &[Option<usize>]) {
    let mut round = next(event, 0);
    for (game, winner) in round.games.iter_mut().zip(outcomes) {
        let side = |winner| if game.players[0] == winner { Side::First } else { Side::Second };
        game.result = Some(winner.map_or(Outcome::Draw, |winner| Outcome::Win(side(winner), Reason::Unknown)).into());
        game.black = game.black.or(Some(Side::First));
    }
    event.rounds.push(round);
}

fn places(event: &Tournament) -> Vec<(usize, usize)> {
    Standings::after(event, event.rounds.len()).lines.iter().map(|line| (line.place, line.player)).collect()
}

fn pairs(round: &Round) -> Vec<[usize; 2]> {
    round.games.iter().map(|&Game { players: [a, b], .. }| [a.min(b), a.max(b)]).collect()
}

#[test]
fn of_nine_players_the_one_who_always_loses_has_one_bye_at_most() {
    for (seed, format) in (0..30).zip([Format::McMahon, Format::Swiss].into_iter().cycle()) {
        let mut event = Tournament::of(format, "3d 1d 2k 4k 5k 8k 10k 12k 20k");
        for _ in 0..5 {
            let mut round = next(&event, seed);
            for game in &mut round.games {
                let stronger = if game.players[0] < game.players[1] { Side::First } else { Side::Second };
                game.result = Some(Outcome::Win(stronger, Reason::Unknown).into());
            }
            event.rounds.push(round);
        }
        assert_eq!(event.rounds.iter().flat_map(|round| &round.byes).collect::<HashSet<_>>().len(), 5);
        assert_eq!(event.rounds.iter().flat_map(pairs).collect::<HashSet<_>>().len(), 20);
    }
}

#[test]
fn the_top_half_meets_the_bottom_half() {
    let mut event = Tournament::of(Format::Swiss, "6d 5d 4d 3d 2d 1d 1k");
    let round = next(&event, 1);
    assert_eq!((pairs(&round), round.byes), (vec![[0, 3], [1, 4], [2, 5]], vec![6]));
    event.players.pop();
    event.settings.pairing.early_seeding = Seeding::Fold;
    assert_eq!(pairs(&next(&event, 1)), [[0, 5], [1, 4], [2, 3]]);
    event.settings.pairing.early_seeding = Seeding::Random;
    let pairings: HashSet<_> = (0..20).map(|seed| pairs(&next(&event, seed))).collect();
    assert!(pairings.len() > 1 && pairings.iter().flatten().all(|&[a, b]| a < 3 && b >= 3));
}

#[test]
fn clubmates_are_kept_apart_at_the_stated_price_and_no_higher() {
    for (ranks, expected) in [("10k 10k 11k 11k", false), ("10k 10k 16k 16k", true)] {
        let mut event = Tournament::of(Format::McMahon, ranks);
        event.settings.scoring.bar = Some(crate::rating::Rank::HIGHEST);
        event.players[0].club = "Lyon".into();
        event.players[1].club = "LYON".into();
        assert_eq!(pairs(&next(&event, 1)).contains(&[0, 1]), expected, "{ranks}");
    }
}

#[test]
fn a_group_of_clubs_is_kept_apart_too() {
    let mut event = Tournament::of(Format::Swiss, "4d 3d 2d 1d");
    event.players[0].club = "North".into();
    event.players[2].club = "South".into();
    event.settings.pairing.club_gap = Some(2);
    assert!(pairs(&next(&event, 1)).contains(&[0, 2]));
    event.settings.pairing.club_groups = vec![vec!["north".into(), "south".into()]];
    assert!(!pairs(&next(&event, 1)).contains(&[0, 2]));
}

#[test]
fn categories_outweigh_scores() {
    let mut event = Tournament::of(Format::Swiss, "3d 2d 1d 1k 9k 10k 11k 12k").with_round(&[[0, 1], [4, 5]], &[]);
    event.settings.categories = vec![crate::rating::Rank::from_ordinal(-5)];
    assert!(pairs(&next(&event, 1)).iter().all(|&[a, b]| (a < 4) == (b < 4)));
}

#[test]
fn black_goes_to_whoever_had_white() {
    let event = Tournament::of(Format::Swiss, "1k 1k 1k").with_round(&[[0, 1]], &[2]);
    let context = PairingContext::before(&event, 2, 1);
    assert_eq!([context.game(1, 0, 2).players, context.game(1, 2, 1).players], [[2, 0], [1, 2]]);
}

#[test]
fn tiny_fields_and_forced_rematches_still_pair() {
    assert_eq!(next(&Tournament::of(Format::Swiss, ""), 1), Round::default());
    assert_eq!(next(&Tournament::of(Format::Swiss, "1k"), 1).byes, [0]);
    assert_eq!(pairs(&next(&Tournament::of(Format::McMahon, "1k ?").with_round(&[[0, 1]], &[]), 1)), [[0, 1]]);
}

#[test]
fn every_round_of_a_large_event_ends_with_a_proof() {
    let formats = [Format::McMahon, Format::Swiss, Format::Categories, Format::ChineseSwiss];
    for (seed, format) in (0..).zip(formats) {
        let mut settings = Settings::new(format, Preset::Japanese);
        settings.rounds = 6;
        settings.pairing.early_seeding = Seeding::ALL[seed as usize % 3];
        settings.pairing.late_seeding = Seeding::ALL[(seed as usize + 1) % 3];
        let mut simulator = Simulator::new(settings, 181, seed);
        while simulator.play() {
            assert_proven(&CostGraph::new(&PairingContext::before(
                &simulator.event,
                simulator.event.rounds.len(),
                seed,
            )));
        }
    }
}

#[test]
fn a_small_field_plays_everyone_with_no_rematch_and_one_bye_each() {
    for (seed, players) in (0..).zip([7, 7, 7, 7, 5, 6, 6, 6, 8, 8, 9, 10, 10, 11, 12, 14]) {
        let format = [Format::McMahon, Format::Swiss][seed as usize % 2];
        let rounds = Tournament::cycle(players);
        let event = played(format, players, seed, |settings| settings.rounds = rounds);
        let games: HashSet<_> = event.rounds.iter().flat_map(pairs).collect();
        let byes: HashSet<_> = event.rounds.iter().flat_map(|round| &round.byes).collect();
        assert_eq!((games.len(), byes.len()), (players * (players - 1) / 2, players % 2 * players), "{players} {seed}");
    }
}

#[test]
fn with_more_rounds_than_opponents_the_rematches_come_last() {
    for seed in 0..6 {
        let event = played(Format::Swiss, 6, seed, |settings| settings.rounds = 7);
        assert_eq!(event.rounds[..5].iter().flat_map(pairs).collect::<HashSet<_>>().len(), 15);
        assert!(event.rounds.iter().all(|round| round.games.len() == 3));
    }
}

#[test]
fn those_who_block_a_round_are_named() {
    // 0, 1 and 2 have met everyone but 3.
    let rounds = [[[0, 1], [2, 4]], [[0, 2], [1, 5]], [[1, 2], [0, 4]], [[0, 5], [1, 4]], [[2, 5], [3, 4]]];
    let event = rounds
        .iter()
        .fold(Tournament::of(Format::Swiss, &"1k ".repeat(6)), |event, games| event.with_round(games, &[]));
    let mut blockers = PairingContext::before(&event, 6, 0).blockers();
    blockers.sort_unstable();
    assert_eq!((blockers, PairingContext::before(&event, 2, 0).blockers()), (vec![0, 1, 2], vec![]));
    assert_eq!(pairing(&event, 0).games.iter().filter(|(_, why)| *why == PairingReason::Rematch).count(), 1);
}

#[test]
fn random_seeding_acts_only_inside_a_score_group() {
    let mut event = played(Format::Swiss, 60, 3, |settings| settings.rounds = 2);
    event.settings.rounds = 3;
    event.settings.pairing.late_seeding = Seeding::Random;
    event.players.iter_mut().for_each(|player| (player.club, player.country) = Default::default());
    let context = PairingContext::before(&event, 3, 0);
    let scores = |seed| {
        pairs(&next(&event, seed))
            .into_iter()
            .map(|pair| pair.map(|at| context.entrants[at].score))
            .map(|[a, b]| (a.max(b), a.min(b)))
            .collect::<Vec<_>>()
    };
    let sorted = |seed| std::collections::BinaryHeap::from(scores(seed)).into_sorted_vec();
    assert!((1..8).all(|seed| sorted(seed) == sorted(0)));
    assert!((1..8).any(|seed| pairs(&next(&event, seed)) != pairs(&next(&event, 0))));
}

#[test]
fn every_format_gives_stones_and_copes_with_tiny_fields_and_one_club() {
    for &format in Format::ALL {
        let mut event = Tournament::of(format, "2k 7k");
        event.settings.give_full_handicap();
        let game = next(&event, 0).games[0];
        assert_eq!((game.odds.handicap, game.players, game.black), (5, [1, 0], Some(Side::First)), "{format:?}");
        for players in 0..3 {
            assert_eq!(played(format, players, 0, |_| {}).rounds[0].games.len(), players / 2, "{format:?}");
        }
        let mut event = Tournament::of(format, "1k 2k 3k 4k");
        event.players.iter_mut().for_each(|player| player.club = "Lund".into());
        assert_eq!(next(&event, 0).games.len(), 2);
    }
}

#[test]
fn wishes_are_met() {
    let mut event = Tournament::of(Format::Swiss, "6d 5d 4d 3d 2d 1d 1k");
    event.wishes = vec![Wish::StandBy(2), Wish::Apart(vec![0, 3, 4]), Wish::Table { player: 6, table: 1 }];
    let round = next(&event, 0);
    assert!(round.byes.is_empty() && round.players().all(|player| player != 2) && round.games[0].players.contains(&6));
    assert!(pairs(&round).iter().all(|pair| ![[0, 3], [0, 4], [3, 4]].contains(pair)));
    event.wishes.extend([Wish::Game { round: 1, players: [0, 1], table: Some(9) }, Wish::Bye { round: 1, player: 3 }]);
    let round = pair(&event, 1, 0, &[2].into()).round();
    assert_eq!(round.games.iter().map(|game| game.table).collect::<Vec<_>>(), [1, 3, 9]);
    assert_eq!((pairs(&round)[2], &round.byes[..], round.players().count()), ([0, 1], &[3][..], 7));
}

#[test]
fn a_draw_down_says_why_and_is_listed_as_a_compromise() {
    let mut event = Tournament::of(Format::Swiss, "6d 5d 4d 3d 2d 1d").with_round(&[[0, 3], [1, 4], [2, 5]], &[]);
    event.settings.rounds = 2;
    let pairing = pairing(&event, 0);
    let (game, why) = pairing.games.iter().find(|(_, why)| matches!(why, PairingReason::Drawn { .. })).unwrap();
    assert!(matches!(why, PairingReason::Drawn { cause: Cause::Odd, choice: Choice::Fits, .. }));
    assert!(
        why.describe(|side| game.player(side).to_string()).to_string().starts_with(
            "1 has a score of 1, but plays someone with 0: an odd number of players were to be paired at 1"
        )
    );
    let gap = PairingContext::before(&event, 2, 0)
        .compromises(&pairing.round())
        .into_iter()
        .find(|found| found.flaw == Flaw::Gap)
        .unwrap();
    assert_eq!((gap.amount, gap.tables), (1, vec![game.table]));
}

#[test]
fn in_a_double_round_robin_each_has_black_once_against_each_of_the_group() {
    let event = played(Format::RoundRobin, 11, 0, |settings| (settings.plan.groups, settings.plan.double) = (2, true));
    let games: HashSet<_> = event.rounds.iter().flat_map(|round| &round.games).map(|game| game.players).collect();
    assert_eq!((event.rounds.len(), games.len()), (10, 5 * 4 + 6 * 5));
}

#[test]
fn a_knockout_of_eleven_has_five_byes_and_ten_games() {
    let event = played(Format::Knockout, 11, 0, |_| {});
    assert_eq!(event.rounds.iter().map(|round| round.games.len()).collect::<Vec<_>>(), [3, 4, 2, 1]);
    let seeded = event.seeded(0);
    assert!(event.rounds[0].byes.len() == 5 && event.rounds[0].byes.iter().all(|player| seeded[..5].contains(player)));
    assert_eq!(places(&event).iter().map(|line| line.0).collect::<Vec<_>>(), [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]);
}

#[test]
fn in_double_elimination_all_but_the_winner_lose_twice() {
    for (players, seed) in (3..=17).flat_map(|players| (0..6).map(move |seed| (players, seed))) {
        let mut event = Tournament::of(Format::DoubleElimination, &"1k ".repeat(players));
        let mut rng = random::SeededRng(seed);
        while event.rounds.len() < event.planned_rounds() {
            let winners: Vec<_> = next(&event, 0).games.iter().map(|game| Some(game.players[rng.below(2)])).collect();
            win(&mut event, &winners);
        }
        let standings = Standings::after(&event, event.rounds.len());
        let losses = |player| {
            standings
                .scores
                .turns(player)
                .iter()
                .filter(|turn| matches!(turn, Participation::Game(..)) && turn.won().floor() == 0)
                .count()
        };
        let order = places(&event);
        let last = event.rounds.last().unwrap().games[0];
        assert!(losses(order[0].1) < 2 && order[1..].iter().all(|line| losses(line.1) == 2), "{players} {seed}");
        assert!(order[1].0 == 2 && order[2].0 == 3 && last.players.contains(&order[1].1));
    }
}

#[test]
fn a_tie_goes_on_until_it_is_won_and_third_place_is_played_for() {
    let mut event = Tournament::of(Format::Knockout, "4d 3d 2d 1d");
    event.settings.plan.third_place = true;
    event.settings.plan.final_best_of = Some(3);
    win(&mut event, &[Some(0), None]);
    assert_eq!(pairs(&next(&event, 0)), [[1, 2]]);
    win(&mut event, &[Some(2)]);
    assert!(matches!(
        pairing(&event, 0).games[..],
        [(Game { black: None, .. }, _), (_, PairingReason::Bracket { title: MatchupName::ThirdPlace, .. })]
    ));
    win(&mut event, &[Some(0), Some(3)]);
    assert_eq!(next(&event, 0).games[0].players[0], event.rounds[2].games[0].players[1]);
    win(&mut event, &[Some(2)]);
    assert_eq!(next(&event, 0).games[0].black, None);
    win(&mut event, &[Some(2)]);
    assert_eq!((places(&event), event.planned_rounds()), (vec![(1, 2), (2, 0), (3, 3), (4, 1)], 5));

    event.rounds[0].games[0].result =
        event.rounds[0].games[0].outcome().and_then(|outcome| outcome.try_map(|side| Some(!side))).map(Into::into);
    assert_eq!((Bracket::after(&event, 5).strays().len(), pairs(&next(&event, 0))), (4, vec![[2, 3], [0, 1]]));
}

#[test]
fn teams_meet_board_by_board_and_a_substitute_steps_in() {
    let mut event = Tournament::of(Format::Swiss, "5d 4d 3d 2d 1k 2k");
    event.settings.line_up(Lineup::Teams);
    (0..).zip(&mut event.players).for_each(|(at, player)| player.team = if at < 4 { "A" } else { "B" }.into());
    event.players[1].sits_out.insert(1);
    let round = next(&event, 0);
    assert_eq!((pairs(&round), round.byes), (vec![[0, 4], [2, 5]], vec![3]));
    assert_ne!(round.games[0].players[0] < 4, round.games[1].players[0] < 4);
    win(&mut event, &[Some(4), Some(2)]);
    let teams = Teams::of(&event).unwrap();
    let standings = Standings::after(&teams.event, 1);
    let shown = |criterion| standings.shown(criterion, &standings.figures(criterion)).join(" ");
    use crate::tournament::Criterion::{BoardWins, Nbw, TopBoard};
    assert_eq!([Nbw, BoardWins, TopBoard].map(shown), ["2 0", "2 1", "0 1"]);
}

#[test]
fn pairs_play_one_game_on_their_mean_ranks() {
    let mut event = Tournament::of(Format::SwissHandicap, "1k 3k 4k 10k");
    event.settings.line_up(Lineup::Pairs);
    (0..).zip(&mut event.players).for_each(|(at, player)| player.team = (at / 2).to_string());
    let pair = &Teams::of(&event).unwrap().event.players[0];
    assert_eq!((pair.name(), pair.rank), ("0 & 1".into(), Rank::parse("2k").ok()));
    assert!(matches!(next(&event, 0).games[..], [Game { players: [2, 0], odds, .. }] if odds.handicap == 5));
}

#[test]
fn a_later_change_of_rank_does_not_reorder_the_boards_of_a_match() {
    let mut event = Tournament::of(Format::Knockout, "4d 3d 2d 1d");
    event.settings.line_up(Lineup::Teams);
    (0..).zip(&mut event.players).for_each(|(at, player)| player.team = (at % 2).to_string());
    win(&mut event, &[Some(0), Some(3)]);
    event.players.iter_mut().take(2).for_each(|player| player.rank = Some(Rank::LOWEST));
    assert_eq!(places(&Teams::of(&event).unwrap().event), [(1, 0), (2, 1)]);
}

#[test]
fn a_fixed_table_outlasts_a_pin_that_has_lapsed() {
    let mut event = Tournament::of(Format::Swiss, "3d 2d 1d");
    event.wishes = vec![Wish::Table { player: 0, table: 5 }, Wish::Game { round: 1, players: [0, 1], table: Some(5) }];
    event.players[1].sits_out.insert(1);
    assert_eq!(next(&event, 0).games[0].table, 5);
}

#[test]
fn a_pair_gets_the_table_that_either_partner_needs() {
    let mut event = Tournament::of(Format::Swiss, "1k 3k 4k 10k");
    event.settings.line_up(Lineup::Pairs);
    (0..).zip(&mut event.players).for_each(|(at, player)| player.team = (at / 2).to_string());
    for player in 0..4 {
        event.wishes = vec![Wish::Table { player, table: 7 }];
        assert_eq!(next(&event, 0).games[0].table, 7, "{player}");
    }
}
