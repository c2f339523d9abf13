//! How the time and memory of reading and writing files grow with their size, and how long completing a name takes.
//!
//! The peer of each large input is one a tenth of its size. Memory is the command's peak, by GNU time.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{Database, Event};

const TRIES: usize = 5;

fn name(number: usize) -> String {
    let syllables = ["ba", "ke", "li", "mo", "nu", "ra", "se", "ti", "vo", "zu", "dan", "ger", "hol"];
    let word = |from: usize| [1, 13, 169].map(|unit| syllables[from / unit % 13]).concat();
    format!("{} {}", word(number), word(number / 2197 * 97 + number % 7))
}

/// Eight rounds, in which each player of the first half beats one of the second.
fn event(players: usize) -> String {
    let mut text = "; EV[Field]\n; DT[2026-05-01,2026-05-02]\n; KM[6.5]\n".to_owned();
    let half = players / 2;
    for at in 0..players {
        let cell = |round: usize| match at < half {
            true => format!(" {}+/b0", half + (at + round) % half + 1),
            false => format!(" {}-/w0", (at - round) % half + 1),
        };
        writeln!(text, "{} {} {}k SE Lund{}", at + 1, name(at), at % 20 + 1, (0..8).map(cell).collect::<String>())
            .unwrap();
    }
    text
}

fn list(names: usize) -> String {
    (0..names).map(|at| format!(" {} {} SE Lund 3k -- 1800 4 T260101A\n", 10_000_000 + at, name(at))).collect()
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn main() {
    let site = Event::new(Database::sqlite(), &[], "Ash");
    let run = |line: &str| {
        let (started, mut time) = (Instant::now(), Command::new("time"));
        time.args(["-f", "%M"])
            .arg(support::program::current_binary())
            .args(line.split(' '))
            .current_dir(site.server.folder());
        let output = time.env("TEAI_DATABASE", site.server.database.address()).stdout(Stdio::piped()).output().unwrap();
        let (taken, words) = (started.elapsed().as_secs_f64() * 1e3, String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "{line}: {words}");
        ([taken, words.lines().last().unwrap().parse::<f64>().unwrap() / 1e3], output.stdout)
    };
    let save = |file: String, bytes: &[u8]| std::fs::write(site.server.folder().join(file), bytes).unwrap();
    for (size, players) in [("small", 200), ("large", 2_000)] {
        save(format!("{size}.h9"), event(players).replace("Field", size).as_bytes());
        save(format!("{size}.list"), list(players * 25).as_bytes());
        for format in ["xml", "json", "tou", "aga", "xlsx"] {
            save(format!("{size}.{format}"), &run(&format!("convert {size}.h9 --to {format}")).1);
        }
    }
    let imports = ["xml", "json", "h9", "tou", "aga"].map(|format| format!("import SIZE.{format} --owner dora"));
    let exports = ["xml", "json", "h9", "tou", "aga", "csv", "xlsx", "html"].map(|to| format!("export SIZE --to {to}"));
    println!(
        "| command | small, ms | large, ms | ratio | small, MB | large, MB | ratio |\n| --- | --- | --- | --- | --- | --- | --- |"
    );
    for line in imports.into_iter().chain(exports).chain(["players SIZE.xlsx", "players SIZE.list"].map(String::from)) {
        let tries = [(); TRIES].map(|()| ["small", "large"].map(|size| run(&line.replace("SIZE", size)).0));
        let cells = [0, 1].map(|figure| {
            let [small, large] = [0, 1].map(|size| median(tries.iter().map(|own| own[size][figure]).collect()));
            format!("{small:.0} | {large:.0} | {:.1}", large / small)
        });
        println!("| `{line}` | {} |", cells.join(" | "));
    }
    for names in [5_000, 50_000] {
        let timed = |work: &dyn Fn() -> u16| {
            let started = Instant::now();
            assert_eq!(work(), 200);
            started.elapsed().as_secs_f64() * 1e3
        };
        let (text, ask) =
            (list(names), |typed: &str| site.director.get(&site.api(&format!("/suggestions?q={typed}"))).status);
        let load = timed(&|| site.director.send("POST", "/api/v1/rating-lists", "", text.as_bytes()).status);
        let typed = name(names - 1).replace(' ', "+").replacen(char::is_alphabetic, "x", 1);
        let keys: Vec<_> = (2..=typed.len()).map(|length| timed(&|| ask(&typed[..length]))).collect();
        let slowest = keys.iter().copied().fold(0.0, f64::max);
        println!(
            "{names} names: loaded in {load:.0} ms; a key takes {:.1} ms, and {slowest:.1} at worst",
            median(keys)
        );
    }
}
