//! The pages, one file each. `templates/` mirrors this folder.

pub mod account;
mod chart;
pub mod claim;
pub mod club;
pub mod dates;
pub mod desk;
pub mod event;
mod frame;
pub mod game;
mod heading;
pub mod home;
pub mod language;
pub mod player_list;
pub mod round;
pub mod series;
pub mod staff;
