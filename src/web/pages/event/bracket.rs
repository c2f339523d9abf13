//! A knockout, drawn as columns of ties.

use std::collections::HashMap;

use askama::Template;
use askama::filters::HtmlSafe;

use super::figures::status;
use crate::app::WholeEvent;
use crate::text::{Message, msg};
use crate::tournament::{Bracket, Lineup, Matchup, MatchupName, Slot, Standings};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "event/bracket.html")]
pub struct Drawing<'a> {
    cx: &'a Context,
    /// The main bracket, then any for losers or for third place.
    wings: Vec<Vec<Level>>,
    strays: Vec<Message>,
}

impl HtmlSafe for Drawing<'_> {}

struct Level {
    title: MatchupName,
    /// Whether two of its ties feed one of the next.
    halves: bool,
    /// `None` where nobody comes.
    matchups: Vec<Option<Card>>,
}

struct Card {
    /// Its last game's page.
    path: Option<String>,
    lines: [Line; 2],
}

struct Line {
    seed: Option<usize>,
    name: Message,
    status: Option<Message>,
    wins: Option<u16>,
    /// `won`, `lost`, or neither.
    class: &'static str,
}

impl<'a> Drawing<'a> {
    pub fn of(cx: &'a Context, whole: &WholeEvent, standings: &Standings) -> Self {
        let rounds = standings.scores.rounds;
        let event = whole.paired();
        let is_match = whole.event.settings().teams.lineup == Lineup::Teams;
        let bracket = Bracket::after(event, rounds);
        let mut seeds = vec![None; event.players.len()];
        (1..).zip(event.seeded(rounds)).for_each(|(seed, player)| seeds[player] = Some(seed));
        // A player is marked once, where their run ends.
        let mut last_ties = HashMap::new();
        for matchup in &bracket.matchups {
            for slot in matchup.slots {
                if let Slot::Taken(player) = slot {
                    last_ties.insert(player, matchup.title);
                }
            }
        }
        let card = |matchup: &Matchup| {
            let line = |side: usize| match matchup.slots[side] {
                Slot::Taken(player) => Line {
                    seed: seeds[player],
                    name: Message::plain(event.players[player].name()),
                    status: status(standings, player).filter(|_| last_ties.get(&player) == Some(&matchup.title)),
                    wins: (matchup.games.len() > usize::from(matchup.is_open)).then_some(matchup.wins[side]),
                    class: if matchup.winner == Slot::Waiting || !matchup.is_real() {
                        ""
                    } else if matchup.winner == matchup.slots[side] {
                        "won"
                    } else {
                        "lost"
                    },
                },
                Slot::Empty => Line { seed: None, name: msg!("turn-bye"), status: None, wins: None, class: "lost" },
                Slot::Waiting => {
                    Line { seed: None, name: Message::plain("…"), status: None, wins: None, class: "lost" }
                }
            };
            let path = matchup
                .games
                .last()
                .map(|&(round, at)| whole.table_path(round, event.rounds[round].games[at].table, is_match));
            (matchup.slots != [Slot::Empty; 2]).then(|| Card { path, lines: [0, 1].map(line) })
        };
        let wing = |is_lower: bool| {
            let own = bracket.matchups.iter().filter(|matchup| {
                matches!(matchup.title, MatchupName::Losers(_) | MatchupName::ThirdPlace) == is_lower
            });
            let own: Vec<_> = own.collect();
            let levels: Vec<_> = own.chunk_by(|a, b| a.title == b.title).collect();
            let level = |(at, matchups): (usize, &&[&Matchup])| Level {
                title: matchups[0].title,
                halves: levels.get(at + 1).is_some_and(|next| next.len() < matchups.len()),
                matchups: matchups.iter().map(|matchup| card(matchup)).collect(),
            };
            levels.iter().enumerate().map(level).collect::<Vec<_>>()
        };
        let stray = |(round, at): (usize, usize)| {
            let [first, second] = event.rounds[round].games[at].players.map(|player| event.players[player].name());
            msg!("stray-game", n = round + 1, first = first, second = second)
        };
        let wings = [false, true].map(wing).into_iter().filter(|wing| !wing.is_empty()).collect();
        Self { cx, wings, strays: bracket.strays().into_iter().map(stray).collect() }
    }
}
