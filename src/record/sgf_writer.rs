//! Writes a record as SGF: FF[4], in UTF-8.

use super::game_record::{Action, Record};
use crate::rules::{Colour, Point, Preset};

/// The value of `RU`, from SGF's specification where that names the rule set.
fn rules_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Japanese => "Japanese",
        Preset::Korean => "Korean",
        Preset::Chinese | Preset::ChineseClassic => "Chinese",
        Preset::Aga => "AGA",
        Preset::Ing => "GOE",
        Preset::NewZealand => "NZ",
    }
}

/// The properties for a player's clock after a move, if the record has it.
fn time_left(record: &Record, colour: Colour, moves: usize) -> String {
    let (readings, letter) = (&record.clocks[colour as usize], colour.letter());
    let Ok(at) = readings.binary_search_by_key(&moves, |reading| reading.moves) else { return String::new() };
    let overtime = readings[at].count.map(|count| format!("O{letter}[{count}]"));
    format!("{letter}L[{}]{}", readings[at].seconds, overtime.unwrap_or_default())
}

/// Writes a record as SGF. `more` holds extra root properties, such as `EV` and `DT`.
pub fn to_sgf(record: &Record, more: &[(&str, String)]) -> String {
    let columns = record.size.columns();
    let rows = record.size.rows();
    let facts = [
        ("SZ", Some(if columns == rows { columns.to_string() } else { format!("{columns}:{rows}") })),
        ("PB", record.black.clone()),
        ("PW", record.white.clone()),
        ("RU", record.rules.map(|rules| rules_name(rules).to_owned())),
        ("KM", record.komi.map(|komi| komi.to_string())),
        ("HA", record.handicap.map(|handicap| handicap.to_string())),
        ("RE", record.result.map(|result| result.to_string())),
        ("TM", record.time.map(|time| time.main_seconds().to_string())),
        ("OT", record.time.and_then(super::sgf_times::overtime)),
        ("PL", record.first_to_move.map(|colour| colour.letter().into())),
    ];
    let mut sgf = String::from("(;GM[1]FF[4]CA[UTF-8]");
    for (name, value) in facts
        .iter()
        .filter_map(|(name, value)| Some((name, value.as_ref()?)))
        .chain(more.iter().map(|(name, value)| (name, value)))
    {
        sgf += &format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    }
    for colour in Colour::BOTH.into_iter().filter(|&colour| record.stones_set_up(colour) > 0) {
        sgf.extend(['A', colour.letter()]);
        sgf.extend(
            record.setup.iter().filter(|stone| stone.1 == colour).map(|(point, _)| format!("[{}]", point.to_sgf())),
        );
    }
    let mut moves = 0;
    for (index, action) in record.actions.iter().enumerate() {
        sgf += if index % 12 == 0 { "\n;" } else { ";" };
        sgf += &match *action {
            Action::Move(colour, point) => {
                moves += 1;
                let point = point.map(Point::to_sgf).unwrap_or_default();
                format!("{}[{point}]{}", colour.letter(), time_left(record, colour, moves))
            }
            Action::Edit(point, stone) => format!("A{}[{}]", stone.map_or('E', Colour::letter), point.to_sgf()),
        };
    }
    sgf + ")\n"
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::record::read;
    use crate::rules::{Outcome, Points, Size};
    use crate::text::{Keyword, one_line};

    fn colour(black: bool) -> Colour {
        if black { Colour::Black } else { Colour::White }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 300,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn what_is_written_reads_back(
            (columns, rows) in (2..=25_u8, 2..=25_u8),
            names in ["[a-z\\]\\[\\\\();:é黑 ]{0,12}", "\\PC{0,8}"],
            rules in prop::sample::select(Preset::ALL)
                .prop_filter("SGF has no name for it", |&rules| rules != Preset::ChineseClassic),
            komi in -200..200,
            result in prop::sample::select(&["B+3.5", "W+R", "B+T", "W+F", "B+", "Draw", "Void", ""][..]),
            setup in prop::collection::btree_map((0..2_u8, 0..2_u8), any::<bool>(), 0..4),
            actions in prop::collection::vec((any::<bool>(), any::<u8>(), any::<u8>(), 0..12), 0..60),
        ) {
            let [black, white] = names.map(|name| Some(one_line(&name)).filter(|name| !name.is_empty()));
            let action = |(index, (black, column, row, kind)): (usize, (bool, u8, u8, i32))| {
                let point = Point::new(column % columns, row % rows);
                match kind {
                    0 => Action::Move(colour(black), None),
                    1 if index > 0 => Action::Edit(point, Some(colour(black)).filter(|_| row % 3 > 0)),
                    _ => Action::Move(colour(black), Some(point)),
                }
            };
            let record = Record {
                black,
                white,
                rules: Some(rules),
                komi: Some(Points::from_halves(komi)),
                result: Outcome::parse(result),
                setup: setup
                    .into_iter()
                    .map(|((column, row), black)| (Point::new(column, row), colour(black)))
                    .collect(),
                actions: actions.into_iter().enumerate().map(action).collect(),
                ..Record::blank(Size::rectangle(columns, rows).unwrap())
            };
            prop_assert_eq!(read(to_sgf(&record, &[("EV", "a]b".into())]).as_bytes()).unwrap(), [record]);
        }
    }
}
