//! The pages, used without scripts.

mod accounts;
mod draws;
mod events;
mod journal;
mod players;
mod records;
mod results;
mod roles;
mod rounds;
