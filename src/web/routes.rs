//! Every route. Who may use one is decided by the use case that it calls.

use super::pages::{
    account, admin, event, game, game_result, home, import, new_event, player, players, round, round_edit, settings,
    sign_in, staff, standings,
};
use super::reply::Reply;
use super::request::Request;
use super::{api, assets};
use crate::app::Result;

pub type Handler = fn(&Request) -> Result<Reply>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Get,
    Post,
    Put,
    /// A POST that carries a file of at most this many bytes.
    Upload(usize),
}

use Verb::{Get, Post, Put, Upload};

#[rustfmt::skip]
pub const ROUTES: &[(Verb, &str, Handler)] = &[
    (Get, "/", home::show),
    (Get, "/healthz", api::health),
    (Get, "/static/{file}", assets::serve),

    (Get, "/sign-in", sign_in::form),
    (Post, "/sign-in", sign_in::form),
    (Post, "/sign-out", sign_in::sign_out),
    (Get, "/sign-up", sign_in::sign_up),
    (Post, "/sign-up", sign_in::sign_up),
    (Get, "/invitation/{invitation}", sign_in::sign_up),
    (Post, "/invitation/{invitation}", sign_in::sign_up),
    (Get, "/set-up/{set_up}", sign_in::sign_up),
    (Post, "/set-up/{set_up}", sign_in::sign_up),

    (Get, "/account", account::show),
    (Post, "/account/password", account::change_password),
    (Post, "/account/tokens", account::create_token),
    (Post, "/account/tokens/{id}/revoke", account::revoke_token),
    (Get, "/admin", admin::show),
    (Post, "/admin/sign-up", admin::set_sign_up),
    (Post, "/admin/invitations", admin::invite),
    (Post, "/admin/accounts", admin::add_account),
    (Get, "/admin/accounts/{id}", admin::edit_account),
    (Post, "/admin/accounts/{id}", admin::edit_account),

    (Get, "/new/event", new_event::form),
    (Post, "/new/event", new_event::form),
    (Get, "/import", import::form),
    (Upload(crate::exchange::MAX_BYTES), "/import", import::form),

    (Get, "/events/{slug}", event::show),
    (Get, "/events/{slug}/settings", settings::form),
    (Post, "/events/{slug}/settings", settings::form),
    (Get, "/events/{slug}/staff", staff::show),
    (Post, "/events/{slug}/staff", staff::add),
    (Post, "/events/{slug}/staff/{id}/remove", staff::remove),
    (Post, "/events/{slug}/archive", staff::archive),
    (Post, "/events/{slug}/delete", staff::delete),
    (Get, "/events/{slug}/standings", standings::show),

    (Get, "/events/{slug}/players", players::show),
    (Post, "/events/{slug}/players", players::add),
    (Post, "/events/{slug}/players/paste", players::paste),
    (Get, "/events/{slug}/players/{id}", player::show),
    (Post, "/events/{slug}/players/{id}", player::edit),
    (Post, "/events/{slug}/players/{id}/withdraw", player::withdraw),
    (Post, "/events/{slug}/players/{id}/remove", player::remove),

    (Get, "/events/{slug}/rounds/{n}", round::show),
    (Post, "/events/{slug}/rounds/{n}/pairing", round::pair),
    (Post, "/events/{slug}/rounds/{n}/publish", round::publish),
    (Post, "/events/{slug}/rounds/{n}/take-back", round::take_back),
    (Get, "/events/{slug}/rounds/{n}/edit", round_edit::show),
    (Post, "/events/{slug}/rounds/{n}/edit", round_edit::submit),

    (Get, "/events/{slug}/games/{id}", game::show),
    (Post, "/events/{slug}/games/{id}/winner", game_result::tap),
    (Post, "/events/{slug}/games/{id}/result", game_result::detail),
    (Post, "/events/{slug}/games/{id}/count", game_result::count),
    (Post, "/events/{slug}/games/{id}/draw", game::draw),
    (Post, "/events/{slug}/games/{id}/terms", game::change_terms),
    (Get, "/events/{slug}/games/{id}/record", game::download_record),
    (Upload(crate::record::MAX_BYTES), "/events/{slug}/games/{id}/record", game::attach_record),
    (Post, "/events/{slug}/games/{id}/record/remove", game::remove_record),

    (Get, "/api/v1/events/{slug}/rounds/{n}", api::rounds::show),
    (Post, "/api/v1/events/{slug}/rounds/{n}/pairing", api::rounds::pair),
    (Put, "/api/v1/events/{slug}/rounds/{n}/tables/{t}/result", api::rounds::record_result),
];
