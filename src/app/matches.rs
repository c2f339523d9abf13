//! Matches: two players, and a next game whose terms follow from the results so far.

use super::competitions::save_settings;
use super::game::{draws, save};
use super::transaction::Transaction;
use super::versions::check_version;
use super::{Access, Actor, App, Error, Result, random};
use crate::app::change::{ClubNote, Diff, Note};
use crate::store::competitions::{Kind, Listing};
use crate::store::draws::{State, StoredDraw};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::stages::Stage;
use crate::store::{self, Conn, games, players, rounds, stages};
use crate::terms::{MatchHandicap, Series, SeriesRules};
use crate::text::msg;
use crate::tournament::{Game, Player};

pub struct Match {
    pub access: Access,
    pub stage: Stage<SeriesRules>,
    /// The first side, who began as the weaker, then the second.
    pub players: [StoredPlayer; 2],
    /// Unless the match is over, the last is the next to be played.
    pub games: Vec<StoredGame>,
    pub series: Series,
    pub draws: Vec<StoredDraw>,
}

impl Match {
    fn load(conn: &mut Conn, access: Access) -> Result<Self> {
        access.require_kind(Kind::Match)?;
        let stage: Stage<SeriesRules> = stages::first(conn, access.id())?;
        let players =
            players::all(conn, access.id())?.try_into().map_err(|_| Error::internal("a match without two players"))?;
        let games = games::load(conn, access.id(), GameFilter::All)?;
        let played = games.iter().rposition(|stored| stored.game.outcome().is_some()).map_or(0, |last| last + 1);
        let series = stage.settings.replay(
            &games[..played].iter().map(|stored| (stored.game.black, stored.game.outcome())).collect::<Vec<_>>(),
        );
        Ok(Self { draws: store::draws::all(conn, access.id())?, access, stage, players, games, series })
    }

    /// The number of games up to the last that has a result.
    pub fn played(&self) -> usize {
        self.series.moments.len() - 1
    }

    /// The handicap step at which the next game is played.
    pub fn footing(&self) -> &MatchHandicap {
        &self.series.moments[self.played()].footing
    }

    pub fn next_game(&self) -> Option<&StoredGame> {
        self.games.get(self.played())
    }
}

/// If an agreed handicap step began after a result that is now cleared, moves its start to the next game.
fn keep_agreed_step(tx: &mut Transaction, found: Match) -> Result<Match> {
    let before = &found.stage.settings;
    let Some(footing) = before.agreed_beyond(found.played()) else { return Ok(found) };
    tx.warn(msg!("warning-agreed-step-moves", step = footing.step.describe(), n = found.played() + 1));
    let mut rules = before.clone();
    rules.agree(found.played(), footing.clone());
    stages::set_settings(tx.conn, found.stage.id, &rules)?;
    tx.note(ClubNote::MatchRules(Diff::new(before.clone(), rules).into()))?;
    Match::load(tx.conn, found.access)
}

/// Warns if the next game's handicap now favours the other player.
fn warn_of_reversed_handicap(tx: &mut Transaction, before: &Match, after: &Match) {
    let footing = after.footing();
    if before.footing().level().signum() * footing.level().signum() < 0 {
        let name = after.players[footing.weaker.index()].player.name();
        tx.warn(msg!("warning-step-turns", name = name, step = footing.step.describe()));
    }
}

/// Warns if the two players have the same name, since their buttons for the winner would look alike.
fn warn_of_namesakes(tx: &mut Transaction, [first, second]: &[Player; 2]) {
    if first.name() == second.name() {
        tx.warn(msg!("warning-same-names", name = first.name()));
    }
}

/// Adds, updates or removes the next game to fit the results so far. Games with a result are never changed.
///
/// A game that is removed and needed again keeps its row, so that no correction gives it a new colour draw.
pub(super) fn sync_next_game(tx: &mut Transaction, access: Access) -> Result<()> {
    let found = Match::load(tx.conn, access)?;
    let found = keep_agreed_step(tx, found)?;
    let id = found.access.id();
    let rules = &found.stage.settings;
    let number = found.played() as u32 + 1;
    for spare in found.games.iter().skip(found.played() + usize::from(found.series.next.is_some())) {
        games::set_removed(tx.conn, id, spare.game.table, true)?;
        tx.note(ClubNote::GameRemoved(spare.into()))?;
    }
    let Some((odds, black)) = found.series.next else { return Ok(()) };
    if !games::set_removed(tx.conn, id, number, false)? {
        let [first, second] = found.players.each_ref().map(|stored| stored.seat);
        let tie = match found.games.first() {
            Some(stored) => stored.tie,
            None => rounds::insert_tie(tx.conn, found.stage.id, None, first.entrant, Some(second.entrant))?,
        };
        let game = Game { table: number, board: 0, players: [first.player, second.player], black, odds, result: None };
        games::insert(tx.conn, id, tie, &game, &rules.conditions, tx.revision)?;
    }
    let before = games::load(tx.conn, id, GameFilter::Numbered(number))?.pop().ok_or(Error::NotFound)?;
    let drawn =
        draws::own_draws(tx, &before)?.find(|draw| draw.state == State::Revealed).and_then(|draw| draw.winner());
    // Colours that were drawn at the board are kept for as long as the game needs a draw.
    let at_the_board = draws::own_draws(tx, &before)?.last().is_some_and(|draw| draw.state == State::Abandoned)
        && before.game.odds == odds;
    let mut next = StoredGame { conditions: rules.conditions, ..before.clone() };
    next.game.odds = odds;
    next.game.black = black.or(before.game.black.filter(|_| at_the_board)).or(drawn);
    let next = save(tx, &before, next)?;
    match next.game.black {
        Some(_) => draws::abandon_hidden(tx, &next),
        None => draws::hidden(tx, &next, rules.draw_method()).map(drop),
    }
}

impl App {
    /// `players` are the weaker, then the stronger. Returns the match's slug.
    pub fn create_match(
        &self,
        actor: &Actor,
        listing: Listing,
        players: &[Player; 2],
        rules: &SeriesRules,
    ) -> Result<String> {
        self.create_competition(actor, Kind::Match, listing, |tx, access| {
            warn_of_namesakes(tx, players);
            let stage = stages::insert(tx.conn, access.id(), rules, random::number()?)?;
            for player in players {
                players::insert(tx.conn, access.id(), stage, player, tx.revision)?;
            }
            tx.note(Note::Created)?;
            sync_next_game(tx, access)
        })
    }

    pub fn load_match(&self, actor: &Actor, slug: &str) -> Result<Match> {
        self.view(actor, slug, Match::load)
    }

    /// Games already played keep their terms.
    pub fn update_match(
        &self,
        actor: &Actor,
        slug: &str,
        version: i64,
        (listing, rules): (&Listing, &SeriesRules),
        players: &[Player; 2],
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            check_version(version, access.competition.version)?;
            let found = Match::load(tx.conn, access)?;
            save_settings(tx, &found.access, &found.stage, listing, rules, ClubNote::MatchRules)?;
            for (stored, player) in found.players.iter().zip(players) {
                super::players::save(tx, stored, player)?;
            }
            if found.players[0].player.name() != found.players[1].player.name() {
                warn_of_namesakes(tx, players);
            }
            if *rules == found.stage.settings {
                return Ok(());
            }
            let after = Match::load(tx.conn, found.access.clone())?;
            warn_of_reversed_handicap(tx, &found, &after);
            sync_next_game(tx, found.access)
        })
    }
}
