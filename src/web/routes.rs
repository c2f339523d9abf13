//! The route of every page. Who may use one is decided by the use case that it calls.

use std::sync::LazyLock;

use super::lanes::Lane::{Crowd, Files, Hashing, Pairing};
use super::pages::{account, claim, club, desk, event, game, home, language, player_list, round, series, staff};
use super::reply::Reply;
use super::request::Request;
use super::route::Manner::{Bare, Cached, Queued};
use super::route::{Route, Verb};
use super::{api, assets, health, metrics};
use crate::app::Result;
use crate::{exchange, record};

type Page = fn(&Request) -> Result<Reply>;

/// The pages', then the API's.
pub fn all() -> impl Iterator<Item = &'static Route> {
    PAGES.iter().chain(api::OPERATIONS.iter().map(|operation| &operation.route))
}

fn get(pattern: &str, page: Page) -> Route {
    Route::new(Verb::Get, pattern, page)
}

fn post(pattern: &str, page: Page) -> Route {
    Route::new(Verb::Post, pattern, page)
}

fn upload(pattern: &str, limit: usize, page: Page) -> Route {
    Route::new(Verb::Upload(limit), pattern, page)
}

#[rustfmt::skip]
static PAGES: LazyLock<Vec<Route>> = LazyLock::new(|| vec![
    get("/", home::show),
    get("/healthz", health::show).served(Bare),
    get("/metrics", metrics::show),
    get("/static/{file}", assets::serve).served(Bare),
    get("/language", language::switch),

    get("/sign-in", account::sign_in::form),
    post("/sign-in", account::sign_in::form).served(Queued(Hashing)),
    post("/sign-out", account::sign_in::sign_out),
    get("/sign-up", account::sign_in::sign_up),
    post("/sign-up", account::sign_in::sign_up).served(Queued(Hashing)),
    get("/invitation/{invitation}", account::sign_in::sign_up),
    post("/invitation/{invitation}", account::sign_in::sign_up).served(Queued(Hashing)),
    get("/set-up/{set_up}", account::sign_in::sign_up),
    post("/set-up/{set_up}", account::sign_in::sign_up).served(Queued(Hashing)),
    get("/reset/{key}", account::sign_in::reset),
    post("/reset/{key}", account::sign_in::reset).served(Queued(Hashing)),

    get("/account", account::show),
    post("/account/password", account::change_password).served(Queued(Hashing)),
    post("/account/tokens", account::create_token),
    post("/account/tokens/{id}/revoke", account::revoke_token),
    get("/admin", account::admin::show),
    post("/admin/sign-up", account::admin::set_sign_up),
    post("/admin/invitations", account::admin::invite),
    post("/admin/accounts", account::admin::add_account).served(Queued(Hashing)),
    get("/admin/accounts/{id}", account::admin::edit_account),
    post("/admin/accounts/{id}", account::admin::edit_account).served(Queued(Hashing)),
    post("/admin/accounts/{id}/reset", account::admin::offer_reset),

    get("/new/event", event::new::form),
    post("/new/event", event::new::form),
    get("/import", event::import::form),
    upload("/import", exchange::MAX_ARCHIVE_BYTES, event::import::form),

    get("/events/{slug}", event::show).served(Cached),
    get("/events/{slug}/settings", event::settings::form),
    post("/events/{slug}/settings", event::settings::form),
    get("/events/{slug}/standings", event::standings::show).served(Cached),
    get("/events/{slug}/files", event::files::show),
    get("/events/{slug}/files/{format}", event::files::download).served(Queued(Files)),
    get("/events/{slug}/files/{format}/check", event::files::check).served(Queued(Files)),
    get("/events/{slug}/settings/sections", event::sections::form),
    post("/events/{slug}/settings/sections", event::sections::form),
    post("/events/{slug}/settings/sections/remove", event::sections::remove),
    get("/events/{slug}/settings/wishes", event::wishes::form),
    post("/events/{slug}/settings/wishes", event::wishes::form),
    post("/events/{slug}/settings/wishes/{id}/drop", event::wishes::drop_one),

    get("/events/{slug}/players", event::players::show).served(Cached),
    post("/events/{slug}/players", event::players::add),
    post("/events/{slug}/players/paste", player_list::submit),
    upload("/events/{slug}/players/file", exchange::MAX_BYTES, player_list::submit),
    get("/events/{slug}/players/suggestions", event::ratings::suggestions),
    get("/events/{slug}/players/ratings", event::ratings::form),
    upload("/events/{slug}/players/ratings", exchange::MAX_BYTES, event::ratings::form),
    get("/events/{slug}/players/ratings/{office}", event::ratings::refresh),
    post("/events/{slug}/players/ratings/{office}", event::ratings::refresh),
    post("/events/{slug}/players/ratings/{office}/remove", event::ratings::remove),
    get("/events/{slug}/players/choose", event::candidates::form),
    post("/events/{slug}/players/choose", event::candidates::form),
    get("/events/{slug}/players/roster", event::roster::show),
    post("/events/{slug}/players/roster", event::roster::enter),
    get("/events/{slug}/players/{id}", event::player::show).served(Cached),
    post("/events/{slug}/players/{id}", event::player::edit),
    post("/events/{slug}/players/{id}/withdraw", event::player::withdraw),
    post("/events/{slug}/players/{id}/disqualify", event::player::disqualify),
    post("/events/{slug}/players/{id}/team", event::player::rename_team),
    post("/events/{slug}/players/{id}/remove", event::player::remove),

    get("/events/{slug}/rounds", round::current),
    get("/events/{slug}/rounds/{n}", round::show).served(Cached),
    post("/events/{slug}/rounds/{n}/pairing", round::pair).served(Queued(Pairing)),
    post("/events/{slug}/rounds/{n}/publish", round::publish),
    post("/events/{slug}/rounds/{n}/mend", round::mend).served(Queued(Pairing)),
    post("/events/{slug}/rounds/{n}/take-back", round::take_back),
    get("/events/{slug}/rounds/{n}/edit", round::edit::show),
    post("/events/{slug}/rounds/{n}/edit", round::edit::submit),
    get("/events/{slug}/rounds/{n}/records", round::records::form),
    upload("/events/{slug}/rounds/{n}/records", record::MAX_BUNDLE_BYTES, round::records::form),
    post("/events/{slug}/rounds/{n}/records/{id}", round::records::place),

    get("/events/{slug}/live", event::live),
    get("/events/{slug}/enter", event::entry::form),
    post("/events/{slug}/enter", event::entry::form),
    get("/events/{slug}/screen", event::screen::show),
    get("/events/{slug}/prizes", event::prizes::form).served(Cached),
    post("/events/{slug}/prizes", event::prizes::form),
    get("/events/{slug}/desk", desk::show),
    post("/events/{slug}/desk", desk::submit),
    get("/events/{slug}/desk/players", desk::check_in::show),
    post("/events/{slug}/desk/players", desk::check_in::submit),
    get("/events/{slug}/desk/entry", desk::entry_rules::form),
    post("/events/{slug}/desk/entry", desk::entry_rules::form),
    get("/events/{slug}/desk/timetable", desk::timetable::form),
    post("/events/{slug}/desk/timetable", desk::timetable::form),
    get("/events/{slug}/desk/journal", desk::journal::form),
    post("/events/{slug}/desk/journal", desk::journal::form),
    get("/events/{slug}/desk/paper/{paper}", desk::paper::show),

    get("/me/{key}", event::own_page::show).served(Queued(Crowd)),
    get("/me/{key}/live", event::own_page::live),
    post("/me/{key}/{player}/parts/{part}", event::own_page::change),
    post("/me/{key}/{player}/games/{id}/draw", event::own_page::draw),
    post("/me/{key}/{player}/games/{id}/report", event::own_page::report),
    upload("/me/{key}/{player}/games/{id}/record", record::MAX_BYTES, event::own_page::attach),

    get("/new/match", series::settings::create),
    post("/new/match", series::settings::create),
    get("/matches/{slug}", series::show).served(Cached),
    get("/matches/{slug}/settings", series::settings::settings),
    post("/matches/{slug}/settings", series::settings::settings),

    get("/new/club", club::settings::create),
    post("/new/club", club::settings::create),
    get("/clubs/{slug}", club::ladder::show).served(Cached),
    post("/clubs/{slug}/ladder", club::ladder::tell),
    get("/clubs/{slug}/ladder.csv", club::files::ladder),
    get("/clubs/{slug}/seasons/{n}", club::ladder::season),
    get("/clubs/{slug}/settings", club::settings::form),
    post("/clubs/{slug}/settings", club::settings::form),
    get("/clubs/{slug}/adjust", club::adjust::show),
    post("/clubs/{slug}/adjust", club::adjust::submit),
    post("/clubs/{slug}/adjust/season", club::adjust::close_season),
    post("/clubs/{slug}/adjust/{id}/undo", club::adjust::undo),

    get("/clubs/{slug}/players", club::members::show).served(Cached),
    post("/clubs/{slug}/players", club::members::add_one),
    post("/clubs/{slug}/players/paste", player_list::submit),
    upload("/clubs/{slug}/players/file", exchange::MAX_BYTES, player_list::submit),
    get("/clubs/{slug}/players/{id}", club::member::show).served(Cached),
    post("/clubs/{slug}/players/{id}", club::member::edit),
    post("/clubs/{slug}/players/{id}/merge", club::member::merge),
    post("/clubs/{slug}/players/{id}/remove", club::member::remove),

    get("/clubs/{slug}/play", club::night::show),
    get("/clubs/{slug}/play/evening", club::night::evening),
    get("/clubs/{slug}/play/board", club::board::show),
    get("/clubs/{slug}/play/{first}/{second}", club::play::form),
    post("/clubs/{slug}/play/{first}/{second}", club::play::form),
    get("/clubs/{slug}/games", club::games::show).served(Cached),
    get("/clubs/{slug}/games.csv", club::files::games),
    get("/clubs/{slug}/games/import", club::files::import),
    upload("/clubs/{slug}/games/import", exchange::MAX_BYTES, club::files::import),
    post("/clubs/{slug}/games/{id}/correct", club::correction::submit),
    post("/clubs/{slug}/games/{id}/remove", club::correction::remove),

    post("/{kind:matches|clubs}/{slug}/players/{id}/invite", claim::invite),
    get("/place/{secret}", claim::form),
    post("/place/{secret}", claim::form).served(Queued(Hashing)),
    get("/join/{secret}", claim::join),
    post("/join/{secret}", claim::join).served(Queued(Hashing)),

    get("/{kind:events|matches|clubs}/{slug}/staff", staff::show),
    post("/{kind:events|matches|clubs}/{slug}/staff", staff::add),
    post("/{kind:events|matches|clubs}/{slug}/staff/invite", staff::invite),
    post("/{kind:events|matches|clubs}/{slug}/staff/{id}/remove", staff::remove),
    post("/{kind:events|matches|clubs}/{slug}/archive", staff::archive),
    post("/{kind:events|matches|clubs}/{slug}/delete", staff::delete),
    get("/{kind:events|matches|clubs}/{slug}/games/{id}", game::show),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/winner", game::result::tap),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/result", game::result::detail),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/count", game::result::count),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/draw", game::draw),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/terms", game::change_terms),
    get("/{kind:events|matches|clubs}/{slug}/games/{id}/record", game::record::download),
    upload("/{kind:events|matches|clubs}/{slug}/games/{id}/record", record::MAX_BYTES, game::record::attach),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/record/remove", game::record::remove),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/ruling", game::record::rule),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/penalties", game::result::penalise),
    get("/{kind:events|matches|clubs}/{slug}/games/{id}/moves", game::recorder::moves),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/recording", game::recorder::start),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/recording/discard", game::recorder::discard),
    get("/{kind:events|matches|clubs}/{slug}/games/{id}/recorder/{key}", game::recorder::show),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/recorder/{key}", game::recorder::show).served(Queued(Files)),
    post("/{kind:events|matches|clubs}/{slug}/games/{id}/recorder/{key}/taps", game::recorder::tap),
]);
