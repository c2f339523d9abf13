//! `teai players`

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::output::Output;
use super::{Failure, Result, files};
use crate::exchange;
use crate::tournament::Player;

const FAULTS_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    /// CSV, xlsx, ods or typed text; the EGF's, FFG's or AGA's list; or a tournament
    file: PathBuf,
    /// Such as gbk or windows-1254, where the guess is wrong
    #[arg(
        long,
        value_parser = |label: &str| Encoding::for_label_no_replacement(label.as_bytes()).ok_or("no such encoding")
    )]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    output: Output,
}

pub fn run(options: &Options) -> Result {
    let bytes = files::read(&options.file, exchange::MAX_BYTES).map_err(files::refusal(&options.file))?;
    let players = exchange::players::read(&bytes, options.encoding).map_err(|faults| {
        let lines = faults
            .iter()
            .take(FAULTS_SHOWN)
            .map(|fault| fault.in_file(&options.file.display().to_string()).to_string());
        Failure::Message(lines.collect::<Vec<_>>().join("\n"))
    })?;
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
    options.output.print(&["last_name", "first_name", "rank", "rating", "club", "country"], players.map(row))
}
