//! One player's clock under a time system. A move that uses exactly the time left loses on time.

use super::{TimeKind, TimeSystem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerClock {
    system: TimeSystem,
    /// The seconds left of the main time, or of a Canadian period. Under Ing timing it can be negative.
    left: i64,
    /// In overtime: the periods of byo-yomi left, or the moves of a Canadian period.
    count: Option<u16>,
}

impl TimeSystem {
    pub fn start(self) -> PlayerClock {
        self.showing(i64::from(self.main_minutes) * 60, None)
    }

    pub fn showing(self, left: i64, count: Option<u16>) -> PlayerClock {
        PlayerClock { system: self, left, count }
    }
}

impl PlayerClock {
    /// The seconds that the next move may take before the player loses on time.
    pub fn allows(self) -> i64 {
        let system = self.system;
        let period = i64::from(self.system.seconds);
        match (system.kind, self.count) {
            (TimeKind::ByoYomi, Some(periods)) if self.left >= 0 => period * i64::from(periods),
            (TimeKind::ByoYomi, None) => self.left + period * i64::from(system.count),
            (TimeKind::Canadian, None) => self.left + period,
            (TimeKind::Ing, _) => self.left + i64::from(system.main_minutes) * 30,
            _ => self.left,
        }
    }

    /// The clock once a move has taken these seconds, or `None` if that loses on time.
    pub fn after(self, seconds: i64) -> Option<Self> {
        let system = self.system;
        let period = i64::from(self.system.seconds);
        let left = self.left - seconds;
        let in_main_time = self.count.is_none() && left > 0;
        let to_spare = Some(self.allows() - seconds).filter(|&to_spare| to_spare > 0)?;
        Some(match system.kind {
            TimeKind::Fischer => system.showing(left + period, None),
            TimeKind::ByoYomi if !in_main_time => {
                system.showing(period, u16::try_from((to_spare + period - 1) / period.max(1)).ok())
            }
            TimeKind::Canadian if !in_main_time => match self.count.unwrap_or(system.count) {
                0 | 1 => system.showing(period, Some(system.count)),
                moves => system.showing(to_spare, Some(moves - 1)),
            },
            _ => system.showing(left, None),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn system(kind: TimeKind, main_minutes: u16, count: u16, seconds: u16) -> TimeSystem {
        TimeSystem { kind, main_minutes, count, seconds }
    }

    #[test]
    fn a_long_move_burns_periods_of_byo_yomi() {
        let mut clock = Some(system(TimeKind::ByoYomi, 0, 30, 60).start());
        let periods = [40, 210, 550, 920, 55, 65, 120].map(|seconds| {
            clock = clock.unwrap().after(seconds);
            clock.map_or(0, |clock| clock.count.unwrap())
        });
        assert_eq!(periods, [30, 27, 18, 3, 3, 2, 0]);
        let nearly_out = system(TimeKind::ByoYomi, 1, 3, 30).showing(10, None);
        assert_eq!(
            [39, 40, 99, 100].map(|seconds| nearly_out.after(seconds).and_then(|clock| clock.count)),
            [Some(3), Some(2), Some(1), None]
        );
    }

    #[test]
    fn the_last_move_of_a_canadian_period_starts_a_fresh_one() {
        let canadian = system(TimeKind::Canadian, 0, 20, 300);
        let play = |moves, last| (1..moves).try_fold(canadian.start(), |clock, _| clock.after(10))?.after(last);
        assert_eq!(play(20, 109), Some(canadian.showing(300, Some(20))));
        assert_eq!(play(19, 120), None);
    }

    #[test]
    fn fischer_adds_after_the_move_and_sudden_death_adds_nothing() {
        let fischer = system(TimeKind::Fischer, 40, 1, 10).start();
        assert_eq!((fischer.after(30).unwrap().left, fischer.after(2400)), (39 * 60 + 40, None));
        assert_eq!(system(TimeKind::SuddenDeath, 1, 3, 30).start().allows(), 60);
    }

    #[test]
    fn ing_timing_ends_at_half_as_much_again() {
        assert_eq!(system(TimeKind::Ing, 30, 1, 1).start().after(31 * 60).unwrap().allows(), 14 * 60);
    }
}
