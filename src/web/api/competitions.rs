//! What events, matches and clubs share: the lists of them, their staff, archiving and deleting.

use actix_web::web::Path;
use actix_web::{delete, get, post, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use crate::app::{AccountId, Competition, Duty, Error, Kind, Result, Role, Visibility};
use crate::tournament::TableRange;
use crate::web::extract::{Context, ItemPath};

const TAG: &str = "Competitions";

pub fn configure_list(config: &mut ServiceConfig) {
    config.service(search);
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(remove).service(archive).service(staff).service(appoint).service(invite).service(dismiss);
}

#[derive(Serialize, ToSchema)]
pub struct Listing {
    slug: String,
    name: String,
    place: String,
    venue: String,
    description: String,
    starts_on: Option<chrono::NaiveDate>,
    ends_on: Option<chrono::NaiveDate>,
    time_zone: String,
    /// The organiser's colour, such as #1f6f54.
    tint: Option<String>,
    sponsors: String,
    visibility: Visibility,
    archived: bool,
    finalised: bool,
    /// It rises with every change that the public can see.
    revision: i64,
}

#[derive(Serialize, ToSchema)]
struct StaffMember {
    id: AccountId,
    name: String,
    role: Role,
    /// Only for a referee who has a range of tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    tables: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Appointment {
    /// An account's.
    name: String,
    role: Role,
    /// The only tables that a referee looks after, such as `101-120`.
    tables: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Invitation {
    role: Role,
    /// The only tables that a referee looks after, such as `101-120`.
    tables: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Archived {
    archived: bool,
}

/// A secret address, which is shown this once.
#[derive(Serialize, ToSchema)]
pub struct Link {
    pub link: String,
}

impl Listing {
    pub fn of(competition: &Competition) -> Self {
        let own = competition.listing.clone();
        let crate::tournament::Details {
            name,
            place,
            venue,
            description,
            starts_on,
            ends_on,
            time_zone,
            tint,
            sponsors,
        } = own.details;
        let slug = own.slug;
        let visibility = own.visibility;
        let archived = own.archived;
        let finalised = own.finalised;
        Self {
            slug,
            name,
            place,
            venue,
            description,
            starts_on,
            ends_on,
            time_zone,
            tint: tint.map(String::from),
            sponsors,
            visibility,
            archived,
            finalised,
            revision: competition.public_revision,
        }
    }
}

fn duty(role: Role, tables: Option<String>) -> Result<Duty> {
    let tables =
        tables.as_deref().map(TableRange::parse).transpose().map_err(|cause| Error::invalid("tables", cause))?;
    Ok(Duty { role, tables })
}

/// The public ones, and one's own. Newest first
#[utoipa::path(
    tag = TAG,
    params(Paging, ("q" = Option<String>, Query, description = "Words of its name, place or date")),
    responses((status = OK, body = Page<Listing>)),
)]
#[get("")]
async fn search(cx: Context, kind: Kind) -> Answer<Page<Listing>> {
    cx.answer(move |cx| {
        let words = cx.query.get("q").unwrap_or_default();
        Page::load(cx, |skip, take| {
            Ok(cx.app.list_competitions(&cx.actor, kind, words, (skip, take))?.iter().map(Listing::of).collect())
        })
    })
    .await
}

/// Delete it, and erase its contact details
#[utoipa::path(tag = TAG)]
#[delete("")]
async fn remove(cx: Context, kind: Kind, slug: Path<String>, _: NoBody) -> Done {
    cx.act(move |cx| {
        cx.access_to(kind, &slug)?;
        cx.app.delete_competition(&cx.actor, &slug)
    })
    .await
}

/// Archive it, or take it out of the archive
#[utoipa::path(tag = TAG)]
#[put("/archived")]
async fn archive(cx: Context, kind: Kind, slug: Path<String>, Json(sent): Json<Archived>) -> Done {
    cx.act(move |cx| {
        cx.access_to(kind, &slug)?;
        cx.app.set_archived(&cx.actor, &slug, sent.archived)
    })
    .await
}

/// Those who run it
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<StaffMember>)))]
#[get("/staff")]
async fn staff(cx: Context, kind: Kind, slug: Path<String>) -> Answer<Page<StaffMember>> {
    cx.answer(move |cx| {
        cx.access_to(kind, &slug)?;
        Page::of(
            cx,
            cx.app.staff(&cx.actor, &slug)?.into_iter().map(|(account, duty)| StaffMember {
                id: account.id,
                name: account.name,
                role: duty.role,
                tables: duty.tables.map(|tables| format!("{}-{}", tables.first, tables.last)),
            }),
        )
    })
    .await
}

/// Give an account a role
#[utoipa::path(tag = TAG)]
#[post("/staff")]
async fn appoint(cx: Context, kind: Kind, slug: Path<String>, Json(sent): Json<Appointment>) -> Done {
    cx.act(move |cx| {
        cx.access_to(kind, &slug)?;
        cx.app.add_staff(&cx.actor, &slug, &sent.name, duty(sent.role, sent.tables)?)
    })
    .await
}

/// Make a link by which one person joins the staff
#[utoipa::path(tag = TAG, responses((status = OK, body = Link)))]
#[post("/staff/invitations")]
async fn invite(cx: Context, kind: Kind, slug: Path<String>, Json(sent): Json<Invitation>) -> Answer<Link> {
    cx.answer(move |cx| {
        cx.access_to(kind, &slug)?;
        let secret = cx.app.invite_staff(&cx.actor, &slug, duty(sent.role, sent.tables)?)?;
        Ok(Link { link: cx.link(&format!("/join/{secret}")) })
    })
    .await
}

/// Take an account off the staff
#[utoipa::path(tag = TAG)]
#[delete("/staff/{id}")]
async fn dismiss(cx: Context, kind: Kind, params: Path<ItemPath<AccountId>>, _: NoBody) -> Done {
    cx.act(move |cx| {
        cx.access_to(kind, &params.slug)?;
        cx.app.remove_staff(&cx.actor, &params.slug, params.id)
    })
    .await
}
