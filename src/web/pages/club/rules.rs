//! The numbers by which a ladder runs, for its members to read.

use crate::ladder::{ClubRules, LadderKind, PointsRules, PositionRules, RungRules};
use crate::text::{Keyword, Message, msg};

/// A setting's label, and its value. A tick that is set has no value, and one that is not is left out.
type Rule = (Message, Option<Message>);

fn number(label: Message, value: impl ToString) -> Option<Rule> {
    Some((label, Some(Message::plain(value))))
}

fn tick(label: Message, is_set: bool) -> Option<Rule> {
    is_set.then_some((label, None))
}

fn position(rules: PositionRules) -> Vec<Option<Rule>> {
    vec![
        number(msg!("field-range"), rules.range),
        number(msg!("field-days"), rules.days),
        number(msg!("field-rest_days"), rules.rest_days),
        number(msg!("field-most_open"), rules.most_open),
        tick(msg!("field-casual_games_count"), rules.casual_games_count),
        tick(msg!("field-timeout_removes"), rules.timeout_removes),
    ]
}

fn rung(rules: RungRules) -> Vec<Option<Rule>> {
    let bands = rules.rungs.iter().enumerate().map(|(band, rungs)| number(msg!("field-rungs", band = band), rungs));
    bands.chain([number(msg!("field-komi_a_rank"), rules.komi_a_rank)]).collect()
}

fn points(rules: PointsRules) -> Vec<Option<Rule>> {
    vec![
        number(msg!("field-per_stone"), rules.per_stone),
        number(msg!("field-level_komi"), rules.level_komi),
        number(msg!("field-points_step"), rules.step),
        rules.double_below.and_then(|limit| number(msg!("field-double_below"), limit)),
        rules.games_a_day.and_then(|most| number(msg!("field-games_a_day"), most)),
        tick(msg!("field-white_wins_draws"), rules.white_wins_draws),
    ]
}

/// One line for each setting that bears on this kind of ladder.
pub fn in_words(rules: &ClubRules) -> Vec<Message> {
    let own = match rules.ladder.kind {
        LadderKind::Position => position(rules.ladder.position),
        LadderKind::Rung => rung(rules.ladder.rung),
        LadderKind::Points => points(rules.ladder.points),
        LadderKind::Rating => Vec::new(),
    };
    let common = [
        number(msg!("field-most_stones"), rules.most_stones),
        Some((msg!("field-colours"), Some(rules.colours.label()))),
        Some((msg!("field-class"), Some(rules.ladder.class.label()))),
    ];
    let line = |(label, value): Rule| match value {
        Some(value) => msg!("ladder-rule", label = label, value = value),
        None => label,
    };
    own.into_iter().chain(common).flatten().map(line).collect()
}
