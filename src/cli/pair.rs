//! `teai pair`

use std::path::PathBuf;

use super::output::Output;
use super::{Result, files};
use crate::pairing;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The round to pair. Any games of it, and of later rounds, are set aside
    #[arg(long, value_name = "N")]
    round: usize,
    /// Fixes what the pairing leaves to chance
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

pub fn run(options: &Options) -> Result {
    let imported = files::tournament(&options.file)?;
    files::check_round(&imported, options.round, 1)?;
    let round = pairing::pair(&imported.event, options.round, options.seed, &Default::default()).round();

    let names =
        |at: usize| [&imported.event.players[at].last_name, &imported.event.players[at].first_name].map(String::clone);
    let games = round.games.iter().map(|game| {
        let [black, white] = game.sides().map(|side| names(game.player(side)));
        [&[game.table.to_string()][..], &black, &white, &[game.odds.handicap.to_string()]].concat()
    });
    let byes = round.byes.iter().map(|&at| [&["bye".to_owned()][..], &names(at), &<[String; 3]>::default()].concat());
    options
        .output
        .print(&["table", "black_last", "black_first", "white_last", "white_first", "handicap"], games.chain(byes))
}
