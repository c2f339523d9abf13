//! A spreadsheet of past games, one to a row under a header.

use chrono::NaiveDate;

use super::cells::{self, Row, is_blank};
use super::columns::HEADER_WITHIN;
use crate::exchange::dates::DateOrder;
use crate::rules::{Colour, MAX_HANDICAP, Outcome, Points, Reason, Side};
use crate::terms::Odds;
use crate::text::{FileError, Message, excerpt, half_width, msg, name_words, number};
use crate::tournament::Player;

pub(super) const MAX_ROWS: usize = 200_000;

/// A member's name, with their number if that is given to tell namesakes apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberName {
    pub name: String,
    pub id: Option<i64>,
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

/// Each column's headers, folded and without spaces.
const DATE: &str = "date day played datum tarih 日期";
const BLACK: &str = "black blackplayer noir schwarz siyah 黑 黑方";
const WHITE: &str = "white whiteplayer blanc weiss weiß beyaz 白 白方";
const RESULT: &str = "result resultat ergebnis sonuc 结果";
const WINNER: &str = "winner wonby gagnant sieger kazanan 胜者 胜方";
const LOSER: &str = "loser perdant verlierer kaybeden 负者 负方";
const STONES: &str = "stones handicap handicapstones ha hc h vorgabe avans 让子";
const KOMI: &str = "komi 贴目";

struct Header(Vec<String>);

impl Header {
    fn of(row: &Row) -> Self {
        Self(row.cells.iter().map(|cell| cells::heading(cell)).collect())
    }

    fn position(&self, names: &str) -> Option<usize> {
        cells::find_heading(&self.0, names)
    }

    fn is_complete(&self) -> bool {
        let has = |names| self.position(names).is_some();
        has(DATE) && ((has(BLACK) && has(WHITE) && (has(RESULT) || has(WINNER))) || (has(WINNER) && has(LOSER)))
    }

    fn cell<'a>(&self, row: &'a Row, names: &str) -> Option<&'a str> {
        row.cells.get(self.position(names)?).map(String::as_str).filter(|cell| !is_blank(cell))
    }
}

/// Reads every game in the text, or returns the first bad row's error.
pub fn games(text: &str) -> Result<Vec<PastGame>, FileError> {
    let rows = cells::rows(text, MAX_ROWS)?;
    let found = rows.iter().take(HEADER_WITHIN).map(Header::of).enumerate().find(|(_, header)| header.is_complete());
    let (at, header) =
        found.ok_or_else(|| FileError::at(rows.first().map_or(1, |row| row.line), msg!("error-games-header")))?;
    let body: Vec<_> = rows[at + 1..].iter().filter(|row| row.cells != rows[at].cells).collect();
    let order = DateOrder::of(body.iter().filter_map(|row| header.cell(row, DATE)));
    body.into_iter().map(|row| game(&header, row, order).map_err(|cause| FileError::at(row.line, cause))).collect()
}

fn named(cell: Option<&str>) -> Result<MemberName, Message> {
    let cell = super::write::as_entered(cell.ok_or(msg!("error-row-without-name"))?);
    let numbered = cell.rsplit_once(" #").and_then(|(name, id)| Some((name, Some(id.parse().ok()?))));
    let (name, id) = numbered.unwrap_or((cell, None));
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

fn game(header: &Header, row: &Row, order: DateOrder) -> Result<PastGame, Message> {
    let cell = |names| header.cell(row, names);
    let by_colour = cell(BLACK).is_some() || cell(WHITE).is_some() || header.position(LOSER).is_none();
    let players = if by_colour {
        [named(cell(BLACK))?, named(cell(WHITE))?]
    } else {
        [named(cell(WINNER))?, named(cell(LOSER))?]
    };
    let [result, winner] = [RESULT, WINNER].map(|names| cell(names).map(|text| outcome(text, &players)).transpose());
    let outcome = match (result?, winner?) {
        // In a row with no colours, the winner's column decides who won, and the result only says how.
        (Some(Outcome::Win(_, reason)), _) if !by_colour => Outcome::Win(Side::First, reason),
        (Some(result), Some(winner)) if by_colour && result.winner() != winner.winner() => {
            return Err(msg!("error-row-two-winners"));
        }
        (result, winner) => result.or(winner).ok_or(msg!("error-row-without-result"))?,
    };
    Ok(PastGame {
        line: row.line,
        day: order.read(cell(DATE).unwrap_or_default())?,
        players,
        black: (by_colour && yes(cell("coloursknown"), true)?).then_some(Side::First),
        outcome,
        handicap: cell(STONES).map_or(Ok(0), |stones| number(&cells::whole_number(stones), 0..=MAX_HANDICAP))?,
        komi: cell(KOMI).map(Odds::parse_komi).transpose()?,
        rated: yes(cell("rated"), true)?,
        played: !yes(cell("bydefault"), false)?,
    })
}

/// Whether text that parses as a result could be a name, such as “B. Smith” or “白石”. Such text is not accepted as a
/// result.
fn could_be_a_name(text: &str) -> bool {
    const WORDS: &str = "b w black white r t f a the by on of with point points pt pts zi moku time timeout out \
                         default no result win wins won lose loses lost loss res resign resigns resigned resignation \
                         forfeit forfeits forfeited withdraws withdrew draw drawn game jigo void";
    const COLOURS: &str = "黑黒흑白백方番棋";
    const ENDINGS: &str = "胜勝승负負败敗패输輸投弃棄권和碁ゴ";
    let text = half_width(text).to_lowercase();
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let mut signs = text.chars().filter(|c| c.is_alphabetic() && !c.is_ascii());
    let ends_a_game = text.contains(|c| c == '+' || ENDINGS.contains(c));
    !ends_a_game
        && (words.any(|word| !WORDS.split(' ').any(|known| known == word)) || signs.any(|c| !COLOURS.contains(c)))
}

/// The winner's name, a colour, `1-0`, or a result as records write it.
fn outcome(text: &str, players: &[MemberName; 2]) -> Result<Outcome<Side>, Message> {
    let winner = named(Some(text))?;
    let is_winner = |side: &Side| {
        let player = &players[side.index()];
        name_words(&player.name) == name_words(&winner.name) && player.id == winner.id
    };
    let by_colour = match text.replace(' ', "").as_str() {
        "1-0" | "1:0" => Some(Outcome::Win(Colour::Black, Reason::Unknown)),
        "0-1" | "0:1" => Some(Outcome::Win(Colour::White, Reason::Unknown)),
        "=" | "½-½" => Some(Outcome::Draw),
        _ => crate::record::read_result(text).filter(|_| !could_be_a_name(text)),
    };
    let by_name = match Side::BOTH.into_iter().filter(is_winner).collect::<Vec<_>>()[..] {
        [side] => Some(Outcome::Win(side, Reason::Unknown)),
        _ => None,
    };
    let outcome = by_name.or_else(|| by_colour?.try_map(|colour| Some(colour.side(Side::First))));
    outcome.ok_or_else(|| msg!("error-result", text = excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        let line = |game: PastGame| {
            let winner = game.outcome.winner().map_or("draw", |side| &game.players[side.index()].name);
            format!("{} {winner} h{}", game.day, game.handicap)
        };
        games(text).map(|games| games.into_iter().map(line).collect()).map_err(|error| error.to_string())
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
}
