//! The cross table after any round.

use askama::Template;

use crate::app::{Error, Event, Result, WholeEvent};
use crate::rating::Rank;
use crate::rules::{Colour, Outcome, Points};
use crate::text::{Keyword, Message, msg};
use crate::tournament::{Criterion, Player, Standings, Tournament, Turn};
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "standings.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    after: usize,
    title: Message,
    open_games: usize,
    columns: Vec<(Criterion, Vec<String>)>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    /// On the first row of a category.
    category: Option<Message>,
    place: usize,
    place_in_category: Option<usize>,
    at: usize,
    player: &'a Player,
    path: String,
    cells: Vec<Cell<'a>>,
}

/// A round, as in a wall list: `5+b2` is a win against line 5, as Black with 2 stones.
struct Cell<'a> {
    mark: String,
    colour: String,
    won: bool,
    game: Option<(String, &'a Player)>,
}

/// The event's criteria, and always the wins, each with every player's figure in the order of entry.
pub fn columns(standings: &Standings) -> Vec<(Criterion, Vec<String>)> {
    let event = standings.scores.event;
    let mut criteria = event.settings.criteria.clone();
    criteria.retain(|criterion| !matches!(criterion, Criterion::Category | Criterion::Rank));
    if !criteria.contains(&Criterion::Nbw) {
        criteria.push(Criterion::Nbw);
    }
    let cells = |criterion| match criterion {
        Criterion::Rating => event
            .players
            .iter()
            .map(|player| player.rating.map(|rating| rating.to_string()).unwrap_or_default())
            .collect(),
        _ => standings.figures(criterion).into_iter().map(Points::fraction).collect(),
    };
    criteria.into_iter().map(|criterion| (criterion, cells(criterion))).collect()
}

fn category_name(tournament: &Tournament, category: usize) -> Message {
    let limits = &tournament.settings.categories;
    let top = category.checked_sub(1).map_or(Rank::HIGHEST, |above| Rank::from_step(limits[above].step() - 1));
    msg!("category", top = top.to_string(), bottom = limits.get(category).unwrap_or(&Rank::LOWEST).to_string())
}

fn cell<'a>(whole: &'a WholeEvent, line_of: &[usize], round: usize, turn: Turn) -> Cell<'a> {
    let Turn::Game(game, side) = turn else {
        let mark = if turn == Turn::Bye { "0+" } else { "·" };
        return Cell { mark: mark.to_owned(), colour: String::new(), won: turn == Turn::Bye, game: None };
    };
    let sign = match (game.outcome, turn.won()) {
        (None, _) => "?",
        (Some(Outcome::Void), _) => "∅",
        (_, Points::ONE) => "+",
        (_, Points::HALF) => "=",
        _ => "−",
    };
    let opponent = game.player(!side);
    let mut colour = game.colour(side).map_or("", |colour| if colour == Colour::Black { "b" } else { "w" }).to_owned();
    colour.extend((game.odds.handicap > 0).then(|| game.odds.handicap.to_string()));
    let games = &whole.games[round];
    let stored = games.binary_search_by_key(&game.table, |stored| stored.game.table).ok().map(|at| &games[at]);
    Cell {
        mark: format!("{}{sign}{}", line_of[opponent], if game.played { "" } else { "!" }),
        colour,
        won: turn.won() == Points::ONE,
        game: stored
            .map(|stored| (whole.event.access.competition.game_path(stored.id), &whole.tournament.players[opponent])),
    }
}

fn rows<'a>(whole: &'a WholeEvent, standings: &Standings) -> Vec<Row<'a>> {
    let tournament = &whole.tournament;
    let mut line_of = vec![0; tournament.players.len()];
    for (number, line) in (1..).zip(&standings.lines) {
        line_of[line.player] = number;
    }
    let split = tournament.settings.criteria.first() == Some(&Criterion::Category)
        && !tournament.settings.categories.is_empty();
    let mut rows = Vec::new();
    for lines in
        standings.lines.chunk_by(|a, b| !split || tournament.category(a.player) == tournament.category(b.player))
    {
        let first = lines[0];
        rows.extend(lines.iter().map(|&line| {
            Row {
                category: (split && line == first).then(|| category_name(tournament, tournament.category(line.player))),
                place: line.place,
                place_in_category: (first.place > 1).then_some(line.place + 1 - first.place),
                at: line.player,
                player: &tournament.players[line.player],
                path: whole.event.access.competition.player_path(whole.id_of(line.player)),
                cells: standings
                    .scores
                    .turns(line.player)
                    .iter()
                    .enumerate()
                    .map(|(round, &turn)| cell(whole, &line_of, round, turn))
                    .collect(),
            }
        }));
    }
    rows
}

pub fn show(cx: &Request) -> Result<Reply> {
    let whole = cx.app.whole_event(&cx.actor, cx.slug())?;
    let event = &whole.event;
    let after = match cx.query.get("round") {
        Some(text) => text.parse().ok().filter(|&round| round <= event.published()).ok_or(Error::NotFound)?,
        None => event.published(),
    };
    let open_games = (1..=after).map(|round| whole.open_games(round)).sum();
    let title = match after {
        0 => msg!("standings-at-start"),
        _ if whole.open_games(after) > 0 => msg!("standings-during", n = after),
        _ if after == event.settings().rounds && open_games == 0 => msg!("final-standings"),
        _ => msg!("standings-after", n = after),
    };
    let standings = Standings::after(&whole.tournament, after);
    Reply::page(&Page {
        cx,
        event,
        after,
        title,
        open_games,
        columns: columns(&standings),
        rows: rows(&whole, &standings),
    })
}
