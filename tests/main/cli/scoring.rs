//! A file from MacMahon or Pairgoth is scored as its own program scores it.

use crate::support::*;

/// In both fixtures, Birch beats Ash in round 1, and Cedar has the bye.
const MACMAHON: &str = "winter.xml";
const PAIRGOTH: &str = "autumn.tour";

type Edit = (&'static str, String);

fn run(arguments: &[&str], name: &str, edits: &[Edit]) -> String {
    let mut text = std::fs::read_to_string(fixture(name)).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{name} has no {old}");
        text = text.replacen(old, new, 1);
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let output = teai(&[arguments, &[file.path().to_str().unwrap()]].concat());
    assert_eq!(output.status, 0, "{}", output.err);
    output.out
}

/// One figure for each player, best first, as `Birch 35, Ash 34`.
fn column(figure: &str, name: &str, edits: &[Edit]) -> String {
    let rows = tsv(&run(&["standings", "--round", "1", "--format", "tsv"], name, edits));
    rows.iter().map(|row| format!("{} {}", row["last_name"], row[figure])).collect::<Vec<_>>().join(", ")
}

fn after(place: &'static str, addition: &str) -> Edit {
    (place, format!("{place}{addition}"))
}

fn flag(name: &str, value: bool) -> Edit {
    after("</NumberOfRounds>", &format!("<{name}>{value}</{name}>"))
}

fn with_absent_dunn() -> Edit {
    let person = "<GoPlayer><Surname>Dunn</Surname><GoLevel>1k</GoLevel></GoPlayer>";
    let entry = format!("<Id>4</Id>{person}<NotPlayingInRound>1</NotPlayingInRound>");
    after("</IndividualParticipant>", &format!("<IndividualParticipant>{entry}</IndividualParticipant>"))
}

#[test]
fn macmahons_bye_adds_the_players_own_score_less_one_or_nothing() {
    assert_eq!(column("sos", MACMAHON, &[]), "Birch 34, Ash 35, Cedar 30");
    assert_eq!(column("sosos", MACMAHON, &[]), "Birch 35, Ash 34, Cedar 30");
    assert_eq!(column("sos", MACMAHON, &[flag("ByeShouldResultInZeroSOSetc", true)]), "Birch 34, Ash 35, Cedar 0");
}

#[test]
fn macmahon_rounds_half_points_only_when_told() {
    let (draw, rounded) = (("1-0", "½-½".to_owned()), flag("HalfScoreGroupsRoundDown", true));
    assert!(column("mms", MACMAHON, &[with_absent_dunn()]).contains("Dunn 34.5"));
    assert!(!column("mms", MACMAHON, &[with_absent_dunn(), draw.clone(), rounded.clone()]).contains(".5"));
    let spared = [with_absent_dunn(), draw, rounded, flag("HalfScoreGroupsRoundDownNotJigo", true)];
    assert_eq!(column("mms", MACMAHON, &spared), "Ash 34.5, Birch 34.5, Dunn 34, Cedar 31");
}

#[test]
fn macmahon_may_leave_stones_out_of_sos() {
    let sos = |counts| {
        column(
            "sos",
            MACMAHON,
            &[("<Handicap>0", "<Handicap>2".to_owned()), flag("HandicapIncludeInTieBreakers", counts)],
        )
    };
    assert_eq!([true, false].map(sos), ["Birch 32, Ash 37, Cedar 30", "Birch 34, Ash 35, Cedar 30"]);
}

#[test]
fn macmahons_start_follows_an_adjustment_or_a_rating() {
    let adjusted = |is_used: bool| {
        let elements =
            format!("<ScoreAdjustment>{is_used}</ScoreAdjustment><ScoreAdjustmentValue>8</ScoreAdjustmentValue>");
        column("mms", MACMAHON, &[after("<Id>3</Id>", &elements)])
    };
    assert_eq!([true, false].map(adjusted), ["Birch 35, Ash 34, Cedar 33", "Birch 35, Ash 34, Cedar 31"]);
    let by_rating = [
        flag("RatingAllowed", true),
        flag("RatingDeterminesStartScore", true),
        after("Al</FirstName>", "<Rating>2000</Rating>"),
        after("Bo</FirstName>", "<Rating>1700</Rating>"),
        after("Cy</FirstName>", "<Rating>1800</Rating>"),
    ];
    assert_eq!(column("mms", MACMAHON, &by_rating), "Ash 35, Cedar 34, Birch 33");
}

#[test]
fn scorex_gives_nothing_for_a_missed_round() {
    let places = |first: &str| {
        let criteria = format!("<Walllist><ShortName>{first}</ShortName><ShortName>SOS</ShortName></Walllist>");
        column("place", MACMAHON, &[with_absent_dunn(), after("</NumberOfRounds>", &criteria)])
    };
    assert_eq!(places("Score"), "Birch 1, Dunn 2, Ash 3, Cedar 4");
    assert_eq!(places("ScoreX"), "Birch 1, Ash 2, Dunn 3, Cedar 4");

    let places = |first: &str| {
        let pairing = format!(r#""MAC_MAHON", "main": {{"roundDownScore": false}}, "placement": ["{first}", "SOSM"]"#);
        let dunn = after("\"players\": [", r#"{"id": 4, "name": "Dunn", "rank": -6, "skip": [1]}, "#);
        let equals = ("\"rank\": 0", "\"rank\": -6".to_owned());
        column("place", PAIRGOTH, &[(r#""SWISS", "placement": ["NBW", "SOSW"]"#, pairing), equals, dunn])
    };
    assert_eq!(places("MMS"), "Birch 1, Cedar 2, Dunn 3, Ash 4");
    assert_eq!(places("SCOREX"), "Birch 1, Cedar 2, Ash 3, Dunn 4");
}

#[test]
fn a_newer_pairgoth_starts_from_the_rating() {
    let scores = |geography: &str| {
        let pairing = format!(r#""MAC_MAHON", "geo": {{{geography}}}, "placement": ["MMS", "SOSM"]"#);
        column("mms", PAIRGOTH, &[(r#""SWISS", "placement": ["NBW", "SOSW"]"#, pairing), ("1600", "1850".to_owned())])
    };
    assert!(scores("").ends_with("Cedar 26") && scores("\"mainClubAdjustment\": false").ends_with("Cedar 29"));
}

#[test]
fn a_professional_rank_and_play_online_are_kept() {
    let edits = [after("\"rank\": 0, ", "\"pro\": 3, "), after("\"rounds\": 3,", "\"online\": true,")];
    assert_eq!(tsv(&run(&["players", "--format", "tsv"], PAIRGOTH, &edits))[0]["rank"], "3p");
    assert!(run(&["convert", "--to", "h9"], PAIRGOTH, &edits).contains("CL[D]"));
    assert!(!run(&["convert", "--to", "h9"], PAIRGOTH, &[]).contains("CL[D]"));
}
