//! The commands.

mod backup;
mod files;
mod photo;
mod scoring;
mod serve;
mod verify;
