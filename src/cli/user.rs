//! `teai user`

use std::io::{BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;

use super::output::print_line;
use super::{Database, Failure, Result};
use crate::app::{AccountChange, Actor, Credentials};
use crate::store::accounts::Account;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create an account. The password comes from a prompt, or from standard input
    #[command(after_help = "Example:\n  teai user add dora --admin")]
    Add {
        name: String,
        /// Make it an administrator
        #[arg(long)]
        admin: bool,
        #[command(flatten)]
        database: Database,
    },
    /// Give an account a new password, read in the same way. Its sessions and tokens end
    #[command(after_help = "Example:\n  teai user password dora")]
    Password {
        name: String,
        #[command(flatten)]
        database: Database,
    },
    /// Print a new API token for an account
    #[command(after_help = "Example:\n  teai user token dora")]
    Token {
        name: String,
        #[command(flatten)]
        database: Database,
    },
}

/// Reads a password. The database must be closed meanwhile, since Ctrl-C at the prompt would leave its log behind.
fn password() -> Result<String> {
    if !std::io::stdin().is_terminal() {
        let mut line = String::new();
        std::io::stdin().lock().take(4096).read_line(&mut line)?;
        return Ok(line.trim_end_matches(['\r', '\n']).to_owned());
    }
    let password = rpassword::prompt_password("Password: ")?;
    if password != rpassword::prompt_password("Password again: ")? {
        return Err(Failure::Message("the two passwords differ".into()));
    }
    Ok(password)
}

pub fn run(command: &Command) -> Result {
    match command {
        Command::Add { name, admin, database } => {
            // Report a database that cannot be opened before asking for the password.
            drop(database.open()?);
            let password = &password()?;
            let account = database.open()?.add_account(&Actor::Operator, &Credentials { name, password }, *admin)?;
            writeln!(std::io::stderr(), "Created the account {}.", account.name)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Password { name, database } => {
            database.existing()?.open()?.actor_named(name)?;
            let password = password()?;
            let app = database.open()?;
            let Account { id, administrator, disabled, .. } = *app.actor_named(name)?.signed_in()?;
            app.change_account(
                &Actor::Operator,
                id,
                AccountChange { administrator, disabled, new_password: Some(&password) },
            )?;
            writeln!(std::io::stderr(), "Changed the password of {name}.")?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Token { name, database } => {
            let app = database.existing()?.open()?;
            print_line(&app.create_token(&app.actor_named(name)?, "teai user token")?)
        }
    }
}
