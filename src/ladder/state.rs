//! Where a club stands after a replay.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveDateTime};

use super::rules::LadderRules;
use super::rung::Rung;
use super::winner_stays::WinnerStaysBoard;
use super::{Challenge, Ending, LadderKind, Member, MemberId, Season};
use crate::rating::{Rank, Rating};
use crate::tournament::with_places;

/// Where a member with no rank starts.
const UNRANKED: Rank = Rank::from_ordinal(-20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The rank as last declared.
    pub rank: Option<Rank>,
    best_rank: Rank,
    pub rating: Rating,
    pub(super) has_rated_games: bool,
    /// `None`, like `points`, while the value still follows from the rank.
    pub(super) rung: Option<Rung>,
    pub(super) points: Option<i32>,
    pub(super) guest: bool,
    pub has_joined: bool,
    pub has_left: bool,
    pub away: bool,
    /// In this season: games, wins, and rungs or points gained by playing.
    pub games: u32,
    pub wins: u32,
    pub climbed: i32,
}

impl Standing {
    pub(super) fn new(member: &Member) -> Self {
        let rating = member.rating.map(|rating| Rating::new(rating.into()));
        let rank = member.rank.or(rating.map(Rating::rank));
        Self {
            rank,
            best_rank: rank.unwrap_or(UNRANKED),
            rating: rating.unwrap_or(Rating::of(rank.unwrap_or(UNRANKED))),
            has_rated_games: false,
            rung: None,
            points: None,
            guest: member.guest,
            has_joined: false,
            has_left: false,
            away: false,
            games: 0,
            wins: 0,
            climbed: 0,
        }
    }

    /// Until a game has been rated, the rating simply follows the rank.
    pub(super) fn declare(&mut self, rank: Rank) {
        (self.rating, self.best_rank) = match self.has_rated_games {
            true => (self.rating.on_declaring(rank, self.best_rank), self.best_rank.max(rank)),
            false => (Rating::of(rank), rank),
        };
        self.rank = Some(rank);
        self.rung = None;
    }

    pub(super) fn rung(&self, rules: &LadderRules) -> Rung {
        self.rung.unwrap_or_else(|| rules.rung.start(self.rank.unwrap_or(UNRANKED)))
    }

    pub fn points(&self, rules: &LadderRules) -> i32 {
        self.points.unwrap_or_else(|| rules.points.start(self.rank.unwrap_or(UNRANKED)))
    }

    /// What the ladder is sorted by, higher first. Only a position ladder uses `position`, which counts from 0.
    pub(super) fn level(&self, rules: &LadderRules, position: usize) -> i32 {
        match rules.kind {
            LadderKind::Position => -1 - position as i32,
            LadderKind::Rung => rules.rung.height(self.rung(rules)),
            LadderKind::Points => self.points(rules),
            LadderKind::Rating => self.rating.whole(),
        }
    }

    /// The rank that handicaps go by: the rung's, or else the one that the rating suggests.
    pub fn playing_rank(&self, rules: &LadderRules) -> Rank {
        if rules.kind == LadderKind::Rung { self.rung(rules).rank } else { self.rating.rank() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LadderRow {
    pub id: MemberId,
    /// Shared by those on the same rung, points or rating.
    pub place: usize,
    /// The rung's height, the points, or the rating.
    pub level: i32,
    pub standing: Standing,
}

/// Its size follows the number of members, not the length of the history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LadderState {
    pub(super) standings: BTreeMap<MemberId, Standing>,
    /// Everyone on the ladder. On a position ladder, from the top.
    pub(super) order: Vec<MemberId>,
    pub challenges: Vec<Challenge>,
    /// The challenges that ended lately, oldest first.
    pub ended: Vec<(NaiveDate, Challenge, Ending)>,
    /// For pairs who met for the ladder lately, by the lower id: the last day, and their games on it.
    pub(super) met: BTreeMap<MemberId, BTreeMap<MemberId, (NaiveDate, u8)>>,
    pub board: Option<WinnerStaysBoard>,
    pub seasons: Vec<Season>,
    /// The last day with games, and everyone's place before it.
    pub last_day: Option<(NaiveDate, BTreeMap<MemberId, usize>)>,
}

impl LadderState {
    /// Someone who is not on the roster is treated as a guest with no rank.
    pub fn standing(&self, id: MemberId) -> Standing {
        let unknown = || Standing::new(&Member { id, rank: None, rating: None, guest: true, listed_by: None });
        self.standings.get(&id).copied().unwrap_or_else(unknown)
    }

    pub(super) fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Standing)) {
        self.standings.get_mut(&id).map(change);
    }

    pub fn is_on_ladder(&self, id: MemberId) -> bool {
        self.position(id).is_some()
    }

    pub(super) fn last_met(&self, a: MemberId, b: MemberId) -> Option<(NaiveDate, u8)> {
        self.met.get(&a.min(b))?.get(&a.max(b)).copied()
    }

    pub(super) fn games_on(&self, day: NaiveDate, a: MemberId, b: MemberId) -> u8 {
        self.last_met(a, b).filter(|&(last, _)| last == day).map_or(0, |(_, games)| games)
    }

    pub fn level(&self, rules: &LadderRules, id: MemberId) -> i32 {
        let position = if rules.kind == LadderKind::Position { self.position(id) } else { Some(0) };
        position.map_or(i32::MIN, |position| self.standing(id).level(rules, position))
    }

    /// The ladder, from the top.
    pub fn table(&self, rules: &LadderRules) -> Vec<LadderRow> {
        let line = |(position, &id)| {
            let standing = self.standing(id);
            LadderRow { id, place: 0, level: standing.level(rules, position), standing }
        };
        let mut lines: Vec<_> = self.order.iter().enumerate().map(line).collect();
        lines.sort_by_key(|line| Reverse(line.level));
        with_places(&lines, |a, b| a.level == b.level).map(|(place, &line)| LadderRow { place, ..line }).collect()
    }

    /// When the passing of time alone will change this state.
    pub fn valid_until(&self) -> Option<NaiveDateTime> {
        self.challenges.iter().filter_map(Challenge::expires).chain(self.board.as_ref().map(|board| board.closes)).min()
    }
}
