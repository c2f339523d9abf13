//! Enums whose variants have one fixed key in forms, JSON and the database.

use super::Message;

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn key(self) -> &'static str;

    /// The translatable name that users see.
    fn label(self) -> Message;

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.key() == key)
    }
}

/// Declares an enum that implements `Keyword`. A variant's label is the message `PREFIX-KEY`.
///
/// Keys are stored, so never change a key that has been released. A key is matched as `tt`, because utoipa does not see
/// a `literal` fragment in `#[serde(rename)]`.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident, $prefix:literal { $($(#[$each:meta])* $variant:ident = $key:tt,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(utoipa::ToSchema)]
        pub enum $name {
            $($(#[$each])* #[serde(rename = $key)] $variant,)+
        }

        impl $crate::text::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)+
                }
            }

            fn label(self) -> $crate::text::Message {
                $crate::text::Message::new(match self {
                    $(Self::$variant => concat!($prefix, "-", $key),)+
                })
            }
        }
    };
}
pub(crate) use keywords;
