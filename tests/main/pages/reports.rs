//! What two players' reports add up to.

use crate::support::*;

fn two() -> (Event, [Entrant; 2]) {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let players = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    (event, players)
}

#[test]
fn the_same_winner_by_another_margin_or_on_time_is_a_dispute() {
    let (event, [ash, birch]) = two();
    let ((own, winner), other) = (ash.slip(), birch.slip().0);
    ash.client.submit(&own, &[("winner", &winner), ("margin", "2.5")]);
    birch.page().says("Ash reports: Ash wins by 2.5 points");
    birch.client.submit(&other, &[("winner", &winner), ("margin", "12.5")]).says("the desk has been told");
    event.get("/desk").says("Disputed: 1").says("wins by 2.5 points").says("wins by 12.5 points");
    birch.client.submit(&other, &[("winner", &winner), ("how", "time")]).says("the desk has been told");
    birch.client.submit(&other, &[("winner", &winner)]).says("You lost.").says("wins by 2.5 points");
}

#[test]
fn a_margin_that_the_komi_rules_out_can_be_confirmed_from_a_phone() {
    let (_event, [ash, _]) = two();
    let (action, winner) = ash.slip();
    let report = [("winner", winner.as_str()), ("margin", "3")];
    ash.client.post(&action, &report).is(422).says("Check it, or confirm it").says("The margin is right as it stands");
    ash.client.submit(&action, &[report[0], report[1], ("confirmed", "1")]).says("You reported: Ash wins by 3 points");
}

#[test]
fn undoing_a_result_brings_back_the_report_that_it_settled() {
    let (event, [ash, birch]) = two();
    let (action, winner) = ash.slip();
    ash.client.submit(&action, &[("winner", &winner), ("how", "resignation")]);
    event.submit(&format!("{}/winner", event.game(1, 1)), &[("winner", &winner)]).says("wins by resignation");
    event.undo("Result: ").is(303);
    birch.page().says("Ash reports: Ash wins by resignation");
}
