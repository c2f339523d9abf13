//! Adapting an undo to a row that has changed since.
//!
//! A later step that changed the same row blocks an undo. But an undo can have side effects, such as giving a freed
//! place to a waiting player, and those are never undone. So an inverse restores only the fields that its change
//! altered.

use super::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::{Error, Result};
use crate::store::entries::Attendance;
use crate::store::players;
use crate::tournament::Player;

/// A diff from `present` to a copy of it with the fields that the diff alters. Every field must be listed.
macro_rules! rebased_fields {
    ($diff:ident on $present:ident: $type:ident { $($field:ident),* }) => {{
        let after = $type {
            $($field: if $diff.differs(|own| &own.$field) { &$diff.after } else { &$present }.$field.to_owned()),*
        };
        Diff::new($present, after)
    }};
}

impl Change {
    pub fn rebased(self, tx: &mut Transaction) -> Result<Self> {
        let competition = tx.competition()?.id;
        Ok(match self {
            Self::Player { stage, id, player } => {
                let present = players::get_in(tx.conn, competition, stage, id)?.ok_or(Error::NotFound)?.player;
                let player = rebased_fields!(player on present: Player {
                    last_name, first_name, rank, rating, club, country, federation, correction, provisional, guest,
                    joined_after, left_after, sits_out, team, board, seed, number, alias, born, disqualified, awaited,
                    warnings, fee_class
                });
                Self::Player { stage, id, player: player.into() }
            }
            Self::Attendance { id, attendance } => {
                let present = players::get(tx.conn, competition, id)?.ok_or(Error::NotFound)?.attendance;
                Self::Attendance {
                    id,
                    attendance: rebased_fields!(attendance on present: Attendance { present, paid, waiting }),
                }
            }
            other => other,
        })
    }
}
