//! Both players' clocks, replayed from their log.

use std::fmt;

use super::clock::{Face, PlayerClock};
use super::clock_log::{ClockLog, Entry};
use super::{Terms, TimeKind, TimeSystem};
use crate::rules::{Clock, Colour, Outcome, Reason};
use crate::text::Keyword;

/// What a clock is set to. Its text form is such as `byo-yomi 45 3 30 black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockSetup {
    pub time: TimeSystem,
    pub first: Colour,
}

impl ClockSetup {
    pub fn of(terms: Terms) -> Self {
        Self {
            time: terms.conditions.time,
            first: if terms.odds.handicap >= 2 { Colour::White } else { Colour::Black },
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let [kind, main_minutes, count, seconds, first] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let [main_minutes, count, seconds] = [main_minutes.parse().ok()?, count.parse().ok()?, seconds.parse().ok()?];
        let time = TimeSystem { kind: TimeKind::from_key(kind)?, main_minutes, count, seconds };
        Some(Self { time, first: Colour::from_key(first)? })
    }
}

impl fmt::Display for ClockSetup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let TimeSystem { kind, main_minutes, count, seconds } = self.time;
        write!(f, "{} {main_minutes} {count} {seconds} {}", kind.key(), self.first.key())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TimedMove {
    pub colour: Colour,
    pub took: i64,
    before: PlayerClock,
    pub after: PlayerClock,
}

#[derive(Clone, Debug)]
pub struct GameClock {
    pub time: TimeSystem,
    /// Black's and White's, as they stood when their last move ended.
    clocks: [PlayerClock; 2],
    pub turn: Colour,
    /// How long the player to move had thought at the last entry.
    thinking: i64,
    pub is_running: bool,
    /// The player to move has run out of time. Only a correction changes anything after that.
    is_flagged: bool,
    pub moves: Vec<TimedMove>,
    /// The moves before the last correction, which cannot be taken back.
    corrected_after: usize,
    /// The pauses, gaps, corrections and presses taken back, each with the number of the move that it fell in.
    pub incidents: Vec<(usize, Entry)>,
}

impl GameClock {
    pub fn replay(ClockSetup { time, first }: ClockSetup, log: &ClockLog) -> Self {
        let mut clock = Self {
            time,
            clocks: [time.start(); 2],
            turn: first,
            thinking: 0,
            is_running: false,
            is_flagged: false,
            moves: Vec::new(),
            corrected_after: 0,
            incidents: Vec::new(),
        };
        log.0.iter().for_each(|&entry| clock.apply(entry));
        clock
    }

    fn apply(&mut self, entry: Entry) {
        let number = self.moves.len() + 1;
        match entry {
            Entry::Set(colour, face) => self.correct(colour, face),
            _ if self.is_flagged => return,
            Entry::Go => return self.is_running = true,
            Entry::Move(time) => return self.press(time),
            Entry::Gap(time) => self.think(time),
            Entry::Back => self.take_back(),
            Entry::Pause(time) => {
                self.think(time);
                self.is_running = false;
            }
        }
        // A phone stops its clock as the flag falls, which is no pause.
        if !(self.is_flagged && matches!(entry, Entry::Pause(_))) {
            self.incidents.push((number, entry));
        }
    }

    fn think(&mut self, time: i64) {
        let allowed = self.clocks[self.turn as usize].allows();
        self.thinking = (self.thinking + time).min(allowed);
        self.is_flagged = self.thinking == allowed;
        self.is_running &= !self.is_flagged;
    }

    fn press(&mut self, time: i64) {
        self.think(time);
        let before = self.clocks[self.turn as usize];
        let Some(after) = before.after(self.thinking) else { return };
        self.moves.push(TimedMove { colour: self.turn, took: self.thinking, before, after });
        self.clocks[self.turn as usize] = after;
        self.turn = !self.turn;
        self.thinking = 0;
    }

    fn take_back(&mut self) {
        let is_open = self.moves.len() > self.corrected_after;
        let Some(last) = self.moves.pop_if(|_| is_open) else { return };
        self.clocks[last.colour as usize] = last.before;
        self.turn = last.colour;
        self.thinking = last.took;
    }

    fn correct(&mut self, colour: Colour, face: Face) {
        self.clocks[colour as usize] = self.time.set_to(face);
        self.corrected_after = self.moves.len();
        if colour == self.turn {
            self.thinking = 0;
            self.is_flagged = false;
        }
    }

    /// A player's face, `since` milliseconds after the last entry.
    pub fn face(&self, colour: Colour, since: i64) -> Face {
        let thinking = self.thinking + if self.is_running { since } else { 0 };
        self.clocks[colour as usize].face(if colour == self.turn { thinking } else { 0 })
    }

    /// Whether a flag would have fallen by now, unless there are presses that the log lacks.
    pub fn is_overdue(&self, since: i64) -> bool {
        self.is_running && self.thinking + since >= self.clocks[self.turn as usize].allows()
    }

    pub fn flagged(&self) -> Option<Colour> {
        self.is_flagged.then_some(self.turn)
    }

    /// The result that a fallen flag calls for.
    pub fn loss_on_time(&self) -> Option<Outcome<Colour>> {
        let ran_out = match self.time.kind {
            TimeKind::SuddenDeath | TimeKind::Fischer => Some(Clock::Main),
            TimeKind::ByoYomi | TimeKind::Canadian | TimeKind::Reserved => Some(Clock::ByoYomi),
            TimeKind::Ing => None,
        };
        Some(Outcome::Win(!self.flagged()?, Reason::Time(ran_out)))
    }

    /// The extra periods that Black and White have begun under Ing timing.
    pub fn ing_periods(&self) -> [u8; 2] {
        let begun = |colour| self.face(colour, 0).count.filter(|_| self.time.kind == TimeKind::Ing);
        Colour::BOTH.map(|colour| begun(colour).unwrap_or(0) as u8)
    }

    /// Both players' main time together, which says roughly how long the game can still last.
    pub fn main_time_left(&self, since: i64) -> i64 {
        let faces = Colour::BOTH.map(|colour| self.face(colour, since));
        faces.iter().filter(|face| face.count.is_none()).map(|face| face.left).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_of_the_shared_table_holds() {
        let cases: Vec<_> = include_str!("../../tests/fixtures/clock-cases.tsv").lines().skip(1).collect();
        assert!(cases.len() > 30);
        for case in cases {
            let [_, setup, log, expected] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
            let clock = GameClock::replay(ClockSetup::parse(setup).unwrap(), &ClockLog::parse(log).unwrap());
            let [black, white] = Colour::BOTH.map(|colour| {
                let Face { left, count } = clock.face(colour, 0);
                count.map_or(left.to_string(), |count| format!("{left}/{count}"))
            });
            let state = if clock.is_flagged { "flagged" } else { "to move" };
            assert_eq!(format!("{black} {white} {} {state}", clock.turn.key()), expected, "{case}");
        }
    }
}
