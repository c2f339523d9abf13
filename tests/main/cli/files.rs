//! `standings`, `pair`, `players`, `import` and `user`.

use crate::support::*;

#[test]
fn standings_are_printed_after_any_round() {
    let output = teai(&["standings", &fixture("spring.xml"), "--round", "1", "--format", "tsv"]);
    let lines: Vec<_> = output.out.lines().take(3).collect();
    let header = "place\tlast_name\tfirst_name\tnbw\tmms\tsos\tsosos\tsodos";
    assert_eq!(lines, [header, "1\tÅkesson\tZoë\t1\t31\t29\t31\t29", "2\tBirch\tBo\t0\t29\t31\t29\t0"]);
    assert!(teai(&["standings", &fixture("spring.xml")]).out.contains("\n1      Åkesson    Zoë         1.5  31.5"));
}

#[test]
fn a_played_round_is_set_aside_and_paired_afresh() {
    let rows = tsv(&teai(&["pair", &fixture("spring.xml"), "--round", "1", "--format", "tsv"]).out);
    let cells = |row: usize| ["table", "black_last", "white_last", "handicap"].map(|column| rows[row][column].as_str());
    assert_eq!([cells(1), cells(2)], [["2", "Dunn", "Çelik", "2"], ["bye", "Eng", "", ""]]);
}

#[test]
fn bad_input_exits_with_2_and_prints_no_result() {
    let (spring, record) = (fixture("spring.xml"), fixture("resigned.sgf"));
    for (arguments, complaint) in [
        (&["standings", &record][..], "resigned.sgf, line 1: This is not a tournament file"),
        (&["standings", "missing.xml"], "missing.xml: "),
        (&["pair", &spring, "--round", "4"], "rounds run from 1 to 3"),
        (&["pair", &spring, "--round", "0"], "rounds run from 1 to 3"),
        (&["pair", &spring], "--round"),
        (&["user", "token", "dora", "--database", "typo.db"], "there is no database typo.db"),
    ] {
        let output = teai(arguments);
        assert_eq!((output.status, output.out.as_str()), (2, ""));
        assert!(output.err.contains(complaint), "{}", output.err);
    }
}

#[test]
fn the_agas_list_with_commas_is_not_taken_for_a_plain_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\"Ash, Al\",101,Full,-3.5,1/2/2027,NORT,NY,0.3,1/1/2026\r\n").unwrap();
    let output = teai(&["players", file.path().to_str().unwrap(), "--format", "tsv"]);
    assert_eq!(output.out.lines().nth(1), Some("Ash\tAl\t3k\t1800\tNORT\t"));
}

#[test]
fn several_lists_are_read_at_once_and_what_is_left_out_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [("a.txt", "Entries\n\nde Wit, Jo 6k Delft\n"), ("b.csv", "姓名,段位\n林一,初段\n合计,1\n")].map(
        |(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name).display().to_string()
        },
    );
    let output = teai(&["players", &paths[0], &paths[1], "--format", "tsv"]);
    assert_eq!(output.out.lines().skip(1).collect::<Vec<_>>(), ["de Wit\tJo\t6k\t\tDelft\t", "林一\t\t1d\t\t\t"]);
    assert!(
        output.err.contains("a.txt, line 1: “Entries” is left out") && output.err.contains("b.csv, line 3"),
        "{}",
        output.err
    );
}

#[test]
fn opengothas_ranks_below_30k_are_30k() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let spring = std::fs::read_to_string(fixture("spring.xml")).unwrap();
    let (before, rest) = spring.split_once(" rank=\"").unwrap();
    std::fs::write(&file, format!("{before} rank=\"99K\"{}", rest.split_once('"').unwrap().1)).unwrap();
    assert_eq!(tsv(&teai(&["players", file.path().to_str().unwrap(), "--format", "tsv"]).out)[0]["rank"], "30k");
}

fn an_import_needs_its_owner_and_gets_a_slug_of_its_own(database: Database) {
    let run =
        |arguments: &[&str], input| teai_with_input(&[arguments, &["--database", database.address()]].concat(), input);
    let import = || run(&["import", &fixture("spring.xml"), "--owner", "dora"], "");
    assert!(run(&["user", "add", "dora"], "short\n").err.contains("8 to 256 characters"));
    assert!(import().err.contains("no account named dora"));
    assert_eq!(run(&["user", "add", "dora"], "long enough\n").status, 0);
    assert!(run(&["user", "add", "DORA"], "long enough\n").err.contains("already an account"));
    assert_eq!([import().out, import().out], ["spring-cup\n", "spring-cup-2\n"]);
}

on_both_back_ends!(an_import_needs_its_owner_and_gets_a_slug_of_its_own,);
