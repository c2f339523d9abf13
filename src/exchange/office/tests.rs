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
    assert!(rounds(&WALL.replace('\n', " 31\n")).unwrap_err().to_string().starts_with("Line 2: “31” is not a result"));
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
