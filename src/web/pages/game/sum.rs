//! A count in a referee's words: a line for each step, and the winner last.

use crate::rules::{Colour, Count, Counting, Outcome, Points, Reason};
use crate::terms::Terms;
use crate::text::{Keyword, Message, msg};

pub fn sum(terms: Terms, count: Count, outcome: Outcome<Colour>) -> Vec<Message> {
    let rules = terms.conditions.rules;
    let komi = terms.odds.komi;
    let given = komi + rules.compensation_for(terms.odds.handicap);
    let mut lines = match count {
        Count::Territory { territory, prisoners } => {
            let total = |side: usize| Points::whole(i32::from(territory[side]) + i32::from(prisoners[side]));
            vec![
                msg!(
                    "sum-territory-black",
                    territory = territory[0],
                    prisoners = prisoners[0],
                    total = total(0).fraction()
                ),
                msg!(
                    "sum-territory-white",
                    territory = territory[1],
                    prisoners = prisoners[1],
                    komi = komi.fraction(),
                    total = (total(1) + komi).fraction()
                ),
            ]
        }
        Count::Area { black, white } => {
            let [black, white] = [black, white].map(|area| area.unwrap_or(Points::ZERO));
            vec![match rules.counting() {
                Counting::Zi => msg!("sum-zi", black = black.fraction(), level = (black + white + given).in_zi()),
                _ => msg!("sum-area", black = black.fraction(), white = white.fraction(), given = given.fraction()),
            }]
        }
    };
    lines.extend(terms.penalties_in_words());
    lines.push(match outcome {
        Outcome::Win(winner, Reason::Count(margin)) => {
            msg!("sum-winner", winner = winner.label(), margin = terms.amount(margin))
        }
        _ => msg!("outcome-draw"),
    });
    lines
}
