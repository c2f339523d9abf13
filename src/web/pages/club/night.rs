//! Club night: pick two names, or have the evening's games proposed.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::games::rows;
use crate::app::{Club, GameFilter, GameId, PlayerId};
use crate::ladder::{MemberId, propose};
use crate::rating::Rank;
use crate::web::extract::Context;
use crate::web::pages::game::row::GameRow;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show)).service(resource("/evening").get(evening));
}

/// More than any room holds, and few enough to match at once.
const MOST_PRESENT: usize = 300;
/// The games that the proposal looks back over, for each person present.
const LOOK_BACK: usize = 4;

#[derive(Template)]
#[template(path = "club/night.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    /// The name picked so far. A member who is not staff always picks for themselves.
    first: Option<PlayerId>,
    plan: Plan,
    waiting: Option<String>,
    /// The game just entered, for undoing.
    last: Vec<GameRow<'a>>,
}

/// The proposed games still to be entered. It travels in the address, as `1-2.3-4`, so that it holds still.
pub struct Plan(pub Vec<[PlayerId; 2]>);

impl Plan {
    pub fn of(cx: &Context) -> Self {
        let pair = |text: &str| text.split_once('-').and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
        Self(cx.query.get("plan").unwrap_or_default().split('.').filter_map(pair).take(MOST_PRESENT).collect())
    }

    pub fn query(&self) -> String {
        format!("plan={}", self.0.iter().map(|[a, b]| format!("{a}-{b}")).collect::<Vec<_>>().join("."))
    }
}

impl Page<'_> {
    fn pick_path(&self, id: &PlayerId) -> String {
        match self.first {
            Some(first) => format!("{}/play/{first}/{id}?{}", self.club.path(), self.plan.query()),
            None => format!("?first={id}&{}", self.plan.query()),
        }
    }

    fn name(&self, id: &PlayerId) -> String {
        self.club.name_of((*id).into())
    }

    /// Everyone who can be picked, with their rank.
    fn names(&self) -> Vec<(PlayerId, String, Rank)> {
        let shown = |(id, name)| {
            let member = self.club.member(id).filter(|member| !self.club.has_left(member))?;
            Some((id, name, self.club.rank_of(member)))
        };
        self.club.distinct_names().into_iter().filter_map(shown).collect()
    }
}

/// The game named by `undo` in the address, or none.
pub fn just_entered(cx: &Context) -> GameFilter {
    GameFilter::One(cx.query.parsed("undo").unwrap_or(GameId(0)))
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let (club, [last], said) = cx.app.club_games(&cx.actor, &slug, [just_entered(cx)])?;
        let member = |name| cx.query.parsed::<PlayerId>(name).and_then(|id| club.member(id));
        let first = club
            .access
            .player
            .filter(|_| club.access.role.is_none())
            .or(member("first").map(|member| member.seat.player));
        let mut plan = Plan::of(cx);
        plan.0.retain(|pair| pair.iter().all(|&id| club.is_present(id)));
        let waiting = member("waiting").map(|member| club.name_of(member.seat.player.into()));
        Reply::page(&Page { cx, club: &club, first, plan, waiting, last: rows(cx, &club, &last, &said) })
    })
    .await
}

async fn evening(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let here: std::collections::BTreeSet<PlayerId> =
            cx.query.all("here").filter_map(|id| id.parse().ok()).take(MOST_PRESENT).collect();
        let latest = GameFilter::Latest { skip: 0, take: (LOOK_BACK * here.len()) as i64 };
        let (club, [latest], _) = cx.app.club_games(&cx.actor, &slug, [latest])?;
        club.access.require_to_act_for(club.access.player.as_slice())?;
        let present: Vec<_> = here.into_iter().filter(|&id| club.is_present(id)).map(MemberId::from).collect();
        let recent: Vec<_> = latest.iter().map(|stored| stored.game.players.map(MemberId::from)).collect();
        let (games, waiting) = propose(&club.state, &present, &recent);
        let plan = Plan(games.into_iter().map(|pair| pair.map(PlayerId::from)).collect());
        Ok(Reply::see(format!("{}/play?{}&waiting={}", club.path(), plan.query(), waiting.map_or(0, |id| id.0))))
    })
    .await
}
