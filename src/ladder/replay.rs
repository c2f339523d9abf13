//! A club's history, played from the start or from a checkpoint. All times are the club's local times.

use std::collections::HashSet;

use chrono::{NaiveDate, NaiveDateTime};

use super::results::EntryRatings;
use super::rules::LadderRules;
use super::state::Standing;
use super::winner_stays::WinnerStaysBoard;
use super::{Adjustment, Ending, Fact, HistoryItem, LadderKind, LadderState, Member, MemberId, PlayedGame};
use crate::rating::Rating;

/// How long the outcome of a challenge stays in view.
const ENDINGS_KEPT_DAYS: i64 = 60;

/// A game or a fact, with its time.
type Dated = (NaiveDateTime, HistoryItem);

/// A replay that has stopped partway, and can be resumed any number of times.
#[derive(Clone)]
pub struct Checkpoint {
    roster: Vec<Member>,
    /// Those of the open season.
    present_rules: LadderRules,
    /// When the first member joined.
    roster_begun: Option<NaiveDateTime>,
    state: LadderState,
    entry_ratings: EntryRatings,
}

fn closing_rules((_, happening): &Dated) -> Option<LadderRules> {
    match happening {
        HistoryItem::Fact(_, Fact::CloseSeason { rules, .. }) => Some(*rules),
        _ => None,
    }
}

fn game_of((_, happening): &Dated) -> Option<&PlayedGame> {
    match happening {
        HistoryItem::Game(game) => Some(game),
        _ => None,
    }
}

impl Checkpoint {
    /// Replays `past`, which `recent` follows. Both are oldest first. `each_day` sees the state at the end of every day
    /// on which something happened.
    pub fn new(
        roster: Vec<Member>,
        present_rules: &LadderRules,
        past: &[Dated],
        recent: &[Dated],
        each_day: impl FnMut(NaiveDate, &LadderRules, &LadderState),
    ) -> Self {
        let is_join = |(_, happening): &&Dated| matches!(happening, HistoryItem::Fact(_, Fact::Join(_)));
        let standings = roster.iter().map(|member| (member.id, Standing::new(member))).collect();
        let mut checkpoint = Self {
            roster,
            present_rules: *present_rules,
            roster_begun: past.iter().chain(recent).find(is_join).map(|&(at, _)| at),
            state: LadderState { standings, ..LadderState::default() },
            entry_ratings: EntryRatings::new(),
        };
        let later_rules = || recent.iter().filter_map(closing_rules).chain([*present_rules]);
        checkpoint.advance(past, &later_rules().next().unwrap_or(*present_rules), each_day);

        // What can no longer matter is dropped, so that resuming costs the same after a history of any length.
        let rest_days = later_rules().map(|rules| rules.position.rest_days).max().unwrap_or_default();
        if let Some((last, _)) = past.last() {
            checkpoint.state.forget_before(rest_days, last.date());
        }
        let events: HashSet<_> = recent.iter().filter_map(|dated| game_of(dated)?.event).collect();
        checkpoint.entry_ratings.retain(|(event, _), _| events.contains(event));
        checkpoint
    }

    /// The state at `now`. `recent` may differ from what `new` was given, except in the games of events and in facts
    /// that affect the past.
    pub fn resume(
        &self,
        recent: &[Dated],
        now: NaiveDateTime,
        mut each_day: impl FnMut(NaiveDate, &LadderRules, &LadderState),
    ) -> LadderState {
        let rules = &self.present_rules;
        let mut resumed = self.clone();
        resumed.advance(recent, rules, &mut each_day);
        let mut state = resumed.state;
        state.wait_until(rules, now);
        state.forget_before(rules.position.rest_days, now.date());
        each_day(now.date(), rules, &state);
        state
    }

    /// `last_rules` hold after the last season that `history` closes.
    fn advance(
        &mut self,
        history: &[Dated],
        last_rules: &LadderRules,
        mut each_day: impl FnMut(NaiveDate, &LadderRules, &LadderState),
    ) {
        let last_game_day = history.iter().rfind(|dated| game_of(dated).is_some()).map(|(at, _)| at.date());
        self.state.last_day.take_if(|(day, _)| last_game_day.is_some_and(|last| last != *day));
        for season in history.split_inclusive(|dated| closing_rules(dated).is_some()) {
            let rules = season.last().and_then(closing_rules).unwrap_or(*last_rules);
            for day in season.chunk_by(|(a, _), (b, _)| a.date() == b.date()) {
                for dated in day {
                    self.take(&rules, dated, last_game_day);
                }
                each_day(day[0].0.date(), &rules, &self.state);
            }
        }
    }

    fn take(&mut self, rules: &LadderRules, (at, happening): &Dated, last_game_day: Option<NaiveDate>) {
        let state = &mut self.state;
        state.wait_until(rules, *at);
        match happening {
            HistoryItem::Fact(id, fact) => {
                if fact.concerns_everyone() && self.roster_begun.is_some_and(|begun| *at < begun) {
                    state.join_those_listed_before(&self.roster, *id);
                }
                state.apply(rules, *id, fact, *at);
            }
            HistoryItem::Report(report) => state.hold_challenge(report),
            HistoryItem::Game(game) => {
                game.players.into_iter().for_each(|id| state.join_if_new(id));
                if last_game_day == Some(at.date()) && state.last_day.is_none() {
                    let places = state.table(rules).iter().map(|line| (line.id, line.place)).collect();
                    state.last_day = Some((at.date(), places));
                }
                state.play(rules, game, at.date(), &mut self.entry_ratings);
            }
        }
    }
}

/// A whole history in one go, for tests to compare with.
#[cfg(test)]
pub fn replay(
    roster: &[Member],
    present_rules: &LadderRules,
    history: &[Dated],
    now: NaiveDateTime,
    each_day: impl FnMut(NaiveDate, &LadderRules, &LadderState),
) -> LadderState {
    Checkpoint::new(roster.to_vec(), present_rules, &[], history, |_, _, _| {}).resume(history, now, each_day)
}

impl LadderState {
    fn wait_until(&mut self, rules: &LadderRules, now: NaiveDateTime) {
        self.board.take_if(|board| board.closes <= now);
        if rules.kind == LadderKind::Position {
            self.time_out(&rules.position, now);
        } else {
            self.challenges.clear();
        }
    }

    fn forget_before(&mut self, rest_days: u16, today: NaiveDate) {
        let age = |day: NaiveDate| (today - day).num_days();
        self.ended.retain(|&(day, ..)| age(day) <= ENDINGS_KEPT_DAYS);
        self.met.retain(|_, opponents| {
            opponents.retain(|_, &mut (day, _)| age(day) <= rest_days.into());
            !opponents.is_empty()
        });
    }

    /// Newcomers and returners start last.
    fn join(&mut self, id: MemberId) {
        self.change(id, |standing| (standing.has_joined, standing.has_left) = (true, false));
        if !self.standing(id).guest && !self.is_on_ladder(id) {
            self.order.push(id);
        }
    }

    /// A game or an adjustment may be dated before a member was entered. Those above them on the roster were there too.
    fn join_if_new(&mut self, id: MemberId) {
        if !self.standing(id).has_joined {
            let new: Vec<_> =
                self.standings.range(..=id).filter(|(_, standing)| !standing.has_joined).map(|(&id, _)| id).collect();
            new.into_iter().for_each(|id| self.join(id));
        }
    }

    /// Nobody knows who belonged to the club before its roster was begun. A fact that is dated back to then takes the
    /// roster as it stood when the fact was entered, so that a later newcomer never changes it.
    fn join_those_listed_before(&mut self, roster: &[Member], fact: i64) {
        for member in roster.iter().filter(|member| member.listed_by.is_some_and(|listing| listing < fact)) {
            self.join_if_new(member.id);
        }
    }

    /// Someone who was removed from the roster since is passed over.
    fn queue(&mut self, members: &[MemberId], at: NaiveDateTime) {
        let board = self.board.get_or_insert_with(|| WinnerStaysBoard::open(at));
        members.iter().filter(|id| self.standings.contains_key(id)).for_each(|&id| board.join(id));
    }

    fn apply(&mut self, rules: &LadderRules, id: i64, fact: &Fact, at: NaiveDateTime) {
        let day = at.date();
        match *fact {
            Fact::Join(member) => self.join(member),
            Fact::Leave(member) => {
                self.take_off_ladder(member, day);
                self.board.iter_mut().for_each(|board| board.leave(member));
                self.change(member, |standing| (standing.has_left, standing.away) = (true, false));
            }
            Fact::Away(member) => self.change(member, |standing| standing.away = true),
            Fact::Back(member) => self.change(member, |standing| standing.away = false),
            Fact::Challenge { challenger, defender, days } => self.open_challenge(id, challenger, defender, days),
            Fact::Seen(id) => self.challenges.iter_mut().for_each(|challenge| challenge.seen |= challenge.id == id),
            Fact::Concede(id) => self.end_challenge(id, Ending::Conceded, day),
            Fact::Withdraw(id) => self.end_challenge(id, Ending::Withdrawn, day),
            Fact::Adjust(ref adjustment) => self.adjust(rules, adjustment),
            Fact::CloseSeason { ref name, .. } => self.close_season(rules, id, name, day),
            Fact::Queue(ref members) if members.is_empty() => {}
            Fact::Queue(ref members) => self.queue(members, at),
            Fact::Unqueue(member) => self.board.iter_mut().for_each(|board| board.leave(member)),
            Fact::CloseBoard => self.board = None,
        }
        self.set_deadlines(day);
    }

    fn adjust(&mut self, rules: &LadderRules, Adjustment { places, ranks, points, ratings, shift }: &Adjustment) {
        // A place far down needs that many members, even if they were entered only later.
        for &(id, place) in places {
            let as_far_down = self.standings.keys().take(place.unsigned_abs() as usize).next_back().copied();
            self.join_if_new(as_far_down.map_or(id, |other| other.max(id)));
        }
        self.put_in_places(places);
        ranks.iter().for_each(|&(id, rank)| self.change(id, |standing| standing.declare(rank)));
        points.iter().for_each(|&(id, points)| self.change(id, |standing| standing.points = Some(points)));
        ratings
            .iter()
            .for_each(|&(id, rating)| self.change(id, |standing| standing.rating = Rating::new(rating.into())));
        for standing in self.standings.values_mut().filter(|standing| *shift != 0 && standing.has_joined) {
            match rules.kind {
                LadderKind::Rung => standing.rung = Some(rules.rung.moved(standing.rung(rules), *shift)),
                LadderKind::Points => standing.points = Some(standing.points(rules) + shift),
                LadderKind::Position | LadderKind::Rating => {}
            }
        }
    }
}
