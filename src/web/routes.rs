//! Every route. Who may use one is decided by the use case that it calls.

use actix_web::http::Method;

use Verb::{Get, Post, Upload};

use super::pages::{
    account, admin, candidates, claim, club, desk, entry, event, files, game, game_record, game_result, home, import,
    language, match_form, new_event, own_page, player, player_list, players, prizes, ratings, recorder, roster, round,
    round_edit, round_records, screen, sections, series, settings, sign_in, staff, standings, wishes,
};
use super::reply::Reply;
use super::request::Request;
use super::{api, assets, metrics};
use crate::app::Result;

type Page = fn(&Request) -> Result<Reply>;
pub type Handler = &'static (dyn Fn(&Request) -> Result<Reply> + Send + Sync);

pub type Route = (Verb, &'static str, Handler);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Get,
    Post,
    Put,
    Patch,
    Delete,
    /// A form's POST that carries files of at most this many bytes.
    Upload(usize),
    /// A body that is one file, of at most this many bytes.
    PostFile(usize),
    PutFile(usize),
}

impl Verb {
    pub fn method(self) -> Method {
        match self {
            Get => Method::GET,
            Post | Upload(_) | Self::PostFile(_) => Method::POST,
            Self::Put | Self::PutFile(_) => Method::PUT,
            Self::Patch => Method::PATCH,
            Self::Delete => Method::DELETE,
        }
    }
}

/// The pages', then the API's. Those of one path are together, and a fixed path comes before a pattern that covers it.
pub fn all() -> impl Iterator<Item = Route> {
    let pages = PAGES.iter().map(|(verb, path, page)| (*verb, *path, page as Handler));
    pages.chain(
        api::OPERATIONS
            .iter()
            .map(|operation| (operation.verb, operation.path.as_str(), &*operation.handler as Handler)),
    )
}

#[rustfmt::skip]
const PAGES: &[(Verb, &str, Page)] = &[
    (Get, "/", home::show),
    (Get, "/healthz", api::health),
    (Get, "/metrics", metrics::show),
    (Get, "/static/{file}", assets::serve),
    (Get, "/language", language::switch),

    (Get, "/sign-in", sign_in::form),
    (Post, "/sign-in", sign_in::form),
    (Post, "/sign-out", sign_in::sign_out),
    (Get, "/sign-up", sign_in::sign_up),
    (Post, "/sign-up", sign_in::sign_up),
    (Get, "/invitation/{invitation}", sign_in::sign_up),
    (Post, "/invitation/{invitation}", sign_in::sign_up),
    (Get, "/set-up/{set_up}", sign_in::sign_up),
    (Post, "/set-up/{set_up}", sign_in::sign_up),
    (Get, "/reset/{key}", sign_in::reset),
    (Post, "/reset/{key}", sign_in::reset),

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
    (Post, "/admin/accounts/{id}/reset", admin::offer_reset),

    (Get, "/new/event", new_event::form),
    (Post, "/new/event", new_event::form),
    (Get, "/import", import::form),
    (Upload(crate::exchange::MAX_ARCHIVE_BYTES), "/import", import::form),

    (Get, "/events/{slug}", event::show),
    (Get, "/events/{slug}/settings", settings::form),
    (Post, "/events/{slug}/settings", settings::form),
    (Get, "/events/{slug}/standings", standings::show),
    (Get, "/events/{slug}/files", files::show),
    (Get, "/events/{slug}/files/{format}", files::download),
    (Get, "/events/{slug}/files/{format}/check", files::check),
    (Get, "/events/{slug}/settings/sections", sections::form),
    (Post, "/events/{slug}/settings/sections", sections::form),
    (Post, "/events/{slug}/settings/sections/remove", sections::remove),
    (Get, "/events/{slug}/settings/wishes", wishes::form),
    (Post, "/events/{slug}/settings/wishes", wishes::form),
    (Post, "/events/{slug}/settings/wishes/{id}/drop", wishes::drop_one),

    (Get, "/events/{slug}/players", players::show),
    (Post, "/events/{slug}/players", players::add),
    (Post, "/events/{slug}/players/paste", player_list::submit),
    (Upload(crate::exchange::MAX_BYTES), "/events/{slug}/players/file", player_list::submit),
    (Get, "/events/{slug}/players/suggestions", ratings::suggestions),
    (Get, "/events/{slug}/players/ratings", ratings::form),
    (Upload(crate::exchange::MAX_BYTES), "/events/{slug}/players/ratings", ratings::form),
    (Get, "/events/{slug}/players/ratings/{office}", ratings::refresh),
    (Post, "/events/{slug}/players/ratings/{office}", ratings::refresh),
    (Post, "/events/{slug}/players/ratings/{office}/remove", ratings::remove),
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

    (Get, "/events/{slug}/live", event::live),
    (Get, "/events/{slug}/enter", entry::form),
    (Post, "/events/{slug}/enter", entry::form),
    (Get, "/events/{slug}/screen", screen::show),
    (Get, "/events/{slug}/prizes", prizes::form),
    (Post, "/events/{slug}/prizes", prizes::form),
    (Get, "/events/{slug}/desk", desk::show),
    (Post, "/events/{slug}/desk", desk::submit),
    (Get, "/events/{slug}/desk/players", desk::check_in::show),
    (Post, "/events/{slug}/desk/players", desk::check_in::submit),
    (Get, "/events/{slug}/desk/entry", desk::entry_rules::form),
    (Post, "/events/{slug}/desk/entry", desk::entry_rules::form),
    (Get, "/events/{slug}/desk/timetable", desk::timetable::form),
    (Post, "/events/{slug}/desk/timetable", desk::timetable::form),
    (Get, "/events/{slug}/desk/journal", desk::journal::form),
    (Post, "/events/{slug}/desk/journal", desk::journal::form),
    (Get, "/events/{slug}/desk/paper/{paper}", desk::paper::show),

    (Get, "/me/{key}", own_page::show),
    (Get, "/me/{key}/live", own_page::live),
    (Post, "/me/{key}/{player}/parts/{part}", own_page::change),
    (Post, "/me/{key}/{player}/games/{id}/draw", own_page::draw),
    (Post, "/me/{key}/{player}/games/{id}/report", own_page::report),
    (Upload(crate::record::MAX_BYTES), "/me/{key}/{player}/games/{id}/record", own_page::attach),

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
    (Post, "/clubs/{slug}/players/paste", player_list::submit),
    (Upload(crate::exchange::MAX_BYTES), "/clubs/{slug}/players/file", player_list::submit),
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
    (Get, "/join/{secret}", claim::join),
    (Post, "/join/{secret}", claim::join),

    (Get, "/{kind:events|matches|clubs}/{slug}/staff", staff::show),
    (Post, "/{kind:events|matches|clubs}/{slug}/staff", staff::add),
    (Post, "/{kind:events|matches|clubs}/{slug}/staff/invite", staff::invite),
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
];
