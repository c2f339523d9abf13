//! `photo`

use serde_json::Value;

use crate::support::*;

#[test]
fn each_size_of_board_is_read_with_its_corners_given_or_found() {
    for row in tsv(&std::fs::read_to_string(fixture("photos/expected.tsv")).unwrap()) {
        let file = fixture(&format!("photos/{}", row["file"]));
        let rows: Vec<_> = row["board"].split('/').collect();
        for more in [&["--corners", &row["corners"]][..], &[]] {
            let output = teai(&[&["photo", &file, "--json"], more].concat());
            let reading: Value = serde_json::from_str(&output.out).unwrap();
            assert_eq!((&reading["size"], &reading["board"]), (&rows.len().into(), &rows.clone().into()), "{file}");
            assert_eq!(reading["corners"].as_array().unwrap().len(), 4);
        }
    }
}

#[test]
fn what_is_no_board_is_refused_with_the_cause() {
    let nine = fixture("photos/nine.jpg");
    for (arguments, cause) in [
        (&[&*fixture("counted.sgf")][..], "counted.sgf: This is not a JPEG or PNG"),
        (&[&nine, "--corners", "1,2,3"], "eight numbers"),
        (&[&nine, "--corners", "NaN,0,0,0,0,0,0,0"], "do not frame a board"),
        (&[&nine, "--size", "19"], "is 9×9, not 19×19"),
        (&[&nine, "--size", "7"], "use 9, 13 or 19"),
    ] {
        let output = teai(&[&["photo"], arguments].concat());
        assert!(output.status == 2 && output.out.is_empty() && output.err.contains(cause), "{}", output.err);
    }
}
