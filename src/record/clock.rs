//! What a record's move times say about a loss on time.

use super::finding::Finding;
use crate::rules::Colour;
use crate::terms::{TimeKind, TimeSystem};

/// A player with more than this left who loses on time was probably not at the board.
const LONGEST_THOUGHT: i64 = 15 * 60;

/// A player's clock, as the record last shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Negative once the time has run out.
    pub seconds: i32,
    /// In overtime: the periods of byo-yomi left, or the stones of a Canadian period.
    pub count: Option<u16>,
}

impl Reading {
    /// The seconds that the next move could take. Without a system, only the reading itself is known.
    fn allows(self, system: Option<TimeSystem>) -> i64 {
        let overtime = system.map_or(0, |system| {
            let period = i64::from(system.seconds);
            match (system.kind, self.count) {
                (TimeKind::ByoYomi, None) => period * i64::from(system.count),
                (TimeKind::ByoYomi, Some(periods)) => period * i64::from(periods.saturating_sub(1)),
                (TimeKind::Canadian, None) => period,
                (TimeKind::Ing, None) => i64::from(system.main_minutes) * 30,
                _ => 0,
            }
        });
        i64::from(self.seconds) + overtime
    }
}

/// `clocks` are Black's, then White's.
pub fn against_clocks(winner: Colour, clocks: [Option<Reading>; 2], system: Option<TimeSystem>) -> Option<Finding> {
    let allowed = |colour: Colour| clocks[colour as usize].map(|reading| reading.allows(system));
    if allowed(winner).is_some_and(|seconds| seconds < 0) {
        return Some(Finding::WinnerOutOfTime(winner));
    }
    let seconds = allowed(!winner).filter(|&seconds| seconds > LONGEST_THOUGHT)?;
    Some(Finding::TimeLeft { loser: !winner, minutes: u32::try_from(seconds / 60).unwrap_or(u32::MAX) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read;

    #[test]
    fn a_move_may_take_the_main_time_and_every_period() {
        let system = |kind| Some(TimeSystem { kind, main_minutes: 30, count: 3, seconds: 30 });
        let allows = |seconds, count, kind| Reading { seconds, count }.allows(system(kind));
        assert_eq!(allows(10, None, TimeKind::ByoYomi), 100);
        assert_eq!(allows(30, Some(2), TimeKind::ByoYomi), 60);
        assert_eq!(allows(10, None, TimeKind::Canadian), 40);
        assert_eq!(allows(10, Some(5), TimeKind::Canadian), 10);
        assert_eq!(allows(1800, None, TimeKind::Ing), 45 * 60);
        assert_eq!(allows(10, None, TimeKind::Fischer), 10);
    }

    #[test]
    fn a_loss_on_time_is_held_to_the_last_readings() {
        let black_wins = |play: &str| {
            against_clocks(Colour::Black, read(format!("(;SZ[9]{play})").as_bytes()).unwrap()[0].clocks, None)
        };
        assert_eq!(black_wins(";B[aa]BL[9.5];W[bb]WL[2000];B[cc];WL[-1]"), None);
        assert_eq!(
            black_wins(";B[aa];W[bb]WL[1500.2];B[cc]"),
            Some(Finding::TimeLeft { loser: Colour::White, minutes: 25 })
        );
        assert_eq!(black_wins(";B[aa]BL[-0.4];W[bb]WL[5];B[cc]"), Some(Finding::WinnerOutOfTime(Colour::Black)));
        assert_eq!(black_wins(";B[aa]BL[NaN];W[bb]WL[soon];B[cc]"), None);
    }
}
