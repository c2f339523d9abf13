//! All that members and officers do to a ladder besides playing: challenges, absences, adjustments and seasons.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};

use super::seasons;
use crate::app::change::ClubNote;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Club, Error, Result};
use crate::ladder::{Adjustment, ChallengeError, Fact, LadderKind, MemberId};
use crate::store::ladders::StoredFact;
use crate::store::staff::Role;
use crate::store::{self, PlayerId, ladders};
use crate::text::{Message, msg};

/// Stores and journals a fact, and returns its id.
pub(super) fn note(tx: &mut Transaction, club: &Club, at: NaiveDateTime, fact: &Fact) -> Result<i64> {
    let id = ladders::insert_fact(tx.conn, club.access.id(), at, fact, tx.revision)?;
    tx.note(ClubNote::Fact { id, at, fact: fact.clone(), stands: true }).map(|()| id)
}

fn warn_of_leaving(tx: &mut Transaction, club: &Club, id: MemberId) {
    let name = club.name_of(id);
    for challenge in club.state.challenges.iter().filter(|challenge| challenge.involves(id)) {
        let other = if challenge.challenger == id { challenge.defender } else { challenge.challenger };
        tx.warn(msg!("warning-leaver-resigns", name = name, opponent = club.name_of(other)));
    }
    let rules = &club.rules().ladder;
    let line = club.state.table(rules).into_iter().find(|line| line.id == id);
    if let Some(line) = line.filter(|_| rules.kind == LadderKind::Position) {
        tx.warn(msg!("warning-leaver-loses-place", name = name, place = line.place));
    }
}

/// Warns if a new rank leaves a member's handicaps unchanged, since those follow points or ratings.
fn warn_of_ranks_with_no_effect(tx: &mut Transaction, before: &Club, club: &Club, adjustment: &Adjustment) {
    let rules = &club.rules().ladder;
    for &(id, rank) in &adjustment.ranks {
        let is_named = |values: &[(MemberId, i32)]| values.iter().any(|&(named, _)| named == id);
        let old = before.state.standing(id);
        let standing = club.state.standing(id);
        let points = standing.points(rules);
        let start = rules.points.start(rank);
        let keeps_points = !is_named(&adjustment.points) && points == old.points(rules);
        let keeps_rating = !is_named(&adjustment.ratings) && standing.rating.whole() == old.rating.whole();
        let warning = match rules.kind {
            LadderKind::Points if keeps_points && points != start => {
                msg!("warning-rank-keeps-points", points = points.to_string(), start = start.to_string())
            }
            LadderKind::Position | LadderKind::Rating if keeps_rating && standing.playing_rank(rules) != rank => {
                msg!(
                    "warning-rank-keeps-rating",
                    rating = standing.rating.whole().to_string(),
                    playing = standing.playing_rank(rules).to_string()
                )
            }
            _ => continue,
        };
        tx.warn(warning.with("name", club.name_of(id)).with("rank", rank.to_string()));
    }
}

impl Club {
    /// Says why a challenge is not allowed, and from when it will be if that is only a matter of time.
    pub fn check_challenge(&self, challenger: MemberId, defender: MemberId) -> std::result::Result<(), Message> {
        let rules = &self.rules().ladder;
        if rules.kind != LadderKind::Position {
            return Err(msg!("refusal-no-challenges"));
        }
        self.state.check_challenge(&rules.position, challenger, defender, self.now.date()).map_err(|refusal| {
            match refusal {
                ChallengeError::Oneself => msg!("error-against-oneself", name = self.name_of(challenger)),
                ChallengeError::OffLadder(id) => msg!("refusal-off-ladder", name = self.name_of(id)),
                ChallengeError::Away(id) => msg!("refusal-away", name = self.name_of(id)),
                ChallengeError::Lower => msg!("refusal-lower", name = self.name_of(defender)),
                ChallengeError::TooFar(range) => msg!("refusal-too-far", name = self.name_of(defender), range = range),
                ChallengeError::AlreadyOpen => msg!("refusal-already-open"),
                ChallengeError::Resting(until) => msg!("refusal-resting", day = crate::text::day(until)),
                ChallengeError::TooManyMade => {
                    msg!("refusal-too-many-made", name = self.name_of(challenger), most = rules.position.most_open)
                }
                ChallengeError::TooManyReceived => {
                    msg!("refusal-too-many-received", name = self.name_of(defender), most = rules.position.most_open)
                }
            }
        })
    }

    /// Staff may do each of these for anyone. A member may do only what concerns themselves.
    fn require_permission(&self, fact: &Fact) -> Result<()> {
        let acting_for = |id: MemberId| self.access.require_to_act_for(&[id.into()]);
        let open = |id| {
            let found = self.state.challenges.iter().find(|challenge| challenge.id == id);
            found.ok_or_else(|| Error::Conflict(msg!("error-challenge-ended")))
        };
        match *fact {
            Fact::Join(id) | Fact::Leave(id) | Fact::Away(id) | Fact::Back(id) | Fact::Unqueue(id) => acting_for(id),
            Fact::Queue(ref ids) => ids.iter().try_for_each(|&id| acting_for(id)),
            Fact::Challenge { challenger, defender, .. } => acting_for(challenger)
                .and_then(|()| self.check_challenge(challenger, defender).map_err(Error::Conflict)),
            Fact::Seen(id) | Fact::Concede(id) => acting_for(open(id)?.defender),
            Fact::Withdraw(id) => acting_for(open(id)?.challenger),
            Fact::CloseBoard => self.access.require_to_change(Role::Referee),
            Fact::Adjust(_) | Fact::CloseSeason { .. } => self.access.require_to_change(Role::Director),
        }
    }
}

impl App {
    /// Stores the fact that `make` builds from the club. A past `day` puts an adjustment before that day's games, and
    /// the close of a season after them.
    pub fn add_ladder_fact(
        &self,
        actor: &Actor,
        slug: &str,
        day: Option<NaiveDate>,
        make: impl FnOnce(&Club) -> Fact,
    ) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            access.require_to_act_for(access.player.as_slice())?;
            let club = Club::before(tx, access)?;
            let mut fact = make(&club);
            for member in fact.members_mut() {
                club.require_member(tx.conn, "member", PlayerId::from(*member))?;
            }
            club.require_permission(&fact)?;
            let at = match fact {
                Fact::Adjust(_) => club.moment(day, NaiveTime::MIN)?,
                Fact::CloseSeason { .. } => club.moment(day, NaiveTime::MIN - chrono::TimeDelta::seconds(1))?,
                _ => store::now(),
            };
            let id = note(tx, &club, at, &fact)?;
            match fact {
                Fact::Leave(member) => warn_of_leaving(tx, &club, member),
                Fact::Adjust(adjustment) if !adjustment.ranks.is_empty() => {
                    let after = Club::after(tx, club.access.clone())?;
                    warn_of_ranks_with_no_effect(tx, &club, &after, &adjustment);
                }
                Fact::CloseSeason { .. } => {
                    let after = Club::after(tx, club.access)?;
                    seasons::check_closing(tx, &after, id)?;
                }
                _ => {}
            }
            Ok(())
        })
    }

    /// Starts the deadline of each challenge that the actor has received, for a page that is about to show them.
    pub fn see_challenges(&self, actor: &Actor, slug: &str) -> Result<()> {
        if self.access(actor, slug)?.player.is_none() {
            return Ok(());
        }
        let club = self.club(actor, slug)?;
        let own =
            club.state.challenges.iter().filter(|challenge| Some(challenge.defender.into()) == club.access.player);
        for challenge in own.filter(|challenge| !challenge.seen) {
            match self.add_ladder_fact(actor, slug, None, |_| Fact::Seen(challenge.id)) {
                Ok(()) | Err(Error::Conflict(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The club's facts, in the order of entry.
    pub fn ladder_facts(&self, actor: &Actor, slug: &str) -> Result<(Club, Vec<StoredFact>)> {
        self.view_club(actor, slug, |conn, club| {
            club.access.require(Role::Director)?;
            Ok(ladders::facts(conn, club.access.id())?)
        })
    }

    /// Removes a fact, so that the ladder replays without it.
    pub fn remove_ladder_fact(&self, actor: &Actor, slug: &str, id: i64) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let stored = ladders::facts(tx.conn, access.id())?
                .into_iter()
                .find(|stored| stored.id == id)
                .ok_or(Error::NotFound)?;
            ladders::remove_fact(tx.conn, id)?;
            tx.note(ClubNote::Fact { id, at: stored.at, fact: stored.fact.clone(), stands: false })
        })
    }
}
