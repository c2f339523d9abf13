//! Ladders, as stories about members named A, B, C…

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rating::Rank;
use crate::rules::{Preset, Side};
use crate::text::Keyword;

fn id(name: char) -> MemberId {
    MemberId(i64::from(name as u8))
}

fn names(ids: impl IntoIterator<Item = MemberId>) -> String {
    ids.into_iter().map(|id| char::from(id.0 as u8)).collect()
}

#[derive(Clone)]
struct Club {
    roster: Vec<Member>,
    rules: ClubRules,
    history: Vec<(NaiveDateTime, HistoryItem)>,
    now: NaiveDateTime,
}

impl Club {
    fn new(kind: LadderKind, ranks: &str) -> Self {
        let member = |(name, rank)| Member {
            id: id(name),
            rank: Rank::parse(rank).ok(),
            rating: None,
            guest: rank == "guest",
            listed_by: Some(id(name).0 - id('A').0),
        };
        let roster: Vec<_> = ('A'..).zip(ranks.split(' ')).map(member).collect();
        let club = Self {
            roster: roster.clone(),
            rules: ClubRules::new(kind, Preset::Japanese),
            history: Vec::new(),
            now: day(1).into(),
        };
        roster.iter().fold(club, |club, member| club.fact(Fact::Join(member.id)))
    }

    /// The first fact that follows has the id 5.
    fn of_five() -> Self {
        Self::new(LadderKind::Position, "1k 1k 1k 1k 1k")
    }

    fn fact(mut self, fact: Fact) -> Self {
        self.history.push((self.now, HistoryItem::Fact(self.history.len() as i64, fact)));
        self
    }

    fn challenge(self, challenger: char, defender: char) -> Self {
        self.fact(Fact::Challenge { challenger: id(challenger), defender: id(defender), days: 14 })
    }

    fn game(mut self, black: char, white: char, winner: Option<Side>) -> Self {
        let game = PlayedGame {
            players: [id(black), id(white)],
            winner,
            black: Some(Side::First),
            stones: 0,
            rated: true,
            played: true,
            event: None,
        };
        self.history.push((self.now, HistoryItem::Game(game)));
        self
    }

    fn win(self, winner: char, loser: char) -> Self {
        self.game(winner, loser, Some(Side::First))
    }

    fn report(mut self, reporter: char, opponent: char, claims_win: bool) -> Self {
        let reported = PendingReport { reporter: id(reporter), opponent: id(opponent), claims_win };
        self.history.push((self.now, HistoryItem::Report(reported)));
        self
    }

    fn close_season(self) -> Self {
        let rules = self.rules.ladder;
        self.fact(Fact::CloseSeason { name: "Spring".into(), rules })
    }

    fn wait(self, days: i64) -> Self {
        Self { now: self.now + TimeDelta::days(days), ..self }
    }

    fn state(&self) -> LadderState {
        let mut history = self.history.clone();
        history.sort_by_key(|&(at, _)| at);
        replay(&self.roster, &self.rules.ladder, &history, self.now, |_, _, _| {})
    }

    fn order(&self) -> String {
        names(self.state().table(&self.rules.ladder).iter().map(|line| line.id))
    }

    fn endings(&self) -> Vec<Ending> {
        self.state().ended.iter().map(|&(_, _, ending)| ending).collect()
    }

    fn level(&self, name: char) -> i32 {
        self.state().level(&self.rules.ladder, id(name))
    }

    fn check(&self, challenger: char, defender: char) -> Result<(), ChallengeError> {
        self.state().check_challenge(&self.rules.ladder.position, id(challenger), id(defender), self.now.date())
    }
}

fn day(of_march: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, of_march).unwrap()
}

#[test]
fn every_way_of_ending_a_challenge_moves_the_ladder_exactly_once() {
    let open = Club::of_five().challenge('E', 'B').fact(Fact::Seen(5));
    for (club, order, ending) in [
        (open.clone().win('E', 'B'), "AEBCD", Ending::Won),
        (open.clone().win('B', 'E'), "ABCDE", Ending::Lost),
        (open.clone().game('E', 'B', None), "ABCDE", Ending::Drawn),
        (open.clone().wait(15), "AEBCD", Ending::TimedOut),
        (open.clone().fact(Fact::Concede(5)), "AEBCD", Ending::Conceded),
        (open.clone().fact(Fact::Withdraw(5)), "ABCDE", Ending::Withdrawn),
        (open.clone().fact(Fact::Leave(id('B'))), "AECD", Ending::DefenderLeft),
        (open.clone().fact(Fact::Leave(id('E'))), "ABCD", Ending::ChallengerLeft),
    ] {
        assert_eq!(club.order(), order, "{ending:?}");
        // With the challenger put back at the foot, nothing that follows may lift them again.
        let reset = club.fact(Fact::Adjust(Adjustment {
            places: "ABCDE".chars().map(id).zip(1..).collect(),
            ..Adjustment::default()
        }));
        let again = reset.clone().fact(Fact::Concede(5)).fact(Fact::Seen(5)).wait(30);
        assert_eq!((again.order(), again.endings()), (reset.order(), vec![ending]));
    }
}

#[test]
fn a_timeout_can_take_the_defender_off_the_ladder_and_a_returner_starts_last() {
    let mut club = Club::of_five().challenge('E', 'B').fact(Fact::Seen(5)).wait(15);
    club.rules.ladder.position.timeout_removes = true;
    assert_eq!(club.order(), "AECD");
    assert_eq!(club.fact(Fact::Join(id('B'))).order(), "AECDB");
}

#[test]
fn the_order_of_finishing_matters_and_a_challenger_already_above_stays_put() {
    let open = Club::new(LadderKind::Position, "1k 1k 1k").challenge('B', 'A').challenge('C', 'B');
    assert_eq!(open.clone().win('B', 'A').win('C', 'B').order(), "CBA");
    assert_eq!(open.win('C', 'B').win('B', 'A').order(), "BAC");
    assert_eq!(Club::of_five().challenge('E', 'C').win('E', 'A').win('E', 'C').order(), "EABCD");
}

#[test]
fn a_defender_who_leaves_loses_both_open_challenges() {
    let club = Club::of_five().challenge('E', 'B').challenge('D', 'B').fact(Fact::Leave(id('B')));
    assert_eq!((club.order(), club.endings()), ("AEDC".into(), vec![Ending::DefenderLeft; 2]));
}

#[test]
fn a_deadline_runs_only_once_seen_and_waits_for_whoever_is_away() {
    let deadline = |club: &Club| club.state().challenges[0].deadline;
    let unseen = Club::of_five().challenge('E', 'B');
    assert_eq!(deadline(&unseen.clone().wait(100)), None);
    let seen = unseen.wait(2).fact(Fact::Seen(5)).wait(4).fact(Fact::Seen(5));
    assert_eq!((deadline(&seen), seen.clone().wait(10).endings()), (Some(day(17)), vec![]));
    assert_eq!(deadline(&seen.fact(Fact::Away(id('B'))).wait(12).fact(Fact::Back(id('B')))), Some(day(29)));
}

#[test]
fn a_refused_challenge_has_its_reason() {
    let mut club = Club::new(LadderKind::Position, "1k 1k 1k 1k 1k 1k 1k guest").win('A', 'B').challenge('G', 'C');
    club.rules.ladder.position.most_open = 1;
    assert_eq!(club.check('B', 'B'), Err(ChallengeError::Oneself));
    assert_eq!(club.check('H', 'G'), Err(ChallengeError::OffLadder(id('H'))));
    assert_eq!(club.check('C', 'D'), Err(ChallengeError::Lower));
    assert_eq!(club.check('G', 'A'), Err(ChallengeError::TooFar(5)));
    assert_eq!(club.check('G', 'C'), Err(ChallengeError::AlreadyOpen));
    assert_eq!(club.check('G', 'D'), Err(ChallengeError::TooManyMade));
    assert_eq!(club.check('D', 'C'), Err(ChallengeError::TooManyReceived));
    assert_eq!(
        [6, 7].map(|days| club.clone().wait(days).check('B', 'A')),
        [Err(ChallengeError::Resting(day(8))), Ok(())]
    );
    let paused = club.fact(Fact::Away(id('C')));
    assert_eq!([paused.check('D', 'C'), paused.check('G', 'D')], [Err(ChallengeError::Away(id('C'))), Ok(())]);
}

#[test]
fn a_casual_game_counts_only_if_it_could_have_been_a_challenge() {
    let mut club = Club::of_five().win('B', 'E').win('E', 'B').win('D', 'C');
    assert_eq!(club.order(), "ABDCE");
    club.rules.ladder.position.casual_games_count = false;
    assert_eq!(club.order(), "ABCDE");
}

#[test]
fn an_18k_needs_four_wins_to_reach_15k() {
    let mut club = Club::new(LadderKind::Rung, "18k 30k");
    let ranks = [(); 4].map(|()| {
        club = club.clone().win('A', 'B');
        club.state().standing(id('A')).playing_rank(&club.rules.ladder).to_string()
    });
    assert_eq!((ranks, club.level('B')), (["17k", "16k", "16k", "15k"].map(String::from), 0));
    assert_eq!(club.state().standing(id('A')).climbed, 4);
}

#[test]
fn on_rungs_20k_against_8k_is_nine_stones_and_thirty_points() {
    let club = Club::new(LadderKind::Rung, "8k 20k");
    let (odds, black) = club.rules.odds(&club.state(), id('A'), id('B'));
    assert_eq!((odds.handicap, odds.komi.to_string().as_str(), black), (9, "-30", Some(id('B'))));
}

#[test]
fn on_rungs_every_rank_beyond_the_stones_gives_points_up_to_the_largest_komi() {
    let mut club = Club::new(LadderKind::Rung, "1d 30k");
    let komi = |club: &Club| club.rules.odds(&club.state(), id('A'), id('B')).0.komi.floor();
    assert_eq!(komi(&club), -210);
    club.rules.most_stones = 2;
    club.rules.ladder.rung.komi_a_rank = 20;
    assert_eq!(komi(&club), -400);
}

#[test]
fn points_follow_the_clubs_rules_for_draws_rematches_and_guests() {
    let mut club =
        Club::new(LadderKind::Points, "1k 1k guest").win('A', 'B').win('A', 'C').game('B', 'A', None).win('A', 'B');
    assert_eq!([club.level('A'), club.level('B')], [348 + 2, 348 - 2]);
    club.rules.ladder.points.white_wins_draws = true;
    assert_eq!(club.level('A'), 348 + 3);
    club.rules.ladder.points.games_a_day = Some(2);
    assert_eq!(club.level('A'), 348 + 2);
    assert_eq!(club.order(), "AB");
}

#[test]
fn an_adjustment_holds_from_its_date_and_a_closed_season_keeps_its_rules() {
    let set = Adjustment { points: vec![(id('A'), 100)], shift: 5, ..Adjustment::default() };
    let club = Club::new(LadderKind::Points, "1k 1k").win('A', 'B').fact(Fact::Adjust(set)).win('A', 'B');
    let rules = club.rules.ladder;
    let mut club = club.fact(Fact::CloseSeason { name: "Spring".into(), rules }).win('A', 'B');
    club.rules.ladder.points.step = 10;
    let table = &club.state().seasons[0].table;
    assert_eq!(table.iter().map(|line| (line.level, line.standing.games)).collect::<Vec<_>>(), [(351, 2), (106, 2)]);
    assert_eq!((club.level('A'), club.state().standing(id('A')).games), (116, 1));
}

#[test]
fn what_is_dated_before_the_roster_takes_those_who_were_listed_when_it_was_entered() {
    let shift = Adjustment { shift: 5, ..Adjustment::default() };
    let past = Club::new(LadderKind::Points, "5k 5k 1d 2d").wait(-30).win('A', 'B');
    let mut club = past.fact(Fact::Adjust(shift)).close_season().wait(30);
    let season = |club: &Club| names(club.state().seasons[0].table.iter().map(|line| line.id));
    assert_eq!((season(&club), club.level('C')), ("DCAB".into(), 360 + 5));
    for listed_by in [Some(99), None] {
        club.roster[3].listed_by = listed_by;
        assert_eq!((season(&club), club.order()), ("CAB".into(), "DCAB".into()));
    }
}

#[test]
fn a_waiting_report_holds_the_deadline_unless_it_is_the_challengers_claim_to_have_won() {
    let open = Club::of_five().challenge('E', 'B').fact(Fact::Seen(5));
    for (reporter, opponent, claims_win) in [('B', 'E', true), ('B', 'E', false), ('E', 'B', false)] {
        let held = open.clone().report(reporter, opponent, claims_win).wait(30).fact(Fact::Away(id('A')));
        let state = held.state();
        assert_eq!((held.order(), state.challenges[0].deadline), ("ABCDE".into(), Some(day(15))));
        assert_eq!((state.valid_until(), held.win('B', 'E').endings()), (None, vec![Ending::Lost]));
    }
    assert_eq!(open.clone().report('E', 'B', true).wait(15).endings(), [Ending::TimedOut]);
    assert_eq!(open.wait(15).report('B', 'E', true).endings(), [Ending::TimedOut]);
}

#[test]
fn an_events_games_are_all_rated_from_its_start() {
    let apart = Club::new(LadderKind::Rating, "1d 1d").win('A', 'B').win('A', 'B');
    let mut together = apart.clone();
    for (_, happening) in &mut together.history {
        if let HistoryItem::Game(game) = happening {
            game.event = Some(1);
        }
    }
    assert_eq!([apart.level('A'), together.level('A')], [2118, 2119]);
}

#[test]
fn the_winner_stays_on_and_streaks_are_counted() {
    let club = Club::of_five().fact(Fact::Queue("ABCD".chars().map(id).collect()));
    let club = club.win('B', 'A').win('B', 'C').win('E', 'A').game('D', 'B', None).win('A', 'B');
    let board = club.state().board.unwrap();
    assert_eq!((names(board.queue.clone()), board.holder(), board.streak), ("ACDB".into(), Some(id('A')), 1));
    assert_eq!(board.best, [(id('A'), 1), (id('B'), 2)].into());
    assert_eq!(club.clone().fact(Fact::Unqueue(id('A'))).state().board.unwrap().holder(), None);
    assert_eq!(club.wait(1).state().board, None);
}

#[test]
fn an_evening_has_its_challenges_then_fresh_and_close_games() {
    let club = Club::new(LadderKind::Position, "1d 1k 2k 3k 9k 20k 4k").challenge('F', 'A');
    let present: Vec<_> = "ABCDEFG".chars().map(id).collect();
    let (games, waiting) =
        propose(&club.state(), &present, &[['E', 'A'].map(id), ['B', 'C'].map(id), ['D', 'G'].map(id)]);
    assert_eq!(
        (games.into_iter().map(names).collect::<Vec<_>>(), waiting),
        (["AF", "BD", "CG"].map(String::from).into(), Some(id('E')))
    );
}

#[test]
fn progress_holds_the_days_of_change_the_last_day_on_the_ladder_and_today() {
    let club = Club::of_five().wait(1).win('C', 'A').wait(1).win('E', 'D').wait(1).win('D', 'E').wait(1);
    let club = club.fact(Fact::Leave(id('B'))).wait(2);
    let mut log = ProgressLog::new(LadderKind::Position, club.roster.iter().map(|member| member.id));
    replay(&club.roster, &club.rules.ladder, &club.history, club.now, |day, rules, state| {
        log.record(day, rules, state)
    });
    let levels: Vec<_> = log.of(id('B')).iter().map(|point| (point.day, point.level)).collect();
    assert_eq!(levels, [(day(1), Some(-2)), (day(2), Some(-3)), (day(4), Some(-3)), (day(5), None), (day(7), None)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_replay_that_is_resumed_anywhere_equals_a_whole_one(steps in prop::collection::vec((0..12, 0..5_u8, 1..5_u8, 5..40_i64), 0..50), kind in 0..4_usize, split in any::<prop::sample::Index>()) {
        let start = Club::new(LadderKind::ALL[kind], "1k 3k 5k 7k 9k");
        let mut club = steps.into_iter().fold(start, |mut club, (kind, a, apart, fact)| {
            let [a, b] = [a, (a + apart) % 5].map(|member| char::from(b'A' + member));
            match kind {
                0 => club.challenge(a, b),
                1..=3 => club.win(a, b),
                4 => club.fact(Fact::Seen(fact)).wait(apart.into()),
                5 => club.fact(Fact::Leave(id(a))),
                6 => club.fact(Fact::Join(id(a))),
                7 => club.report(a, b, false).wait(1),
                8 => club.fact(Fact::Queue(vec![id(a), id(b)])),
                9 => {
                    club = club.close_season();
                    club.rules.ladder.position.rest_days = fact as u16 - 5;
                    club
                }
                10 => {
                    club = club.win(a, b);
                    if let Some((_, HistoryItem::Game(game))) = club.history.last_mut() {
                        game.event = Some(fact % 2);
                    }
                    club
                }
                _ => club.wait(fact),
            }
        });
        club.history.sort_by_key(|&(at, _)| at);
        let rules = &club.rules.ladder;
        let new_log = || ProgressLog::new(rules.kind, club.roster.iter().map(|member| member.id));
        let mut whole_log = new_log();
        let whole = replay(&club.roster, rules, &club.history, club.now, |day, rules, state| whole_log.record(day, rules, state));

        let (past, recent) = club.history.split_at(split.index(club.history.len() + 1));
        let mut log = new_log();
        let checkpoint = Checkpoint::new(club.roster.clone(), rules, past, recent, |day, rules, state| log.record(day, rules, state));
        let mut log = log.only(id('C'));
        prop_assert_eq!(checkpoint.resume(recent, club.now, |day, rules, state| log.record(day, rules, state)), whole);
        prop_assert_eq!(log.of(id('C')), whole_log.of(id('C')));
    }

    #[test]
    fn no_history_doubles_a_member_or_ends_a_challenge_twice(steps in prop::collection::vec((0..9, 0..5_u8, 1..5_u8, 5..40_i64), 0..50)) {
        let club = steps.into_iter().fold(Club::of_five(), |club, (kind, a, apart, fact)| {
            let [a, b] = [a, (a + apart) % 5].map(|member| char::from(b'A' + member));
            match kind {
                0 | 1 => club.challenge(a, b),
                2 => club.win(a, b),
                3 => club.fact(Fact::Seen(fact)).wait(apart.into()),
                4 => club.fact(Fact::Concede(fact)),
                5 => club.fact(Fact::Leave(id(a))),
                6 => club.fact(Fact::Away(id(a))).fact(Fact::Back(id(b))),
                _ => club.fact(Fact::Join(id(a))),
            }
        });
        let state = club.state();
        let mut ids: Vec<_> = state.challenges.iter().chain(state.ended.iter().map(|(_, challenge, _)| challenge)).map(|challenge| challenge.id).collect();
        ids.extend(state.order.iter().map(|member| -member.0));
        prop_assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        prop_assert!(state.challenges.iter().all(|open| state.is_on_ladder(open.challenger) && state.is_on_ladder(open.defender)));
    }
}
