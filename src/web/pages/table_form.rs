//! The fields by which any table is loaded: files or text, and then its sheets and columns.

use std::collections::HashSet;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::fingerprint;
use crate::exchange::sheet::{self, Choices, Contents, Decoding, Reading, Sheets};
use crate::text::{FileError, Keyword, Message, excerpt, msg};
use crate::web::extract::Context;
use crate::web::form::{Control, Fields, Form};

/// The endings that a browser should offer.
const ENDINGS: &str = ".csv,.tsv,.txt,.xlsx,.ods";

type AddFile = fn(&mut Sheets, &str, &[u8], Decoding) -> Result<(), FileError>;

/// One kind of table, with the names of its fields.
pub struct TableForm {
    pub text: &'static str,
    pub files: &'static str,
    pub add_file: AddFile,
}

/// A table as it was read from a form.
pub struct SentTable<T: Contents> {
    pub text: String,
    pub reading: Reading<T>,
}

/// The part of a preview that tells how a table was read, and lets that be changed.
#[derive(Template)]
#[template(path = "parts/table_choices.html")]
pub struct TableChoices<'a> {
    cx: &'a Context,
    form: &'a Form,
    text_field: &'static str,
    notes: Vec<Message>,
    layout: &'a str,
    seen: String,
    /// Each sheet's title, and the names of its columns' fields.
    sheets: Vec<(&'a str, Vec<String>)>,
}

impl HtmlSafe for TableChoices<'_> {}

fn column_field(sheet: usize, at: usize) -> String {
    if sheet == 0 { format!("column_{at}") } else { format!("column_{at}_{sheet}") }
}

fn choices(sent: &Fields) -> Choices {
    let mut choices = Choices {
        layout: sent.get("layout").map(str::to_owned),
        keeps_unused: sent.get("preview") == Some("private"),
        // On the first preview by sheets. After that, each sheet's own tick decides.
        reads_every_sheet: sent.get("group_by") == Some("sheet") && sent.get("grouped_by") != Some("sheet"),
        ..Choices::default()
    };
    for (name, value) in sent.pairs() {
        if let Some(Ok(sheet)) = name.strip_prefix("use_sheet_").map(str::parse) {
            choices.sheets.insert(sheet, value == "1");
        } else if let Some(place) = name.strip_prefix("column_") {
            let (at, sheet) = place.split_once('_').unwrap_or((place, "0"));
            choices.columns.extend(sheet.parse().ok().zip(at.parse().ok()).map(|place| (place, value.clone())));
        }
    }
    choices
}

impl TableForm {
    pub fn bind_text(&self, form: &mut Form, mut text: String) {
        form.section("list");
        let shown = text.clone();
        form.bind(self.text, Control::Area(7), &mut text, shown, |text| Ok(text.to_owned()))
            .attribute("spellcheck", "false")
            .attribute("wrap", "off");
    }

    /// The files that were sent, if there are any and they can be read.
    pub fn bind_files(&self, cx: &Context, form: &mut Form) -> Option<Sheets> {
        form.section("sheet");
        form.optional_files(self.files, ENDINGS);
        let mut decoding = Decoding { chosen: None, region: cx.locale.region() };
        let known = sheet::ENCODINGS.map(|(encoding, languages)| {
            (Some(encoding), encoding.name().to_owned(), Message::plain(format!("{} · {languages}", encoding.name())))
        });
        let guessed = (None, String::new(), msg!("encoding-guessed"));
        form.select("encoding", &mut decoding.chosen, std::iter::once(guessed).chain(known).collect());
        let posted = form.posted();
        let mut source = None;
        for upload in posted.uploads.iter().filter(|upload| upload.field == self.files) {
            if let Err(error) =
                (self.add_file)(source.get_or_insert_default(), &upload.file_name, &upload.bytes, decoding)
            {
                form.refuse(self.files, error.in_file(&upload.file_name));
                return None;
            }
        }
        source
    }

    /// Reads the files, or else the text. `None` if the form is refused, or there is no row.
    pub fn read<T: Contents>(&self, cx: &Context, form: &mut Form, if_empty: Message) -> Option<SentTable<T>> {
        self.read_keeping(cx, form, if_empty, HashSet::new())
    }

    /// As `read`, with `Choices::kept_headers`.
    pub fn read_keeping<T: Contents>(
        &self,
        cx: &Context,
        form: &mut Form,
        if_empty: Message,
        kept_headers: HashSet<String>,
    ) -> Option<SentTable<T>> {
        let posted = form.posted();
        let files = self.bind_files(cx, form);
        let field = if files.is_none() && posted.fields.get(self.text).is_some() { self.text } else { self.files };
        let (text, notes, choices) = match files {
            Some(files) => (files.to_text(), files.notes, Choices::default()),
            None => (posted.fields.get(self.text).unwrap_or_default().to_owned(), Vec::new(), choices(&posted.fields)),
        };
        let mut source = Sheets::of_text(&text);
        source.notes = notes;
        let cause = match sheet::read::<T>(&source, &Choices { kept_headers, ..choices }) {
            _ if form.is_refused() => None,
            // With several sheets, another may yet be chosen.
            Ok(reading) if !reading.rows.is_empty() || reading.sheets.len() > 1 => {
                return Some(SentTable { text, reading });
            }
            Ok(_) => Some(if_empty),
            Err(cause) => Some(cause),
        };
        self.bind_text(form, String::new());
        cause.into_iter().for_each(|cause| form.refuse(field, cause));
        None
    }

    /// Binds the fields of a preview to a form that is blank.
    pub fn bind_preview<T: Contents>(&self, cx: &Context, form: &mut Form, table: &SentTable<T>) {
        form.section("columns");
        for (index, sheet) in table.reading.sheets.iter().enumerate() {
            form.check(&format!("use_sheet_{index}"), &mut sheet.is_used.clone()).label(Message::plain(&sheet.title));
            for (at, (column, label)) in sheet.columns.iter().enumerate() {
                let offered = T::Column::ALL.iter().filter(|&&own| T::offers(own));
                let options = offered.map(|&own| (own, own.key().to_owned(), own.label())).collect();
                form.select(&column_field(index, at), &mut column.clone(), options)
                    .label(Message::plain(excerpt(label)));
            }
        }
        self.bind_text(form, table.text.clone());
        self.bind_files(cx, form);
    }

    /// `more_notes` are what loading the rows would assume.
    pub fn choices<'a, T: Contents>(
        &self,
        cx: &'a Context,
        form: &'a Form,
        table: &'a SentTable<T>,
        more_notes: Vec<Message>,
    ) -> TableChoices<'a> {
        let sheets = table.reading.sheets.iter().enumerate().map(|(index, sheet)| {
            let labelled = sheet.columns.iter().enumerate().filter(|(_, (_, label))| !label.is_empty());
            (sheet.title.as_str(), labelled.map(|(at, _)| column_field(index, at)).collect())
        });
        TableChoices {
            cx,
            form,
            text_field: self.text,
            notes: more_notes.into_iter().chain(table.reading.notes.iter().cloned()).collect(),
            layout: &table.reading.layout,
            seen: table.fingerprint(),
            sheets: sheets.collect(),
        }
    }
}

impl<T: Contents> SentTable<T> {
    fn text_fingerprint(&self) -> String {
        format!("{} ", fingerprint(&self.text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>()))
    }

    fn fingerprint(&self) -> String {
        let columns = self
            .reading
            .sheets
            .iter()
            .map(|sheet| (sheet.is_used, sheet.columns.iter().map(|(column, _)| column.key()).collect::<Vec<_>>()));
        format!("{}{}", self.text_fingerprint(), fingerprint(&columns.collect::<Vec<_>>()))
    }

    /// Whether the form came from a preview of this same text, so that its choices for single rows still hold.
    pub fn has_same_text(&self, sent: &Fields) -> bool {
        sent.get("seen").is_some_and(|seen| seen.starts_with(&self.text_fingerprint()))
    }

    /// Whether to load it now: its preview has been seen, or else nothing about it is in doubt.
    pub fn may_load(&self, sent: &Fields, are_rows_certain: bool) -> bool {
        let is_certain = are_rows_certain && self.reading.notes.is_empty();
        let has_been_seen = sent.get("seen") == Some(&self.fingerprint());
        sent.get("preview").is_none() && !self.reading.rows.is_empty() && (is_certain || has_been_seen)
    }
}
