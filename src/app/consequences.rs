//! A write's side effects, and whether its sender has agreed to them.
//!
//! A use case calls `Transaction::warn` as it works. Before the commit, the warnings are checked against the request's
//! `Consent`. A confirmation page therefore lists what would really happen, and no handler needs rules of its own.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{App, Error, Result, fingerprint};
use crate::text::{Message, msg};

const MOST_WARNINGS_OF_A_KIND: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Consequences {
    pub warnings: Vec<Message>,
    /// Whether the journal should say why the step was made.
    pub needs_reason: bool,
}

impl Consequences {
    /// Drops repeats, and counts those past the first few of each kind.
    pub(super) fn shorten(&mut self) {
        let mut kinds = Vec::<(Vec<Message>, usize)>::new();
        for warning in std::mem::take(&mut self.warnings) {
            match kinds.iter_mut().find(|(shown, _)| shown[0].is_same_kind(&warning)) {
                Some((shown, _)) if shown.contains(&warning) => {}
                Some((shown, _)) if shown.len() < MOST_WARNINGS_OF_A_KIND => shown.push(warning),
                Some((_, more)) => *more += 1,
                None => kinds.push((vec![warning], 0)),
            }
        }
        for (shown, more) in kinds {
            self.warnings.extend(shown.into_iter().chain((more > 0).then(|| msg!("shift-more", n = more))));
        }
    }

    /// A hash of the warnings. A confirmation sends it back, so it confirms only the warnings that were shown.
    pub fn token(&self) -> i64 {
        fingerprint(&self.warnings)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Consent {
    /// Commits whatever the warnings are. For scripts, which cannot be asked.
    #[default]
    Given,
    /// Commits only if there are no warnings, or if this is their token.
    Asked(Option<i64>),
    /// Always rolls back.
    Preview,
}

/// One request's consent and reason, and the warnings of the writes that it has committed.
#[derive(Clone, Default)]
pub(super) struct ConsentState {
    consent: Consent,
    pub reason: Option<String>,
    effects: Arc<Mutex<Vec<Message>>>,
}

impl ConsentState {
    /// Returns an error, which rolls the write back, unless the request has consented to these consequences.
    pub fn check(&self, consequences: Consequences) -> Result<()> {
        let is_agreed = match self.consent {
            Consent::Given => true,
            Consent::Preview => false,
            Consent::Asked(token) => {
                let has_read = consequences.warnings.is_empty() || token == Some(consequences.token());
                has_read && (self.reason.is_some() || !consequences.needs_reason)
            }
        };
        if !is_agreed {
            return Err(Error::Unconfirmed(consequences));
        }
        self.effects.lock().extend(consequences.warnings);
        Ok(())
    }
}

impl App {
    /// A clone for one request. `reason` goes into the journal with each of its steps.
    pub fn with_consent(&self, consent: Consent, reason: Option<String>) -> Self {
        Self { consent_state: ConsentState { consent, reason, effects: Arc::default() }, ..self.clone() }
    }

    /// A copy of the app with another reason for the journal.
    pub fn with_reason(&self, reason: Option<String>) -> Self {
        Self { consent_state: ConsentState { reason, ..self.consent_state.clone() }, ..self.clone() }
    }

    /// Puts what was assumed in reading a file ahead of the effects of the write that was made from it, or previewed.
    pub fn with_notes<T>(&self, notes: Vec<Message>, mut outcome: Result<T>) -> Result<T> {
        match &mut outcome {
            Err(Error::Unconfirmed(consequences)) => drop(consequences.warnings.splice(..0, notes)),
            _ => drop(self.consent_state.effects.lock().splice(..0, notes)),
        }
        outcome
    }

    /// The warnings of the writes that were made since `with_consent`.
    pub fn effects(&self) -> Vec<Message> {
        self.consent_state.effects.lock().clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn acts(consent: Consent, reason: Option<&str>, consequences: &Consequences) -> bool {
        let consent_state = ConsentState { consent, reason: reason.map(str::to_owned), ..ConsentState::default() };
        consent_state.check(consequences.clone()).is_ok()
    }

    #[test]
    fn agreeing_to_one_warning_is_not_agreeing_to_another() {
        let warning = |n| Consequences { warnings: vec![msg!("round-n", n = n)], needs_reason: false };
        assert!(acts(Consent::Asked(None), None, &Consequences::default()));
        assert!(!acts(Consent::Asked(None), None, &warning(1)));
        assert!(acts(Consent::Asked(Some(warning(1).token())), None, &warning(1)));
        assert!(!acts(Consent::Asked(Some(warning(1).token())), None, &warning(2)));
    }

    #[test]
    fn a_long_run_of_one_kind_is_counted() {
        let mut many = Consequences {
            warnings: (1..=20).chain([1]).map(|n| msg!("round-n", n = n)).collect(),
            needs_reason: false,
        };
        many.shorten();
        assert_eq!(many.warnings[MOST_WARNINGS_OF_A_KIND - 1..], [msg!("round-n", n = 12), msg!("shift-more", n = 8)]);
    }

    #[test]
    fn only_a_page_is_held_to_giving_a_reason() {
        let correction = Consequences { needs_reason: true, ..Consequences::default() };
        assert!(!acts(Consent::Asked(None), None, &correction));
        assert!(acts(Consent::Asked(None), Some("misheard"), &correction));
        assert!(acts(Consent::Given, None, &correction));
        assert!(!acts(Consent::Preview, Some("misheard"), &correction));
    }
}
