//! An event's players, and a club's members.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::competitions::{Link, slug};
use super::operation::{Done, File, Nothing, Operation, get, write};
use super::paging::{Page, list};
use super::shared::with_reason;
use crate::app::{Access, Error, Loaded, Result};
use crate::exchange::office::Office;
use crate::exchange::{MAX_BYTES, sheet};
use crate::rating::Rank;
use crate::store::competitions::Kind;
use crate::store::players::StoredPlayer;
use crate::store::{PlayerId, TeamId};
use crate::text::{self, msg};
use crate::tournament::{MOST_ROUNDS, Player};
use crate::web::form::{Control, Form, player_form};
use crate::web::pages::club;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post, PostFile, Put};
use crate::web::subject::Subject;

/// The values of a player's form.
#[derive(Serialize, JsonSchema)]
pub struct Person {
    last_name: String,
    first_name: String,
    #[schemars(with = "Option<String>")]
    rank: Option<Rank>,
    rating: Option<i32>,
    club: String,
    country: String,
    egf_pin: String,
    ffg_licence: String,
    aga_id: String,
}

#[derive(Serialize, JsonSchema)]
struct Entrant {
    id: PlayerId,
    name: String,
    #[serde(flatten)]
    person: Person,
    team: String,
    team_id: Option<TeamId>,
    board: Option<u16>,
    seed: Option<u16>,
    correction: i32,
    provisional: bool,
    guest: bool,
    withdrawn: bool,
    disqualified: bool,
    waiting: bool,
    /// The rounds that were published before they joined.
    joined_after: usize,
    sits_out: Vec<usize>,
    /// For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    desk: Option<AtTheDesk>,
}

#[derive(Serialize, JsonSchema)]
struct AtTheDesk {
    alias: String,
    born: Option<i32>,
    present: bool,
    paid: bool,
    version: i64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Withdrawn {
    withdrawn: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Disqualified {
    disqualified: bool,
    /// For the journal.
    reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Ticks {
    present: Option<bool>,
    paid: Option<bool>,
    waiting: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Merger {
    /// The member who stays.
    into: PlayerId,
}

impl Person {
    pub fn of(player: &Player) -> Self {
        let Player { last_name, first_name, rank, rating, club, country, .. } = player.clone();
        let [egf_pin, ffg_licence, aga_id] =
            [Office::Egf, Office::Ffg, Office::Aga].map(|office| office.id_of(player).to_owned());
        Self { last_name, first_name, rank, rating, club, country, egf_pin, ffg_licence, aga_id }
    }
}

impl Entrant {
    fn of(access: &Access, StoredPlayer { seat, player, attendance, version, team, .. }: &StoredPlayer) -> Self {
        let desk = AtTheDesk {
            alias: player.alias.clone(),
            born: player.born,
            present: attendance.present,
            paid: attendance.paid,
            version: *version,
        };
        // An office's number would give away who is behind an alias, and is no page's to show.
        let shown =
            if access.role.is_some() { player } else { &Player { federation: Default::default(), ..player.clone() } };
        Self {
            id: seat.player,
            name: player.name(),
            person: Person::of(shown),
            team: player.team.clone(),
            team_id: *team,
            board: player.board,
            seed: player.seed,
            correction: player.correction,
            provisional: player.provisional,
            guest: player.guest,
            withdrawn: player.left_after.is_some(),
            disqualified: player.disqualified,
            waiting: attendance.waiting,
            joined_after: player.joined_after,
            sits_out: player.sits_out.iter().copied().collect(),
            desk: access.role.map(|_| desk),
        }
    }
}

fn bind(form: &mut Form, kind: Kind, player: &mut Player) {
    if kind == Kind::Club {
        return club::members::bind(form, player);
    }
    player_form::bind_person(form, player);
    player_form::bind_ids(form, player);
    form.number("correction", &mut player.correction, Player::CORRECTION);
    form.line("team", &mut player.team, Player::TEXT_LENGTH);
    form.optional_number("board", &mut player.board, Player::PLACE);
    form.optional_number("seed", &mut player.seed, Player::PLACE);
    form.line("alias", &mut player.alias, Player::TEXT_LENGTH);
    form.optional_number("born", &mut player.born, Player::BORN);
    form.check("provisional", &mut player.provisional);
    let shown = player.sits_out.iter().map(|round| format!("{round}\n")).collect();
    let rounds = |typed: &str| typed.split_whitespace().map(|round| text::number(round, 1..=MOST_ROUNDS)).collect();
    form.bind("sits_out", Control::Area(1), &mut player.sits_out, shown, rounds).label(msg!("sits-out"));
}

pub fn operations() -> Vec<Operation> {
    let of_event: fn(&mut Form) = |form| bind(form, Kind::Event, &mut Player::default());
    let shared = [("events", of_event), ("clubs", |form| bind(form, Kind::Club, &mut Player::default()))].map(
        |(kind, sample)| {
            let path = |rest| format!("/{kind}/{{slug}}/players{rest}");
            [
                list(&path(""), "The players, in the order of entry", |cx| {
                    entered(cx).and_then(|(access, all)| Page::of(cx, all.iter().map(|own| Entrant::of(&access, own))))
                }),
                write(Post, &path(""), "Add a player. Only last_name is needed", add).fields(sample),
                write(
                    PostFile(MAX_BYTES),
                    &path("/list"),
                    "Load a list as CSV, xlsx, ods or text. Those who are entered already are updated",
                    load_list,
                ),
                get(&path("/{id}"), "A player", |cx| show(cx, cx.param("id")?)),
                write(
                    Patch,
                    &path("/{id}"),
                    "Change what is sent. With a version, only if that is the present one",
                    update,
                )
                .fields(sample),
                write(Delete, &path("/{id}"), "Remove someone who has no games", remove),
            ]
        },
    );
    let own = [
        write(
            Put,
            "/events/{slug}/players/{id}/withdrawn",
            "Withdraw a player, or bring them back",
            |cx, Withdrawn { withdrawn }| {
                cx.app
                    .set_withdrawn(&cx.actor, cx.slug(), cx.param("id")?, withdrawn)
                    .and_then(|()| show(cx, cx.param("id")?))
            },
        ),
        write(
            Put,
            "/events/{slug}/players/{id}/disqualified",
            "Disqualify and withdraw a player, or reinstate them",
            disqualify,
        ),
        write(
            Patch,
            "/events/{slug}/players/{id}/attendance",
            "Check a player in, note their fee, or take them off the waiting list",
            tick,
        ),
        write(Post, "/events/{slug}/players/{id}/link", "Give a player a new private link", |cx, Nothing| {
            Ok(Link {
                link: cx.link(&format!("/me/{}", cx.app.issue_link(&cx.actor, cx.slug(), cx.param("id")?, false)?)),
            })
        }),
        write(
            Post,
            "/clubs/{slug}/players/{id}/merge",
            "Give all that a duplicate did to another member",
            |cx, Merger { into }| {
                cx.app.merge_members(&cx.actor, cx.slug(), cx.param("id")?, into).and_then(|()| show(cx, into))
            },
        ),
    ];
    let invitations = ["clubs", "matches"].map(|kind| {
        write(
            Post,
            &format!("/{kind}/{{slug}}/players/{{id}}/link"),
            "Make a link by which someone claims this place",
            |cx, Nothing| {
                Ok(Link {
                    link: cx.link(&format!("/place/{}", cx.app.invite_player(&cx.actor, slug(cx)?, cx.param("id")?)?)),
                })
            },
        )
    });
    shared.into_iter().flatten().chain(own).chain(invitations).collect()
}

fn entered(cx: &Request) -> Result<(Access, Vec<StoredPlayer>)> {
    if cx.route.pattern.starts_with("/api/v1/clubs") {
        cx.club().map(|club| (club.access, club.members))
    } else {
        cx.whole_event().map(|whole| (whole.event.access, whole.players))
    }
}

fn find(cx: &Request, id: PlayerId) -> Result<(Access, StoredPlayer)> {
    let (access, all) = entered(cx)?;
    Ok((access, all.into_iter().find(|stored| stored.seat.player == id).ok_or(Error::NotFound)?))
}

fn show(cx: &Request, id: PlayerId) -> Result<Entrant> {
    find(cx, id).map(|(access, stored)| Entrant::of(&access, &stored))
}

fn directed(cx: &Request) -> Result<Kind> {
    Ok(cx.app.access(&cx.actor, slug(cx)?)?.directed()?.competition.kind)
}

fn add(cx: &Request, mut form: Form) -> Result<Entrant> {
    let (kind, mut player) = (directed(cx)?, Player::default());
    bind(&mut form, kind, &mut player);
    form.accept()?;
    let id = if kind == Kind::Club {
        cx.app.add_member(&cx.actor, cx.slug(), player)
    } else {
        cx.app.add_player(&cx.actor, cx.slug(), player)
    };
    show(cx, id?)
}

fn load_list(cx: &Request, File(bytes): File) -> Result<Loaded> {
    directed(cx)?;
    let rows = crate::exchange::players::text(&bytes, None)
        .and_then(|text| sheet::players(&text).map_err(|mut faults| faults.swap_remove(0)));
    cx.app.load_list(&cx.actor, cx.slug(), &rows.map_err(|error| Error::invalid("body", error.message()))?, &[], &[])
}

fn update(cx: &Request, mut form: Form) -> Result<Entrant> {
    let (kind, (_, mut stored)) = (directed(cx)?, find(cx, cx.param("id")?)?);
    let version = form.version(stored.version);
    bind(&mut form, kind, &mut stored.player);
    form.accept()?;
    cx.app.update_player(&cx.actor, cx.slug(), stored.seat.player, version, &stored.player)?;
    show(cx, stored.seat.player)
}

fn remove(cx: &Request, Nothing: Nothing) -> Result<Done> {
    match directed(cx)? {
        Kind::Club => cx.app.remove_member(&cx.actor, cx.slug(), cx.param("id")?),
        _ => cx.app.remove_player(&cx.actor, cx.slug(), cx.param("id")?),
    }
    .map(|()| Done)
}

fn disqualify(cx: &Request, Disqualified { disqualified, reason }: Disqualified) -> Result<Entrant> {
    let (_, stored) = directed(cx).and_then(|_| find(cx, cx.param("id")?))?;
    with_reason(cx, reason.as_deref())?.set_disqualified(&cx.actor, cx.slug(), stored.seat.player, disqualified)?;
    show(cx, stored.seat.player)
}

fn tick(cx: &Request, ticks: Ticks) -> Result<Entrant> {
    cx.app.set_attendance(&cx.actor, cx.slug(), cx.param("id")?, |own| {
        (own.present, own.paid, own.waiting) = (
            ticks.present.unwrap_or(own.present),
            ticks.paid.unwrap_or(own.paid),
            ticks.waiting.unwrap_or(own.waiting),
        );
    })?;
    show(cx, cx.param("id")?)
}
