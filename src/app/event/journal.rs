//! The journal, in words.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::{Actor, App, Result};
use crate::rules::Outcome;
use crate::store::journal::{Deed, Step};
use crate::store::staff::Role;
use crate::store::{self, PlayerId, RoundId, journal, players};
use crate::text::{Message, msg};

/// The revisions on one page.
const PAGE: i64 = 100;

pub struct Told {
    pub revision: i64,
    pub made_at: NaiveDateTime,
    pub who: Option<String>,
    pub words: Message,
    pub reason: Option<String>,
    pub is_undone: bool,
    pub can_undo: bool,
}

/// What the ids in an event's journal stand for.
pub(super) struct Names {
    players: HashMap<PlayerId, String>,
    rounds: HashMap<RoundId, usize>,
}

impl Names {
    pub(super) fn load(conn: &mut store::Conn, access: &crate::app::Access) -> Result<Self> {
        let rounds = store::rounds::all(conn, access.id())?.into_iter().map(|round| (round.id, round.number)).collect();
        Ok(Self { players: players::names(conn, access.id())?, rounds })
    }
}

/// A member of a journalled value, if it is there and of this type.
pub(super) fn member<T: DeserializeOwned>(value: &Value, name: &str) -> Option<T> {
    serde_json::from_value(value.get(name)?.clone()).ok()
}

impl Deed {
    /// A member of what stood after, or else before.
    pub(super) fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        member(&self.after, name).or_else(|| member(&self.before, name))
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        self.get("player_id").or_else(|| self.get("player")).or_else(|| self.get::<Value>("player").and(self.get("id")))
    }

    /// It follows from another deed of its step.
    pub(super) fn is_incidental(&self) -> bool {
        matches!(self.action.as_str(), "bar-settled" | "place-given" | "draw-started" | "draw-ended")
    }

    fn subject(&self, names: &Names) -> Option<Message> {
        let name = |id: PlayerId| names.players.get(&id).cloned().unwrap_or_default();
        let Some(players) = self.get::<[PlayerId; 2]>("players") else {
            let round = self.get::<usize>("round").map(|number| msg!("round-n", n = number));
            return round.or_else(|| {
                self.player().map(name).or_else(|| self.get("words")).map(|text| msg!("as-it-is", text = text))
            });
        };
        let game =
            msg!("told-game", table = self.get::<u32>("table")?, first = name(players[0]), second = name(players[1]));
        let round = self.get("round_id").and_then(|id| names.rounds.get(&id));
        let game = round.map_or(game.clone(), |round| msg!("told-in-round", n = round, game = game));
        let result = |value: &Value| match member::<String>(value, "outcome")
            .and_then(|text| store::outcome_from_text(&text).ok())
        {
            Some(Outcome::Win(side, _)) => msg!("wins", winner = name(players[side.index()])),
            Some(_) => msg!("no-winner"),
            None => msg!("outcome-none"),
        };
        Some(match (member::<String>(&self.before, "outcome"), self.action == "result-entered") {
            (_, false) => game,
            (Some(_), true) if result(&self.before) != result(&self.after) => {
                msg!("told-correction", game = game, before = result(&self.before), result = result(&self.after))
            }
            (_, true) => msg!("told-result", game = game, result = result(&self.after)),
        })
    }
}

impl Step {
    pub(super) fn who(&self, names: &Names) -> Option<String> {
        let player = || names.players.get(&self.remarks.player_id?).cloned();
        self.account.clone().or_else(player).or_else(|| self.deeds.first()?.get("who"))
    }

    pub(super) fn words(&self, names: &Names) -> Message {
        let weight = |deed: &&Deed| {
            (deed.action.starts_with("round-") || deed.action.starts_with("settings-"), !deed.is_incidental())
        };
        let Some(main) = self.deeds.iter().rev().max_by_key(weight) else { return msg!("none") };
        if main.action == super::imports::HISTORY {
            return msg!("as-it-is", text = main.get::<String>("words").unwrap_or_default());
        }
        let what = Message::new(format!("journal-{}", main.action));
        let more = self.deeds.iter().filter(|deed| deed.action == main.action).count() - 1;
        let words = main
            .subject(names)
            .map_or(what.clone(), |subject| msg!("told", what = what, subject = subject, more = more));
        if self.remarks.undoes.is_some() { msg!("told-undo", what = words) } else { words }
    }
}

impl App {
    /// An event's steps, newest first, from the revision `last` back. Returns too where the next page starts.
    pub fn journal(&self, actor: &Actor, slug: &str, last: Option<i64>) -> Result<(Vec<Told>, Option<i64>)> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Referee)?;
            access.require_kind(store::competitions::Kind::Event)?;
            let last = last.unwrap_or(i64::MAX).clamp(0, access.competition.revision);
            let (names, undone) = (Names::load(conn, &access)?, journal::undone(conn, access.id())?);
            let tell = |step: Step| Told {
                revision: step.revision,
                made_at: step.made_at,
                words: step.words(&names),
                is_undone: undone.contains(&step.revision),
                can_undo: access.can_direct() && step.can_be_undone() && !undone.contains(&step.revision),
                who: step.who(&names),
                reason: step.remarks.reason,
            };
            let steps = journal::steps(conn, access.id(), last - PAGE + 1..=last)?;
            Ok((steps.into_iter().rev().map(tell).collect(), Some(last - PAGE).filter(|&older| older > 0)))
        })
    }
}
