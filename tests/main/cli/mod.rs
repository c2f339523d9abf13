//! The commands.

mod files;
mod serve;
mod verify;
