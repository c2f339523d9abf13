//! The whole event as one page that needs no other file, with aliases in the place of names.

use askama::Template;

use super::Archive;
use super::tables::{self, Cell, Table};
use crate::text::{Locale, day};
use crate::tournament::Details;

#[derive(Template)]
#[template(path = "exported.html")]
struct Page<'a> {
    locale: Locale,
    details: &'a Details,
    days: Vec<String>,
    tables: Vec<Table>,
}

pub fn write(archive: &Archive, locale: Locale) -> askama::Result<Vec<u8>> {
    let details = &archive.details;
    let mut days: Vec<_> =
        details.starts_on.iter().chain(&details.ends_on).map(|&date| locale.format(&day(date))).collect();
    days.dedup();
    Page { locale, details, days, tables: tables::all(archive, false) }.render().map(String::into_bytes)
}
