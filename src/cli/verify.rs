//! `teai verify`

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::{BAD_INPUT, CHECK_FAILED, Result, files, keywords};
use crate::record::{self, Marking, Record, Recount, Verdict};
use crate::rules::{Colour, Illegal, Penalty, Point, Preset};
use crate::text::{FileError, Keyword, Message, msg};

/// Files are checked this many at a time for each core, and printed in order.
const FILES_PER_CORE: usize = 16;
const UNREADABLE: &str = "unreadable";

#[derive(clap::Args)]
pub struct Options {
    /// SGF, GIB, NGF or UGF files, or folders of them
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Use this rule set in place of the record's own
    #[arg(long, value_name = "PRESET", value_parser = keywords::<Preset>())]
    rules: Option<Preset>,
    /// Do not count the final position
    #[arg(long)]
    no_count: bool,
    /// Print one JSON object a line for each game
    #[arg(long)]
    json: bool,
}

/// The output for one game. Every field is always present in the JSON, and is null if it has no value.
#[derive(Default, Serialize)]
struct GameOutput {
    file: String,
    black: Option<String>,
    white: Option<String>,
    size: Option<u8>,
    rules: Option<Preset>,
    komi: Option<serde_json::Number>,
    handicap: usize,
    moves: usize,
    captures: Captures,
    illegal: Vec<IllegalMove>,
    repetition: Option<usize>,
    dead: Vec<String>,
    recorded_result: Option<String>,
    counted_result: Option<String>,
    verdict: &'static str,
    winner_confirmed: bool,
    message: String,
}

#[derive(Default, Serialize)]
struct Captures {
    black: usize,
    white: usize,
}

#[derive(Serialize)]
struct IllegalMove {
    r#move: usize,
    point: Option<String>,
    kind: Illegal,
    penalty: Penalty,
}

fn checked(file: &str, record: &Record, options: &Options) -> GameOutput {
    let rules = options.rules.unwrap_or(record.likely_rules());
    let marking = if options.no_count { Marking::NoCount } else { Marking::Unaided };
    let report = record::verify(record, rules.into(), None, marking);
    let replay = &report.replay;
    let illegal = replay.illegal.iter().map(|found| IllegalMove {
        r#move: found.number,
        point: found.point.map(Point::to_sgf),
        kind: found.kind,
        penalty: found.penalty,
    });
    GameOutput {
        file: file.to_owned(),
        black: record.black.clone(),
        white: record.white.clone(),
        size: Some(record.size.lines()),
        rules: Some(rules),
        komi: record.komi.map(Into::into),
        handicap: record.handicap_stones(),
        moves: record.moves().count(),
        captures: Captures { black: replay.game.captures(Colour::Black), white: replay.game.captures(Colour::White) },
        illegal: illegal.collect(),
        repetition: replay.repetition,
        dead: report.recount.iter().flat_map(Recount::dead).map(Point::to_sgf).collect(),
        counted_result: report.recount.as_ref().map(|recount| recount.outcome.to_string()),
        recorded_result: record.result.map(|result| result.to_string()),
        verdict: report.verdict().key(),
        winner_confirmed: report.confirms_winner(),
        message: report.describe().iter().map(Message::to_string).collect::<Vec<_>>().join(" "),
    }
}

fn lines(path: &Path, options: &Options) -> Vec<GameOutput> {
    let file = path.display().to_string();
    let read = match path.is_dir() {
        true => Err(FileError::whole(msg!("error-no-records-in-folder"))),
        false => files::read(path, record::MAX_BYTES).and_then(|bytes| record::read(&bytes)),
    };
    match read {
        Ok(records) => records.par_iter().map(|record| checked(&file, record, options)).collect(),
        Err(error) => {
            vec![GameOutput { file, verdict: UNREADABLE, message: error.to_string(), ..GameOutput::default() }]
        }
    }
}

/// The record files in a folder, sorted by name. For a file, or a folder with no records, the path itself is returned.
fn expand(path: &Path) -> Vec<PathBuf> {
    let is_record = |path: &PathBuf| {
        path.extension().is_some_and(|ending| record::EXTENSIONS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
            && !path.is_dir()
    };
    let walk = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
    let found: Vec<_> = walk.filter_map(|entry| Some(entry.ok()?.into_path())).filter(is_record).collect();
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

impl GameOutput {
    fn status(&self) -> u8 {
        match Verdict::from_key(self.verdict) {
            Some(Verdict::Mismatch | Verdict::Illegal) => CHECK_FAILED,
            Some(_) => 0,
            None => BAD_INPUT,
        }
    }

    fn print(&self, out: &mut impl Write, json: bool) -> std::io::Result<()> {
        match json {
            true => writeln!(out, "{}", serde_json::to_string(self)?),
            false => writeln!(out, "{}: {}. {}", self.file, self.verdict, self.message),
        }
    }
}

pub fn run(options: &Options) -> Result {
    let paths: Vec<_> = options.files.iter().flat_map(|path| expand(path)).collect();
    // The progress bar is drawn only if standard error is a terminal.
    let progress = ProgressBar::new(paths.len() as u64);
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut status = 0;
    for batch in paths.chunks(FILES_PER_CORE * rayon::current_num_threads()) {
        let checked: Vec<_> = batch.par_iter().flat_map(|path| lines(path, options)).collect();
        progress.inc(batch.len() as u64);
        progress.suspend(|| {
            checked.iter().try_for_each(|line| line.print(&mut out, options.json)).and_then(|()| out.flush())
        })?;
        status = checked.iter().map(GameOutput::status).fold(status, u8::max);
    }
    progress.finish_and_clear();
    Ok(ExitCode::from(status))
}
