//! Text in and out: encodings, folding of names, Markdown, and messages in the reader's language.

mod charset;
mod decode;
mod fields;
mod file_error;
mod fold;
mod keyword;
mod locale;
mod markdown;
mod message;
mod names;
mod tint;
mod typed;

pub use charset::Charset;
pub use decode::{decode, detect};
pub use fields::FieldList;
pub use file_error::{FileError, line_at};
pub use fold::{comma_list, excerpt, fold, half_width, one_line, slug};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use locale::{Locale, Phrase};
pub use markdown::{markdown_as_html, markdown_as_text};
pub use message::Message;
pub(crate) use message::msg;
pub use names::{closed_up, is_han, name_matches, name_order, name_words, share_a_word};
pub use tint::Tint;
pub use typed::{date, day, number, numeral, to_the_minute};
