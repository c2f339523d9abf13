//! Clubs: founding one, its settings, its ladder and all that moves that besides games.

use actix_web::web::Path;
use actix_web::{delete, get, patch, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::competitions::Listing;
use super::paging::{Page, Paging, number_in_query};
use super::settings::{form_of, settings_body};
use super::shared::remark;
use crate::app::{self, Club, Error, PlayerId, Restricted, Result, Visibility};
use crate::ladder::{Adjustment, ClubRules, Fact, LadderKind, PointsRules};
use crate::rating::Rank;
use crate::rules::Preset;
use crate::text::msg;
use crate::tournament::{Details, Player};
use crate::web::extract::{Context, ItemPath};
use crate::web::form::{Form, club_form};

const TAG: &str = "Clubs";

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(create);
}

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(show)
        .service(show_settings)
        .service(update)
        .service(ladder)
        .service(challenges)
        .service(acts)
        .service(add_act)
        .service(remove_act);
}

#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
struct ClubJson {
    #[serde(flatten)]
    listing: Listing,
    ladder: LadderKind,
    /// The ladder's numbers, named as in the settings.
    #[schema(value_type = Object)]
    ladder_rules: serde_json::Map<String, serde_json::Value>,
    members: usize,
    /// The names of the closed seasons, oldest first.
    seasons: Vec<String>,
    /// At the winner-stays board, the first two play next.
    queue: Vec<PlayerId>,
}

#[derive(Serialize, ToSchema)]
struct Rung {
    place: usize,
    id: PlayerId,
    name: String,
    rank: String,
    rating: i32,
    /// On a ladder of rungs or of points.
    level: Option<i32>,
    games: u32,
    wins: u32,
    away: bool,
}

#[derive(Serialize, ToSchema)]
struct Challenge {
    id: i64,
    challenger: PlayerId,
    defender: PlayerId,
    /// Null until the defender has seen it, and while either is away.
    deadline: Option<chrono::NaiveDate>,
    /// Its game is reported and awaits confirmation, so the deadline cannot be missed.
    reported: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum LadderAct {
    Join(PlayerId),
    Leave(PlayerId),
    Away(PlayerId),
    Back(PlayerId),
    Challenge {
        challenger: PlayerId,
        defender: PlayerId,
    },
    /// Starts the deadline of the challenge with this id.
    Seen(i64),
    Concede(i64),
    Withdraw(i64),
    Queue(Vec<PlayerId>),
    Unqueue(PlayerId),
    CloseBoard {},
    Adjust {
        member: PlayerId,
        place: Option<u16>,
        points: Option<i32>,
        rank: Option<String>,
        rating: Option<i32>,
        day: Option<chrono::NaiveDate>,
    },
    /// Rungs or points for everyone.
    Shift(i8),
    CloseSeason {
        name: String,
        day: Option<chrono::NaiveDate>,
    },
}

#[derive(Serialize, ToSchema)]
struct PastAct {
    id: i64,
    made_at: chrono::DateTime<chrono::Utc>,
    /// As it is stored.
    fact: serde_json::Value,
}

fn sample(form: &mut Form) {
    let mut listing = app::Listing::new(Details::default(), Visibility::Public);
    form.version(0);
    club_form::bind(form, &mut listing, &mut ClubRules::new(LadderKind::Position, Preset::Japanese));
}

settings_body!(NewClub, club_form::bind_new);
settings_body!(ClubSettings, sample);

fn describe(cx: &Context, slug: &str) -> Result<ClubJson> {
    let club = cx.app.club(&cx.actor, slug)?;
    let mut form = Form::blank(cx.locale);
    let mut rules = club.rules().ladder;
    club_form::bind_ladder(&mut form, &mut rules);
    Ok(ClubJson {
        listing: Listing::of(&club.access.competition),
        ladder: club.rules().ladder.kind,
        ladder_rules: form.values(),
        members: club.members.len(),
        seasons: club.state.seasons.iter().map(|season| season.name.clone()).collect(),
        queue: club.state.board.iter().flat_map(|board| &board.queue).map(|&id| id.into()).collect(),
    })
}

fn bind(form: &mut Form, club: Club) -> (i64, app::Listing, ClubRules) {
    let mut own = club.access.competition;
    let mut rules = club.stage.settings;
    club_form::bind(form, &mut own.listing, &mut rules);
    (form.version(own.version), own.listing, rules)
}

fn values(cx: &Context, slug: &str) -> Result<ClubSettings> {
    let club = cx.club(slug)?.directed()?;
    Ok(ClubSettings(form_of(|form| bind(form, club)).values()))
}

fn carry_out(cx: &Context, slug: &str, act: LadderAct) -> Result<()> {
    let rules = cx.club(slug)?.rules().ladder;
    let mut on = None;
    let fact = match act {
        LadderAct::Join(id) => Fact::Join(id.into()),
        LadderAct::Leave(id) => Fact::Leave(id.into()),
        LadderAct::Away(id) => Fact::Away(id.into()),
        LadderAct::Back(id) => Fact::Back(id.into()),
        LadderAct::Challenge { challenger, defender } => {
            Fact::Challenge { challenger: challenger.into(), defender: defender.into(), days: rules.position.days }
        }
        LadderAct::Seen(id) => Fact::Seen(id),
        LadderAct::Concede(id) => Fact::Concede(id),
        LadderAct::Withdraw(id) => Fact::Withdraw(id),
        LadderAct::Queue(ids) => Fact::Queue(ids.into_iter().map(Into::into).collect()),
        LadderAct::Unqueue(id) => Fact::Unqueue(id.into()),
        LadderAct::CloseBoard {} => Fact::CloseBoard,
        LadderAct::Shift(shift) => Fact::Adjust(Adjustment { shift: shift.into(), ..Adjustment::default() }),
        LadderAct::CloseSeason { name, day } => {
            on = day;
            Fact::CloseSeason { name: remark("name", &name)?, rules }
        }
        LadderAct::Adjust { member, place, points, rank, rating, day } => {
            if place == Some(0)
                || points.is_some_and(|own| !PointsRules::POINTS.contains(&own))
                || rating.is_some_and(|own| !Player::RATING.contains(&own))
            {
                return Err(Error::invalid("adjust", msg!("error-out-of-range")));
            }
            let rank = rank.as_deref().map(Rank::parse).transpose().map_err(|cause| Error::invalid("rank", cause))?;
            let [places, points, ratings] = [place.map(i32::from), points, rating]
                .map(|value| Vec::from_iter(value.map(|value| (member.into(), value))));
            on = day;
            Fact::Adjust(Adjustment {
                places,
                points,
                ratings,
                ranks: Vec::from_iter(rank.map(|rank| (member.into(), rank))),
                shift: 0,
            })
        }
    };
    if !on.iter().all(crate::tournament::is_valid_date) {
        return Err(Error::invalid("day", msg!("error-out-of-range")));
    }
    cx.app.add_ladder_fact(&cx.actor, slug, on, |_| fact)
}

/// Found a club. Only its name is needed
#[utoipa::path(tag = TAG, responses((status = OK, body = ClubJson)))]
#[post("")]
async fn create(cx: Context, Json(sent): Json<NewClub>) -> Answer<ClubJson> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (listing, rules) = club_form::bind_new(&mut form);
        form.accept()?;
        describe(cx, &cx.app.create_club(&cx.actor, listing, &rules)?)
    })
    .await
}

/// A club
#[utoipa::path(tag = TAG, responses((status = OK, body = ClubJson)))]
#[get("")]
async fn show(cx: Context, slug: Path<String>) -> Answer<ClubJson> {
    cx.answer(move |cx| describe(cx, &slug)).await
}

/// Its settings
#[utoipa::path(tag = TAG, responses((status = OK, body = ClubSettings)))]
#[get("/settings")]
async fn show_settings(cx: Context, slug: Path<String>) -> Answer<ClubSettings> {
    cx.answer(move |cx| values(cx, &slug)).await
}

/// Change the settings that are sent
#[utoipa::path(tag = TAG, responses((status = OK, body = ClubSettings)))]
#[patch("/settings")]
async fn update(cx: Context, slug: Path<String>, Json(sent): Json<ClubSettings>) -> Answer<ClubSettings> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (version, listing, rules) = bind(&mut form, cx.club(&slug)?.directed()?);
        form.accept()?;
        cx.app.update_club(&cx.actor, &slug, version, &listing, &rules).and_then(|()| values(cx, &listing.slug))
    })
    .await
}

/// Its ladder, from the top
#[utoipa::path(
    tag = TAG,
    params(Paging, ("season" = Option<usize>, Query, description = "The number of a closed season, from 1")),
    responses((status = OK, body = Page<Rung>)),
)]
#[get("/ladder")]
async fn ladder(cx: Context, slug: Path<String>) -> Answer<Page<Rung>> {
    cx.answer(move |cx| {
        let club = cx.club(&slug)?;
        let (rules, lines) = match number_in_query(cx, "season", 1..=usize::MAX)? {
            Some(number) => club
                .state
                .seasons
                .get(number - 1)
                .map(|season| (&season.rules, season.table.clone()))
                .ok_or(Error::NotFound)?,
            None => (&club.rules().ladder, club.state.table(&club.rules().ladder)),
        };
        let rung = |crate::ladder::LadderRow { id, place, level, standing }| Rung {
            place,
            id: id.into(),
            name: club.plain_name_of(id),
            rank: standing.playing_rank(rules).to_string(),
            rating: standing.rating.whole(),
            level: matches!(rules.kind, LadderKind::Rung | LadderKind::Points).then_some(level),
            games: standing.games,
            wins: standing.wins,
            away: standing.away,
        };
        Page::of(cx, lines.into_iter().map(rung))
    })
    .await
}

/// The open challenges
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Challenge>)))]
#[get("/challenges")]
async fn challenges(cx: Context, slug: Path<String>) -> Answer<Page<Challenge>> {
    cx.answer(move |cx| {
        let open = cx.club(&slug)?.state.challenges;
        Page::of(
            cx,
            open.iter().map(|own| Challenge {
                id: own.id,
                challenger: own.challenger.into(),
                defender: own.defender.into(),
                deadline: own.deadline,
                reported: own.reported,
            }),
        )
    })
    .await
}

/// All that has moved the ladder besides games
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<PastAct>)))]
#[get("/ladder/acts")]
async fn acts(cx: Context, slug: Path<String>) -> Answer<Page<PastAct>> {
    cx.answer(move |cx| {
        let (_, facts) = cx.app.ladder_facts(&cx.actor, &slug)?;
        Page::of(
            cx,
            facts.iter().map(|own| PastAct {
                id: own.id,
                made_at: own.at.and_utc(),
                fact: serde_json::json!(own.fact),
            }),
        )
    })
    .await
}

/// Challenge, concede, go away, adjust, close a season and the like
#[utoipa::path(tag = TAG)]
#[post("/ladder/acts")]
async fn add_act(cx: Context, slug: Path<String>, Json(sent): Json<LadderAct>) -> Done {
    cx.act(move |cx| carry_out(cx, &slug, sent)).await
}

/// Make the ladder what it would have been without one
#[utoipa::path(tag = TAG)]
#[delete("/ladder/acts/{id}")]
async fn remove_act(cx: Context, params: Path<ItemPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.remove_ladder_fact(&cx.actor, &params.slug, params.id)).await
}
