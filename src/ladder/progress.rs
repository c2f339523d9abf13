//! How each member's rating and level moved over time.

use chrono::NaiveDate;

use super::state::Standing;
use super::{LadderKind, LadderRules, LadderState, MemberId};

/// Where a member stood at the end of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub day: NaiveDate,
    pub rating: i32,
    /// On a ladder of today's kind.
    pub level: Option<i32>,
}

/// For some members, the days on which their rating or level changed.
#[derive(Clone)]
pub struct ProgressLog {
    /// Levels under other kinds of ladder are left out.
    kind: LadderKind,
    /// In the order of their ids.
    members: Vec<MemberLog>,
    /// The last day that was recorded, and its rules.
    latest: Option<(NaiveDate, LadderRules)>,
}

#[derive(Clone)]
struct MemberLog {
    id: MemberId,
    points: Vec<Progress>,
    /// The standing and position that were last recorded.
    latest: Option<(Standing, Option<usize>)>,
}

impl MemberLog {
    fn push(&mut self, point: Progress) {
        self.points.pop_if(|last| last.day == point.day);
        if self.points.last().is_none_or(|last| (last.rating, last.level) != (point.rating, point.level)) {
            self.points.push(point);
        }
    }
}

impl ProgressLog {
    pub fn new(kind: LadderKind, members: impl Iterator<Item = MemberId>) -> Self {
        let mut members: Vec<_> = members.map(|id| MemberLog { id, points: Vec::new(), latest: None }).collect();
        members.sort_by_key(|member| member.id);
        Self { kind, members, latest: None }
    }

    /// A copy that follows one member.
    pub fn only(&self, id: MemberId) -> Self {
        Self { members: self.index_of(id).map(|at| self.members[at].clone()).into_iter().collect(), ..*self }
    }

    fn index_of(&self, id: MemberId) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    /// Days must come in order. A day that comes again replaces what was recorded for it.
    pub fn record(&mut self, day: NaiveDate, rules: &LadderRules, state: &LadderState) {
        let previous = self.latest.replace((day, *rules));
        let has_same_rules = previous.is_some_and(|(_, previous)| previous == *rules);
        let has_levels = rules.kind == self.kind && self.kind != LadderKind::Rating;
        let mut positions = vec![None; self.members.len()];
        for (position, &id) in state.order.iter().enumerate() {
            if let Some(at) = self.index_of(id) {
                positions[at] = Some(position);
            }
        }
        for (member, position) in self.members.iter_mut().zip(positions) {
            let standing = state.standing(member.id);
            if !standing.has_joined || (has_same_rules && member.latest == Some((standing, position))) {
                continue;
            }
            member.latest = Some((standing, position));
            let level = position.filter(|_| has_levels).map(|position| standing.level(rules, position));
            member.push(Progress { day, rating: standing.rating.whole(), level });
        }
    }

    /// Oldest first. The last day on a ladder and the last recorded day are included, since a chart ends on them.
    pub fn of(&self, id: MemberId) -> Vec<Progress> {
        let changes = self.index_of(id).map_or(&[][..], |at| &self.members[at].points);
        let mut points = Vec::new();
        for (at, &point) in changes.iter().enumerate() {
            let held_until = match changes.get(at + 1) {
                Some(next) if point.level.is_some() && next.level.is_none() => next.day.pred_opt(),
                Some(_) => None,
                None => self.latest.map(|(day, _)| day),
            };
            points.push(point);
            points.extend(held_until.filter(|&day| day > point.day).map(|day| Progress { day, ..point }));
        }
        points
    }
}
