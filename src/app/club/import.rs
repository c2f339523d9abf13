//! A club's past games, from a spreadsheet.

use std::collections::HashMap;

use super::games::insert;
use super::members::enrol;
use crate::app::change::ClubNote;
use crate::app::{Actor, App, Club, ClubGame, Error, Result};
use crate::exchange::sheet::{Named, PastGame};
use crate::rules::Side;
use crate::store::games::Which;
use crate::store::staff::Role;
use crate::store::{PlayerId, games};
use crate::terms::Odds;
use crate::text::{FileError, Message, excerpt, msg, name_words};
use crate::tournament::Player;

type Directory = HashMap<Vec<String>, Vec<PlayerId>>;

/// `None` for a name that nobody has.
fn find(club: &Club, directory: &Directory, named: &Named) -> std::result::Result<Option<PlayerId>, Message> {
    let namesakes = directory.get(&name_words(&named.name)).map_or(&[][..], Vec::as_slice);
    let exact: Vec<_> = namesakes.iter().copied().filter(|&id| club.plain_name_of(id.into()) == named.name).collect();
    match (namesakes.iter().find(|id| Some(id.0) == named.id), namesakes, &exact[..]) {
        (Some(&id), ..) | (_, &[id], _) | (_, _, &[id]) => Ok(Some(id)),
        (_, [], _) => Ok(None),
        _ => {
            let choices = namesakes.iter().map(|id| format!("{} #{id}", named.name)).collect::<Vec<_>>().join(", ");
            Err(msg!("error-namesakes", name = excerpt(&named.name), choices = choices))
        }
    }
}

impl App {
    /// All or nothing. A game that the club has already, on the same day with the same players and winner, is skipped.
    /// With `add_unknown`, a new name becomes a member. Returns how many games were added.
    pub fn import_club_games(&self, actor: &Actor, slug: &str, rows: &[PastGame], add_unknown: bool) -> Result<usize> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let mut club = Club::before(tx, access)?;
            let mut directory = Directory::new();
            for stored in &club.members {
                directory.entry(name_words(&stored.player.name())).or_default().push(stored.seat.player);
            }
            let key = |day, [a, b]: [PlayerId; 2], winner: Option<Side>| {
                (day, a.min(b), a.max(b), winner.map(|side| [a, b][side.index()]))
            };
            let mut known = HashMap::<_, usize>::new();
            for stored in games::load(tx.conn, club.access.id(), Which::All)? {
                let winner = stored.game.outcome().and_then(|outcome| outcome.winner());
                *known.entry(key(club.day_of(&stored), stored.game.players, winner)).or_default() += 1;
            }

            // Namesakes from another club's sheet are told apart by the numbers that they had there.
            let mut enrolled = HashMap::new();
            let mut added = Vec::new();
            for row in rows {
                let at_line = |cause| Error::invalid("games", FileError::at(row.line, cause).message());
                let mut players = [PlayerId(0); 2];
                for (id, named) in players.iter_mut().zip(&row.players) {
                    let newcomer = (name_words(&named.name), named.id);
                    *id = match find(&club, &directory, named).map_err(at_line)?.or(enrolled.get(&newcomer).copied()) {
                        Some(id) => id,
                        None if add_unknown => {
                            let player = Player { last_name: named.name.clone(), ..Player::default() };
                            let id = enrol(tx, &club, &[player])?[0].player;
                            club.members.extend(crate::store::players::get(tx.conn, club.access.id(), id)?);
                            enrolled.insert(newcomer, id);
                            id
                        }
                        None => {
                            return Err(at_line(msg!(
                                "error-not-a-member",
                                name = excerpt(&named.name),
                                club = club.details().name
                            )));
                        }
                    };
                }
                if let Some(count @ 1..) = known.get_mut(&key(Some(row.day), players, row.outcome.winner())) {
                    *count -= 1;
                    continue;
                }
                let odds = Odds {
                    handicap: row.handicap,
                    komi: row.komi.unwrap_or(club.rules().usual_odds(row.handicap).komi),
                };
                let (day, outcome) = (Some(row.day), Some(row.outcome));
                let game = ClubGame {
                    players,
                    black: row.black,
                    odds,
                    day,
                    rated: row.rated,
                    outcome,
                    after: None,
                    is_another: true,
                };
                added.push(insert(tx, &club, &game, row.played).map_err(|error| match error {
                    Error::Invalid { cause, .. } => at_line(cause),
                    other => other,
                })?);
            }
            tx.note(ClubNote::GamesImported(added.len())).map(|()| added.len())
        })
    }
}
