//! People across competitions.

use actix_web::web::Path;
use actix_web::{delete, get, post, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use crate::app::{Appearance, Doubt, Kind, Person, PersonAnswer, PersonId, PersonRecord, PlayerId};
use crate::exchange::office::Office;
use crate::rating::Rank;
use crate::season::PageSetting;
use crate::text::Keyword;
use crate::web::extract::{Context, PlayerPath};

const TAG: &str = "People";
const MOST_FOUND: i64 = 1_000;

pub fn configure(config: &mut ServiceConfig) {
    config.service(search).service(show).service(merge).service(part).service(set_page).service(erase);
}

pub fn configure_questions(config: &mut ServiceConfig) {
    config.service(questions).service(answer);
}

/// As they were last entered, in what the caller may see.
#[derive(Serialize, ToSchema)]
struct KnownPerson {
    id: PersonId,
    name: String,
    #[schema(value_type = Option<String>)]
    rank: Option<Rank>,
    rating: Option<i32>,
    club: String,
    country: String,
}

impl KnownPerson {
    fn of(person: &Person) -> Self {
        let latest = person.latest().clone();
        Self {
            id: person.id,
            name: latest.name(),
            rank: latest.rank,
            rating: latest.rating,
            club: latest.club,
            country: latest.country,
        }
    }
}

#[derive(Serialize, ToSchema)]
struct PersonsEntry {
    /// The player's or the member's id in that competition.
    player: PlayerId,
    kind: Kind,
    slug: String,
    name: String,
    starts_on: Option<chrono::NaiveDate>,
    #[schema(value_type = Option<String>)]
    rank: Option<Rank>,
    rating: Option<i32>,
}

impl PersonsEntry {
    fn of(Appearance { entry, competition, .. }: &Appearance) -> Self {
        let listing = &competition.listing;
        Self {
            player: entry.id,
            kind: competition.kind,
            slug: listing.slug.clone(),
            name: listing.details.name.clone(),
            starts_on: listing.details.starts_on,
            rank: entry.player.rank,
            rating: entry.player.rating,
        }
    }
}

/// For someone who played in several sections, it tells of the first.
#[derive(Serialize, ToSchema)]
struct PlayedEvent {
    #[serde(flatten)]
    entry: PersonsEntry,
    /// Null for someone who is disqualified.
    place: Option<usize>,
    /// False while the place may still change.
    finished: bool,
    #[schema(value_type = f64)]
    wins: serde_json::Number,
    games: usize,
    #[schema(value_type = Option<String>)]
    promoted_to: Option<Rank>,
}

#[derive(Serialize, ToSchema)]
struct WholePerson {
    #[serde(flatten)]
    person: KnownPerson,
    /// The events in which they have had a game, the latest first.
    events: Vec<PlayedEvent>,
    /// Clubs, matches, and events in which they have yet to play.
    other_entries: Vec<PersonsEntry>,
}

impl WholePerson {
    fn of(record: &PersonRecord) -> Self {
        let events = record.events().filter_map(|(own, placings)| {
            let placing = placings.of_player(own.entry.id).next()?;
            Some(PlayedEvent {
                entry: PersonsEntry::of(own),
                place: placing.place,
                finished: placings.is_over(placing.section),
                wins: placing.wins.into(),
                games: placing.games,
                promoted_to: placing.promotion.and_then(|promotion| promotion.raised(own.entry.player.rank)),
            })
        });
        let other_entries = record.other_appearances().map(PersonsEntry::of).collect();
        Self { person: KnownPerson::of(&record.person), events: events.collect(), other_entries }
    }
}

#[derive(Serialize, ToSchema)]
struct PersonQuestion {
    player: PlayerId,
    name: String,
    doubt: Doubt,
    candidates: Vec<KnownPerson>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct WhoItIs {
    /// Null for none of those suggested.
    #[serde(deserialize_with = "Option::deserialize")]
    person: Option<PersonId>,
    /// With no person: whether the ids that the player typed are their own.
    #[serde(default)]
    id_is_right: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OtherPerson {
    person: PersonId,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Parting {
    /// The entries that are someone else.
    players: Vec<PlayerId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PersonPage {
    page: PageSetting,
}

/// Find people by the start of a name, or by a federation's id
#[utoipa::path(
    tag = TAG,
    params(
        Paging,
        ("q" = Option<String>, Query),
        ("egf_pin" = Option<String>, Query),
        ("ffg_licence" = Option<String>, Query),
        ("aga_id" = Option<String>, Query),
    ),
    responses((status = OK, body = Page<KnownPerson>)),
)]
#[get("")]
async fn search(cx: Context) -> Answer<Page<KnownPerson>> {
    cx.answer(|cx| {
        Page::load(cx, |skip, take| {
            let found = match Office::ALL.iter().find_map(|&office| Some((office, cx.query.get(&office.id_field())?))) {
                Some((office, id)) => cx.app.people_with_id(&cx.actor, office, id)?,
                None => cx.app.find_people(
                    &cx.actor,
                    cx.query.get("q").unwrap_or_default(),
                    (skip + take).min(MOST_FOUND) as usize,
                )?,
            };
            Ok(found.iter().skip(skip as usize).take(take as usize).map(KnownPerson::of).collect())
        })
    })
    .await
}

/// A person, with the events that the caller may connect with them
#[utoipa::path(tag = TAG, responses((status = OK, body = WholePerson)))]
#[get("/{person}")]
async fn show(cx: Context, id: Path<PersonId>) -> Answer<WholePerson> {
    cx.answer(move |cx| Ok(WholePerson::of(&cx.app.person_record(&cx.actor, *id)?))).await
}

/// Make two people one. Both ids then lead to that one. For administrators
#[utoipa::path(tag = TAG)]
#[post("/{person}/merge")]
async fn merge(cx: Context, id: Path<PersonId>, Json(sent): Json<OtherPerson>) -> Done {
    cx.act(move |cx| cx.app.merge_people(&cx.actor, sent.person, *id)).await
}

/// Make some of a person's entries another person. For administrators
#[utoipa::path(tag = TAG)]
#[post("/{person}/part")]
async fn part(cx: Context, id: Path<PersonId>, Json(sent): Json<Parting>) -> Done {
    cx.act(move |cx| cx.app.part_person(&cx.actor, *id, &sent.players)).await
}

/// Hide or show a person's page. For administrators, though people may hide their own
#[utoipa::path(tag = TAG)]
#[put("/{person}/page")]
async fn set_page(cx: Context, id: Path<PersonId>, Json(sent): Json<PersonPage>) -> Done {
    cx.act(move |cx| cx.app.set_person_page(&cx.actor, *id, sent.page)).await
}

/// Erase a person's name, ids and contact details. Their results stay. For administrators
#[utoipa::path(tag = TAG)]
#[delete("/{person}")]
async fn erase(cx: Context, id: Path<PersonId>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.erase_person(&cx.actor, *id)).await
}

/// The players who may be known people, for a director to confirm
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<PersonQuestion>)))]
#[get("/people")]
async fn questions(cx: Context, kind: Kind, slug: Path<String>) -> Answer<Page<PersonQuestion>> {
    cx.answer(move |cx| {
        let (open, _) = cx.app.person_questions(&cx.actor, &cx.access_to(kind, &slug)?)?;
        let all = open.iter().map(|own| PersonQuestion {
            player: own.entry.id,
            name: own.entry.player.name(),
            doubt: own.doubt,
            candidates: own.candidates.iter().map(KnownPerson::of).collect(),
        });
        Page::of(cx, all)
    })
    .await
}

/// Say which person a player is
#[utoipa::path(tag = TAG)]
#[put("/players/{id}/person")]
async fn answer(cx: Context, params: Path<PlayerPath>, Json(sent): Json<WhoItIs>) -> Done {
    let nobody = if sent.id_is_right { PersonAnswer::IdIsRight } else { PersonAnswer::Nobody };
    let given = sent.person.map_or(nobody, PersonAnswer::Is);
    cx.act(move |cx| cx.app.answer_for_entries(&cx.actor, &params.slug, &[(params.id, Some(given))])).await
}
