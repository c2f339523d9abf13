//! Standings as a table: a wall list with a column a round, or a round robin's grid with a column an opponent.

use askama::Template;
use askama::filters::HtmlSafe;

use super::figures::{Column, columns, rating_changes, separation, status};
use crate::app::WholeEvent;
use crate::rating::{Class, Rank};
use crate::rules::{Colour, Outcome, Points};
use crate::text::{Message, msg};
use crate::tournament::{Criterion, Lineup, Participation, Plan, Player, Standings, System, Tournament};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "event/cross_table.html")]
pub struct CrossTable<'a> {
    cx: &'a Context,
    columns: Vec<Column>,
    cells: usize,
    is_grid: bool,
    rows: Vec<Row<'a>>,
    players: &'a [Player],
}

impl HtmlSafe for CrossTable<'_> {}

struct Row<'a> {
    /// On the first row of a category or a group.
    category: Option<Message>,
    /// `None` for someone who is disqualified, or came after a schedule was drawn.
    place: Option<usize>,
    place_in_category: Option<usize>,
    status: Option<Message>,
    /// The number that cells know it by.
    line: usize,
    at: usize,
    player: &'a Player,
    path: String,
    /// The tie-break that puts it ahead of the next row.
    decides: Option<(Criterion, Message)>,
    cells: Vec<Vec<Mark>>,
}

/// One game, as in a wall list: `5+b2` is a win against line 5, as Black with 2 stones.
struct Mark {
    text: String,
    detail: String,
    won: bool,
    /// Its path, and the opponent's number in the order of entry.
    game: Option<(String, usize)>,
}

/// A, B, C, and numbers once the letters run out.
pub fn group_name(group: usize) -> Message {
    msg!("group", name = ('A'..='Z').nth(group).map_or_else(|| (group + 1).to_string(), String::from))
}

/// What a group or a category that is ranked apart is called. `None` if it is the only one.
pub fn category_name(cx: &Context, standings: &Standings, category: usize) -> Option<Message> {
    let event = standings.scores.event;
    if event.settings.system == System::RoundRobin {
        let groups = standings.scores.groups;
        return if category < groups { (groups > 1).then(|| group_name(category)) } else { Some(msg!("not-in-draw")) };
    }
    let limits = Some(&event.settings.categories).filter(|limits| !limits.is_empty())?;
    let top = category.checked_sub(1).map_or(Rank::HIGHEST, |above| Rank::from_ordinal(limits[above].ordinal() - 1));
    Some(msg!("category", top = cx.rank(top), bottom = cx.rank(*limits.get(category).unwrap_or(&Rank::LOWEST))))
}

/// With no `line`, the opponent goes unsaid.
fn mark(whole: &WholeEvent, event: &Tournament, round: usize, turn: Participation, line: Option<usize>) -> Mark {
    let Participation::Game(game, side) = turn else {
        let won = turn == Participation::Bye && !event.settings.system.has_schedule();
        return Mark { text: if won { "0+" } else { "·" }.to_owned(), detail: String::new(), won, game: None };
    };
    let sign = match (game.outcome(), turn.won()) {
        (None, _) => "?",
        (Some(Outcome::Void), _) => "∅",
        (_, Points::ONE) => "+",
        (_, Points::HALF) => "=",
        _ => "−",
    };
    let boards = event.boards.get(round).filter(|_| whole.event.settings().teams.lineup == Lineup::Teams);
    let detail = match boards {
        Some(boards) => {
            [side, !side].map(|side| boards[game.player(side)].iter().copied().sum::<Points>().fraction()).join(":")
        }
        None => {
            let colour = game.colour(side).map_or("", |colour| if colour == Colour::Black { "b" } else { "w" });
            if game.odds.handicap > 0 { format!("{colour}{}", game.odds.handicap) } else { colour.to_owned() }
        }
    };
    Mark {
        text: format!(
            "{}{sign}{}",
            line.map(|line| line.to_string()).unwrap_or_default(),
            if game.is_by_default() { "!" } else { "" }
        ),
        detail,
        won: turn.won() == Points::ONE,
        game: Some((whole.table_path(round, game.table, boards.is_some()), game.player(!side))),
    }
}

impl<'a> CrossTable<'a> {
    /// With `rated_as`, a column gives each player's expected change in rating.
    /// `is_paired` says that the standings are of `whole.paired()`, and not of its teams' members.
    pub fn of(
        cx: &'a Context,
        whole: &WholeEvent,
        standings: &Standings<'a>,
        is_paired: bool,
        rated_as: Option<Class>,
    ) -> Self {
        let event = standings.scores.event;
        let rounds = standings.scores.rounds;
        let is_grid = event.settings.system == System::RoundRobin;
        let categories = standings.rows_by_category().collect::<Vec<_>>();
        let columns = columns(standings);
        let mut line_of = vec![0; event.players.len()];
        match is_grid {
            true => categories
                .iter()
                .flat_map(|&lines| (1..).zip(lines))
                .for_each(|(number, line)| line_of[line.player] = number),
            false => (1..).zip(&standings.rows).for_each(|(number, line)| line_of[line.player] = number),
        }
        let groups = if is_grid { event.groups(rounds) } else { Vec::new() };
        let cells =
            if is_grid { groups.iter().map(Vec::len).max().unwrap_or(0).min(Plan::LARGEST_GROUP) } else { rounds };
        let cells_of = |player: usize| {
            let mut row: Vec<_> = (0..cells).map(|_| Vec::new()).collect();
            for (round, &turn) in standings.scores.turns(player).iter().enumerate() {
                let line = turn.opponent().map(|opponent| line_of[opponent]);
                let column = if is_grid { line.map(|line| line - 1) } else { Some(round) };
                if let Some(cell) = column.and_then(|column| row.get_mut(column)) {
                    cell.push(mark(whole, event, round, turn, line.filter(|_| !is_grid)));
                }
            }
            row
        };
        let name = |player| category_name(cx, standings, standings.category(player)?);
        let mut rows = Vec::new();
        for lines in &categories {
            let is_below_another = !is_grid && !rows.is_empty();
            rows.extend(lines.iter().enumerate().map(|(index, line)| {
                Row {
                    category: if index == 0 { name(line.player) } else { None },
                    place: if is_grid { line.place_in_category } else { line.place }
                        .filter(|_| !standings.missed_the_seeding(line.player)),
                    place_in_category: line.place_in_category.filter(|_| is_below_another),
                    status: status(standings, line.player),
                    line: line_of[line.player],
                    at: line.player,
                    player: &event.players[line.player],
                    path: if is_paired {
                        whole.entrant_path(line.player)
                    } else {
                        whole.event.access.competition.player_path(whole.id_of(line.player))
                    },
                    decides: lines.get(index + 1).filter(|next| next.place.is_some()).and_then(|next| {
                        let (criterion, how) = separation(standings, line.player, next.player)
                            .filter(|found| found.0 != columns[0].criterion)?;
                        Some((criterion, msg!("ahead-of", name = event.players[next.player].name(), how = how)))
                    }),
                    cells: cells_of(line.player),
                }
            }));
        }
        let mut columns = columns;
        // Beside the score, where a phone shows it.
        columns.splice(1..1, rated_as.map(|class| rating_changes(standings, class)));
        Self { cx, columns, cells, is_grid, rows, players: &event.players }
    }
}

impl Row<'_> {
    fn decided_by(&self, column: &Column) -> Option<&Message> {
        self.decides.as_ref().filter(|(criterion, _)| *criterion == column.criterion).map(|(_, words)| words)
    }
}
