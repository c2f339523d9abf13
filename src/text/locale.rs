//! The languages that Teai speaks, each a folder of Fluent files in `locales/`.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rust_embed::Embed;

use super::message::{Arg, Message, ToArg};

type Bundle = FluentBundle<FluentResource>;

#[derive(Embed)]
#[folder = "locales"]
struct Files;

/// In the order of `Locale::ALL`.
static BUNDLES: [LazyLock<Bundle>; 3] =
    [LazyLock::new(|| bundle("en")), LazyLock::new(|| bundle("zh-Hans")), LazyLock::new(|| bundle("tr"))];

fn bundle(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a built-in language tag")]);
    // The isolating marks would end up in terminals, JSON and copied text.
    bundle.set_use_isolating(false);
    for file in Files::iter().filter(|path| path.split('/').next() == Some(tag)).filter_map(|path| Files::get(&path)) {
        let source = String::from_utf8(file.data.into_owned()).expect("a built-in locale is UTF-8");
        let resource = FluentResource::try_new(source).expect("a built-in locale parses");
        bundle.add_resource(resource).expect("a built-in locale repeats no id");
    }
    bundle
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Chinese,
    Turkish,
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Turkish];

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "tr"][self as usize]
    }

    /// The one that an `Accept-Language` header, or a single tag, likes best.
    pub fn preferred(header: &str) -> Option<Self> {
        let wish = |item: &str| {
            let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            let language = |tag: &str| tag.trim().split('-').next().map(str::to_ascii_lowercase);
            Some((Self::ALL.into_iter().find(|own| language(own.tag()) == language(tag))?, weight))
                .filter(|_| weight > 0.0)
        };
        header
            .split(',')
            .filter_map(wish)
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
            .map(|best| best.0)
    }

    fn bundle(self) -> &'static Bundle {
        &BUNDLES[self as usize]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_weights_choose_the_language() {
        let headers = ["de, tr-TR;q=0.8, en;q=0.5", "en;q=0.2,ZH-cn", "zh-TW,en", "tr;q=0, fr", "*", ";;q=,"];
        assert_eq!(
            headers.map(|header| Locale::preferred(header).map_or("", Locale::tag)),
            ["tr", "zh-Hans", "zh-Hans", "", "", ""]
        );
    }
}
