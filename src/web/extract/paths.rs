//! The parameters of paths, for actix's `Path`. One that does not parse gives 404.
//!
//! A `slug` names a competition, or as `cup.2` one stage of an event. Alone, it is a `Path<String>`.

use serde::Deserialize;

use crate::app::{GameId, PlayerId};
use crate::exchange::Target;
use crate::exchange::office::Office;

/// Something that a competition has, by its id.
#[derive(Deserialize)]
pub struct ItemPath<Id = i64> {
    pub slug: String,
    pub id: Id,
}

pub type PlayerPath = ItemPath<PlayerId>;
pub type GamePath = ItemPath<GameId>;

/// Something that is counted from 1, such as a round or a season.
#[derive(Deserialize)]
pub struct NumberPath {
    pub slug: String,
    pub n: usize,
}

/// A table of round `n`.
#[derive(Deserialize)]
pub struct TablePath {
    pub slug: String,
    pub n: usize,
    pub t: u32,
}

/// A record that was sent to round `n`, and found no game.
#[derive(Deserialize)]
pub struct LeftoverPath {
    pub slug: String,
    pub n: usize,
    pub id: i64,
}

/// Two members of a club.
#[derive(Deserialize)]
pub struct MembersPath {
    pub slug: String,
    pub first: PlayerId,
    pub second: PlayerId,
}

#[derive(Deserialize)]
pub struct FilePath {
    pub slug: String,
    pub format: Target,
}

#[derive(Deserialize)]
pub struct OfficePath {
    pub slug: String,
    pub office: Office,
}
