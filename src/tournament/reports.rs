//! Combines the players' reports and any no-show into the state of a game that has no result yet.

use super::GameResult;
use crate::rules::{Forfeit, Outcome, Reason, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reports {
    /// Each side's report, indexed by `Side`.
    pub said: [Option<GameResult>; 2],
    /// The side that is noted as not having come to the board.
    pub missing: Option<Side>,
}

/// What phones and the desk show of an open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportState {
    Playing,
    /// This side has not come, whether or not the win has been claimed or conceded.
    NoShow(Side),
    /// This side has reported, and the other side or the desk must confirm.
    Reported(Side, GameResult),
    /// The two reports differ, or a player who is noted as missing reports a played game.
    Disputed,
}

/// The more detailed of two reports, or `None` if they contradict each other.
fn reconcile(a: GameResult, b: GameResult) -> Option<GameResult> {
    let is_vaguer = |vague: GameResult, full: GameResult| match (vague.outcome(), full.outcome()) {
        (Outcome::Win(winner, vague), Outcome::Win(same, full)) if winner == same => matches!(
            (vague, full),
            (Reason::Unknown, _) | (Reason::Time(None), Reason::Time(_)) | (Reason::Forfeit(None), Reason::Forfeit(_))
        ),
        _ => false,
    };
    if a == b || is_vaguer(b, a) { Some(a) } else { is_vaguer(a, b).then_some(b) }
}

/// Whether a result is consistent with `missing` never having come. That includes a loss on time.
fn fits_absence(result: GameResult, missing: Side) -> bool {
    let is_unspecific = |reason| matches!(reason, Reason::Unknown | Reason::Time(_) | Reason::Forfeit(None));
    matches!(result.outcome(), Outcome::Win(winner, reason) if winner != missing && is_unspecific(reason))
}

fn forfeit_by(missing: Side) -> GameResult {
    GameResult::by_default(Outcome::Win(!missing, Reason::Forfeit(Some(Forfeit::Absent))))
}

impl Reports {
    pub fn state(&self) -> ReportState {
        match (self.missing, self.said) {
            (Some(missing), said) if said[missing.index()].is_none_or(|report| fits_absence(report, missing)) => {
                ReportState::NoShow(missing)
            }
            (Some(_), _) | (None, [Some(_), Some(_)]) => ReportState::Disputed,
            (None, [Some(result), None]) => ReportState::Reported(Side::First, result),
            (None, [None, Some(result)]) => ReportState::Reported(Side::Second, result),
            (None, [None, None]) => ReportState::Playing,
        }
    }

    /// Records a side's report. Returns the game's result if the report settles it.
    pub fn report(&mut self, side: Side, result: GameResult) -> Option<GameResult> {
        self.said[side.index()] = Some(result);
        // If the player who came now reports a played game, the opponent did arrive, so the no-show is cleared.
        self.missing = self.missing.filter(|&missing| missing == side || fits_absence(result, missing));
        self.agreed()
    }

    /// The result that both sides report. Returns `None` while it could still be a forfeit, which the desk must decide.
    pub fn agreed(&self) -> Option<GameResult> {
        let agreed = reconcile(self.said[0]?, self.said[1]?)?;
        self.missing.is_none_or(|missing| !fits_absence(agreed, missing)).then_some(agreed)
    }

    /// The result when the staff enter only the winner. It is a forfeit if the loser is missing, and otherwise takes
    /// any detail that the players reported and do not dispute.
    pub fn won_by(&self, winner: Side) -> GameResult {
        let bare = GameResult::from(Outcome::Win(winner, Reason::Unknown));
        let mut fitting = self.said.into_iter().flatten().filter(|said| said.outcome().winner() == Some(winner));
        let told = fitting.try_fold(bare, reconcile).unwrap_or(bare);
        self.missing.filter(|&missing| fits_absence(told, missing)).map_or(told, forfeit_by)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(text: &str) -> GameResult {
        Outcome::from_text(text).unwrap().into()
    }

    fn settled(first: &str, second: &str) -> Option<GameResult> {
        let mut reports = Reports::default();
        assert_eq!(reports.report(Side::First, result(first)), None);
        reports.report(Side::Second, result(second))
    }

    #[test]
    fn reports_agree_only_if_both_can_be_true() {
        for (first, second) in [("1+2.5", "1+12.5"), ("1+2.5", "1+T"), ("1+R", "1+T"), ("1+", "2+"), ("1+", "Draw")] {
            assert_eq!([settled(first, second), settled(second, first)], [None; 2], "{first}, {second}");
        }
        for (vague, full) in [("1+", "1+2.5"), ("2+T", "2+T byo-yomi"), ("Draw", "Draw"), ("1+", "1+")] {
            assert_eq!([settled(vague, full), settled(full, vague)], [Some(result(full)); 2], "{vague}, {full}");
        }
    }

    #[test]
    fn claiming_the_win_keeps_the_no_show_and_ends_in_a_forfeit() {
        let mut reports = Reports { missing: Some(Side::Second), ..Reports::default() };
        assert_eq!(reports.report(Side::First, result("1+")), None);
        assert_eq!(reports.state(), ReportState::NoShow(Side::Second));
        assert!(!reports.won_by(Side::First).was_played());
        assert!(reports.won_by(Side::Second).was_played());
        assert_eq!(reports.report(Side::Second, result("1+T")), None);
        assert_eq!(reports.won_by(Side::First), forfeit_by(Side::Second));
        assert_eq!(Reports { missing: None, ..reports }.agreed(), Some(result("1+T")));
    }

    #[test]
    fn only_the_player_who_came_can_turn_a_no_show_into_a_game() {
        let noted = Reports { missing: Some(Side::Second), ..Reports::default() };
        let mut by_present = noted;
        let mut by_absent = noted;
        by_present.report(Side::First, result("1+R"));
        by_absent.report(Side::Second, result("2+R"));
        assert_eq!(by_present.state(), ReportState::Reported(Side::First, result("1+R")));
        assert_eq!(by_absent.state(), ReportState::Disputed);
    }

    #[test]
    fn the_desks_tap_takes_no_side_in_a_disputed_margin() {
        let said = |second| Reports { said: [Some(result("1+2.5")), Some(result(second))], missing: None };
        assert_eq!(said("1+12.5").won_by(Side::First), result("1+"));
        assert_eq!(said("2+R").won_by(Side::First), result("1+2.5"));
    }
}
