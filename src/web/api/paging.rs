//! Lists, a page at a time.

use serde::Serialize;
use utoipa::{IntoParams, ToSchema};

use crate::app::{Error, Result};
use crate::text::number;
use crate::web::extract::Context;
use crate::web::paths;

const USUAL: usize = 100;
const MOST: usize = 1_000;

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    items: Vec<T>,
    /// The address of the next page, or null on the last.
    next: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many to pass over
    offset: Option<usize>,
    /// From 1 to 1,000, and 100 if it is left out
    limit: Option<usize>,
}

impl Paging {
    fn of(cx: &Context) -> Result<Self> {
        Ok(Self {
            offset: number_in_query(cx, "offset", 0..=1_000_000_000)?,
            limit: number_in_query(cx, "limit", 1..=MOST)?,
        })
    }
}

pub fn number_in_query(
    cx: &Context,
    name: &'static str,
    range: std::ops::RangeInclusive<usize>,
) -> Result<Option<usize>> {
    cx.query.get(name).map(|text| number(text, range)).transpose().map_err(|cause| Error::invalid(name, cause))
}

impl<T> Page<T> {
    /// `load` is given how many to skip, and how many to take at most.
    pub fn load(cx: &Context, load: impl FnOnce(i64, i64) -> Result<Vec<T>>) -> Result<Self> {
        let paging = Paging::of(cx)?;
        let offset = paging.offset.unwrap_or(0);
        let limit = paging.limit.unwrap_or(USUAL);
        let mut items = load(offset as i64, limit as i64 + 1)?;
        let after = (offset + limit).to_string();
        let others = cx
            .query
            .pairs()
            .iter()
            .filter(|(name, _)| name != "offset")
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let query = paths::query(&others.chain([("offset", after.as_str())]).collect::<Vec<_>>());
        let next = (items.len() > limit)
            .then(|| format!("{}?{query}", cx.frame.requested.split('?').next().unwrap_or_default()));
        items.truncate(limit);
        Ok(Self { items, next })
    }

    pub fn of(cx: &Context, all: impl IntoIterator<Item = T>) -> Result<Self> {
        Self::load(cx, |skip, take| Ok(all.into_iter().skip(skip as usize).take(take as usize).collect()))
    }
}
