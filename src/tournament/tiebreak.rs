//! The figures that each player has alone, whoever else is on the same score.

use super::{Criterion, Player, Scores, System, Turn};
use crate::rules::Points;

impl Scores<'_> {
    /// Every player's figure, where higher is better. Zero for the direct criteria, which belong to `Standings`.
    pub(super) fn figures(&self, criterion: Criterion) -> Vec<Points> {
        let system = criterion.system();
        let players = &self.event.players;
        let each = |figure: &dyn Fn(usize) -> Points| (0..players.len()).map(figure).collect();
        match criterion {
            Criterion::Mms | Criterion::Nbw => each(&|player| self.score(system, player)),
            Criterion::SosM | Criterion::SosW => each(&|player| self.sos(system, player, 0)),
            // OpenGotha has no SOSM-1 before round 3, and the same file must give the same places.
            Criterion::SosM1 if self.rounds < 3 => each(&|_| Points::ZERO),
            Criterion::SosM1 | Criterion::SosW1 => each(&|player| self.sos(system, player, 1)),
            Criterion::SosM2 | Criterion::SosW2 => each(&|player| self.sos(system, player, 2)),
            Criterion::SodosM | Criterion::SodosW => {
                each(&|player| self.sum(player, |turn| self.term(system, player, turn).times(turn.won())))
            }
            Criterion::SososM | Criterion::SososW => {
                let sos: Vec<_> = each(&|player| self.sos(system, player, 0));
                let alone = |player| self.start(system, player) * self.rounds as i32;
                each(&|player| self.sum(player, |turn| turn.opponent().map_or(alone(player), |opponent| sos[opponent])))
            }
            Criterion::CussM | Criterion::CussW => {
                each(&|player| self.history(system, player)[1..].iter().copied().sum())
            }
            Criterion::Ext => each(&|player| self.sum(player, |turn| self.exploit(player, turn))),
            Criterion::Exr => each(&|player| self.sum(player, |turn| self.exploit(player, turn) * turn.won().floor())),
            Criterion::Rank => each(&|player| Points::whole(players[player].step())),
            Criterion::Rating => {
                each(&|player| Points::whole(players[player].rating.unwrap_or(*Player::RATING.start())))
            }
            Criterion::Category => each(&|player| -Points::whole(self.event.category(player) as i32)),
            Criterion::Sdc | Criterion::Dc => each(&|_| Points::ZERO),
        }
    }

    fn sum(&self, player: usize, value: impl Fn(Turn) -> Points) -> Points {
        self.turns(player).iter().copied().map(value).sum()
    }

    /// The sum of opponents' scores, without its `dropped` lowest terms.
    fn sos(&self, system: System, player: usize, dropped: usize) -> Points {
        let mut terms: Vec<_> = self.turns(player).iter().map(|&turn| self.term(system, player, turn)).collect();
        terms.sort_unstable();
        terms.into_iter().skip(dropped).sum()
    }

    /// What one round adds to SOS.
    fn term(&self, system: System, player: usize, turn: Turn) -> Points {
        let Turn::Game(game, side) = turn else { return self.start(system, player) };
        let opponent = game.player(!side);
        let score = if self.event.settings.scoring.unplayed_as_half {
            self.start(system, opponent)
                + self.sum(opponent, |turn| if turn.was_played() { turn.won() } else { Points::HALF })
        } else {
            self.score(system, opponent)
        };
        if system == System::McMahon { score + Points::whole(game.stones_given(side)) } else { score }
    }

    /// The opponent's wins, weighted by how far the handicap given exceeded the gap in rank.
    fn exploit(&self, player: usize, turn: Turn) -> Points {
        let Turn::Game(game, side) = turn else { return Points::ZERO };
        let opponent = game.player(!side);
        let gap = self.event.players[player].step() - self.event.players[opponent].step();
        self.score(System::Swiss, opponent) * (game.stones_given(side) - gap + 1).clamp(0, 3)
    }
}
