//! `teai photo` on real photos: how often it is right, how often it is wrong without saying so, and what it costs.
//!
//! Needs `../shared/corpus`, Linux and Python. `TEAI_PHOTOS` names another folder with an `expected.tsv`.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use serde_json::Value;

/// Runs a command, and prints its CPU seconds and its peak kilobytes.
const MEASURE: &str = "
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
";
const PHONE_PIXELS: f64 = 12e6;
const PHONE_QUALITY: u8 = 92;
/// An enlarged photo is smooth, and so decodes faster than a phone's. This many levels of grain give it a phone's size.
const PHONE_GRAIN: u32 = 12;

type Board = Vec<Vec<char>>;

struct Case {
    file: PathBuf,
    corners: String,
    board: Board,
}

fn cases(folder: &Path) -> Vec<Case> {
    let table = std::fs::read_to_string(folder.join("expected.tsv")).expect("the photos' expected.tsv");
    let case = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        let board = fields[2].split('/').map(|row| row.chars().collect()).collect();
        Case { file: folder.join(fields[0]), corners: fields[1].to_owned(), board }
    };
    table.lines().skip(1).map(case).collect()
}

fn turned(board: &Board) -> Board {
    (0..board.len()).map(|column| board.iter().rev().map(|row| row[column]).collect()).collect()
}

/// The SGF points at which a reading is wrong. On a board of the wrong size they all are.
fn wrong_points(reading: &Value, board: &Board) -> Vec<String> {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let mut wrong = Vec::new();
    for (row, marks) in board.iter().enumerate() {
        for (column, &mark) in marks.iter().enumerate() {
            let read = reading["board"][row].as_str().and_then(|marks| marks.chars().nth(column));
            if reading["size"] != board.len() || read != Some(mark) {
                wrong.push(format!("{}{}", letter(column), letter(row)));
            }
        }
    }
    wrong
}

fn print_accuracy(title: &str, cases: &[Case], with_corners: bool) {
    let [mut photos, mut readings, mut exact, mut unringed, mut rings] = [0; 5];
    for case in cases.iter().filter(|case| !with_corners || !case.corners.is_empty()) {
        let mut command = Command::new(support::program::current_binary());
        command.arg("photo").arg(&case.file).arg("--json");
        if with_corners {
            command.args(["--corners", &case.corners, "--size", &case.board.len().to_string()]);
        }
        let output = command.output().unwrap();
        photos += 1;
        if !output.status.success() {
            println!("  {}: refused", case.file.display());
            continue;
        }
        let reading: Value = serde_json::from_slice(&output.stdout).unwrap();
        let turns = std::iter::successors(Some(case.board.clone()), |board| Some(turned(board)));
        let turns = turns.take(if with_corners { 1 } else { 4 });
        let wrong = turns.map(|board| wrong_points(&reading, &board)).min_by_key(Vec::len).unwrap();
        let doubtful = reading["doubtful"].as_array().unwrap();
        if !wrong.is_empty() {
            println!("  {}: wrong at {wrong:?}, doubtful {}", case.file.display(), reading["doubtful"]);
        }
        readings += 1;
        exact += usize::from(wrong.is_empty());
        unringed += usize::from(wrong.iter().any(|point| !doubtful.iter().any(|ringed| ringed == point)));
        rings += doubtful.len();
    }
    println!("{title}: no wrong point in {exact} of {photos} photos");
    println!("{title}: a wrong point not ringed in {unringed} of {readings} readings, with {rings} rings in all");
}

/// The photo enlarged to 12 megapixels, with so many levels of grain.
fn enlarged(file: &Path, grain: u32) -> Vec<u8> {
    let photo = image::open(file).unwrap();
    let factor = (PHONE_PIXELS / f64::from(photo.width() * photo.height())).sqrt();
    let [width, height] = [photo.width(), photo.height()].map(|side| (f64::from(side) * factor) as u32);
    let mut photo = photo.resize_exact(width, height, FilterType::Triangle).into_rgb8();
    let mut chance = 1_u32;
    for pixel in photo.pixels_mut() {
        chance = chance.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        pixel.0 = pixel.0.map(|level| level.saturating_add(((chance >> 16) % (grain + 1)) as u8));
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, PHONE_QUALITY).encode_image(&photo).unwrap();
    jpeg
}

fn own_cpu_seconds() -> f64 {
    // The kernel brings the count up to date when it schedules.
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    counts.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

fn print_cost(cases: &[Case], grain: u32) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [mut megabytes, mut decoding, mut reading, mut worst, mut peak] = [0.0_f64; 5];
    for case in cases {
        let jpeg = enlarged(&case.file, grain);
        std::fs::write(&file, &jpeg).unwrap();
        let started = own_cpu_seconds();
        image::load_from_memory(&jpeg).unwrap();
        let decoded = own_cpu_seconds() - started;
        let mut command = Command::new("python3");
        command
            .args(["-c", MEASURE])
            .arg(support::program::current_binary())
            .arg("photo")
            .arg(file.path())
            .arg("--json");
        let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let used: Vec<f64> = printed.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
        megabytes += jpeg.len() as f64 / 1e6;
        decoding += decoded;
        reading += used[0];
        worst = worst.max(used[0] / decoded);
        peak = peak.max(used[1] / 1024.0);
    }
    let count = cases.len() as f64;
    println!(
        "12 megapixels in {:.1} MB: {:.0} ms, {:.1} times decoding ({:.0} ms), at worst {worst:.1}; {peak:.0} MB",
        megabytes / count,
        reading * 1e3 / count,
        reading / decoding,
        decoding * 1e3 / count,
    );
}

fn main() {
    let corpus = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/photos");
    let cases = cases(&std::env::var_os("TEAI_PHOTOS").map_or_else(corpus, PathBuf::from));
    print_accuracy("corners given", &cases, true);
    print_accuracy("unaided", &cases, false);
    print_cost(&cases, PHONE_GRAIN);
    print_cost(&cases, 0);
}
