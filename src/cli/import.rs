//! `teai import`

use std::io::Write;
use std::path::PathBuf;

use super::output::print_line;
use super::{Database, Result, files};
use crate::store::competitions::{Listing, Visibility};
use crate::text::Keyword;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The account that directs the event
    #[arg(long, value_name = "NAME")]
    owner: String,
    #[command(flatten)]
    database: Database,
}

pub fn run(options: &Options) -> Result {
    let imported = files::tournament(&options.file)?;
    let app = options.database.open_existing()?;
    let slug = app.create_event(
        &app.actor_named(&options.owner)?,
        Listing::new(imported.details, Visibility::Public),
        &imported.event,
    )?;
    for note in imported.notes {
        writeln!(std::io::stderr(), "{}", note.label())?;
    }
    print_line(&slug)
}
