//! `teai import`

use std::path::PathBuf;

use super::output::{print_line, print_notices};
use super::{Database, Result, files, keywords};
use crate::store::competitions::Visibility;
use crate::text::Keyword;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The account that directs the event
    #[arg(long, value_name = "NAME")]
    owner: String,
    /// Who may see it
    #[arg(long, default_value = "public", value_parser = keywords::<Visibility>())]
    visibility: Visibility,
    #[command(flatten)]
    database: Database,
}

pub fn run(options: &Options) -> Result {
    let imported = files::tournament(&options.file)?;
    let app = options.database.existing()?.open()?;
    let slug = app.import(&app.actor_named(&options.owner)?, &imported.archive, options.visibility)?;
    let before = Visibility::from_key(&imported.archive.visibility).filter(|&before| before > options.visibility);
    print_notices(before.map(|before| {
        format!(
            "The file's event was {}, and this one is {}. See --visibility.",
            before.key(),
            options.visibility.key()
        )
    }))?;
    print_line(&slug)
}
