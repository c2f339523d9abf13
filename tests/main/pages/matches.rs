//! Matches, through their pages and their API.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::client::Response;
use crate::support::*;

struct Match {
    server: Server,
    owner: Client,
    api: String,
    page: String,
}

impl Match {
    fn new(database: Database, mut settings: Value) -> Self {
        let server = Server::start(database);
        let owner = server.person("dora");
        (settings["stronger"], settings["weaker"]) = (json!("A"), json!("B"));
        let id = owner.json("POST", "/api/v1/matches", &settings).is(200).json()["id"].as_str().unwrap().to_owned();
        Self { server, owner, api: format!("/api/v1/matches/{id}"), page: format!("/matches/{id}") }
    }

    fn read(&self) -> Value {
        self.server.visitor().get(&self.api).is(200).json()
    }

    fn next(&self) -> Value {
        self.read()["games"].as_array().unwrap().last().unwrap().clone()
    }

    fn draw(&self, game: usize, body: Value) -> Response {
        self.owner.json("POST", &format!("{}/games/{game}/draw", self.api), &body)
    }

    fn put(&self, game: usize, result: Option<&str>) -> Response {
        self.owner.json("PUT", &format!("{}/games/{game}/result", self.api), &json!({ "result": result }))
    }

    fn win(&self, game: usize, winner: &str) {
        if self.read()["games"][game - 1]["black"].is_null() {
            self.draw(game, json!({ "guess": "odd" })).is(200);
        }
        let is_black = self.read()["games"][game - 1]["black"]["name"] == winner;
        self.put(game, Some(if is_black { "B+R" } else { "W+R" })).is(200);
    }

    /// Who has Black in each game.
    fn blacks(&self) -> String {
        self.read()["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["black"]["name"].as_str().unwrap_or("?"))
            .collect()
    }
}

fn a_lead_of_four_moves_the_step_and_a_correction_moves_it_back(database: Database) {
    let series = Match::new(database, json!({ "step": "even", "colours": "nigiri", "beat_down": 4 }));
    (1..).zip(["A", "A", "B", "A", "A", "A", "A", "B"]).for_each(|(game, winner)| series.win(game, winner));
    let read = series.read();
    let kadoban: Vec<_> = read["games"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|game| game["kadoban"] == true)
        .map(|game| &game["number"])
        .collect();
    assert_eq!((&read["step"], kadoban, &series.blacks()[6..]), (&json!("sen-ai-sen"), vec![&json!(6)], "BAB"));
    assert_eq!((&series.next()["handicap"], &series.next()["komi"]), (&json!(0), &json!(0)));
    series
        .server
        .visitor()
        .get(&series.page)
        .says("Game 9 B takes Black. Give-first, no komi")
        .says("B W B")
        .says("The step, game by game");

    series.win(2, "B");
    assert_eq!((&series.read()["step"], &series.blacks()[6..]), (&json!("even"), "BA?"));
    assert_eq!((&series.read()["games"][6]["komi"], &series.next()["komi"]), (&json!(0), &json!(6.5)));
}

fn a_draw_can_be_checked_and_no_correction_gives_a_fresh_one(database: Database) {
    let series = Match::new(database, json!({ "step": "even", "colours": "nigiri", "beat_down": 2, "best_of": 5 }));
    series.win(1, "A");
    series.win(2, "B");
    let sealed = series.next()["draw"].clone();
    assert_eq!((&series.next()["black"], &sealed["preimage"]), (&json!(null), &json!(null)));
    series.draw(3, json!({})).is(422);
    series.put(3, Some("B+R")).is(409);
    let shown = series.draw(3, json!({ "guess": "even" })).is(200).json();
    assert_eq!(hex::encode(Sha256::digest(shown["preimage"].as_str().unwrap())), sealed["commitment"]);
    let black = if shown["stones"].as_u64().unwrap().is_multiple_of(2) { "B" } else { "A" };
    series.draw(3, json!({ "guess": "odd" })).is(409);

    // Game 3 stops being an even game, then is taken away, then comes back.
    series.win(2, "A");
    series.owner.get(&series.page).says(shown["commitment"].as_str().unwrap());
    series.put(2, None).is(200);
    assert_eq!(series.next()["number"], 2);
    series.win(2, "B");
    assert_eq!((&series.next()["black"]["name"], &series.next()["draw"]), (&json!(black), &shown));
    series.draw(3, json!({ "guess": "odd" })).is(409);
}

fn lots_are_drawn_once_and_a_match_ends_when_it_is_decided(database: Database) {
    let series = Match::new(database, json!({ "colours": "lots", "best_of": 3 }));
    let sealed = series.next()["draw"]["commitment"].clone();
    assert_eq!(series.draw(1, json!({})).is(200).json()["commitment"], sealed);
    series.draw(1, json!({})).is(409);
    series.win(1, "B");
    series.win(2, "B");
    series.put(3, Some("B+R")).is(404);
    series.owner.get(&series.page).says("B wins the match");
    for bad in
        [json!({ "step": "26" }), json!({ "colours": "dice" }), json!({ "beat_down": 0 }), json!({ "weaker": " " })]
    {
        let mut body = json!({ "stronger": "A", "weaker": "B" });
        body.as_object_mut().unwrap().extend(bad.as_object().unwrap().clone());
        series.owner.json("POST", "/api/v1/matches", &body).is(422);
    }
}

fn on_two_phones_only_the_weaker_player_guesses(database: Database) {
    let series = Match::new(database, json!({ "colours": "winner-stays", "visibility": "private" }));
    let [weaker, stronger] = [1, 2].map(|id| {
        club::claim(&series.server, &series.owner, &format!("{}/players/{id}/invite", series.page), &format!("p{id}"))
    });
    series.server.visitor().get(&series.page).is(404);
    let game = format!("{}/games/1", series.page);
    stronger.get(&series.page).says("The stones are hidden").omits("value=\"odd\"");
    stronger.post(&format!("{game}/draw"), &[("guess", "odd")]).is(409).says("The guess is B's");
    weaker.submit(&format!("{game}/draw"), &[("guess", "odd")]).says("B said odd");
    stronger.submit(&format!("{game}/winner"), &[("winner", "first")]).says("Game 2 A takes Black");
    weaker.get("/").says("Yours A – B");
    weaker.get(&format!("{}/settings", series.page)).is(403);
}

fn the_step_is_suggested_from_the_ranks_and_can_be_agreed_anew(database: Database) {
    let server = Server::start(database);
    let dora = server.person("dora");
    let names = [("stronger", "Ash"), ("stronger_rank", "5k"), ("weaker", "Birch"), ("weaker_rank", "2k")];
    dora.post("/new/match", &[&names[..], &[("cycle", "B 26")]].concat()).is(422).keeps("B 26").keeps("Ash");
    dora.submit("/new/match", &names).says("Ash takes Black. 3 stones, no komi");
    dora.submit("/matches/birch-ash/games/1/winner", &[("winner", "first")]);
    let page = dora.submit("/matches/birch-ash/settings", &[("cycle", "2 3"), ("handicap_komi", "0.5")]);
    page.says("Ash takes Black. 2 stones, komi 0.5")
        .says("Ash has, in turn: 2 stones 3 stones")
        .says("3 stones, no komi Black wins");
}

fn settings_that_were_opened_before_the_step_passed_even_leave_it_alone(database: Database) {
    let series = Match::new(database, json!({ "step": "sen-ai-sen", "beat_down": 1 }));
    let settings = format!("{}/settings", series.page);
    let opened = series.owner.get(&settings);
    let chosen = opened.between("name=\"favoured\"", " selected").rsplit("value=").next().unwrap().trim_matches('"');
    (1..=2).for_each(|game| series.win(game, "B"));
    series.owner.submit(&settings, &[("version", opened.version()), ("step", ""), ("favoured", chosen)]);
    assert_eq!(series.read()["weaker"]["name"], "A");
    assert_eq!(series.owner.get(&format!("{}/settings", series.api)).json()["favoured"], "second");
    series.owner.confirm(&settings, &[("favoured", "first")], "The step will turn round, and favour B").is(303);
    assert_eq!(series.read()["weaker"]["name"], "B");
}

fn an_agreed_step_outlives_the_clearing_of_the_result_before_it(database: Database) {
    let series = Match::new(database, json!({ "step": "2" }));
    (1..=2).for_each(|game| series.win(game, "A"));
    series.owner.submit(&format!("{}/settings", series.page), &[("step", "4")]);
    let clear = format!("{}/games/2/winner", series.page);
    series.owner.confirm(&clear, &[("winner", "none")], "will hold from game 2: 4 stones").is(303);
    assert_eq!((&series.next()["number"], &series.next()["handicap"]), (&json!(2), &json!(4)));
    series.win(2, "B");
    assert_eq!((&series.read()["games"][0]["handicap"], &series.read()["step"]), (&json!(2), &json!("4")));
}

fn a_game_that_a_correction_puts_after_the_end_says_that_it_does_not_count(database: Database) {
    let series = Match::new(database, json!({ "step": "2", "best_of": 3 }));
    (1..).zip(["A", "B", "B"]).for_each(|(game, winner)| series.win(game, winner));
    series.owner.get(&series.page).omits("does not count");
    series.win(2, "A");
    series.owner.get(&series.page).says("A wins the match").says("After the match was decided: does not count");
    let marks = [0, 1, 2].map(|game| series.read()["games"][game]["after_the_end"] == true);
    assert_eq!(marks, [false, false, true]);
}

fn two_players_of_one_name_are_warned_of(database: Database) {
    let server = Server::start(database);
    let names = [("stronger", "Ash"), ("weaker", "Ash")];
    server.person("dora").confirm("/new/match", &names, "Both players will be called Ash").is(303);
}

on_both_back_ends!(
    settings_that_were_opened_before_the_step_passed_even_leave_it_alone,
    an_agreed_step_outlives_the_clearing_of_the_result_before_it,
    a_game_that_a_correction_puts_after_the_end_says_that_it_does_not_count,
    two_players_of_one_name_are_warned_of,
    a_lead_of_four_moves_the_step_and_a_correction_moves_it_back,
    a_draw_can_be_checked_and_no_correction_gives_a_fresh_one,
    lots_are_drawn_once_and_a_match_ends_when_it_is_decided,
    on_two_phones_only_the_weaker_player_guesses,
    the_step_is_suggested_from_the_ranks_and_can_be_agreed_anew,
);
