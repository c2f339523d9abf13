//! The grammar of a typed line:
//!
//! ```text
//! [number or bullet]  family name [, given name]  [rank]  [rating] [club] [country]  [(remark)]
//! ```

use crate::exchange::country;
use crate::exchange::sheet::cells::{Row, is_country, is_number};
use crate::rating::Rank;
use crate::text::{Message, excerpt, msg};

/// No rank is looked for further into a line than this many characters, which is more than two names can have.
const RANK_WITHIN: usize = 220;
const LONGEST_RANK: usize = 12;

#[derive(Default)]
pub struct TypedLine {
    family_name: String,
    given_name: String,
    pub rank: String,
    pub rating: String,
    club: String,
    country: String,
    /// What the grammar has no place for.
    remarks: Vec<String>,
    /// The name and the rank, if nothing shows where one ends, as in 王十一段.
    run_together: Option<String>,
}

/// Whether a character is punctuation that people type between the parts of a line, or around a rank.
fn is_filler(c: char) -> bool {
    " ()[]（）,:;~?-–—*•·、".contains(c)
}

pub fn is_east_asian(c: char) -> bool {
    c >= '\u{2e80}' && c.is_alphabetic()
}

/// Whether a text has two words or more besides particles, and so is more likely a whole name than a family name.
pub fn is_whole_name(text: &str) -> bool {
    const PARTICLES: &str = "de del della der den di da do dos du la le van von vom ten ter zu al el ben bin st. mac";
    let is_particle = |word: &str| PARTICLES.split(' ').any(|own| own.eq_ignore_ascii_case(word));
    text.split(' ').filter(|word| !is_particle(word)).count() > 1
}

/// Whether a rank can begin after `before`. In Chinese it may follow a name with no space.
fn can_start_rank(before: &str, rest: &str) -> bool {
    let starts_with_figure = rest.starts_with(|c: char| c.is_numeric());
    match before.chars().next_back() {
        _ if rest.starts_with(is_filler) => false,
        _ if rest.starts_with(|c: char| c.is_ascii_alphabetic()) && !rest.starts_with("shodan") => false,
        None => true,
        Some(last) if is_filler(last) => true,
        // A name has two characters or more, and may end in 业.
        Some(last) if is_east_asian(last) && !starts_with_figure => {
            before.chars().count() >= 2 && (rest.starts_with("业余") || !rest.starts_with(['业', '業']))
        }
        Some(last) => is_east_asian(last),
    }
}

/// The first rank in a text, with what stands before and after it.
pub fn around_rank(text: &str) -> Option<(&str, &str, &str)> {
    let starts = text.char_indices().take(RANK_WITHIN).map(|(at, _)| at);
    starts.filter(|&at| can_start_rank(&text[..at], &text[at..])).find_map(|start| {
        let ends = text[start..].char_indices().take(LONGEST_RANK).map(|(at, c)| (start + at + c.len_utf8(), c));
        let ends = ends.filter(|&(end, last)| {
            !is_filler(last) && ("段级級급단".contains(last) || text[end..].chars().next().is_none_or(is_filler))
        });
        let rank = ends.map(|(end, _)| &text[start..end]).find(|rank| is_rank(rank))?;
        Some((&text[..start], rank, &text[start + rank.len()..]))
    })
}

/// A number with an initial after it, as in `1850 D.`, is no rank.
fn is_rank(text: &str) -> bool {
    text.chars().filter(char::is_ascii_digit).count() <= 2
        && !(text.ends_with('.') && text.contains(' '))
        && Rank::is_meant(text)
}

pub fn has_rank(row: &Row) -> bool {
    row.cells.iter().take(20).any(|cell| around_rank(cell).is_some())
}

/// Takes a rank off the end of a name, as in `Adam 10k` or `Adam (10k)`.
pub fn name_and_rank(text: &str) -> (&str, Option<Rank>) {
    let found = around_rank(text).filter(|(before, _, after)| !before.is_empty() && after.chars().all(is_filler));
    let ranked =
        found.and_then(|(before, rank, _)| Some((before.trim_end_matches(is_filler), Some(Rank::parse(rank).ok()?))));
    ranked.unwrap_or((text, None))
}

/// Strips a list's number or bullet.
fn without_number(line: &str) -> &str {
    let line = line.trim_start_matches(|c| is_filler(c) && !"([".contains(c));
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    // In `1 Dan Kim` the number is the line's, and in `1 dan Kim` the rank's.
    let is_numbered = rest.starts_with(['.', ')', '、', ','])
        || (rest.starts_with(' ')
            && (rest[1..].starts_with(char::is_uppercase)
                || around_rank(line).is_none_or(|(before, ..)| !before.is_empty())));
    if rest.len() < line.len() && is_numbered { rest.trim_start_matches(|c| is_filler(c) || c == '.') } else { line }
}

/// Strips a list's number such as `2.` or `3、` from a cell.
pub fn without_mark(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')', '、'])
        .filter(|name| rest.len() < cell.len() && !name.is_empty())
        .map_or(cell, str::trim)
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches(|c| is_filler(c) && !"(（[".contains(c))
        .trim_end_matches(|c| is_filler(c) && !")）]".contains(c))
}

impl TypedLine {
    pub fn of(text: &str) -> Self {
        let text = without_number(text);
        let mut line = Self::default();
        let (name, details) = match around_rank(text) {
            Some((before, rank, after)) => {
                let could_be_name = !rank.starts_with(|c: char| c.is_ascii_digit()) && !rank.starts_with("业余");
                line.run_together = (could_be_name && before.ends_with(is_east_asian)).then(|| [before, rank].concat());
                // A range such as `3k-5k` is kept whole, and so is refused as a rank.
                let range = around_rank(after).filter(|(between, ..)| between.chars().all(is_filler));
                let (between, second, after) = range.unwrap_or(("", "", after));
                line.rank = [rank, between, second].concat();
                // After a space, a dash may be a rating's minus.
                let after = after.trim_start_matches(|c| is_filler(c) && !" (（".contains(c));
                if before.chars().all(is_filler) { (after, "") } else { (before, after) }
            }
            None => (text, ""),
        };
        let mut parts = trimmed(name).splitn(3, ',');
        let mut names = [parts.next(), parts.next()].map(|name| trimmed(name.unwrap_or_default()));
        let last = &mut names[usize::from(trimmed(name).contains(','))];
        if let Some((rest, rating)) = last.rsplit_once(' ').filter(|(_, word)| word.len() >= 3 && is_number(word)) {
            line.rating = rating.to_owned();
            *last = trimmed(rest);
        }
        [line.family_name, line.given_name] = names.map(str::to_owned);
        match parts.next().map(str::trim).unwrap_or_default() {
            suffix @ ("Jr" | "Jr." | "Sr" | "Sr." | "II" | "III") => line.given_name += &format!(" {suffix}"),
            more => line.read_details(more),
        }
        line.read_details(details);
        line
    }

    fn read_details(&mut self, text: &str) {
        // With a second rank, the rest is about someone else.
        let is_another_player = around_rank(text).is_some();
        let (text, remark) =
            if is_another_player { ("", text) } else { text.split_once(['(', '（']).unwrap_or((text, "")) };
        for part in text.split(',') {
            let mut words: Vec<_> = part.split(' ').filter(|word| !word.chars().all(is_filler)).collect();
            self.remarks.extend(words.extract_if(.., |word| word.contains('@')).map(str::to_owned));
            // A small whole number after a word is a part of the club's name, as in `Paris 13`.
            let is_rating = |&at: &usize| is_number(words[at]) && (at == 0 || words[at].len() > 2);
            if let Some(at) = (0..words.len()).find(is_rating).filter(|_| self.rating.is_empty()) {
                self.rating = words.remove(at).to_owned();
            }
            if let Some(country) = words.pop_if(|word| is_country(word) && self.country.is_empty()) {
                self.country = country.to_owned();
            }
            let words = words.join(" ").trim_matches(is_filler).to_owned();
            if self.club.is_empty() {
                self.club = words;
            } else if self.country.is_empty() && country::code(&words).is_some() {
                self.country = words;
            } else {
                self.remarks.push(words);
            }
        }
        self.remarks.push(remark.trim_matches(is_filler).to_owned());
        self.remarks.retain(|remark| !remark.is_empty());
    }

    /// What was left out of the line, and what was a guess.
    pub fn notes(&self) -> impl Iterator<Item = Message> {
        let left_out =
            (!self.remarks.is_empty()).then(|| msg!("note-remark", text = excerpt(&self.remarks.join(", "))));
        let may_be_club = !self.given_name.is_empty() && is_whole_name(&self.family_name);
        let guess = may_be_club.then(|| msg!("note-given-name", text = excerpt(&self.given_name)));
        let is_odd_club = self.club.starts_with(|c: char| c.is_lowercase() || c.is_numeric());
        let club = is_odd_club.then(|| msg!("note-club", text = excerpt(&self.club)));
        let rank =
            self.run_together.as_ref().map(|text| msg!("note-rank-in-name", text = excerpt(text), rank = &self.rank));
        [left_out, guess, club, rank].into_iter().flatten()
    }

    pub fn into_cells(self) -> [String; 6] {
        [self.family_name, self.given_name, self.rank, self.rating, self.club, self.country]
    }
}
