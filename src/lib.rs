//! Teai runs Go (weiqi, baduk) competitions: a web service for directors and players, and a few commands.
//!
//! The promised interface is the command line, the HTTP routes, and [`run`], which is the whole program:
//!
//! ```
//! use std::process::ExitCode;
//!
//! assert_eq!(teai::run(["teai", "--version"]), ExitCode::SUCCESS);
//! ```

mod app;
mod cli;
mod delivery;
mod exchange;
mod ladder;
mod matching;
mod pairing;
mod photo;
mod rating;
mod record;
mod rules;
mod season;
mod store;
mod terms;
mod text;
mod tournament;
#[doc(hidden)]
pub mod unpromised;
mod web;

pub use cli::run;
