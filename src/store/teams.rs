//! Teams and pairs. Each belongs to a section, and keeps its members through that section's stages.

use diesel::prelude::*;

use super::schema::{entrants, teams};
use super::{Conn, Result, SectionId, StageId, TeamId, stages};
use crate::text::fold;

fn find(conn: &mut Conn, section: SectionId, name: &str) -> Result<Option<TeamId>> {
    let own = teams::table.filter(teams::section_id.eq(section));
    Ok(own.filter(teams::folded_name.eq(fold(name))).select(teams::id).first(conn).optional()?)
}

/// The team of this name, whatever its case and accents, which is made if there is none. An empty name is no team.
pub(super) fn named(conn: &mut Conn, stage: StageId, name: &str) -> Result<Option<TeamId>> {
    if name.is_empty() {
        return Ok(None);
    }
    let section = stages::section_of(conn, stage)?;
    if let Some(known) = find(conn, section, name)? {
        return Ok(Some(known));
    }
    let row = (teams::section_id.eq(section), teams::name.eq(name), teams::folded_name.eq(fold(name)));
    Ok(Some(diesel::insert_into(teams::table).values(row).returning(teams::id).get_result(conn)?))
}

/// Another team of the same section that has this name.
pub fn namesake(conn: &mut Conn, id: TeamId, name: &str) -> Result<Option<TeamId>> {
    let section = teams::table.find(id).select(teams::section_id).first(conn)?;
    Ok(find(conn, section, name)?.filter(|&other| other != id))
}

pub fn has_members(conn: &mut Conn, id: TeamId) -> Result<bool> {
    let members = entrants::table.filter(entrants::team_id.eq(id)).filter(entrants::removed.eq(false));
    Ok(members.count().get_result::<i64>(conn)? > 0)
}

pub fn rename(conn: &mut Conn, id: TeamId, name: &str) -> Result<()> {
    diesel::update(teams::table.find(id))
        .set((teams::name.eq(name), teams::folded_name.eq(fold(name))))
        .execute(conn)?;
    Ok(())
}

/// Folds the names that a migration left unfolded, and makes one team of those that then have the same name.
pub(super) fn fold_names(conn: &mut Conn) -> Result<()> {
    let unfolded = teams::table.filter(teams::folded_name.is_null()).order(teams::id);
    for (id, name) in unfolded.select((teams::id, teams::name)).load::<(TeamId, String)>(conn)? {
        let Some(first) = namesake(conn, id, &name)? else {
            rename(conn, id, &name)?;
            continue;
        };
        diesel::update(entrants::table.filter(entrants::team_id.eq(id)))
            .set(entrants::team_id.eq(first))
            .execute(conn)?;
        diesel::delete(teams::table.find(id)).execute(conn)?;
    }
    Ok(())
}
