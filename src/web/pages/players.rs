//! An event's list of players, and adding to it.

use std::cmp::Reverse;

use askama::Template;
use askama::filters::HtmlSafe;

use super::next_step::NextStep;
use super::player_form;
use super::player_list;
use crate::app::{Access, Loaded};
use crate::app::{Event, Result, WholeEvent};
use crate::store::competitions::Kind;
use crate::store::staff::Role;
use crate::text::{Message, fold, msg};
use crate::tournament::{Lineup, Player, Scores, System};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "players.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    next: Option<NextStep<'a>>,
    entrants: Entrants<'a>,
    /// Keeps the form for one player open, for the next in the queue.
    adding_one: bool,
    has_lists: bool,
}

/// Everyone entered: strongest first, or team by team.
#[derive(Template)]
#[template(path = "parts/entrants.html")]
pub struct Entrants<'a> {
    cx: &'a Request,
    pub rows: Vec<Entrant<'a>>,
    has_start: bool,
    has_rating: bool,
}

impl HtmlSafe for Entrants<'_> {}

pub struct Entrant<'a> {
    player: &'a Player,
    path: String,
    start: String,
    /// Above the first player of a team.
    team: Option<Message>,
    status: Option<Message>,
}

pub fn status(player: &Player) -> Option<Message> {
    let rounds: Vec<_> = player.sits_out.iter().map(usize::to_string).collect();
    match player {
        Player { left_after: Some(_), .. } => Some(msg!("status-withdrawn")),
        Player { provisional: true, .. } => Some(msg!("status-provisional")),
        _ if !rounds.is_empty() => Some(msg!("status-sits-out", count = rounds.len(), rounds = rounds.join(", "))),
        Player { joined_after: 1.., .. } => Some(msg!("status-joined", n = player.joined_after + 1)),
        _ => None,
    }
}

impl<'a> Entrants<'a> {
    pub fn of(cx: &'a Request, whole: &'a WholeEvent) -> Self {
        let tournament = &whole.tournament;
        let scores = Scores::after(tournament, 0);
        let is_drawn = is_drawn(&whole.event);
        let entrant = |(at, player): (usize, &'a Player)| Entrant {
            player,
            path: whole.event.access.competition.player_path(whole.id_of(at)),
            start: scores.start(System::McMahon, at).fraction(),
            team: None,
            status: (is_drawn && player.number.is_none())
                .then(|| msg!("not-in-draw"))
                .or_else(|| whole.players[at].attendance.waiting.then(|| msg!("waiting-list")))
                .or_else(|| status(player)),
        };
        let mut rows: Vec<_> = tournament
            .players
            .iter()
            .enumerate()
            .filter(|&(at, _)| whole.teams.as_ref().is_none_or(|teams| teams.team_of[at].is_none()))
            .map(entrant)
            .collect();
        rows.sort_by_cached_key(|row| {
            (
                row.player.seed.unwrap_or(u16::MAX),
                Reverse((row.player.rank, row.player.rating)),
                fold(&row.player.name()),
            )
        });
        if let Some(teams) = &whole.teams {
            rows.iter_mut().take(1).for_each(|row| row.team = Some(msg!("no-team")));
            for (team, members) in teams.event.players.iter().zip(&teams.members) {
                let name = |at: usize| (at == members[0]).then(|| msg!("as-it-is", text = team.name()));
                rows.extend(
                    members.iter().map(|&at| Entrant { team: name(at), ..entrant((at, &tournament.players[at])) }),
                );
            }
        }
        let has_rating = tournament.players.iter().any(|player| player.rating.is_some());
        Self { cx, rows, has_start: tournament.settings.system == System::McMahon && whole.teams.is_none(), has_rating }
    }
}

pub fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    let whole = cx.app.whole_event(&cx.actor, cx.slug())?;
    let event = &whole.event;
    player_list::bind_file(&mut form, cx);
    player_list::bind_text(&mut form, String::new());
    player_form::bind(&mut form, &mut Player::default(), event.settings());
    let next = NextStep::of(cx, &whole, &format!("{}/players", event.access.competition.path()));
    let adding_one = form.is_open("player") || form.is_open("ids") || cx.query.get("done") == Some("player-added");
    form.reply(&Page {
        cx,
        event,
        form: &form,
        next,
        entrants: Entrants::of(cx, &whole),
        adding_one,
        has_lists: event.access.can_direct() && !cx.app.rating_lists(event)?.is_empty(),
    })
}

fn directed(cx: &Request) -> Result<(Event, String)> {
    let event = cx.app.whole_event(&cx.actor, cx.slug())?.event;
    event.access.require(Role::Director)?;
    let path = format!("{}/players", event.access.competition.path());
    Ok((event, path))
}

fn is_drawn(event: &Event) -> bool {
    event.settings().system.has_schedule() && event.published() > 0 && event.settings().teams.lineup != Lineup::Teams
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn add(cx: &Request) -> Result<Reply> {
    let ((event, path), mut form, mut player) = (directed(cx)?, cx.form(), Player::default());
    player_form::bind(&mut form, &mut player, event.settings());
    match form.submit(|| cx.app.add_player(&cx.actor, cx.slug(), player))? {
        Some(_) if is_drawn(&event) => Ok(Reply::notice(&path, "draw-closed")),
        Some(_) => Ok(Reply::notice(&path, "player-added")),
        None => page(cx, form),
    }
}

pub fn loaded(cx: &Request, access: &Access, Loaded { added, changed, unchanged }: Loaded) -> Result<Reply> {
    let path = format!("{}/players", access.competition.path());
    if added > 0 && access.competition.kind == Kind::Event && is_drawn(&directed(cx)?.0) {
        return Ok(Reply::notice(&path, "draw-closed"));
    }
    let more = [(changed, "&done=players-changed"), (unchanged, "&done=players-known")];
    let more: String = more.into_iter().filter(|&(count, _)| count > 0).map(|(_, notice)| notice).collect();
    Ok(Reply::notice(&path, &format!("players-added&count={added}{more}")))
}
