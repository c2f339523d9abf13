//! Finding a player in any section, with their table and how they stand.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::entrants;
use crate::app::{Event, FoundPlayers, PlayerId, WholeEvent};
use crate::text::{Message, msg};
use crate::tournament::Player;
use crate::web::extract::Context;
use crate::web::pages::game::row::GameRow;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/find").get(show));
}

#[derive(Template)]
#[template(path = "event/find.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    has_asked: bool,
    found: Vec<Found<'a>>,
    more: usize,
}

struct Found<'a> {
    event: &'a Event,
    player: &'a Player,
    path: String,
    /// The round being played, or the last. 0 before the first.
    round: usize,
    game: Option<GameRow<'a>>,
    /// Why there is no game, if that is known.
    status: Option<Message>,
    place: Option<usize>,
    /// Only once the event is finalised.
    promotion: Option<Message>,
}

fn found<'a>(cx: &'a Context, whole: &'a WholeEvent, id: PlayerId) -> Option<Found<'a>> {
    let at = whole.place_of(id)?;
    let (round, player, own) = (whole.current(), &whole.tournament.players[at], whole.with_partner(at));
    let pairing = whole.tournament.round(round);
    let game =
        pairing.and_then(|round| round.games.iter().position(|game| game.players.iter().any(|at| own.contains(at))));
    let has_bye = pairing.is_some_and(|round| round.byes.contains(&at));
    let entrant = whole.teams.as_ref().map_or(Some(at), |teams| teams.team_of[at]);
    let standings = whole.standings();
    let standing = standings.rows.iter().find(|row| Some(row.player) == entrant);
    let is_final = whole.event.access.competition.listing.finalised;
    let promotions = if is_final { whole.event.settings().prizes.promotions(&standings) } else { Vec::new() };
    let promotion = promotions.into_iter().find(|own| Some(own.player) == entrant);
    Some(Found {
        event: &whole.event,
        player,
        path: whole.event.access.competition.player_path(id),
        round,
        game: game.map(|game| {
            GameRow::in_event(cx, whole, round, game).with_id(format!("game-of-{id}-{}", whole.event.stage.id))
        }),
        promotion: promotion.map(|own| own.describe(player.rank)),
        status: has_bye.then(|| msg!("turn-bye")).or_else(|| entrants::status(player)),
        place: standing.and_then(|row| row.place_in_category).filter(|_| round > 0 && whole.open_games(round) == 0),
    })
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let typed: String = cx.query.get("q").unwrap_or_default().chars().take(Player::TEXT_LENGTH).collect();
        let (event, FoundPlayers { stages, found: players, more }) = cx.app.find_players(&cx.actor, &slug, &typed)?;
        let found = players.into_iter().filter_map(|(stage, id)| found(cx, stages.get(&stage)?, id)).collect();
        Reply::page(&Page { cx, event: &event, has_asked: !typed.trim().is_empty(), found, more })
    })
    .await
}
