//! An XML file as a flat list of elements that know their line. No DTD or outside entity is ever read.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::text::{FileError, Message, decode, excerpt, msg, one_line};

const MAX_ELEMENTS: usize = 500_000;
const MAX_ATTRIBUTES: usize = 100;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    depth: usize,
    attributes: Vec<(String, String)>,
    /// The text before its first child.
    content: String,
}

/// An element and its descendants, in the order of the file.
#[derive(Clone, Copy)]
pub struct Tree<'a>(&'a [Element]);

/// Parses a file. Returns `None` if its root element is not one of `roots`.
pub fn parse(bytes: &[u8], roots: &[&str]) -> Result<Option<Vec<Element>>, FileError> {
    let text = decode(bytes, declared_encoding(bytes));
    let mut reader = quick_xml::Reader::from_str(&text);
    let mut elements = Vec::<Element>::new();
    let mut depth = 0;
    let mut line = 1;
    let mut counted = 0;
    loop {
        let offset = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted..offset].iter().filter(|&&byte| byte == b'\n').count();
        counted = offset;
        let (tag, opens) = match reader.read_event().map_err(|error| broken(line, error))? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::End(_) if depth == 1 => return Ok(Some(elements)),
            Event::End(_) => {
                depth -= 1;
                continue;
            }
            Event::Eof if elements.is_empty() => return Ok(None),
            Event::Eof => return Err(FileError::at(line, msg!("error-xml-cut-short"))),
            other => {
                if let Some(open) = elements.last_mut().filter(|last| last.depth + 1 == depth) {
                    open.content += &content(other).map_err(|error| broken(line, error))?;
                }
                continue;
            }
        };
        if elements.is_empty() && !(opens && roots.contains(&tag.name().into_inner())) {
            return Ok(None);
        }
        if elements.len() == MAX_ELEMENTS {
            return Err(FileError::at(line, msg!("error-xml-too-large")));
        }
        elements.push(Element {
            name: tag.name().into_inner().to_owned(),
            line,
            depth,
            attributes: attributes(&tag, line)?,
            content: String::new(),
        });
        depth += usize::from(opens);
    }
}

/// The characters that an event stands for. Only XML's own five entities are known.
pub fn content(event: Event) -> Result<String, quick_xml::escape::EscapeError> {
    Ok(match event {
        Event::Text(text) => text.to_string(),
        Event::CData(text) => text.to_string(),
        Event::GeneralRef(name) => quick_xml::escape::unescape(&format!("&{};", &*name))?.into_owned(),
        _ => String::new(),
    })
}

pub fn broken(line: usize, error: impl Display) -> FileError {
    FileError::at(line, msg!("error-xml", detail = error.to_string().chars().take(200).collect::<String>()))
}

fn declared_encoding(bytes: &[u8]) -> Option<&[u8]> {
    let head = &bytes[..bytes.len().min(200)];
    let start = head.windows(8).position(|window| window == b"encoding")?;
    head[start..].split(|byte| matches!(byte, b'"' | b'\'')).nth(1)
}

fn attributes(tag: &BytesStart, line: usize) -> Result<Vec<(String, String)>, FileError> {
    let read = |(index, attribute): (usize, Result<quick_xml::events::attributes::Attribute, _>)| {
        if index == MAX_ATTRIBUTES {
            return Err(FileError::at(line, msg!("error-xml-too-large")));
        }
        let attribute = attribute.map_err(|error| broken(line, error))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| broken(line, error))?;
        Ok((attribute.key.into_inner().to_owned(), one_line(&value)))
    };
    tag.attributes().enumerate().map(read).collect()
}

impl<'a> Tree<'a> {
    pub fn new(elements: &'a [Element]) -> Self {
        Self(elements)
    }

    pub fn root(self) -> &'a Element {
        static MISSING: Element =
            Element { name: String::new(), line: 1, depth: 0, attributes: Vec::new(), content: String::new() };
        self.0.first().unwrap_or(&MISSING)
    }

    pub fn exists(self) -> bool {
        !self.0.is_empty()
    }

    /// The elements with this name at any depth, except those nested in another with the same name.
    pub fn all(self, name: &str) -> impl Iterator<Item = Tree<'a>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            rest = &rest[rest.iter().position(|element| element.name == name)?..];
            let held = rest[1..].iter().take_while(|inner| inner.depth > rest[0].depth).count();
            let (tree, after) = rest.split_at(1 + held);
            rest = after;
            Some(Tree(tree))
        })
    }

    /// An element whose attributes are the names and texts of this element's children.
    pub fn fields(self) -> Element {
        let root = self.root();
        let children = self.0.iter().filter(|child| child.depth == root.depth + 1).take(10 * MAX_ATTRIBUTES);
        let attributes = children.map(|child| (child.name.clone(), one_line(&child.content))).collect();
        Element { line: root.line, attributes, ..Element::default() }
    }

    pub fn content(self) -> &'a str {
        self.root().content.trim()
    }

    /// The first element of this name, or an empty tree whose root has no attributes.
    pub fn first(self, name: &str) -> Self {
        self.all(name).next().unwrap_or(Self(&[]))
    }
}

impl Element {
    /// An attribute's value, or an empty string if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.attributes.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    pub fn short_text(&self, name: &str, most: usize) -> Result<String, FileError> {
        match self.text(name) {
            text if text.chars().count() > most => Err(self.fault_in(name, msg!("error-too-long", most = most))),
            text => Ok(text.to_owned()),
        }
    }

    /// Parses an attribute. Returns `None` if it is missing or blank.
    pub fn read<T>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T, Message>) -> Result<Option<T>, FileError> {
        Some(self.text(name))
            .filter(|text| !text.is_empty())
            .map(parse)
            .transpose()
            .map_err(|cause| self.fault_in(name, cause))
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, FileError>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.read(name, |text| crate::text::number(text, range))
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool, FileError> {
        let parse =
            |text: &str| text.to_lowercase().parse().map_err(|_| msg!("error-unknown-value", text = excerpt(text)));
        Ok(self.read(name, parse)?.unwrap_or(default))
    }

    /// Finds the attribute's value in a table.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, FileError> {
        self.read(name, |text| {
            let found = choices.iter().find(|(key, _)| key.eq_ignore_ascii_case(text));
            found.map(|&(_, value)| value).ok_or_else(|| msg!("error-unknown-value", text = excerpt(text)))
        })
    }

    pub fn fault(&self, cause: Message) -> FileError {
        FileError::at(self.line, cause)
    }

    pub fn fault_in(&self, attribute: &str, cause: Message) -> FileError {
        self.fault(msg!("error-in-field", field = attribute, cause = cause))
    }
}
