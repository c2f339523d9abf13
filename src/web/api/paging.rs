//! Lists, a page at a time.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{Operation, get};
use crate::app::{Error, Result};
use crate::text::number;
use crate::web::paths;
use crate::web::request::Request;

const USUAL: usize = 100;
const MOST: usize = 1_000;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}Page")]
pub struct Page<T> {
    items: Vec<T>,
    /// The address of the next page, or null on the last.
    next: Option<String>,
}

pub fn list<T: Serialize + JsonSchema + 'static>(
    path: &str,
    summary: &'static str,
    read: fn(&Request) -> Result<Page<T>>,
) -> Operation {
    get(path, summary, read).query("offset", "integer", "How many to pass over").query(
        "limit",
        "integer",
        "From 1 to 1,000, and 100 if it is left out",
    )
}

pub fn number_in_query(
    cx: &Request,
    name: &'static str,
    range: std::ops::RangeInclusive<usize>,
) -> Result<Option<usize>> {
    cx.query.get(name).map(|text| number(text, range)).transpose().map_err(|cause| Error::invalid(name, cause))
}

impl<T> Page<T> {
    /// `load` is given how many to skip, and how many to take at most.
    pub fn load(cx: &Request, load: impl FnOnce(i64, i64) -> Result<Vec<T>>) -> Result<Self> {
        let offset = number_in_query(cx, "offset", 0..=1_000_000_000)?.unwrap_or(0);
        let limit = number_in_query(cx, "limit", 1..=MOST)?.unwrap_or(USUAL);
        let (mut items, after) = (load(offset as i64, limit as i64 + 1)?, (offset + limit).to_string());
        let others = cx
            .query
            .pairs()
            .iter()
            .filter(|(name, _)| name != "offset")
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let query = paths::query(&others.chain([("offset", after.as_str())]).collect::<Vec<_>>());
        let next =
            (items.len() > limit).then(|| format!("{}?{query}", cx.address.split('?').next().unwrap_or_default()));
        items.truncate(limit);
        Ok(Self { items, next })
    }

    pub fn of(cx: &Request, all: impl IntoIterator<Item = T>) -> Result<Self> {
        Self::load(cx, |skip, take| Ok(all.into_iter().skip(skip as usize).take(take as usize).collect()))
    }
}
