//! What a director should know of a round before publishing it, and what an edit did to it.

use crate::app::WholeEvent;
use crate::pairing::{Compromise, Flaw, PairingContext};
use crate::text::{Keyword, Message, comma_list, msg};
use crate::tournament::{HandicapBasis, Lineup, System};

const MOST_LISTED: usize = 12;

#[derive(Default)]
pub struct Notes {
    pub warnings: Vec<Message>,
    pub compromises: Vec<Message>,
    /// How many wait for a place, or have not checked in.
    pub left_out: Vec<Message>,
    /// Of each kind of flaw, in order.
    pub amounts: Vec<u32>,
}

impl Notes {
    pub fn of(whole: &WholeEvent, number: usize) -> Self {
        let event = whole.paired();
        let mut notes = Self::default();
        let round = &event.rounds[number - 1];
        let name = |at: usize| event.players[at].name();
        let settings = &event.settings;
        let teamless = whole.teams.iter().flat_map(|teams| &teams.team_of).zip(&whole.tournament.players);
        notes.warnings.extend(
            teamless
                .filter(|(team, _)| team.is_none())
                .map(|(_, player)| msg!("warning-no-team", name = player.name())),
        );
        let rank_matters = settings.system == System::McMahon || settings.handicap.basis != HandicapBasis::Never;
        let (unranked, ranked): (Vec<_>, Vec<_>) = round.players().partition(|&at| event.players[at].rank.is_none());
        notes.warnings.extend(
            unranked
                .into_iter()
                .filter(|_| rank_matters && !ranked.is_empty())
                .map(|at| msg!("warning-no-rank", name = name(at))),
        );
        notes.warnings.extend((whole.event.published() == 0).then(|| event.top_group_warning()).flatten());
        let own = &whole.tournament.rounds[number - 1];
        let unmet =
            whole.tournament.wishes.iter().filter(|wish| whole.teams.is_none() && wish.is_broken_by(own, number));
        notes.warnings.extend(unmet.map(|wish| msg!("warning-wish-unmet", wish = wish.describe(name))));
        let is_short = |&at: &usize| {
            whole.members(at).iter().filter(|&&at| whole.tournament.players[at].is_due(number)).count() == 1
        };
        let short =
            (0..event.players.len()).filter(|_| whole.event.settings().teams.lineup == Lineup::Pairs).filter(is_short);
        notes.warnings.extend(short.map(|at| msg!("warning-no-partner", name = name(at))));
        if settings.system.has_schedule() {
            return notes;
        }

        let field = PairingContext::before(event, number, whole.event.stage.seed);
        let mut is_illegal = false;
        for Compromise { flaw, amount, tables } in field.compromises(round) {
            notes.amounts.push(amount);
            let games = round.games.iter().filter(|game| tables.contains(&game.table));
            let in_game = |id| {
                games.map(move |game| {
                    Message::new(id)
                        .with("table", game.table)
                        .with("first", name(game.players[0]))
                        .with("second", name(game.players[1]))
                })
            };
            is_illegal |= amount > 0 && flaw <= Flaw::SecondBye;
            match flaw {
                _ if amount == 0 => {}
                Flaw::Rematch => notes.warnings.extend(in_game("warning-rematch")),
                Flaw::KeptApart => notes.warnings.extend(in_game("warning-kept-apart")),
                Flaw::SecondBye => {
                    let again = round
                        .byes
                        .iter()
                        .filter(|at| event.rounds[..number - 1].iter().any(|round| round.byes.contains(at)));
                    notes.warnings.extend(again.map(|&at| msg!("warning-second-bye", name = name(at))));
                }
                Flaw::HighBye => notes.compromises.push(msg!("compromise-high-bye")),
                _ => notes.compromises.push(msg!(
                    "compromise",
                    flaw = flaw.label(),
                    count = tables.len(),
                    tables = comma_list(tables.iter().map(u32::to_string), MOST_LISTED)
                )),
            }
        }
        notes.compromises.extend(round.byes.iter().map(|&at| msg!("compromise-bye", name = name(at))));
        let blockers = if is_illegal { field.blockers() } else { Vec::new() };
        notes.warnings.extend(
            (!blockers.is_empty())
                .then(|| msg!("warning-blocked", names = comma_list(blockers.into_iter().map(name), MOST_LISTED))),
        );
        notes
    }

    /// What an edit changed, given the amounts before it. Each comes with whether it is for the better.
    pub fn since(&self, before: &[u32]) -> Vec<(bool, Message)> {
        let changed = Flaw::ALL.iter().zip(before.iter().zip(&self.amounts)).filter(|(_, (before, now))| before != now);
        let words = |(flaw, (before, now)): (&Flaw, (&u32, &u32))| {
            let id = if now < before { msg!("edit-better") } else { msg!("edit-worse") };
            (now < before, id.with("flaw", flaw.label()).with("before", before).with("now", now))
        };
        changed.map(words).collect()
    }
}
