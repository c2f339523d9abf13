//! Certificates, cards, private fields, fees and downloads in Chinese.

use serde_json::json;

use crate::support::client::Response;
use crate::support::grading::{entered_first_wins, sheet};
use crate::support::*;

const LIST: &str = "姓名,级位,组别,学校,收费类别,身份证号\n\
                    王小明,1级,甲,东城,,110101201801010011\n李华,1级,甲,西城,会员,\n\
                    张安,10级,乙,东城,会员,\n陈然,10级,乙,西城,贵宾,\n";

/// Two sections of two, in which 王小明 and 张安 have won and are promoted.
fn played(database: Database) -> Event {
    let event = Event::chinese_swiss(database, 1);
    event.load_groups(LIST).is(200);
    event.director.json("POST", &event.api("/promotions"), &json!({ "wins": 1 })).is(204);
    event.pair(1);
    event.finish_round(1, entered_first_wins);
    event
}

fn png() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(1_000, 10).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn set_emblem(event: &Event, kind: &str, bytes: &[u8]) -> Response {
    event.director.upload("/events/cup/desk/emblems", kind, "a.png", bytes)
}

#[test]
fn certificates_have_the_directors_words_and_numbers_and_none_is_given_twice() {
    let event = played(Database::sqlite());
    event.get("/desk/paper/certificates").says("王小明 Promoted from 1k to 1d").omits("Printed");
    event.submit("/prizes", &[("do", "finalise")]);
    event
        .post("/desk/certificates", &[("wording", "{nmae} won")])
        .is(422)
        .says("“nmae” is not a field")
        .says("{nmae} won");
    let design = [
        ("wording", "{name} <b>{group}</b> 第{名次}名"),
        ("promotion_wording", "{姓名}\n授予{grade}"),
        ("issuer", "棋协"),
        ("first_number", "A-009"),
    ];
    let page = event.submit("/desk/certificates", &design);
    page.says("张安 授予9k 棋协").says("No. A-014").omits("A-015");
    assert!(page.body.contains("&#60;b&#62;甲"));
    event.get("/desk/paper/certificates?all=1").says("No. A-014").omits("A-015");
    event.get(".2/desk/paper/certificates").says("No. A-011").omits("A-009");
}

fn an_emblem_is_a_small_picture_that_travels_with_the_event(database: Database) {
    let event = played(database);
    set_emblem(&event, "logo", b"<svg onload='alert(1)'/>").is(422).says("not a PNG or JPEG");
    set_emblem(&event, "logo", &[png(), vec![0; 5 << 20]].concat()).is(422).says("5 MB");
    for kind in ["logo", "seal"] {
        set_emblem(&event, kind, &png()).is(303);
    }
    assert_eq!(image::load_from_memory(&event.public("/emblems/logo").bytes).unwrap().width(), 800);
    event.public("/emblems/seal").is(303);
    assert!(event.get("/desk/paper/certificates").body.contains("/emblems/seal"));
    let copy = event.director.send("POST", "/api/v1/imports", "", &event.get("/files/json").bytes).is(200).json();
    event.director.get(&format!("/events/{}/emblems/seal", copy["slug"].as_str().unwrap())).is(200);
}

fn a_card_adds_a_link_and_the_desk_can_end_them_all(database: Database) {
    let event = played(database);
    let mailed = event.director.json("POST", &event.api("/players/1/links"), &json!({})).json();
    let cards = event.post("/desk/paper/cards", &[]);
    assert_eq!(cards.is(200).body.matches("class=\"qr\"").count(), 4);
    let card = cards.body.split("<section>").find(|card| card.contains("王小明")).unwrap();
    let links =
        [mailed["link"].as_str().unwrap(), card.split("aria-label=\"").nth(1).unwrap().split('"').next().unwrap()];
    let statuses = || links.map(|link| event.server.visitor().get(link.trim_start_matches(&event.server.url)).status);
    assert_eq!(statuses(), [200, 200]);
    event.confirm("/desk/players", &[("id", "1"), ("do", "end-links")], "Every link that 王小明 has");
    assert!(statuses().iter().all(|&status| status >= 400));
}

on_both_back_ends!(
    an_emblem_is_a_small_picture_that_travels_with_the_event,
    a_card_adds_a_link_and_the_desk_can_end_them_all
);

#[test]
fn private_fields_are_for_directors_and_are_erased_with_contact_details() {
    const NUMBER: &str = "110101201801010011";
    let event = played(Database::sqlite());
    let referee = event.server.person("rex");
    event.submit("/staff", &[("username", "rex")]);
    event.get("/desk/players").says(NUMBER);
    for page in ["/desk/players", "/desk/journal", "/players/1", "/prizes/promotions"] {
        referee.get(&format!("/events/cup{page}")).is(200).omits(NUMBER);
    }
    assert!(!event.get("/files/html").body.contains(NUMBER));
    assert!(sheet(&event.get("/files/xlsx").bytes, "Entries").contains(&format!("王小明|甲|1k|东城||{NUMBER}")));
    event.confirm("/desk/players", &[("do", "erase")], "contact details");
    assert!(!event.get("/files/json").body.contains(NUMBER));
}

#[test]
fn fees_are_totalled_by_school_and_an_unknown_class_is_named() {
    let event = played(Database::sqlite());
    event.post("/desk/entry", &[("pay_link", "javascript:alert(1)")]).is(422);
    event.submit("/desk/entry", &[("fee_classes", "普通：100\n会员: 80.5"), ("pay_link", "https://pay.example/cup")]);
    let fees = event.get("/desk/fees");
    fees.says("东城 0/2 180.50 0 180.50").says("西城 0/2 80.50").says("no such class: 陈然");
    let link = event.director.json("POST", &event.api("/players/1/links"), &json!({})).json();
    let own_page = || event.server.visitor().get(link["link"].as_str().unwrap().trim_start_matches(&event.server.url));
    own_page().says("Fee: 普通: 100").says("Pay the fee");
    event
        .submit("/desk/fees", &[("paid", fees.between("name=\"paid\" value=\"", "\""))])
        .says("Total 2/4 261 180.50 80.50");
    own_page().says("Paid").omits("Pay the fee");
}

#[test]
fn downloads_and_lists_read_as_chinese() {
    let event = played(Database::sqlite());
    let director = event.director.with_header("accept-language", "zh-CN");
    let standings = sheet(&director.get("/events/cup/files/xlsx").bytes, "乙成绩表");
    assert!(standings.contains("|10级|") && standings.contains("|积分|") && !standings.contains("胜局"), "{standings}");
    let promotions = sheet(&director.get("/events/cup/prizes/promotions/xlsx").bytes, "晋级名单");
    assert!(
        promotions.contains("甲|1|王小明|东城|1级|1段|1|110101201801010011\n乙|1|张安|东城|10级|9级"),
        "{promotions}"
    );
    let check_in = director.get("/events/cup/desk/players").text();
    assert!(["陈然", "李华", "王小明", "张安"].map(|name| check_in.find(name).unwrap()).is_sorted());
}
