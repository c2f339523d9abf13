//! `teai verify` on the corpus's counted games: how often it is right, and how fast beside GNU Go and sgfmill.
//!
//! Needs `../shared/corpus`, `gnugo` and Python's `sgfmill`. Everything that is timed runs on one core.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

/// GNU Go is timed on every tenth game.
const SAMPLE: usize = 10;
/// Teai reads the corpus this many times over, so that starting up does not count.
const PASSES: usize = 20;
/// Prints the seconds that it took, without starting up or opening the files.
const SGFMILL: &str = "
import sys, time
from sgfmill import sgf, sgf_moves
files = [open(path, 'rb').read() for path in sys.argv[1:]]
started = time.perf_counter()
for file in files:
    board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(file))
    for colour, point in moves:
        if point: board.play(*point, colour)
print(time.perf_counter() - started)
";

type Row = BTreeMap<String, String>;

fn timed(command: &mut Command) -> (f64, String) {
    let started = Instant::now();
    let output = command.output().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program()));
    // Teai's 1 is a mismatch, and 124 is a peer's timeout.
    let ran = output.status.success() || output.status.code() == Some(124) || !output.stdout.is_empty();
    assert!(ran, "{}", String::from_utf8_lossy(&output.stderr));
    (started.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stdout).into_owned())
}

fn verify() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teai"));
    command.args(["verify", "--json"]).env("RAYON_NUM_THREADS", "1");
    command
}

/// Black's lead.
fn lead(result: &str) -> f64 {
    let margin: f64 = result.get(2..).and_then(|margin| margin.parse().ok()).unwrap_or(0.0);
    if result.starts_with('W') { -margin } else { margin }
}

/// What Teai says of the game, then of it with the winner swapped, and with Black's lead 4 more and 4 less.
fn with_other_results(file: &Path, row: &Row) -> Vec<Value> {
    let (text, real) = (std::fs::read(file).unwrap(), lead(&row["recorded_result"]));
    let (text, folder) = (String::from_utf8_lossy(&text), tempfile::tempdir().unwrap());
    // The first of a repeated property is the one that counts.
    let with_lead = |lead: f64| {
        let result =
            if lead == 0.0 { "Draw".into() } else { format!("{}+{}", if lead > 0.0 { 'B' } else { 'W' }, lead.abs()) };
        text.replacen("(;", &format!("(;RE[{result}]KM[{}]", row["komi"]), 1)
    };
    let others = folder.path().join("others.sgf");
    std::fs::write(&others, [-real, real + 4.0, real - 4.0].map(with_lead).concat()).unwrap();
    let (_, lines) =
        timed(verify().env_remove("RAYON_NUM_THREADS").args(["--rules", &row["rules"]]).arg(file).arg(others));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn accuracy(games: &[(PathBuf, Row)]) {
    let mut tally = BTreeMap::<String, [usize; 2]>::new();
    for (file, row) in games {
        let (said, recorded) = (with_other_results(file, row), &row["recorded_result"]);
        let is_even = row["file"].trim_end_matches(".sgf").ends_with(['0', '2', '4', '6', '8']);
        let (exact, clear) = (said[0]["counted_result"] == **recorded, lead(recorded).abs() >= 3.0);
        for (what, holds) in [
            ("exact: all, Teai".into(), exact),
            ("exact: all, GNU Go".into(), row["gnugo_result"] == *recorded),
            (format!("exact: {}, Teai", row["set"]), exact),
            (format!("exact: {}, GNU Go", row["set"]), row["gnugo_result"] == *recorded),
            ("as recorded: verified".into(), said[0]["verdict"] == "verified"),
            ("as recorded: mismatch".into(), said[0]["verdict"] == "mismatch"),
            ("swapped: verified".into(), said[1]["verdict"] == "verified"),
            ("swapped: won by 3 or more".into(), clear),
            ("swapped: won by 3 or more, mismatch".into(), clear && said[1]["verdict"] == "mismatch"),
            ("4 more for Black: verified".into(), said[2]["verdict"] == "verified"),
            ("4 more for White: verified".into(), said[3]["verdict"] == "verified"),
        ] {
            tally.entry(what).or_default()[usize::from(is_even)] += usize::from(holds);
        }
    }
    println!("{:<40} {:>4} {:>4} {:>4}", format!("of {} games", games.len()), "odd", "even", "all");
    tally.iter().for_each(|(what, [odd, even])| println!("{what:<40} {odd:>4} {even:>4} {:>4}", odd + even));
}

fn counting(games: &[(PathBuf, Row)]) {
    let (mut ours, mut theirs) = (0.0, 0.0);
    for (file, row) in games.iter().step_by(SAMPLE) {
        let rules =
            if matches!(row["rules"].as_str(), "japanese" | "korean") { "--japanese-rules" } else { "--chinese-rules" };
        // Debian keeps it outside root's path.
        let gnugo = Some("/usr/games/gnugo").filter(|path| Path::new(path).exists()).unwrap_or("gnugo");
        theirs += timed(
            Command::new("timeout").args(["20", gnugo, "--quiet", "--score", "aftermath", rules, "-l"]).arg(file),
        )
        .0;
        ours += timed(verify().args(["--rules", &row["rules"]]).arg(file)).0;
    }
    println!("counting: Teai {ours:.2} s, GNU Go {theirs:.1} s, ratio {:.0}", theirs / ours);
}

/// The median of five alternating tries, in moves a second.
fn reading(games: &[(PathBuf, Row)], folder: &Path) {
    let moves: usize = games.iter().map(|(_, row)| row["moves"].parse::<usize>().unwrap()).sum();
    let files: Vec<_> = games.iter().map(|(file, _)| std::fs::read(file).unwrap()).collect();
    let seconds = |_| {
        let started = Instant::now();
        for _ in 0..PASSES {
            assert_eq!(files.iter().map(|file| teai::unpromised::read_and_replay(file)).sum::<usize>(), moves);
        }
        let ours = started.elapsed().as_secs_f64() / PASSES as f64;
        let command = timed(verify().arg("--no-count").args([folder; PASSES])).0 / PASSES as f64;
        let (_, theirs) = timed(Command::new("python3").args(["-c", SGFMILL]).args(games.iter().map(|(file, _)| file)));
        [ours, command, theirs.trim().parse().unwrap()]
    };
    let mut tries: Vec<[f64; 3]> = (0..5).map(seconds).collect();
    let [ours, command, theirs] = [0, 1, 2].map(|at| {
        tries.sort_by(|a, b| a[at].total_cmp(&b[at]));
        moves as f64 / tries[2][at]
    });
    println!("reading and replaying: Teai {ours:.0} moves/s, sgfmill {theirs:.0}, ratio {:.0}", ours / theirs);
    println!("the whole command, with files, verdicts and JSON: {command:.0} moves/s, ratio {:.0}", command / theirs);
}

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/games/counted");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).expect("the corpus is not beside the project");
    let games: Vec<_> = support::tsv(&table).into_iter().map(|row| (folder.join(&row["file"]), row)).collect();
    reading(&games, &folder);
    counting(&games);
    accuracy(&games);
}
