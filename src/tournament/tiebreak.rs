//! The scores and tie-breaks that do not depend on which players are tied.

use super::{Bracket, Criterion, Participation, Player, Scores, System, UnplayedSos};
use crate::rules::Points;

impl Scores<'_> {
    /// Every player's figure, where higher is better. The direct criteria give zero here, since `Standings` computes
    /// them.
    pub(super) fn figures(&self, criterion: Criterion) -> Vec<Points> {
        let system = criterion.system();
        let players = &self.event.players;
        let each = |figure: &dyn Fn(usize) -> Points| (0..players.len()).map(figure).collect();
        match criterion {
            Criterion::Mms | Criterion::Nbw => each(&|player| self.score(system, player)),
            Criterion::ScoreX => each(&|player| self.add_up(system, player, false)[self.rounds]),
            Criterion::SosM | Criterion::SosW => each(&|player| self.sos(system, player, 0)),
            // OpenGotha has no SOSM-1 before round 3, and the same file must give the same places.
            Criterion::SosM1 if self.rounds < 3 => each(&|_| Points::ZERO),
            Criterion::SosM1 | Criterion::SosW1 => each(&|player| self.sos(system, player, 1)),
            Criterion::SosM2 | Criterion::SosW2 => each(&|player| self.sos(system, player, 2)),
            Criterion::SodosM | Criterion::SodosW => {
                let counts_byes = self.event.settings.scoring.unplayed_sos == UnplayedSos::OwnScore;
                let weight = |turn: Participation| {
                    if counts_byes && turn == Participation::Bye { Points::ONE } else { self.earned(turn) }
                };
                each(&|player| self.sum(player, |turn| self.term(system, player, turn).times(weight(turn))))
            }
            Criterion::SososM | Criterion::SososW => {
                let sos: Vec<_> = each(&|player| self.sos(system, player, 0));
                let term = |player: usize, turn: Participation| match (turn, self.event.settings.scoring.unplayed_sos) {
                    (Participation::Game(game, side), _) => sos[game.player(!side)],
                    (Participation::Bye, UnplayedSos::OwnScore)
                    | (Participation::Unpaired, UnplayedSos::OwnScore | UnplayedSos::OwnScoreExceptByes) => sos[player],
                    _ => self.term(system, player, turn) * self.rounds as i32,
                };
                each(&|player| self.sum(player, |turn| term(player, turn)))
            }
            Criterion::CussM | Criterion::CussW => {
                each(&|player| self.history(system, player)[1..].iter().copied().sum())
            }
            Criterion::Ext => each(&|player| self.sum(player, |turn| self.exploit(player, turn))),
            Criterion::Exr => each(&|player| self.sum(player, |turn| self.exploit(player, turn) * turn.won().floor())),
            Criterion::Rank => each(&|player| Points::whole(players[player].ordinal())),
            Criterion::Rating => {
                each(&|player| Points::whole(players[player].rating.unwrap_or(*Player::RATING.start())))
            }
            Criterion::Category => each(&|player| -Points::whole(self.categories[player] as i32)),
            Criterion::Warnings => each(&|player| -Points::whole(players[player].warnings.into())),
            Criterion::Countback => self.countback(1),
            // 总得分 multiplied by the best score and without its constant term, which keeps it exact. `total_points`
            // converts it back.
            Criterion::Total => {
                let best = self.best().quarters();
                let total =
                    |player| self.score(system, player).quarters() * best + 4 * self.sos(system, player, 0).quarters();
                each(&|player| Points::from_quarters(total(player)))
            }
            Criterion::BoardWins | Criterion::TopThreeBoards | Criterion::TopTwoBoards | Criterion::TopBoard => {
                let rounds = || self.event.boards.iter().take(self.rounds);
                let top = criterion.boards().unwrap_or(0);
                each(&|team| rounds().flat_map(|round| round[team].iter().take(top)).copied().sum())
            }
            Criterion::Reach => Bracket::after(self.event, self.rounds).reach.into_iter().map(Points::whole).collect(),
            Criterion::Sdc | Criterion::Dc | Criterion::Mutual => each(&|_| Points::ZERO),
        }
    }

    /// Every player's SOS without the first `dropped` rounds.
    pub(super) fn countback(&self, dropped: usize) -> Vec<Points> {
        let later =
            |player| self.turns(player).iter().skip(dropped).map(|&turn| self.term(System::Swiss, player, turn)).sum();
        (0..self.event.players.len()).map(later).collect()
    }

    /// The most wins that any player has, or 1 if nobody has any.
    fn best(&self) -> Points {
        let best = (0..self.event.players.len()).map(|player| self.score(System::Swiss, player)).max();
        best.filter(|&best| best > Points::ZERO).unwrap_or(Points::ONE)
    }

    /// The figures of `Criterion::Total` as they are published: points + SOS ÷ half the best points − rounds.
    pub(super) fn total_points(&self) -> impl Fn(Points) -> f64 {
        let best = f64::from(self.best().quarters());
        let rounds = self.rounds as f64;
        move |figure| f64::from(figure.quarters()) / best / 2.0 - rounds
    }

    fn sum(&self, player: usize, value: impl Fn(Participation) -> Points) -> Points {
        self.turns(player).iter().copied().map(value).sum()
    }

    /// The sum of opponents' scores, without its `dropped` lowest terms.
    fn sos(&self, system: System, player: usize, dropped: usize) -> Points {
        let mut terms: Vec<_> = self.turns(player).iter().map(|&turn| self.term(system, player, turn)).collect();
        terms.sort_unstable();
        terms.into_iter().skip(dropped).sum()
    }

    /// What one round adds to SOS.
    fn term(&self, system: System, player: usize, turn: Participation) -> Points {
        let Participation::Game(game, side) = turn else { return self.term_alone(system, player, turn) };
        let opponent = game.player(!side);
        let score = if self.event.settings.scoring.unplayed_as_half {
            self.start(system, opponent)
                + self.sum(opponent, |turn| if turn.was_played() { turn.won() } else { Points::HALF })
        } else {
            self.score(system, opponent)
        };
        let has_stones = system == System::McMahon && !self.event.settings.scoring.sos_without_stones;
        if has_stones { score + Points::whole(game.stones_given(side)) } else { score }
    }

    /// What a round with no opponent adds to SOS.
    fn term_alone(&self, system: System, player: usize, turn: Participation) -> Points {
        let (start, own) = (self.start(system, player), self.score(system, player));
        match (self.event.settings.scoring.unplayed_sos, turn) {
            (UnplayedSos::StartAndHalf, _) => start + Points::whole(self.rounds as i32 / 2),
            (UnplayedSos::Start, _) | (_, Participation::Absent) => start,
            (UnplayedSos::OwnScore, Participation::Bye) => (own - Points::ONE).max(Points::ZERO),
            (UnplayedSos::OwnScoreExceptByes, Participation::Bye) => Points::ZERO,
            _ => own,
        }
    }

    /// The opponent's wins, weighted by how far the handicap given exceeded the gap in rank.
    fn exploit(&self, player: usize, turn: Participation) -> Points {
        let Participation::Game(game, side) = turn else { return Points::ZERO };
        let opponent = game.player(!side);
        let gap = self.event.players[player].ordinal() - self.event.players[opponent].ordinal();
        self.score(System::Swiss, opponent) * (game.stones_given(side) - gap + 1).clamp(0, 3)
    }
}
