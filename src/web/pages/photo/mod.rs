//! Counting from a photo: one page, reached from a game's page, from a player's own page and from a quick game.

mod draft;
mod place;
mod view;

use actix_web::Scope;
use actix_web::dev::HttpServiceFactory;
use actix_web::middleware::from_fn;
use actix_web::web::{Path, resource, scope};
use draft::Draft;
pub use place::{Locate, Place};
use view::Page;

use crate::app::{Error, PhotoCount, Result, parse_corners};
use crate::photo;
use crate::record::Prisoners;
use crate::rules::Count;
use crate::text::msg;
use crate::web::extract::{Client, Context, Uploads};
use crate::web::form::{Form, parse_count};
use crate::web::middleware::headers::no_store;
use crate::web::middleware::large_uploads;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

/// The page, and the forms that store nothing of themselves.
pub fn routes<L: Locate>(path: &str) -> Scope {
    let page = resource("").get(show::<L>).post(read::<L>).app_data(Uploads(photo::MAX_BYTES));
    scope(path).service(page.wrap(from_fn(large_uploads::allow))).service(resource("/count").post(count::<L>))
}

/// For a game that keeps its pictures.
pub fn of_game<L: Locate>(path: &str) -> impl HttpServiceFactory + use<L> {
    routes::<L>(path).service(resource("/erase").post(erase::<L>)).wrap(no_store())
}

fn bind_prisoners(form: &mut Form, stored: Option<Prisoners>) -> Option<Prisoners> {
    let [mut black, mut white] = stored.map_or([None; 2], |prisoners| prisoners.map(Some));
    form.section("prisoners");
    form.optional("black_prisoners", &mut black, parse_count).attribute("inputmode", "numeric");
    form.optional("white_prisoners", &mut white, parse_count).attribute("inputmode", "numeric");
    Some([black?, white?])
}

fn page(
    cx: &Context,
    place: &Place,
    form: &Form,
    draft: Option<&Draft>,
    prisoners: Option<Prisoners>,
) -> Result<Reply> {
    form.reply(&Page { cx: &cx.showing(place.address("")), form, place, draft, prisoners })
}

/// Shows the stored photo that the address names, or else the latest, or else asks for one.
fn stored_page(cx: &Context, place: &Place, mut form: Form) -> Result<Reply> {
    let Some(game) = &place.game else { return page(cx, place, &form, None, None) };
    let named = game.photos.iter().find(|photo| Some(photo.id) == cx.query.parsed("of"));
    let Some(photo) = named.or(game.photos.first()) else { return page(cx, place, &form, None, None) };
    let picture = cx.app.picture(&game.actor, &game.slug, game.view.stored.id, photo.id)?;
    let prisoners = bind_prisoners(&mut form, photo.counted.prisoners);
    page(cx, place, &form, Some(&Draft::of_stored(photo, picture)), prisoners)
}

async fn show<L: Locate>(cx: Context, params: Path<L>) -> Response {
    cx.block(move |cx| stored_page(cx, &params.locate(cx)?, cx.blank_form())).await
}

async fn read<L: Locate>(cx: Context, params: Path<L>, client: Client, form: Form) -> Response {
    let work = move |cx: &Context, mut form: Form| {
        let place = params.locate(cx)?;
        let posted = form.posted();
        let prisoners = bind_prisoners(&mut form, None);
        let read = form.submit(|| {
            place.why_closed().map_or(Ok(()), |cause| Err(Error::Conflict(cause)))?;
            let upload = posted.uploads.first().ok_or_else(|| Error::invalid("photo", msg!("error-no-file")))?;
            let actor = place.game.as_ref().map_or(&cx.actor, |game| &game.actor);
            let corners = posted.fields.get("corners").and_then(parse_corners);
            cx.app.read_photo(actor, client.0, &upload.bytes, corners, place.terms.conditions.size)
        })?;
        let draft = read.map(|(reading, picture)| Draft::of_reading(reading, picture, place.terms.conditions.rules));
        page(cx, &place, &form, draft.as_ref(), prisoners)
    };
    cx.queued(Queue::Photos).serve_form(form, work).await
}

/// A count, as the quick game's own form gives one.
fn as_query(count: Count) -> String {
    match count {
        Count::Area { black, .. } => format!("kind=area&black_area={}", black.unwrap_or_default()),
        Count::Territory { territory: [black, white], prisoners: [by_black, by_white] } => format!(
            "kind=territory&black_territory={black}&white_territory={white}\
             &black_prisoners={by_black}&white_prisoners={by_white}"
        ),
    }
}

/// Ends the count, if it comes to the result that its button showed.
fn send(cx: &Context, place: &Place, sent: PhotoCount, shown: &str) -> Result<Reply> {
    let count = sent.position.count(place.terms, sent.prisoners).map_err(|cause| Error::Conflict(cause.describe()))?;
    if count.outcome.to_string() != shown {
        return Err(Error::Conflict(msg!("error-count-changed")));
    }
    let Some(game) = &place.game else {
        return Ok(Reply::see(format!("{}&{}", place.back, as_query(count.score.count))));
    };
    cx.app.send_photo_count(&game.actor, &game.slug, game.view.stored.id, sent)?;
    Ok(Reply::notice(&place.back, "photo-kept"))
}

/// Answers a tap on the board or on a button under it.
async fn count<L: Locate>(cx: Context, params: Path<L>, client: Client, form: Form) -> Response {
    let work = move |cx: &Context, mut form: Form| {
        let place = params.locate(cx)?;
        if place.game.is_none() {
            cx.app.count_tap_on_photo(client.0)?;
        }
        let posted = form.posted();
        let mut draft =
            Draft::read(&posted.fields).ok_or_else(|| Error::invalid("position", msg!("error-required")))?;
        let prisoners = bind_prisoners(&mut form, None);
        draft.answer(&posted.fields, place.terms.conditions.rules);
        if let Some(shown) = posted.fields.get("send") {
            let position = draft.points.position.clone();
            let version = posted.fields.parsed("version");
            let sent = PhotoCount {
                position,
                prisoners,
                doubts: draft.points.open_doubts(),
                picture: draft.picture_source(),
                version,
            };
            if let Some(reply) = form.submit(|| send(cx, &place, sent, shown))? {
                return Ok(reply);
            }
        }
        page(cx, &place, &form, Some(&draft), prisoners)
    };
    cx.queued(Queue::Files).serve_form(form, work).await
}

async fn erase<L: Locate>(cx: Context, params: Path<L>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let place = params.locate(cx)?;
        let game = place.game.as_ref().ok_or(Error::NotFound)?;
        match form.submit(|| cx.app.erase_pictures(&game.actor, &game.slug, game.view.stored.id))? {
            Some(()) => Ok(Reply::notice(&place.back, "picture-erased")),
            None => stored_page(cx, &place, form),
        }
    })
    .await
}
