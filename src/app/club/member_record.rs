//! A member's games and rivals, in the club and in the events that count for it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::events::{ClubEvent, counting_events, counts_for_club, visible_event};
use super::history::resolve;
use super::members::has_history;
use super::summary::{GameSummary, LATEST_GAMES};
use crate::app::{Actor, App, Club, ClubGame, Result};
use crate::rules::Outcome;
use crate::store::games::{GameFilter, StoredGame};
use crate::store::{Conn, PlayerId, games, players};

/// What a member's page needs beside the club.
pub struct MemberRecord {
    /// Their last ten games in the club itself, newest first.
    pub latest_games: Vec<StoredGame>,
    /// Their games in counting events. The players are given as members.
    pub event_games: Vec<(ClubEvent, StoredGame)>,
    /// How many more count, which this reader may not see.
    pub hidden_games: usize,
    /// Those with the most decided games come first.
    pub rivals: Vec<Rival>,
    pub is_removable: bool,
}

/// Someone whom the member has played.
pub struct Rival {
    pub id: PlayerId,
    /// The member's wins, then their losses, including `event_games`.
    pub score: [usize; 2],
    /// The game that the two would play now. Games in events do not decide its colours, and `after` is not set.
    pub next: ClubGame,
}

fn latest_games(conn: &mut Conn, club: &Club, id: PlayerId, summary: &GameSummary) -> Result<Vec<StoredGame>> {
    let mut latest = games::load(conn, club.access.id(), GameFilter::Open)?;
    latest.retain(|stored| stored.game.players.contains(&id) && !summary.latest.contains(&stored.id));
    for &game in &summary.latest {
        latest.extend(games::load(conn, club.access.id(), GameFilter::One(game))?);
    }
    latest.sort_by_key(|stored| Reverse((stored.played_at, stored.id)));
    latest.truncate(LATEST_GAMES);
    Ok(latest)
}

/// The member's games that the actor may see, and the number of the others.
fn event_games(
    conn: &mut Conn,
    actor: &Actor,
    club: &Club,
    id: PlayerId,
) -> Result<(Vec<(ClubEvent, StoredGame)>, usize)> {
    let aliases = club.replay.aliases();
    let own = aliases.keys().filter(|&&player| resolve(aliases, player) == id);
    let entries: Vec<_> =
        own.map(|&player| Ok((player, players::competition_of(conn, player)?))).collect::<Result<_>>()?;
    let mut visible = Vec::new();
    let mut hidden = 0;
    for event in counting_events(conn, club)? {
        let mut played = Vec::new();
        for &(player, _) in entries.iter().filter(|(_, competition)| *competition == Some(event.id)) {
            played.extend(games::load(conn, event.id, GameFilter::Of(player))?);
        }
        played.retain(|stored| counts_for_club(stored, aliases));
        if played.is_empty() {
            continue;
        }
        let entered = players::all(conn, event.id)?;
        let has_alias = |player: &PlayerId| {
            entered.iter().any(|stored| stored.seat.player == *player && !stored.player.alias.is_empty())
        };
        let event = visible_event(conn, actor, club, event)?;
        for mut stored in played {
            // The club's page would give away the name behind an alias.
            match event.clone().filter(|event| event.is_staff || !stored.game.players.iter().any(has_alias)) {
                Some(event) => {
                    stored.game.players = stored.game.players.map(|player| resolve(aliases, player));
                    visible.push((event, stored));
                }
                None => hidden += 1,
            }
        }
    }
    Ok((visible, hidden))
}

fn rivals(club: &Club, id: PlayerId, summary: &GameSummary, event_games: &[(ClubEvent, StoredGame)]) -> Vec<Rival> {
    let mut scores: BTreeMap<_, _> = summary.opponents.iter().map(|(&other, record)| (other, record.score)).collect();
    for (_, StoredGame { game, .. }) in event_games {
        let [first, second] = game.players;
        let score = scores.entry(if first == id { second } else { first }).or_default();
        if let Some(winner) = game.outcome().and_then(Outcome::winner) {
            score[usize::from(game.player(winner) != id)] += 1;
        }
    }
    let rival = |(other, score)| {
        let last = summary.opponents.get(&other).map(|record| record.last);
        Rival { id: other, score, next: club.game_after(id, other, last) }
    };
    let mut rivals: Vec<_> = scores.into_iter().map(rival).collect();
    rivals.sort_by_key(|rival| Reverse(rival.score[0] + rival.score[1]));
    rivals
}

impl App {
    pub fn member_record(&self, actor: &Actor, club: &Club, id: PlayerId) -> Result<MemberRecord> {
        let summary = club.replay.summary(id);
        self.store.read(|conn| {
            let (event_games, hidden_games) = event_games(conn, actor, club, id)?;
            Ok(MemberRecord {
                latest_games: latest_games(conn, club, id, &summary)?,
                rivals: rivals(club, id, &summary, &event_games),
                event_games,
                hidden_games,
                is_removable: !has_history(conn, club, id)?,
            })
        })
    }
}
