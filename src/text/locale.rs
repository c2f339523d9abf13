//! The supported languages. Each has a folder of Fluent files in `locales/`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

use super::message::{Arg, Message, ToArg};

type Bundle = FluentBundle<FluentResource>;

#[derive(Embed)]
#[folder = "locales"]
struct Files;

/// In the order of `Locale::ALL`. Each is parsed when it is first needed.
static BUNDLES: [OnceLock<Bundle>; Locale::ALL.len()] = [const { OnceLock::new() }; Locale::ALL.len()];

/// In the order of `Locale::ALL`.
static LANGUAGES: LazyLock<[LanguageIdentifier; Locale::ALL.len()]> =
    LazyLock::new(|| Locale::ALL.map(|locale| locale.tag().parse().expect("a built-in language tag")));

/// Negotiation ignores any further tags, so a long header costs little.
const MAX_TAGS: usize = 32;

fn bundle(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a built-in language tag")]);
    // Unicode's bidi isolation marks would end up in terminals, JSON and copied text.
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
    TraditionalChinese,
    Japanese,
    Korean,
}

impl Locale {
    pub const ALL: [Self; 6] =
        [Self::English, Self::Chinese, Self::Turkish, Self::TraditionalChinese, Self::Japanese, Self::Korean];

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "tr", "zh-Hant", "ja", "ko"][self as usize]
    }

    /// The best locale for a reader's language tags, such as `tr-TR` or `zh-CN`. Malformed tags are skipped.
    pub fn negotiate<'a>(tags_best_first: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let tags = tags_best_first.into_iter().take(MAX_TAGS);
        tags.filter_map(|tag| tag.trim().parse().ok()).find_map(Self::matching)
    }

    /// Chinese goes by its script, which a region implies. Any other language has one locale.
    fn matching(requested: LanguageIdentifier) -> Option<Self> {
        let of_language: Vec<_> = LANGUAGES.iter().filter(|own| own.language == requested.language).collect();
        let found = match of_language[..] {
            [] => return None,
            [only] => only,
            [first, ..] => {
                negotiate_languages(&[requested], &of_language, Some(&first), NegotiationStrategy::Lookup)[0]
            }
        };
        Self::ALL.into_iter().find(|&locale| LANGUAGES[locale as usize] == *found)
    }

    fn bundle(self) -> &'static Bundle {
        BUNDLES[self as usize].get_or_init(|| bundle(self.tag()))
    }

    /// Whether this language, or English as its fallback, defines the message.
    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id) || Self::English.bundle().has_message(id)
    }

    pub fn say(self, message: impl AsRef<Message>) -> Phrase {
        Phrase { locale: self, message: message.as_ref().clone() }
    }

    /// The top-level domain of where most of its readers are, as a hint for `text::detect`.
    pub fn region(self) -> Option<&'static str> {
        match self {
            Self::English => None,
            Self::Chinese => Some("cn"),
            Self::Turkish => Some("tr"),
            Self::TraditionalChinese => Some("tw"),
            Self::Japanese => Some("jp"),
            Self::Korean => Some("kr"),
        }
    }

    /// Falls back on English for a message that this language lacks.
    pub fn format(self, message: &Message) -> String {
        format_with(self.bundle(), message)
    }
}

/// A message that English lacks too, or a missing argument, panics in a debug build so that tests catch it.
fn format_with(preferred: &Bundle, message: &Message) -> String {
    let found = match preferred.get_message(&message.id) {
        Some(found) => Some((preferred, found)),
        None => {
            let english = Locale::English.bundle();
            english.get_message(&message.id).map(|found| (english, found))
        }
    };
    let found = found.and_then(|(bundle, found)| Some((bundle, found.value()?)));
    debug_assert!(found.is_some(), "no message {}", message.id);
    let Some((bundle, pattern)) = found else {
        return message.id.to_string();
    };
    let mut args = FluentArgs::with_capacity(message.args.len());
    for (name, arg) in &message.args {
        match arg {
            Arg::Text(text) => args.set(*name, text.as_str()),
            Arg::Number(number) => args.set(*name, *number),
            Arg::Message(inner) => args.set(*name, format_with(preferred, inner)),
        }
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    text.into_owned()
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

    fn negotiated(tags: &str) -> &'static str {
        Locale::negotiate(tags.split(',')).map_or("", Locale::tag)
    }

    #[test]
    fn the_first_tag_that_matches_wins_whatever_its_region() {
        assert_eq!(["de, tr-TR, en", "tr-CY", "en-GB,tr", "EN-us"].map(negotiated), ["tr", "tr", "en", "en"]);
        for tags in ["zh,en", "ZH-cn,en", "zh-SG,en", "zh-Hans,en", "zh-Hans-HK,en"] {
            assert_eq!(negotiated(tags), "zh-Hans", "{tags}");
        }
    }

    #[test]
    fn chinese_goes_by_its_script_or_its_region() {
        assert_eq!(["zh-TW,en", "zh-HK,tr", "zh-MO", "zh-Hant,en", "zh-Hant-CN"].map(negotiated), ["zh-Hant"; 5]);
        assert_eq!(["ja-JP,en", "ko-KR"].map(negotiated), ["ja", "ko"]);
    }

    #[test]
    fn unknown_and_malformed_tags_match_nothing() {
        assert_eq!(["fr", "*", "und", ";;q=,", ""].map(negotiated), [""; 5]);
        assert_eq!(negotiated("?,tr"), "tr");
    }

    #[test]
    fn a_message_that_a_language_lacks_is_given_in_english() {
        let mut partial = Bundle::new_concurrent(vec!["tr".parse().unwrap()]);
        partial.add_resource(FluentResource::try_new("komi-none = komi yok".to_owned()).unwrap()).unwrap();
        let terms = Message::new("terms").with("handicap", 1).with("komi", Message::new("komi-none"));
        assert_eq!(format_with(&partial, &terms), "Give-first, komi yok");
    }
}
