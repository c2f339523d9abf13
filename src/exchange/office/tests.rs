//! Result files as people type them, and what the offices are sent.

use crate::exchange::tests::{named, written};
use crate::exchange::{Note, Target, read};
use crate::terms::{TimeKind, TimeSystem};
use crate::text::Keyword;

const WALL: &str = "1 Ash Al 1d SE Lund 2+/b0 2-/w0\n2 Birch Bo 1k SE Lund 1-/w0 1+/b0\n";
const AGA: &str = "PLAYERS\n1 Ash, Al 1D\n2 Birch, Bo 1K\nGAMES\n1 2 w 0 ";

#[test]
fn a_year_of_two_digits_is_of_our_time() {
    for file in [format!(";date=11/04/26\n{WALL}"), format!("TOURNEY Cup\nStart=4/11/26\n{AGA}7")] {
        assert_eq!(read(file.as_bytes()).unwrap().archive.details.starts_on.unwrap().to_string(), "2026-04-11");
    }
    let mut archive = named(&[]);
    for (entry, last_day) in archive.stages[0].players.iter_mut().zip(["1/2/27", "1/2/25"]) {
        entry.player.federation.insert("aga-expiry".to_owned(), last_day.to_owned());
    }
    let notes = written(&archive, Target::Aga).unwrap().notes;
    let lapsed = notes.iter().find(|note| format!("{note:?}").contains("check-lapsed")).unwrap().to_string();
    assert!(lapsed.contains("Birch") && !lapsed.contains("Åkesson"), "{lapsed}");
}

#[test]
fn a_komi_of_half_a_point_keeps_its_sign() {
    let event = read(format!("TOURNEY Cup\n{AGA}-0.5").as_bytes()).unwrap().event();
    assert_eq!(event.rounds[0].games[0].odds.komi.quarters(), -2);
}

#[test]
fn a_wall_list_never_loses_its_games_unsaid() {
    let rounds = |wall: &str| read(format!("; EV[Cup]\n{wall}").as_bytes()).map(|read| read.event().rounds.len());
    assert_eq!(rounds(&WALL.replace('-', "–")), Ok(2));
    assert_eq!(rounds(&WALL.replace('\n', " 31 2=\n")), Ok(2));
    assert_eq!(rounds(&WALL.replace("2+/b0", "2+/bH0").replace("1-/w0", "1-/w0!")), Ok(2));
    assert!(
        rounds(&WALL.replace("2+/b0", "2+/x").replace("1-/w0", "1-/x")).unwrap_err().to_string().contains("“2+/x”")
    );
    assert_eq!(rounds("1 Ash Al 1d SE Lund\n2 Birch Bo 1k SE Lund"), Ok(0));
}

#[test]
fn a_country_is_written_as_its_code() {
    let mut archive = named(&[]);
    archive.details.place = "Bonn, Germany".into();
    archive.stages[0].players[0].player.country = "France".into();
    for target in [Target::Egf, Target::OpenGotha] {
        let exported = written(&archive, target).unwrap();
        assert_eq!(read(&exported.bytes).unwrap().event().players[0].country, "FR");
        assert!(!format!("{:?}", exported.notes).contains("countr"), "{:?}", exported.notes);
        assert!(target != Target::Egf || String::from_utf8_lossy(&exported.bytes).contains("PC[DE,Bonn]"));
    }
}

#[test]
fn a_time_system_comes_back_from_teais_own_h9() {
    let mut archive = named(&[]);
    for &kind in TimeKind::ALL {
        let time = TimeSystem { kind, main_minutes: 50, count: 12, seconds: 75 };
        archive.stages[0].settings.conditions.time = time;
        let imported = read(&written(&archive, Target::Egf).unwrap().bytes).unwrap();
        assert_eq!(imported.event().settings.conditions.time.describe(), time.describe());
        assert!(!imported.notes.contains(&Note::TimeGuessed));
    }
}

#[test]
fn an_adjusted_time_is_not_taken_for_sudden_death() {
    for (headers, words) in [
        ("; TM[82]\n; CM[Standard byo-yomi]", "60 minutes, then 1 × 30 seconds of byo-yomi"),
        ("; TM[75]\n; CL[A]", "60 minutes, then 1 × 20 seconds of byo-yomi"),
        ("; TM[65]\n; CM[Fischer]", "45 minutes, plus 10 seconds a move"),
    ] {
        let imported = read(format!("{headers}\n{WALL}").as_bytes()).unwrap();
        assert_eq!(imported.event().settings.conditions.time.describe().to_string(), words);
        assert!(imported.notes.contains(&Note::TimeGuessed));
    }
}

const FOUR: &str = "; EV[Cup]
1 Ash Al 2k SE Lund 30 2+/b0 3+/w0
2 Birch Bo 2k SE Lund 29 1-/w0 4+/b0
3 Cole Cy 3k SE Lund 28 4+/b0 1-/b0
4 Dunn Di 3k SE Lund 27 3-/w0 2-/w0
";

fn order(file: &str) -> String {
    let event = read(file.as_bytes()).unwrap().event();
    let lines = crate::tournament::Standings::after(&event, event.rounds.len()).lines;
    lines.iter().map(|line| &event.players[line.player].last_name[..1]).collect()
}

#[test]
fn a_table_is_read_as_the_programs_write_it() {
    let games = |file: &str| {
        let event = read(file.as_bytes()).unwrap().event();
        let games = event.rounds.iter().flat_map(|round| &round.games);
        (event.rounds.len(), games.clone().count(), games.filter(|game| game.is_by_default()).count())
    };
    assert_eq!(games(&FOUR.replace("4+/b0 1", "4+/b0! 1").replace("3-/w0", "3-!/w0")), (2, 4, 1));
    assert_eq!(games(&FOUR.replace("1-/w0 4+/b0", "1-/w0 ?").replace("2-/w0", "?")), (2, 3, 0));
    assert_eq!(
        games(
            &FOUR
                .replace("Lund 29", "Lund 29 1=")
                .replace("Lund 30", "Lund 30 2")
                .replace("Lund 28", "Lund 28 1=")
                .replace("Lund 27", "Lund 27 0=")
        ),
        (2, 4, 0)
    );

    let bare = read(FOUR.replace("3k", "13").as_bytes()).unwrap();
    assert!(bare.event().players[3].ordinal() == -13 && bare.notes.contains(&Note::GradesAsKyu));
}

#[test]
fn a_half_point_in_a_score_decides_a_place() {
    let file = "; EV[Cup]
1 Cole Cy 2k SE Lund 29= 2+ 0=
2 Birch Bo 2k SE Lund 29 1- 3+
3 Ash Al 2k SE Lund 29 0+ 2-
";
    let event = read(file.as_bytes()).unwrap().event();
    let scores = crate::tournament::Scores::after(&event, 2);
    assert_eq!(scores.score(event.settings.system, 0).to_string(), "29.5");
    assert_eq!(order(file), "CBA");
}

#[test]
fn a_files_own_order_is_kept_or_else_the_difference_is_told() {
    let remarks =
        |file: &str| read(file.as_bytes()).unwrap().remarks().iter().map(ToString::to_string).collect::<String>();
    // With no scores, only a McMahon puts a 2k who has lost above a 5k who has won.
    let unscored = ";name=Cup\n1 Ash Al 2k 2+b0\n2 Birch Bo 2k 1-w0\n3 Cole Cy 5k 4+b0\n4 Dunn Di 5k 3-w0";
    assert!(order(unscored) == "ABCD" && !remarks(unscored).contains("places differ"));
    let upside_down = ";name=Cup\n1 Ash Al 2k 2-b0\n2 Birch Bo 2k 1+w0";
    assert!(remarks(upside_down).contains("Ash Al (1 → 2); Birch Bo (2 → 1)"), "{}", remarks(upside_down));
}

#[test]
fn an_online_event_stays_in_class_d() {
    let archive = read(format!("; CL[D]\n; TM[80]\n{FOUR}").as_bytes()).unwrap().archive;
    for target in [Target::Egf, Target::OpenGotha] {
        assert!(read(&written(&archive, target).unwrap().bytes).unwrap().event().settings.online, "{target:?}");
    }
}

#[test]
fn a_date_in_the_agas_title_is_no_place() {
    let place = |title: &str| read(format!("TOURNEY {title}\n{AGA}7").as_bytes()).unwrap().archive.details.place;
    let titles = ["Pine Open, Salem, OR, May 2-3, 2026", "Pine Open, Salem", "Pine Open, May 2, 2026"];
    assert_eq!(titles.map(place), ["Salem", "Salem", ""]);
}

#[test]
fn each_office_gets_names_in_its_own_case_or_a_note() {
    let mut archive = named(&[("ASH", "al")]);
    archive.details.place = "Saint-Étienne".into();
    let ffg = String::from_utf8_lossy(&written(&archive, Target::Ffg).unwrap().bytes).into_owned();
    assert!(ffg.contains("-saint-etienne\n") && ffg.contains(";comm=Spring Cup") && ffg.contains("BIRCH Bo"), "{ffg}");
    let notes = written(&archive, Target::Egf).unwrap().notes;
    assert!(notes.iter().any(|note| note.to_string().contains("capitals or has none, and is sent so: ASH al.")));
}
