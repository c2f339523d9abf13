//! The fields for a new match, and for a match's settings.

use super::{Form, listing_form, rules_form};
use crate::app::{Listing, Visibility};
use crate::rating::Rank;
use crate::rules::{Preset, Side};
use crate::terms::{HandicapStep, MatchHandicap, Odds, Scale, SeriesRules};
use crate::text::{Keyword, Message, msg};
use crate::tournament::{Details, Player};

/// What a match is called until it is given a name.
pub fn default_name([weaker, stronger]: &[Player; 2]) -> String {
    format!("{} – {}", stronger.name(), weaker.name()).chars().take(Details::LINE_LENGTH).collect()
}

fn bind_players(form: &mut Form, players: &mut [Player; 2]) {
    for (name, player) in ["weaker", "stronger"].into_iter().zip(players).rev() {
        form.required_line(name, &mut player.last_name, Player::TEXT_LENGTH);
        form.optional(&format!("{name}_rank"), &mut player.rank, Rank::parse).label(msg!("field-rank"));
    }
}

/// `None` when the first choice, `unchosen`, is left standing.
fn bind_step(form: &mut Form, unchosen: Message) -> Option<HandicapStep> {
    let mut chosen = None;
    let mut own = None;
    let steps = Scale::Every.steps().into_iter().map(|step| (Some(step.clone()), step.to_string(), step.describe()));
    form.select("step", &mut chosen, std::iter::once((None, String::new(), unchosen)).chain(steps).collect());
    form.section("more");
    form.optional("cycle", &mut own, HandicapStep::parse);
    own.or(chosen)
}

fn bind_rules(form: &mut Form, rules: &mut SeriesRules) {
    form.section("series");
    form.keyword("length", &mut rules.length);
    form.number("games", &mut rules.games, SeriesRules::GAMES).label(msg!("field-match_games"));
    form.keyword("colours", &mut rules.colours);
    form.optional_number("beat_down", &mut rules.beat_down, SeriesRules::BEAT_DOWN);
    form.keyword("scale", &mut rules.scale);
    form.check("in_a_row", &mut rules.in_a_row);
    form.section("game");
    form.keyword("rules", &mut rules.conditions.rules.preset);
    rules_form::bind_size(form, &mut rules.conditions);
    form.optional("komi", &mut rules.komi, Odds::parse_komi).hint(msg!("hint-blank-komi"));
    form.value("handicap_komi", &mut rules.handicap_komi, Odds::parse_komi);
    rules_form::bind_time(form, &mut rules.conditions.time);
    form.section("rules");
    rules_form::bind_departures(form, &mut rules.conditions.rules);
}

pub fn bind_new(form: &mut Form) -> (Listing, [Player; 2], SeriesRules) {
    let mut players = <[Player; 2]>::default();
    let mut rules = SeriesRules::new(HandicapStep::even(), Preset::Japanese);
    let mut listing = Listing::new(Details::default(), Visibility::Public);
    bind_players(form, &mut players);
    let step = bind_step(form, msg!("step-from-ranks"));
    form.keyword("visibility", &mut listing.visibility);
    listing_form::bind_zone(form, &mut listing.details);
    bind_rules(form, &mut rules);

    let ranks = players[0].rank.zip(players[1].rank);
    if step.is_none() && ranks.is_some_and(|(weaker, stronger)| weaker > stronger) {
        players.reverse();
    }
    let suggested = ranks.map(|(a, b)| HandicapStep::suggested(a, b, rules.conditions.size));
    rules.start.step = step.or(suggested).unwrap_or_else(HandicapStep::even);
    listing.details.name = default_name(&players);
    (listing, players, rules)
}

/// `now` is the footing that the `played` games have led to, and `favoured` the side to show as chosen.
/// A page shows none, since a result may move the step through even while the page is open.
pub fn bind_settings(
    form: &mut Form,
    (listing, rules, players): (&mut Listing, &mut SeriesRules, &mut [Player; 2]),
    (now, played): (&MatchHandicap, usize),
    mut favoured: Option<Side>,
) {
    let name = |side: Side| players[side.index()].name();
    let unchosen = (None, String::new(), msg!("favoured-as-it-stands", name = name(now.weaker)));
    let sides = Side::BOTH.map(|side| (Some(side), side.key().to_owned(), Message::plain(name(side))));
    form.select("favoured", &mut favoured, std::iter::once(unchosen).chain(sides).collect());
    let step = bind_step(form, msg!("step-as-it-stands", step = now.step.describe()));
    let agreed =
        MatchHandicap { step: step.unwrap_or_else(|| now.step.clone()), weaker: favoured.unwrap_or(now.weaker) };
    if agreed != *now {
        rules.agree(played, agreed);
    }
    bind_rules(form, rules);
    form.section("about");
    listing_form::bind_name(form, &mut listing.details);
    bind_players(form, players);
    listing_form::bind_zone(form, &mut listing.details);
    form.keyword("visibility", &mut listing.visibility);
    form.check("recorder", &mut listing.recorder);
    form.paragraphs("description", &mut listing.details.description, Details::DESCRIPTION_LENGTH);
}
