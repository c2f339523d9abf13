//! Clubs: founding one, its settings, its ladder and all that moves that besides games.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::competitions::Listing;
use super::operation::{Done, Nothing, Operation, Values, get, write};
use super::paging::{Page, list, number_in_query};
use super::shared::remark;
use crate::app::{Club, Error, Result};
use crate::ladder::{Adjustment, ClubRules, Fact, LadderKind, PointsRules};
use crate::rating::Rank;
use crate::rules::Preset;
use crate::store::competitions::Visibility;
use crate::store::{PlayerId, competitions};
use crate::text::msg;
use crate::tournament::{Details, Player};
use crate::web::form::Form;
use crate::web::pages::club::settings;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Club")]
struct ClubJson {
    #[serde(flatten)]
    listing: Listing,
    ladder: LadderKind,
    /// The ladder's numbers, named as in the settings.
    ladder_rules: serde_json::Map<String, serde_json::Value>,
    members: usize,
    /// The names of the closed seasons, oldest first.
    seasons: Vec<String>,
    /// At the winner-stays board, the first two play next.
    queue: Vec<PlayerId>,
}

#[derive(Serialize, JsonSchema)]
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

#[derive(Serialize, JsonSchema)]
struct Challenge {
    id: i64,
    challenger: PlayerId,
    defender: PlayerId,
    /// Null until the defender has seen it, and while either is away.
    deadline: Option<chrono::NaiveDate>,
    /// Its game is reported and awaits confirmation, so the deadline cannot be missed.
    reported: bool,
}

#[derive(Deserialize, JsonSchema)]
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

#[derive(Serialize, JsonSchema)]
struct PastAct {
    id: i64,
    made_at: chrono::DateTime<chrono::Utc>,
    /// As it is stored.
    fact: serde_json::Value,
}

fn sample(form: &mut Form) {
    let mut listing = competitions::Listing::new(Details::default(), Visibility::Public);
    form.version(0);
    settings::bind(form, &mut listing, &mut ClubRules::new(LadderKind::Position, Preset::Japanese));
}

pub fn operations() -> Vec<Operation> {
    vec![
        write(Post, "/clubs", "Found a club. Only its name is needed", create)
            .fields(|form| drop(settings::bind_new(form))),
        get("/clubs/{slug}", "A club", |cx| show(cx, cx.slug())),
        get("/clubs/{slug}/settings", "Its settings", |cx| values(cx, cx.slug())).fields(sample),
        write(Patch, "/clubs/{slug}/settings", "Change the settings that are sent", update).fields(sample),
        list("/clubs/{slug}/ladder", "Its ladder, from the top", ladder).query(
            "season",
            "integer",
            "The number of a closed season, from 1",
        ),
        list("/clubs/{slug}/challenges", "The open challenges", challenges),
        list("/clubs/{slug}/ladder/acts", "All that has moved the ladder besides games", acts),
        write(
            Post,
            "/clubs/{slug}/ladder/acts",
            "Challenge, concede, go away, adjust, close a season and the like",
            act,
        ),
        write(
            Delete,
            "/clubs/{slug}/ladder/acts/{id}",
            "Make the ladder what it would have been without one",
            |cx, Nothing| cx.app.remove_ladder_fact(&cx.actor, cx.slug(), cx.param("id")?).map(|()| Done),
        ),
    ]
}

fn show(cx: &Request, slug: &str) -> Result<ClubJson> {
    let club = cx.app.club(&cx.actor, slug)?;
    let (mut form, mut rules) = (Form::new(cx.locale, None), club.rules().ladder);
    settings::bind_ladder(&mut form, &mut rules);
    Ok(ClubJson {
        listing: Listing::of(&club.access.competition),
        ladder: club.rules().ladder.kind,
        ladder_rules: form.values(),
        members: club.members.len(),
        seasons: club.state.seasons.iter().map(|season| season.name.clone()).collect(),
        queue: club.state.board.iter().flat_map(|board| &board.queue).map(|&id| id.into()).collect(),
    })
}

fn create(cx: &Request, mut form: Form) -> Result<ClubJson> {
    let (listing, rules) = settings::bind_new(&mut form);
    form.accept()?;
    show(cx, &cx.app.create_club(&cx.actor, listing, &rules)?)
}

fn bind(form: &mut Form, club: Club) -> (i64, competitions::Listing, ClubRules) {
    let (mut own, mut rules) = (club.access.competition, club.stage.settings);
    settings::bind(form, &mut own.listing, &mut rules);
    (form.version(own.version), own.listing, rules)
}

fn values(cx: &Request, slug: &str) -> Result<Values> {
    cx.app.club(&cx.actor, slug)?.directed().map(|club| Values::of(|form| bind(form, club)))
}

fn update(cx: &Request, mut form: Form) -> Result<Values> {
    let (version, listing, rules) = bind(&mut form, cx.club()?.directed()?);
    form.accept()?;
    cx.app.update_club(&cx.actor, cx.slug(), version, &listing, &rules).and_then(|()| values(cx, &listing.slug))
}

fn ladder(cx: &Request) -> Result<Page<Rung>> {
    let club = cx.club()?;
    let (rules, lines) = match number_in_query(cx, "season", 1..=usize::MAX)? {
        Some(number) => club
            .state
            .seasons
            .get(number - 1)
            .map(|season| (&season.rules, season.table.clone()))
            .ok_or(Error::NotFound)?,
        None => (&club.rules().ladder, club.state.table(&club.rules().ladder)),
    };
    let rung = |crate::ladder::Line { id, place, level, standing }| Rung {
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
}

fn challenges(cx: &Request) -> Result<Page<Challenge>> {
    let open = cx.club()?.state.challenges;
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
}

fn acts(cx: &Request) -> Result<Page<PastAct>> {
    let (_, facts) = cx.app.ladder_facts(&cx.actor, cx.slug())?;
    Page::of(
        cx,
        facts.iter().map(|own| PastAct { id: own.id, made_at: own.at.and_utc(), fact: serde_json::json!(own.fact) }),
    )
}

fn act(cx: &Request, act: LadderAct) -> Result<Done> {
    let (rules, mut on) = (cx.club()?.rules().ladder, None);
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
    if !on.iter().all(crate::tournament::is_dated) {
        return Err(Error::invalid("day", msg!("error-out-of-range")));
    }
    cx.app.tell_ladder(&cx.actor, cx.slug(), on, |_| fact).map(|()| Done)
}
