//! Taking a step back. An undo is a new step, and is refused while later steps depend on the old one.

use std::collections::HashMap;

use serde_json::Value;

use super::journal::{Names, member};
use super::rounds::{journalled_round, settle_bar};
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, Event, GameAddress, GameView, Result, WholeEvent};
use crate::store::journal::{Deed, Step};
use crate::store::staff::Role;
use crate::store::{self, GameId, PlayerId, RoundId, StageId, journal, players, rounds};
use crate::text::{Message, msg};
use crate::tournament::Player;

const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Game(GameId),
    Player(PlayerId),
    Round(RoundId),
}

impl Deed {
    /// `None` for what cannot be undone.
    fn undoable(&self) -> Option<(StageId, Subject)> {
        let subject = match self.action.as_str() {
            "result-entered" | "penalties-changed" | "terms-changed" | "colours-recorded" | "no-show-noted" => {
                Subject::Game(self.get("id")?)
            }
            "player-added" | "player-removed" | "player-changed" | "player-withdrawn" | "player-returned" => {
                Subject::Player(self.get("id")?)
            }
            "round-paired" | "round-published" | "round-edited" | "round-taken-back" => {
                Subject::Round(self.get("round_id")?)
            }
            _ => return None,
        };
        Some((self.get("stage")?, subject))
    }

    /// The games of the round that it leaves.
    fn games(&self) -> impl Iterator<Item = &Value> {
        self.after.get("games").and_then(Value::as_array).into_iter().flatten()
    }

    fn depends_on(&self, earlier: &Self) -> bool {
        let Some((stage, subject)) = earlier.undoable() else { return false };
        let (own, in_stage) = (self.undoable().map(|(_, own)| own), self.get("stage") == Some(stage));
        let is_round = in_stage && matches!(own, Some(Subject::Round(_)));
        own == Some(subject)
            || match subject {
                Subject::Game(id) => self.get("game") == Some(id) || (is_round && self.action != "round-published"),
                Subject::Player(id) => {
                    let byes = member::<Vec<PlayerId>>(&self.after, "byes").unwrap_or_default();
                    let had_left = matches!(earlier.action.as_str(), "player-withdrawn" | "player-removed");
                    (had_left && is_round)
                        || byes.contains(&id)
                        || self
                            .games()
                            .any(|game| member::<[PlayerId; 2]>(game, "players").is_some_and(|two| two.contains(&id)))
                }
                Subject::Round(id) => {
                    let is_gone = |game: GameId| earlier.games().any(|own| member(own, "id") == Some(game));
                    let has_new_rules =
                        self.action == "settings-changed" && self.before.get("settings") != self.after.get("settings");
                    is_round
                        || (has_new_rules && earlier.action == "round-taken-back")
                        || self.get("round_id") == Some(id)
                        || self.get("game").is_some_and(is_gone)
                        || (in_stage && self.action == "player-removed")
                }
            }
    }
}

impl Step {
    pub(super) fn can_be_undone(&self) -> bool {
        let mut own = self.deeds.iter().filter(|deed| !deed.is_incidental()).peekable();
        self.remarks.undoes.is_none() && own.peek().is_some() && own.all(|deed| deed.undoable().is_some())
    }
}

fn undo_game(tx: &mut Transaction, access: Access, id: GameId, deed: &Deed) -> Result<()> {
    let (mut view, old) = (GameView::load(tx.conn, access, GameAddress::Id(id))?, &deed.before);
    let mut after = view.stored.clone();
    let game = &mut after.game;
    game.result = member(old, "outcome").map(|outcome| (outcome, member(old, "played").unwrap_or(true)).into());
    game.black = member(old, "black");
    (game.odds, game.table) = (member(old, "odds").unwrap_or(game.odds), member(old, "table").unwrap_or(game.table));
    (after.count, after.missing, after.penalties) =
        (member(old, "count"), member(old, "missing"), member(old, "penalties").unwrap_or_default());
    after.decided_at = after.game.outcome().map(|_| after.decided_at.unwrap_or_else(store::now));
    let action = if after.game.outcome() == view.stored.game.outcome() { "terms-changed" } else { "result-entered" };
    view.save(tx, action, after)
}

fn undo_player(tx: &mut Transaction, event: &Event, id: PlayerId, deed: &Deed) -> Result<()> {
    if deed.action == "player-removed" {
        players::restore(tx.conn, event.stage.id, id, tx.revision)?;
        return tx.log("player-added", (), &deed.before);
    }
    let stored = players::get_in(tx.conn, event.access.id(), event.stage.id, id)?.ok_or(Error::NotFound)?;
    let old = member::<Player>(&deed.before, "player").ok_or(Error::NotFound)?;
    crate::app::players::save(tx, "player-changed", &stored, &Player { number: stored.player.number, ..old })
}

/// All at once, since a pasted list can be long.
fn undo_entries(tx: &mut Transaction, event: Event, added: &[PlayerId]) -> Result<()> {
    let whole = WholeEvent::around(tx.conn, event)?;
    let places = added.iter().map(|&id| whole.place_of(id).ok_or(Error::NotFound)).collect::<Result<Vec<_>>>()?;
    crate::app::players::take_out(tx, &whole, &places)
}

fn undo_round(tx: &mut Transaction, event: Event, id: RoundId, deed: &Deed) -> Result<()> {
    event.require_latest()?;
    let find = |event: &Event| event.rounds.iter().copied().find(|round| round.id == id).ok_or(Error::NotFound);
    let whole = WholeEvent::around(tx.conn, event)?;
    match deed.action.as_str() {
        "round-paired" => super::rounds::remove(tx, &whole, find(&whole.event)?),
        "round-published" => {
            rounds::update(tx.conn, id, false, tx.revision)?;
            if find(&whole.event)?.number == 1 {
                settle_bar(tx, &whole.event, None)?;
            }
            tx.log("round-unpublished", &deed.after, &deed.before)
        }
        _ => {
            let games = member::<Vec<Value>>(&deed.before, "games").unwrap_or_default();
            rounds::restore(
                tx.conn,
                id,
                &games.iter().filter_map(|game| member(game, "id")).collect::<Vec<_>>(),
                tx.revision,
            )?;
            for bye in member::<Vec<PlayerId>>(&deed.before, "byes").unwrap_or_default() {
                let seat = whole.players[whole.place_of(bye).ok_or(Error::NotFound)?].seat;
                rounds::insert_tie(tx.conn, whole.event.stage.id, Some(id), seat.entrant, None)?;
            }
            let whole = WholeEvent::load(tx.conn, whole.event.access)?;
            let round = find(&whole.event)?;
            if round.published {
                settle_bar(tx, &whole.event, Some(whole.paired().suggested_bar()))?;
            }
            let now = journalled_round(tx, &whole.event, round)?;
            tx.log_if_public(round.published, "round-restored", &deed.after, now)
        }
    }
}

impl App {
    pub fn undo(&self, actor: &Actor, slug: &str, revision: i64) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let (steps, undone) =
                (journal::steps(tx.conn, access.id(), revision..=i64::MAX)?, journal::undone(tx.conn, access.id())?);
            let (step, later) =
                steps.split_first().filter(|(step, _)| step.revision == revision).ok_or(Error::NotFound)?;
            if !step.can_be_undone() || undone.contains(&revision) {
                return Err(Error::Conflict(msg!("error-cannot-undo")));
            }
            let stands = |later: &&Step| later.remarks.undoes.is_none() && !undone.contains(&later.revision);
            let depends = |later: &&Step| {
                later.deeds.iter().any(|deed| step.deeds.iter().any(|earlier| deed.depends_on(earlier)))
            };
            let (dependants, names): (Vec<_>, _) =
                (later.iter().rev().filter(stands).filter(depends).collect(), Names::load(tx.conn, &access)?);
            let join = |first: Message, second| msg!("told-and", first = first, second = second);
            if let Some(named) = dependants.iter().take(MOST_NAMED).map(|later| later.words(&names)).reduce(join) {
                return Err(Error::Conflict(msg!("error-steps-depend", count = dependants.len(), steps = named)));
            }
            tx.remarks.undoes = Some(revision);
            let load = |tx: &mut Transaction, stage| Event::of_stage(tx.conn, access.clone(), stage);
            let mut added = HashMap::<_, Vec<_>>::new();
            for (deed, (stage, subject)) in step.deeds.iter().rev().filter_map(|deed| Some((deed, deed.undoable()?))) {
                match subject {
                    Subject::Player(id) if deed.action == "player-added" => added.entry(stage).or_default().push(id),
                    Subject::Player(id) => load(tx, stage).and_then(|event| undo_player(tx, &event, id, deed))?,
                    Subject::Game(id) => undo_game(tx, access.clone(), id, deed)?,
                    Subject::Round(id) => load(tx, stage).and_then(|event| undo_round(tx, event, id, deed))?,
                }
            }
            added
                .into_iter()
                .try_for_each(|(stage, ids)| load(tx, stage).and_then(|event| undo_entries(tx, event, &ids)))
        })
    }
}
