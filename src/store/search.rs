//! Finding competitions by their words, and by whose they are.

use diesel::prelude::*;

use super::competitions::{Competition, Kind, Row, Visibility};
use super::schema::{competitions, players, staff};
use super::{AccountId, Conn, Result};
use crate::text::{Keyword, fold};

#[derive(Clone, Copy)]
pub enum SearchScope {
    /// The competitions that the viewer runs or plays in.
    Own,
    /// Other people's public competitions.
    Others,
    Both,
}

pub struct Search<'a> {
    pub words: &'a str,
    pub viewer: Option<AccountId>,
    pub whose: SearchScope,
    pub kind: Option<Kind>,
    pub skip: i64,
    pub take: i64,
}

/// Newest first. Other people's archived competitions are found only by a search for them.
pub fn search(conn: &mut Conn, search: &Search) -> Result<Vec<Competition>> {
    const MOST_WORDS: usize = 10;
    let viewer = search.viewer.unwrap_or(AccountId(0));
    let runs = staff::table.filter(staff::account_id.eq(viewer)).select(staff::competition_id);
    let plays_in = players::table
        .filter(players::account_id.eq(viewer))
        .filter(players::removed.eq(false))
        .select(players::competition_id);
    let own = competitions::id.eq_any(runs).or(competitions::id.eq_any(plays_in));
    let mut query = competitions::table.filter(competitions::removed.eq(false)).select(Row::as_select()).into_boxed();
    let is_public = competitions::visibility.eq(Visibility::Public.key());
    query = match search.whose {
        SearchScope::Own => query.filter(own),
        SearchScope::Others if search.words.is_empty() => {
            query.filter(diesel::dsl::not(own)).filter(is_public).filter(competitions::archived.eq(false))
        }
        SearchScope::Others => query.filter(diesel::dsl::not(own)).filter(is_public),
        SearchScope::Both => query.filter(own.or(is_public)),
    };
    if let Some(kind) = search.kind {
        query = query.filter(competitions::kind.eq(kind.key()));
    }
    // Both sides are folded, so the back ends' different rules of case never apply.
    for word in fold(search.words).split_whitespace().take(MOST_WORDS) {
        let literal = word.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        query = query.filter(competitions::search.like(format!("%{literal}%")).escape('!'));
    }
    let order = (competitions::archived, competitions::listed_on.desc(), competitions::id.desc());
    query
        .order(order)
        .limit(search.take)
        .offset(search.skip)
        .load(conn)?
        .into_iter()
        .map(Competition::try_from)
        .collect()
}
