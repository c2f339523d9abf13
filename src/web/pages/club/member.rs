//! A member's page: challenges first, then charts, games and the score against each opponent.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::challenges::Challenges;
use super::table::{level_name, level_text};
use super::{bind_member, games};
use crate::app::{Club, Error, MemberRecord, PlayerId, Progress, Restricted, Result, StoredPlayer};
use crate::ladder::{LadderKind, MemberId};
use crate::terms::Terms;
use crate::text::{Message, msg};
use crate::web::extract::{Context, PlayerPath};
use crate::web::form::{Form, club_form};
use crate::web::middleware::cache;
use crate::web::pages::chart::Chart;
use crate::web::pages::game::row::GameRow;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}").get(show).post(edit).wrap(from_fn(cache::share)))
        .service(resource("/{id}/merge").post(merge))
        .service(resource("/{id}/remove").post(remove));
}

const GAMES_SHOWN: usize = 10;

#[derive(Template)]
#[template(path = "club/member.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
    member: &'a StoredPlayer,
    id: MemberId,
    challenges: Challenges<'a>,
    charts: Vec<Chart>,
    rows: Vec<GameRow<'a>>,
    rivals: Vec<Rival>,
    record: &'a MemberRecord,
    person_path: Option<String>,
}

struct Rival {
    id: MemberId,
    /// Wins, then losses.
    score: [usize; 2],
    terms: Message,
}

impl Page<'_> {
    fn figures(&self) -> Vec<(Message, String)> {
        let state = &self.club.state;
        let rules = &self.club.rules().ladder;
        let standing = state.standing(self.id);
        let line = state.table(rules).into_iter().find(|line| line.id == self.id);
        let level = line.filter(|_| matches!(rules.kind, LadderKind::Rung | LadderKind::Points));
        let place = line.map(|line| (msg!("place"), line.place.to_string()));
        let rated = [
            (msg!("field-rating"), standing.rating.whole().to_string()),
            (msg!("suggested-rank"), self.cx.rank(standing.rating.rank())),
        ];
        place
            .into_iter()
            .chain(level.map(|line| (level_name(rules), level_text(rules, line.level))))
            .chain(rated)
            .collect()
    }

    /// Those within range above, nearest last, each with why not if they cannot be challenged now.
    fn targets(&self) -> Vec<(MemberId, Option<Message>)> {
        let rules = &self.club.rules().ladder;
        let table = self.club.state.table(rules);
        let own = table
            .iter()
            .position(|line| line.id == self.id)
            .filter(|_| rules.kind == LadderKind::Position)
            .unwrap_or(0);
        let within = &table[own.saturating_sub(rules.position.range.into())..own];
        within.iter().map(|line| (line.id, self.club.check_challenge(self.id, line.id).err())).collect()
    }

    fn can_act(&self) -> bool {
        self.club.access.can_act_for(&[self.member.seat.player])
    }
}

fn charts(cx: &Context, club: &Club, course: &[Progress]) -> Vec<Chart> {
    let chart = |title: Message, value: &dyn Fn(&Progress) -> Option<i32>, label: &dyn Fn(i32) -> String| {
        let known: Vec<_> = course.iter().filter_map(|progress| Some((progress.day, value(progress)?))).collect();
        Chart::by_day(cx, cx.say(title).to_string(), &known, label)
    };
    let rules = &club.rules().ladder;
    let rating = chart(msg!("field-rating"), &|progress| Some(progress.rating), &|rating| rating.to_string());
    rating
        .into_iter()
        .chain(chart(level_name(rules), &|progress| progress.level, &|level| level_text(rules, level)))
        .collect()
}

/// The latest games, the club's own and those of its events together.
fn recent<'a>(cx: &'a Context, club: &'a Club, own: Vec<GameRow<'a>>, record: &'a MemberRecord) -> Vec<GameRow<'a>> {
    let mut rows = own;
    for (event, stored) in &record.event_games {
        for mut row in games::rows(cx, club, std::slice::from_ref(stored), &[]) {
            row.path = if event.can_open { event.competition.game_path(stored.id) } else { String::new() };
            row.notes.push(Message::plain(&event.competition.listing.details.name));
            rows.push(row);
        }
    }
    rows.sort_by_key(|row| std::cmp::Reverse((row.stored.played_at, row.stored.id)));
    rows.truncate(GAMES_SHOWN);
    rows
}

fn rivals(club: &Club, own: PlayerId, record: &MemberRecord) -> Vec<Rival> {
    let rivals = record.rivals.iter().map(|rival| {
        let next = rival.next;
        let terms = Terms::new(club.rules().conditions, next.odds).describe();
        let colour = next.black.map_or("", |black| if next.players[black.index()] == own { "black" } else { "white" });
        Rival { id: rival.id.into(), score: rival.score, terms: msg!("rival-terms", colour = colour, terms = terms) }
    });
    rivals.collect()
}

fn bind_merge(form: &mut Form, club: &Club) -> PlayerId {
    let mut into = PlayerId(0);
    form.section("merge");
    bind_member(form, "into", club, &mut into);
    into
}

fn page(cx: &Context, params: &PlayerPath, mut form: Form) -> Result<Reply> {
    let id = params.id;
    if cx.frame.is_read && cx.access(&params.slug)?.player == Some(id) {
        cx.app.see_challenges(&cx.actor, &params.slug)?;
    }
    let (club, [], said) = cx.app.club_games(&cx.actor, &params.slug, [])?;
    let member = club.member(id).ok_or(Error::NotFound)?;
    let cx = &cx.showing(club.member_path(id));
    form.version(member.version);
    club_form::bind_member(&mut form, &mut member.player.clone());
    bind_merge(&mut form, &club);
    let challenges = Challenges::of(cx, &club, Some(id.into()));
    let charts = charts(cx, &club, &cx.app.progress(&cx.actor, &params.slug, id)?);
    let record = &cx.app.member_record(&cx.actor, &club, id)?;
    let rows = recent(cx, &club, games::rows(cx, &club, &record.latest_games, &said), record);
    let rivals = rivals(&club, id, record);
    let person_path = cx.person_path(&params.slug, id)?;
    form.reply(&Page {
        cx,
        club: &club,
        form: &form,
        member,
        id: id.into(),
        challenges,
        charts,
        rows,
        rivals,
        record,
        person_path,
    })
}

/// `bind` reads the form, and `act` is given what it read. Goes on to the roster, or shows the refusal here.
fn direct<T>(
    cx: &Context,
    params: &PlayerPath,
    mut form: Form,
    bind: impl FnOnce(&mut Form, &Club, &StoredPlayer) -> T,
    act: impl FnOnce(PlayerId, T) -> Result<()>,
) -> Result<Reply> {
    let club = cx.club(&params.slug)?.directed()?;
    let id = params.id;
    let read = bind(&mut form, &club, club.member(id).ok_or(Error::NotFound)?);
    match form.submit(|| act(id, read))? {
        Some(()) => Ok(Reply::notice(&club.access.competition.players_path(), "saved")),
        None => page(cx, params, form),
    }
}

async fn show(cx: Context, params: Path<PlayerPath>) -> Response {
    cx.block(move |cx| page(cx, &params, cx.blank_form())).await
}

async fn edit(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let bind = |form: &mut Form, _: &Club, member: &StoredPlayer| {
            let mut player = member.player.clone();
            club_form::bind_member(form, &mut player);
            (form.version(member.version), player)
        };
        direct(cx, &params, form, bind, |id, (version, player)| {
            cx.app.update_player(&cx.actor, &params.slug, id, version, &player)
        })
    })
    .await
}

async fn merge(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        direct(
            cx,
            &params,
            form,
            |form, club, _| bind_merge(form, club),
            |id, into| cx.app.merge_members(&cx.actor, &params.slug, id, into),
        )
    })
    .await
}

async fn remove(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        direct(cx, &params, form, |_, _, _| (), |id, ()| cx.app.remove_member(&cx.actor, &params.slug, id))
    })
    .await
}
