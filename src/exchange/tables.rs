//! An event as plain tables, for spreadsheets and for a page that stands alone.

use std::collections::HashMap;

use super::Archive;
use super::office::{Office, sign};
use crate::rating::Rank;
use crate::rules::{Colour, Points};
use crate::text::{Keyword, Locale, Message, msg};
use crate::tournament::{Criterion, Game, Lineup, Participation, Player, Standings, System, Teams, Tournament};

/// The text that is shown in place of a disqualified player's place.
pub const DISQUALIFIED: &str = "DQ";

#[derive(Clone)]
pub enum Cell {
    Text(String),
    Number(f64),
    Rank(Rank),
    /// Words of Teai's own.
    Words(Message),
}

impl Cell {
    /// As people read it. `to_string` gives it as programs do.
    pub fn in_language(&self, locale: &Locale) -> String {
        match self {
            Self::Rank(rank) => locale.format(&rank.label()),
            Self::Words(words) => locale.format(words),
            Self::Text(_) | Self::Number(_) => self.to_string(),
        }
    }
}

pub struct Table {
    pub title: Message,
    /// Each column's name for programs, and its label for people.
    pub columns: Vec<(String, Message)>,
    pub rows: Vec<Vec<Cell>>,
    /// Explanations of the table's headings and symbols.
    pub legend: Vec<Message>,
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Rank(rank) => rank.fmt(f),
            Self::Words(words) => words.fmt(f),
        }
    }
}

pub(super) fn text(text: impl ToString) -> Cell {
    Cell::Text(text.to_string())
}

pub(super) fn rank(rank: Option<Rank>) -> Cell {
    rank.map_or(text(""), Cell::Rank)
}

pub(super) fn points(points: Points) -> Cell {
    Cell::Number(f64::from(points.quarters()) / 4.0)
}

impl Table {
    pub(super) fn new(title: Message, rows: usize) -> Self {
        Self { title, columns: Vec::new(), rows: (0..rows).map(|_| Vec::new()).collect(), legend: Vec::new() }
    }

    pub(super) fn column(&mut self, name: &str, label: Message, cell: impl Fn(usize) -> Cell) {
        self.columns.push((name.to_owned(), label));
        self.rows.iter_mut().enumerate().for_each(|(at, row)| row.push(cell(at)));
    }

    /// Adds a column of text, unless all its cells would be empty.
    pub(super) fn text_column(&mut self, name: &str, label: Message, cell: impl Fn(usize) -> String) {
        if (0..self.rows.len()).any(|at| !cell(at).is_empty()) {
            self.column(name, label, |at| Cell::Text(cell(at)));
        }
    }
}

pub fn stage_name(archive: &Archive, stage: usize) -> Message {
    let name = &archive.stages[stage].name;
    if name.is_empty() { msg!("main-section") } else { Message::plain(name) }
}

/// The title, after the name of its stage if the event has several.
pub fn in_stage(archive: &Archive, stage: usize, title: Message) -> Message {
    match archive.stages.len() {
        1 => title,
        _ => msg!("error-in-field", field = stage_name(archive, stage), cause = title),
    }
}

/// Formats a wall list's cell: `5+/b2` is a win against line 5, as Black with 2 stones. `!` marks a result by default.
fn mark(turn: Participation, lines: &[usize]) -> String {
    let Participation::Game(game, side) = turn else {
        return if turn == Participation::Bye { "0+" } else { "" }.to_owned();
    };
    let sign = game.outcome().map_or('?', |_| sign(turn.won()));
    let colour = game.colour(side).map_or('?', |colour| if colour == Colour::Black { 'b' } else { 'w' });
    format!(
        "{}{sign}{}{colour}{}",
        lines[game.player(!side)],
        if game.is_by_default() { '!' } else { '/' },
        game.odds.handicap
    )
}

/// The standings as a table, which Teai can read back as a list of players. `in_full` splits names and adds ids.
pub fn standings(event: &Tournament, in_full: bool) -> Table {
    let standings = Standings::after(event, event.rounds.len());
    let lines = &standings.rows;
    let mut line_of = vec![0; event.players.len()];
    (1..).zip(lines).for_each(|(number, line)| line_of[line.player] = number);
    let player = |at: usize| -> &Player { &event.players[lines[at].player] };
    let mut table = Table::new(msg!("standings"), lines.len());
    table.column("line", msg!("line"), |at| Cell::Number((at + 1) as f64));
    let is_grouped = event.settings.system == System::RoundRobin;
    table.column("place", msg!("place"), |at| {
        let place = if is_grouped { lines[at].place_in_category } else { lines[at].place };
        place.map_or(text(DISQUALIFIED), |place| Cell::Number(place as f64))
    });
    if in_full {
        table.column("last_name", msg!("column-last-name"), |at| text(&player(at).last_name));
        table.column("first_name", msg!("column-first-name"), |at| text(&player(at).first_name));
    } else {
        table.column("name", msg!("name"), |at| text(player(at).name()));
    }
    table.column("rank", msg!("field-rank"), |at| rank(player(at).rank));
    table.text_column("team", msg!("field-team"), |at| player(at).team.clone());

    let mut criteria = event.criteria();
    criteria.retain(|criterion| {
        !matches!(criterion, Criterion::Category | Criterion::Rank | Criterion::Rating | Criterion::Reach)
    });
    criteria.extend((!criteria.contains(&Criterion::Nbw)).then_some(Criterion::Nbw));
    for criterion in criteria {
        let figures = standings.figures(criterion);
        let (heading, label) = event.settings.heading_and_label(criterion);
        let shown = standings.shown(criterion, &figures);
        table.legend.push(label);
        table.column(criterion.key(), heading, |at| match criterion {
            Criterion::Total => Cell::Number(shown[lines[at].player].parse().unwrap_or_default()),
            _ => points(criterion.as_shown(figures[lines[at].player], event.settings.win())),
        });
    }
    table.legend.extend((!event.rounds.is_empty()).then(|| msg!("exported-legend")));
    for round in 1..=event.rounds.len() {
        let cell = |at: usize| Cell::Text(mark(standings.scores.turns(lines[at].player)[round - 1], &line_of));
        table.column(&format!("round_{round}"), msg!("round-n", n = round), cell);
    }
    table.column("rating", msg!("field-rating"), |at| {
        player(at).rating.map_or(text(""), |rating| Cell::Number(rating.into()))
    });
    table.column("club", msg!("field-club"), |at| text(&player(at).club));
    table.column("country", msg!("field-country"), |at| text(&player(at).country));
    for office in Office::ALL.iter().filter(|_| in_full) {
        table.text_column(&office.id_field(), office.id_label(), |at| office.id_of(player(at)).to_owned());
    }
    table.text_column("withdrew_after", msg!("withdrew-after"), |at| {
        player(at).left_after.map(|round| round.to_string()).unwrap_or_default()
    });
    table.legend.extend(lines.iter().any(|line| line.place.is_none()).then(|| msg!("exported-disqualified-legend")));
    table
}

/// The players' standings in full. In a team event each row also has its team's place and figures.
pub fn standings_with_teams(event: &Tournament) -> Table {
    let singles = event.as_singles();
    let mut table = standings(&singles, true);
    let Some(teams) = Teams::of(event).filter(|_| event.settings.teams.lineup == Lineup::Teams) else { return table };
    let order = |event: &Tournament| {
        Standings::after(event, event.rounds.len()).rows.iter().map(|row| row.player).collect::<Vec<_>>()
    };
    let team_rows: HashMap<_, _> = order(&teams.event).into_iter().zip(0..).collect();
    let rows: Vec<Option<usize>> =
        order(&singles).iter().map(|&player| team_rows.get(&teams.team_of[player]?).copied()).collect();
    let of_teams = standings(&teams.event, false);
    let is_figure = |name: &str| {
        name == "place"
            || Criterion::from_key(name).is_some_and(|own| !matches!(own, Criterion::Rank | Criterion::Rating))
    };
    for (column, (name, label)) in of_teams.columns.iter().enumerate().filter(|(_, (name, _))| is_figure(name)) {
        table.column(&format!("team_{name}"), label.clone(), |at| {
            rows[at].map_or(text(""), |row| of_teams.rows[row][column].clone())
        });
    }
    table
}

fn round(event: &Tournament, number: usize) -> Table {
    let round = &event.rounds[number - 1];
    let mut table = Table::new(msg!("round-n", n = number), round.games.len() + round.byes.len());
    table.legend.push(msg!("exported-round-legend"));
    let of_game = |at: usize, cell: &dyn Fn(&Game) -> Cell| round.games.get(at).map_or(text(""), cell);
    let seat = |game: &Game, side: usize| text(event.players[game.player(game.sides()[side])].name());
    table.column("table", msg!("field-table"), |at| of_game(at, &|game| Cell::Number(game.table.into())));
    table.column("black", msg!("colour-black"), |at| match round.games.get(at) {
        Some(game) => seat(game, 0),
        None => text(event.players[round.byes[at - round.games.len()]].name()),
    });
    table.column("white", msg!("colour-white"), |at| of_game(at, &|game| seat(game, 1)));
    table.column("stones", msg!("field-handicap"), |at| of_game(at, &|game| Cell::Number(game.odds.handicap.into())));
    table.column("komi", msg!("field-komi"), |at| of_game(at, &|game| points(game.odds.komi)));
    table.column("result", msg!("result"), |at| of_game(at, &|game| text(game.notation().unwrap_or_default())));
    let winner = |game: &Game| Some(event.players[game.player(game.outcome()?.winner()?)].name());
    table.column("winner", msg!("winner"), |at| of_game(at, &|game| text(winner(game).unwrap_or_default())));
    table
}

/// Each stage's standings and rounds.
pub fn all(archive: &Archive, in_full: bool) -> Vec<Table> {
    let mut all = Vec::new();
    for stage in 0..archive.stages.len() {
        let mut event = archive.published(stage);
        event.players.iter_mut().filter(|_| !in_full).for_each(Player::hide_name);
        let singles = event.as_singles();
        let first = all.len();
        match Teams::of(&event).filter(|_| event.settings.teams.lineup == Lineup::Teams) {
            Some(teams) => all.extend([
                standings(&teams.event, false),
                Table { title: msg!("members-results"), ..standings(&singles, in_full) },
            ]),
            None => all.push(standings(&singles, in_full)),
        }
        all.extend((1..=singles.rounds.len()).map(|number| round(&singles, number)));
        for table in &mut all[first..] {
            table.title = in_stage(archive, stage, table.title.clone());
        }
    }
    all
}
