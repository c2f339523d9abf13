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

#[test]
fn all_the_assets_together_are_under_50_kb_compressed() {
    use std::io::Write;
    let compressed = |file: walkdir::DirEntry| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(&std::fs::read(file.path()).unwrap()).unwrap();
        packer.finish().unwrap().len()
    };
    let all = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/static")).into_iter().map(Result::unwrap);
    let total: usize = all.filter(|entry| entry.file_type().is_file()).map(compressed).sum();
    assert!(total <= 50_000, "{total} bytes");
}
