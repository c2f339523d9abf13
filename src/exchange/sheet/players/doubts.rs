//! What looks wrong in players who could be read. Each doubt is a note, and so the list is shown before it is loaded.

use std::collections::HashMap;

use crate::exchange::sheet::notes::Notes;
use crate::rating::RatingScale;
use crate::text::{excerpt, msg};
use crate::tournament::Player;

/// Each player comes with their line.
pub fn note(players: &[(usize, &Player)], notes: &mut Notes) {
    let is_mostly_ranked = 2 * players.iter().filter(|(_, player)| player.rank.is_some()).count() > players.len();
    let mut lines_of_ids = HashMap::new();
    for &(line, player) in players {
        let name = player.name();
        let is_bare_name = player.rank.is_none() && player.rating.is_none() && player.club.is_empty();
        if is_mostly_ranked && is_bare_name {
            notes.at(line, msg!("note-may-be-title", text = excerpt(&name)));
        } else if name.split(' ').any(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            notes.at(line, msg!("note-odd-name", text = excerpt(&name)));
        }
        if let Some((rating, rank)) = player.rating.zip(player.rank)
            && !RatingScale::Egf.fits(rating.into(), rank)
        {
            notes.at(line, msg!("note-rating-far", rating = rating.to_string(), rank = rank.to_string()));
        }
        for id in &player.federation {
            if let Some(other) = lines_of_ids.insert(id, line) {
                notes.at(line, msg!("note-same-id", id = excerpt(id.1), other = other - notes.lines_above));
            }
        }
    }
}
