//! Loading a club's past games from a spreadsheet.
//!
//! SQLite has one writer, so a long sheet is stored hidden, in many short writes. One last write then shows it all.

use super::history_changes::HistoryChanges;
use super::import_plan::{GamesPreview, ImportPlan, Person, PlannedGame};
use super::members::admit;
use crate::app::change::ClubNote;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Club, Error, Result};
use crate::exchange::sheet::PastGame;
use crate::store::pending_games::{self, Import, PendingGame};
use crate::store::players::Seat;
use crate::store::staff::Role;
use crate::store::{Conn, players};
use crate::tournament::{Game, GameResult, Player};

/// The most rows that one write stores or deletes.
const BATCH: usize = 500;

fn begin(club: &Club) -> Import {
    Import::begin(club.access.id(), club.stage.id, club.rules().conditions)
}

/// They count as removed until the import is published.
fn add_hidden_members(conn: &mut Conn, import: &Import, newcomers: &[Player]) -> Result<Vec<Seat>> {
    let add = |player| {
        let seat = players::insert(conn, import.club, import.stage, player, 0)?;
        players::unplace(conn, seat)?;
        Ok(seat)
    };
    newcomers.iter().map(add).collect()
}

fn add_hidden_games(conn: &mut Conn, import: &Import, games: &[PlannedGame], newcomers: &[Seat]) -> Result<()> {
    for &PlannedGame { row, black, players, odds, played_at } in games {
        let seats = players.map(|person| match person {
            Person::Member(seat) => seat,
            Person::Newcomer(index) => newcomers[index],
        });
        let game = Game {
            table: 0,
            board: 0,
            players: seats.map(|seat| seat.player),
            black,
            odds,
            result: Some(GameResult::new(row.outcome, row.played)),
        };
        import.add(conn, &PendingGame { seats, game, played_at, rated: row.rated })?;
    }
    Ok(())
}

fn publish(tx: &mut Transaction, club: &Club, import: &Import, plan: &ImportPlan, newcomers: &[Seat]) -> Result<usize> {
    admit(tx, club, newcomers)?;
    let added = import.publish(tx.conn, tx.revision)?;
    if added != plan.games.len() {
        return Err(Error::internal("an import took so long that its games were deleted as abandoned"));
    }
    tx.note(ClubNote::GamesImported(added))?;
    Ok(added)
}

impl App {
    pub fn preview_club_games(
        &self,
        actor: &Actor,
        slug: &str,
        rows: &[PastGame],
        add_unknown: bool,
    ) -> Result<GamesPreview> {
        let (_, plan) = self.view_club(actor, slug, |conn, club| {
            club.access.require_to_change(Role::Director)?;
            ImportPlan::new(conn, club, rows, add_unknown)
        })?;
        Ok(GamesPreview { fates: plan.fates, newcomers: plan.newcomers.iter().map(Player::name).collect() })
    }

    /// All or nothing. A game that the club has already, on the same day with the same players and winner, is skipped.
    /// With `add_unknown`, a new name becomes a member. Returns how many games were added.
    pub fn import_club_games(&self, actor: &Actor, slug: &str, rows: &[PastGame], add_unknown: bool) -> Result<usize> {
        if rows.len() > BATCH {
            let (club, plan) = self.view_club(actor, slug, |conn, club| {
                club.access.require_to_change(Role::Director)?;
                ImportPlan::checked(conn, club, rows, add_unknown)
            })?;
            if let Some(added) = self.import_in_batches(actor, &club, &plan)? {
                return Ok(added);
            }
        }
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            let plan = ImportPlan::checked(tx.conn, &club, rows, add_unknown)?;
            let import = begin(&club);
            let newcomers = add_hidden_members(tx.conn, &import, &plan.newcomers)?;
            add_hidden_games(tx.conn, &import, &plan.games, &newcomers)?;
            publish(tx, &club, &import, &plan, &newcomers)
        })
    }

    /// Adds nothing, and returns `None`, if the plan is out of date by the end.
    fn import_in_batches(&self, actor: &Actor, club: &Club, plan: &ImportPlan) -> Result<Option<usize>> {
        let import = begin(club);
        let added = self.store_and_publish(actor, club, plan, &import);
        if let Err(error) = self.delete_leftovers(&import) {
            tracing::warn!(%error, "the hidden games of an unfinished import are left for a later one to delete");
        }
        added
    }

    fn store_and_publish(
        &self,
        actor: &Actor,
        club: &Club,
        plan: &ImportPlan,
        import: &Import,
    ) -> Result<Option<usize>> {
        let mut newcomers = Vec::new();
        for batch in plan.newcomers.chunks(BATCH) {
            newcomers.extend(self.store.write(|conn| add_hidden_members(conn, import, batch))?);
        }
        for batch in plan.games.chunks(BATCH) {
            self.store.write(|conn| add_hidden_games(conn, import, batch, &newcomers))?;
        }
        let planned_at = &club.access.competition;
        self.change(actor, &planned_at.listing.slug, Role::Director, |tx, access| {
            let changes = HistoryChanges::since(tx.conn, planned_at.id, planned_at.revision, &[])?;
            if access.id() != planned_at.id || changes.reaches_before(plan.depends_until) {
                return Ok(None);
            }
            publish(tx, club, import, plan, &newcomers).map(Some)
        })
    }

    fn delete_leftovers(&self, import: &Import) -> Result<()> {
        for batch in self.store.read(|conn| import.leftovers(conn))?.chunks(BATCH) {
            self.store.write(|conn| pending_games::delete(conn, batch))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Consent;
    use crate::app::testing::{Site, past_games};
    use crate::ladder::LadderKind;
    use crate::store::games::GameFilter;

    /// How many games and members the club shows.
    fn size(site: &Site) -> (usize, usize) {
        let (club, [games], _) = site.app.club_games(&site.director, "club", [GameFilter::All]).unwrap();
        (games.len(), club.members.len())
    }

    fn plan<'a>(site: &Site, rows: &'a [PastGame]) -> (Club, ImportPlan<'a>) {
        site.app.view_club(&site.director, "club", |conn, club| ImportPlan::new(conn, club, rows, true)).unwrap()
    }

    #[test]
    fn a_long_sheet_is_loaded_once_with_its_new_names() {
        let site = Site::new();
        site.club(LadderKind::Position, 4);
        let rows = past_games(BATCH + 1, 6);
        assert_eq!(site.app.import_club_games(&site.director, "club", &rows, true).unwrap(), BATCH + 1);
        assert_eq!(site.app.import_club_games(&site.director, "club", &rows, true).unwrap(), 0);
        assert_eq!(size(&site), (BATCH + 1, 6));
    }

    #[test]
    fn a_long_sheet_with_a_bad_last_row_adds_nothing() {
        let site = Site::new();
        site.club(LadderKind::Position, 4);
        let mut rows = past_games(BATCH + 1, 6);
        rows[BATCH].players[1] = rows[BATCH].players[0].clone();
        let refused = site.app.import_club_games(&site.director, "club", &rows, true);
        assert!(matches!(refused, Err(Error::Invalid { .. })));
        assert_eq!(size(&site), (0, 4));
    }

    #[test]
    fn games_stay_hidden_if_the_last_write_fails_and_are_then_deleted() {
        let site = Site::new();
        site.club(LadderKind::Position, 4);
        let rows = past_games(20, 6);
        let (club, plan) = plan(&site, &rows);
        let import = begin(&club);
        let refused =
            site.app.with_consent(Consent::Preview, None).store_and_publish(&site.director, &club, &plan, &import);
        assert!(matches!(refused, Err(Error::Unconfirmed(_))));
        let leftovers = || site.app.store.read(|conn| import.leftovers(conn)).unwrap().len();
        assert_eq!((size(&site), leftovers()), ((0, 4), 20));

        assert_eq!(site.app.import_club_games(&site.director, "club", &rows, true).unwrap(), 20);
        site.app.delete_leftovers(&import).unwrap();
        assert_eq!((size(&site), leftovers()), ((20, 6), 0));
    }

    #[test]
    fn a_plan_outlasts_a_game_of_today_but_not_the_same_sheet() {
        let site = Site::new();
        let members = site.club(LadderKind::Position, 4);
        let rows = &past_games(100, 4)[..20];
        let (club, plan) = plan(&site, rows);
        site.club_win([members[0], members[1]], None);
        assert_eq!(site.app.import_in_batches(&site.director, &club, &plan).unwrap(), Some(20));
        assert_eq!(site.app.import_in_batches(&site.director, &club, &plan).unwrap(), None);
        assert_eq!(size(&site), (21, 4));
    }
}
