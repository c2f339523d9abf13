//! The JSON API, one file a resource. `openapi.json` is made from the same handlers and their structs.

mod answer;
mod body;
mod circuits;
mod clocks;
mod club_games;
mod clubs;
mod competitions;
mod desk;
mod events;
mod files;
mod game_bodies;
mod games;
mod journal;
mod loose;
mod matches;
mod openapi;
mod paging;
mod people;
mod player_body;
mod player_lists;
mod players;
mod prizes;
mod problem;
mod promotions;
mod rating_lists;
mod round_records;
mod rounds;
mod settings;
mod shared;
mod table;
mod teams;
mod tokens;
mod webhooks;
mod wishes;

use actix_cors::Cors;
use actix_web::http::{Method, header};
use actix_web::middleware::from_fn;
use actix_web::{HttpRequest, web};
use utoipa_actix_web::scope;
use utoipa_actix_web::service_config::ServiceConfig;

use super::error::Refusal;
use super::extract::Context;
use super::middleware::{authenticate, etag, origin};
use crate::app::{Error, Kind};

pub fn configure(config: &mut web::ServiceConfig) {
    config.service(
        scope("/api")
            .app_data(web::PathConfig::default().error_handler(|_, request| bad_path(request).into()))
            .service(scope("/v1").configure(version_1))
            .wrap(from_fn(etag::add))
            .wrap(from_fn(origin::refuse_foreign))
            .wrap(from_fn(authenticate::identify))
            .wrap(from_fn(problem::as_json))
            .wrap(any_site_may_read()),
    );
}

/// With the wildcard, a browser gives a script no answer to a request that had cookies. No token can be sent either.
fn any_site_may_read() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allowed_methods([Method::GET, Method::HEAD])
        .allowed_header(header::IF_NONE_MATCH)
        .expose_headers([header::ETAG])
}

/// A write with no account is told to sign in, whatever else is wrong with it.
fn bad_path(request: &HttpRequest) -> Refusal {
    let must_sign_in = !request.method().is_safe() && Context::of(request).actor.account().is_none();
    Refusal::from(if must_sign_in { Error::SignInNeeded } else { Error::NotFound })
}

fn version_1(config: &mut ServiceConfig) {
    let events =
        scope("/events").app_data(Kind::Event).configure(competitions::configure_list).configure(events::configure_new);
    let matches = scope("/matches")
        .app_data(Kind::Match)
        .configure(competitions::configure_list)
        .configure(matches::configure_new);
    let clubs =
        scope("/clubs").app_data(Kind::Club).configure(competitions::configure_list).configure(clubs::configure_new);
    let circuits = scope("/circuits")
        .app_data(Kind::Circuit)
        .configure(competitions::configure_list)
        .configure(circuits::configure_new);
    config
        .service(events.service(scope("/{slug}").configure(one_event)))
        .service(matches.service(scope("/{slug}").configure(one_match)))
        .service(clubs.service(scope("/{slug}").configure(one_club)))
        .service(circuits.service(scope("/{slug}").configure(circuits::configure).configure(competitions::configure)))
        .service(scope("/people").configure(people::configure))
        .configure(files::configure_import)
        .configure(rating_lists::configure_site)
        .configure(tokens::configure)
        .configure(openapi::configure);
}

fn one_event(config: &mut ServiceConfig) {
    config
        .configure(rounds::configure)
        .configure(events::configure)
        .configure(players::configure)
        .configure(players::configure_event)
        .service(scope("/games/{id}").configure(games::configure).configure(games::configure_by_id))
        .configure(competitions::configure)
        .configure(round_records::configure)
        .configure(files::configure)
        .configure(teams::configure)
        .configure(rating_lists::configure)
        .configure(desk::configure)
        .configure(prizes::configure)
        .configure(promotions::configure)
        .configure(wishes::configure)
        .configure(people::configure_questions)
        .configure(webhooks::configure)
        .configure(journal::configure);
}

fn one_match(config: &mut ServiceConfig) {
    config
        .configure(matches::configure)
        .service(scope("/games/{n}").configure(games::configure).configure(matches::configure_game))
        .configure(players::configure_invitation)
        .configure(competitions::configure);
}

fn one_club(config: &mut ServiceConfig) {
    let game = scope("/games/{id}").configure(games::configure).configure(games::configure_by_id);
    config
        .configure(clubs::configure)
        .configure(club_games::configure)
        .service(game.configure(club_games::configure_game))
        .configure(players::configure)
        .configure(players::configure_club)
        .configure(people::configure_questions)
        .configure(players::configure_invitation)
        .configure(competitions::configure);
}
