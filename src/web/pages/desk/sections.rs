//! What each section needs next, with one press to pair all that are ready and one to publish them.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{
    Competition, Error, PairRequest, Restricted, Result, StageId, StoredRound, Unpaired, WholeEvent, WholeEvents,
};
use crate::text::{Message, msg};
use crate::tournament::TableRange;
use crate::web::extract::Context;
use crate::web::form::{Fields, Form};
use crate::web::pages::event::next_step::{Goal, NextStep};
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/pairing").post(pair)).service(resource("/publish").post(publish));
}

#[derive(Template)]
#[template(path = "desk/sections.html")]
pub struct SectionSteps<'a> {
    cx: &'a Context,
    /// The event's own.
    path: String,
    rows: Vec<Row<'a>>,
    /// The sections that can be paired, each with its round's number.
    ready: Vec<(StageId, usize)>,
    /// The drafts that can be published.
    drafts: Vec<StoredRound>,
    is_finished: bool,
}

impl HtmlSafe for SectionSteps<'_> {}

struct Row<'a> {
    name: Message,
    /// Its next step, for this section alone.
    path: String,
    tables: Option<TableRange>,
    next: NextStep<'a>,
    /// What must be mended before it can go on.
    fault: Option<Message>,
}

/// The stages that are being run: those that have players or need them now, and that no later stage has taken over from.
pub fn running(stages: &WholeEvents) -> Vec<&WholeEvent> {
    let is_running = |whole: &&WholeEvent| {
        let has_players = whole.event.earlier().is_none() || !whole.players.is_empty();
        !stages.are_several() || (has_players && whole.event.later().all(|later| later.rounds.is_empty()))
    };
    stages.0.iter().filter(is_running).collect()
}

impl<'a> SectionSteps<'a> {
    /// `running` is not empty, and the actor directs them.
    pub fn of(cx: &'a Context, running: &[&WholeEvent]) -> Result<Self> {
        let path = running[0].event.access.competition.whole_path();
        let is_finished = running.iter().any(|whole| whole.is_finished());
        let mut steps = Self { cx, path, rows: Vec::new(), ready: Vec::new(), drafts: Vec::new(), is_finished };
        for whole in running {
            let Some(next) = NextStep::at_the_desk(cx, whole) else { continue };
            let mut fault = None;
            if let Goal::PairRound(number) = next.goal {
                steps.ready.push((whole.event.stage.id, number));
            } else if let Some(draft) = whole.event.draft() {
                let absent = cx.app.check_round(whole, draft.number)?.absent;
                fault = absent.map(|names| msg!("error-draft-seats-absentee", n = draft.number, names = names));
                steps.drafts.extend(fault.is_none().then_some(draft));
            }
            if whole.is_too_small() && !whole.players.is_empty() {
                fault = Some(msg!("section-of-one"));
            }
            steps.is_finished &= next.goal == Goal::SeeStandings || whole.is_too_small();
            let tables =
                whole.games.last().and_then(|games| TableRange::around(games.iter().map(|own| own.game.table)));
            let competition = &whole.event.access.competition;
            let path = next.goal.path(&Competition { names_stage: true, ..competition.clone() });
            steps.rows.push(Row { name: whole.event.outline.name(), path, tables, next, fault });
        }
        Ok(steps)
    }

    fn pair_words(&self) -> Message {
        let words = match self.ready.iter().all(|&(_, number)| number == self.ready[0].1) {
            true => msg!("pair-sections", n = self.ready[0].1),
            false => msg!("pair-sections-next"),
        };
        words.with("sections", self.ready.len())
    }
}

/// The values of each field of this name, such as `7 3`.
fn numbers<const N: usize>(fields: &Fields, name: &str) -> Vec<[i64; N]> {
    let read =
        |value: &str| value.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok();
    fields.all(name).filter_map(read).collect()
}

async fn pair(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.queued(Queue::Pairing)
        .serve_form(form, move |cx, mut form| {
            let path = cx.event(&slug)?.directed()?.access.competition.path() + "/desk";
            let wanted = numbers(&form.posted().fields, "ready").into_iter();
            let wanted: Vec<_> = wanted.map(|[stage, round]| (StageId(stage), round as usize)).collect();
            match form.submit(|| cx.app.pair_stages(&cx.actor, &slug, &wanted, PairRequest::default()))? {
                Some(unpaired) if unpaired.is_empty() => {
                    Ok(Reply::notice(&path, "sections-paired").about(wanted.len()))
                }
                unpaired => super::page(cx, &slug, form, unpaired.iter().flatten().map(Unpaired::message).collect()),
            }
        })
        .await
}

async fn publish(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?.directed()?;
        let as_seen = |[stage, number, version]: [i64; 3]| {
            let mut rounds = event.stages.iter().flat_map(|stage| &stage.rounds);
            let round = rounds.find(|round| (round.stage, round.number as i64) == (StageId(stage), number));
            round
                .map(|&round| StoredRound { version, ..round })
                .ok_or(Error::Conflict(msg!("error-no-draft", n = number)))
        };
        let seen: Result<Vec<_>> = numbers(&form.posted().fields, "draft").into_iter().map(as_seen).collect();
        match form.submit(|| cx.app.publish_rounds(&cx.actor, &slug, &seen?))? {
            Some(()) => Ok(Reply::notice(&(event.access.competition.path() + "/desk"), "published")),
            None => super::page(cx, &slug, form, Vec::new()),
        }
    })
    .await
}
