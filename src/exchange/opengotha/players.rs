//! OpenGotha's players, and the keys by which its games name them.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::exchange::foreign::rank;
use crate::exchange::xml::{Element, Tree};
use crate::rating::Rank;
use crate::text::{FileError, excerpt, fold, msg};
use crate::tournament::{Player, Tournament};

/// OpenGotha clamps ratings to this range.
pub const RATINGS: (i32, i32) = (-900, 2949);

/// Attributes kept for rating offices, with Teai's name for each.
pub const FEDERATION: [(&str, &str); 7] = [
    ("grade", "grade"),
    ("ratingOrigin", "rating-origin"),
    ("egfPin", "egf-pin"),
    ("ffgLicence", "ffg-licence"),
    ("ffgLicenceStatus", "ffg-licence-status"),
    ("agaId", "aga-id"),
    ("agaExpirationDate", "aga-expiry"),
];

/// Ways to spell a player's key, from the strictest to the loosest.
const SPELLINGS: [fn(&str) -> String; 3] = [exact_key, unaccented_key, old_key];

pub fn exact_key(name: &str) -> String {
    name.replace(' ', "").to_uppercase()
}

fn unaccented_key(name: &str) -> String {
    fold(&exact_key(name))
}

/// The key in old files, which strips Latin-1 accents and drops every other character that is not A to Z.
fn old_key(name: &str) -> String {
    let plain = |c: char| match c {
        'Ø' => 'O',
        '\0'..='ÿ' | 'İ' => c.nfd().next().unwrap_or(c),
        _ => c,
    };
    exact_key(name).chars().map(plain).filter(char::is_ascii_uppercase).collect()
}

pub struct Roster {
    pub players: Vec<Player>,
    keys: [HashMap<String, Vec<usize>>; 3],
}

impl Roster {
    /// The player that an attribute names.
    pub fn find(&self, element: &Element, attribute: &str) -> Result<usize, FileError> {
        let text = element.text(attribute);
        let found = self.keys.iter().zip(SPELLINGS).find_map(|(keys, spell)| keys.get(&spell(text)));
        match found.map(Vec::as_slice) {
            Some(&[player]) => Ok(player),
            Some(_) => Err(element.fault_in(attribute, msg!("error-player-ambiguous", text = excerpt(text)))),
            None => Err(element.fault_in(attribute, msg!("error-player-unknown", text = excerpt(text)))),
        }
    }
}

pub fn read(file: Tree) -> Result<Roster, FileError> {
    // Before data version 201, rating 0 meant the bottom of 1d.
    let old = file.root().number("dataVersion", 0..=u32::MAX)?.is_none_or(|version| version < 201);
    let mut roster = Roster { players: Vec::new(), keys: Default::default() };
    for (index, element) in file.all("Player").map(Tree::root).enumerate() {
        Tournament::room_for(index + 1).map_err(|cause| element.fault(cause))?;
        let player = player(element, if old { 2050 } else { 0 })?;
        for (keys, spell) in roster.keys.iter_mut().zip(SPELLINGS) {
            let key = spell(&player.name());
            if !key.is_empty() {
                keys.entry(key).or_default().push(index);
            }
        }
        roster.players.push(player);
    }
    Ok(roster)
}

fn player(element: &Element, rating_offset: i32) -> Result<Player, FileError> {
    let text = |name| element.short_text(name, Player::TEXT_LENGTH);
    let mut player = Player {
        last_name: text("name")?,
        first_name: text("firstName")?,
        rank: Some(element.read("rank", rank)?.or(rank(element.text("grade")).ok()).unwrap_or(Rank::LOWEST)),
        rating: element
            .number("rating", -99_999..=99_999)?
            .map(|rating: i32| (rating + rating_offset).clamp(RATINGS.0, RATINGS.1)),
        club: text("club")?,
        country: text("country")?,
        correction: element.number("smmsCorrection", Player::CORRECTION)?.unwrap_or(0),
        provisional: element.choice("registeringStatus", &[("FIN", false), ("PRE", true)])?.unwrap_or(false),
        sits_out: (1..)
            .zip(element.text("participating").chars())
            .filter(|&(_, mark)| mark == '0')
            .map(|(round, _)| round)
            .collect(),
        ..Player::default()
    };
    if player.name().is_empty() {
        return Err(element.fault_in("name", msg!("error-required")));
    }
    for (attribute, key) in FEDERATION.into_iter().filter(|(attribute, _)| !element.text(attribute).is_empty()) {
        player.federation.insert(key.to_owned(), text(attribute)?);
    }
    Ok(player)
}
