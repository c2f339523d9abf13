//! What each player did in each round, and the two running scores.

use super::{Game, Scoring, System, Tournament, UnplayedScore};
use crate::rating::Rank;
use crate::rules::{Points, Side};

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participation<'a> {
    Game(&'a Game, Side),
    Bye,
    Absent,
    /// The player was due but was not paired.
    Unpaired,
}

impl Participation<'_> {
    pub fn opponent(self) -> Option<usize> {
        match self {
            Self::Game(game, side) => Some(game.player(!side)),
            _ => None,
        }
    }

    /// What the player scored in a game, played or not.
    pub fn won(self) -> Points {
        match self {
            Self::Game(game, side) => game.score(side),
            _ => Points::ZERO,
        }
    }

    pub(super) fn was_played(self) -> bool {
        matches!(self, Self::Game(game, _) if game.was_played())
    }
}

/// The state of a tournament after some number of rounds.
pub struct Scores<'a> {
    pub event: &'a Tournament,
    pub rounds: usize,
    pub(super) bar: Rank,
    /// The event's, but with nothing for byes and absences where there is a schedule.
    scoring: Scoring,
    turns: Vec<Vec<Participation<'a>>>,
    /// The score at the start and after each round, indexed by system (McMahon, then wins) and player.
    running: [Vec<Vec<Points>>; 2],
    /// Each player's category, or group in a round robin.
    pub categories: Vec<usize>,
    /// How many groups a round robin has. 0 in any other system.
    pub groups: usize,
}

impl<'a> Scores<'a> {
    pub fn after(event: &'a Tournament, rounds: usize) -> Self {
        let unpaired = |absent| if absent { Participation::Absent } else { Participation::Unpaired };
        let mut turns: Vec<Vec<_>> = event
            .players
            .iter()
            .map(|player| (1..=rounds).map(|round| unpaired(player.is_absent(round))).collect())
            .collect();
        for (index, round) in event.rounds.iter().take(rounds).enumerate() {
            for &player in &round.byes {
                turns[player][index] = Participation::Bye;
            }
            for (game, side) in round.games.iter().flat_map(|game| Side::BOTH.map(|side| (game, side))) {
                turns[game.player(side)][index] = Participation::Game(game, side);
            }
        }
        let mut scoring = event.settings.scoring;
        let bar = event.bar();
        if event.settings.system.has_schedule() {
            scoring.bye = UnplayedScore { wins: Points::ZERO, mcmahon: Points::ZERO };
            scoring.absence = scoring.bye;
        }
        let groups = if event.settings.system == System::RoundRobin { event.groups(rounds) } else { Vec::new() };
        let categories = categories(event, &groups);
        let running = Default::default();
        let mut scores = Self { event, rounds, bar, scoring, turns, running, categories, groups: groups.len() };
        scores.running = [System::McMahon, System::Swiss]
            .map(|system| (0..event.players.len()).map(|player| scores.add_up(system, player, true)).collect());
        scores
    }

    /// What a player's score gains from a game.
    pub(super) fn earned(&self, turn: Participation) -> Points {
        if self.scoring.draw_as_loss { Points::whole(turn.won().floor()) } else { turn.won() }
    }

    /// A player's score at the start, then after each round.
    pub(super) fn add_up(&self, system: System, player: usize, with_missed_rounds: bool) -> Vec<Points> {
        let scoring = &self.scoring;
        let start = if system == System::McMahon { scoring.start(&self.event.players[player], self.bar) } else { 0 };
        let mut earned = Points::whole(start);
        let mut gifts = Points::ZERO;
        let absence = scoring.absence.to(system);
        let after_each = self.turns[player].iter().enumerate().map(|(index, &turn)| {
            let is_paired = index < self.event.rounds.len();
            earned += self.earned(turn);
            gifts += match turn {
                Participation::Bye => scoring.bye.to(system),
                Participation::Absent if with_missed_rounds => absence,
                Participation::Unpaired if with_missed_rounds && scoring.open_as_absent && is_paired => absence,
                Participation::Game(game, _) if scoring.open_as_absent && game.result.is_none() => absence,
                _ => Points::ZERO,
            };
            scoring.total(earned, gifts)
        });
        std::iter::once(Points::whole(start)).chain(after_each).collect()
    }

    pub fn turns(&self, player: usize) -> &[Participation<'a>] {
        &self.turns[player]
    }

    /// A player's score at the start, then after each round.
    pub fn history(&self, system: System, player: usize) -> &[Points] {
        &self.running[usize::from(system != System::McMahon)][player]
    }

    pub fn start(&self, system: System, player: usize) -> Points {
        self.history(system, player)[0]
    }

    pub fn score(&self, system: System, player: usize) -> Points {
        self.history(system, player)[self.rounds]
    }
}

/// Each player's category, or group in a round robin. Players in no group get the index after the last group.
fn categories(event: &Tournament, groups: &[Vec<usize>]) -> Vec<usize> {
    if event.settings.system != System::RoundRobin {
        return (0..event.players.len()).map(|player| event.category(player)).collect();
    }
    let mut categories = vec![groups.len(); event.players.len()];
    for (group, members) in groups.iter().enumerate() {
        members.iter().for_each(|&player| categories[player] = group);
    }
    categories
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Outcome;
    use crate::tournament::{Format, Rounding};

    fn history(event: &Tournament, player: usize) -> String {
        let scores = Scores::after(event, event.rounds.len());
        scores.history(event.settings.system, player).iter().map(Points::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_start_is_the_rank_between_floor_and_bar_with_its_correction() {
        let mut event = Tournament::of(Format::McMahon, "5d 3k 28k ?");
        event.settings.scoring.bar = crate::rating::Rank::parse("1d").ok();
        event.players[1].correction = -1;
        assert_eq!([0, 1, 2, 3].map(|player| history(&event, player)), ["30", "26", "10", "10"]);
        event.settings.switch_to(System::Swiss);
        assert_eq!([0, 1, 2, 3].map(|player| history(&event, player)), ["0"; 4]);
    }

    #[test]
    fn only_the_sum_of_gifts_is_rounded_down() {
        let mut event = Tournament::of(Format::McMahon, "20k 20k 20k").with_round(&[], &[1]).with_round(&[], &[]);
        event.players[0].left_after = Some(0);
        assert_eq!([0, 1, 2].map(|player| history(&event, player)), ["10 10 11", "10 11 11", "10 10 10"]);
        event.settings.scoring.round_down = false;
        assert_eq!(history(&event, 0), "10 10.5 11");
    }

    #[test]
    fn a_draw_and_an_absence_add_up_as_each_program_has_it() {
        let mut event = Tournament::of(Format::McMahon, "20k 20k").with_round(&[[0, 1]], &[]).with_round(&[], &[]);
        event = event.with_round(&[], &[]);
        event.rounds[0].games[0].result = Some(Outcome::Draw.into());
        event.players[0].left_after = Some(1);
        let mut with = |change: fn(&mut Scoring)| {
            change(&mut event.settings.scoring);
            history(&event, 0)
        };
        assert_eq!(with(|_| ()), "10 10.5 10.5 11.5");
        assert_eq!(with(|scoring| scoring.rounding = Rounding::ScoreUnlessDrawn), "10 10.5 11 11.5");
        assert_eq!(with(|scoring| scoring.rounding = Rounding::Score), "10 10 11 11");
        assert_eq!(with(|scoring| scoring.draw_as_loss = true), "10 10 10 11");
    }

    #[test]
    fn a_rating_can_set_the_start() {
        let mut event = Tournament::of(Format::McMahon, "3k 3k");
        event.players[0].rating = Some(1_949);
        event.settings.scoring = Scoring { start_by_rating: true, bar: Some(Rank::HIGHEST), ..Scoring::default() };
        assert_eq!([0, 1].map(|player| history(&event, player)), ["28", "27"]);
    }
}
