//! The invariants that the random days check.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Invariant {
    /// No answer is a 5xx, and what was stored can be read.
    NoServerError,
    /// An action that is refused, or whose confirmation is not given, changes nothing.
    RefusalChangesNothing,
    /// A form that is sent a second time changes nothing more.
    RepeatChangesNothing,
    /// An action that is marked as undoable has an undo, which is accepted if it comes at once.
    ActionCanBeUndone,
    /// An action followed by its undo changes nothing.
    UndoRestores,
    /// An action that is accepted does what it says.
    ActionTakesEffect,
    NobodySitsTwice,
    TablesAreUnique,
    OnlyPlayedGamesAreRated,
    NoLeaverIsPublished,
    NextRoundCanBePaired,
    /// A new pairing seats all who are due, and nobody else.
    PairingSeatsWhoIsDue,
    /// Partners belong to one pair, and opponents to different teams.
    TeamsHold,
    /// A ladder, its challenges and its queue name present members, each once.
    LadderIsValid,
    /// A match's score and its next game follow from its results.
    MatchAddsUp,
    EachEntryIsOnePerson,
    /// A visitor connects no alias and no closed event with a person.
    PrivacyHolds,
    /// A circuit has each result of its public events once.
    CircuitAddsUp,
}

pub struct Violation {
    pub invariant: Invariant,
    pub detail: String,
}

impl Invariant {
    /// `TEAI_DAYS_SKIP` names invariants to pass over, so that one fault does not hide the next.
    pub fn is_skipped(self) -> bool {
        std::env::var("TEAI_DAYS_SKIP").is_ok_and(|names| names.split(',').any(|name| name == format!("{self:?}")))
    }
}
