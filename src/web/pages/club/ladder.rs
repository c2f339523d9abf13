//! A club's home: its ladder, its challenges and what awaits an answer. Also a closed season's table.

use askama::Template;

use super::challenges::Challenges;
use super::games::rows;
use super::table::Table;
use crate::app::{Club, Error, Result};
use crate::ladder::{Fact, MemberId};
use crate::store::games::Which;
use crate::text::{Keyword, Message, day, msg};
use crate::web::pages::game::row::GameRow;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "club/ladder.html")]
struct Page<'a> {
    cx: &'a Request,
    club: &'a Club,
    table: Table<'a>,
    challenges: Challenges<'a>,
    waiting: Vec<GameRow<'a>>,
    rules: Vec<Message>,
}

#[derive(Template)]
#[template(path = "club/season.html")]
struct SeasonPage<'a> {
    cx: &'a Request,
    club: &'a Club,
    title: Message,
    table: Table<'a>,
}

pub fn show(cx: &Request) -> Result<Reply> {
    cx.app.see_challenges(&cx.actor, cx.slug())?;
    let (club, [mut open], said) = cx.app.club_games(&cx.actor, cx.slug(), [Which::Open])?;
    open.retain(|stored| club.access.can_act_for(&stored.game.players));
    let (rules, before) = (&club.rules().ladder, club.state.last_day.as_ref().map(|(_, places)| places));
    let table = Table { cx, club: &club, rules, lines: &club.state.table(rules), before };
    Reply::page(&Page {
        cx,
        club: &club,
        table,
        challenges: Challenges::of(cx, &club, None),
        waiting: rows(cx, &club, &open, &said),
        rules: super::rules::in_words(club.rules()),
    })
}

pub fn season(cx: &Request) -> Result<Reply> {
    let club = cx.club()?;
    let season = club.state.seasons.get(cx.param::<usize>("n")?.wrapping_sub(1)).ok_or(Error::NotFound)?;
    let table = Table { cx, club: &club, rules: &season.rules, lines: &season.table, before: None };
    Reply::page(&SeasonPage {
        cx,
        club: &club,
        title: msg!("season-title", name = season.name, day = day(season.closed_on)),
        table,
    })
}

/// The one-press changes, from whichever page offers them.
pub fn tell(cx: &Request) -> Result<Reply> {
    let fields = &cx.body.fields;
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
    cx.app.tell_ladder(&cx.actor, cx.slug(), None, |club| match fact {
        Fact::Challenge { challenger, defender, .. } => {
            Fact::Challenge { challenger, defender, days: club.rules().ladder.position.days }
        }
        other => other,
    })?;
    let competition = cx.access()?.competition;
    Ok(match (fields.get("back"), number("back")) {
        (Some("board"), _) => Reply::see(format!("{}/play/board", competition.path())),
        (_, Ok(member)) => Reply::notice(&competition.player_path(member), "saved"),
        _ => Reply::notice(&competition.path(), "saved"),
    })
}
