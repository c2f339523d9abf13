//! Certificates for prizes, promotions and places, in the director's own words.

use std::collections::{HashMap, HashSet};

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Error, Event, PlayerId, Result, StageId, WholeEvent, WholeEvents};
use crate::rating::Rank;
use crate::text::{Keyword, Message, msg};
use crate::tournament::{CertificateDesign, Emblem, Prize, PrizeBasis, Standings, Winner, WordingField, WordingPart};
use crate::web::extract::Context;
use crate::web::pages::desk::certificate_design::with_usual_words;
use crate::web::pages::event::prizes::{category_of, is_ranked};

#[derive(Template)]
#[template(path = "desk/paper/certificates.html")]
pub struct Certificates<'a> {
    cx: &'a Context,
    event: &'a Event,
    design: CertificateDesign,
    emblems: Vec<Emblem>,
    /// Each one's number, if it has one, and its lines.
    all: Vec<(Option<String>, Vec<Line>)>,
    /// Those who are promoted, but whose new grade cannot be worked out.
    ungraded: Option<Message>,
}

impl HtmlSafe for Certificates<'_> {}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    /// A line that holds only the name is printed large.
    is_name: bool,
    text: String,
}

/// What a certificate is given for.
struct Honour {
    stage: StageId,
    /// `None` for a club.
    holder: Option<PlayerId>,
    is_promotion: bool,
    fields: HashMap<WordingField, String>,
}

/// With no prize, it gives only the place.
fn citation(cx: &Context, standings: &Standings, prize: Option<&Prize>, winner: &Winner) -> Message {
    let under = |heading: Message, words: Message| msg!("error-in-field", field = heading, cause = words);
    let mut place = msg!("certificate-place", n = winner.place);
    if let Some(category) = category_of(cx, standings, winner) {
        place = under(category, place);
    }
    match prize {
        Some(prize) if !is_ranked(prize) => prize.title(),
        Some(prize) if prize.merit != PrizeBasis::Place || !prize.name.is_empty() => under(prize.title(), place),
        _ => place,
    }
}

/// Prizes come first, then promotions, and with `for_all` everyone who has a place.
fn honours(cx: &Context, stages: &WholeEvents, for_all: bool) -> Vec<Honour> {
    let promoted = stages.promoted();
    let new_grades: HashMap<_, _> = promoted.iter().map(|own| (own.stored.seat.player, own.to())).collect();
    let honour = |whole: &WholeEvent, holder: Option<PlayerId>, (name, place): (String, usize), award: Message| {
        let competition = &whole.event.access.competition;
        let player = holder.and_then(|id| whole.place_of(id)).map(|at| &whole.players[at].player);
        let grade: Option<Rank> =
            holder.and_then(|id| new_grades.get(&id).copied()).unwrap_or(player.and_then(|own| own.rank));
        let field = |&field: &WordingField| {
            let value = match field {
                WordingField::Name => name.clone(),
                WordingField::Club => player.map(|own| own.club.clone()).unwrap_or_default(),
                WordingField::Event => competition.listing.details.name.clone(),
                WordingField::Group if holder.is_none() && whole.shares_club_prizes() => String::new(),
                WordingField::Group => competition.stage_name.iter().map(|name| cx.locale.format(name)).collect(),
                WordingField::Place => place.to_string(),
                WordingField::Grade => grade.map(|rank| cx.rank(rank)).unwrap_or_default(),
                WordingField::Award => cx.locale.format(&award),
            };
            (field, value)
        };
        Honour {
            stage: whole.event.stage.id,
            holder,
            is_promotion: false,
            fields: WordingField::ALL.iter().map(field).collect(),
        }
    };
    let (mut prizes, mut places) = (Vec::new(), Vec::new());
    for whole in &stages.0 {
        let standings = whole.standings();
        let won = |prize, winner: &Winner| {
            let holder = winner.player.map(|entrant| whole.id_of(whole.members(entrant)[0]));
            honour(whole, holder, (winner.name.clone(), winner.place), citation(cx, &standings, prize, winner))
        };
        for award in stages.awards(whole, &standings).iter().filter(|own| own.prize.promotes_by().is_none()) {
            prizes.extend(award.winners.iter().map(|winner| won(Some(award.prize), winner)));
        }
        for line in
            standings.by_category().concat().iter().filter(|line| for_all && !standings.missed_the_seeding(line.player))
        {
            let (name, category) = (whole.paired().players[line.player].name(), standings.category(line.player));
            places.push(won(None, &Winner { player: Some(line.player), name, place: line.place, category }));
        }
    }
    let promotions = promoted.iter().map(|own| {
        let who = (own.stored.player.name(), own.promotion.place);
        Honour {
            is_promotion: true,
            ..honour(own.whole, Some(own.stored.seat.player), who, own.promotion.describe(own.stored.player.rank))
        }
    });
    prizes.into_iter().chain(promotions).chain(places).collect()
}

/// A line that comes out empty is left out.
fn lines(wording: &[Vec<WordingPart>], honour: &Honour) -> Vec<Line> {
    let line = |parts: &Vec<WordingPart>| {
        let text = parts.iter().map(|part| match part {
            WordingPart::Text(text) => *text,
            WordingPart::Field(field) => honour.fields[field].as_str(),
        });
        Line {
            is_name: parts[..] == [WordingPart::Field(WordingField::Name)],
            text: text.collect::<String>().trim().to_owned(),
        }
    };
    wording.iter().map(line).filter(|line| !line.text.is_empty()).collect()
}

impl<'a> Certificates<'a> {
    /// Numbers run through the whole event, so a section that is printed alone keeps its own.
    pub fn of(cx: &'a Context, event: &'a Event) -> Result<Self> {
        let competition = &event.access.competition;
        let stages = cx.app.public_events(&cx.actor, &competition.listing.slug)?;
        let design = with_usual_words(cx.locale, &competition.listing.certificate);
        let [wording, promotion_wording] = [&design.wording, &design.promotion_wording]
            .map(|text| CertificateDesign::parse(text).map_err(Error::Conflict));
        let (wording, promotion_wording) = (wording?, promotion_wording?);
        let mut given = HashSet::new();
        let mut all = Vec::new();
        for honour in honours(cx, &stages, cx.query.get("all").is_some()) {
            let lines = lines(if honour.is_promotion { &promotion_wording } else { &wording }, &honour);
            let number = design.number(given.len());
            if given.insert((honour.holder, lines.clone()))
                && (!competition.names_stage || honour.stage == event.stage.id)
            {
                all.push((number, lines));
            }
        }
        let ungraded = stages.promoted().into_iter().filter(|own| own.to().is_none());
        let ungraded = Message::list(ungraded.map(|own| Message::plain(own.stored.player.name())), 10);
        Ok(Self { cx, event, emblems: cx.app.emblems(&event.access)?, all, ungraded, design })
    }
}
