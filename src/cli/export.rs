//! `teai export` and `teai convert`

use std::io::IsTerminal;
use std::path::PathBuf;

use super::output::{print_bytes, print_notices};
use super::{Database, Failure, Result, files, keywords};
use crate::app::{Actor, Error, ExportRequest};
use crate::exchange::{self, Exported, Options, Target};
use crate::text::{Locale, slug};

#[derive(clap::Args)]
struct Format {
    /// OpenGotha's xml; h9, tou or aga for a rating office; a spreadsheet; a zip of sgf; a calendar; a page; or Teai's
    /// own json
    #[arg(long, value_name = "FORMAT", value_parser = keywords::<Target>())]
    to: Target,
    /// The games were played over the internet, which is the EGF's class D
    #[arg(long)]
    online: bool,
    /// Leave games by default out of a tou file, as they always are out of h9 and aga
    #[arg(long)]
    played_only: bool,
    /// Of the headings in xlsx, ics and html
    #[arg(long, default_value = "en", value_parser = Locale::ALL.map(Locale::tag))]
    language: String,
}

#[derive(clap::Args)]
pub struct Stored {
    /// The event's, or one such as cup.2 for a section of it
    slug: String,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct FromFile {
    file: PathBuf,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    section: files::Section,
}

impl Format {
    fn request(&self) -> ExportRequest {
        ExportRequest {
            locale: Locale::negotiate(self.language.split(',')).unwrap_or_default(),
            online: self.online.then_some(true),
            played_only: self.played_only,
        }
    }

    fn print(&self, exported: &Exported) -> Result {
        if matches!(self.to, Target::Workbook | Target::Records) && std::io::stdout().is_terminal() {
            return Err(Failure::Message(format!(
                "this is not text. Send it to a file, by adding: > event.{}",
                self.to.file_type().0
            )));
        }
        print_notices(&exported.notes)?;
        print_bytes(&exported.bytes)
    }
}

pub fn stored(Stored { slug, format, database }: &Stored) -> Result {
    // The database is closed before printing, which may wait for a pager.
    let exported = database.existing()?.open()?.export(&Actor::Operator, slug, format.to, format.request());
    match exported {
        Err(Error::NotFound) => Err(Failure::Message(format!("there is no event {slug}"))),
        done => format.print(&done?.1),
    }
}

pub fn from_file(FromFile { file, format, section }: &FromFile) -> Result {
    let imported = files::tournament(file)?;
    let ExportRequest { locale, online, played_only } = format.request();
    let id = &slug(&imported.archive.details.name);
    let options = Options { stage: section.of(&imported)?, locale, id, now: crate::store::now(), online, played_only };
    format.print(
        &exchange::write(&imported.archive, format.to, options)
            .map_err(|cause| Failure::Message(format!("{}: {cause}", file.display())))?,
    )
}
