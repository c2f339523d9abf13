//! What a change touches, and what a pairing is made from. Undo and drafts both go by these.

use std::collections::HashSet;

use super::{Change, Diff, Note, RoundRef};
use crate::store::{GameId, PlayerId, RoundId, StageId, TeamId};
use crate::text::fold;
use crate::tournament::Player;

/// What a change touches. Two changes to the same target can only be undone in reverse order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ChangeTarget {
    Game(GameId),
    Table(RoundId, u32),
    Player(PlayerId),
    Attendance(PlayerId),
    Team(TeamId),
    /// Which rounds a stage has, who is seated in them, and which are published.
    Rounds(StageId),
    Wish(i64),
    Settings(StageId),
    Timetable(StageId),
    Prizes(StageId),
    Stage(StageId),
    Listing,
    Announcement(i64),
}

impl Change {
    pub(super) fn touches(&self) -> Vec<ChangeTarget> {
        match self {
            Self::Game { game, state } => {
                let moved_in = game.round.filter(|_| state.differs(|game| game.table));
                let tables = moved_in
                    .into_iter()
                    .flat_map(|round| state.both().map(|own| ChangeTarget::Table(round, own.table)));
                tables.chain([ChangeTarget::Game(game.id)]).collect()
            }
            Self::Report { game, .. } => vec![ChangeTarget::Game(game.id)],
            Self::Entry { players, .. } => {
                players.iter().flat_map(|&id| [ChangeTarget::Player(id), ChangeTarget::Attendance(id)]).collect()
            }
            Self::Player { id, .. } => vec![ChangeTarget::Player(*id)],
            Self::Attendance { id, .. } => vec![ChangeTarget::Attendance(*id)],
            Self::TeamName { id, .. } => vec![ChangeTarget::Team(*id)],
            Self::DrawNumbers { stage, .. } | Self::SettledBar { stage, .. } => vec![ChangeTarget::Rounds(*stage)],
            Self::Round { round, seating } => {
                let mut touched = vec![ChangeTarget::Rounds(round.stage)];
                for altered in seating.altered().both() {
                    let games = altered.games.iter();
                    touched.extend(
                        games.flat_map(|game| [ChangeTarget::Game(game.id), ChangeTarget::Table(round.id, game.table)]),
                    );
                    if seating.is_edit() {
                        touched.extend(
                            altered.players().flat_map(|id| [ChangeTarget::Player(id), ChangeTarget::Attendance(id)]),
                        );
                    }
                }
                touched
            }
            Self::Publication { round, games, .. } => {
                games.iter().map(|&id| ChangeTarget::Game(id)).chain([ChangeTarget::Rounds(round.stage)]).collect()
            }
            Self::Wish { id, .. } => vec![ChangeTarget::Wish(*id)],
            Self::Settings { stage, .. } => vec![ChangeTarget::Settings(*stage)],
            Self::Timetable { stage, .. } => vec![ChangeTarget::Timetable(*stage)],
            Self::Prizes { stage, .. } => vec![ChangeTarget::Prizes(*stage)],
            Self::Stage { id, .. } => vec![ChangeTarget::Stage(*id)],
            Self::Listing(_) => vec![ChangeTarget::Listing],
            Self::Announcement { id, .. } => vec![ChangeTarget::Announcement(*id)],
            Self::Note(note) => note.game().map(ChangeTarget::Game).into_iter().collect(),
        }
    }

    /// The stage that must exist for this change to be applied.
    pub(super) fn stage(&self) -> Option<StageId> {
        match self {
            Self::Game { game, .. } | Self::Report { game, .. } => Some(game.stage),
            Self::Round { round, .. } | Self::Publication { round, .. } => Some(round.stage),
            Self::Entry { stage, .. }
            | Self::Player { stage, .. }
            | Self::DrawNumbers { stage, .. }
            | Self::Wish { stage, .. }
            | Self::Settings { stage, .. }
            | Self::Timetable { stage, .. }
            | Self::Prizes { stage, .. }
            | Self::SettledBar { stage, .. } => Some(*stage),
            Self::Stage { info, .. } => info.both().into_iter().flatten().find_map(|own| Some(own.follows?.stage)),
            Self::Attendance { .. }
            | Self::TeamName { .. }
            | Self::Listing(_)
            | Self::Announcement { .. }
            | Self::Note(_) => None,
        }
    }

    /// Whether the same players might now be paired otherwise in this round.
    pub fn alters_pairing(&self, round: RoundRef) -> bool {
        fn paired_by(player: &Player) -> impl PartialEq {
            let Player { rank, rating, club, country, correction, team, board, seed, .. } = player;
            (rank, rating, club, country, correction, team, board, seed)
        }
        match self {
            Self::Note(Note::Untyped { action, .. }) => action == "settings-changed" || action.starts_with("wish-"),
            _ if self.stage() != Some(round.stage) => false,
            Self::Game { game, state } => game.round != Some(round.id) && state.differs(|game| game.scored()),
            Self::Player { player, .. } => player.differs(paired_by),
            Self::Wish { wish, .. } => wish.round().is_none_or(|pinned| pinned == round.number),
            Self::Settings { .. } => true,
            _ => false,
        }
    }

    /// Whether this change may alter who plays in this round.
    fn alters_field(&self, round: RoundRef) -> bool {
        match self {
            Self::Entry { stage, .. } => *stage == round.stage,
            Self::Player { stage, player, .. } => {
                *stage == round.stage && player.differs(|own| own.is_due(round.number))
            }
            Self::Attendance { attendance, .. } => attendance.differs(|own| (own.present, own.waiting)),
            Self::Listing(listing) => listing.differs(|listing| listing.entry.check_in),
            _ => false,
        }
    }

    /// Whether this change depends on an earlier one that has a different target.
    pub(super) fn builds_on(&self, earlier: &Self) -> bool {
        let bears_on = |change: &Self, round| change.alters_pairing(round) || change.alters_field(round);
        match (earlier, self) {
            (Self::Stage { id, info: Diff { before: None, .. } }, _) => self.stage() == Some(*id),
            (_, Self::Stage { id, info: Diff { after: None, .. } }) => earlier.stage() == Some(*id),
            // A round that was taken back cannot come back among other players, results or rules.
            (Self::Round { round, seating: Diff { after: None, .. } }, _) => bears_on(self, *round),
            (_, Self::Round { round, seating: Diff { before: None, after: Some(seating) } }) => match earlier {
                Self::Entry { players, entered, .. } if entered.after => {
                    let seated: HashSet<_> = seating.players().collect();
                    players.iter().any(|id| seated.contains(id))
                }
                Self::Player { id, player, .. } if !player.differs(|own| (own.left_after, &own.team)) => {
                    bears_on(earlier, *round) && seating.players().any(|seated| seated == *id)
                }
                _ => bears_on(earlier, *round),
            },
            (Self::Entry { stage, entered, .. }, Self::DrawNumbers { stage: drawn, .. }) => {
                entered.after && stage == drawn
            }
            (_, Self::Publication { round, .. }) => match earlier {
                Self::Entry { entered, .. } if entered.after => false,
                Self::Player { player, .. } if !player.differs(|own| own.left_after) => false,
                _ => earlier.alters_field(*round),
            },
            // A schedule forfeits a leaver's games. One that is then played after all needs them to have come back.
            (Self::Player { stage, player, .. }, Self::Game { game, state }) => {
                let by_default = state.map(|own| own.result.is_some_and(|result| !result.was_played()));
                let came_back = player.before.left_after.is_some() && player.after.left_after.is_none();
                came_back && *stage == game.stage && by_default.before && !by_default.after
            }
            // A player's change names their team as it was then called.
            (Self::Player { player, .. }, Self::TeamName { name, .. })
            | (Self::TeamName { name, .. }, Self::Player { player, .. }) => {
                player.both().iter().any(|player| name.both().iter().any(|name| fold(name) == fold(&player.team)))
            }
            _ => false,
        }
    }
}
