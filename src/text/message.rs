//! A message for the user, before it is translated.

use std::borrow::Cow;
use std::fmt;

use super::Locale;

/// The id of a Fluent message, and its arguments. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Text(String),
    /// Kept as a number so that a language can choose its plural.
    Number(i64),
    Message(Message),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    /// Text that is the same in every language, such as a name or a number.
    pub fn plain(text: impl ToString) -> Self {
        Self::new("as-it-is").with("text", text.to_string())
    }

    /// Joins up to `most` items and counts the rest, as in "a; b; and 3 more". Returns `None` if there are no items.
    pub fn list(items: impl IntoIterator<Item = Self>, most: usize) -> Option<Self> {
        let mut items = items.into_iter();
        let join = |first, second| Self::new("told-and").with("first", first).with("second", second);
        let shown = items.by_ref().take(most).reduce(join)?;
        Some(match items.count() {
            0 => shown,
            more => join(shown, Self::new("and-more").with("n", more)),
        })
    }

    /// Whether both messages have the same id, whatever their arguments.
    pub fn is_same_kind(&self, other: &Self) -> bool {
        self.id == other.id
    }

    pub fn with(mut self, name: &'static str, value: impl ToArg) -> Self {
        self.args.push((name, value.to_arg()));
        self
    }
}

/// Lets a template pass a message behind any number of references.
impl AsRef<Message> for Message {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Locale::default().format(self))
    }
}

/// Makes a `Message` from an id and named arguments: `msg!("round-n", n = 3)`.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), &$value))*
    };
}
pub(crate) use msg;

pub trait ToArg {
    fn to_arg(&self) -> Arg;
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        (**self).to_arg()
    }
}

impl ToArg for str {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_owned())
    }
}

impl ToArg for String {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.clone())
    }
}

impl ToArg for Message {
    fn to_arg(&self) -> Arg {
        Arg::Message(self.clone())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl ToArg for $number {
            fn to_arg(&self) -> Arg {
                Arg::Number(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers!(u8, u16, u32, usize, i32, i64);
