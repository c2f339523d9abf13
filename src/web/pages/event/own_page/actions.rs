//! What players do for themselves: report, draw colours, attach a record, check in and change their plans.

use actix_web::web::{Path, ServiceConfig, resource};
use serde::Deserialize;

use super::{explain_ended, page, with_game};
use crate::app::{Actor, App, Error, GameAddress, GameId, PlayerId, Result, ResultEntry, ResultInput};
use crate::record;
use crate::rules::{Counting, Outcome, Points, Reason, Side, Unit};
use crate::text::{Keyword, msg, one_line};
use crate::tournament::{Contact, Player};
use crate::web::extract::{Context, Uploads};
use crate::web::form::{Form, Posted, at_most, parse_amount};
use crate::web::pages::game::clock;
use crate::web::pages::photo::{self, Locate, Place};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{player}/parts/{stage}").post(change))
        .service(resource("/{player}/games/{id}/clock").post(open_clock))
        .service(resource("/{player}/games/{id}/draw").post(draw))
        .service(photo::of_game::<OwnGamePath>("/{player}/games/{id}/photo"))
        .service(resource("/{player}/games/{id}/report").post(report))
        .service(resource("/{player}/games/{id}/record").post(attach).app_data(Uploads(record::MAX_BYTES)));
}

/// One of a link's players, and either a stage or a game of theirs.
#[derive(Deserialize)]
struct ActionPath {
    key: String,
    player: PlayerId,
    /// Its position in the event.
    #[serde(default)]
    stage: u16,
    id: Option<GameId>,
}

#[derive(Deserialize)]
struct OwnGamePath {
    key: String,
    player: PlayerId,
    id: GameId,
}

impl Locate for OwnGamePath {
    fn locate(&self, cx: &Context) -> Result<Place> {
        let (actor, competition) = cx.app.holder(&self.key, Some(self.player))?;
        let own_page = paths::own_page(&self.key);
        let path = format!("{own_page}/{}/games/{}/photo", self.player, self.id);
        let place = Place::of_game(cx, actor, &competition.listing.slug, self.id)?;
        Ok(Place { path, back: with_game(own_page, Some(self.id)), ..place })
    }
}

/// What an action works with.
struct Action<'a> {
    app: &'a App,
    actor: Actor,
    slug: String,
    params: &'a ActionPath,
    posted: &'a Posted,
}

/// The link is good, so whatever is not found has gone since the page was shown, as a game that is taken back has.
fn explain_gone(error: Error) -> Error {
    match error {
        Error::NotFound => Error::Conflict(msg!("error-page-outdated")),
        other => other,
    }
}

/// Acts as the player in the address, and goes back to their page with the notice `done`.
async fn act(
    cx: Context,
    params: ActionPath,
    form: Form,
    done: &'static str,
    work: fn(&Action) -> Result<()>,
) -> Response {
    let serving = cx.serve_form(form, move |cx, mut form| {
        let (actor, competition) = cx.app.holder(&params.key, Some(params.player))?;
        let slug = competition.slug_of(params.stage.into());
        let action = Action { app: &cx.app, actor, slug, params: &params, posted: &form.posted() };
        if form.submit(|| work(&action).map_err(explain_gone))?.is_none() {
            return page(cx, &params.key, form, params.id);
        }
        Ok(Reply::notice(&with_game(paths::own_page(&params.key), cx.query.parsed("game")), done).about(params.player))
    });
    serving.await.map_err(explain_ended)
}

impl Action<'_> {
    fn game(&self) -> Result<GameId> {
        self.params.id.ok_or(Error::NotFound)
    }

    fn sent(&self, name: &str) -> Option<&str> {
        self.posted.fields.get(name).filter(|text| !text.trim().is_empty())
    }

    fn reason(&self) -> Result<Reason> {
        let view = self.app.game(&self.actor, &self.slug, GameAddress::Id(self.game()?))?;
        let unit = if view.stored.conditions.rules.counting() == Counting::Zi { Unit::Zi } else { Unit::Points };
        let margin =
            self.sent("margin").map(parse_amount).transpose().map_err(|cause| Error::invalid("margin", cause))?;
        let margin = margin.map(|margin| margin.in_points(unit)).filter(|&margin| margin > Points::ZERO);
        Ok(match (margin, self.sent("how")) {
            (Some(margin), _) => Reason::Count(margin),
            (_, Some("resignation")) => Reason::Resignation,
            (_, Some("time")) => Reason::Time(None),
            _ => Reason::Unknown,
        })
    }
}

async fn draw(cx: Context, params: Path<ActionPath>, form: Form) -> Response {
    act(cx, params.into_inner(), form, "saved", |action| {
        let Action { app, actor, slug, posted, .. } = action;
        app.draw(actor, slug, action.game()?, posted.fields.keyword("guess"), posted.fields.keyword("black")).map(drop)
    })
    .await
}

async fn open_clock(cx: Context, params: Path<ActionPath>, form: Form) -> Response {
    let serving = cx.serve_form(form, move |cx, mut form| {
        let (actor, competition) = cx.app.holder(&params.key, Some(params.player))?;
        let (slug, id) = (&competition.listing.slug, params.id.ok_or(Error::NotFound)?);
        match form.submit(|| cx.app.open_clock(&actor, slug, id).map_err(explain_gone))? {
            Some(key) => clock::see(cx, slug, id, &key, None),
            None => page(cx, &params.key, form, params.id),
        }
    });
    serving.await.map_err(explain_ended)
}

async fn report(cx: Context, params: Path<ActionPath>, form: Form) -> Response {
    act(cx, params.into_inner(), form, "saved", |action| {
        let Action { app, actor, slug, .. } = action;
        if let Some(missing) = action.sent("missing") {
            return app.note_missing(actor, slug, action.game()?, Side::from_key(missing)).map(drop);
        }
        if let Some(loser) = action.sent("flag") {
            return app.confirm_flag(actor, slug, action.game()?, Side::from_key(loser)).map(drop);
        }
        if let Some(version) = action.sent("offer") {
            return app.accept_offer(actor, slug, action.game()?, version.parse().ok()).map(drop);
        }
        let reason = action.reason()?;
        let winner = action.sent("winner");
        let entry = match winner.and_then(Side::from_key) {
            Some(side) if reason == Reason::Unknown => ResultInput::Winner(side),
            Some(side) => ResultInput::BySide(Outcome::Win(side, reason)),
            None if winner == Some("draw") => ResultInput::BySide(Outcome::Draw),
            None => return Err(Error::invalid("winner", msg!("error-choose"))),
        };
        let entry = ResultEntry { confirmed: action.sent("confirmed").is_some(), ..entry.into() };
        app.record_result(actor, slug, GameAddress::Id(action.game()?), entry).map(drop)
    })
    .await
}

async fn attach(cx: Context, params: Path<ActionPath>, form: Form) -> Response {
    act(cx, params.into_inner(), form, "record-attached", |action| {
        let Action { app, actor, slug, posted, .. } = action;
        let upload = posted.uploads.first().ok_or_else(|| Error::invalid("record", msg!("error-no-file")))?;
        app.attach_record(actor, slug, action.game()?, &upload.file_name, &upload.bytes).map(drop)
    })
    .await
}

async fn change(cx: Context, params: Path<ActionPath>, form: Form) -> Response {
    act(cx, params.into_inner(), form, "saved", |Action { app, actor, slug, params, posted }| {
        let id = params.player;
        match (posted.fields.get("do"), posted.fields.parsed("out"), posted.fields.parsed("back")) {
            (Some("check-in"), ..) => app.set_attendance(actor, slug, id, |attendance| attendance.present = true),
            (Some("erase"), ..) => app.erase_contacts(actor, slug, Some(id)),
            (Some("share"), ..) => {
                let line = |name: &'static str, most| {
                    at_most(one_line(posted.fields.get(name).unwrap_or_default()), most)
                        .map_err(|cause| Error::invalid(name, cause))
                };
                let (handle, contact) =
                    (line("handle", Player::TEXT_LENGTH)?, line("contact", Contact::LONGEST_ANSWER)?);
                app.share_with_opponents(actor, slug, id, &handle, &contact)
            }
            (Some("withdraw"), ..) => app.set_withdrawn(actor, slug, id, true),
            (_, Some(round), _) => app.sit_out(actor, slug, id, round, true),
            (_, _, Some(round)) => app.sit_out(actor, slug, id, round, false),
            _ => Err(Error::NotFound),
        }
    })
    .await
}
