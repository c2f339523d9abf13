//! The cached replay must always equal one of the whole history.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::app::testing::{Site, days_ago, listing, past_games, player};
use crate::app::{Actor, Club, ClubGame, Consent, GameAddress, GameCorrection, PairRequest, ResultInput};
use crate::ladder::{self, Adjustment, Fact, LadderKind};
use crate::rules::{Outcome, Preset, Reason};
use crate::store::competitions::Listing;
use crate::store::games::GameFilter;
use crate::text::Keyword;
use crate::tournament::{Format, Settings};

const MEMBERS: usize = 5;

/// Its checkpoint is 20 days old. The last member came with the games.
fn site_with_history(kind: LadderKind) -> Site {
    let site = Site::new();
    site.club(kind, MEMBERS - 1);
    site.app.import_club_games(&site.director, "club", &past_games(150, MEMBERS), true).unwrap();
    site
}

fn read(site: &Site) -> Club {
    site.app.club(&site.director, "club").unwrap()
}

#[track_caller]
fn assert_equals_full_replay(site: &Site) {
    let compare = |conn: &mut Conn, club: &Club| {
        let competition = &club.access.competition;
        let setup = ClubSetup { competition, stage: &club.stage, members: &club.members, now: club.now };
        let aliases = ladders::aliases(conn, competition.id)?;
        let history = History::load(conn, &setup, &aliases, None)?;
        let roster = history.roster(&club.members);
        let rules = &club.rules().ladder;
        let mut log = ProgressLog::new(rules.kind, roster.iter().map(|member| member.id));
        let state = ladder::replay(&roster, rules, &history.happenings, club.now, |day, rules, state| {
            log.record(day, rules, state)
        });
        assert_eq!(club.state, state);
        for id in roster.iter().map(|member| PlayerId::from(member.id)) {
            assert_eq!(club.replay.progress(id), log.of(id.into()));
            let mut summary = GameSummary::default();
            for game in history.own_games.iter().filter(|game| game.players.contains(&id)) {
                summary.add(game, if game.players[0] == id { Side::First } else { Side::Second });
            }
            assert_eq!(club.replay.summary(id), summary);
        }
        Ok(())
    };
    site.app.view_club(&site.director, "club", compare).unwrap();
}

/// One write of the given `kind`. The club may refuse it, and it is then rolled back.
fn write(site: &Site, kind: u8, [a, b]: [usize; 2], age: usize) -> Result<()> {
    let Site { app, director, .. } = site;
    let (club, [games], _) =
        app.club_games(director, "club", [GameFilter::Latest { skip: 4 * age as i64, take: 1 }])?;
    let players = [a, b].map(|at| club.members[at % club.members.len()].seat.player);
    let [first, second] = players.map(Into::into);
    let day = Some(days_ago(age));
    let game = &games[0];
    let outcome = Some(Outcome::Win(Side::First, Reason::Resignation));
    let new_game = ClubGame { outcome, day, is_another: true, ..app.next_club_game(director, "club", players)?.1 };
    let tell = |fact| app.add_ladder_fact(director, "club", day, |_| fact);
    match kind {
        0 | 1 => app.enter_club_game(director, "club", &new_game).map(drop),
        2 => app.enter_club_game(&Actor::PrivateLink(club.access.id(), players[0]), "club", &new_game).map(drop),
        3 => app.with_consent(Consent::Preview, None).enter_club_game(director, "club", &new_game).map(drop),
        4 => app.record_result(director, "club", GameAddress::Id(game.id), ResultInput::Clear.into()).map(drop),
        5 => {
            let result = ResultInput::Winner(Side::BOTH[a % 2]).into();
            app.record_result(director, "club", GameAddress::Id(game.id), result).map(drop)
        }
        6 => app.remove_club_game(director, "club", game.id).map(drop),
        7 => {
            let correction = GameCorrection { players, day: Some(days_ago(7 * a)), rated: b > 0 };
            app.correct_club_game(director, "club", game.id, game.version, correction).map(drop)
        }
        8 => tell(Fact::Challenge { challenger: first, defender: second, days: 14 }),
        9 => tell(Fact::Adjust(Adjustment { ratings: vec![(first, 1500)], shift: 1, ..Adjustment::default() })),
        10 => tell(Fact::CloseSeason { name: format!("Season {a}"), rules: club.rules().ladder }),
        11 => tell(if b % 2 == 0 { Fact::Leave(first) } else { Fact::Join(first) }),
        12 => {
            let facts = app.ladder_facts(director, "club")?.1;
            facts.last().map_or(Ok(()), |last| app.remove_ladder_fact(director, "club", last.id))
        }
        13 => app.add_member(director, "club", player(10 + age)).map(drop),
        _ => {
            let stored = &club.members[a];
            app.update_player(director, "club", stored.seat.player, stored.version, &player(b))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, max_shrink_iters: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_run_of_writes_leaves_it_equal_to_a_full_replay(
        kind in prop::sample::select(LadderKind::ALL),
        writes in prop::collection::vec((0..15_u8, [0..MEMBERS, 0..MEMBERS], prop_oneof![Just(0), 0..28_usize]), 30),
    ) {
        let site = site_with_history(kind);
        for (kind, players, age) in writes {
            let written = write(&site, kind, players, age);
            prop_assert!(!matches!(written, Err(crate::app::Error::Internal(_))), "{written:?}");
            assert_equals_full_replay(&site);
        }
    }
}

#[test]
fn only_a_change_to_the_past_makes_a_new_checkpoint() {
    let site = site_with_history(LadderKind::Position);
    let before = read(&site);
    let players = [0, 1].map(|at| before.members[at].seat.player);
    let keeps_checkpoint = |age| {
        site.club_win(players, Some(days_ago(age)));
        assert_equals_full_replay(&site);
        Arc::ptr_eq(&read(&site).replay.past, &before.replay.past)
    };
    assert_eq!([0, 1, 10, 25].map(keeps_checkpoint), [true, true, true, false]);
}

#[test]
fn readers_that_come_together_share_one_replay() {
    let site = site_with_history(LadderKind::Rung);
    let clubs = std::thread::scope(|threads| {
        [(); 6].map(|()| threads.spawn(|| read(&site))).map(|reader| reader.join().unwrap())
    });
    assert!(clubs.iter().all(|club| Arc::ptr_eq(&club.replay, &clubs[0].replay)));
}

#[test]
fn it_follows_a_result_in_a_counting_event_and_its_undo() {
    let site = site_with_history(LadderKind::Rating);
    let Site { app, director, .. } = &site;
    let before = read(&site);
    let event = Listing { club: Some(before.access.id()), counts_for_club: true, ..listing("Cup") };
    app.create_event(director, event, Settings::new(Format::Swiss, Preset::Japanese), Vec::new()).unwrap();
    app.enter_members(director, "cup", &[0, 1].map(|at| before.members[at].seat.player)).unwrap();
    app.pair_round(director, "cup", 1, PairRequest { publish: true, ..PairRequest::default() }).unwrap();
    assert_eq!(read(&site).state, before.state);

    let table = GameAddress::Table { round: 1, table: 1 };
    let entered = app.record_result(director, "cup", table, ResultInput::Winner(Side::First).into()).unwrap();
    assert_equals_full_replay(&site);
    assert_ne!(read(&site).state, before.state);
    app.undo(director, "cup", entered.stored.version).unwrap();
    assert_eq!(read(&site).state, before.state);
}

#[test]
fn a_members_record_and_next_game_agree_with_all_their_games() {
    let site = site_with_history(LadderKind::Position);
    let [own, other] = [0, 1].map(|at| read(&site).members[at].seat.player);
    site.club_win([own, other], Some(days_ago(29)));
    let (club, [all, between], _) =
        site.app.club_games(&site.director, "club", [GameFilter::Of(own), GameFilter::Between(own, other)]).unwrap();
    let record = site.app.member_record(&site.director, &club, own).unwrap();
    assert_eq!(record.latest_games, all[..10]);

    let wins = |id| {
        let winners = between.iter().filter_map(|stored| Some(stored.game.player(stored.game.outcome()?.winner()?)));
        winners.filter(|&winner| winner == id).count()
    };
    let rival = record.rivals.iter().find(|rival| rival.id == other).unwrap();
    let expected = club.next_game(own, other, &between);
    assert_eq!((rival.score, rival.next.players), ([own, other].map(wins), expected.players));
    let (_, next, _) = site.app.next_club_game(&site.director, "club", [own, other]).unwrap();
    assert_eq!((next.players, next.after), (expected.players, expected.after));
}
