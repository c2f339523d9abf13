//! Prizes and their rules, finalising, and next year's copy.

use askama::Template;

use crate::app::{Error, Event, Result};
use crate::rating::Rank;
use crate::store::competitions::Kind;
use crate::text::{Message, keywords, msg};
use crate::tournament::{Award, Details, Merit, Player, Prize, Standings};
use crate::web::form::Form;
use crate::web::paths;
use crate::web::reply::Reply;
use crate::web::request::Request;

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
    awards: Vec<Award<'a>>,
    /// Only a director is shown this, so it is false for anyone else.
    is_finished: bool,
}

pub fn title(cx: &Request, prize: &Prize) -> Message {
    match &prize.merit {
        _ if !prize.name.is_empty() => msg!("as-it-is", text = prize.name),
        Merit::Place => msg!("merit-place"),
        Merit::Wins(wins) => msg!("prize-wins", n = wins),
        Merit::Ranks(weakest, strongest) => msg!("category", top = cx.rank(*strongest), bottom = cx.rank(*weakest)),
        Merit::BornFrom(year) => msg!("prize-age", year = year.to_string()),
        Merit::Country(country) => msg!("prize-country", country = country),
        Merit::Promotion(_) => msg!("prize-promotion"),
        Merit::Clubs(counted) => msg!("prize-clubs", n = counted),
    }
}

fn is_ranked(prize: &Prize) -> bool {
    !matches!(prize.merit, Merit::Wins(_) | Merit::Promotion(_))
}

/// What a certificate says that its holder has won.
pub fn citation(cx: &Request, prize: &Prize, place: usize) -> Message {
    match msg!("certificate-place", n = place) {
        place if prize.merit == Merit::Place && prize.name.is_empty() => place,
        place if is_ranked(prize) => msg!("error-in-field", field = title(cx, prize), cause = place),
        _ => title(cx, prize),
    }
}

pub fn bind(form: &mut Form) -> Prize {
    let (mut basis, mut winners, mut wins, mut share, mut counted) = (Basis::Place, 1, 4, 20, 3);
    let (mut ranks, mut born, mut country, mut name) =
        ([Rank::LOWEST, Rank::from_step(-10)], None, String::new(), String::new());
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
    let (prize, here) =
        (bind(&mut form), || Reply::notice(&format!("{}/prizes", event.access.competition.path()), "saved"));
    let dropped = form.sent("drop").and_then(|seen| seen.parse::<i64>().ok());
    let act = || match (cx.body.fields.get("do"), dropped) {
        (_, Some(dropped)) => app
            .change_prizes(actor, slug, |prizes| prizes.list.retain(|own| crate::app::fingerprint(own) != dropped))
            .map(|()| here()),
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
    let awards = event.settings().prizes.award(&Standings::after(whole.paired(), event.published()));
    let is_finished = event.access.is_director() && app.is_over(&whole)?;
    form.reply(&Page { cx, event, form: &form, awards, is_finished })
}
