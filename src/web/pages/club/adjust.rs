//! The officers' page: setting places, points and ranks by hand, closing a season, and undoing either.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use chrono::NaiveDate;

use crate::app::{Club, Restricted, Result};
use crate::ladder::{Adjustment, Fact, LadderKind, PointsRules};
use crate::rating::Rank;
use crate::text::{Message, day, msg};
use crate::tournament::Player;
use crate::web::extract::{Context, ItemPath};
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show).post(submit))
        .service(resource("/season").post(close_season))
        .service(resource("/{id}/undo").post(undo));
}

const FACTS_SHOWN: usize = 40;

#[derive(Template)]
#[template(path = "club/adjust.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
    /// Each member's name, and the names of their fields.
    rows: Vec<(String, Vec<String>)>,
    /// Newest first, each with its id.
    facts: Vec<(i64, Message)>,
}

/// A member's name, and the names of that member's fields.
type Row = (String, Vec<String>);

/// A blank field changes nothing, and shows the present value as its placeholder.
fn bind(form: &mut Form, club: &Club) -> (Option<NaiveDate>, Adjustment, Vec<Row>) {
    let rules = &club.rules().ladder;
    let mut adjustment = Adjustment::default();
    let mut on = None;
    let mut shift = None;
    form.section("when");
    form.date("day", &mut on).hint(msg!("hint-adjust-day"));
    if matches!(rules.kind, LadderKind::Rung | LadderKind::Points) {
        form.optional_number("shift", &mut shift, -99..=99);
    }
    adjustment.shift = shift.unwrap_or(0);

    form.section("members");
    let table = club.state.table(rules);
    let mut rows = Vec::new();
    for line in &table {
        let id = line.id;
        let name = club.name_of(line.id);
        let [level, rank, rating] = ["level", "rank", "rating"].map(|column| format!("{column}_{}", id.0));
        let label = |column| msg!("error-in-field", field = name, cause = column);
        let mut new_level = None;
        let mut new_rank = None;
        let mut new_rating = None;
        match rules.kind {
            LadderKind::Position => drop(
                form.optional_number(&level, &mut new_level, 1..=9_999)
                    .label(label(msg!("place")))
                    .attribute("placeholder", line.place),
            ),
            LadderKind::Points => drop(
                form.optional_number(&level, &mut new_level, PointsRules::POINTS)
                    .label(label(msg!("points-heading")))
                    .attribute("placeholder", line.level),
            ),
            LadderKind::Rung | LadderKind::Rating => {}
        }
        form.optional(&rank, &mut new_rank, Rank::parse)
            .label(label(msg!("field-rank")))
            .attribute("placeholder", line.standing.playing_rank(rules));
        form.optional_number(&rating, &mut new_rating, Player::RATING)
            .label(label(msg!("field-rating")))
            .attribute("placeholder", line.standing.rating.whole());
        match rules.kind {
            LadderKind::Position => adjustment.places.extend(new_level.map(|place| (id, place))),
            _ => adjustment.points.extend(new_level.map(|points| (id, points))),
        }
        adjustment.ranks.extend(new_rank.map(|rank| (id, rank)));
        adjustment.ratings.extend(new_rating.map(|rating| (id, rating)));
        rows.push((name, [level, rank, rating].into_iter().filter(|name| form.field(name).is_ok()).collect()));
    }

    (on, adjustment, rows)
}

fn bind_season(form: &mut Form) -> (Option<NaiveDate>, String) {
    let mut on = None;
    let mut name = String::new();
    form.section("season");
    form.required_line("season", &mut name, Player::TEXT_LENGTH);
    form.date("last_day", &mut on);
    (on, name)
}

/// `None` for what is not worth an officer's undoing.
fn words(club: &Club, fact: &Fact) -> Option<Message> {
    let name = |id| club.name_of(id);
    Some(match *fact {
        Fact::Leave(id) => msg!("fact-leave", name = name(id)),
        Fact::Challenge { challenger, defender, .. } => {
            msg!("challenge", challenger = name(challenger), defender = name(defender))
        }
        Fact::Concede(_) => msg!("fact-concede"),
        Fact::Withdraw(_) => msg!("fact-withdraw"),
        Fact::CloseSeason { ref name, .. } => msg!("fact-close-season", name = name),
        Fact::Adjust(ref adjustment) => {
            let ranks = adjustment.ranks.iter().map(|&(id, rank)| format!("{} {rank}", name(id)));
            let numbers =
                adjustment.points.iter().chain(&adjustment.ratings).map(|&(id, value)| format!("{} {value}", name(id)));
            let order = adjustment.places.iter().map(|&(id, place)| format!("{place}. {}", name(id)));
            let shift = (adjustment.shift != 0).then(|| format!("{:+}", adjustment.shift));
            let mut parts: Vec<_> = shift.into_iter().chain(ranks).chain(numbers).chain(order).take(7).collect();
            parts.iter_mut().skip(6).for_each(|part| *part = "…".to_owned());
            msg!("fact-adjust", changes = parts.join(", "))
        }
        _ => return None,
    })
}

fn page(cx: &Context, slug: &str, mut form: Form) -> Result<Reply> {
    let (club, facts) = cx.app.ladder_facts(&cx.actor, slug)?;
    let cx = &cx.showing(format!("{}/adjust", club.path()));
    let (_, _, rows) = bind(&mut form, &club);
    bind_season(&mut form);
    let dated = |at, what| msg!("dated", day = day(club.details().local(at).date()), what = what);
    let facts = facts
        .iter()
        .rev()
        .filter_map(|stored| Some((stored.id, dated(stored.at, words(&club, &stored.fact)?))))
        .take(FACTS_SHOWN);
    form.reply(&Page { cx, club: &club, form: &form, rows, facts: facts.collect() })
}

fn tell(
    cx: &Context,
    slug: &str,
    mut form: Form,
    read: impl FnOnce(&mut Form, &Club) -> (Option<NaiveDate>, Fact),
) -> Result<Reply> {
    let club = cx.club(slug)?.directed()?;
    let (on, fact) = read(&mut form, &club);
    match form.submit(|| cx.app.add_ladder_fact(&cx.actor, slug, on, |_| fact))? {
        Some(()) => Ok(Reply::notice(&club.path(), "saved")),
        None => page(cx, slug, form),
    }
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form())).await
}

async fn submit(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        tell(cx, &slug, form, |form, club| {
            let (on, adjustment, _) = bind(form, club);
            if adjustment == Adjustment::default() && !form.is_refused() {
                form.complain(msg!("error-nothing-adjusted"));
            }
            (on, Fact::Adjust(adjustment))
        })
    })
    .await
}

async fn close_season(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        tell(cx, &slug, form, |form, club| {
            let (on, name) = bind_season(form);
            (on, Fact::CloseSeason { name, rules: club.rules().ladder })
        })
    })
    .await
}

async fn undo(cx: Context, params: Path<ItemPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        cx.app.remove_ladder_fact(&cx.actor, &params.slug, params.id)?;
        Ok(Reply::notice(&format!("{}/adjust", cx.access(&params.slug)?.competition.path()), "saved"))
    })
    .await
}
