//! Challenges on a position ladder: who may make one, its deadline, and the ways it ends.
//!
//! No ending is stored. A replay finds each challenge's one ending, so none can move the ladder twice.

use chrono::{Days, NaiveDate, NaiveDateTime};

use super::{LadderState, MemberId, PendingReport, PositionRules};
use crate::text::keywords;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: i64,
    pub challenger: MemberId,
    pub defender: MemberId,
    pub seen: bool,
    /// The last day to play. `None` until it is seen, and while either player is away.
    pub deadline: Option<NaiveDate>,
    /// Its game is reported and awaits confirmation, so the deadline cannot be missed.
    pub reported: bool,
    days_left: u64,
}

keywords! {
    Ending, "ending" {
        Won = "won",
        Lost = "lost",
        Drawn = "drawn",
        TimedOut = "timed-out",
        Conceded = "conceded",
        Withdrawn = "withdrawn",
        DefenderLeft = "defender-left",
        ChallengerLeft = "challenger-left",
    }
}

/// Why a challenge is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    Oneself,
    OffLadder(MemberId),
    Away(MemberId),
    Lower,
    TooFar(u16),
    AlreadyOpen,
    /// Allowed again from this day.
    Resting(NaiveDate),
    TooManyMade,
    TooManyReceived,
}

impl Challenge {
    pub fn involves(&self, id: MemberId) -> bool {
        self.challenger == id || self.defender == id
    }

    /// The first moment after the deadline.
    pub(super) fn expires(&self) -> Option<NaiveDateTime> {
        Some(self.deadline.filter(|_| !self.reported)?.succ_opt()?.into())
    }
}

impl LadderState {
    pub(super) fn open_between(&self, a: MemberId, b: MemberId) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.involves(a) && challenge.involves(b))
    }

    /// Checks whether a game between the two could count as a challenge without one having been made.
    pub(super) fn check_reach(
        &self,
        rules: &PositionRules,
        challenger: MemberId,
        defender: MemberId,
        day: NaiveDate,
    ) -> Result<(), ChallengeError> {
        let position = |id| self.position(id).ok_or(ChallengeError::OffLadder(id));
        let from = position(challenger)?;
        let to = position(defender)?;
        let rested = self.last_met(challenger, defender).map(|(last, _)| last + Days::new(rules.rest_days.into()));
        match rested {
            _ if from == to => Err(ChallengeError::Oneself),
            _ if from < to => Err(ChallengeError::Lower),
            _ if from - to > usize::from(rules.range) => Err(ChallengeError::TooFar(rules.range)),
            Some(rested) if rested > day => Err(ChallengeError::Resting(rested)),
            _ => Ok(()),
        }
    }

    pub fn check_challenge(
        &self,
        rules: &PositionRules,
        challenger: MemberId,
        defender: MemberId,
        day: NaiveDate,
    ) -> Result<(), ChallengeError> {
        if challenger != defender && self.open_between(challenger, defender).is_some() {
            return Err(ChallengeError::AlreadyOpen);
        }
        self.check_reach(rules, challenger, defender, day)?;
        let is_full = |own: &dyn Fn(&Challenge) -> bool| {
            self.challenges.iter().filter(|challenge| own(challenge) && !self.is_paused(challenge)).count()
                >= usize::from(rules.most_open)
        };
        match [challenger, defender].into_iter().find(|&id| self.standing(id).away) {
            Some(away) => Err(ChallengeError::Away(away)),
            None if is_full(&|challenge| challenge.challenger == challenger) => Err(ChallengeError::TooManyMade),
            None if is_full(&|challenge| challenge.defender == defender) => Err(ChallengeError::TooManyReceived),
            None => Ok(()),
        }
    }

    pub fn is_paused(&self, challenge: &Challenge) -> bool {
        self.standing(challenge.challenger).away || self.standing(challenge.defender).away
    }

    /// A challenge that was allowed when it was made stands, even if a correction has since put it out of range.
    pub(super) fn open_challenge(&mut self, id: i64, challenger: MemberId, defender: MemberId, days: u16) {
        let both_on = self.position(challenger).is_some() && self.position(defender).is_some();
        if both_on && challenger != defender && self.open_between(challenger, defender).is_none() {
            self.challenges.push(Challenge {
                id,
                challenger,
                defender,
                seen: false,
                deadline: None,
                reported: false,
                days_left: days.into(),
            });
        }
    }

    /// Stops the deadline once the game is reported. A challenger's claim of a win does not stop it, or a beaten
    /// defender could keep the place by never confirming.
    pub(super) fn hold_challenge(&mut self, report: &PendingReport) {
        let is_between = |open: &&mut Challenge| open.involves(report.reporter) && open.involves(report.opponent);
        if let Some(challenge) = self.challenges.iter_mut().find(is_between) {
            challenge.reported |= report.reporter == challenge.defender || !report.claims_win;
        }
    }

    /// Starts, stops and restarts deadlines, after someone has seen a challenge, gone away or come back.
    pub(super) fn set_deadlines(&mut self, day: NaiveDate) {
        for at in 0..self.challenges.len() {
            let runs = self.challenges[at].seen && !self.is_paused(&self.challenges[at]);
            let challenge = &mut self.challenges[at];
            if challenge.reported {
                continue;
            }
            if let Some(deadline) = challenge.deadline {
                challenge.days_left = (deadline - day).num_days().max(0).unsigned_abs();
            }
            challenge.deadline = runs.then(|| day + Days::new(challenge.days_left));
        }
    }

    pub(super) fn end_challenge(&mut self, id: i64, ending: Ending, day: NaiveDate) {
        let Some(at) = self.challenges.iter().position(|challenge| challenge.id == id) else { return };
        let challenge = self.challenges.remove(at);
        let Challenge { challenger, defender, .. } = challenge;
        match ending {
            Ending::Won | Ending::TimedOut | Ending::Conceded | Ending::DefenderLeft => {
                self.overtake(challenger, defender)
            }
            Ending::Lost | Ending::Drawn | Ending::Withdrawn | Ending::ChallengerLeft => {}
        }
        self.ended.push((day, challenge, ending));
    }

    /// Leaving resigns every open challenge, in the order that they were made.
    pub(super) fn take_off_ladder(&mut self, id: MemberId, day: NaiveDate) {
        while let Some(&challenge) = self.challenges.iter().find(|challenge| challenge.involves(id)) {
            let ending = if challenge.defender == id { Ending::DefenderLeft } else { Ending::ChallengerLeft };
            self.end_challenge(challenge.id, ending, day);
        }
        self.order.retain(|&other| other != id);
    }

    /// Ends, earliest first, the challenges whose deadline has passed by `now`.
    pub(super) fn time_out(&mut self, rules: &PositionRules, now: NaiveDateTime) {
        let due = |state: &Self| {
            let passed = state
                .challenges
                .iter()
                .filter_map(|&challenge| Some((challenge.expires().filter(|&at| at <= now)?, challenge)));
            passed.min_by_key(|(at, _)| *at)
        };
        while let Some((at, challenge)) = due(self) {
            self.end_challenge(challenge.id, Ending::TimedOut, at.date());
            if rules.timeout_removes {
                self.take_off_ladder(challenge.defender, at.date());
            }
        }
    }
}
