//! The pages, used without scripts.

mod accounts;
mod club_games;
mod clubs;
mod draws;
mod events;
mod formats;
mod journal;
mod matches;
mod players;
mod recorder;
mod records;
mod results;
mod roles;
mod rounds;
mod sections;
mod wishes;
