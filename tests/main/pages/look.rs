//! An organiser's name, logo, colour, sponsors and description.

use serde_json::json;

use crate::support::season::Season;
use crate::support::*;

fn png() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn the_sites_look_reaches_pages_that_were_cached(database: Database) {
    let Season { director, admin, visitor, server: _server } = Season::new(database);
    let (cup, _) = director.swiss("Cup", json!({}), &[]);
    visitor.get(&cup).says("Cup · Teai");
    let seen = admin.get("/admin/look");
    let look =
        [("site_name", "Go <b>Union"), ("tint", "fd0"), ("description", "**Welcome**"), ("version", seen.version())];
    admin.post_multipart("/admin/look", &[("site_name", "Union"), ("tint", "gold")]).is(422).keeps("Union");
    admin.post_multipart("/admin/look", &look).is(303);
    admin.post_multipart("/admin/look", &[("site_name", "Stale"), look[3]]).is(409);
    admin.upload("/admin/look", "site_logo", "a.png", b"not a picture").is(422).says("Logo");
    admin.upload("/admin/look", "site_logo", "a.png", &png()).is(303);

    let page = visitor.get(&cup);
    assert!(page.body.contains("Go &#60;b&#62;Union") && page.body.contains("/look/ffdd00.css"), "{}", page.body);
    assert_eq!(visitor.get(page.between("og:image\" content=\"", "\"")).header("content-type"), "image/png");
    assert!(visitor.get("/").body.contains("<strong>Welcome</strong>"));
    assert!(visitor.get("/look/ffdd00.css").body.contains("--band: #ffdd00"));
    visitor.get("/look/gold.css").is(404);

    admin.post_multipart("/admin/look", &[("no_logo", "1")]).is(303);
    visitor.get("/look/logo").is(404);
}

fn an_events_look_is_shown_previewed_and_kept_in_its_file(database: Database) {
    let Season { director, visitor, server: _server, .. } = Season::new(database);
    let (cup, _) = director.swiss("Cup", json!({ "place": "Lund" }), &["Ash"]);
    let description = "See the [map](https://go.test/map). <script>a</script>";
    let look = json!({ "tint": "#1F6F54", "sponsors": "Tea & Co\nBooks", "description": description });
    director.call("PATCH", &format!("{cup}/settings"), look);
    for kind in ["logo", "sponsors"] {
        director.upload(&format!("{cup}/desk/emblems"), kind, "a.png", &png()).is(303);
    }
    let file = director.get(&format!("/api/v1{cup}/files/json")).is(200).bytes.clone();
    let copy = director.send("POST", "/api/v1/imports", "application/json", &file).is(200).json()["slug"].clone();

    for event in [cup, format!("/events/{}", copy.as_str().unwrap())] {
        let page = visitor.get(&event);
        assert!(page.body.contains("<a href=\"https://go.test/map\">map</a>") && !page.body.contains("<script>a"));
        assert!(page.body.contains("/look/1f6f54.css"));
        assert!(page.between("og:description\" content=\"", "\"").starts_with("Lund · See the map."));
        assert_eq!(page.between("og:image\" content=\"", "?"), format!("{event}/emblems/logo"));
        let screen = visitor.get(&format!("{event}/screen"));
        assert!(screen.says("With thanks to Tea").says("Books").body.contains("/emblems/sponsors"));
    }
}

on_both_back_ends!(
    the_sites_look_reaches_pages_that_were_cached,
    an_events_look_is_shown_previewed_and_kept_in_its_file
);
