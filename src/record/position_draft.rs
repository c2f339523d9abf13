//! A position that was read from a photo, while a person checks and mends it.

use super::position::Position;
use super::position_check::{CountedPosition, OpenDoubts};
use crate::rules::{Colour, Point, RuleSet};

pub struct PositionDraft {
    pub position: Position,
    /// The points that may have been misread, and that nobody has checked.
    pub unchecked: Vec<Point>,
    /// The stones that may be alive or dead, and that nobody has decided on.
    pub undecided: Vec<Point>,
    /// The stones whose life or death a person has decided. Teai's judgement no longer changes those.
    pub decided: Vec<Point>,
}

impl PositionDraft {
    pub fn new(position: Position, unchecked: Vec<Point>, rules: RuleSet) -> Self {
        let (position, undecided) = position.judged(rules);
        Self { position, unchecked, undecided, decided: Vec::new() }
    }

    /// Goes on from a position that someone has counted. What they were not in doubt about counts as decided.
    pub fn from_counted(counted: &CountedPosition) -> Self {
        let position = counted.position.clone();
        let [unchecked, undecided] = [&counted.doubts.unchecked, &counted.doubts.undecided].map(|list| {
            let mut points = Point::read_list(list);
            points.retain(|&point| position.size().holds(point));
            points
        });
        let decided = position.stones().map(|(point, _)| point).filter(|point| !undecided.contains(point)).collect();
        Self { position, unchecked, undecided, decided }
    }

    pub fn open_doubts(&self) -> OpenDoubts {
        let [unchecked, undecided] =
            [&self.unchecked, &self.undecided].map(|points| Point::write_list(points.iter().copied()));
        OpenDoubts { unchecked, undecided }
    }

    /// The point that a person should look at next.
    pub fn next_doubt(&self) -> Option<Point> {
        self.unchecked.first().or(self.undecided.first()).copied()
    }

    /// Says what is on a point. If that is a change, life and death are judged again.
    pub fn mend(&mut self, point: Point, stone: Option<Colour>, rules: RuleSet) {
        self.unchecked.retain(|&other| other != point);
        if self.position.stone(point) == stone {
            return;
        }
        self.decided.retain(|&other| other != point);
        let others = self.position.stones().filter(|&(other, _)| other != point);
        let stones: Vec<_> = others.chain(stone.map(|colour| (point, colour))).collect();
        let (judged, doubtful) = Position::new(self.position.size(), &stones).judged(rules);

        let decision = |point: Point| judged.chain(point).into_iter().find(|stone| self.decided.contains(stone));
        let is_dead = |&point: &Point| decision(point).map_or(judged.is_dead(point), |own| self.position.is_dead(own));
        let position = judged.with_dead(stones.iter().map(|&(point, _)| point).filter(is_dead));
        self.undecided = doubtful.into_iter().filter(|&point| decision(point).is_none()).collect();
        self.position = position;
    }

    /// The stones that live or die with the one on `point`.
    pub fn group(&self, point: Point) -> Vec<Point> {
        let marked = self.position.marked();
        let points = |group: Vec<_>| group.into_iter().map(|at| marked.board.point(at)).collect::<Vec<_>>();
        marked.groups().into_iter().map(points).find(|group| group.contains(&point)).unwrap_or_default()
    }

    /// Says whether the group on a point is dead.
    pub fn decide(&mut self, point: Point, is_dead: bool) {
        let group = self.group(point);
        let stones = self.position.stones().map(|(point, _)| point);
        let dead = stones.filter(|point| if group.contains(point) { is_dead } else { self.position.is_dead(*point) });
        self.position = self.position.with_dead(dead);
        self.undecided.retain(|point| !group.contains(point));
        self.decided.retain(|point| !group.contains(point));
        self.decided.extend(group);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    /// Each side has two eyes and more. The black stone at the top right is dead.
    const SETTLED: &str = ".X.XO.O.X/XXXXOOOO./.X.XO.OOO/XXXXOOO.O/.X.XO.OOO/XXXXOOO.O/.X.XO.OOO/XXXXOOO.O/.X.XO.OOO";
    const CORNER: Point = Point { column: 8, row: 0 };

    fn draft(unchecked: &str) -> PositionDraft {
        PositionDraft::new(Position::parse(SETTLED).unwrap(), Point::read_list(unchecked), Preset::Japanese.into())
    }

    #[test]
    fn doubts_are_offered_in_turn_until_each_is_answered() {
        let mut draft = draft("ia aa");
        assert!(draft.position.is_dead(CORNER));
        draft.mend(CORNER, Some(Colour::Black), Preset::Japanese.into());
        assert_eq!(draft.next_doubt(), Point::from_sgf("aa"));
        draft.mend(Point::new(0, 0), None, Preset::Japanese.into());
        assert_eq!(draft.next_doubt(), None);
    }

    #[test]
    fn a_mended_point_is_judged_afresh_but_a_persons_decision_stays() {
        let mut draft = draft("");
        draft.decide(CORNER, false);
        draft.mend(Point::new(0, 8), Some(Colour::Black), Preset::Japanese.into());
        assert!(!draft.position.is_dead(CORNER));
        draft.mend(CORNER, None, Preset::Japanese.into());
        draft.mend(CORNER, Some(Colour::Black), Preset::Japanese.into());
        assert!(draft.position.is_dead(CORNER));
    }
}
