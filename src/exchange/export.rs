//! Exports an event for another program, a rating office or a reader.

use chrono::NaiveDateTime;

use super::office::{self, Office};
use super::{Archive, calendar, opengotha, paperwork, records, sheet, tables, web_page};
use crate::text::{Locale, Message, keywords, msg};

keywords! {
    Target, "target" {
        OpenGotha = "xml",
        Egf = "h9",
        Ffg = "tou",
        Aga = "aga",
        Csv = "csv",
        Workbook = "xlsx",
        Records = "sgf",
        Calendar = "ics",
        WebPage = "html",
        Teai = "json",
    }
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The index of the stage to write, for a format that holds only one.
    pub stage: usize,
    pub locale: Locale,
    /// The event's unique id in a calendar.
    pub id: &'a str,
    pub now: NaiveDateTime,
    /// Whether the games were played over the internet, if that overrules the event's setting.
    pub online: Option<bool>,
    /// Leaves games by default out of the FFG's file, as they always are out of the EGF's and the AGA's.
    pub played_only: bool,
}

pub struct Exported {
    pub bytes: Vec<u8>,
    /// What was changed or left out, and what should be looked at before the file is sent.
    pub notes: Vec<Message>,
}

impl Target {
    pub fn office(self) -> Option<Office> {
        match self {
            Self::Egf => Some(Office::Egf),
            Self::Ffg => Some(Office::Ffg),
            Self::Aga => Some(Office::Aga),
            _ => None,
        }
    }

    pub fn holds_one_stage(self) -> bool {
        matches!(self, Self::OpenGotha | Self::Csv) || self.office().is_some()
    }

    /// The format's file extension and media type.
    pub fn file_type(self) -> (&'static str, &'static str) {
        match self {
            Self::OpenGotha => ("xml", "application/xml"),
            Self::Egf => ("h9", "text/plain; charset=us-ascii"),
            Self::Ffg => ("tou", "text/plain; charset=iso-8859-15"),
            Self::Aga => ("aga.txt", "text/plain; charset=iso-8859-15"),
            Self::Csv => ("csv", "text/csv; charset=utf-8"),
            Self::Workbook => ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
            Self::Records => ("zip", "application/zip"),
            Self::Calendar => ("ics", "text/calendar; charset=utf-8"),
            Self::WebPage => ("html", "text/html; charset=utf-8"),
            Self::Teai => ("json", "application/json"),
        }
    }
}

pub(super) fn failure(error: impl ToString) -> Message {
    msg!("error-export", detail = error.to_string())
}

pub fn write(archive: &Archive, target: Target, options: Options) -> Result<Exported, Message> {
    let plain = |bytes| Exported { bytes, notes: Vec::new() };
    let event = || archive.published(options.stage);
    let for_office = |office| office::write(office, &archive.details, &event(), options);
    let mut exported = match target {
        Target::OpenGotha => opengotha::write(&archive.details, &event(), options.locale),
        Target::Egf => for_office(Office::Egf)?,
        Target::Ffg => for_office(Office::Ffg)?,
        Target::Aga => for_office(Office::Aga)?,
        Target::Csv => plain(sheet::table_as_csv(&tables::standings_with_teams(&event())).map_err(failure)?),
        Target::Workbook => {
            let sheets: Vec<_> = tables::all(archive, true).into_iter().chain(paperwork::entries(archive)).collect();
            plain(sheet::xlsx(&sheets, options.locale).map_err(failure)?)
        }
        Target::Records => plain(records::write(archive)?),
        Target::Calendar => plain(calendar::write(archive, options)?),
        Target::WebPage => plain(web_page::write(archive, options.locale).map_err(failure)?),
        Target::Teai => plain(serde_json::to_vec(archive).map_err(failure)?.into_iter().chain([b'\n']).collect()),
    };
    if target.holds_one_stage() && archive.stages.len() > 1 {
        exported.notes.insert(0, msg!("export-one-section", name = tables::stage_name(archive, options.stage)));
    }
    Ok(exported)
}
