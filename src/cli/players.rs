//! `teai players`

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::output::{Output, print_notices};
use super::{Failure, Result, files};
use crate::exchange;
use crate::exchange::sheet::{self, Decoding, Sheets};
use crate::text::{FileError, Message, msg};
use crate::tournament::Player;

const FAULTS_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    /// CSV, xlsx, ods or typed text; the EGF's, FFG's or AGA's list; or a tournament
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Such as gbk or windows-1254, where the guess is wrong
    #[arg(
        long,
        value_parser = |label: &str| Encoding::for_label_no_replacement(label.as_bytes()).ok_or("no such encoding")
    )]
    encoding: Option<&'static Encoding>,
    /// A workbook's sheet to read, or all. It can be repeated [default: the first that holds players]
    #[arg(long, value_name = "NAME")]
    sheet: Vec<String>,
    #[command(flatten)]
    output: Output,
}

fn refusal(faults: Vec<Message>) -> Failure {
    Failure::Message(faults.iter().take(FAULTS_SHOWN).map(Message::to_string).collect::<Vec<_>>().join("\n"))
}

fn read_tables(source: &Sheets, options: &Options) -> Result<Vec<Player>> {
    let names: Vec<_> = options.sheet.iter().map(String::as_str).collect();
    let reading = source
        .choose(&names)
        .and_then(|choices| sheet::read(source, &choices))
        .map_err(|cause| refusal(vec![cause]))?;
    print_notices(&reading.notes)?;
    reading.into_items().map_err(refusal)
}

pub fn run(options: &Options) -> Result {
    let (mut lists, mut tables) = (Vec::new(), Sheets::default());
    let decoding = Decoding { chosen: options.encoding, region: None };
    for path in &options.files {
        let name = path.display().to_string();
        let bytes = files::read(path, exchange::MAX_BYTES).map_err(files::refusal(path))?;
        match exchange::players::of_list_or_tournament(&name, &bytes, decoding).map_err(files::refusal(path))? {
            Some(list) => {
                print_notices(&list.notes)?;
                lists.push(list.players);
            }
            None => {
                tables.add_file(&name, &bytes, decoding).map_err(files::refusal(path))?;
            }
        }
    }
    let from_tables = read_tables(&tables, options)?;
    if lists.is_empty() && from_tables.is_empty() {
        return Err(files::refusal(&options.files[0])(FileError::whole(msg!("error-list-empty"))));
    }
    let row = |Player { last_name, first_name, rank, rating, club, country, .. }| {
        vec![
            last_name,
            first_name,
            rank.map(String::from).unwrap_or_default(),
            rating.map(|rating| rating.to_string()).unwrap_or_default(),
            club,
            country,
        ]
    };
    let players = lists.into_iter().flatten().chain(from_tables);
    options.output.print(&["last_name", "first_name", "rank", "rating", "club", "country"], players.map(row))
}
