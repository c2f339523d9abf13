//! The commands.

mod backup;
mod files;
mod serve;
mod verify;
