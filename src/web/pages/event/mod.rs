//! An event's home: what, where, when and who.

pub mod bracket;
pub mod candidates;
mod club_table;
pub mod cross_table;
pub mod emblems;
mod entrants;
pub mod entry;
mod figures;
pub mod files;
mod find;
mod highlights;
pub mod import;
mod lead_chart;
pub mod new;
pub mod news;
pub mod next_step;
mod overview;
pub mod own_page;
pub mod player;
pub mod players;
pub mod prizes;
mod promotions;
pub mod ratings;
pub mod roster;
pub mod screen;
pub mod sections;
pub mod settings;
pub mod standings;
mod webhooks;
pub mod wishes;

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use entrants::Entrants;
use highlights::Highlights;
use news::News;
use next_step::NextStep;
use overview::Overview;

use super::frame::tab;
use super::{desk, game, people, player_list, round, share, staff};
use crate::app::{Event, Qualification, WholeEvent};
use crate::rating::Rank;
use crate::terms::{ColourMethod, Terms};
use crate::text::{Keyword, Message, msg};
use crate::tournament::{HandicapBasis, Lineup, System};
use crate::web::extract::Context;
use crate::web::live;
use crate::web::middleware::cache;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    // A fixed name must come before the `/{id}` that would also match it.
    let players = tab("/players")
        .configure(players::configure)
        .configure(player_list::configure)
        .configure(ratings::configure)
        .configure(candidates::configure)
        .configure(roster::configure)
        .configure(people::questions::configure)
        .configure(player::configure);
    let settings = tab("/settings")
        .configure(settings::configure)
        .configure(sections::configure)
        .configure(wishes::configure)
        .configure(webhooks::configure);
    config
        .service(resource("").get(show).wrap(from_fn(cache::share)))
        .service(resource("/live").get(live::public_revisions))
        .service(players)
        .service(tab("/rounds").configure(round::configure))
        .service(tab("/standings").configure(standings::configure).configure(club_table::configure))
        .service(tab("/games").configure(game::configure))
        .service(tab("/desk").configure(desk::configure))
        .service(settings)
        .service(tab("/enter").configure(entry::configure))
        .service(tab("/screen").configure(screen::configure))
        .service(tab("/prizes").configure(prizes::configure).configure(promotions::configure))
        .service(tab("/files").configure(files::configure))
        .service(tab("/records").configure(round::records::configure_any_round))
        .configure(share::configure)
        .configure(find::configure)
        .configure(emblems::configure)
        .configure(staff::configure);
}

#[derive(Template)]
#[template(path = "event/about.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    next: Option<NextStep<'a>>,
    facts: Vec<(Message, Message)>,
    overview: Option<Overview<'a>>,
    /// `None` if there are several sections.
    entrants: Option<Entrants<'a>>,
    /// `None` before the first round, or if there are several sections.
    highlights: Option<Highlights<'a>>,
    news: News<'a>,
}

fn facts(cx: &Context, whole: &WholeEvent) -> Vec<(Message, Message)> {
    let tournament = whole.paired();
    let settings = whole.event.settings();
    let conditions = settings.conditions;
    let handicap = &settings.handicap;
    let rounds = settings.rounds;
    let system = match settings.system {
        System::McMahon if tournament.players.is_empty() => {
            msg!("about-system", system = settings.system.label(), rounds = rounds)
        }
        System::McMahon => msg!(
            "about-mcmahon",
            rounds = rounds,
            bar = cx.rank(tournament.bar()),
            floor = cx.rank(settings.scoring.floor)
        ),
        system if system.has_bracket() => system.label(),
        _ => msg!("about-system", system = settings.system.label(), rounds = rounds),
    };
    let handicap = match handicap.basis {
        _ if handicap.most == 0 || handicap.none_from == Rank::LOWEST => HandicapBasis::Never.label(),
        HandicapBasis::Never => handicap.basis.label(),
        basis => msg!(
            "about-handicap",
            basis = basis.label(),
            less = handicap.reduction,
            most = handicap.most,
            from = cx.rank(settings.even_from(tournament.bar()))
        ),
    };
    let terms = Terms::new(conditions, settings.odds(0)).describe();
    let mut facts = vec![
        (msg!("field-system"), system),
        (
            msg!("field-rules"),
            msg!(
                "about-rules",
                rules = conditions.rules.preset.label(),
                size = conditions.size.to_string(),
                terms = terms
            ),
        ),
        (msg!("field-time"), conditions.time.describe()),
        (msg!("field-basis"), handicap),
    ];
    if settings.colours != ColourMethod::Assigned {
        facts.push((msg!("field-colours"), settings.colours.label()));
    }
    match settings.teams.lineup {
        Lineup::Singles => {}
        Lineup::Teams => facts.push((msg!("field-lineup"), msg!("about-teams", boards = settings.teams.boards))),
        lineup => facts.push((msg!("field-lineup"), lineup.label())),
    }
    if settings.system.has_bracket() && settings.plan.best_of > 1 {
        facts.push((msg!("field-best_of"), Message::plain(settings.plan.best_of)));
    }
    if settings.system == System::DoubleElimination {
        facts.push((
            msg!("title-grand-final"),
            if settings.plan.second_final { msg!("field-second_final") } else { msg!("about-one-final") },
        ));
    }
    if let (Some(earlier), Some(Qualification { quota, .. })) =
        (whole.event.earlier(), whole.event.outline.info.follows)
    {
        let words = if quota.per_group { msg!("about-qualifiers-per-group") } else { msg!("about-qualifiers") };
        facts.push((msg!("players"), words.with("top", quota.count).with("name", earlier.name())));
    }
    facts
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let stages = cx.app.whole_events(&cx.actor, &slug)?;
        let first = stages.first();
        let only_current = stages.only_current();
        // Of several sections, only what holds in all of them.
        let mut shared = facts(cx, first);
        for whole in &stages.sections()[1..] {
            let own = facts(cx, whole);
            shared.retain(|fact| own.contains(fact));
        }
        Reply::page(&Page {
            cx,
            event: &first.event,
            next: only_current.and_then(|whole| NextStep::of(cx, whole)),
            facts: shared,
            overview: stages.are_several().then(|| Overview::of(cx, &stages)),
            entrants: only_current.map(|_| Entrants::of(cx, first)),
            highlights: only_current.map(|whole| Highlights::of(cx, whole)).transpose()?.flatten(),
            news: News::of(cx, &first.event.access)?,
        })
    })
    .await
}
