//! The sheets of any number of files, each as text.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};

use super::notes::located;
use super::{Choices, workbook};
use crate::exchange::{MAX_BYTES, check_size};
use crate::text::{FileError, Message, comma_list, decode, detect, excerpt, fold, msg, one_line};

/// The encodings that a user can choose from, each with some languages that use it.
pub const ENCODINGS: [(&Encoding, &str); 9] = [
    (UTF_8, "Unicode"),
    (WINDOWS_1252, "English, Français, Deutsch"),
    (WINDOWS_1254, "Türkçe"),
    (WINDOWS_1250, "Polski, Čeština, Română"),
    (WINDOWS_1251, "Русский"),
    (GBK, "简体中文"),
    (BIG5, "繁體中文"),
    (SHIFT_JIS, "日本語"),
    (EUC_KR, "한국어"),
];

/// Where several sheets are one text, each begins with a line such as `=== entries.xlsx / Saturday ===`.
const FENCE: &str = "===";
const FILE_AND_SHEET: &str = " / ";

/// How a text file's bytes are read.
#[derive(Clone, Copy, Default)]
pub struct Decoding {
    pub chosen: Option<&'static Encoding>,
    /// The reader's region, as `text::detect` takes it.
    pub region: Option<&'static str>,
}

#[derive(Default)]
pub struct Sheet {
    pub(super) file: String,
    /// Empty unless its file has other sheets.
    pub(super) name: String,
    pub(super) text: String,
    /// For a sheet that is a part of a longer text, the number of lines before it there.
    pub(super) lines_above: Option<usize>,
}

#[derive(Default)]
pub struct Sheets {
    pub(super) sheets: Vec<Sheet>,
    /// What was assumed or left out in opening the files.
    pub notes: Vec<Message>,
}

/// Both xlsx and ods are zips.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

impl Sheet {
    pub(super) fn title(&self) -> String {
        let parts = [&self.file, &self.name].into_iter().filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join(FILE_AND_SHEET)
    }
}

impl Sheets {
    /// Text that was typed or pasted, or that `to_text` made.
    pub fn of_text(text: &str) -> Self {
        let mut sheets = vec![Sheet { lines_above: Some(0), ..Sheet::default() }];
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let title = line.trim().strip_prefix(FENCE).and_then(|rest| rest.strip_suffix(FENCE));
            match (title.filter(|title| title.contains(char::is_alphanumeric)), sheets.len()) {
                (Some(title), ..workbook::MAX_SHEETS) => {
                    let (file, name) = title.split_once(FILE_AND_SHEET).unwrap_or((title, ""));
                    let [file, name] = [file, name].map(one_line);
                    sheets.push(Sheet { file, name, text: String::new(), lines_above: Some(number) });
                }
                _ => sheets.iter_mut().next_back().into_iter().for_each(|sheet| sheet.text.extend([line, "\n"])),
            }
        }
        sheets.retain(|sheet| !sheet.text.trim().is_empty());
        Self { sheets, notes: Vec::new() }
    }

    /// All the sheets as one text, which a person can edit.
    pub fn to_text(&self) -> String {
        match &self.sheets[..] {
            [only] => only.text.clone(),
            all => all.iter().map(|sheet| format!("{FENCE} {} {FENCE}\n{}\n", sheet.title(), sheet.text)).collect(),
        }
    }

    /// Adds a workbook's sheets, or a text file as one. `file` is its name, which may be empty.
    pub fn add_file(&mut self, file: &str, bytes: &[u8], decoding: Decoding) -> Result<(), FileError> {
        check_size(bytes, MAX_BYTES)?;
        if bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
            return Err(FileError::whole(msg!("error-old-workbook")));
        }
        if is_workbook(bytes) {
            let sheets = workbook::sheets(bytes)?;
            let has_several = sheets.len() > 1;
            for (name, text) in sheets {
                self.add(file, if has_several { &name } else { "" }, text)?;
            }
            return Ok(());
        }
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = decoding.chosen.or(marked).unwrap_or_else(|| detect(bytes, decoding.region));
        let text = if marked.is_some() { decode(bytes, None) } else { encoding.decode(bytes).0.into_owned() };
        if text.contains('\0') || text.starts_with("%PDF") {
            return Err(FileError::whole(msg!("error-not-a-sheet")));
        }
        if decoding.chosen.or(marked).is_none() && encoding != UTF_8 {
            self.note(file, FileError::whole(msg!("note-encoding", encoding = encoding.name())));
        }
        self.add(file, "", text)
    }

    pub(in crate::exchange) fn add(&mut self, file: &str, name: &str, text: String) -> Result<(), FileError> {
        let size: usize = self.sheets.iter().map(|sheet| sheet.text.len()).sum();
        if self.sheets.len() == workbook::MAX_SHEETS {
            return Err(FileError::whole(msg!("error-too-many-sheets", most = workbook::MAX_SHEETS)));
        }
        if size + text.len() > workbook::MAX_UNPACKED {
            return Err(workbook::too_large());
        }
        self.sheets.push(Sheet { file: file.to_owned(), name: name.to_owned(), text, lines_above: None });
        Ok(())
    }

    pub(in crate::exchange) fn note(&mut self, file: &str, note: FileError) {
        self.notes.push(located(file, &note));
    }

    pub(in crate::exchange) fn into_texts(self) -> Vec<String> {
        self.sheets.into_iter().map(|sheet| sheet.text).collect()
    }

    /// Chooses sheets by name, or every one by `all`. With no names, the reader chooses. A file's only sheet is always read.
    pub fn choose(&self, names: &[&str]) -> Result<Choices, Message> {
        let is_meant = |name: &str, sheet: &Sheet| name == "all" || fold(name) == fold(&sheet.name);
        let is_unknown = |name: &&&str| !self.sheets.iter().any(|sheet| is_meant(name, sheet));
        let has_choice = self.sheets.iter().any(|sheet| !sheet.name.is_empty());
        if let Some(unknown) = names.iter().find(is_unknown).filter(|_| has_choice) {
            let known = comma_list(self.sheets.iter().map(Sheet::title), 20);
            return Err(msg!("error-no-such-sheet", name = excerpt(unknown), sheets = known));
        }
        let ticks =
            self.sheets.iter().map(|sheet| sheet.name.is_empty() || names.iter().any(|name| is_meant(name, sheet)));
        Ok(Choices { sheets: ticks.enumerate().filter(|_| !names.is_empty()).collect(), ..Choices::default() })
    }
}
