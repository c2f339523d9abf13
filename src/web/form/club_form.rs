//! The fields for a club, and for a member.

use super::{Form, listing_form, player_form, rules_form, settings_form};
use crate::app::{Listing, Visibility};
use crate::ladder::{ClubRules, LadderKind, LadderRules, PointsRules, PositionRules, RungRules};
use crate::rules::{MAX_HANDICAP, Preset};
use crate::terms::Odds;
use crate::text::msg;
use crate::tournament::{Details, Player};

pub fn bind_new(form: &mut Form) -> (Listing, ClubRules) {
    let mut listing = Listing::new(Details::default(), Visibility::Public);
    let mut rules = ClubRules::new(LadderKind::Position, Preset::Japanese);
    listing_form::bind_name(form, &mut listing.details);
    form.keyword("ladder", &mut rules.ladder.kind).radios();
    form.section("more");
    form.keyword("rules", &mut rules.conditions.rules.preset);
    form.line("place", &mut listing.details.place, Details::LINE_LENGTH);
    listing_form::bind_zone(form, &mut listing.details);
    form.keyword("visibility", &mut listing.visibility);
    (listing, rules)
}

pub fn bind_ladder(form: &mut Form, LadderRules { kind, position, rung, points, class }: &mut LadderRules) {
    form.section("ladder");
    form.keyword("ladder", kind).hint(msg!("hint-ladder-replays"));
    form.keyword("class", class);

    form.section("position");
    form.number("range", &mut position.range, PositionRules::RANGE);
    form.number("days", &mut position.days, PositionRules::DAYS);
    form.number("rest_days", &mut position.rest_days, 0..=*PositionRules::DAYS.end());
    form.number("most_open", &mut position.most_open, 1..=20);
    form.check("casual_games_count", &mut position.casual_games_count);
    form.check("timeout_removes", &mut position.timeout_removes);

    form.section("rung");
    for (band, rungs) in rung.rungs.iter_mut().enumerate() {
        form.number(&format!("rungs_{band}"), rungs, RungRules::RUNGS).label(msg!("field-rungs", band = band));
    }
    form.number("komi_a_rank", &mut rung.komi_a_rank, 0..=20);

    form.section("points");
    form.number("per_stone", &mut points.per_stone, PointsRules::PER_STONE);
    form.number("level_komi", &mut points.level_komi, 0..=20);
    form.number("points_step", &mut points.step, 1..=20);
    form.optional_number("double_below", &mut points.double_below, PointsRules::POINTS);
    form.optional_number("games_a_day", &mut points.games_a_day, 1..=20);
    form.check("white_wins_draws", &mut points.white_wins_draws);
}

fn bind_games(form: &mut Form, rules: &mut ClubRules) {
    form.section("game");
    form.keyword("rules", &mut rules.conditions.rules.preset);
    rules_form::bind_size(form, &mut rules.conditions);
    form.keyword("colours", &mut rules.colours);
    form.number("most_stones", &mut rules.most_stones, 0..=MAX_HANDICAP).hint(msg!("hint-no-stones"));
    form.optional("komi", &mut rules.komi, Odds::parse_komi).hint(msg!("hint-blank-komi"));
    form.optional("handicap_komi", &mut rules.handicap_komi, Odds::parse_komi).hint(msg!("hint-blank-komi"));
    rules_form::bind_time(form, &mut rules.conditions.time);
    form.section("rules");
    rules_form::bind_departures(form, &mut rules.conditions.rules);
    form.section("tables");
    settings_form::bind_tables(form, &mut rules.tables, rules.conditions.size);
}

pub fn bind(form: &mut Form, listing: &mut Listing, rules: &mut ClubRules) {
    bind_ladder(form, &mut rules.ladder);
    bind_games(form, rules);
    form.section("about");
    listing_form::bind_name(form, &mut listing.details);
    form.line("place", &mut listing.details.place, Details::LINE_LENGTH);
    listing_form::bind_zone(form, &mut listing.details);
    listing_form::bind_rest(form, listing);
}

pub fn bind_member(form: &mut Form, player: &mut Player) {
    form.section("player");
    player_form::bind_person(form, player);
    form.check("guest", &mut player.guest);
}
