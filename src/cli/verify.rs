//! `teai verify`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::{BAD_INPUT, CHECK_FAILED, Result, files};
use crate::record::{self, Record, Verdict};
use crate::rules::{Colour, Illegal, Penalty, Point, Preset};
use crate::text::{FileError, Keyword, Message, msg};

const UNREADABLE: &str = "unreadable";

#[derive(clap::Args)]
pub struct Options {
    /// SGF files, or folders of them
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Use this rule set in place of the record's own
    #[arg(long, value_name = "PRESET", value_parser = presets())]
    rules: Option<Preset>,
    /// Do not count the final position
    #[arg(long)]
    no_count: bool,
    /// Print one JSON object a line for each game
    #[arg(long)]
    json: bool,
}

fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.key()))
        .try_map(|key| Preset::from_key(&key).ok_or("no such preset"))
}

/// Every member is present for every file, and null where it has no value.
#[derive(Default, Serialize)]
struct Line {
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

fn checked(file: &str, record: &Record, rules: Option<Preset>) -> Line {
    let rules = rules.unwrap_or(record.likely_rules());
    let report = record::verify(record, rules.into(), None);
    let replay = &report.replay;
    let illegal = replay.illegal.iter().map(|found| IllegalMove {
        r#move: found.number,
        point: found.point.map(Point::to_sgf),
        kind: found.kind,
        penalty: found.penalty,
    });
    Line {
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
        recorded_result: record.result.map(|result| result.to_string()),
        verdict: report.verdict().key(),
        message: report.words().iter().map(Message::to_string).collect::<Vec<_>>().join(" "),
        ..Line::default()
    }
}

fn lines(path: &Path, rules: Option<Preset>) -> Vec<Line> {
    let file = path.display().to_string();
    let read = match path.is_dir() {
        true => Err(FileError::whole(msg!("error-no-records-in-folder"))),
        false => files::read(path, record::MAX_BYTES).and_then(|bytes| record::read(&bytes)),
    };
    match read {
        Ok(records) => records.iter().map(|record| checked(&file, record, rules)).collect(),
        Err(error) => vec![Line { file, verdict: UNREADABLE, message: error.to_string(), ..Line::default() }],
    }
}

/// The records in a folder, by name. A file, or a folder with none, stands for itself.
fn expand(path: &Path) -> Vec<PathBuf> {
    let is_record =
        |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf")) && !path.is_dir();
    let walk = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
    let found: Vec<_> = walk.filter_map(|entry| Some(entry.ok()?.into_path())).filter(is_record).collect();
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

pub fn run(options: &Options) -> Result {
    let (mut out, mut status) = (std::io::stdout().lock(), 0);
    for line in options.files.iter().flat_map(|path| expand(path)).flat_map(|path| lines(&path, options.rules)) {
        status = status.max(match Verdict::from_key(line.verdict) {
            Some(Verdict::Verified | Verdict::Unconfirmed) => 0,
            Some(Verdict::Mismatch | Verdict::Illegal) => CHECK_FAILED,
            None => BAD_INPUT,
        });
        if options.json {
            writeln!(out, "{}", serde_json::to_string(&line).map_err(std::io::Error::from)?)?;
        } else {
            writeln!(out, "{}: {}. {}", line.file, line.verdict, line.message)?;
        }
    }
    Ok(ExitCode::from(status))
}
