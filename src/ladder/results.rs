//! What one game does to the ratings and to the ladder.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::{Ending, LadderKind, LadderRules, LadderState, MemberId, PlayedGame};
use crate::rating::Rating;
use crate::rules::Side;

/// Each member's rating before their first game in each event.
pub type EntryRatings = HashMap<(i64, MemberId), Rating>;

impl LadderState {
    pub(super) fn play(&mut self, rules: &LadderRules, game: &PlayedGame, day: NaiveDate, at_entry: &mut EntryRatings) {
        self.board.iter_mut().for_each(|board| board.record(game));
        if !game.rated {
            return;
        }
        let ratings = game.players.map(|id| {
            let now = self.standing(id).rating;
            game.event.map_or(now, |event| *at_entry.entry((event, id)).or_insert(now))
        });
        for side in Side::BOTH.into_iter().filter(|_| game.played) {
            let stones = if game.black == Some(side) { game.stones } else { -game.stones };
            let score = game.winner.map_or(0.5, |winner| f64::from(winner == side));
            let change = ratings[side.index()].change(ratings[(!side).index()], stones, score, rules.class);
            self.change(game.players[side.index()], |standing| {
                standing.rating = standing.rating.changed_by(change);
                standing.has_rated_games = true;
                (standing.games, standing.wins) =
                    (standing.games + 1, standing.wins + u32::from(game.winner == Some(side)));
            });
        }
        if self.counts(rules, game.players, day) {
            self.move_ladder(rules, game, day);
        }
    }

    /// Whether a rated game between the two would count for the ladder.
    pub fn counts(&self, rules: &LadderRules, [a, b]: [MemberId; 2], day: NaiveDate) -> bool {
        let within_reach =
            |a, b| rules.position.casual_games_count && self.check_reach(&rules.position, a, b, day).is_ok();
        match rules.kind {
            LadderKind::Position => self.open_between(a, b).is_some() || within_reach(a, b) || within_reach(b, a),
            LadderKind::Points if rules.points.games_a_day.is_some_and(|most| self.games_on(day, a, b) >= most) => {
                false
            }
            _ => self.is_on_ladder(a) && self.is_on_ladder(b),
        }
    }

    fn move_ladder(&mut self, rules: &LadderRules, game: &PlayedGame, day: NaiveDate) {
        let [a, b] = game.players;
        let games = self.games_on(day, a, b).saturating_add(1);
        self.met.entry(a.min(b)).or_default().insert(a.max(b), (day, games));

        let white = game
            .black
            .map(|black| !black)
            .filter(|_| rules.kind == LadderKind::Points && rules.points.white_wins_draws);
        let result = game.winner.or(white).map(|side| [side, !side].map(|side| game.players[side.index()]));
        if let Some(&challenge) = self.open_between(a, b) {
            let ending = match result {
                Some([winner, _]) if winner == challenge.challenger => Ending::Won,
                Some(_) => Ending::Lost,
                None => Ending::Drawn,
            };
            return self.end_challenge(challenge.id, ending, day);
        }
        let Some([winner, loser]) = result else { return };
        if rules.kind == LadderKind::Position {
            return self.overtake(winner, loser);
        }
        for (id, by) in [(winner, 1), (loser, -1)] {
            let before = self.level(rules, id);
            self.change(id, |standing| match rules.kind {
                LadderKind::Rung => standing.rung = Some(rules.rung.moved(standing.rung(rules), by)),
                LadderKind::Points => standing.points = Some(rules.points.after_game(before, by)),
                LadderKind::Position | LadderKind::Rating => {}
            });
            let gain = self.level(rules, id) - before;
            self.change(id, |standing| standing.climbed += gain);
        }
    }
}
