//! Checks a loss on time against the move times in the record.

use super::finding::Finding;
use super::game_record::Record;
use crate::rules::Colour;
use crate::terms::{GameClock, SECOND, TimeKind, TimeSystem};

/// A player who loses on time with more seconds than this left was probably not at the board.
const LONGEST_THOUGHT: i64 = 15 * 60;
/// The tolerance in seconds. Records round their times, and servers refund a little for network lag.
const ROUNDING: i64 = 2;

/// A player's clock, as the record shows it at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    /// The number of moves played so far by both players. `own_moves` counts only this player's.
    pub moves: usize,
    pub own_moves: usize,
    /// Negative once the time has run out.
    pub seconds: i32,
    /// In overtime: the periods of byo-yomi left, or the stones of a Canadian period.
    pub count: Option<u16>,
}

impl Record {
    /// Takes the times from the clock that timed this game. It does so only if the clock was pressed once for each move,
    /// closing passes aside, since otherwise a time would land on another move.
    pub fn timed_by(mut self, clock: &GameClock) -> Self {
        let mut moves = self.moves();
        let is_in_step = clock.moves.iter().all(|timed| moves.next().is_some_and(|(colour, _)| colour == timed.colour))
            && moves.all(|(_, point)| point.is_none());
        drop(moves);
        for (moves, timed) in (1..).zip(&clock.moves).filter(|_| is_in_step) {
            self.time = Some(clock.time);
            let readings = &mut self.clocks[timed.colour as usize];
            let seconds = timed.after.left.div_euclid(SECOND) as i32;
            readings.push(ClockReading { moves, own_moves: readings.len() + 1, seconds, count: timed.after.count });
        }
        self
    }
}

impl ClockReading {
    fn left(self) -> i64 {
        i64::from(self.seconds) * SECOND
    }

    /// The seconds that the next move could take. If the time system is unknown, that is just the time shown.
    fn allows(self, system: Option<TimeSystem>) -> i64 {
        system.map_or(self.seconds.into(), |system| system.showing(self.left(), self.count).allows() / SECOND)
    }
}

/// The first reading that shows more time than is possible, even if every move since the previous reading was instant.
fn gains_time(readings: &[ClockReading], system: TimeSystem) -> Option<&ClockReading> {
    // Some servers write no count, and their seconds jump up at each new period.
    let may_be_overtime = |reading: &ClockReading| {
        matches!(system.kind, TimeKind::ByoYomi | TimeKind::Canadian)
            && reading.count.is_none()
            && reading.seconds <= system.seconds.into()
    };
    let mut clock = system.start();
    let mut own_moves = 0;
    readings.iter().find(|reading| {
        let at_best = (own_moves..reading.own_moves)
            .try_fold(clock, |clock, _| clock.after(0).or(clock.after(-ROUNDING * SECOND)));
        clock = system.showing(reading.left(), reading.count);
        own_moves = reading.own_moves;
        let is_fresh_period = system.kind == TimeKind::Canadian && reading.count == Some(system.count);
        let most = at_best.map_or(0, |clock| clock.allows() / SECOND) + ROUNDING;
        let most = if is_fresh_period { most.max(system.seconds.into()) } else { most };
        clock.allows() / SECOND > most && !may_be_overtime(reading)
    })
}

/// Checks a win on time by `winner`. `clocks` is `[black, white]`.
pub fn against_clocks(winner: Colour, clocks: &[Vec<ClockReading>; 2], system: Option<TimeSystem>) -> Option<Finding> {
    let of = |colour: Colour| &clocks[colour as usize];
    if let Some(late) = of(winner).iter().find(|reading| reading.allows(system) < 0) {
        return Some(Finding::WinnerOutOfTime { winner, number: late.moves });
    }
    let misfit = [winner, !winner]
        .into_iter()
        .find_map(|colour| Some(Finding::OtherTimeSystem { colour, number: gains_time(of(colour), system?)?.moves }));
    misfit.or_else(|| {
        let seconds = Some(of(!winner).last()?.allows(system)).filter(|&seconds| seconds > LONGEST_THOUGHT)?;
        Some(Finding::TimeLeft { loser: !winner, minutes: u32::try_from(seconds / 60).unwrap_or(u32::MAX) })
    })
}

#[cfg(test)]
mod tests {
    use super::Colour::{Black, White};
    use super::*;
    use crate::record::read;

    fn black_wins(play: &str) -> Option<Finding> {
        let record = read(format!("(;SZ[9]{play})").as_bytes()).unwrap().remove(0);
        against_clocks(Black, &record.clocks, record.time)
    }

    #[test]
    fn the_loser_must_be_short_of_time_and_the_winner_never_out_of_it() {
        assert_eq!(black_wins(";B[aa]BL[9.5];W[bb]WL[2000];B[cc];WL[-1]"), None);
        assert_eq!(black_wins(";B[aa];W[bb]WL[1500.2];B[cc]"), Some(Finding::TimeLeft { loser: White, minutes: 25 }));
        let late = Finding::WinnerOutOfTime { winner: Black, number: 1 };
        assert_eq!(black_wins(";B[aa]BL[-0.4];W[bb]WL[5];B[cc]BL[5]"), Some(late));
        assert_eq!(black_wins(";B[aa]BL[NaN];W[bb]WL[soon];B[cc]"), None);
    }

    #[test]
    fn the_clocks_are_followed_under_the_time_system() {
        let gains = |number| Some(Finding::OtherTimeSystem { colour: Black, number });
        for (system, first, second, found) in [
            ("3x30 byo-yomi", "BL[50]", "BL[30]OB[2]", None),
            ("3x30 byo-yomi", "BL[30]OB[1]", "BL[30]OB[2]", gains(3)),
            ("3x30 byo-yomi", "BL[900]", "BL[890]", gains(1)),
            ("10/30 Canadian", "BL[5]OB[1]", "BL[30]OB[10]", None),
            ("10/30 Canadian", "BL[5]OB[4]", "BL[25]OB[3]", gains(3)),
            ("10/30 Canadian", "BL[5]", "BL[29]", None),
            ("10 fischer", "BL[68]", "BL[77]", None),
            ("10 fischer", "BL[40]", "BL[60]", gains(3)),
        ] {
            assert_eq!(
                black_wins(&format!("TM[60]OT[{system}];B[aa]{first};W[bb];B[cc]{second}")),
                found,
                "{system} {second}"
            );
        }
    }
}
