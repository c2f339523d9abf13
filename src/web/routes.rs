//! Every route. Who may use one is decided by the use case that it calls.

use super::pages::{
    account, admin, candidates, claim, club, event, game, game_record, game_result, home, import, match_form,
    new_event, player, players, recorder, roster, round, round_edit, round_records, sections, series, settings,
    sign_in, staff, standings, wishes,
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
    (Get, "/events/{slug}/standings", standings::show),
    (Get, "/events/{slug}/settings/sections", sections::form),
    (Post, "/events/{slug}/settings/sections", sections::form),
    (Post, "/events/{slug}/settings/sections/remove", sections::remove),
    (Get, "/events/{slug}/settings/wishes", wishes::form),
    (Post, "/events/{slug}/settings/wishes", wishes::form),
    (Post, "/events/{slug}/settings/wishes/{id}/drop", wishes::drop_one),

    (Get, "/events/{slug}/players", players::show),
    (Post, "/events/{slug}/players", players::add),
    (Post, "/events/{slug}/players/paste", players::paste),
    (Get, "/events/{slug}/players/choose", candidates::form),
    (Post, "/events/{slug}/players/choose", candidates::form),
    (Get, "/events/{slug}/players/roster", roster::show),
    (Post, "/events/{slug}/players/roster", roster::enter),
    (Get, "/events/{slug}/players/{id}", player::show),
    (Post, "/events/{slug}/players/{id}", player::edit),
    (Post, "/events/{slug}/players/{id}/withdraw", player::withdraw),
    (Post, "/events/{slug}/players/{id}/remove", player::remove),

    (Get, "/events/{slug}/rounds", round::current),
    (Get, "/events/{slug}/rounds/{n}", round::show),
    (Post, "/events/{slug}/rounds/{n}/pairing", round::pair),
    (Post, "/events/{slug}/rounds/{n}/publish", round::publish),
    (Post, "/events/{slug}/rounds/{n}/take-back", round::take_back),
    (Get, "/events/{slug}/rounds/{n}/edit", round_edit::show),
    (Post, "/events/{slug}/rounds/{n}/edit", round_edit::submit),
    (Get, "/events/{slug}/rounds/{n}/records", round_records::form),
    (Upload(crate::record::MAX_BUNDLE_BYTES), "/events/{slug}/rounds/{n}/records", round_records::form),
    (Post, "/events/{slug}/rounds/{n}/records/{id}", round_records::place),

    (Get, "/new/match", match_form::create),
    (Post, "/new/match", match_form::create),
    (Get, "/matches/{slug}", series::show),
    (Get, "/matches/{slug}/settings", match_form::settings),
    (Post, "/matches/{slug}/settings", match_form::settings),

    (Get, "/new/club", club::settings::create),
    (Post, "/new/club", club::settings::create),
    (Get, "/clubs/{slug}", club::ladder::show),
    (Post, "/clubs/{slug}/ladder", club::ladder::tell),
    (Get, "/clubs/{slug}/ladder.csv", club::files::ladder),
    (Get, "/clubs/{slug}/seasons/{n}", club::ladder::season),
    (Get, "/clubs/{slug}/settings", club::settings::form),
    (Post, "/clubs/{slug}/settings", club::settings::form),
    (Get, "/clubs/{slug}/adjust", club::adjust::show),
    (Post, "/clubs/{slug}/adjust", club::adjust::submit),
    (Post, "/clubs/{slug}/adjust/season", club::adjust::close_season),
    (Post, "/clubs/{slug}/adjust/{id}/undo", club::adjust::undo),

    (Get, "/clubs/{slug}/players", club::members::show),
    (Post, "/clubs/{slug}/players", club::members::add_one),
    (Post, "/clubs/{slug}/players/paste", club::members::paste),
    (Get, "/clubs/{slug}/players/{id}", club::member::show),
    (Post, "/clubs/{slug}/players/{id}", club::member::edit),
    (Post, "/clubs/{slug}/players/{id}/merge", club::member::merge),
    (Post, "/clubs/{slug}/players/{id}/remove", club::member::remove),

    (Get, "/clubs/{slug}/play", club::night::show),
    (Get, "/clubs/{slug}/play/evening", club::night::evening),
    (Get, "/clubs/{slug}/play/board", club::board::show),
    (Get, "/clubs/{slug}/play/{first}/{second}", club::play::form),
    (Post, "/clubs/{slug}/play/{first}/{second}", club::play::form),
    (Get, "/clubs/{slug}/games", club::games::show),
    (Get, "/clubs/{slug}/games.csv", club::files::games),
    (Get, "/clubs/{slug}/games/import", club::files::import),
    (Upload(crate::exchange::MAX_BYTES), "/clubs/{slug}/games/import", club::files::import),
    (Post, "/clubs/{slug}/games/{id}/correct", club::correction::submit),
    (Post, "/clubs/{slug}/games/{id}/remove", club::correction::remove),

    (Post, "/{kind:matches|clubs}/{slug}/players/{id}/invite", claim::invite),
    (Get, "/place/{secret}", claim::form),
    (Post, "/place/{secret}", claim::form),

    (Get, "/{kind:events|matches|clubs}/{slug}/staff", staff::show),
    (Post, "/{kind:events|matches|clubs}/{slug}/staff", staff::add),
    (Post, "/{kind:events|matches|clubs}/{slug}/staff/{id}/remove", staff::remove),
    (Post, "/{kind:events|matches|clubs}/{slug}/archive", staff::archive),
    (Post, "/{kind:events|matches|clubs}/{slug}/delete", staff::delete),
    (Get, "/{kind:events|matches|clubs}/{slug}/games/{id}", game::show),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/winner", game_result::tap),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/result", game_result::detail),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/count", game_result::count),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/draw", game::draw),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/terms", game::change_terms),
    (Get, "/{kind:events|matches|clubs}/{slug}/games/{id}/record", game_record::download),
    (Upload(crate::record::MAX_BYTES), "/{kind:events|matches|clubs}/{slug}/games/{id}/record", game_record::attach),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/record/remove", game_record::remove),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/ruling", game_record::rule),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/penalties", game_result::penalise),
    (Get, "/{kind:events|matches|clubs}/{slug}/games/{id}/moves", recorder::moves),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/recording", recorder::start),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/recording/discard", recorder::discard),
    (Get, "/{kind:events|matches|clubs}/{slug}/games/{id}/recorder/{key}", recorder::show),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/recorder/{key}", recorder::show),
    (Post, "/{kind:events|matches|clubs}/{slug}/games/{id}/recorder/{key}/taps", recorder::tap),

    (Post, "/api/v1/matches", api::matches::create),
    (Get, "/api/v1/matches/{slug}", api::matches::show),
    (Post, "/api/v1/matches/{slug}/games/{n}/draw", api::matches::draw),
    (Put, "/api/v1/matches/{slug}/games/{n}/result", api::matches::record_result),
    (Get, "/api/v1/events/{slug}/rounds/{n}", api::rounds::show),
    (Post, "/api/v1/events/{slug}/rounds/{n}/pairing", api::rounds::pair),
    (Put, "/api/v1/events/{slug}/rounds/{n}/tables/{t}/result", api::rounds::record_result),
];
