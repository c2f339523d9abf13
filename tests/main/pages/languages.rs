//! The language of a page, and its weight.

use crate::support::event::NINE;
use crate::support::*;

#[test]
fn the_browser_chooses_the_language_and_the_switch_overrules_it() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let asking = |languages| event.server.visitor().with_header("accept-language", languages);
    let chinese = asking("fr, en;q=0.3, zh-CN;q=0.8");
    chinese.get("/events/cup/players").says("3段").says("9级");
    assert_eq!(asking("fr;q=x,,*").get("/").between("lang=\"", "\""), "en");
    let switched = chinese.get("/language?to=tr&next=/events/cup");
    assert_eq!(switched.header("location"), "/events/cup");
    let page = chinese.with_session(&switched).get("/");
    assert_eq!(page.between("lang=\"", "\""), "tr");
    assert!(page.header("vary").to_lowercase().contains("accept-language"));
}

/// The clock's files and the photo's, which no other page loads, are weighed with what their own pages load.
#[test]
fn the_assets_are_under_50_kb_compressed_and_the_clocks_page_under_30() {
    use std::io::Write;
    let size_of = |is_meant: fn(&str) -> bool| {
        let compressed = |file: walkdir::DirEntry| {
            let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
            packer.write_all(&std::fs::read(file.path()).unwrap()).unwrap();
            packer.finish().unwrap().len()
        };
        let all = walkdir::WalkDir::new("static").into_iter().map(Result::unwrap);
        all.filter(|file| file.file_type().is_file() && is_meant(file.path().to_str().unwrap()))
            .map(compressed)
            .sum::<usize>()
    };
    let usual = size_of(|path| !path.starts_with("static/clock/") && !path.starts_with("static/photo/"));
    let photo = size_of(|path| {
        let shared = ["teai.css", "teai.js", "shield.js", "icon.svg", "patch.js", "vendor/idiomorph.js"];
        path.starts_with("static/photo/") || shared.contains(&&path["static/".len()..])
    });
    let clock =
        size_of(|path| path.starts_with("static/clock/") || ["static/teai.js", "static/shield.js"].contains(&path));
    assert!(usual.max(photo) <= 50_000 && clock <= 30_000, "{usual}, {photo} and {clock} bytes");
}
