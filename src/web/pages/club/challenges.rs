//! A list of challenges, each with what its reader can do about it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Club;
use crate::ladder::{Challenge, MemberId};
use crate::text::{Keyword, Message, day, msg};
use crate::web::extract::Context;

const ENDINGS_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "club/challenges.html")]
pub struct Challenges<'a> {
    cx: &'a Context,
    club: &'a Club,
    open: Vec<&'a Challenge>,
    ended: Vec<Message>,
    /// The page to come back to.
    back: String,
}

impl HtmlSafe for Challenges<'_> {}

impl<'a> Challenges<'a> {
    /// One member's, or everyone's.
    pub fn of(cx: &'a Context, club: &'a Club, member: Option<MemberId>) -> Self {
        let wanted = |challenge: &Challenge| member.is_none_or(|id| challenge.involves(id));
        let ended = club.state.ended.iter().rev().filter(|(_, challenge, _)| wanted(challenge)).take(ENDINGS_SHOWN);
        let words = ended.map(|(on, challenge, ending)| {
            let story = ending
                .label()
                .with("challenger", club.name_of(challenge.challenger))
                .with("defender", club.name_of(challenge.defender));
            msg!("dated", day = day(*on), what = story)
        });
        let open = club.state.challenges.iter().filter(|challenge| wanted(challenge)).collect();
        Self { cx, club, open, ended: words.collect(), back: member.map(|id| id.0.to_string()).unwrap_or_default() }
    }

    fn acts_for(&self, id: &MemberId) -> bool {
        self.club.access.can_act_for(&[(*id).into()])
    }

    fn deadline(&self, challenge: &Challenge) -> Message {
        match challenge.deadline {
            _ if challenge.reported => msg!("challenge-reported"),
            Some(last) => msg!("challenge-deadline", day = day(last)),
            None if self.club.state.is_paused(challenge) => msg!("challenge-paused"),
            None => msg!("challenge-unseen", name = self.club.name_of(challenge.defender)),
        }
    }
}
