//! The schedule as iCalendar: an entry for each round that has a time, or else one for the event's days.

use chrono::{NaiveDateTime, TimeDelta};
use icalendar::{Calendar, Component, DatePerhapsTime, Event, EventLike};

use super::{Archive, Options, tables};
use crate::text::{Message, msg};

pub fn write(archive: &Archive, options: Options) -> Result<Vec<u8>, Message> {
    let details = &archive.details;
    let place: Vec<_> =
        [&details.venue, &details.place].into_iter().filter(|part| !part.is_empty()).map(String::as_str).collect();
    let entry = |id: String, summary: &str| {
        let mut entry = Event::new();
        entry.uid(&format!("{}-{id}@teai", options.id)).timestamp(options.now.and_utc()).summary(summary);
        if !place.is_empty() {
            entry.location(&place.join(", "));
        }
        entry
    };
    // If the event has no time zone, times are floating, and a calendar shows them unconverted.
    let time = |local: NaiveDateTime| -> DatePerhapsTime {
        if details.time_zone.is_empty() { local.into() } else { details.utc(local).and_utc().into() }
    };
    let mut entries = Vec::new();
    for (at, stage) in archive.stages.iter().enumerate() {
        let starts = &stage.settings.timetable.starts;
        let length = TimeDelta::minutes(i64::from(2 * stage.settings.conditions.time.adjusted_minutes()).max(30));
        for (&round, &start) in starts {
            let next = starts.range(round + 1..).next().map(|(_, &next)| next).filter(|&next| next > start);
            let title = tables::in_stage(archive, at, msg!("round-n", n = round));
            let summary = format!("{} · {}", details.name, options.locale.format(&title));
            let end = next.map_or(start + length, |next| next.min(start + length));
            entries.push(entry(format!("{}-{round}", at + 1), &summary).starts(time(start)).ends(time(end)).done());
        }
    }
    if entries.is_empty() {
        let first = details.starts_on.ok_or(msg!("error-no-schedule"))?;
        // iCalendar's end date is exclusive.
        let after = details.ends_on.unwrap_or(first) + TimeDelta::days(1);
        entries.push(entry("days".to_owned(), &details.name).starts(first).ends(after).done());
    }
    let mut calendar = Calendar::new();
    calendar.name(&details.name).extend(entries);
    Ok(calendar.to_string().into_bytes())
}
