//! Parses dates as people and spreadsheets write them.

use chrono::{Datelike, Days, NaiveDate};

use crate::text::{Message, excerpt, half_width, msg};

/// Whether a column's dates, such as 3/4/2026, put the day first. It holds `None` if no date in the column settles
/// that.
#[derive(Clone, Copy, Debug)]
pub struct DateOrder(Option<bool>);

/// The three numbers of a date at the start of the text, if the year comes last.
fn year_last(text: &str) -> Option<[u32; 3]> {
    let parts: Vec<_> = text.split(' ').next()?.split(['/', '-', '.']).filter(|part| !part.is_empty()).collect();
    let [a, b, year] = parts[..] else { return None };
    (a.len() <= 2).then_some([a.parse().ok()?, b.parse().ok()?, year.parse().ok()?])
}

/// For a reader that needs only the year, or only to know that a cell is a date.
pub fn read_in_either_order(cell: &str) -> Option<NaiveDate> {
    DateOrder::DAY_FIRST.read(cell).or_else(|_| DateOrder::MONTH_FIRST.read(cell)).ok()
}

impl DateOrder {
    pub const DAY_FIRST: Self = Self(Some(true));
    pub const MONTH_FIRST: Self = Self(Some(false));

    pub fn of<'a>(column: impl Iterator<Item = &'a str>) -> Self {
        let shown = |[a, b, _]: [u32; 3]| (a > 12 || b > 12).then_some(a > 12);
        Self(column.filter_map(year_last).find_map(shown))
    }

    pub fn read(self, cell: &str) -> Result<NaiveDate, Message> {
        const NAMED: [&str; 9] = [
            "%Y-%m-%d",
            "%Y/%m/%d",
            "%Y.%m.%d",
            "%Y年%m月%d日",
            "%d %B %Y",
            "%d-%b-%Y",
            "%B %d, %Y",
            "%B %d %Y",
            "%Y%m%d",
        ];
        let text = half_width(cell);
        let in_century = |year: i32| if year < 100 { year + if year < 70 { 2000 } else { 1900 } } else { year };
        let date = match (year_last(&text), text.parse::<u64>()) {
            // A date with dots always puts the day first.
            (Some([a, b, year]), _) => match self
                .0
                .or((a == b || text.split(' ').next().is_some_and(|date| date.contains('.'))).then_some(true))
            {
                Some(true) => NaiveDate::from_ymd_opt(in_century(year.min(10_000) as i32), b, a),
                Some(false) => NaiveDate::from_ymd_opt(in_century(year.min(10_000) as i32), a, b),
                None => return Err(msg!("error-date-ambiguous", text = excerpt(cell))),
            },
            // A spreadsheet's serial number, in days since 30 December 1899.
            (_, Ok(days @ 10_000..=80_000)) => {
                NaiveDate::from_ymd_opt(1899, 12, 30).map(|start| start + Days::new(days))
            }
            _ => NAMED
                .iter()
                .find_map(|format| NaiveDate::parse_and_remainder(&text, format).ok())
                .and_then(|(date, _)| date.with_year(in_century(date.year()))),
        };
        let plausible = |date: &NaiveDate| (1900..=9999).contains(&date.year());
        date.filter(plausible).ok_or_else(|| msg!("error-date", text = excerpt(cell)))
    }
}
