//! A table that a call sends as its body.

use crate::app::{Error, Result};
use crate::exchange::sheet::{self, Choices, Contents, Decoding, Reading, Sheets};
use crate::text::{FileError, Message, excerpt, msg};
use crate::web::extract::Context;

pub const SHEET: &str = "A workbook's sheet to read, or `all`. It can be repeated. By default, the first that fits";
pub const ENCODING: &str = "Such as gbk or windows-1254, where the guess is wrong";

type AddFile = fn(&mut Sheets, &str, &[u8], Decoding) -> std::result::Result<(), FileError>;

/// What the table's rows hold, and what was assumed or left out in reading them.
pub fn read<T: Contents>(cx: &Context, bytes: &[u8], add_file: AddFile) -> Result<(Vec<T>, Vec<Message>)> {
    items(reading(cx, bytes, add_file)?)
}

pub fn items<T: Contents>(reading: Reading<T>) -> Result<(Vec<T>, Vec<Message>)> {
    let notes = reading.notes.clone();
    Ok((reading.into_items().map_err(|mut faults| Error::invalid("body", faults.swap_remove(0)))?, notes))
}

pub fn reading<T: Contents>(cx: &Context, bytes: &[u8], add_file: AddFile) -> Result<Reading<T>> {
    let encoding = |label: &str| {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Error::invalid("encoding", msg!("error-unknown-value", text = excerpt(label))))
    };
    let decoding = Decoding { chosen: cx.query.get("encoding").map(encoding).transpose()?, region: cx.locale.region() };
    let mut source = Sheets::default();
    add_file(&mut source, "", bytes, decoding).map_err(|error| Error::invalid("body", error.message()))?;
    let choices =
        source.choose(&cx.query.all("sheet").collect::<Vec<_>>()).map_err(|cause| Error::invalid("sheet", cause))?;
    let choices = Choices { keeps_unused: cx.query.is_set("private"), ..choices };
    sheet::read(&source, &choices).map_err(|cause| Error::invalid("body", cause))
}
