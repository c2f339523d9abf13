//! A game's result, including whether the game was played.

use serde::{Deserialize, Serialize};

use crate::rules::{Forfeit, Outcome, Points, Reason, Side};
use crate::text::{Keyword, Message, msg};

/// An outcome that was reached at the board, or given by default. A forfeit for absence is always by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Outcome<Side>, bool)", into = "(Outcome<Side>, bool)")]
pub struct GameResult {
    outcome: Outcome<Side>,
    played: bool,
}

impl GameResult {
    /// Makes a result. `played` is ignored for a forfeit by absence or lateness, which is never a played game.
    pub fn new(outcome: Outcome<Side>, played: bool) -> Self {
        let never_came = matches!(outcome, Outcome::Win(_, Reason::Forfeit(Some(Forfeit::Absent | Forfeit::Late))));
        Self { outcome, played: played && !never_came }
    }

    pub fn by_default(outcome: Outcome<Side>) -> Self {
        Self::new(outcome, false)
    }

    pub fn outcome(self) -> Outcome<Side> {
        self.outcome
    }

    /// Only a game that was played is rated.
    pub fn was_played(self) -> bool {
        self.played
    }

    /// The result as a sentence. `name` names the winner, and `amount` formats a margin.
    pub fn describe(self, name: impl Fn(Side) -> Message, amount: impl Fn(Points) -> Message) -> Message {
        let words = match self.outcome {
            Outcome::Win(side, Reason::Forfeit(None) | Reason::Unknown) if !self.played => {
                return msg!("wins-by-default", winner = name(side));
            }
            Outcome::Win(side, reason) => {
                let words = match reason {
                    Reason::Count(margin) => msg!("wins-by-count", margin = amount(margin)),
                    Reason::Resignation => msg!("wins-by-resignation"),
                    Reason::Time(clock) => msg!("wins-on-time", clock = clock.map_or("", Keyword::key)),
                    Reason::Forfeit(None) => msg!("wins-by-forfeit"),
                    Reason::Forfeit(Some(why)) => msg!("wins-by-forfeit-because", why = why.label()),
                    Reason::Unknown => msg!("wins"),
                };
                words.with("winner", name(side))
            }
            Outcome::Draw => msg!("outcome-draw"),
            Outcome::Void => msg!("outcome-void"),
            Outcome::BothWin => msg!("outcome-both-win"),
            Outcome::BothLose => msg!("outcome-both-lose"),
        };
        if self.played { words } else { msg!("not-played", result = words) }
    }
}

impl From<Outcome<Side>> for GameResult {
    fn from(outcome: Outcome<Side>) -> Self {
        Self::new(outcome, true)
    }
}

impl From<(Outcome<Side>, bool)> for GameResult {
    fn from((outcome, played): (Outcome<Side>, bool)) -> Self {
        Self::new(outcome, played)
    }
}

impl From<GameResult> for (Outcome<Side>, bool) {
    fn from(result: GameResult) -> Self {
        (result.outcome, result.played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forfeit_for_absence_is_never_a_played_game() {
        let forfeit = |why| GameResult::from(Outcome::Win(Side::First, Reason::Forfeit(Some(why)))).was_played();
        assert_eq!([Forfeit::Absent, Forfeit::Late].map(forfeit), [false; 2]);
        assert_eq!([Forfeit::Left, Forfeit::IllegalMove, Forfeit::Conduct].map(forfeit), [true; 3]);
        assert!(!serde_json::from_str::<GameResult>(r#"["1+F absent", true]"#).unwrap().was_played());
    }
}
