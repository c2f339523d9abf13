//! What a change touches, and what a pairing is made from. Undo and drafts both go by these.

use std::collections::HashSet;

use super::{Change, Diff, Note, RoundRef};
use crate::store::{GameId, PlayerId, RoundId, StageId, TeamId};
use crate::text::fold;
use crate::tournament::Player;

/// Two changes to the same subject can only be undone in the reverse of their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subject {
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
    pub(super) fn touches(&self) -> Vec<Subject> {
        match self {
            Self::Game { game, state } => {
                let moved_in = game.round.filter(|_| state.differs(|game| game.table));
                let tables =
                    moved_in.into_iter().flat_map(|round| state.both().map(|own| Subject::Table(round, own.table)));
                tables.chain([Subject::Game(game.id)]).collect()
            }
            Self::Report { game, .. } => vec![Subject::Game(game.id)],
            Self::Entry { players, .. } => {
                players.iter().flat_map(|&id| [Subject::Player(id), Subject::Attendance(id)]).collect()
            }
            Self::Player { id, .. } => vec![Subject::Player(*id)],
            Self::Attendance { id, .. } => vec![Subject::Attendance(*id)],
            Self::TeamName { id, .. } => vec![Subject::Team(*id)],
            Self::DrawNumbers { stage, .. } | Self::SettledBar { stage, .. } => vec![Subject::Rounds(*stage)],
            Self::Round { round, seating } => {
                let mut touched = vec![Subject::Rounds(round.stage)];
                for altered in seating.altered().both() {
                    let games = altered.games.iter();
                    touched
                        .extend(games.flat_map(|game| [Subject::Game(game.id), Subject::Table(round.id, game.table)]));
                    if seating.is_edit() {
                        touched.extend(altered.players().flat_map(|id| [Subject::Player(id), Subject::Attendance(id)]));
                    }
                }
                touched
            }
            Self::Publication { round, games, .. } => {
                games.iter().map(|&id| Subject::Game(id)).chain([Subject::Rounds(round.stage)]).collect()
            }
            Self::Wish { id, .. } => vec![Subject::Wish(*id)],
            Self::Settings { stage, .. } => vec![Subject::Settings(*stage)],
            Self::Timetable { stage, .. } => vec![Subject::Timetable(*stage)],
            Self::Prizes { stage, .. } => vec![Subject::Prizes(*stage)],
            Self::Stage { id, .. } => vec![Subject::Stage(*id)],
            Self::Listing(_) => vec![Subject::Listing],
            Self::Announcement { id, .. } => vec![Subject::Announcement(*id)],
            Self::Note(note) => note.game().map(Subject::Game).into_iter().collect(),
        }
    }

    /// The stage that must be there for it to be made.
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

    /// Whether it may change who plays in this round.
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

    /// Whether it depends on an earlier change that touched other things.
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
