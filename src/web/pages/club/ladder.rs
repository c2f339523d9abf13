//! A club's home: its ladder, its challenges and what awaits an answer. Also a closed season's table.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::challenges::Challenges;
use super::games::rows;
use super::table::Table;
use crate::app::{Club, Error, GameFilter};
use crate::ladder::{Fact, MemberId};
use crate::text::{Keyword, Message, day, msg};
use crate::web::extract::{Context, NumberPath};
use crate::web::form::Form;
use crate::web::middleware::cache;
use crate::web::pages::game::row::GameRow;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show).wrap(from_fn(cache::share)))
        .service(resource("/ladder").post(add_fact))
        .service(resource("/seasons/{n}").get(season));
}

#[derive(Template)]
#[template(path = "club/ladder.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    table: Table<'a>,
    challenges: Challenges<'a>,
    waiting: Vec<GameRow<'a>>,
    rules: Vec<Message>,
}

#[derive(Template)]
#[template(path = "club/season.html")]
struct SeasonPage<'a> {
    cx: &'a Context,
    club: &'a Club,
    title: Message,
    table: Table<'a>,
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        cx.app.see_challenges(&cx.actor, &slug)?;
        let (club, [mut open], said) = cx.app.club_games(&cx.actor, &slug, [GameFilter::Open])?;
        open.retain(|stored| club.access.can_act_for(&stored.game.players));
        let rules = &club.rules().ladder;
        let before = club.state.last_day.as_ref().map(|(_, places)| places);
        let table = Table { cx, club: &club, rules, lines: &club.state.table(rules), before };
        Reply::page(&Page {
            cx,
            club: &club,
            table,
            challenges: Challenges::of(cx, &club, None),
            waiting: rows(cx, &club, &open, &said),
            rules: super::rules::in_words(club.rules()),
        })
    })
    .await
}

async fn season(cx: Context, params: Path<NumberPath>) -> Response {
    cx.block(move |cx| {
        let club = cx.club(&params.slug)?;
        let season = club.state.seasons.get(params.n.wrapping_sub(1)).ok_or(Error::NotFound)?;
        let table = Table { cx, club: &club, rules: &season.rules, lines: &season.table, before: None };
        Reply::page(&SeasonPage {
            cx,
            club: &club,
            title: msg!("season-title", name = season.name, day = day(season.closed_on)),
            table,
        })
    })
    .await
}

/// The one-press changes, from whichever page offers them.
async fn add_fact(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let fields = &posted.fields;
        let number = |name| fields.parsed::<i64>(name).ok_or(Error::invalid(name, msg!("error-choose")));
        let member = |name| number(name).map(MemberId);
        let fact = match fields.get("act") {
            Some("join") => Fact::Join(member("member")?),
            Some("leave") => Fact::Leave(member("member")?),
            Some("away") => Fact::Away(member("member")?),
            Some("back") => Fact::Back(member("member")?),
            Some("seen") => Fact::Seen(number("challenge")?),
            Some("concede") => Fact::Concede(number("challenge")?),
            Some("withdraw") => Fact::Withdraw(number("challenge")?),
            Some("queue") => Fact::Queue(fields.all_parsed("member").into_iter().map(MemberId).collect()),
            Some("unqueue") => Fact::Unqueue(member("member")?),
            Some("close-board") => Fact::CloseBoard,
            _ => Fact::Challenge { challenger: member("member")?, defender: member("defender")?, days: 0 },
        };
        cx.app.add_ladder_fact(&cx.actor, &slug, None, |club| match fact {
            Fact::Challenge { challenger, defender, .. } => {
                Fact::Challenge { challenger, defender, days: club.rules().ladder.position.days }
            }
            other => other,
        })?;
        let competition = cx.access(&slug)?.competition;
        Ok(match (fields.get("back"), number("back")) {
            (Some("board"), _) => Reply::see(format!("{}/play/board", competition.path())),
            (_, Ok(member)) => Reply::notice(&competition.player_path(member), "saved"),
            _ => Reply::notice(&competition.path(), "saved"),
        })
    })
    .await
}
