//! A director's wishes for the pairing: pins, fixed tables, a stand-by, and people to keep apart.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, PlayerId, Restricted, WholeEvent};
use crate::text::{Keyword, Message, keywords, msg, name_order};
use crate::tournament::{Game, Wish};
use crate::web::extract::{Context, ItemPath};
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/wishes").get(serve).post(serve)).service(resource("/wishes/{id}/drop").post(drop_one));
}

keywords! {
    Kind, "wish-kind" {
        Apart = "apart",
        Game = "game",
        Bye = "bye",
        Table = "table",
        StandBy = "stand-by",
    }
}

/// The people that one wish can keep apart.
const FAMILY: usize = 5;

#[derive(Template)]
#[template(path = "event/wishes.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    wishes: Vec<(i64, Message)>,
}

fn bind(form: &mut Form, whole: &WholeEvent) -> Option<Wish<PlayerId>> {
    let settings = whole.event.settings();
    let kinds = if settings.system.has_schedule() { &[Kind::Table] } else { Kind::ALL };
    let mut kind = kinds[0];
    let mut round = settings.rounds.min(whole.event.published() + 1);
    let mut table = None;
    form.select("wish", &mut kind, kinds.iter().map(|&kind| (kind, kind.key().to_owned(), kind.label())).collect());

    let mut entered: Vec<_> = whole.players.iter().collect();
    entered.sort_by_cached_key(|stored| name_order(&stored.player.name()));
    let mut chosen = [None; FAMILY];
    for (n, player) in (1..).zip(&mut chosen) {
        let options = entered.iter().map(|stored| {
            let rank = stored.player.rank.map(String::from).unwrap_or_default();
            (
                Some(stored.seat.player),
                stored.seat.player.to_string(),
                Message::plain(format!("{} {rank}", stored.player.name())),
            )
        });
        let options = std::iter::once((None, String::new(), Message::plain("–"))).chain(options).collect();
        form.select(&format!("who_{n}"), player, options).label(msg!("field-who", n = n));
    }
    form.number("wish_round", &mut round, 1..=settings.rounds);
    form.optional_number("table", &mut table, 1..=<Game>::LAST_TABLE);

    form.sent("wish")?;
    let mut needed = |name: &str, player: Option<PlayerId>| {
        player.or_else(|| {
            form.refuse(name, msg!("error-choose"));
            None
        })
    };
    let player = needed("who_1", chosen[0])?;
    Some(match (kind, table) {
        (Kind::Apart, _) => needed("who_2", chosen[1]).map(|_| Wish::Apart(chosen.into_iter().flatten().collect()))?,
        (Kind::Game, _) => Wish::Game { round, players: [player, needed("who_2", chosen[1])?], table },
        (Kind::Bye, _) => Wish::Bye { round, player },
        (Kind::Table, Some(table)) => Wish::Table { player, table },
        (Kind::Table, None) => return needed("table", None).and(None),
        (Kind::StandBy, _) => Wish::StandBy(player),
    })
}

fn path(event: &Event) -> String {
    format!("{}/settings/wishes", event.access.competition.path())
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let whole = cx.whole_event(&slug)?.directed()?;
        let event = &whole.event;
        let wish = bind(&mut form, &whole).ok_or_else(|| crate::app::Error::invalid("wish", msg!("error-choose")));
        if form.submit(|| cx.app.add_wish(&cx.actor, &slug, &wish?))?.is_some() {
            return Ok(Reply::notice(&path(event), "wish-made"));
        }
        let words = |(id, wish): &(i64, Wish<PlayerId>)| {
            let wish = wish
                .try_map(|id| whole.place_of(id))
                .filter(|wish| wish.round().is_none_or(|round| round > event.published()))?;
            Some((*id, wish.describe(|at| whole.tournament.players[at].name())))
        };
        form.reply(&Page { cx, event, form: &form, wishes: whole.wishes.iter().filter_map(words).collect() })
    })
    .await
}

async fn drop_one(cx: Context, params: Path<ItemPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        cx.app.drop_wish(&cx.actor, &params.slug, params.id)?;
        Ok(Reply::notice(&path(&cx.event(&params.slug)?), "saved"))
    })
    .await
}
