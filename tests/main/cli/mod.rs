//! The commands.

mod backup;
mod files;
mod scoring;
mod serve;
mod verify;
