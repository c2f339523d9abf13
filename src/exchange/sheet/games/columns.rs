//! What the columns of a table of past games mean.

use crate::exchange::dates::read_in_either_order;
use crate::exchange::sheet::cells::{Row, by_heading, heading};
use crate::exchange::sheet::players::typed::name_and_rank;
use crate::exchange::sheet::table::Table;
use crate::text::{keywords, name_words};

keywords! {
    Column, "game-column" {
        Date = "date",
        Black = "black",
        White = "white",
        Winner = "winner",
        Loser = "loser",
        Stronger = "stronger",
        Weaker = "weaker",
        /// Either of two columns that name the players and say no more about them.
        Player = "player",
        Result = "result",
        Stones = "stones",
        Komi = "komi",
        Rated = "rated",
        ByDefault = "by-default",
        ColoursKnown = "colours-known",
        Other = "other",
    }
}

/// The known headers of each column, as `heading` gives them.
const KNOWN: [(Column, &str); 13] = [
    (
        Column::Date,
        "date day played dateplayed datum jour tarih 日期 对局日期 比赛日期 對局日期 比賽日期 日付 対局日 날짜",
    ),
    (Column::Black, "black blackplayer playerblack noir schwarz siyah 黑 黑方 黑棋 执黑 執黑 黒 黒番 흑"),
    (Column::White, "white whiteplayer playerwhite blanc weiss weiß beyaz 白 白方 白棋 执白 執白 白番 백"),
    (Column::Winner, "winner wonby gagnant vainqueur sieger gewinner kazanan 胜者 胜方 勝方 勝者 승자"),
    (Column::Loser, "loser perdant verlierer kaybeden 负者 负方 負者 負方 敗者 패자"),
    (Column::Stronger, "stronger strongerplayer 上手"),
    (Column::Weaker, "weaker weakerplayer 下手"),
    (Column::Result, "result resultat ergebnis sonuc 结果 結果 胜负 勝負 勝敗 결과"),
    (
        Column::Stones,
        "stones handicap handicapstones ha hc h vorgabe avans 让子 让子数 讓子數 授子 讓子 棋份 手合 手合割 置石 치수",
    ),
    (Column::Komi, "komi 贴目 貼目 덤"),
    (Column::Rated, "rated"),
    (Column::ByDefault, "bydefault"),
    (Column::ColoursKnown, "coloursknown"),
];
const PLAYERS: &str = "player playera playerb opponent joueur spieler oyuncu 选手 棋手 对手 甲方 乙方";

/// The pairs of columns that can name a game's first and second side.
pub const PAIRS: [[Column; 2]; 4] = [
    [Column::Black, Column::White],
    [Column::Weaker, Column::Stronger],
    [Column::Player, Column::Player],
    [Column::Winner, Column::Loser],
];

/// Where a pair's two columns are.
pub fn find_pair(columns: &[Column], [first, second]: [Column; 2]) -> Option<[usize; 2]> {
    let first = columns.iter().position(|&column| column == first)?;
    Some([first, (0..columns.len()).find(|&at| at != first && columns[at] == second)?])
}

fn has_players(columns: &[Column]) -> bool {
    PAIRS.into_iter().any(|pair| find_pair(columns, pair).is_some())
}

pub fn is_complete(columns: &[Column]) -> bool {
    let has = |column| columns.contains(&column);
    has(Column::Date) && has_players(columns) && (has(Column::Result) || has(Column::Winner))
}

fn by_headings(row: &Row) -> Vec<Column> {
    let mut columns = by_heading(row, &KNOWN, Column::Other);
    let is_player = |cell: &str| PLAYERS.split(' ').any(|word| word == heading(cell));
    row.cells
        .iter()
        .zip(&mut columns)
        .filter(|(cell, _)| is_player(cell))
        .for_each(|(_, column)| *column = Column::Player);
    columns
}

pub fn header(row: &Row) -> Option<Vec<Column>> {
    Some(by_headings(row)).filter(|columns| is_complete(columns))
}

fn is_date(cell: &str) -> bool {
    read_in_either_order(cell).is_some()
}

/// For a table whose header is not wholly known, finds what can be found. The rest is left for a person to choose.
pub fn guess(table: &mut Table<Column>) {
    let Some(first_game) = table.rows.iter().take(20).position(|row| row.cells.iter().any(|cell| is_date(cell))) else {
        if let Some(first) = table.rows.first() {
            table.columns = by_headings(first);
            table.take_header(0);
        }
        return;
    };
    if let Some(above) = first_game.checked_sub(1).filter(|&above| table.rows[above].cells.len() > 2) {
        table.columns = by_headings(&table.rows[above]);
        table.take_header(above);
    }
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    table.columns.resize(width.max(table.columns.len()), Column::Other);
    let unknown: Vec<_> = (0..width).filter(|&at| table.columns[at] == Column::Other).collect();
    let dates = unknown.iter().find(|&&at| table.cells(at).next().is_some_and(is_date));
    if let Some(&at) = dates.filter(|_| table.position(Column::Date).is_none()) {
        table.columns[at] = Column::Date;
        table.doubtful.push(at);
    }
    // The players' columns are two of which one always repeats the winner's name.
    let Some(winners) = table.position(Column::Winner).filter(|_| !has_players(&table.columns)) else { return };
    let name = |row: &Row, at: usize| row.cell(at).map(|cell| name_words(name_and_rank(cell).0));
    let names_winner = |row: &Row, at: usize| name(row, at) == name(row, winners);
    let holds_players =
        |pair: &&[usize]| table.rows.iter().take(20).all(|row| pair.iter().any(|&at| names_winner(row, at)));
    let unknown: Vec<_> = unknown.into_iter().filter(|&at| table.columns[at] == Column::Other).collect();
    for &at in unknown.windows(2).find(holds_players).into_iter().flatten() {
        table.columns[at] = Column::Player;
        table.doubtful.push(at);
    }
}
