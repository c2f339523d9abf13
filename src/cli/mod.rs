//! The command line. Results go to standard output, and messages to standard error.

mod backup;
mod demo;
mod export;
mod files;
mod import;
mod logs;
mod outgoing;
mod output;
mod pair;
mod photo;
mod players;
mod serve;
mod standings;
mod user;
mod verify;

use std::ffi::OsString;
use std::io::{ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::app::{self, App};
use crate::store;
use crate::text::Keyword;

/// Runs Go (weiqi, baduk) competitions. With no command, serves.
#[derive(Parser)]
#[command(
    name = "teai",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Example:\n  teai --listen 0.0.0.0:8080"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database and serve
    #[command(after_help = "Example:\n  teai serve --listen 0.0.0.0:8080 --database congress.db")]
    Serve(serve::Options),
    /// Ask whether phones may connect, serve, and open the browser
    #[command(after_help = "Example:\n  teai start")]
    Start(serve::Options),
    /// Serve a throw-away site with sample data
    #[command(after_help = "Example:\n  teai demo --listen 127.0.0.1:8000")]
    Demo(serve::Listen),
    /// Manage accounts
    #[command(subcommand, after_help = "Example:\n  teai user add dora --admin")]
    User(user::Command),
    /// Store a tournament file as a public event, and print its slug
    #[command(after_help = "Example:\n  teai import spring.xml --owner dora")]
    Import(import::Options),
    /// Print a stored event in another format
    #[command(after_help = "Example:\n  teai export spring-cup --to h9 > spring.h9")]
    Export(export::Stored),
    /// Print a tournament file in another format
    #[command(after_help = "Example:\n  teai convert spring.tour --to xml > spring.xml")]
    Convert(export::FromFile),
    /// Print a player list, a rating list or a tournament's players, as Teai reads them
    #[command(after_help = "Example:\n  teai players entries.xlsx --format tsv")]
    Players(players::Options),
    /// Print the standings of a tournament file
    #[command(after_help = "Example:\n  teai standings spring.xml --round 2")]
    Standings(standings::Options),
    /// Pair one round of a tournament file
    #[command(after_help = "Example:\n  teai pair spring.xml --round 3 --format tsv")]
    Pair(pair::Options),
    /// Check game records against the rules
    #[command(after_help = "Example:\n  teai verify round-1/ --rules japanese")]
    Verify(verify::Options),
    /// Read the position from a photo of a board
    #[command(after_help = "Example:\n  teai photo board.jpg --size 19 --json")]
    Photo(photo::Options),
    /// Write the whole database to one file, even while it is served
    #[command(after_help = "Example:\n  teai backup monday.teai --database teai.db")]
    Backup(backup::Backup),
    /// Fill a database of either kind from a backup
    #[command(after_help = "Example:\n  teai restore monday.teai --database postgres://teai@localhost/teai")]
    Restore(backup::Restore),
    /// Print a script that completes Teai's commands in a shell
    #[command(after_help = "Example:\n  teai completions bash > ~/.local/share/bash-completion/completions/teai")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
struct Database {
    /// An SQLite file or a postgres:// URL
    #[arg(long, env = "TEAI_DATABASE", default_value = "teai.db", value_name = "DB", hide_env_values = true)]
    database: String,
}

impl Database {
    /// Refuses an SQLite file that does not exist, for commands that should not create one.
    fn existing(&self) -> Result<&Self> {
        if !self.database.contains("://") && !std::path::Path::new(&self.database).exists() {
            return Err(Failure::Message(format!("there is no database {}", self.database)));
        }
        Ok(self)
    }

    /// The database's name for messages. A URL is not shown, since it may hold a password.
    fn name(&self) -> &str {
        if self.database.contains("://") { "the database" } else { &self.database }
    }

    /// The database's address, after setting aside any write-ahead log that belongs to another copy of the file.
    fn checked(&self) -> Result<&str> {
        let log = store::set_aside_foreign_log(&self.database).map_err(|error| self.failure("open", &error.into()))?;
        output::print_notices(log.map(|log| {
            let name = self.name();
            let log = log.display();
            format!("The log beside {name} was of another copy of the database, and is not used. It is kept as {log}.")
        }))?;
        Ok(&self.database)
    }

    fn failure(&self, verb: &str, error: &app::Error) -> Failure {
        let advice = match error {
            app::Error::Store(error) if error.is_corruption() => format!(
                ". If it is Teai's, it is damaged: put back a copy, or run `teai restore FILE --overwrite` with a \
                 backup, such as one from {}.backups",
                self.name()
            ),
            _ => String::new(),
        };
        Failure::Message(format!("cannot {verb} {}: {error}{advice}", self.name()))
    }

    fn open(&self) -> Result<App> {
        App::open(self.checked()?).map_err(|error| self.failure("open", &error))
    }
}

fn keywords<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|choice| choice.key()))
        .try_map(|key| K::from_key(&key).ok_or("no such choice"))
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

type Result<T = ExitCode> = std::result::Result<T, Failure>;

const CHECK_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Runs Teai with a command line whose first item is the program's name, and returns its exit status:
/// 0 for success, 1 when a check finds a fault, and 2 for unreadable input or wrong usage.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    // On Windows and macOS, a double click looks like a terminal with no arguments.
    let is_clicked = cfg!(any(windows, target_os = "macos")) && arguments.len() == 1 && std::io::stdin().is_terminal();
    let arguments = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { BAD_INPUT } else { 0 });
        }
    };
    let done =
        match arguments.command.unwrap_or(if is_clicked { Command::Start } else { Command::Serve }(arguments.serve)) {
            Command::Start(options) => serve::start(options),
            Command::Serve(options) => serve::run(&options),
            Command::Demo(listen) => demo::run(&listen),
            Command::User(command) => user::run(&command),
            Command::Import(options) => import::run(&options),
            Command::Export(options) => export::stored(&options),
            Command::Convert(options) => export::from_file(&options),
            Command::Players(options) => players::run(&options),
            Command::Backup(options) => backup::write(&options),
            Command::Restore(options) => backup::restore(&options),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "teai", &mut script);
                output::print_bytes(&script)
            }
            Command::Standings(options) => standings::run(&options),
            Command::Pair(options) => pair::run(&options),
            Command::Photo(options) => photo::run(&options),
            Command::Verify(options) => verify::run(&options),
        };
    done.unwrap_or_else(|failure| match failure {
        // A reader such as `head` has closed the pipe, which is not an error.
        Failure::Io(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        failure => {
            let _ = writeln!(std::io::stderr(), "teai: {failure}");
            ExitCode::from(BAD_INPUT)
        }
    })
}
