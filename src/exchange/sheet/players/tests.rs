use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::exchange::office::Office;
use crate::exchange::sheet::{self, Choices, Reading, Sheets, read_text};
use crate::tournament::Player;

fn reading(text: &str) -> Reading<Player> {
    sheet::read(&Sheets::of_text(text), &Choices::default()).unwrap()
}

fn players(text: &str) -> Result<Vec<Player>, Vec<String>> {
    reading(text).into_items().map_err(|faults| faults.iter().map(ToString::to_string).collect())
}

fn read(text: &str) -> Vec<String> {
    let line = |p: Player| {
        let rank = p.rank.map(String::from);
        let rating = p.rating.map(|rating| rating.to_string());
        [p.name(), rank.unwrap_or_default(), rating.unwrap_or_default(), p.club, p.country].join("|")
    };
    players(text).unwrap().into_iter().map(line).collect()
}

fn notes(text: &str) -> String {
    reading(text).notes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_list_reads_the_same_however_it_is_laid_out() {
    for text in [
        "Ash Zoë\t3k\t1810\tNew York\tUS\n王芳\t\t\t\tCN",
        "1\tAsh\tZoë\t3 kyu\tNew York\tUS\t1810\n2\t王芳\t\t\t\tCN\t",
        "Spring Cup;;\r\n\r\nCountry;First name;Surname;E-mail;Grade;Club;GoR\r\n\
             US;Zoë;Ash;z@x;3K;New York;1.810\r\n;;;\r\nCN;;王芳;;?;;",
        "name,first name,rank,rating,club,country\nAsh,Zoë,3k,\"1,810\",New York,US\n王芳,,,,,CN",
        "Ash Zoë 3 kyu 1810 New York US\n王芳\t\t\t\tCN",
        "Ash, Zoë, 3k, New York, US, 1810.0\n王芳,,,,CN",
    ] {
        assert_eq!(read(text), ["Ash Zoë|3k|1810|New York|US", "王芳||||CN"], "{text}");
    }
}

#[test]
fn a_typed_list_needs_only_names() {
    assert_eq!(
        read("1. Ash Zoë (3k)\nBirch, Bo 1d Lund\nDan Kim\n王芳5段"),
        ["Ash Zoë|3k|||", "Birch Bo|1d||Lund|", "Dan Kim||||", "王芳|5d|||"]
    );
    assert_eq!(read("Zoë Ash\tLund\nBo Birch\tOslo"), ["Zoë Ash|||Lund|", "Bo Birch|||Oslo|"]);
    assert_eq!(read("3k\tZoë Ash\tLund"), ["Zoë Ash|3k||Lund|"]);
    assert_eq!(read("\"Ace\" O'Neil 2k\nBo 1k"), ["\"Ace\" O'Neil|2k|||", "Bo|1k|||"]);
}

#[test]
fn the_punctuation_of_a_typed_list_is_not_part_of_it() {
    let list = "```\nSaturday entries:\n3) Cy - 5 kyu - Lund\n• Di 15k? Lund\n- Bo ~10k\n\
            Anna 3k (only Saturday)\nJo Poe 1850\n----";
    assert_eq!(read(list), ["Cy|5k||Lund|", "Di|15k||Lund|", "Bo|10k|||", "Anna|3k|||", "Jo Poe||1850||"]);
}

#[test]
fn a_header_may_say_more_than_its_word() {
    for header in ["Timestamp,Your name,Your rank (e.g. 5k),Name of your club", "When,Name,How strong?,Go club"] {
        assert_eq!(
            read(&format!("{header}\n9:30,Anna\tBerg,3k,Lund\n9:40,Bo,1d,")),
            ["Anna Berg|3k||Lund|", "Bo|1d|||"]
        );
    }
}

#[test]
fn a_number_reads_the_same_however_a_spreadsheet_shows_it() {
    for (cell, rating) in [("9.00E+02", 900), ("1,81E+03", 1810), ("-4.5e+02", -450), ("2,410", 2410)] {
        assert_eq!(read(&format!("Name;Rank;GoR\nAsh;3k;{cell}")), [format!("Ash|3k|{rating}||")]);
        let rank = crate::rating::Rating::new(rating.into()).rank();
        assert_eq!(read(&format!("Ash\t{rank}\t{cell}"))[0], format!("Ash|{rank}|{rating}||"));
    }
    let with_pin = |cell: &str| players(&format!("Name;PIN\nAsh;{cell}"));
    for cell in ["10,000,001", "10.000.001", "10 000 001", "10000001.0", "1.0000001E+07"] {
        assert_eq!(Office::Egf.id_of(&with_pin(cell).unwrap()[0]), "10000001");
    }
    assert!(with_pin("1.23E+07").unwrap_err()[0].starts_with("Line 2: EGF PIN: “1.23E+07” was rounded"));
}

#[test]
fn of_two_columns_with_one_meaning_neither_is_dropped_unsaid() {
    let choices = Choices { columns: [((0, 2), "rank".to_owned())].into(), ..Choices::default() };
    let chosen = sheet::read::<Player>(&Sheets::of_text("Name,Rank,Last year\nAsh,3k,5k"), &choices).unwrap();
    assert!(chosen.rows[0].item.as_ref().unwrap_err().to_string().starts_with("“3k” and “5k” are in two columns"));
    for text in ["Name,Rank,Rank\nAsh,3k,5k", "Name 1,Name 2,Rank\nAsh,Birch,3k"] {
        assert!(players(text).unwrap_err()[0].contains("two columns"), "{text}");
    }
    // A place in a table is not a second rank.
    for text in ["Rank,Name,Rank\n1,Ash,3k", "Name,Rank,Rank\nAsh,3k,1", "Name,Rank,Rank\nAsh,3k,3k"] {
        assert_eq!(read(text), ["Ash|3k|||"]);
    }
}

#[test]
fn every_bad_row_is_named() {
    let faults = players("Ash\t3k\n\nBirch\t35k\nCole\t2k\n\t1d\nDunn\t3k-5k").unwrap_err();
    assert_eq!(faults.iter().map(|fault| &fault[..6]).collect::<Vec<_>>(), ["Line 3", "Line 5", "Line 6"]);
    assert_eq!(faults[0], "Line 3: “35k” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.");
}

#[test]
fn a_plain_list_is_certain() {
    for text in
        ["Ash\nBirch", "Berg, Anna 3k Lund\nde Vries, Jan 6k", "Ash\t3k\tLund", "No,Name,Rank\n1,Ash,3k\n2,Bo,1d"]
    {
        assert_eq!(notes(text), "", "{text}");
    }
}

#[test]
fn a_first_line_is_no_header_for_having_a_turkish_word_in_it() {
    assert_eq!(read("Berg, A. 3d\nHolm, B. 2d"), ["Berg A.|3d|||", "Holm B.|2d|||"]);
    assert_eq!(read("A 6d\nB 5d"), ["A|6d|||", "B|5d|||"]);
    assert_eq!(read("Berg, Adi\nHolm, A. D."), ["Berg Adi||||", "Holm A. D.||||"]);
}

#[test]
fn a_family_name_may_have_particles() {
    for text in ["de Vries, Jan 6k Utrecht", "de Vries,Jan,6k,Utrecht", "de Vries\tJan\t6k\tUtrecht"] {
        let player = players(text).unwrap().remove(0);
        assert_eq!([player.last_name, player.first_name, player.club], ["de Vries", "Jan", "Utrecht"], "{text}");
    }
    assert_eq!(notes("Zoë Ash, Lund"), "Line 1: “Lund” is taken as a given name, since it follows a comma.");
}

#[test]
fn chinese_and_japanese_lists_are_read() {
    let expected = ["赵一|5d|||", "钱建业|1d|||", "孙小二|12k|||"];
    for text in [
        "赵一 业余五段\n钱建业 初段\n孙小二 十二级",
        "1、赵一五段\n2、钱建业1段\n3、孙小二12级",
        "序号,参赛选手姓名,现有段级位\n1,赵一,业5\n2,钱建业,初段\n3,孙小二,十二级",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert_eq!(
        read("番号,氏名,段級位,所属\n1,高橋一郎,4段,北\n2,中村桜,2級,南"),
        ["高橋一郎|4d||北|", "中村桜|2k||南|"]
    );
}

#[test]
fn titles_totals_and_unread_columns_are_told() {
    let text = "Elm Open\n\nAsh, Al 3k\nBirch, Bo 2d\nTotal: 2 players";
    assert_eq!(read(text), ["Ash Al|3k|||", "Birch Bo|2d|||"]);
    assert_eq!(
        notes(text),
        "Line 1: “Elm Open” is left out, as a title. Line 5: “Total: 2 players” is left out, as a total."
    );
    assert!(notes("Elm Open\nAsh 3k\nBirch 2d").contains("is read as a player"));
    assert_eq!(notes("Name,Rank,Lunch\nAsh,3k,yes"), "These columns are not read: “Lunch”.");
    assert_eq!(notes("Ash 3k (only Sunday)"), "Line 1: “only Sunday” is left out.");
}

#[test]
fn a_line_that_may_be_misread_is_told() {
    for (line, note) in [
        ("Cole 6k, Dunn 3d, Elm 12k", "“Dunn 3d, Elm 12k” is left out"),
        ("Cole Cy 4-5k", "“Cole Cy 4” is taken as a name"),
        ("Cole 8k vegetarian", "“vegetarian” is taken as a club"),
        ("Cole 8k Delft, Zuid", "“Zuid” is left out"),
        ("Thanks,", "“Thanks” is read as a player with no rank"),
        ("王十一段", "the rank is taken to be 一段"),
        ("Cole 5d 5.6", "A rating of 5 is far from 5d"),
        ("=== Sunday", "as a title"),
    ] {
        let told = notes(&format!("Ash 3k 1800\nBirch 1d 2100\n{line}"));
        assert!(told.starts_with("Line 3: ") && told.contains(note), "{line}: {told}");
    }
    assert!(notes("Name,Rank,PIN\nAsh,2d,12345678\nAsh,3d,12345678").contains("also on line 2"));
    assert!(
        players("Name,PIN (if any)\nAsh,none\nBo,12345678").unwrap().iter().map(|own| own.federation.len()).eq([0, 1])
    );
    assert!(notes("Name,Rank,Byes\nAsh,3k,1\nBo,4k,").contains("“Byes”"));
}

#[test]
fn lines_with_commas_need_not_line_up() {
    let text = "1. Ash, Al, 3k, Lund\n2、Birch, Bo, 4k, Oslo\nCole, 5k, Bonn\nDunn, Di, Jr. 6k";
    assert_eq!(read(text), ["Ash Al|3k||Lund|", "Birch Bo|4k||Oslo|", "Cole|5k||Bonn|", "Dunn Di Jr.|6k|||"]);
}

#[test]
fn a_form_that_was_filled_in_by_hand_is_read() {
    let text = "序号,姓名,段位,级位\n1,林一,5,\n2,周二,,十\n3,,,\n填表人：李,,日期：2026.4.1,";
    assert_eq!(read(text), ["林一|5d|||", "周二|10k|||"]);
    assert!(notes(text).starts_with("Line 5: ") && !notes(text).contains("序号"), "{}", notes(text));
    let text = "Team,Name\nElm,Ash\n,Birch\nOak,Cole\n,Dunn";
    assert!(players(text).unwrap().iter().map(|player| &player.team).eq(["Elm", "Elm", "Oak", "Oak"]));
    assert!(notes(text).starts_with("Line 3: “Elm” is taken from the row above."));
}

#[test]
fn a_word_in_place_of_a_rank_leaves_its_player_unranked() {
    let text = "First Name,Last Name,Rating\nAl,Ash,3 kyu\nBo,Birch,Ask me\nCy,Cole,2 dan\nDi,Dunn,4k (KGS)";
    assert_eq!(read(text), ["Ash Al|3k|||", "Birch Bo||||", "Cole Cy|2d|||", "Dunn Di|4k|||"]);
    assert!(notes(text).starts_with("Line 3: “Ask me” is not a rank, so this player has none. Line 5: "));
}

#[test]
fn two_columns_of_names_make_one_name_and_a_question() {
    let text = "tag_upper_name,tag_lower_name,tag_aga_id,tag_rating\nAl,Ash,501,3k\nAl,Birch,502,2d";
    assert_eq!(read(text), ["Ash Al|3k|||", "Birch Al|2d|||"]);
    assert_eq!(Office::Aga.id_of(&players(text).unwrap()[1]), "502");
    assert!(notes(text).contains("“tag_upper_name” is taken as: Given name"));
    assert_eq!(read("Name,KGS name,Rank\nAsh,ash99,3k"), ["Ash|3k|||"]);
}

#[test]
fn ratings_are_put_on_the_egfs_scale() {
    let expected = ["Ash|5d|2510||", "Birch|3k|1810||"];
    for (text, is_told) in [
        ("Name,Rank,AGA rating\nAsh,5d,5.6\nBirch,3k,-3.4", false),
        ("Name;Rank;Rating\nAsh;5d;5,6\nBirch;3k;-3,4", true),
        ("Nom;Niveau;Classement\nAsh;5d;460\nBirch;3k;-240", true),
        ("Ash 5d 5.6\nBirch 3k -3.4", true),
    ] {
        assert_eq!(read(text), expected, "{text}");
        assert_eq!(notes(text).contains("scale"), is_told, "{text}");
    }
}

#[test]
fn a_board_and_a_date_of_birth_are_read() {
    let text = "Name,Team,Board,Date of birth\nAsh,Elm,2,2014-03-09\nBo,Elm,Reserve,23/4/2013\nCy,Elm,一台,2012年5月";
    let read: Vec<_> = players(text).unwrap().iter().map(|player| (player.board, player.born.unwrap())).collect();
    assert_eq!(read, [(Some(2), 2014), (None, 2013), (Some(1), 2012)]);
}

#[test]
fn a_choice_of_column_lapses_when_the_list_gets_a_header() {
    let layout = Some(reading("Ash\t3k\tLund").layout);
    let choices = Choices { columns: [((0, 2), "team".to_owned())].into(), layout, ..Choices::default() };
    let read = |text| sheet::read::<Player>(&Sheets::of_text(text), &choices).unwrap().into_items().unwrap().remove(0);
    assert_eq!(read("Ash\t2k\tLund").team, "Lund");
    assert_eq!(read("Name\tRank\tCountry\nAsh\t3k\tSE").country, "SE");
}

fn name() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        "[A-ZÅÇŞ][a-zéöı]{4,8}",
        "[A-Z]\\.",
        "(de|van|der|von|O'Neil|Dan|Ad|Adi|Kyu|Jean-Luc|K|Li)",
        "[赵钱王林一二三十业初]{2,3}",
        "[김이박민수]{2,3}",
    ];
    let word = word.prop_filter("业三 is a rank", |word| !crate::rating::Rank::is_meant(word));
    prop::collection::vec(word, 1..4).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(Config { cases: 2_000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_name_comes_back_as_it_was_typed(
        lines in prop::collection::vec(
            (
                "(|1\\. |12\\) |- |• )",
                name(),
                prop::option::of(name()),
                prop::option::of(("(3k|12 kyu|2D|业余五段|初段|2급)", "(|Lund|New York)")),
            ),
            1..4,
        ),
    ) {
        let mut text = String::new();
        let mut expected = Vec::new();
        for (bullet, family, given, ranked) in lines {
            let (rank, club) = ranked.unwrap_or_default();
            let comma = if given.is_some() { ", " } else { "" };
            let given = given.unwrap_or_default();
            text += &format!("{bullet}{family}{comma}{given} {rank} {club}\n");
            expected.push((family, given, crate::rating::Rank::parse(&rank).ok(), club));
        }
        let read = read_text::<Player>(&text).unwrap().into_iter();
        prop_assert_eq!(read.map(|p| (p.last_name, p.first_name, p.rank, p.club)).collect::<Vec<_>>(), expected, "{}", text);
    }
}
