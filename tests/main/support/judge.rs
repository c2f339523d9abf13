//! The corpus, and its independent judge of pairings.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{teai, tsv};

/// What is compared, Teai's figure, and the peer's.
pub type Figure = (String, f64, f64);

pub fn shared(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

pub fn paired(file: &Path, round: usize) -> String {
    teai(&["pair", file.to_str().unwrap(), "--round", &round.to_string(), "--format", "tsv"]).out
}

/// With no pairing, the round as it was played.
pub fn judge(file: &Path, round: usize, pairing: Option<&str>) -> Value {
    let mut command = Command::new("python3");
    command.arg(shared("tools/pairing_quality.py")).arg(file).arg(round.to_string()).args(pairing.map(|_| "-"));
    let mut judge = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    judge.stdin.take().unwrap().write_all(pairing.unwrap_or_default().as_bytes()).unwrap();
    serde_json::from_slice(&judge.wait_with_output().unwrap().stdout).unwrap()
}

pub fn tournaments() -> Vec<PathBuf> {
    let all = walkdir::WalkDir::new(shared("corpus/tournaments"))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let found: Vec<_> = all
        .filter(|path| {
            path.extension().is_some_and(|ending| ending == "xml") && path.with_extension("standings.tsv").exists()
        })
        .collect();
    assert!(found.len() >= 57);
    found
}

pub fn rounds(file: &Path) -> usize {
    let text = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
    text.split("numberOfRounds=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

fn totals(all: BTreeMap<&str, [f64; 2]>) -> impl Iterator<Item = Figure> {
    all.into_iter().map(|(name, [ours, theirs])| (name.to_owned(), ours, theirs))
}

/// Against OpenGotha: each round's `gap_geo_cost` under its file's name, then the totals of colours and redraws.
pub fn on_made_up_fields() -> Vec<Figure> {
    let (mut figures, mut sums) = (Vec::new(), BTreeMap::<_, [f64; 2]>::new());
    for row in tsv(&std::fs::read_to_string(shared("corpus/fields/pairing-baseline.tsv")).unwrap()) {
        let (file, round) = (shared("corpus/fields").join(&row["file"]), row["round"].parse().unwrap());
        let ours = judge(&file, round, Some(&paired(&file, round)));
        let both = |name: &str| [ours[name].as_f64().unwrap(), row[name].parse().unwrap()];
        assert_eq!(ours["valid"], true);
        figures.push((format!("{} {round}", row["file"]), both("gap_geo_cost")[0], both("gap_geo_cost")[1]));
        for name in ["colour_imbalance_sum", "colour_imbalance_players", "redrawn_same_direction"] {
            sums.entry(name).or_default().iter_mut().zip(both(name)).for_each(|(sum, figure)| *sum += figure);
        }
    }
    figures.into_iter().chain(totals(sums)).collect()
}

/// Totals against the pairings that were really played, over every round that was valid as played.
pub fn on_real_rounds() -> Vec<Figure> {
    let mut sums = BTreeMap::<_, [f64; 2]>::new();
    for (file, round) in tournaments().iter().flat_map(|file| (1..=rounds(file)).map(move |round| (file, round))) {
        let theirs = judge(file, round, None);
        if theirs["valid"] == true {
            let both = [judge(file, round, Some(&paired(file, round))), theirs];
            for name in ["repeat_games", "repeat_byes", "gap_geo_cost", "games"] {
                sums.entry(name)
                    .or_default()
                    .iter_mut()
                    .zip(&both)
                    .for_each(|(sum, figures)| *sum += figures[name].as_f64().unwrap());
            }
        }
    }
    totals(sums).collect()
}
