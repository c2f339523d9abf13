//! Tests that cover all the formats.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::text::{Keyword, Locale, Message};
use crate::tournament::{Lineup, Player, Standings};

const SPRING: &[u8] = include_bytes!("../../tests/fixtures/spring.xml");
const READABLE: [Target; 5] = [Target::OpenGotha, Target::Egf, Target::Ffg, Target::Aga, Target::Teai];
const PAIRGOTH: &[u8] = include_bytes!("../../tests/fixtures/autumn.tour");
const MACMAHON: &[u8] = include_bytes!("../../tests/fixtures/winter.xml");
const LISTS: [&str; 3] = [
    "<pre>\n 10000001  Åkesson Zoë   SE  Nort  1d  --  2110  12  T260411A\n 10000002  van_Dam Jo  NL  xxxx  5k  --  \
     1600  3  T250101A\n",
    "AKESSON Zoé                             60 L 1234567 75Op SE\n\
     VAN_DAM Jo                            -450 - ------- 38Gr NL\n",
    "Akesson, Zoe\t101\tFull\t1.60\t1/2/2027\tNORT\tNY\t0.3\t1/1/2026\n\
     van Dam, Jo\t102\tYouth\t-5.50\t1/2/2020\t\tCA\t0.3\t1/1/2019\n",
];

pub fn written(archive: &Archive, target: Target) -> Result<Exported, crate::text::Message> {
    let locale = Locale::default();
    let now = Default::default();
    write(archive, target, Options { stage: 0, locale, id: "cup", now, online: None, played_only: false })
}

/// The spring event, with these names for its first players.
pub fn named(names: &[(&str, &str)]) -> Archive {
    let mut archive = read(SPRING).unwrap().archive;
    for (entry, (last, first)) in archive.stages[0].players.iter_mut().zip(names) {
        entry.player.last_name = last.to_string();
        entry.player.first_name = first.to_string();
    }
    archive
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

const ODS: &str = "<office:document-content><table:table><table:table-row>\
    <table:table-cell><text:p>Nom</text:p></table:table-cell><table:table-cell><text:p>Niveau</text:p>\
    </table:table-cell></table:table-row><table:table-row table:number-rows-repeated=\"3\"><table:table-cell/>\
    </table:table-row><table:table-row><table:table-cell><text:p>Zoë</text:p></table:table-cell><table:table-cell>\
    <text:p>3 dan</text:p></table:table-cell></table:table-row></table:table></office:document-content>";

fn opened(bytes: &[u8], region: Option<&'static str>) -> Result<sheet::Sheets, FileError> {
    let mut source = sheet::Sheets::default();
    source.add_file("", bytes, sheet::Decoding { chosen: None, region }).map(|()| source)
}

fn table<T: sheet::Contents>(source: &sheet::Sheets) -> sheet::Reading<T> {
    sheet::read(source, &Default::default()).unwrap()
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, text) in sheets {
        let rows = text.lines().map(|line| line.split(',').collect::<Vec<_>>());
        book.add_worksheet().set_name(*name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    book.save_to_buffer().unwrap()
}

fn words(messages: &[Message]) -> String {
    messages.iter().map(Message::to_string).collect::<Vec<_>>().join("\n")
}

fn listed(bytes: &[u8]) -> Vec<String> {
    listed_in(bytes, None)
}

fn listed_in(bytes: &[u8], region: Option<&'static str>) -> Vec<String> {
    let players = table::<Player>(&opened(bytes, region).unwrap()).into_items().unwrap();
    players.iter().map(|player| format!("{} {}", player.name(), player.rank.unwrap())).collect()
}

#[test]
fn each_format_is_recognised_and_gives_back_its_games() {
    for (target, games) in READABLE.into_iter().zip([4, 3, 4, 2, 4]) {
        let event = read(&written(&named(&[]), target).unwrap().bytes).unwrap().event();
        assert_eq!(event.rounds.iter().map(|round| round.games.len()).sum::<usize>(), games, "{target:?}");
    }
    for file in [PAIRGOTH, MACMAHON] {
        let event = read(file).unwrap().event();
        assert_eq!(event.players[Standings::after(&event, 1).lines[0].player].name(), "Birch Bo");
        assert_eq!((event.players.len(), event.rounds[0].games.len(), event.rounds[0].byes.len()), (3, 1, 1));
    }
}

#[test]
fn every_file_keeps_a_disqualified_players_games_and_says_what_it_cannot_show() {
    let mut archive = named(&[]);
    archive.stages[0].players[0].player.disqualified = true;
    let name = archive.stages[0].players[0].player.name();
    for (target, games) in READABLE.into_iter().zip([4, 3, 4, 2, 4]) {
        let exported = written(&archive, target).unwrap();
        let event = read(&exported.bytes).unwrap().event();
        assert_eq!(event.rounds.iter().map(|round| round.games.len()).sum::<usize>(), games, "{target:?}");
        let mut notes = exported.notes.iter().map(|note| note.to_string());
        let is_noted = notes.any(|note| note.contains("isqualifi") && note.contains(&name));
        assert_eq!((is_noted, event.players[0].disqualified), (target != Target::Teai, target == Target::Teai));
    }
}

#[test]
fn a_spreadsheet_marks_who_is_out_and_still_reads_as_a_list_of_players() {
    let mut archive = named(&[]);
    archive.stages[0].players[0].player.disqualified = true;
    archive.stages[0].players[0].player.left_after = Some(2);
    let bytes = written(&archive, Target::Csv).unwrap().bytes;
    let text = String::from_utf8_lossy(&bytes);
    let header = text.lines().next().unwrap();
    let last = text.lines().last().unwrap();
    assert!(header.ends_with(",withdrew_after") && last.contains(",DQ,") && last.ends_with(",2"), "{text}");
    let sorted = |bytes: &[u8]| listed(bytes).into_iter().collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(&bytes), sorted(&written(&named(&[]), Target::Csv).unwrap().bytes));
}

#[test]
fn an_import_keeps_its_own_handicap_threshold_and_opengotha_is_told_the_bar() {
    for file in [SPRING, PAIRGOTH, MACMAHON] {
        assert!(!read(file).unwrap().event().settings.handicap.even_from_bar);
    }
    let mut archive = named(&[]);
    let settings = &mut archive.stages[0].settings;
    let bar = crate::rating::Rank::from_ordinal(-4);
    settings.handicap = Default::default();
    settings.scoring.bar = Some(bar);
    let event = read(&written(&archive, Target::OpenGotha).unwrap().bytes).unwrap().event();
    assert_eq!(event.settings.handicap.none_from, bar);
}

#[test]
fn namesakes_are_told_apart_for_opengotha() {
    let exported = written(&named(&[("Wang", "Fang"), ("WANG", "Fang")]), Target::OpenGotha).unwrap();
    let event = read(&exported.bytes).unwrap().event();
    let text = String::from_utf8(exported.bytes).unwrap().to_uppercase();
    assert_eq!(text.matches("WHITEPLAYER=\"WANGFANG\"").count(), 2);
    assert_eq!(text.matches("BLACKPLAYER=\"WANGFANG\"").count(), 0);
    assert_eq!(event.rounds[0].games[0].players, named(&[]).published(0).rounds[0].games[0].players);
    assert!(!exported.notes.is_empty());
}

#[test]
fn a_full_field_of_namesakes_from_like_clubs_is_numbered_in_one_pass() {
    let mut archive = named(&[]);
    let players = &mut archive.stages[0].players;
    players.resize(crate::tournament::Tournament::MAX_PLAYERS, players[0].clone());
    players.iter_mut().enumerate().for_each(|(at, entry)| entry.player.club = format!("School {at}"));
    let text = String::from_utf8(written(&archive, Target::OpenGotha).unwrap().bytes).unwrap();
    for words in ["club=\"Scho\"", "club=\"Sch2\"", "club=\"S999\"", "Zoë (2)", "Zoë (9995)"] {
        assert_eq!(text.matches(words).count(), 1, "{words}");
    }
}

#[test]
fn a_formula_stays_text() {
    let split = written(&named(&[("x;=1+1", "")]), Target::Csv).unwrap().bytes;
    assert!(String::from_utf8_lossy(&split).contains("x;'=1+1") && listed(&split).contains(&"x;=1+1 1d".to_owned()));
    let archive = named(&[("=1+1", "")]);
    let csv = written(&archive, Target::Csv).unwrap().bytes;
    assert!(String::from_utf8_lossy(&csv).contains(",'=1+1,"));
    for bytes in [csv, written(&archive, Target::Workbook).unwrap().bytes] {
        assert!(listed(&bytes).contains(&"=1+1 1d".to_owned()));
    }
}

#[test]
fn the_page_says_what_its_cells_mean() {
    let page = String::from_utf8(written(&named(&[]), Target::WebPage).unwrap().bytes).unwrap();
    for words in ["<td>2+/w0</td>", "5+/b2 is a win against line 5", "MMS: McMahon score", "A name alone has a bye"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn no_name_breaks_a_rating_file_or_becomes_a_question_mark() {
    let mut archive = named(&[("a\tb]\n; 5+/b0", "c|d"), ("王", "芳"), ("Şahin", "Işıl")]);
    archive.details.name = "Cup]\n; KM[0".to_owned();
    for target in [Target::Egf, Target::Ffg, Target::Aga] {
        let exported = written(&archive, target).unwrap();
        let clean = written(&named(&[]), target).unwrap();
        let [text, clean] = [&exported.bytes, &clean.bytes].map(|bytes| String::from_utf8_lossy(bytes));
        assert!(text.lines().count() == clean.lines().count() && !text.contains('?'), "{text}");
        assert_eq!(read(&exported.bytes).unwrap().event().players.len(), 5);
        assert!(exported.notes.iter().any(|note| note.to_string().to_lowercase().contains("王芳 → wang fang")));
    }
}

#[test]
fn the_check_names_what_an_office_would_send_back() {
    let mut archive = named(&[]);
    archive.stages[0].rounds[0].games[1].outcome = None;
    archive.stages[0].players[1].player.rating = Some(1500);
    let notes: Vec<_> = written(&archive, Target::Egf).unwrap().notes.iter().map(ToString::to_string).collect();
    for words in ["Dunn Dee – Çelik Can İlker (1)", "Birch Bo (1k, 1500)", "Eng Eli – Birch Bo (2)", "PIN"] {
        assert!(notes.iter().any(|note| note.contains(words)), "{words}: {notes:?}");
    }
}

#[test]
fn lists_are_read_as_people_save_them() {
    let gbk = encoding_rs::GBK.encode("报名表\n\n段位,姓名\n业余5段,王芳\n5级,李明\n").0;
    assert_eq!(listed_in(&gbk, Some("cn")), ["王芳 5d", "李明 5k"]);
    let turkish = encoding_rs::WINDOWS_1254.encode("Adı;Soyadı;Seviye\r\nIşıl;Şahin;5 kyu\r\n").0;
    assert_eq!(listed_in(&turkish, Some("tr")), ["Şahin Işıl 5k"]);
    assert_eq!(listed("Vorname\tNachname\tRang\nJo\tKim\t2급\nAi\tLi\t1p".as_bytes()), ["Kim Jo 2k", "Li Ai 1p"]);
    assert_eq!(listed(b"```csv\nName,Rank,Rating\nAsh,3k,1800\nTotal,,1800\n```"), ["Ash 3k"]);
    assert_eq!(listed(&zipped("content.xml", ODS.as_bytes())), ["Zoë 3d"]);
}

#[test]
fn a_zip_of_something_else_and_an_impossible_date_are_named() {
    assert!(opened(&zipped("list.csv", b"Ash,3k"), None).err().unwrap().to_string().contains("Unpack it"));
    let mut book = rust_xlsxwriter::Workbook::new();
    let date = rust_xlsxwriter::Format::new().set_num_format_index(14);
    let cells = book.add_worksheet();
    cells.write_row(0, 0, ["Date", "Winner", "Loser"]).unwrap();
    for (row, days) in [(1, 46_099.0), (2, -1e20)] {
        cells.write_number_with_format(row, 0, days, &date).unwrap().write_row(row, 1, ["Ash", "Bo"]).unwrap();
    }
    let rows = table::<sheet::PastGame>(&opened(&book.save_to_buffer().unwrap(), None).unwrap()).rows;
    assert_eq!(rows[0].item.as_ref().unwrap().day.to_string(), "2026-03-18");
    assert!(rows[1].line == 3 && rows[1].item.is_err());
}

#[test]
fn a_name_is_completed_whatever_its_accents_and_order_and_with_a_wrong_letter() {
    for (text, office) in LISTS.iter().zip(office::Office::ALL) {
        let index = rating_list::Index::new(rating_list::read(text.as_bytes()).unwrap().unwrap());
        assert_eq!(index.list.office, *office);
        for typed in ["zoe åkes", "Akeson Z", "aeksson"] {
            let found: Vec<_> = index.search(typed, 5).iter().map(|found| found.1.rank.unwrap().to_string()).collect();
            assert_eq!(found, ["1d"], "{typed}");
        }
        assert!(index.search("ekezzon", 5).is_empty());
    }
}

#[test]
fn the_agas_list_reads_the_same_after_a_spreadsheet() {
    let read = |bytes: &[u8]| rating_list::read(bytes).unwrap().map(|list| list.players);
    let tabs = LISTS[2];
    let quoted = tabs.replace("Akesson, Zoe", "\"Akesson, Zoe\"").replace("van Dam, Jo", "\"van Dam, Jo\"");
    let mut book = rust_xlsxwriter::Workbook::new();
    let rows = tabs.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    book.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    for file in [
        quoted.replace('\t', ",").into_bytes(),
        tabs.replace('\t', ",").into_bytes(),
        tabs.replace('\t', ";").replace('.', ",").replace('-', "−").into_bytes(),
        tabs.replace("\t101\t", "\t101.0\t").into_bytes(),
        book.save_to_buffer().unwrap(),
    ] {
        assert_eq!(read(&file), read(tabs.as_bytes()), "{}", String::from_utf8_lossy(&file));
    }
    assert_eq!(read(b"Ash,12,Lund,3,1/2/2014\nBirch,11,Oslo,,3/4/2015"), None);
}

#[test]
fn what_is_past_a_limit_or_from_a_newer_version_is_refused() {
    assert!(read(&vec![b'<'; MAX_BYTES + 1]).unwrap_err().to_string().contains("16 MB"));
    let bomb = zipped("content.xml", &vec![b' '; (64 << 20) + 1]);
    assert!(opened(&bomb, None).err().unwrap().to_string().contains("64 MB"));
    let json = String::from_utf8(written(&named(&[]), Target::Teai).unwrap().bytes).unwrap();
    assert!(
        read(json.replace("\"version\":1", "\"version\":2").as_bytes()).unwrap_err().to_string().contains("Upgrade")
    );
}

#[test]
fn teais_file_reads_the_same_with_decomposed_accents_and_its_records_stay_as_they_are() {
    let mut archive = named(&[]);
    archive.details.description = "Café\n\nThé".to_owned();
    archive.stages[0].name = "Élite".to_owned();
    let record = archive::Bytes("(;GM[1]SZ[19]PB[Zoe\u{308}];B[dd])".into());
    archive.stages[0].rounds[0].loose_records.push(("Zoë.sgf".to_owned(), record));
    let json = written(&archive, Target::Teai).unwrap().bytes;
    let edited: String = String::from_utf8_lossy(&json).replace("Spring Cup", "Spring\u{a0}Cup").nfd().collect();
    assert_eq!(written(&read(edited.as_bytes()).unwrap().archive, Target::Teai).unwrap().bytes, json);
}

#[test]
fn json_that_is_doubled_or_asks_for_too_much_is_refused() {
    let refusal = |text: String| read(text.as_bytes()).unwrap_err().to_string();
    let json = String::from_utf8(written(&named(&[]), Target::Teai).unwrap().bytes).unwrap();
    assert!(refusal(json.repeat(2)).starts_with("Line 2: "));
    let crowd = json.replacen("\"players\":[", &format!("\"players\":[{}", "{},".repeat(10_001)), 1);
    assert!(refusal(crowd).contains("stages[0].players: more than 10000"));

    let with_teams = |teams: &str| {
        String::from_utf8_lossy(PAIRGOTH).replace("\"games\"", &format!("\"teams\": [{teams}], \"games\""))
    };
    let team = |members: usize| format!("{{\"id\": 7, \"name\": \"A\", \"players\": {:?}}}", vec![1; members]);
    assert!(refusal(with_teams(&[team(1), team(1)].join(","))).contains("“7”"));
    assert!(refusal(with_teams(&team(10_001))).contains("players"));
    assert!(refusal(with_teams(&" ".repeat(MAX_BYTES))).contains("16 MB"));
}

#[test]
fn the_sheet_that_fits_is_read_and_the_others_are_named() {
    let book = workbook(&[
        ("Notes", "Doors open at nine"),
        ("Saturday", "Name,Rank\nAsh,3k"),
        ("Sunday", "Rank,Name\n1d,Bo"),
        ("Games", "Date,Winner,Loser\n2026-03-18,Ash,Bo"),
    ]);
    let source = opened(&book, None).unwrap();
    assert_eq!(listed(&book), ["Ash 3k"]);
    assert_eq!(words(&table::<Player>(&source).notes), "These sheets are not read: “Notes”, “Sunday”, “Games”.");
    assert_eq!(table::<sheet::PastGame>(&source).into_items().unwrap().len(), 1);
    let both = sheet::read::<Player>(&source, &source.choose(&["saturday", "Sunday"]).unwrap()).unwrap();
    assert_eq!(both.into_items().unwrap().iter().map(Player::name).collect::<Vec<_>>(), ["Ash", "Bo"]);
    assert!(source.choose(&["Monday"]).is_err());
    assert_eq!(table::<Player>(&sheet::Sheets::of_text(&source.to_text())).layout, table::<Player>(&source).layout);
}

#[test]
fn a_merged_cell_holds_for_each_of_its_rows() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet().write_row_matrix(0, 0, [["Name", "Club"], ["Ash", ""], ["Bo", ""]]).unwrap();
    sheet.merge_range(1, 1, 5, 1, "Lund", &Default::default()).unwrap();
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let merged = cell("Lund").replacen('>', " table:number-rows-spanned=\"2\">", 1);
    let rows = [cell("Name") + &cell("Club"), cell("Ash") + &merged, cell("Bo")];
    let rows = rows.map(|cells| format!("<table:table-row>{cells}</table:table-row>")).concat();
    let ods = zipped("content.xml", format!("<table:table>{rows}</table:table>").as_bytes());
    for bytes in [book.save_to_buffer().unwrap(), ods] {
        let players = table::<Player>(&opened(&bytes, None).unwrap()).into_items().unwrap();
        assert!(players.iter().map(|player| &player.club).eq(["Lund", "Lund"]));
    }
}

#[test]
fn a_sheet_like_a_rating_list_hides_no_other() {
    let aga = LISTS[2].replace(',', " ").replace('\t', ",");
    let (book, mut source) = (workbook(&[("Entries", "Name,Rank\nAsh,3k"), ("AGA", &aga)]), sheet::Sheets::default());
    players::add_file(&mut source, "", &book, Default::default()).unwrap();
    assert_eq!(words(&table::<Player>(&source).notes), "These sheets are not read: “AGA”.");
}

fn with_teams() -> Archive {
    let mut archive = named(&[]);
    let stage = &mut archive.stages[0];
    stage.settings.line_up(Lineup::Teams);
    stage
        .players
        .iter_mut()
        .zip(["Elm", "Oak"].iter().cycle())
        .for_each(|(entry, team)| entry.player.team = team.to_string());
    archive
}

#[test]
fn a_team_events_spreadsheets_have_the_teams_places_and_read_back_as_its_players() {
    let csv = written(&with_teams(), Target::Csv).unwrap().bytes;
    assert!(String::from_utf8_lossy(&csv).contains(",team_place,team_"));
    for bytes in [csv, written(&with_teams(), Target::Workbook).unwrap().bytes] {
        let players = table::<Player>(&opened(&bytes, None).unwrap()).into_items().unwrap();
        assert_eq!((players.len(), players.iter().filter(|player| player.team == "Elm").count()), (6, 3));
    }
}

#[test]
fn an_export_says_what_does_not_come_back() {
    let mut archive = named(&[]);
    archive.stages[0].players.iter_mut().for_each(|entry| entry.player.country = "SE".into());
    assert_eq!(words(&written(&archive, Target::OpenGotha).unwrap().notes), "");
    let stage = &mut archive.stages[0];
    stage.settings.conditions.rules.preset = crate::rules::Preset::Ing;
    stage.settings.conditions.time.kind = crate::terms::TimeKind::ByoYomi;
    stage.settings.conditions.time.count = 3;
    stage.players[1].player.rating = None;
    stage.players[2].player.club = "Elm Street".into();
    stage.rounds[0].games[0].outcome = Some(crate::rules::Outcome::Void);
    let notes = words(&written(&archive, Target::OpenGotha).unwrap().notes);
    for lost in ["Ing", "3 ×", "“Rating” changes for 1", "Elm Street → ElmS", "another result (1"] {
        assert!(notes.contains(lost), "{lost}: {notes}");
    }
}

#[test]
fn a_turkish_file_for_opengotha_leaves_its_keys_in_their_own_case() {
    let options = Options {
        stage: 0,
        locale: Locale::Turkish,
        id: "",
        now: Default::default(),
        online: None,
        played_only: false,
    };
    let bytes = write(&named(&[]), Target::OpenGotha, options).unwrap().bytes;
    assert!(String::from_utf8_lossy(&bytes).contains("Player=\"BirchBo\""));
    assert_eq!(read(&bytes).unwrap().event().rounds, named(&[]).published(0).rounds);
}

static SAMPLES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(|| {
    let exported = READABLE.iter().chain(&[Target::Csv, Target::Workbook]);
    let others = [PAIRGOTH, MACMAHON, ODS.as_bytes()].into_iter().chain(LISTS.map(str::as_bytes));
    exported.map(|&target| written(&named(&[]), target).unwrap().bytes).chain(others.map(Vec::from)).collect()
});

proptest! {
    #![proptest_config(Config {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_damage_makes_a_reader_or_a_writer_panic(
        sample in 0..SAMPLES.len(),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..6_usize, "[0-9]{1,11}|[-+=/|;,\"<>\\[\\]\t\n é]?", any::<bool>()),
            1..4,
        ),
    ) {
        let mut bytes = SAMPLES[sample].clone();
        for (place, length, text, at_number) in edits {
            let start = place.index(bytes.len());
            let start = start + bytes[start..].iter().position(u8::is_ascii_digit).filter(|_| at_number).unwrap_or(0);
            bytes.splice(start..bytes.len().min(start + if at_number { 1 } else { length }), text.bytes());
        }
        if bytes.starts_with(b"<office:") {
            bytes = zipped("content.xml", &bytes);
        }
        let tables = opened(&bytes, None).map(|source| (table::<Player>(&source), table::<sheet::PastGame>(&source)));
        let faults = [rating_list::read(&bytes).err(), tables.err()];
        prop_assert!(faults.iter().flatten().all(|fault| !fault.to_string().is_empty()));
        if let Ok(imported) = read(&bytes) {
            for &target in Target::ALL.iter().filter(|&&target| target != Target::Workbook) {
                if let (Ok(exported), true) = (written(&imported.archive, target), target == Target::Teai) {
                    prop_assert_eq!(read(&exported.bytes).unwrap().event().players, imported.event().players);
                }
            }
        }
    }
}
