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
    section: files::Section,
    #[command(flatten)]
    output: Output,
}

pub fn run(options: &Options) -> Result {
    let mut event = options.section.read(&options.file)?;
    // OpenGotha pairs the players of teams as individuals.
    if event.settings.members.is_some() {
        event = event.as_singles();
    }
    files::check_round(&event, options.round, 1)?;
    let round = pairing::pair(&event, options.round, options.seed, &Default::default()).round();

    let names = |at: usize| [&event.players[at].last_name, &event.players[at].first_name].map(String::clone);
    let games = round.games.iter().map(|game| {
        let [black, white] = game.sides().map(|side| names(game.player(side)));
        [&[game.table.to_string()][..], &black, &white, &[game.odds.handicap.to_string()]].concat()
    });
    let byes = round.byes.iter().map(|&at| [&["bye".to_owned()][..], &names(at), &<[String; 3]>::default()].concat());
    options
        .output
        .print(&["table", "black_last", "black_first", "white_last", "white_first", "handicap"], games.chain(byes))
}
