//! A club's whole history, played from the start. All times are the club's local times.

use std::collections::HashMap;

use chrono::{NaiveDate, NaiveDateTime};

use super::rules::LadderRules;
use super::state::{Season, Standing};
use super::winner_stays::Board;
use super::{Adjustment, Ending, Fact, Happening, LadderKind, Member, MemberId, Played, State};
use crate::rating::Rating;
use crate::rules::Side;

/// How long the outcome of a challenge stays in view.
const ENDINGS_KEPT_DAYS: i64 = 60;

/// `history` is oldest first. `each_day` sees the state at the end of every day on which something happened.
pub fn replay(
    roster: &[Member],
    present: &LadderRules,
    history: &[(NaiveDateTime, Happening)],
    now: NaiveDateTime,
    mut each_day: impl FnMut(NaiveDate, &LadderRules, &State),
) -> State {
    let mut state = State {
        standings: roster.iter().map(|member| (member.id, Standing::new(member))).collect(),
        ..State::default()
    };
    let last_day =
        history.iter().rfind(|(_, happening)| matches!(happening, Happening::Game(_))).map(|(at, _)| at.date());
    let closing_rules = |(_, happening): &(_, Happening)| match happening {
        Happening::Fact(_, Fact::CloseSeason { rules, .. }) => Some(*rules),
        _ => None,
    };
    let mut entry_ratings = HashMap::new();
    for season in history.split_inclusive(|entry| closing_rules(entry).is_some()) {
        let rules = season.last().and_then(closing_rules).unwrap_or(*present);
        for day in season.chunk_by(|(a, _), (b, _)| a.date() == b.date()) {
            for (at, happening) in day {
                state.wait_until(&rules, *at);
                match happening {
                    Happening::Fact(id, fact) => state.apply(&rules, *id, fact, *at),
                    Happening::Game(game) => {
                        game.players.into_iter().for_each(|id| state.join_if_new(id));
                        if last_day == Some(at.date()) && state.last_day.is_none() {
                            state.last_day = Some((
                                at.date(),
                                state.table(&rules).iter().map(|line| (line.id, line.place)).collect(),
                            ));
                        }
                        state.play(&rules, game, at.date(), &mut entry_ratings);
                    }
                }
            }
            each_day(day[0].0.date(), &rules, &state);
        }
    }
    state.wait_until(present, now);
    state.forget_before(present, now.date());
    each_day(now.date(), present, &state);
    state
}

impl State {
    fn wait_until(&mut self, rules: &LadderRules, now: NaiveDateTime) {
        self.board.take_if(|board| board.closes <= now);
        if rules.kind == LadderKind::Position {
            self.time_out(&rules.position, now);
        } else {
            self.challenges.clear();
        }
    }

    fn forget_before(&mut self, rules: &LadderRules, today: NaiveDate) {
        let age = |day: NaiveDate| (today - day).num_days();
        self.ended.retain(|&(day, ..)| age(day) <= ENDINGS_KEPT_DAYS);
        self.met.retain(|_, opponents| {
            opponents.retain(|_, &mut (day, _)| age(day) <= rules.position.rest_days.into());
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

    fn apply(&mut self, rules: &LadderRules, id: i64, fact: &Fact, at: NaiveDateTime) {
        let day = at.date();
        match *fact {
            Fact::Join(member) => self.join(member),
            Fact::Leave(member) => {
                self.take_off_ladder(member, day);
                self.change(member, |standing| (standing.has_left, standing.away) = (true, false));
            }
            Fact::Away(member) => self.change(member, |standing| standing.away = true),
            Fact::Back(member) => self.change(member, |standing| standing.away = false),
            Fact::Challenge { challenger, defender, days } => self.open_challenge(id, challenger, defender, days),
            Fact::Seen(id) => self
                .challenges
                .iter_mut()
                .filter(|challenge| challenge.id == id)
                .for_each(|challenge| challenge.seen = true),
            Fact::Concede(id) => self.end_challenge(id, Ending::Conceded, day),
            Fact::Withdraw(id) => self.end_challenge(id, Ending::Withdrawn, day),
            Fact::Adjust(ref adjustment) => self.adjust(rules, adjustment),
            Fact::CloseSeason { ref name, .. } => {
                self.seasons.push(Season {
                    name: name.clone(),
                    closed_on: day,
                    rules: *rules,
                    table: self.table(rules),
                });
                self.standings
                    .values_mut()
                    .for_each(|standing| (standing.games, standing.wins, standing.climbed) = (0, 0, 0));
            }
            Fact::Queue(ref members) => {
                members.iter().for_each(|&member| self.board.get_or_insert_with(|| Board::open(at)).join(member))
            }
            Fact::Unqueue(member) => self.board.iter_mut().for_each(|board| board.leave(member)),
            Fact::CloseBoard => self.board = None,
        }
        self.set_deadlines(day);
    }

    fn adjust(&mut self, rules: &LadderRules, Adjustment { places, ranks, points, ratings, shift }: &Adjustment) {
        for &(id, place) in places {
            let as_far_down = self.standings.keys().take(place.unsigned_abs() as usize).next_back().copied();
            self.join_if_new(as_far_down.map_or(id, |other| other.max(id)));
        }
        self.put_in_places(places);
        for &(id, rank) in ranks {
            self.change(id, |standing| {
                standing.rating = if standing.has_rated_games {
                    standing.rating.on_declaring(rank, standing.best_rank)
                } else {
                    Rating::of(rank)
                };
                standing.best_rank = if standing.has_rated_games { standing.best_rank.max(rank) } else { rank };
                (standing.rank, standing.rung) = (Some(rank), None);
            });
        }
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

    /// `entry_ratings` holds each member's rating before their first game in each event.
    fn play(
        &mut self,
        rules: &LadderRules,
        game: &Played,
        day: NaiveDate,
        entry_ratings: &mut HashMap<(i64, MemberId), Rating>,
    ) {
        self.board.iter_mut().for_each(|board| board.record(game));
        if !game.rated {
            return;
        }
        let ratings = game.players.map(|id| {
            let now = self.standing(id).rating;
            game.event.map_or(now, |event| *entry_ratings.entry((event, id)).or_insert(now))
        });
        for side in Side::BOTH.into_iter().filter(|_| game.played) {
            let stones = if game.black == Some(side) { game.stones } else { -game.stones };
            let score = game.winner.map_or(0.5, |winner| f64::from(winner == side));
            let change = ratings[side.index()].change(ratings[(!side).index()], stones, score, rules.class);
            self.change(game.players[side.index()], |standing| {
                (standing.rating, standing.has_rated_games) = (standing.rating.changed_by(change), true);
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

    fn move_ladder(&mut self, rules: &LadderRules, game: &Played, day: NaiveDate) {
        let [a, b] = game.players;
        let games = self.games_on(day, a, b).saturating_add(1);
        self.met.entry(a.min(b)).or_default().insert(a.max(b), (day, games));

        let white = game
            .black
            .map(|black| !black)
            .filter(|_| rules.kind == LadderKind::Points && rules.points.white_wins_draws);
        let result = game.winner.or(white).map(|side| [side, !side].map(|side| game.players[side.index()]));
        if let Some(&challenge) = self.open_between(a, b) {
            let ending =
                result.map_or(
                    Ending::Drawn,
                    |[winner, _]| if winner == challenge.challenger { Ending::Won } else { Ending::Lost },
                );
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
