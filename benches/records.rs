//! `teai verify` on the corpus's counted games: how often it is right, and how fast beside GNU Go and sgfmill.
//!
//! Needs `../shared/corpus`, `gnugo` and Python's `sgfmill`. Everything that is timed runs on one core.
//! `TEAI_TEST_BINARY` replaces the program under test.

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
    let mut command = Command::new(support::program::current_binary());
    command.args(["verify", "--json"]).env("RAYON_NUM_THREADS", "1");
    command
}

/// Black's lead.
fn lead(result: &str) -> f64 {
    let margin: f64 = result.get(2..).and_then(|margin| margin.parse().ok()).unwrap_or(0.0);
    if result.starts_with('W') { -margin } else { margin }
}

/// The tournament games have no such column, and are all under Japanese rules.
fn rules(row: &Row) -> &str {
    row.get("rules").map_or("japanese", String::as_str)
}

/// What Teai says of a game under five results: as recorded, with the winner swapped, with Black's lead 4 more and 4
/// less, and with the other winner and no margin.
fn with_other_results(file: &Path, row: &Row) -> [Value; 5] {
    let real = lead(&row["recorded_result"]);
    let winner = |lead: f64| if lead > 0.0 { 'B' } else { 'W' };
    let result = |lead: f64| if lead == 0.0 { "Draw".into() } else { format!("{}+{}", winner(lead), lead.abs()) };
    let results = [result(-real), result(real + 4.0), result(real - 4.0), format!("{}+", winner(-real))];
    let komi = row.get("komi").map(|komi| format!("KM[{komi}]")).unwrap_or_default();
    let bytes = std::fs::read(file).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let folder = tempfile::tempdir().unwrap();
    let others = folder.path().join("others.sgf");
    // The first of a repeated property is the one that counts.
    let games = results.map(|result| text.replacen("(;", &format!("(;RE[{result}]{komi}"), 1));
    std::fs::write(&others, games.concat()).unwrap();
    let (_, lines) =
        timed(verify().env_remove("RAYON_NUM_THREADS").args(["--rules", rules(row)]).arg(file).arg(others));
    let said: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    said.try_into().unwrap()
}

fn accuracy(name: &str, games: &[(PathBuf, Row)]) {
    let mut tally = BTreeMap::<String, [usize; 2]>::new();
    for (file, row) in games {
        let [real, swapped, more, less, other_winner] = with_other_results(file, row);
        let recorded = &row["recorded_result"];
        let is_even = row["file"].trim_end_matches(".sgf").ends_with(['0', '2', '4', '6', '8']);
        let is_exact = real["counted_result"] == **recorded;
        let is_noted = row.get("note").is_some_and(|note| note == "other-winner");
        let confirms = |said: &Value| said["winner_confirmed"] == true;
        for (what, holds) in [
            ("exact: all, Teai".into(), is_exact),
            ("exact: all, GNU Go".into(), row["gnugo_result"] == *recorded),
            (format!("exact: {}, Teai", row["set"]), is_exact),
            (format!("exact: {}, GNU Go", row["set"]), row["gnugo_result"] == *recorded),
            ("no count offered".into(), real["counted_result"].is_null()),
            ("as recorded: verified".into(), real["verdict"] == "verified"),
            ("as recorded: mismatch".into(), real["verdict"] == "mismatch"),
            ("no note: games".into(), !is_noted),
            ("no note: confirmed".into(), !is_noted && confirms(&real)),
            ("no note: confirmed, swapped".into(), !is_noted && confirms(&swapped)),
            ("no note: confirmed, swapped, no margin".into(), !is_noted && confirms(&other_winner)),
            ("other-winner: games".into(), is_noted),
            ("other-winner: confirmed".into(), is_noted && confirms(&real)),
            ("other-winner: confirmed, swapped".into(), is_noted && confirms(&swapped)),
            ("other-winner: confirmed, swapped, no margin".into(), is_noted && confirms(&other_winner)),
            ("4 more for Black: verified".into(), more["verdict"] == "verified"),
            ("4 more for White: verified".into(), less["verdict"] == "verified"),
        ] {
            tally.entry(what).or_default()[usize::from(is_even)] += usize::from(holds);
        }
    }
    println!("\n{:<45} {:>4} {:>4} {:>4}", format!("{name}, of {} games", games.len()), "odd", "even", "all");
    tally.iter().for_each(|(what, [odd, even])| println!("{what:<45} {odd:>4} {even:>4} {:>4}", odd + even));
}

fn counting(name: &str, games: &[(PathBuf, Row)]) {
    let (mut ours, mut theirs) = (0.0, 0.0);
    for (file, row) in games.iter().step_by(SAMPLE) {
        let flag = if matches!(rules(row), "japanese" | "korean") { "--japanese-rules" } else { "--chinese-rules" };
        // Debian keeps it outside root's path.
        let gnugo = Some("/usr/games/gnugo").filter(|path| Path::new(path).exists()).unwrap_or("gnugo");
        theirs +=
            timed(Command::new("timeout").args(["20", gnugo, "--quiet", "--score", "aftermath", flag, "-l"]).arg(file))
                .0;
        ours += timed(verify().args(["--rules", rules(row)]).arg(file)).0;
    }
    println!("counting {name}: Teai {ours:.2} s, GNU Go {theirs:.1} s, ratio {:.0}", theirs / ours);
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

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/games").join(name)
}

fn games(name: &str) -> Vec<(PathBuf, Row)> {
    let folder = folder(name);
    let table = std::fs::read_to_string(folder.join("expected.tsv")).expect("the corpus is not beside the project");
    support::tsv(&table).into_iter().map(|row| (folder.join(&row["file"]), row)).collect()
}

fn main() {
    reading(&games("counted"), &folder("counted"));
    for name in ["counted", "tournament"] {
        let games = games(name);
        counting(name, &games);
        accuracy(name, &games);
    }
}
