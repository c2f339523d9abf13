//! A table of a club's past games, one to a row.

mod columns;
mod result;

use chrono::NaiveDate;
use columns::{Column, PAIRS, find_pair};
use result::Stated;

use super::cells::{Row, exact_digits};
use super::notes::Notes;
use super::players::typed::name_and_rank;
use super::table::{Contents, Table};
use super::workbook::MAX_ROWS;
use crate::exchange::dates::DateOrder;
use crate::rating::Rank;
use crate::rules::{Colour, Outcome, Points, Reason, Side};
use crate::terms::Odds;
use crate::text::{Message, excerpt, msg};
use crate::tournament::Player;

/// A member's name, with their number if that is given to tell namesakes apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberName {
    pub name: String,
    pub id: Option<i64>,
}

impl MemberName {
    /// Parts a name such as `Adam 10k`.
    pub fn without_rank(&self) -> (&str, Option<Rank>) {
        name_and_rank(&self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub line: usize,
    pub day: NaiveDate,
    pub players: [MemberName; 2],
    pub black: Option<Side>,
    pub outcome: Outcome<Side>,
    pub handicap: u8,
    pub komi: Option<Points>,
    pub rated: bool,
    pub played: bool,
}

impl Contents for PastGame {
    type Column = Column;
    const UNUSED: Column = Column::Other;
    const MOST_ROWS: usize = MAX_ROWS;

    fn header(rows: &[Row], at: usize) -> Option<Vec<Column>> {
        columns::header(&rows[at])
    }

    fn guess(table: &mut Table<Column>) -> bool {
        if table.header.is_none() {
            columns::guess(table);
        }
        if let Some(dates) = table.position(Column::Date) {
            table.fill_down(dates);
        }
        columns::is_complete(&table.columns)
    }

    fn read(table: &Table<Column>, notes: &mut Notes) -> Vec<(usize, Result<Self, Message>)> {
        if !columns::is_complete(&table.columns) {
            let first = table.header.as_ref().or(table.rows.first());
            return first.map(|row| (row.line, Err(msg!("error-games-header")))).into_iter().collect();
        }
        let has_figures =
            |at| table.cells(at).any(|cell| result::figures(cell, Side::First).is_some_and(|own| own != Outcome::Draw));
        if find_pair(&table.columns, PAIRS[0]).is_some_and(|[black, white]| white < black)
            && table.position(Column::Result).is_some_and(has_figures)
        {
            notes.add(msg!("note-white-first"));
        }
        let order = DateOrder::of(table.position(Column::Date).into_iter().flat_map(|at| table.cells(at)));
        table.rows.iter().map(|row| (row.line, game(table, row, order))).collect()
    }
}

fn named(cell: Option<&str>) -> Result<MemberName, Message> {
    let cell = super::write::as_entered(cell.ok_or(msg!("error-row-without-name"))?);
    let numbered = cell.rsplit_once(" #").and_then(|(name, id)| Some((name, Some(id.parse().ok()?))));
    let (name, id) = numbered.unwrap_or((&cell, None));
    if name.chars().count() > 2 * Player::TEXT_LENGTH + 1 {
        return Err(msg!("error-too-long", most = Player::TEXT_LENGTH));
    }
    Ok(MemberName { name: name.to_owned(), id })
}

fn yes(cell: Option<&str>, usual: bool) -> Result<bool, Message> {
    cell.map_or(Ok(usual), |cell| match cell.to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "x" | "是" => Ok(true),
        "no" | "n" | "false" | "0" | "否" => Ok(false),
        _ => Err(msg!("error-yes-or-no", text = excerpt(cell))),
    })
}

fn game(table: &Table<Column>, row: &Row, order: DateOrder) -> Result<PastGame, Message> {
    let cell = |column| row.cell(table.position(column)?);
    let mut pairs = PAIRS.into_iter().filter_map(|pair| Some((pair[0], find_pair(&table.columns, pair)?)));
    let (first_is, places) = pairs
        .find(|(_, places)| places.iter().any(|&at| row.cell(at).is_some()))
        .ok_or(msg!("error-row-without-name"))?;
    let players = [named(row.cell(places[0]))?, named(row.cell(places[1]))?];
    let left = if places[0] < places[1] { Side::First } else { Side::Second };
    let handicap = cell(Column::Stones).map_or(Ok(0), |stones| Odds::parse_handicap(&exact_digits(stones)?))?;

    let stated = |column| cell(column).map(|text| result::read(text, &players, left)).transpose();
    let winner = match first_is {
        Column::Winner => Some(Stated::BySide(Outcome::Win(Side::First, Reason::Unknown))),
        _ => stated(Column::Winner)?,
    };
    let is_own_result = first_is == Column::Player && PAIRS[0].iter().all(|colour| !table.columns.contains(colour));
    let result = match (cell(Column::Result), &winner) {
        (Some(text), Some(Stated::BySide(Outcome::Win(side, _)))) if let Some(margin) = result::margin(text) => {
            Some(Stated::BySide(Outcome::Win(*side, Reason::Count(margin))))
        }
        (Some(text), _) if let Some(outcome) = result::won_or_lost(text, left).filter(|_| is_own_result) => {
            Some(Stated::BySide(outcome))
        }
        _ => stated(Column::Result)?,
    };
    let named_as = |column| result::side_named(cell(column)?, &players);
    let black = match (first_is, &winner, &result) {
        (Column::Black, ..) => Some(Side::First),
        (Column::Weaker, ..) if handicap > 0 => Some(Side::First),
        _ if let Some(side) = named_as(Column::Black).or(named_as(Column::White).map(|side| !side)) => Some(side),
        (_, Some(Stated::BySide(Outcome::Win(side, _))), Some(Stated::ByColour(Outcome::Win(colour, _)))) => {
            Some(if *colour == Colour::Black { *side } else { !*side })
        }
        _ => None,
    };
    let by_side = |stated| match stated {
        Stated::BySide(outcome) => Ok(outcome),
        Stated::ByColour(outcome) => {
            outcome.try_map(|colour| Some(colour.side(black?))).ok_or(msg!("error-row-without-black"))
        }
    };
    let outcome = match (result.map(by_side).transpose()?, winner.map(by_side).transpose()?) {
        // A sheet of winners and losers has to put the players of a drawn game somewhere.
        (Some(result), _) if first_is == Column::Winner && result.winner().is_none() => result,
        (Some(result), Some(winner)) if result.winner() != winner.winner() => {
            return Err(msg!("error-row-two-winners"));
        }
        (result, winner) => result.or(winner).ok_or(msg!("error-row-without-result"))?,
    };
    let are_colours_known = yes(cell(Column::ColoursKnown), true)?;
    Ok(PastGame {
        line: row.line,
        day: order.read(cell(Column::Date).unwrap_or_default())?,
        black: black.filter(|_| are_colours_known),
        players,
        outcome,
        handicap,
        komi: cell(Column::Komi).map(Odds::parse_komi).transpose()?,
        rated: yes(cell(Column::Rated), true)?,
        played: !yes(cell(Column::ByDefault), false)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exchange::sheet::{Choices, Sheets, read_text};

    fn read(text: &str) -> Result<Vec<String>, String> {
        let line = |game: PastGame| {
            let winner = game.outcome.winner().map_or("draw", |side| &game.players[side.index()].name);
            format!("{} {winner} h{}", game.day, game.handicap)
        };
        read_text(text)
            .map(|games: Vec<PastGame>| games.into_iter().map(line).collect())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn one_history_reads_the_same_however_it_is_kept() {
        for text in [
            "date,black,white,result,stones\n2026-03-04,Ash,Bo Birch,W+R,2\n2026-03-18,Ash,Bo Birch,B+3.5,",
            "Ladder 2026;;\n\nWhite;Black;Winner;Date;Handicap\nBo Birch;Ash;Birch Bo;4.3.2026;2\n;;;\n\
             Bo Birch;Ash;black;18.03.26;0",
            "Day\tBlack\tWhite\tResult\tH\n3/4/2026\tAsh\tBo Birch\t0-1\t2.0\n3/18/2026 19:30\tAsh\tBo Birch\t黑中盘胜\t",
        ] {
            assert_eq!(read(text).unwrap(), ["2026-03-04 Bo Birch h2", "2026-03-18 Ash h0"], "{text}");
        }
        for result in ["W", "White wins by 3.5 points", "Black resigned", "白", "白方", "백 불계승", "白中押し勝ち"]
        {
            assert_eq!(
                read(&format!("date,black,white,result\n2026-03-18,Ash,Bo,{result}")).unwrap(),
                ["2026-03-18 Bo h0"]
            );
        }
        assert_eq!(read("Date,Winner,Loser\n18 Mar 2026,Ash,Bo").unwrap(), ["2026-03-18 Ash h0"]);
        assert_eq!(
            read("date,winner,loser,result,handicap stones\n2026-03-18,Ash,Bo,Draw,5").unwrap(),
            ["2026-03-18 draw h5"]
        );
    }

    #[test]
    fn a_fault_names_its_line_and_nothing_is_guessed() {
        let refusal = |row: &str| read(&format!("date,black,white,result,stones\n{row}")).unwrap_err();
        assert!(refusal("3/4/2026,A,C,B+R").starts_with("Line 2: “3/4/2026” could put"));
        assert!(refusal("2026-03-04,A,C,B+R,26").starts_with("Line 2: “26” is not"));
        for stranger in ["B. Smith", "White Walter", "白石"] {
            assert!(refusal(&format!("2026-03-04,A,C,{stranger}")).contains("is not a result"), "{stranger}");
        }
        assert!(refusal("2026-03-04,A,C,Zed").starts_with("Line 2: “Zed” is not a result"));
        assert!(read("date,black,white,result,winner\n2026-03-18,Ash,Bo,B+R,Bo").unwrap_err().contains("disagree"));
        assert!(read("who,when\nA,today").unwrap_err().starts_with("Line 1: "));
    }

    fn notes(text: &str) -> String {
        let reading = crate::exchange::sheet::read::<PastGame>(&Sheets::of_text(text), &Choices::default()).unwrap();
        reading.notes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn black(text: &str) -> Option<String> {
        let game = read_text::<PastGame>(text).unwrap().remove(0);
        game.black.map(|side| game.players[side.index()].name.clone())
    }

    #[test]
    fn the_first_figure_belongs_to_the_first_column() {
        let text = "Date,White,Black,Result\n2026-03-19,Ash,Bo,1-0";
        assert_eq!(read(text).unwrap(), ["2026-03-19 Ash h0"]);
        assert!(notes(text).contains("first figure is taken as White's"));
        assert_eq!(read("Date,Player 1,Player 2,Result\n2026-03-19,Ash,Bo,0:1").unwrap(), ["2026-03-19 Bo h0"]);
    }

    #[test]
    fn black_is_found_without_a_column_for_each_colour() {
        assert_eq!(black("Date,Stronger,Weaker,Stones,Winner\n2026-03-18,Ash,Bo,2,Bo").unwrap(), "Bo");
        assert_eq!(black("Date,Winner,Loser,Result\n2026-03-18,Ash,Bo,W+R").unwrap(), "Bo");
        assert_eq!(black("Date,Winner,Loser,Black\n2026-03-18,Ash,Bo,Ash").unwrap(), "Ash");
        assert_eq!(black("Date,Winner,Loser,Stones\n2026-03-18,Ash,Bo,2"), None);
        assert!(read("Date,Player,Opponent,Result\n2026-03-18,Ash,Bo,B+R").unwrap_err().contains("who had Black"));
    }

    #[test]
    fn titles_totals_and_unknown_headers_are_told() {
        let text = "Elm ladder\nWhen,Home,Away,Winner\n2026-03-18,Ash,Bo 3k,Bo\nTotal,,,1";
        assert_eq!(read(text).unwrap(), ["2026-03-18 Bo 3k h0"]);
        for words in ["as a title", "as a total", "“When” is taken as: Date", "“Away” is taken as: A player"] {
            assert!(notes(text).contains(words), "{words}: {}", notes(text));
        }
    }

    #[test]
    fn a_diary_of_games_is_read() {
        let text = "Date,Player,Opponent,Result\n2026-03-18,Ash,Bo,Won\n,Ash,Cy,L";
        assert_eq!(read(text).unwrap(), ["2026-03-18 Ash h0", "2026-03-18 Cy h0"]);
        assert_eq!(notes(text), "Line 3: “2026-03-18” is taken from the row above.");
        let game = read_text::<PastGame>("Date,Winner,Loser,Result\n2026-03-18,Ash,Bo,5.5").unwrap().remove(0);
        assert_eq!(game.outcome, Outcome::Win(Side::First, Reason::Count(Points::from_halves(11))));
    }

    #[test]
    fn a_handicap_is_read_in_words() {
        let stones =
            |cell: &str| read(&format!("日期,黑方,白方,结果,让子\n2026-03-18,甲,乙,黑胜,{cell}")).unwrap()[0].pop();
        assert_eq!(
            ["分先", "让先", "让二子", "3子", "4E+00", "H5 stones"].map(stones),
            ['0', '1', '2', '3', '4', '5'].map(Some)
        );
    }
}
