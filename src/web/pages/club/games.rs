//! A club's games, newest first.

use askama::Template;

use crate::app::{Club, Result};
use crate::store::competitions::Competition;
use crate::store::games::{StoredGame, Which};
use crate::store::reports::Report;
use crate::web::pages::game::row::{GameRow, Press};
use crate::web::reply::Reply;
use crate::web::request::Request;

const PER_PAGE: i64 = 50;

#[derive(Template)]
#[template(path = "club/games.html")]
struct Page<'a> {
    cx: &'a Request,
    club: &'a Club,
    rows: Vec<GameRow<'a>>,
    older: Option<u32>,
    events: Vec<Competition>,
}

/// A game that awaits a result takes it in one tap, from whoever may give it.
pub fn rows<'a>(cx: &'a Request, club: &'a Club, games: &'a [StoredGame], said: &[Report]) -> Vec<GameRow<'a>> {
    let row = |stored: &'a StoredGame| {
        let [first, second] = stored.game.players.map(|id| club.member(id).map(|member| &member.player));
        let mut row = GameRow::new(cx, &club.access.competition, stored, [first?, second?]).with_reports(said);
        for seat in &mut row.seats {
            seat.rank = Some(club.state.standing(seat.id.into()).playing_rank(&club.rules().ladder));
        }
        let awaits_reader = stored.game.outcome().is_none() && club.access.can_act_for(&stored.game.players);
        Some(row.pressing(if awaits_reader { Press::EntersWin } else { Press::OpensPlayer }))
    };
    games.iter().filter_map(row).collect()
}

pub fn show(cx: &Request) -> Result<Reply> {
    let page = cx.query.parsed::<u16>("page").map_or(1, u32::from).max(1);
    let latest = Which::Latest { skip: i64::from(page - 1) * PER_PAGE, take: PER_PAGE + 1 };
    let (club, [mut games], said) = cx.app.club_games(&cx.actor, cx.slug(), [latest])?;
    let older = (games.len() > PER_PAGE as usize).then_some(page + 1);
    games.truncate(PER_PAGE as usize);
    Reply::page(&Page {
        cx,
        club: &club,
        rows: rows(cx, &club, &games, &said),
        older,
        events: cx.app.club_events(&club)?,
    })
}
