//! The kinds of field, each tied to a kind of value.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use chrono::NaiveDate;

use super::{Control, Field, Form, Upload};
use crate::rules::{Amount, Points};
use crate::text::{self, Keyword, Message, excerpt, msg, one_line};

pub type Parsed<T> = Result<T, Message>;

impl Form {
    /// `shown` is the value as text. A field that is bound already stays as it is.
    pub fn bind<T>(
        &mut self,
        name: &str,
        control: Control,
        value: &mut T,
        shown: String,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> &mut Field {
        let at = self.places.get(name).copied().unwrap_or_else(|| {
            let hint = Some(format!("hint-{name}")).filter(|id| self.locale.has(id));
            let text = self.sent(name).map_or(shown.clone(), str::to_owned);
            let parsed = self.sent.is_some().then(|| parse(&text));
            self.places.insert(name.to_owned(), self.fields.len());
            self.fields.push(Field {
                locale: self.locale,
                name: name.to_owned(),
                section: self.section,
                label: Message::new(format!("field-{name}")),
                hint: hint.map(Message::new),
                value: if matches!(control, Control::Input("password")) { String::new() } else { text },
                saved: shown,
                control,
                error: None,
                required: false,
                is_whole_number: false,
                attributes: Vec::new(),
            });
            match parsed {
                Some(Ok(parsed)) => *value = parsed,
                Some(Err(cause)) => self.refuse(name, cause),
                None => {}
            }
            self.fields.len() - 1
        });
        &mut self.fields[at]
    }

    /// A value that must be given, typed on one line.
    pub fn value<T: Display>(
        &mut self,
        name: &str,
        value: &mut T,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> &mut Field {
        let parse = |text: &str| {
            Some(one_line(text))
                .filter(|text| !text.is_empty())
                .map_or(Err(msg!("error-required")), |text| parse(&text))
        };
        let field = self.bind(name, Control::Input("text"), value, value.to_string(), parse);
        field.required = true;
        field
    }

    pub fn optional<T: Display>(
        &mut self,
        name: &str,
        value: &mut Option<T>,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> &mut Field {
        let parse =
            |text: &str| Some(one_line(text)).filter(|text| !text.is_empty()).map(|text| parse(&text)).transpose();
        self.bind(name, Control::Input("text"), value, value.as_ref().map(T::to_string).unwrap_or_default(), parse)
    }

    pub fn required_line(&mut self, name: &str, value: &mut String, most: usize) -> &mut Field {
        self.value(name, value, |text| at_most(text.to_owned(), most))
    }

    pub fn line(&mut self, name: &str, value: &mut String, most: usize) -> &mut Field {
        self.bind(name, Control::Input("text"), value, value.clone(), |text| at_most(one_line(text), most))
    }

    pub fn paragraphs(&mut self, name: &str, value: &mut String, most: usize) -> &mut Field {
        let tidy = |text: &str| text.trim().lines().map(one_line).collect::<Vec<_>>().join("\n");
        self.bind(name, Control::Area(5), value, value.clone(), |text| at_most(tidy(text), most))
    }

    /// Never shown again. `purpose` tells a password manager which password is meant.
    pub fn password(&mut self, name: &str, value: &mut String, purpose: &str) -> &mut Field {
        self.bind(name, Control::Input("password"), value, String::new(), |text| Ok(text.to_owned()))
            .attribute("autocomplete", purpose)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        name: &str,
        value: &mut T,
        range: RangeInclusive<T>,
    ) -> &mut Field {
        let keys = keys_for(&range);
        self.value(name, value, |text| text::number(text, range)).whole_number(keys)
    }

    pub fn optional_number<T>(&mut self, name: &str, value: &mut Option<T>, range: RangeInclusive<T>) -> &mut Field
    where
        T: FromStr + PartialOrd + Display,
    {
        let keys = keys_for(&range);
        self.optional(name, value, |text| text::number(text, range)).whole_number(keys)
    }

    pub fn date(&mut self, name: &str, value: &mut Option<NaiveDate>) -> &mut Field {
        let field = self.optional(name, value, text::date);
        field.control = Control::Input("date");
        field
    }

    pub fn check(&mut self, name: &str, value: &mut bool) -> &mut Field {
        self.bind(name, Control::Check, value, u8::from(*value).to_string(), |text| Ok(text == "1"))
    }

    /// One of `options`: each a value, its spelling in the form, and its label.
    pub fn select<T: PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        options: Vec<(T, String, Message)>,
    ) -> &mut Field {
        let shown = options.iter().find(|(option, ..)| option == value).map(|(_, key, _)| key.clone());
        let control = Control::Select(options.iter().map(|(_, key, label)| (key.clone(), label.clone())).collect());
        self.bind(name, control, value, shown.unwrap_or_default(), |text| {
            let chosen = options.into_iter().find(|(_, key, _)| key == text).map(|(option, ..)| option);
            chosen.ok_or_else(|| {
                if text.is_empty() { msg!("error-choose") } else { msg!("error-unknown-value", text = excerpt(text)) }
            })
        })
    }

    pub fn keyword<K: Keyword>(&mut self, name: &str, value: &mut K) -> &mut Field {
        self.select(
            name,
            value,
            K::ALL.iter().map(|&choice| (choice, choice.key().to_owned(), choice.label())).collect(),
        )
    }

    pub fn optional_keyword<K: Keyword>(&mut self, name: &str, value: &mut Option<K>, none: Message) -> &mut Field {
        let some = K::ALL.iter().map(|&choice| (Some(choice), choice.key().to_owned(), choice.label()));
        self.select(name, value, std::iter::once((None, String::new(), none)).chain(some).collect())
    }

    /// `accept` lists the endings that the browser should offer.
    pub fn optional_file(&mut self, name: &str, accept: &str) -> Option<Upload> {
        self.bind(name, Control::Input("file"), &mut (), String::new(), |_| Ok(())).attribute("accept", accept);
        self.posted.uploads.iter().find(|upload| upload.field == name).cloned()
    }

    pub fn file(&mut self, name: &str, accept: &str) -> Option<Upload> {
        let upload = self.optional_file(name, accept);
        if let Some(field) = self.bound(name) {
            field.required = true;
        }
        if upload.is_none() && self.sent.is_some() {
            self.refuse(name, msg!("error-no-file"));
        }
        upload
    }

    /// As `files`, where there may be none.
    pub fn optional_files(&mut self, name: &str, accept: &str) {
        self.optional_file(name, accept);
        if let Some(field) = self.bound(name) {
            field.attribute("multiple", "");
        }
    }

    /// Takes any number of files, which are `posted().uploads`.
    pub fn files(&mut self, name: &str, accept: &str) {
        self.file(name, accept);
        if let Some(field) = self.bound(name) {
            field.attribute("multiple", "");
        }
    }
}

pub fn at_most(text: String, most: usize) -> Parsed<String> {
    if text.chars().count() > most { Err(msg!("error-too-long", most = most)) } else { Ok(text) }
}

/// A phone's number pad has no minus sign.
fn keys_for<T: Display>(range: &RangeInclusive<T>) -> &'static str {
    if range.start().to_string().starts_with('-') { "text" } else { "numeric" }
}

pub fn parse_amount(text: &str) -> Parsed<Amount> {
    Amount::parse(text)
        .filter(|amount| amount.figure >= Points::ZERO)
        .ok_or_else(|| msg!("error-amount", text = excerpt(text)))
}

/// A side's area. Each stone or point of it counts one, whether it is written 子 or 目.
pub fn parse_area(text: &str) -> Parsed<Points> {
    Ok(parse_amount(text)?.figure)
}

/// Points of territory, or prisoners.
pub fn parse_count(text: &str) -> Parsed<u16> {
    let whole = Amount::parse(text).map(|amount| amount.figure).filter(|figure| figure.is_whole());
    text::number(&whole.map_or(text.to_owned(), |figure| figure.to_string()), 0..=9_999)
}
