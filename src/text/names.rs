//! People's names: how they are spaced, compared and sorted.

use std::sync::LazyLock;

use icu_collator::{Collator, CollatorBorrowed};

use super::{Locale, fold};

/// In the order of `Locale::ALL`.
static COLLATORS: LazyLock<[CollatorBorrowed<'static>; Locale::ALL.len()]> = LazyLock::new(|| {
    Locale::ALL.map(|locale| {
        let language: icu_locale_core::Locale = locale.tag().parse().expect("a built-in language tag");
        Collator::try_new(language.into(), Default::default()).expect("a built-in collation")
    })
});

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// Drops each space that stands between two Chinese characters, so that 王 小明 reads 王小明.
pub fn closed_up(name: &str) -> String {
    let mut closed = String::with_capacity(name.len());
    for word in name.split(' ').filter(|word| !word.is_empty()) {
        let joins = closed.is_empty() || (closed.ends_with(is_han) && word.starts_with(is_han));
        closed.extend([if joins { "" } else { " " }, word]);
    }
    closed
}

/// The folded words of a name, sorted, so that "Berg, Anna" matches "Anna Berg".
pub fn name_words(name: &str) -> Vec<String> {
    let name = closed_up(&fold(name).replace([',', '_'], " "));
    let mut words: Vec<_> = name.split_whitespace().map(str::to_owned).collect();
    words.sort();
    words
}

pub fn share_a_word(name: &str, other: &str) -> bool {
    let words = name_words(name);
    name_words(other).iter().any(|word| words.contains(word))
}

/// Whether every word that was typed is a part of the name.
pub fn name_matches(name: &str, typed: &str) -> bool {
    let name = fold(name);
    name_words(typed).iter().all(|word| name.contains(word))
}

/// A sort key for lists whose order must not depend on the reader. Chinese names come last, in pinyin order.
pub fn name_order(name: &str) -> Vec<u8> {
    if name.starts_with(is_han) { Locale::Chinese.name_order(name) } else { fold(name).into_bytes() }
}

impl Locale {
    /// A sort key that follows the language's alphabet. Chinese names come last, in pinyin order unless the language
    /// has an order of its own for them.
    pub fn name_order(self, name: &str) -> Vec<u8> {
        let for_han = if matches!(self, Self::English | Self::Turkish) { Self::Chinese } else { self };
        let (locale, mut key) = if name.starts_with(is_han) { (for_han, vec![u8::MAX]) } else { (self, vec![0]) };
        let Ok(()) = COLLATORS[locale as usize].write_sort_key_to(name, &mut key);
        key
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(names: &str, key: impl Fn(&str) -> Vec<u8>) -> String {
        let mut names: Vec<_> = names.split(' ').collect();
        names.sort_by_key(|name| key(name));
        names.join(" ")
    }

    #[test]
    fn only_a_space_between_chinese_characters_is_dropped() {
        assert_eq!(
            ["王 小明", "王 Bo", "Ash Al", "李 娜 & 王 明"].map(closed_up),
            ["王小明", "王 Bo", "Ash Al", "李娜 & 王明"]
        );
        assert_eq!(name_words("王，小明"), name_words("王小明"));
        assert!(name_matches("王小明", "王 小明") && name_matches("Ash Zoë", "zoe a") && !name_matches("王小明", "李"));
    }

    #[test]
    fn names_sort_by_pinyin_and_by_the_readers_alphabet() {
        assert_eq!(sorted("张三 Zed 王五 李四 陈六 Ash", name_order), "Ash Zed 陈六 李四 王五 张三");
        assert_eq!(sorted("张三 陈六 Çelik Cuma", |name| Locale::English.name_order(name)), "Çelik Cuma 陈六 张三");
        assert_eq!(sorted("Çelik Cuma Demir", |name| Locale::Turkish.name_order(name)), "Cuma Çelik Demir");
    }
}
