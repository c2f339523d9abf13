//! A quick game, which needs no account and stores nothing.

use crate::support::{Database, Server};

#[test]
fn ranks_give_the_terms_and_a_count_the_result() {
    let server = Server::start(Database::sqlite());
    let (visitor, players) = (server.visitor(), "name_1=Ash&rank_1=2k&name_2=Bo&rank_2=5k");
    let get = |step: &str, more: &str| visitor.get(&format!("/quick/{step}?{players}&{more}"));
    get("colours", "game=a").says("3 stones, komi 0.5").says("Stones on").omits("odd or even");
    assert!(get("clock", "game=a").is(200).body.contains("byo-yomi 20 3 30 white"));
    get("result", "kind=territory&black_territory=40&white_territory=30").says("Bo wins by 9.5 points");
    get("result", "rules=ing&kind=area&black_area=181&black_periods=1").says("Ash wins by 1 point");
    get("result", "kind=territory&black_territory=x").is(422).keeps("x");
    get("result", "flagged=black").says("Ash wins on time");
    visitor.get("/quick/colours?rank_1=77k&name_1=Zed").is(422).says("is not a rank").keeps("Zed");
    get("colours", "time=fischer&main_minutes=0").is(422).says("no time at all");
    assert_eq!(server.column("SELECT CAST(count(*) AS TEXT) FROM journal"), ["0"]);
}

#[test]
fn the_seal_of_a_nigiri_is_the_same_before_and_after_the_guess() {
    let server = Server::start(Database::sqlite());
    let before = server.visitor().follow(&server.visitor().get("/quick/colours"));
    let handful = before.says("Player 1, odd or even?").between("name=\"handful\" value=\"", "\"");
    let after =
        server.visitor().get(&format!("/quick/colours?game=a&guess=odd&handful={}", handful.replace('|', "%7C")));
    let is_odd = handful.split('|').nth(2).unwrap().parse::<u8>().unwrap() % 2 == 1;
    after.says(before.between("<code>", "<")).says(if is_odd {
        "Player 1 takes Black"
    } else {
        "Player 2 takes Black"
    });
}
