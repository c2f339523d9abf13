//! Making and dropping a director's wishes for the pairing.

use crate::app::change::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Result, WholeEvent};
use crate::store::staff::Role;
use crate::store::{PlayerId, wishes};
use crate::text::msg;
use crate::tournament::{Game, Settings, Wish};

const MOST_KEPT_APART: usize = 100;

/// In a round robin or a bracket, only a wish for a table is allowed.
fn is_in_range(wish: &Wish<PlayerId>, settings: &Settings) -> bool {
    wish.round().is_none_or(|round| (1..=settings.rounds).contains(&round))
        && wish.table().is_none_or(|table| (1..=<Game>::LAST_TABLE).contains(&table))
        && !matches!(wish, Wish::Apart(players) if !(2..=MOST_KEPT_APART).contains(&players.len()))
        && (matches!(wish, Wish::Table { .. }) || !settings.system.has_schedule())
}

/// Refuses a wish that cannot be met beside the others.
pub fn check(whole: &WholeEvent, wish: &Wish) -> Result<()> {
    let players = wish.players();
    let name = |at: usize| whole.tournament.players[at].name();
    // A wish about a member is one about the team, unless it is for a table.
    let as_paired = |wish: &Wish| {
        whole
            .teams
            .as_ref()
            .and_then(|teams| wish.try_map(|player| teams.team_of[player]))
            .unwrap_or_else(|| wish.clone())
    };
    let own = as_paired(wish);
    let contradicts = |other: &Wish| match (wish, other) {
        (Wish::Table { .. }, _) | (_, Wish::Table { .. }) => wish.contradicts(other),
        _ => own.contradicts(&as_paired(other)),
    };
    let is_past = |round: usize| round <= whole.event.published();
    let mut others =
        whole.tournament.wishes.iter().filter(|other| *other != wish && !other.round().is_some_and(is_past));
    let away = wish
        .round()
        .and_then(|round| Some((round, *players.iter().find(|&&at| !whole.tournament.players[at].is_due(round))?)));
    let refusal = if own.players().iter().enumerate().any(|(at, player)| own.players()[..at].contains(player)) {
        msg!("error-named-twice")
    } else if let Some(round) = wish.round().filter(|&round| is_past(round)) {
        msg!("error-already-paired", n = round)
    } else if let Some((round, player)) = away {
        msg!("error-pinned-but-away", name = name(player), n = round)
    } else if let Some(other) = others.find(|other| contradicts(other)) {
        msg!("error-wish-contradicts", other = other.describe(name))
    } else {
        return Ok(());
    };
    Err(Error::Conflict(refusal))
}

pub(super) fn make(tx: &mut Transaction, whole: &WholeEvent, wish: &Wish<PlayerId>) -> Result<()> {
    let own = wish.try_map(|id| whole.place_of(id)).ok_or(Error::NotFound)?;
    if whole.tournament.wishes.contains(&own) {
        return Ok(());
    }
    let stage = whole.event.stage.id;
    let id = wishes::insert(tx.conn, stage, wish, tx.revision)?;
    tx.apply(Change::Wish { stage, id, wish: wish.clone(), stands: Diff::to(true) })
}

impl App {
    /// Adds a wish, which applies from the next time that a round is paired.
    pub fn add_wish(&self, actor: &Actor, slug: &str, wish: &Wish<PlayerId>) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            if !is_in_range(wish, whole.event.settings()) {
                return Err(Error::invalid("body", msg!("error-out-of-range")));
            }
            make(tx, &whole, wish)
        })
    }

    pub fn drop_wish(&self, actor: &Actor, slug: &str, id: i64) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            let (_, wish) = whole.wishes.into_iter().find(|(own, _)| *own == id).ok_or(Error::NotFound)?;
            tx.apply(Change::Wish { stage: whole.event.stage.id, id, wish, stands: Diff::to(false) })
        })
    }
}
