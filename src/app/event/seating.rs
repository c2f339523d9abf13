//! Reads a round's games and byes, and inserts the rows for new ones.

use crate::app::change::{GameRef, Seating};
use crate::app::transaction::Transaction;
use crate::app::{Event, Result};
use crate::pairing::PairingReason;
use crate::store::games::GameFilter;
use crate::store::players::Seat;
use crate::store::rounds::StoredRound;
use crate::store::{CompetitionId, Conn, RoundId, games, rounds};
use crate::tournament::Round;

pub fn of(conn: &mut Conn, competition: CompetitionId, round: StoredRound) -> Result<Seating> {
    let games = games::load(conn, competition, GameFilter::InRound(round.id))?.iter().map(GameRef::from).collect();
    let byes = rounds::byes(conn, round.stage)?.into_iter().filter(|bye| bye.round == round.id);
    Ok(Seating { games, byes: byes.map(|bye| bye.player).collect() })
}

/// Makes the rows of games and byes, which a change must then name. `reasons` are in step with the games, if there are
/// any.
pub fn insert(
    tx: &mut Transaction,
    event: &Event,
    id: RoundId,
    round: &Round,
    reasons: &[PairingReason],
    seat: impl Fn(usize) -> Seat,
) -> Result<Seating> {
    let stage = event.stage.id;
    let mut inserted = Seating::default();
    for (at, game) in round.games.iter().enumerate() {
        let seats = game.players.map(&seat);
        let tie = rounds::insert_tie(tx.conn, stage, Some(id), seats[0].entrant, Some(seats[1].entrant))?;
        reasons.get(at).map_or(Ok(()), |&why| rounds::explain(tx.conn, tie, why))?;
        let game = game.with_players(seats.map(|seat| seat.player));
        let own = games::insert(tx.conn, event.access.id(), tie, &game, &event.settings().conditions, tx.revision)?;
        inserted.games.push(GameRef { id: own, stage, round: Some(id), table: game.table, players: game.players });
    }
    for seat in round.byes.iter().map(|&player| seat(player)) {
        rounds::insert_tie(tx.conn, stage, Some(id), seat.entrant, None)?;
        inserted.byes.push(seat.player);
    }
    Ok(inserted)
}
