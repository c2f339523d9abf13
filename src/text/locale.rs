//! The languages that Teai speaks, each one Fluent file in `locales/`.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::message::{Arg, Message, ToArg};

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", include_str!("../../locales/en.ftl")));

fn bundle(tag: &str, source: &str) -> Bundle {
    let resource = FluentResource::try_new(source.to_owned()).expect("a built-in locale parses");
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a built-in language tag")]);
    // The isolating marks would end up in terminals, JSON and copied text.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("a built-in locale repeats no id");
    bundle
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
}

impl Locale {
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
        }
    }

    fn bundle(self) -> &'static Bundle {
        match self {
            Self::English => &ENGLISH,
        }
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    pub fn say(self, message: impl AsRef<Message>) -> Phrase {
        Phrase { locale: self, message: message.as_ref().clone() }
    }

    /// A missing message or argument stops a debug build, so that any test which meets one fails.
    pub fn format(self, message: &Message) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(&message.id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "no message {}", message.id);
        let Some(pattern) = pattern else {
            return message.id.to_string();
        };
        let mut args = FluentArgs::with_capacity(message.args.len());
        for (name, arg) in &message.args {
            match arg {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Number(number) => args.set(*name, *number),
                Arg::Message(inner) => args.set(*name, self.format(inner)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text.into_owned()
    }
}

/// A message in a chosen language, ready to display.
pub struct Phrase {
    locale: Locale,
    message: Message,
}

impl Phrase {
    pub fn with(self, name: &'static str, value: impl ToArg) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.locale.format(&self.message))
    }
}
