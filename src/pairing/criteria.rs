//! What each possible game, and each possible bye, costs under the pairing criteria.

use super::Field;
use super::field::Entrant;
use super::geography::Geography;
use crate::rating::Rank;
use crate::tournament::{GroupPart, Seeding};

/// The worst seeding costs this much. An ill-fitting pair of colours costs a fifth of it.
const WORST_SEEDING: u64 = 100_000;
const SAME_COLOUR: u64 = WORST_SEEDING / 5;
/// The cost of a draw from the wrong end of a group.
const WRONG_END: u64 = 100;

/// The tiers, strongest first.
#[derive(Default)]
pub struct Cost {
    rematches: u64,
    earlier_byes: u64,
    categories_crossed: u64,
    /// How far from the bottom of the field the bye goes.
    bye_height: u64,
    gap_and_geography: u64,
    unfair_draws: u64,
    draw_position: u64,
    seeding_and_colour: u64,
}

impl Cost {
    pub fn tiers(self) -> [u64; 8] {
        [
            self.rematches,
            self.earlier_byes,
            self.categories_crossed,
            self.bye_height,
            self.gap_and_geography,
            self.unfair_draws,
            self.draw_position,
            self.seeding_and_colour,
        ]
    }
}

pub struct Criteria<'a> {
    field: &'a Field<'a>,
    geography: Geography,
    lowest_score: i32,
}

impl<'a> Criteria<'a> {
    pub fn new(field: &'a Field) -> Self {
        let lowest_score = field.entrants.iter().map(|entrant| entrant.score).min().unwrap_or(0);
        Self { field, geography: Geography::new(field), lowest_score }
    }

    /// The bye goes to the lowest score, then the lowest rank, among those who have had the fewest.
    pub fn bye(&self, player: usize) -> Cost {
        const RANKS: u64 = 40;
        let entrant = &self.field.entrants[player];
        let rank = self.field.event().players[player].step().abs_diff(Rank::LOWEST.step());
        Cost {
            earlier_byes: entrant.byes,
            bye_height: u64::from(entrant.score.abs_diff(self.lowest_score)) * RANKS + u64::from(rank),
            draw_position: distance(entrant, GroupPart::Bottom),
            ..Cost::default()
        }
    }

    pub fn game(&self, a: usize, b: usize) -> Cost {
        let entrants = &self.field.entrants;
        let standing = |entrant: &Entrant| (entrant.category, -entrant.score, entrant.position);
        let (upper, lower) = (&entrants[a], &entrants[b]);
        let (upper, lower) = if standing(upper) < standing(lower) { (upper, lower) } else { (lower, upper) };
        let gap = u64::from(upper.score.abs_diff(lower.score));
        let categories = (lower.category - upper.category) as u64;
        let mut cost = Cost {
            rematches: entrants[a].opponents.iter().filter(|&&opponent| opponent == b).count() as u64,
            // Convex, like the cost of a gap.
            categories_crossed: categories * (categories + 8),
            gap_and_geography: self.geography.cost(a, b, gap),
            seeding_and_colour: colour(upper, lower),
            ..Cost::default()
        };
        if gap == 0 && categories == 0 {
            cost.seeding_and_colour += self.seeding(upper, lower, self.field.chance(a, b));
        } else {
            let rules = &self.field.event().settings.pairing;
            let (down, up) = if lower.score > upper.score { (lower, upper) } else { (upper, lower) };
            cost.unfair_draws =
                self.unfairness(down.drawn_down, down.drawn_up) + self.unfairness(up.drawn_up, up.drawn_down);
            cost.draw_position = distance(upper, rules.drawn_down_from) + distance(lower, rules.drawn_up_from);
        }
        cost
    }

    /// Of drawing a player in a direction again, after `same` such draws and `opposite` the other way.
    fn unfairness(&self, same: u64, opposite: u64) -> u64 {
        let repays = self.field.event().settings.pairing.repay_draws && opposite > same;
        3 * same + u64::from(!repays)
    }

    fn seeding(&self, upper: &Entrant, lower: &Entrant, chance: u64) -> u64 {
        let rules = &self.field.event().settings.pairing;
        let (size, top, bottom) = (upper.group_size as u64, upper.position as u64, lower.position as u64);
        let squared = |miss: u64| WORST_SEEDING * miss * miss / (size * size);
        match if self.field.round() <= rules.early_rounds { rules.early_seeding } else { rules.late_seeding } {
            Seeding::Fold => squared((top + bottom).abs_diff(size - 1)),
            Seeding::Slip => squared((2 * (bottom - top)).abs_diff(size)),
            Seeding::Random if 2 * top < size && 2 * bottom >= size => chance % SAME_COLOUR,
            Seeding::Random => WORST_SEEDING,
        }
    }
}

/// How far a player stands from a part of their score group.
fn distance(entrant: &Entrant, part: GroupPart) -> u64 {
    let (position, last) = (entrant.position as u64, entrant.group_size as u64 - 1);
    let away = match part {
        GroupPart::Top => position,
        GroupPart::Middle => (2 * position).abs_diff(last),
        GroupPart::Bottom => last - position,
    };
    WRONG_END * away / last.max(1)
}

/// Nothing when the two are owed opposite colours, and most when they are owed the same.
fn colour(a: &Entrant, b: &Entrant) -> u64 {
    let (a, b) = (a.colour_balance, b.colour_balance);
    match (a * b).signum() {
        -1 => 0,
        0 if a.abs().max(b.abs()) >= 2 => SAME_COLOUR / 4,
        0 => SAME_COLOUR / 2,
        _ => SAME_COLOUR,
    }
}
