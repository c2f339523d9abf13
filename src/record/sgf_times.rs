//! The time system and the clocks, as SGF records write them.

use super::clock::ClockReading;
use super::sgf_tree::Property;
use crate::rules::Colour;
use crate::terms::{TimeKind, TimeSystem};

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Parses a main time such as `1800`, `30:00`, `1:00:00`, `2h` or `1時間`.
fn main_minutes(text: &str) -> Option<u16> {
    let text = text.split(['(', '.']).next()?;
    let seconds = match numbers(text).into_iter().map(u64::from).collect::<Vec<_>>()[..] {
        [hours] if text.contains(['h', '時']) => hours * 3600,
        [seconds] if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => seconds,
        [minutes, seconds] if text.contains(':') => minutes * 60 + seconds,
        [hours, minutes, seconds] if text.contains(':') => hours * 3600 + minutes * 60 + seconds,
        _ => return None,
    };
    u16::try_from(seconds.div_ceil(60)).ok()
}

/// The record's time system. Returns `None` if overtime is not stated, since a game with no `OT` may still have had
/// some.
pub fn time_system(text: impl Fn(&'static str) -> Option<String>) -> Option<TimeSystem> {
    let stated =
        text("OT").or_else(|| Some(format!("{}x{} byo", text("TC").or(text("LC"))?, text("TT").or(text("LT"))?)))?;
    let is = |word| stated.to_lowercase().contains(word);
    let (kind, count, seconds) = match numbers(&stated)[..] {
        [periods, seconds] if is("byo") => (TimeKind::ByoYomi, periods, seconds),
        [moves, seconds] if is("canad") => (TimeKind::Canadian, moves, seconds),
        [3, _] if is(" ing") => (TimeKind::Ing, 1, 1),
        [seconds] if is("fischer") => (TimeKind::Fischer, 1, seconds),
        [seconds] if is("simple") => (TimeKind::ByoYomi, 1, seconds),
        _ => return None,
    };
    let count = count.try_into().ok()?;
    let seconds = seconds.try_into().ok()?;
    Some(TimeSystem { kind, main_minutes: main_minutes(&text("TM")?)?, count, seconds })
}

/// The value of `OT`, as `time_system` reads it.
pub fn overtime(TimeSystem { kind, main_minutes, count, seconds }: TimeSystem) -> Option<String> {
    Some(match kind {
        TimeKind::SuddenDeath => return None,
        TimeKind::ByoYomi | TimeKind::Reserved => format!("{count}x{seconds} byo-yomi"),
        TimeKind::Canadian => format!("{count}/{seconds} Canadian"),
        TimeKind::Fischer => format!("{seconds} fischer"),
        TimeKind::Ing => format!("3x{} Ing", u32::from(main_minutes) * 10),
    })
}

/// The readings of one player's clock. `facts` holds the properties whose names have two letters.
pub fn readings(properties: &[Property], facts: &[&Property], colour: Colour) -> Vec<ClockReading> {
    let [move_name, time, overtime]: [&[u8]; 3] =
        if colour == Colour::Black { [b"B", b"BL", b"OB"] } else { [b"W", b"WL", b"OW"] };
    let mut readings = Vec::<ClockReading>::new();
    let mut moves = 0;
    let mut own_moves = 0;
    if facts.iter().all(|fact| fact.name() != time) {
        return readings;
    }
    for property in properties {
        let name = property.name();
        let value = property.first.trim();
        if matches!(name, b"B" | b"W") {
            moves += 1;
            own_moves += usize::from(name == move_name);
        } else if name == time
            && let Some(seconds) = value.parse::<f64>().ok().filter(|seconds| seconds.is_finite())
        {
            readings.push(ClockReading { moves, own_moves, seconds: seconds.floor() as i32, count: None });
        } else if name == overtime
            && let Some(last) = readings.last_mut().filter(|last| last.moves == moves)
        {
            // Some programs write a count of 0 throughout the main time.
            last.count = value.parse().ok().filter(|&count| count > 0);
        }
    }
    readings
}

#[cfg(test)]
mod tests {
    use crate::record::read;

    #[test]
    fn the_time_system_is_read_however_it_is_written() {
        for (root, expected) in [
            ("TM[1800]OT[5x30 byo-yomi]", Some(("byo-yomi", 30, 5, 30))),
            ("TM[30:00]OT[25/600 Canadian]", Some(("canadian", 30, 25, 600))),
            ("TM[2h]OT[30 fischer]", Some(("fischer", 120, 1, 30))),
            ("TM[1:00:00(5x1:00)]LC[5]LT[60]", Some(("byo-yomi", 60, 5, 60))),
            ("TM[1時間]TC[3]TT[30]", Some(("byo-yomi", 60, 3, 30))),
            ("TM[1800]", None),
            ("TM[4294967295h]OT[60 simple]", None),
        ] {
            let time = read(format!("(;SZ[9]{root})").as_bytes()).unwrap()[0].time;
            let found =
                time.map(|time| (crate::text::Keyword::key(time.kind), time.main_minutes, time.count, time.seconds));
            assert_eq!(found, expected, "{root}");
        }
    }
}
