//! The EGF's `.h9`: headers such as `; KM[6.5]`, then a wall list, in ASCII.

use std::collections::{BTreeSet, HashMap};

use super::report::Submission;
use super::wall_list;
use super::{NO_CLUB, Office, adjusted_time, club_of, commonest, start_scores};
use crate::exchange::foreign::guess_rules;
use crate::exchange::{ForeignEvent, Note, country};
use crate::rules::Points;
use crate::terms::Odds;
use crate::text::{FileError, Keyword, date, number, one_line};
use crate::tournament::{Criterion, Details, Format, HandicapBasis, Settings, System};

const NO_COUNTRY: &str = "XX";
/// The value of the `HA` header's reduction that means no handicap at all.
const EVEN: i32 = 9;

fn headers(text: &str) -> HashMap<&str, String> {
    let comments = text.lines().filter_map(|line| line.trim().strip_prefix(';'));
    let found = comments.filter_map(|line| line.trim().split_once('[')).filter(|(key, _)| key.len() == 2);
    found.map(|(key, value)| (key, one_line(value.rsplit_once(']').map_or(value, |(value, _)| value)))).collect()
}

pub fn recognises(text: &str) -> bool {
    headers(text).keys().any(|key| ["EV", "CL", "DT"].contains(key)) || wall_list::last_results(text).count() >= 2
}

/// The criteria that head the columns of figures. OpenGotha writes each in five characters, with no separator.
fn criteria(text: &str) -> Vec<Criterion> {
    let Some((_, names)) = text.lines().filter(|line| line.starts_with(';')).find_map(|line| line.split_once(" Club"))
    else {
        return Vec::new();
    };
    let known = |name: &str| {
        let key = name.trim().to_lowercase().replace('-', "");
        [key.clone(), key.replace("sos", "sosw"), format!("{key}w"), format!("{key}g")]
            .iter()
            .find_map(|key| Criterion::from_key(key))
    };
    let by_spaces: Option<Vec<_>> = names.split_whitespace().map(known).collect();
    let letters: Vec<_> = names.chars().collect();
    let mut found =
        by_spaces.unwrap_or_else(|| letters.chunks(5).filter_map(|name| known(&String::from_iter(name))).collect());
    found.truncate(Settings::MAX_CRITERIA);
    found
}

/// A score such as `35` or `3.5`. A half may also be written `3½`, `3=` or `3?`.
fn figure(word: &str) -> Option<Points> {
    let exact = Points::parse(&word.replace(['=', '?'], "½"));
    let whole = || number(word.split(['.', ',']).next()?, -999..=9_999).ok().map(Points::whole);
    exact.or_else(whole).filter(|figure| figure.abs() < Points::whole(10_000))
}

pub fn read(text: &str) -> Result<ForeignEvent, FileError> {
    let headers = headers(text);
    let mut notes = BTreeSet::new();
    let mut rows = wall_list::rows(text)?;
    let header = |key| headers.get(key).map_or("", String::as_str);
    for row in &mut rows {
        if row.middle.first().is_some_and(|word| word.len() == 2 && word.chars().all(char::is_alphabetic)) {
            row.player.country =
                Some(row.middle.remove(0).to_uppercase()).filter(|country| country != NO_COUNTRY).unwrap_or_default();
        }
        if row.middle.first().is_some_and(|word| figure(word).is_none() || word.len() == 4) {
            row.player.club = club_of(&row.middle.remove(0).replace('_', " "));
        }
        Office::Egf.set_id(&mut row.player, &one_line(row.tail));
    }
    let komi = Odds::parse_komi(header("KM")).ok();
    let mut settings = Settings {
        komi,
        online: header("CL").eq_ignore_ascii_case("D"),
        ..Settings::new(Format::Swiss, guess_rules(komi.unwrap_or(Points::from_halves(13))))
    };
    if let Ok(adjusted) = number(header("TM").split(['.', ',']).next().unwrap_or_default(), 0..=u32::MAX) {
        let stated = adjusted_time::stated(adjusted, header("CM"));
        notes.extend(stated.is_none().then_some(Note::TimeGuessed));
        let time = stated.or_else(|| adjusted_time::guessed(adjusted, header("CM"), header("CL")));
        settings.conditions.time = time.unwrap_or_default();
    }
    let reduction = header("HA").strip_prefix(['h', 'H']).and_then(|less| number(less, 0..=EVEN - 1).ok());
    let mut event = wall_list::tournament(&rows, settings, reduction, &mut notes)?;

    let mut criteria = criteria(text);
    let main = criteria.iter().position(|criterion| criterion.is_score()).unwrap_or(0);
    if let Some(finals) = rows
        .iter()
        .map(|row| figure(row.middle.iter().chain(&row.after).nth(main)?))
        .collect::<Option<Vec<_>>>()
        .filter(|_| criteria.get(main) != Some(&Criterion::Nbw))
    {
        start_scores::infer(&mut event, &finals);
    }
    // The file has neither the limits of categories nor ratings.
    criteria.retain(|criterion| !matches!(criterion, Criterion::Category | Criterion::Rating));
    if criteria.first().is_some_and(|first| first.under(System::Swiss) == Criterion::Nbw) {
        event.settings.criteria =
            criteria.into_iter().map(|criterion| criterion.under(event.settings.system)).collect();
    }
    let places = wall_list::places(&rows);
    let (first, last) = header("DT").split_once(',').unwrap_or((header("DT"), ""));
    let place = header("PC")
        .split_once(',')
        .filter(|(country, _)| country.len() <= 2)
        .map_or(header("PC"), |(_, city)| city.trim());
    let details = Details {
        name: header("EV").to_owned(),
        place: place.to_owned(),
        starts_on: date(first).ok(),
        ends_on: date(last).ok(),
        ..Details::default()
    };
    Ok(ForeignEvent { details, event, notes, places })
}

/// The event's country and city. The country comes from a place such as `Lund, SE` or `Lund, Sweden`, or else is the
/// country of most players.
fn host<'a>(report: &'a Submission) -> (String, &'a str) {
    let place = report.details.place.as_str();
    // A short word in lower case is seldom a country code.
    let code = |word: &str| country::code(word).filter(|_| word.len() > 3 || !word.contains(char::is_lowercase));
    if let Some(found) = place.rsplit_once(", ").and_then(|(city, country)| Some((code(country)?, city))) {
        return found;
    }
    (
        commonest(report.lines.iter().filter_map(|line| line.country.clone())).unwrap_or_else(|| NO_COUNTRY.to_owned()),
        place,
    )
}

pub fn write(report: &Submission) -> String {
    let details = report.details;
    let settings = report.settings();
    let (country_code, city) = host(report);
    let time = settings.conditions.time;
    let handicap = &settings.handicap;
    let is_even = handicap.basis == HandicapBasis::Never || report.games().all(|(_, game)| game.odds.handicap == 0);
    let headers = [
        ("CL", report.egf_class().map(|class| class.key().to_uppercase())),
        ("EV", Some(report.heading(&details.name))),
        ("PC", Some(format!("{country_code},{}", report.heading(city)))),
        ("DT", details.starts_on.map(|first| format!("{first},{}", details.ends_on.unwrap_or(first)))),
        ("HA", Some(format!("h{}", if is_even { EVEN } else { handicap.reduction.clamp(0, EVEN) }))),
        ("KM", Some(settings.odds(0).komi.to_string())),
        ("TM", Some(time.adjusted_minutes().to_string())),
        ("CM", Some(report.heading(&time.describe().to_string()))),
    ];
    let mut text: String =
        headers.into_iter().filter_map(|(key, value)| Some(format!("; {key}[{}]\n", value?))).collect();

    let mut criteria = report.standings.scores.event.criteria();
    criteria.retain(|criterion| criterion.is_in_points() || criterion.is_direct());
    criteria.retain(|criterion| *criterion != Criterion::Countback);
    criteria.extend(criteria.is_empty().then_some(Criterion::Nbw));
    let figures: Vec<_> = criteria.iter().map(|&criterion| report.standings.figures(criterion)).collect();
    text += &format!(";\n; Pl Name{:27}Rk Co Club", "");
    text.extend(criteria.iter().map(|criterion| format!(" {:>6}", criterion.key().to_uppercase())));
    for (number, line) in (1..).zip(&report.lines) {
        // Readers of the file count words, so a missing first name is written as `_`.
        let name = format!("{} {}", line.last_name, if line.first_name.is_empty() { "_" } else { &line.first_name });
        let club = Some(report.club(line))
            .filter(|club| figure(club).is_none() || club.len() == 4)
            .unwrap_or_else(|| format!("{:_<4}", report.club(line)));
        let club = if report.club(line).is_empty() { NO_CLUB } else { &club };
        text += &format!(
            "\n{number:4} {name:<29} {:>3} {} {club:>4}",
            line.grade.to_string(),
            line.country.as_deref().unwrap_or(NO_COUNTRY)
        );
        text.extend(figures.iter().map(|column| format!(" {:>6}", column[line.at].to_string())));
        text.extend(report.cells(line, "/").map(|cell| format!(" {cell:>8}")));
        if !line.id.is_empty() {
            text += &format!(" |{}", line.id);
        }
    }
    text + "\n"
}
