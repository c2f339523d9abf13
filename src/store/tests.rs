//! What the store promises, on each back end.

use diesel::prelude::*;
use diesel::sql_types::{Integer, Text};

use super::competitions::{Kind, Listing, Visibility};
use super::games::GameFilter;
use super::search::{Search, SearchScope, search};
use super::*;
use crate::rules::{Clock, Outcome, Preset, Reason, Side};
use crate::tournament::{Details, Format, Game, Player, Settings};

#[path = "../../tests/main/support/database.rs"]
mod database;
use database::{Database, on_both_back_ends};

fn listing(slug: &str, name: &str) -> Listing {
    let details = Details { name: name.into(), starts_on: "2026-05-01".parse().ok(), ..Details::default() };
    Listing { slug: slug.into(), ..Listing::new(details, Visibility::Public) }
}

fn with_event(database: &Database) -> (Store, CompetitionId) {
    let store = Store::open(database.address()).unwrap();
    let id = store.write(|conn| competitions::insert(conn, Kind::Event, &listing("cup", "Été 100% Cup"))).unwrap();
    (store, id)
}

fn players_and_games_come_back_as_they_went_in(database: Database) {
    let (store, id) = with_event(&database);
    let settings = Settings::new(Format::Swiss, Preset::Ing);
    let full = Player {
        last_name: "王".into(),
        first_name: "O'Neil".into(),
        rank: crate::rating::Rank::parse("2p").ok(),
        rating: Some(-900),
        federation: [("egf-pin".into(), "1".into())].into(),
        correction: -1,
        joined_after: 1,
        left_after: Some(4),
        sits_out: [2, 3].into(),
        ..Player::default()
    };
    let entered = [full, Player::default()];
    let game = store.write(|conn| {
        let stage = stages::insert(conn, id, &settings, u64::MAX)?;
        let seats = entered.each_ref().map(|player| players::insert(conn, id, stage, player, 1).unwrap());
        let tie = rounds::insert_tie(conn, stage, None, seats[0].entrant, Some(seats[1].entrant))?;
        let outcome = Some(Outcome::Win(Side::Second, Reason::Time(Some(Clock::ByoYomi))));
        let game = Game {
            table: 7,
            board: 0,
            players: seats.map(|seat| seat.player),
            black: None,
            odds: settings.odds(0),
            result: outcome.map(Into::into),
        };
        games::insert(conn, id, tie, &game, &settings.conditions, 1).map(|_| game)
    });
    store
        .read(|conn| {
            let stage = stages::first::<Settings>(conn, id)?;
            assert_eq!((&stage.settings, stage.seed), (&settings, u64::MAX));
            assert_eq!(players::all(conn, id)?.into_iter().map(|stored| stored.player).collect::<Vec<_>>(), entered);
            let stored = games::load(conn, id, GameFilter::All)?.remove(0);
            assert_eq!((stored.game, stored.conditions), (game?, settings.conditions));
            Result::Ok(())
        })
        .unwrap();
}

fn writers_take_turns_and_none_is_lost(database: Database) {
    let (store, id) = with_event(&database);
    let lengthen = |conn: &mut Conn| {
        competitions::raise_revision(conn, "cup")?;
        let mut listing = competitions::find(conn, "cup")?.unwrap().listing;
        listing.details.place.push('x');
        competitions::update(conn, id, &listing, 0)
    };
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| (0..10).for_each(|_| store.write(lengthen).unwrap()));
        }
    });
    let found = store.read(|conn| competitions::find(conn, "cup")).unwrap().unwrap();
    assert_eq!((found.revision, found.listing.details.place.len()), (60, 60));
}

fn a_failed_write_leaves_nothing(database: Database) {
    let (store, _) = with_event(&database);
    let twice = store.write(|conn| {
        competitions::insert(conn, Kind::Event, &listing("other", "Other"))?;
        competitions::insert(conn, Kind::Event, &listing("cup", "Again"))
    });
    assert!(twice.unwrap_err().is_duplicate());
    assert!(store.read(|conn| competitions::find(conn, "other")).unwrap().is_none());
}

fn a_search_ignores_case_and_accents_and_has_no_wildcards(database: Database) {
    let (store, _) = with_event(&database);
    let found = ["ETE cup", "100%", "2026", "1%p", "c_p", "\\", "\0!"].map(|words| {
        store
            .read(|conn| {
                search(conn, &Search { words, viewer: None, whose: SearchScope::Others, kind: None, skip: 0, take: 9 })
            })
            .unwrap()
            .len()
    });
    assert_eq!(found, [1, 1, 1, 0, 0, 0, 0]);
}

fn a_commit_waits_for_the_disk(database: Database) {
    let (store, _) = with_event(&database);
    store
        .read(|conn| {
            match conn {
                Conn::Sqlite(conn) => {
                    assert_eq!(diesel::dsl::sql::<Integer>("PRAGMA synchronous").get_result::<i32>(conn)?, 2);
                    assert_eq!(diesel::dsl::sql::<Text>("PRAGMA journal_mode").get_result::<String>(conn)?, "wal");
                }
                Conn::Postgres(conn) => {
                    assert_eq!(diesel::dsl::sql::<Text>("SHOW synchronous_commit").get_result::<String>(conn)?, "on")
                }
            }
            Result::Ok(())
        })
        .unwrap();
}

fn a_newer_database_is_refused(database: Database) {
    with_event(&database);
    database.run("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    assert!(matches!(Store::open(database.address()), Err(Error::Newer)));
}

fn an_event_from_before_sections_keeps_its_rounds_and_absences(database: Database) {
    let folder = if database.address().contains("://") { "postgres" } else { "sqlite" };
    for name in ["0001_competitions", "0002_matches_and_clubs", "0003_rulings"] {
        database.run(
            &std::fs::read_to_string(format!("{}/migrations/{folder}/{name}/up.sql", env!("CARGO_MANIFEST_DIR")))
                .unwrap(),
        );
    }
    database.run(
        "CREATE TABLE __diesel_schema_migrations (version VARCHAR(50) PRIMARY KEY, run_on TIMESTAMP DEFAULT CURRENT_TIMESTAMP);
         INSERT INTO __diesel_schema_migrations (version) VALUES ('0001'), ('0002'), ('0003');
         INSERT INTO competitions (id, kind, slug, name, place, venue, description, time_zone, visibility, archived, search, listed_on, version)
             VALUES (1, 'event', 'cup', 'Cup', '', '', '', '', 'public', FALSE, '', '2026-05-01', 0);
         INSERT INTO stages VALUES (7, 1, 0, '', 0);
         INSERT INTO players (id, competition_id, last_name, first_name, club, country, federation, version)
             VALUES (3, 1, 'Ash', '', '', '', '{\"v1\":{}}', 1);
         INSERT INTO entrants VALUES (5, 1, FALSE, 0, NULL);
         INSERT INTO lineups VALUES (5, 3, 0);
         INSERT INTO placements VALUES (5, 7, -1);
         INSERT INTO absences VALUES (3, 2), (3, 4);
         INSERT INTO rounds VALUES (9, 1, 1, TRUE, 1, FALSE, 1);",
    );
    let store = Store::open(database.address()).unwrap();
    let id = CompetitionId(1);
    let player = Player { last_name: "Ash".into(), correction: -1, sits_out: [2, 4].into(), ..Player::default() };
    assert_eq!(store.read(|conn| players::in_stage(conn, id, StageId(7))).unwrap()[0].player, player);
    assert_eq!(store.read(|conn| rounds::all(conn, id)).unwrap()[0].stage, StageId(7));
    let listed = store.read(|conn| stages::all(conn, id)).unwrap();
    let listed: Vec<_> = listed.into_iter().map(|stage| (stage.id, stage.position, stage.info)).collect();
    assert_eq!(listed, [(StageId(7), 0, stages::StageInfo::default())]);
    if folder == "sqlite" {
        let before = auto_backup::folder(database.address());
        let copy = Database::sqlite();
        backup::restore(copy.address(), &before.join("before-upgrade-from-0003.teai"), false).unwrap();
        let restored = Store::open(copy.address()).unwrap().read(|conn| players::in_stage(conn, id, StageId(7)));
        assert_eq!(restored.unwrap()[0].player, player);
    }
}

#[test]
fn backups_know_every_table() {
    let database = Database::sqlite();
    let query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '[a-z]*'";
    let tables = with_event(&database).0.read(|conn| Result::Ok(diesel::dsl::sql::<Text>(query).load::<String>(conn)?));
    for table in tables.unwrap().iter().filter(|table| !table.starts_with("sqlite_")) {
        assert!(catalogue::TABLES.split_whitespace().any(|known| known == table), "{table}");
    }
}

on_both_back_ends!(
    an_event_from_before_sections_keeps_its_rounds_and_absences,
    players_and_games_come_back_as_they_went_in,
    writers_take_turns_and_none_is_lost,
    a_failed_write_leaves_nothing,
    a_search_ignores_case_and_accents_and_has_no_wildcards,
    a_commit_waits_for_the_disk,
    a_newer_database_is_refused,
);

#[test]
fn a_mistyped_address_makes_no_file() {
    assert!(matches!(Store::open("postgre://localhost/teai"), Err(Error::Connect(_))));
}
