//! The command line. Results go to standard output, and messages to standard error.

mod demo;
mod files;
mod import;
mod output;
mod pair;
mod serve;
mod standings;
mod user;
mod verify;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::app::App;

/// Runs Go (weiqi, baduk) competitions. With no command, serves.
#[derive(Parser)]
#[command(name = "teai", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database and serve
    Serve(serve::Options),
    /// Serve a throw-away site with sample data
    Demo(serve::Listen),
    /// Manage accounts
    #[command(subcommand)]
    User(user::Command),
    /// Store a tournament file as a public event, and print its slug
    Import(import::Options),
    /// Print the standings of a tournament file
    Standings(standings::Options),
    /// Pair one round of a tournament file
    Pair(pair::Options),
    /// Check game records against the rules
    Verify(verify::Options),
}

#[derive(Args)]
struct Database {
    /// An SQLite file or a postgres:// URL
    #[arg(long, env = "TEAI_DATABASE", default_value = "teai.db", value_name = "DB", hide_env_values = true)]
    database: String,
}

impl Database {
    /// For a command that needs an account, and so has no use for a new file.
    fn open_existing(&self) -> Result<App> {
        if !self.database.contains("://") && !std::path::Path::new(&self.database).exists() {
            return Err(Failure::Said(format!("there is no database {}", self.database)));
        }
        self.open()
    }

    fn open(&self) -> Result<App> {
        // A URL may hold a password.
        let name = if self.database.contains("://") { "the database" } else { &self.database };
        App::open(&self.database).map_err(|error| Failure::Said(format!("cannot open {name}: {error}")))
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Said(String),
    #[error(transparent)]
    App(#[from] crate::app::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

type Result<T = ExitCode> = std::result::Result<T, Failure>;

const CHECK_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Runs Teai with a command line whose first item is the program's name, and returns its exit status:
/// 0 for success, 1 when a check finds a fault, and 2 for unreadable input or wrong usage.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { BAD_INPUT } else { 0 });
        }
    };
    let done = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(options) => serve::run(&options),
        Command::Demo(listen) => demo::run(&listen),
        Command::User(command) => user::run(&command),
        Command::Import(options) => import::run(&options),
        Command::Standings(options) => standings::run(&options),
        Command::Pair(options) => pair::run(&options),
        Command::Verify(options) => verify::run(&options),
    };
    done.unwrap_or_else(|failure| match failure {
        // The reader, such as `head`, has all that it wants.
        Failure::Io(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        failure => {
            let _ = writeln!(std::io::stderr(), "teai: {failure}");
            ExitCode::from(BAD_INPUT)
        }
    })
}
