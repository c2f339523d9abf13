//! `teai standings`

use std::path::PathBuf;

use super::output::Output;
use super::{Failure, Result, files};
use crate::exchange::{DISQUALIFIED, Source};
use crate::text::Keyword;
use crate::tournament::{Criterion, Standings, Teams};

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// After this round [default: the last one scheduled, or for MacMahon and Pairgoth the last one paired]
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    /// Add a column for every tie-break
    #[arg(long)]
    all: bool,
    /// Rank the teams, in the place of their players
    #[arg(long)]
    teams: bool,
    #[command(flatten)]
    section: files::Section,
    #[command(flatten)]
    output: Output,
}

pub fn run(options: &Options) -> Result {
    let imported = files::tournament(&options.file)?;
    let whole = imported.archive.published(options.section.of(&imported)?);
    let event = &match Teams::of(&whole) {
        Some(teams) if options.teams => teams.event,
        None if options.teams => return Err(Failure::Message("--teams: this event has no teams".into())),
        _ => whole.as_singles(),
    };
    // OpenGotha counts the rounds still to come, as missed by those who will miss them. The other programs do not.
    let stops_early = matches!(imported.source, Source::MacMahon | Source::Pairgoth);
    let round = options.round.unwrap_or(if stops_early { event.rounds.len() } else { event.settings.rounds });
    files::check_round(event, round, 0)?;

    let in_system = |criterion: Criterion| criterion.under(event.settings.system);
    let mut columns = vec![
        ("nbw", Criterion::Nbw),
        ("mms", Criterion::Mms),
        ("sos", in_system(Criterion::SosW)),
        ("sosos", in_system(Criterion::SososW)),
        ("sodos", in_system(Criterion::SodosW)),
    ];
    if options.all {
        let others = Criterion::ALL.iter().filter(|criterion| !matches!(criterion, Criterion::Nbw | Criterion::Mms));
        let figures = others.filter(|criterion| {
            criterion.is_in_points() || criterion.is_direct() || matches!(criterion, Criterion::Ext | Criterion::Exr)
        });
        columns.extend(figures.map(|&criterion| (criterion.key(), criterion)));
    }
    let standings = Standings::after(event, round);
    let figures: Vec<_> = columns.iter().map(|&(_, criterion)| standings.figures(criterion)).collect();
    let header: Vec<_> =
        ["place", "last_name", "first_name"].into_iter().chain(columns.iter().map(|&(name, _)| name)).collect();
    let rows = standings.rows.iter().map(|line| {
        let player = &event.players[line.player];
        let place = line.place.map_or(DISQUALIFIED.to_owned(), |place| place.to_string());
        let who = [place, player.last_name.clone(), player.first_name.clone()];
        who.into_iter().chain(figures.iter().map(|column| column[line.player].to_string())).collect()
    });
    options.output.print(&header, rows)
}
