//! The pages, used without scripts.

mod accounts;
mod club_games;
mod clubs;
mod corrections;
mod desk;
mod draws;
mod entry;
mod events;
mod files;
mod formats;
mod journal;
mod languages;
mod live;
mod matches;
mod own_page;
mod players;
mod prizes;
mod recorder;
mod records;
mod results;
mod roles;
mod rounds;
mod sections;
mod wishes;
