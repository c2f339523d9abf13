//! What a director should look at before a rating file is sent.

use std::collections::HashMap;

use super::Office;
use super::report::{PlayerLine, Submission};
use crate::exchange::dates::DateOrder;
use crate::exchange::losses::LostGame;
use crate::exchange::names::listed;
use crate::rating::Rating;
use crate::text::{Message, msg, name_words};
use crate::tournament::Game;

/// The EGF resets the rating of a player who declares a grade at least this far above it.
const JUMP: i32 = 2;

fn has_lapsed(report: &Submission, line: &PlayerLine) -> bool {
    let status = report.office.status_key().and_then(|key| line.player.federation.get(key));
    let last_day = |text: &str| DateOrder::MONTH_FIRST.read(text).ok();
    status.is_some_and(|status| match report.office {
        Office::Aga => last_day(status).zip(report.details.starts_on).is_some_and(|(last, first)| last < first),
        _ => status == "-",
    })
}

fn is_doubtful(line: &PlayerLine) -> bool {
    let name = line.player.name();
    line.player.first_name.is_empty() || name.contains(|c: char| !c.is_alphabetic() && !" -'’._".contains(c))
}

/// Whether a family or given name is all in capitals, or has none.
fn has_odd_case(line: &PlayerLine) -> bool {
    let is_capitals =
        |name: &String| name.chars().filter(|c| c.is_uppercase()).count() > 2 && !name.contains(char::is_lowercase);
    let is_lower_case = |name: &String| name.contains(char::is_lowercase) && !name.contains(char::is_uppercase);
    [&line.player.last_name, &line.player.first_name].into_iter().any(|name| is_capitals(name) || is_lower_case(name))
}

/// The names of the players whose key is the same as another player's.
fn duplicates<'a, K: std::hash::Hash + Eq>(
    lines: &'a [PlayerLine],
    key: impl Fn(&'a PlayerLine) -> Option<K>,
) -> Vec<String> {
    let mut counts = HashMap::<_, usize>::new();
    lines.iter().filter_map(&key).for_each(|key| *counts.entry(key).or_default() += 1);
    lines.iter().filter(|line| key(line).is_some_and(|key| counts[&key] > 1)).map(|line| line.player.name()).collect()
}

/// The problems with a rating file, the most serious first. `lost` is what reading it back has shown.
pub fn findings(report: &Submission, lost: &[LostGame]) -> Vec<Message> {
    let event = report.standings.scores.event;
    let lines = &report.lines;
    let id = report.office.id_label();
    let games = |is_meant: &dyn Fn(&LostGame) -> bool| {
        lost.iter().filter(|lost| is_meant(lost)).map(|lost| lost.name(event)).collect::<Vec<_>>()
    };
    let left_out = |is_meant: fn(&Game) -> bool| games(&|lost| lost.came_back.is_none() && is_meant(lost.game));
    let many_stones = report.games().filter(|(_, game)| game.odds.handicap > 9 && report.has(game));
    let many_stones = many_stones.map(|(round, game)| LostGame { round, game, came_back: None }.name(event));
    let who = |is_meant: &dyn Fn(&PlayerLine) -> bool| {
        lines.iter().filter(|line| is_meant(line)).map(|line| line.player.name()).collect::<Vec<_>>()
    };
    let jump = |line: &PlayerLine| {
        let rating = line.player.rating?;
        (line.grade.ordinal() >= Rating::new(rating.into()).rank().ordinal() + JUMP)
            .then(|| format!("{} ({}, {rating})", line.player.name(), line.grade))
    };
    let other_grade = |line: &PlayerLine| {
        let rank = line.player.rank.filter(|&rank| rank != line.grade)?;
        Some(format!("{} ({rank} → {})", line.player.name(), line.grade))
    };
    let respelled = lines
        .iter()
        .filter(|line| line.is_respelled)
        .map(|line| format!("{} → {} {}", line.player.name(), line.last_name, line.first_name).trim().to_owned());
    let is_egf = report.office == Office::Egf;
    let time = event.settings.conditions.time;
    [
        listed(msg!("check-open-games"), left_out(|game| game.outcome().is_none())),
        (event.rounds.len() < event.settings.rounds)
            .then(|| msg!("check-rounds-to-come", played = event.rounds.len(), rounds = event.settings.rounds)),
        report.details.starts_on.is_none().then(|| msg!("check-no-date")),
        report.details.place.is_empty().then(|| msg!("check-no-place")),
        (is_egf && report.egf_class().is_none()).then(|| msg!("check-no-class", minutes = time.adjusted_minutes())),
        (is_egf && event.settings.conditions.size.lines() != 19).then(|| msg!("check-small-board")),
        listed(msg!("check-no-id", id = id), who(&|line| report.office.id_of(line.player).is_empty())),
        listed(msg!("check-bad-id", id = id), who(&|line| line.id != report.office.id_of(line.player))),
        listed(msg!("check-shared-id", id = id), duplicates(lines, |line| Some(line.id).filter(|id| !id.is_empty()))),
        listed(msg!("check-lapsed"), who(&|line| has_lapsed(report, line))),
        listed(msg!("check-disqualified"), who(&|line| line.player.disqualified)),
        listed(msg!("check-no-rank"), who(&|line| line.player.rank.is_none())),
        listed(msg!("check-jump"), lines.iter().filter(|_| is_egf).filter_map(jump)),
        listed(msg!("check-other-grade"), lines.iter().filter_map(other_grade)),
        listed(msg!("check-doubtful-name"), who(&is_doubtful)),
        listed(
            msg!("check-namesakes"),
            duplicates(lines, |line| Some(name_words(&format!("{} {}", line.last_name, line.first_name)))),
        ),
        listed(msg!("check-respelled"), respelled),
        listed(msg!("check-no-country"), who(&|line| is_egf && line.country.is_none())),
        listed(msg!("check-name-case"), who(&|line| report.office != Office::Ffg && has_odd_case(line))),
        listed(msg!("check-by-default-rated"), games(&|lost| lost.is_now_played())),
        listed(msg!("check-by-default"), left_out(Game::is_by_default)),
        listed(msg!("check-unrated"), left_out(Game::was_played)),
        listed(msg!("export-other-results"), games(&|lost| lost.has_other_result())),
        listed(msg!("check-colours-made-up"), games(&|lost| lost.has_other_colours())),
        listed(
            msg!("export-other-terms"),
            games(&|lost| lost.has_other_stones() || (lost.has_other_komi() && lost.game.odds.handicap == 0)),
        ),
        listed(msg!("check-many-stones"), many_stones),
    ]
    .into_iter()
    .flatten()
    .collect()
}
