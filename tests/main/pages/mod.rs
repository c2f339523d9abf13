//! The pages, used without scripts.

mod accounts;
mod club_games;
mod clubs;
mod draws;
mod events;
mod journal;
mod matches;
mod players;
mod recorder;
mod records;
mod results;
mod roles;
mod rounds;
