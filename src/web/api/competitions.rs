//! What events, matches and clubs share: the lists of them, their staff, archiving and deleting.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, Nothing, Operation, write};
use super::paging::{Page, list};
use crate::app::Result;
use crate::store::AccountId;
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::staff::Role;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Post, Put};

#[derive(Serialize, JsonSchema)]
pub struct Listing {
    slug: String,
    name: String,
    place: String,
    venue: String,
    description: String,
    starts_on: Option<chrono::NaiveDate>,
    ends_on: Option<chrono::NaiveDate>,
    time_zone: String,
    visibility: Visibility,
    archived: bool,
    finalised: bool,
    /// It rises with every change that the public can see.
    revision: i64,
}

#[derive(Serialize, JsonSchema)]
struct StaffMember {
    id: AccountId,
    name: String,
    role: Role,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Appointment {
    /// An account's.
    name: String,
    role: Role,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Invitation {
    role: Role,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Archived {
    archived: bool,
}

/// A secret address, which is shown this once.
#[derive(Serialize, JsonSchema)]
pub struct Link {
    pub link: String,
}

impl Listing {
    pub fn of(competition: &Competition) -> Self {
        let own = competition.listing.clone();
        let crate::tournament::Details { name, place, venue, description, starts_on, ends_on, time_zone } = own.details;
        let (slug, visibility, archived, finalised) = (own.slug, own.visibility, own.archived, own.finalised);
        Self {
            slug,
            name,
            place,
            venue,
            description,
            starts_on,
            ends_on,
            time_zone,
            visibility,
            archived,
            finalised,
            revision: competition.public_revision,
        }
    }
}

pub fn operations() -> Vec<Operation> {
    let lists = [
        list("/events", "The public events, and one's own. Newest first", |cx| search(cx, Kind::Event)),
        list("/matches", "The public matches, and one's own. Newest first", |cx| search(cx, Kind::Match)),
        list("/clubs", "The public clubs, and one's own. Newest first", |cx| search(cx, Kind::Club)),
    ];
    let of_kind = |kind| {
        let path = |rest| format!("/{kind}/{{slug}}{rest}");
        [
            write(Delete, &path(""), "Delete it, and erase its contact details", |cx, Nothing| {
                cx.app.delete_competition(&cx.actor, slug(cx)?).map(|()| Done)
            }),
            write(Put, &path("/archived"), "Archive it, or take it out of the archive", |cx, Archived { archived }| {
                cx.app.set_archived(&cx.actor, slug(cx)?, archived).map(|()| Done)
            }),
            list(&path("/staff"), "Those who run it", staff),
            write(Post, &path("/staff"), "Give an account a role", |cx, Appointment { name, role }| {
                cx.app.add_staff(&cx.actor, slug(cx)?, &name, role).map(|()| Done)
            }),
            write(
                Post,
                &path("/staff/invitations"),
                "Make a link by which one person joins the staff",
                |cx, Invitation { role }| {
                    Ok(Link { link: cx.link(&format!("/join/{}", cx.app.invite_staff(&cx.actor, slug(cx)?, role)?)) })
                },
            ),
            write(Delete, &path("/staff/{id}"), "Take an account off the staff", |cx, Nothing| {
                cx.app.remove_staff(&cx.actor, slug(cx)?, cx.param("id")?).map(|()| Done)
            }),
        ]
    };
    let lists = lists.map(|own| own.query("q", "string", "Words of its name, place or date"));
    lists.into_iter().chain(["events", "matches", "clubs"].into_iter().flat_map(of_kind)).collect()
}

/// The address's slug, if it names a competition of the kind that the address says.
pub fn slug(cx: &Request) -> Result<&str> {
    let path = cx.access()?.competition.path();
    if cx.route.pattern.split('/').nth(3) == path.split('/').nth(1) {
        Ok(cx.slug())
    } else {
        Err(crate::app::Error::NotFound)
    }
}

fn search(cx: &Request, kind: Kind) -> Result<Page<Listing>> {
    let words = cx.query.get("q").unwrap_or_default();
    Page::load(cx, |skip, take| {
        Ok(cx.app.list_competitions(&cx.actor, kind, words, (skip, take))?.iter().map(Listing::of).collect())
    })
}

fn staff(cx: &Request) -> Result<Page<StaffMember>> {
    Page::of(
        cx,
        cx.app.staff(&cx.actor, slug(cx)?)?.into_iter().map(|(account, role)| StaffMember {
            id: account.id,
            name: account.name,
            role,
        }),
    )
}
