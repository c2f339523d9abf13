//! Everyone entered: strongest first, or team by team.

use std::cmp::Reverse;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Event, WholeEvent};
use crate::text::{Message, msg};
use crate::tournament::{Lineup, Player, Scores, System};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "event/entrants.html")]
pub struct Entrants<'a> {
    cx: &'a Context,
    pub rows: Vec<Entrant<'a>>,
    has_start: bool,
    has_rating: bool,
}

impl HtmlSafe for Entrants<'_> {}

pub struct Entrant<'a> {
    player: &'a Player,
    path: String,
    start: String,
    /// Above the first player of a team.
    team: Option<Message>,
    status: Option<Message>,
}

pub fn status(player: &Player) -> Option<Message> {
    let rounds: Vec<_> = player.sits_out.iter().map(usize::to_string).collect();
    match player {
        Player { disqualified: true, .. } => Some(msg!("standing-disqualified")),
        Player { left_after: Some(_), .. } => Some(msg!("status-withdrawn")),
        Player { provisional: true, .. } => Some(msg!("status-provisional")),
        _ if !rounds.is_empty() => Some(msg!("status-sits-out", count = rounds.len(), rounds = rounds.join(", "))),
        Player { joined_after: 1.., .. } => Some(msg!("status-joined", n = player.joined_after + 1)),
        _ => None,
    }
}

pub fn is_drawn(event: &Event) -> bool {
    event.settings().system.has_schedule() && event.published() > 0 && event.settings().teams.lineup != Lineup::Teams
}

impl<'a> Entrants<'a> {
    pub fn of(cx: &'a Context, whole: &'a WholeEvent) -> Self {
        let tournament = &whole.tournament;
        let scores = Scores::after(tournament, 0);
        let is_drawn = is_drawn(&whole.event);
        let entrant = |(at, player): (usize, &'a Player)| Entrant {
            player,
            path: whole.event.access.competition.player_path(whole.id_of(at)),
            start: scores.start(System::McMahon, at).fraction(),
            team: None,
            status: (is_drawn && player.number.is_none())
                .then(|| msg!("not-in-draw"))
                .or_else(|| whole.players[at].attendance.waiting.then(|| msg!("waiting-list")))
                .or_else(|| status(player)),
        };
        let mut rows: Vec<_> = tournament
            .players
            .iter()
            .enumerate()
            .filter(|&(at, _)| whole.teams.as_ref().is_none_or(|teams| teams.team_of[at].is_none()))
            .map(entrant)
            .collect();
        rows.sort_by_cached_key(|row| {
            (
                row.player.seed.unwrap_or(u16::MAX),
                Reverse((row.player.rank, row.player.rating)),
                cx.locale.name_order(&row.player.name()),
            )
        });
        if let Some(teams) = &whole.teams {
            rows.iter_mut().take(1).for_each(|row| row.team = Some(msg!("no-team")));
            for (team, members) in teams.event.players.iter().zip(&teams.members) {
                let name = |at: usize| (at == members[0]).then(|| Message::plain(team.name()));
                rows.extend(
                    members.iter().map(|&at| Entrant { team: name(at), ..entrant((at, &tournament.players[at])) }),
                );
            }
        }
        let has_rating = tournament.players.iter().any(|player| player.rating.is_some());
        Self { cx, rows, has_start: tournament.settings.system == System::McMahon && whole.teams.is_none(), has_rating }
    }
}
