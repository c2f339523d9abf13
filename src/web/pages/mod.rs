//! The pages, one file a resource, each with its own `configure`. `templates/` mirrors this folder.

mod account;
mod chart;
mod circuit;
mod claim;
mod clock_panel;
mod club;
mod confirm;
mod dates;
mod desk;
mod embed;
mod event;
mod frame;
mod game;
mod heading;
mod home;
mod language;
mod look;
mod mail;
mod matches;
mod people;
mod photo;
mod player_list;
mod preview;
pub mod qr;
mod quick;
mod refusal;
mod repeats;
mod round;
mod share;
mod staff;
mod submit;
mod table_form;

use actix_web::middleware::from_fn;
use actix_web::web::{ServiceConfig, resource, scope};
pub use frame::Frame;
pub use repeats::RecentReplies;

use super::metrics;
use super::middleware::{authenticate, headers, origin};

/// Who may use a route is decided by the use case that it calls.
pub fn configure(config: &mut ServiceConfig) {
    let pages = scope("")
        .configure(home::configure)
        .service(scope("/me/{key}").configure(event::own_page::configure).wrap(headers::no_store()))
        .service(scope("/events/{slug}").configure(event::configure))
        .service(scope("/matches/{slug}").configure(matches::configure))
        .service(scope("/clubs/{slug}").configure(club::configure))
        .service(scope("/circuits/{slug}").configure(circuit::configure))
        .service(scope("/people/{person}").configure(people::configure))
        .configure(event::new::configure)
        .configure(event::import::configure)
        .configure(matches::settings::configure_new)
        .configure(club::settings::configure_new)
        .configure(circuit::settings::configure_new)
        .configure(mail::configure)
        .service(scope("/account").configure(account::configure).wrap(from_fn(authenticate::refuse_tokens)))
        .service(scope("/admin").configure(account::admin::configure).wrap(from_fn(authenticate::refuse_tokens)))
        .configure(account::sign_in::configure)
        .service(scope("/quick").configure(quick::configure).wrap(headers::no_store()))
        .configure(clock_panel::configure)
        .configure(claim::configure)
        .configure(language::configure)
        .configure(look::configure)
        .service(resource("/metrics").get(metrics::show))
        .wrap(from_fn(origin::refuse_foreign))
        .wrap(from_fn(authenticate::identify))
        .wrap(from_fn(refusal::as_page));
    // Nobody is signed in to a framed page, so it can show and do nothing that a visitor could not.
    config.service(scope("/embed").configure(embed::configure).wrap(from_fn(refusal::as_page))).service(pages);
}
