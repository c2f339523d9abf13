//! A game's clock, as its phone, the desk and a script use it.

use serde_json::{Value, json};

use crate::support::client::Response;
use crate::support::club::{Club, FIVE};
use crate::support::{Client, Database, Event, on_both_back_ends};

/// One minute, and then two periods of 30 seconds.
const FLAG_FALLS: &str = "go move:1000 move:2000 pause:119000";

/// An event of one game, with the private links of its Black and its White.
struct Board {
    event: Event,
    links: [String; 2],
    black_side: &'static str,
    white_side: &'static str,
}

impl Board {
    fn new(database: Database, settings: Value) -> Self {
        let event = Event::new(database, &[], "Ash 1k\nBirch 1k");
        for settings in [json!({ "main_minutes": 1, "time_count": 2 }), settings] {
            event.director.json("PATCH", &event.api("/settings"), &settings).is(200);
        }
        let game = event.pair(1)["games"][0].take();
        let [black_side, white_side] =
            ["black", "white"].map(|colour| if game[colour] == game["players"][0] { "first" } else { "second" });
        let links = ["black", "white"].map(|colour| {
            let id = &game[colour]["id"];
            let link = event.director.json("POST", &event.api(&format!("/players/{id}/link")), &json!({})).json();
            format!("{}/{id}/games/1", link["link"].as_str().unwrap())
        });
        Self { event, links, black_side, white_side }
    }

    fn open_as(&self, colour: usize) -> Phone {
        Phone::open(&self.event.server.visitor(), &self.links[colour])
    }

    fn result(&self) -> Value {
        self.event.round(1)["games"][0]["result"].take()
    }

    fn put(&self, times: Value) -> Response {
        self.event.director.json("PUT", &self.event.api("/games/1/clock"), &times)
    }
}

struct Phone {
    client: Client,
    path: String,
}

impl Phone {
    #[track_caller]
    fn open(client: &Client, game: &str) -> Self {
        Self::at(client, &client.post(&format!("{game}/clock"), &[]))
    }

    #[track_caller]
    fn at(client: &Client, opened: &Response) -> Self {
        let path = opened.is(303).header("location").split('?').next().unwrap().to_owned();
        Self { client: client.with_header("teai-fragment", "1"), path }
    }

    fn send(&self, after: usize, presses: &str) -> Response {
        self.client.post(&self.path, &[("after", &after.to_string()), ("presses", presses), ("since", "0")])
    }
}

fn a_fallen_flag_is_a_report_that_one_tap_at_the_desk_confirms(database: Database) {
    let board = Board::new(database, json!({}));
    let phone = board.open_as(1);
    phone.send(0, "go move:1000").is(200);
    board.event.get("/desk").says("Black 0:59, White");
    assert_eq!(phone.send(0, FLAG_FALLS).is(200).json()["log"], FLAG_FALLS);
    assert_eq!(board.result(), Value::Null);
    board.event.get("/desk").says("ran out of time. If that");
    let confirm = |side| board.event.post("/desk", &[("do", "flag"), ("id", "1"), ("side", side)]);
    confirm(board.white_side).is(409).says("time has not run out");
    board.event.director.follow(&confirm(board.black_side)).omits("ran out of time. If that");
    board.event.public("/games/1").says("White wins on time, in byo-yomi").says("The clock's log");
    assert!(phone.send(4, "").json()["result"].as_str().unwrap().contains("on time"));
    confirm(board.black_side).is(409);
    board.put(json!({ "moves_ms": [] })).is(200);
    board.event.get("/desk/journal").says("Time ran out").says("Clock's log replaced");
}

fn a_referee_corrects_a_stopped_clock_and_its_flag_is_withdrawn(database: Database) {
    let board = Board::new(database, json!({}));
    let phone = board.open_as(0);
    let correct = |entries, left, count| {
        let fields = [("entries", entries), ("clock_colour", "black"), ("clock_left", left), ("clock_count", count)];
        board.event.post("/games/1/clock-correction", &fields)
    };
    phone.send(0, "go").is(200);
    correct("1", "2:00", "").is(409).says("The clock is running");
    phone.send(0, FLAG_FALLS).is(200);
    correct("1", "2:00", "").is(409).says("pressed meanwhile");
    correct("4", "2:70", "").is(422).says("is not a time").keeps("2:70");
    correct("4", "2:00", "1").is(422).says("not both");
    correct("4", "", "1").is(303);
    board.event.get("/desk").omits("ran out of time. If that").says("Black 0:30 (1)");
    board.event.get("/desk/journal").says("Clock corrected");
    assert!(phone.send(4, "go").json()["log"].as_str().unwrap().ends_with("set:black:0:1 go"));
    phone.send(5, "set:black:999000:").is(422).says("Only a referee");
    board.event.confirm("/games/1/clock-reset", &[], "discarded for good").omits("The clock's log");
    phone.send(5, "").is(404);
}

on_both_back_ends!(
    a_fallen_flag_is_a_report_that_one_tap_at_the_desk_confirms,
    a_referee_corrects_a_stopped_clock_and_its_flag_is_withdrawn,
);

#[test]
fn a_flag_reaches_both_players_and_only_its_loser_settles_it_alone() {
    for (colour, result) in [(0, json!("W+T")), (1, Value::Null)] {
        let board = Board::new(Database::sqlite(), json!({}));
        let (link, visitor) = (&board.links[colour], board.event.server.visitor());
        let mut page = board.event.server.listen(link.rsplitn(4, '/').last().unwrap());
        assert!(!page.parts()[0].contains("ran out of time. If that"));
        board.open_as(1).send(0, FLAG_FALLS).is(200);
        assert!(page.parts()[0].contains("ran out of time. If that"));
        visitor.post(&format!("{link}/report"), &[("flag", board.black_side)]).is(303);
        assert_eq!(board.result(), result);
    }
}

#[test]
fn one_phone_holds_a_clock_and_a_clock_never_changes_a_result() {
    let board = Board::new(Database::sqlite(), json!({}));
    let (first, visitor) = (board.open_as(0), board.event.server.visitor());
    first.send(0, "go move:1000").is(200);
    let second = Phone::at(&visitor, &visitor.confirm(&format!("{}/clock", board.links[1]), &[], "It will move here"));
    first.send(2, "move:5").is(404).says("no longer runs here");
    assert_eq!(second.send(1, "move:7 move:8").json()["log"], "go move:1000");
    second.send(2, "move:-5").is(422).says("Press 1: “-5”");
    board.event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
    second.send(0, FLAG_FALLS).is(200);
    assert_eq!(board.result(), "B+R");
}

#[test]
fn a_clock_follows_the_terms_until_it_starts() {
    let board = Board::new(Database::sqlite(), json!({}));
    let phone = board.open_as(0);
    board.event.submit("/games/1/terms", &[("handicap", "2")]);
    assert_eq!(phone.send(0, "go").json()["setup"], "byo-yomi 1 2 30 white");
    board.event.director.json("PATCH", &board.event.api("/settings"), &json!({ "main_minutes": 9 })).is(200);
    assert_eq!(phone.send(1, "").json()["setup"], "byo-yomi 1 2 30 white");
    let too_long = json!({ "time": "reserved", "time_count": 30 });
    board.event.director.json("PATCH", &board.event.api("/settings"), &too_long).is(422);
    board.event.confirm("/games/1/terms", &[("handicap", "0")], "times stay with their colours");
    board.event.public("/games/1").says("changed after the clock had started");
}

#[test]
fn a_script_sends_move_times_and_ings_periods_become_penalties() {
    let board = Board::new(Database::sqlite(), json!({ "time": "ing", "main_minutes": 30 }));
    let clock = board.put(json!({ "moves_ms": [2_100_000, 1_000] })).is(200).json();
    assert_eq!((&clock["black"], &clock["flagged"]), (&json!({ "left_ms": 300_000, "count": 2 }), &Value::Null));
    board.event.public("/games/1").says("4 points");
    board.event.submit("/games/1/penalties", &[("white_periods", "1")]);
    board.put(json!({ "moves_ms": [2_100_000, 1_000, 300_000] })).is(200);
    board.event.public("/games/1").says("6 points").says("2 points");
    assert_eq!(board.put(json!({ "moves_ms": [1, 2_700_000] })).json()["flagged"], "white");
    board.event.public("/games/1").omits("4 points").says("6 points");
    assert_eq!(board.result(), Value::Null);
    for (times, words) in [
        (json!([5, -1]), "Press 2: “-1”"),
        (json!([1.5]), "Press 1"),
        (json!([1_u64 << 60]), "48 hours"),
        (json!(vec![1; 4_001]), "more than the"),
    ] {
        let refusal = board.put(json!({ "moves_ms": times })).is(422).json();
        assert!(refusal["field"] == "moves_ms" && refusal["detail"].as_str().unwrap().contains(words), "{refusal}");
    }
}

#[test]
fn a_slip_opens_its_own_games_draw_and_clock_and_no_more() {
    let event = Event::new(Database::sqlite(), &[], "Ash 1k\nBirch 1k\nCole 1k\nDunn 1k");
    let settings = json!({ "colours": "nigiri-choice", "visibility": "private" });
    event.director.json("PATCH", &event.api("/settings"), &settings).is(200);
    event.pair(1);
    let key = || event.get("/desk/paper/slips").between("/games/1/slip/", "\"").to_owned();
    let (slip, visitor) = (format!("/events/cup/games/1/slip/{}", key()), event.server.visitor());
    assert!(slip.ends_with(&key()));
    visitor.get(&slip.replace("/1/", "/2/")).is(404);
    visitor.post(&format!("{slip}/clock"), &[]).is(409).says("once the colours are known");
    for field in [("start", "1"), ("guess", "odd"), ("black", "second")] {
        visitor.submit(&slip, &[field]);
    }
    let phone = Phone::open(&visitor, &slip);
    visitor.get(&phone.path).is(200);
    phone.send(0, "go").is(200);
    visitor.get("/events/cup/games/1").is(404);
    visitor.post(&phone.path.replace("/1/", "/2/"), &[("after", "0"), ("since", "0")]).is(404);
}

#[test]
fn club_and_match_games_have_clocks_too() {
    let club = Club::new(Database::sqlite(), "position", FIVE);
    let api = |path: &str, body| club.officer.json("POST", &format!("/api/v1{path}"), &body).is(200).json();
    api(&club.at("/games"), json!({ "first": 1, "second": 2, "black": "first", "winner": "" }));
    api("/matches", json!({ "stronger": "Ann", "weaker": "Bo", "step": 3 }));
    club.officer.get("/matches/ann-bo").says("Open the clock");
    for game in [club.at("/games/1"), "/matches/ann-bo/games/2".to_owned()] {
        Phone::open(&club.officer, &game).send(0, "go pause:9000000").is(200);
        let page = club.officer.get(&game);
        let loser = page.says("ran out of time. If that").between("name=\"side\" value=\"", "\"");
        club.officer
            .submit(&format!("{game}/flag"), &[("side", loser)])
            .says("wins on time, in byo-yomi")
            .omits("Confirm the loss");
    }
}

#[test]
fn a_recording_takes_the_clocks_times_if_they_are_in_step() {
    for (presses, expected) in
        [("go move:1500 move:61000", ";B[aa]BL[58];W[bb]WL[30]OW[2]"), ("go move:1", ";B[aa];W[bb]")]
    {
        let board = Board::new(Database::sqlite(), json!({ "recorder": true }));
        let (phone, visitor) = (board.open_as(0), board.event.server.visitor());
        let started = visitor.post(&format!("{}/recording", phone.path), &[]);
        assert!(visitor.follow(&started).body.contains("id=\"clock\""));
        let recorder = started.header("location").split('?').next().unwrap();
        phone.send(0, presses).is(200);
        visitor.post(&format!("{recorder}/taps"), &[("after", "0"), ("taps", "aa bb")]).is(200);
        visitor.post(recorder, &[]).is(303);
        let sgf = board.event.get("/games/1/record").body;
        assert!(sgf.contains(expected) && sgf.contains("TM[60]OT[2x30 byo-yomi]") == expected.contains("BL"), "{sgf}");
    }
}
