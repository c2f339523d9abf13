//! Prizes and their rules, finalising, and next year's copy.

use askama::Template;

use super::cross_table::category_name;
use crate::app::{Error, Event, Result, fingerprint};
use crate::rating::Rank;
use crate::store::competitions::Kind;
use crate::text::{Message, keywords, msg};
use crate::tournament::{Award, Details, Merit, Player, Prize, Prizes, Standings, Winner};
use crate::web::form::Form;
use crate::web::paths;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

keywords! {
    Basis, "merit" {
        Place = "place",
        Wins = "wins",
        Ranks = "ranks",
        Age = "age",
        Country = "country",
        Promotion = "promotion",
        Clubs = "clubs",
    }
}

#[derive(Template)]
#[template(path = "event/prizes.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    standings: &'a Standings<'a>,
    awards: Vec<Award<'a>>,
    /// The place in the list of the prize that the form edits. With none, it adds one.
    editing: Option<usize>,
    /// Only a director is shown this, so it is false for anyone else.
    is_finished: bool,
    why_not_to_finalise: Option<Message>,
}

impl Page<'_> {
    fn key(&self, at: &usize) -> i64 {
        key(&self.event.settings().prizes, *at)
    }

    fn edits(&self, at: &usize) -> bool {
        self.editing == Some(*at)
    }

    /// Whether the fold for a new prize holds what was typed and refused.
    fn is_adding(&self) -> bool {
        self.form.is_refused() && matches!(self.cx.body.fields.get("do"), Some("add" | "save"))
    }
}

pub fn title(cx: &Request, prize: &Prize) -> Message {
    prize.title(|rank| cx.rank(rank))
}

fn is_ranked(prize: &Prize) -> bool {
    !matches!(prize.merit, Merit::Wins(_) | Merit::Promotion(_))
}

/// What a certificate says that its holder has won. With no prize, it gives only the place.
fn citation(cx: &Request, standings: &Standings, prize: Option<&Prize>, winner: &Winner) -> Message {
    let under = |heading: Message, words: Message| msg!("error-in-field", field = heading, cause = words);
    let mut place = msg!("certificate-place", n = winner.place);
    if let Some(category) = category_of(cx, standings, winner) {
        place = under(category, place);
    }
    match prize {
        Some(prize) if !is_ranked(prize) => title(cx, prize),
        Some(prize) if prize.merit != Merit::Place || !prize.name.is_empty() => under(title(cx, prize), place),
        _ => place,
    }
}

fn category_of(cx: &Request, standings: &Standings, winner: &Winner) -> Option<Message> {
    category_name(cx, standings, winner.category?)
}

/// Who gets a certificate, and for what: each prize's winners, and with `for_all` everyone who has a place.
pub fn certificates(cx: &Request, prizes: &Prizes, standings: &Standings, for_all: bool) -> Vec<(String, Message)> {
    let certificate = |prize, winner: &Winner| (winner.name.clone(), citation(cx, standings, prize, winner));
    let (awards, mut all) = (prizes.award(standings), Vec::new());
    for award in &awards {
        all.extend(award.winners.iter().map(|winner| certificate(Some(award.prize), winner)));
    }
    for line in
        standings.by_category().concat().iter().filter(|line| for_all && !standings.missed_the_draw(line.player))
    {
        let name = standings.scores.event.players[line.player].name();
        all.push(certificate(None, &Winner { name, place: line.place, category: standings.category(line.player) }));
    }
    all
}

/// Names one prize of the list as it now is. Equal prizes have different keys, and a key is good for one change.
pub fn key(prizes: &Prizes, at: usize) -> i64 {
    fingerprint(&(at, &prizes.list))
}

fn position(prizes: &Prizes, seen: i64) -> Option<usize> {
    (0..prizes.list.len()).find(|&at| key(prizes, at) == seen)
}

/// Puts `new` in the place of the prize with this key, or with `None` removes that prize.
pub fn replace(cx: &Request, seen: i64, new: Option<Prize>) -> Result<()> {
    let mut found = position(&cx.event()?.directed()?.settings().prizes, seen);
    if found.is_some() {
        cx.app.change_prizes(&cx.actor, cx.slug(), |prizes| {
            // Another desk may have come between.
            found = position(prizes, seen);
            if let Some(at) = found {
                prizes.list.splice(at..=at, new);
            }
        })?;
    }
    found.map(drop).ok_or_else(|| Error::Conflict(msg!("error-prizes-changed")))
}

/// The fields start from `old`, if a prize is being edited.
pub fn bind(form: &mut Form, old: Option<&Prize>) -> Prize {
    let (mut wins, mut share, mut counted) = (4, 20, 3);
    let (mut ranks, mut born, mut country) = ([Rank::LOWEST, Rank::from_step(-10)], None, String::new());
    let (mut name, mut winners) = old.map_or((String::new(), 1), |old| (old.name.clone(), old.winners));
    let mut basis = Basis::Place;
    match old.map(|old| old.merit.clone()) {
        None | Some(Merit::Place) => {}
        Some(Merit::Wins(least)) => (basis, wins) = (Basis::Wins, least),
        Some(Merit::Ranks(weakest, strongest)) => (basis, ranks) = (Basis::Ranks, [weakest, strongest]),
        Some(Merit::BornFrom(year)) => (basis, born) = (Basis::Age, Some(year)),
        Some(Merit::Country(own)) => (basis, country) = (Basis::Country, own),
        Some(Merit::Promotion(percent)) => (basis, share) = (Basis::Promotion, percent),
        Some(Merit::Clubs(best)) => (basis, counted) = (Basis::Clubs, best),
    }
    form.keyword("merit", &mut basis);
    form.number("winners", &mut winners, 1..=1_000);
    form.number("least_wins", &mut wins, 1..=100);
    form.value("weakest", &mut ranks[0], Rank::parse);
    form.value("strongest", &mut ranks[1], Rank::parse);
    form.optional_number("born_from", &mut born, Player::BORN);
    form.line("country", &mut country, Player::TEXT_LENGTH);
    form.number("share", &mut share, 1..=100);
    form.number("counted", &mut counted, 1..=100);
    form.line("prize_name", &mut name, Details::LINE_LENGTH);
    for (needs, field, is_missing) in
        [(Basis::Age, "born_from", born.is_none()), (Basis::Country, "country", country.is_empty())]
    {
        if basis == needs && is_missing {
            form.refuse(field, msg!("error-required"));
        }
    }
    let merit = match basis {
        Basis::Place => Merit::Place,
        Basis::Wins => Merit::Wins(wins),
        Basis::Ranks => Merit::Ranks(ranks[0].min(ranks[1]), ranks[0].max(ranks[1])),
        Basis::Age => Merit::BornFrom(born.unwrap_or_default()),
        Basis::Country => Merit::Country(country),
        Basis::Promotion => Merit::Promotion(share),
        Basis::Clubs => Merit::Clubs(counted),
    };
    Prize { name, merit, winners }
}

/// Only the staff see the prizes before the event is finalised.
pub fn form(cx: &Request) -> Result<Reply> {
    let (whole, mut form) = (cx.whole_event()?, cx.form());
    let (event, app, actor, slug) = (&whole.event, &cx.app, &cx.actor, cx.slug());
    event.access.require_to_see_prizes()?;
    let prizes = &event.settings().prizes;
    let edited = cx.query.parsed::<i64>("edit").filter(|_| event.access.can_direct());
    let editing = edited.and_then(|seen| position(prizes, seen));
    let prize = bind(&mut form, editing.map(|at| &prizes.list[at]));
    let here = || Reply::notice(&format!("{}/prizes", event.access.competition.path()), "saved");
    let dropped = form.sent("drop").and_then(|seen| seen.parse::<i64>().ok());
    let act = || match (cx.body.fields.get("do"), dropped) {
        (_, Some(dropped)) => replace(cx, dropped, None).map(|()| here()),
        (Some("save"), _) => replace(cx, edited.unwrap_or_default(), Some(prize)).map(|()| here()),
        (Some("add"), _) => app.change_prizes(actor, slug, |prizes| prizes.list.push(prize)).map(|()| here()),
        (Some(how @ ("one-each" | "many-each")), _) => {
            app.change_prizes(actor, slug, |prizes| prizes.one_each = how == "one-each").map(|()| here())
        }
        (Some(how @ ("finalise" | "reopen")), _) => app.set_finalised(actor, slug, how == "finalise").map(|()| here()),
        (Some("copy"), _) => app
            .copy_event(actor, slug)
            .map(|copy| Reply::notice(&format!("{}/settings", paths::competition(Kind::Event, &copy)), "copied")),
        _ => Err(Error::NotFound),
    };
    if let Some(reply) = form.submit(act)? {
        return Ok(reply);
    }
    let standings = &Standings::after(whole.paired(), event.published());
    let why_not_to_finalise = if event.access.is_director() { app.why_not_to_finalise(event)? } else { None };
    let is_finished = event.access.is_director() && app.is_over(&whole)?;
    form.reply(&Page {
        cx,
        event,
        form: &form,
        standings,
        awards: prizes.award(standings),
        editing,
        is_finished,
        why_not_to_finalise,
    })
}
