//! What a director should look at before a rating file is sent.

use std::collections::HashMap;

use super::Office;
use super::report::{PlayerLine, Submission};
use crate::exchange::dates::DateOrder;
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

/// The names of the players whose key is the same as another player's.
fn duplicates<'a, K: std::hash::Hash + Eq>(
    lines: &'a [PlayerLine],
    key: impl Fn(&'a PlayerLine) -> Option<K>,
) -> Vec<String> {
    let mut counts = HashMap::<_, usize>::new();
    lines.iter().filter_map(&key).for_each(|key| *counts.entry(key).or_default() += 1);
    lines.iter().filter(|line| key(line).is_some_and(|key| counts[&key] > 1)).map(|line| line.player.name()).collect()
}

/// The problems with a rating file, the most serious first.
pub fn findings(report: &Submission) -> Vec<Message> {
    let event = report.standings.scores.event;
    let lines = &report.lines;
    let id = report.office.id_label();
    let games = |is_meant: &dyn Fn(&Game) -> bool| {
        let named = |(round, game): (usize, &Game)| {
            let [first, second] = game.players.map(|at| event.players[at].name());
            format!("{first} – {second} ({round})")
        };
        report.games().filter(|(_, game)| is_meant(game)).map(named).collect::<Vec<_>>()
    };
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
        listed(msg!("check-open-games"), games(&|game| game.outcome().is_none())),
        (event.rounds.len() < event.settings.rounds)
            .then(|| msg!("check-rounds-to-come", played = event.rounds.len(), rounds = event.settings.rounds)),
        report.details.starts_on.is_none().then(|| msg!("check-no-date")),
        report.details.place.is_empty().then(|| msg!("check-no-place")),
        (is_egf && time.egf_class(report.options.online).is_none())
            .then(|| msg!("check-no-class", minutes = time.adjusted_minutes())),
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
        listed(msg!("check-by-default-rated"), games(&|game| game.is_by_default() && report.has(game))),
        listed(msg!("check-by-default"), games(&|game| game.is_by_default() && !report.has(game))),
        listed(msg!("check-unrated"), games(&|game| game.was_played() && !report.has(game))),
        listed(msg!("check-many-stones"), games(&|game| game.odds.handicap > 9 && report.has(game))),
    ]
    .into_iter()
    .flatten()
    .collect()
}
