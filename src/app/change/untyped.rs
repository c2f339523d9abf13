//! Reading the journal of the first release, whose entries are an action's name and two loose JSON values.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Change, Diff, GameState, Note};
use crate::store::journal::StoredChange;
use crate::store::{PlayerId, StageId};
use crate::tournament::GameResult;

fn whole<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn member<T: DeserializeOwned>(value: &Value, name: &str) -> Option<T> {
    whole(value.get(name)?)
}

fn game_state(value: &Value) -> Option<GameState> {
    let result =
        member(value, "outcome").map(|outcome| GameResult::new(outcome, member(value, "played") != Some(false)));
    Some(GameState {
        table: member(value, "table")?,
        black: member(value, "black"),
        odds: member(value, "odds")?,
        conditions: member(value, "conditions")?,
        result,
        count: member(value, "count"),
        penalties: member(value, "penalties")?,
        missing: member(value, "missing"),
        played_at: member(value, "played_at"),
        decided_at: result.and(member(value, "played_at")),
        rated: member(value, "rated")?,
        is_ruled: false,
    })
}

struct Untyped<'a> {
    action: &'a str,
    before: &'a Value,
    after: &'a Value,
}

impl Untyped<'_> {
    /// A member of the entry's "after" value, or else of its "before" value.
    fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        member(self.after, name).or_else(|| member(self.before, name))
    }

    fn diff<T>(&self, read: impl Fn(&Value) -> Option<T>) -> Option<Diff<T>> {
        Some(Diff::new(read(self.before)?, read(self.after)?))
    }

    /// `stage` is the one that the entry's step is about.
    fn typed(&self, stage: Option<StageId>) -> Option<Change> {
        let Self { action, before, after } = *self;
        Some(match action {
            "result-entered" | "penalties-changed" | "terms-changed" | "colours-recorded" | "colours-drawn"
            | "no-show-noted" => Change::Game { game: whole(before)?, state: self.diff(game_state)?.into() },
            "player-added" | "player-removed" => Change::Entry {
                stage: self.get("stage")?,
                players: vec![self.get("id")?],
                entrants: Vec::new(),
                entered: Diff::to(action == "player-added"),
            },
            "player-changed" | "player-withdrawn" | "player-returned" => Change::Player {
                stage: self.get("stage")?,
                id: self.get("id")?,
                player: self.diff(|value| member(value, "player"))?.into(),
            },
            "checked-in" | "checked-out" | "fee-changed" | "place-given" => Change::Attendance {
                id: self.get("player_id")?,
                attendance: self.diff(|value| member(value, "attendance"))?,
            },
            "round-paired" | "round-edited" | "round-taken-back" | "round-restored" => {
                Change::Round { round: whole(after).or(whole(before))?, seating: self.diff(whole)? }
            }
            "round-published" | "round-unpublished" => Change::Publication {
                round: whole(after)?,
                games: after.get("games")?.as_array()?.iter().filter_map(|game| member(game, "id")).collect(),
                published: Diff::to(action == "round-published"),
            },
            "bar-settled" => Change::SettledBar { stage: stage?, bar: self.diff(whole)? },
            "draw-started" | "draw-ended" => Change::Note(Note::Draw {
                game: self.get("game")?,
                commitment: self.get("commitment")?,
                state: self.get("state")?,
                guess: self.get("guess"),
                stones: self.get("stones"),
            }),
            "history" => Change::Note(Note::History { who: self.get("who"), words: self.get("words")? }),
            _ => return None,
        })
    }

    fn note(&self) -> Change {
        Change::Note(Note::Untyped {
            action: self.action.replace("stage-changed", "settings-changed"),
            game: self.get("game"),
            player: self.get::<PlayerId>("player_id").or_else(|| self.get("player")),
            round: self.get("round"),
            words: self.get("words"),
        })
    }
}

/// The changes of one step, however they were stored.
pub(super) fn read(entries: Vec<StoredChange<Change>>) -> Vec<Change> {
    let stage = entries.iter().find_map(|entry| match entry {
        StoredChange::Untyped { before, after, .. } => member(after, "stage").or_else(|| member(before, "stage")),
        StoredChange::Typed(_) => None,
    });
    let mut changes = Vec::new();
    for entry in entries {
        let change = match entry {
            StoredChange::Typed(change) => change,
            StoredChange::Untyped { action, before, after } => {
                let untyped = Untyped { action: &action, before: &before, after: &after };
                untyped.typed(stage).unwrap_or_else(|| untyped.note())
            }
        };
        // A pasted list had an entry for each player.
        if let (
            Some(Change::Entry { stage, players, entered, .. }),
            Change::Entry { stage: same, players: more, entered: too, .. },
        ) = (changes.last_mut(), &change)
            && (&*stage, &*entered) == (same, too)
        {
            players.extend(more);
        } else {
            changes.push(change);
        }
    }
    changes
}
