//! The one thing that a director should do next.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Competition, WholeEvent};
use crate::text::{Keyword, Message, msg};
use crate::web::extract::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AddPlayers,
    CheckIn,
    /// For the stage at this position.
    ChoosePlayers(usize),
    AskAboutNoShows,
    /// It is done by pressing the button, rather than on another page.
    PairRound(usize),
    OpenRound(usize),
    SeeStandings,
}

impl Goal {
    /// The page on which it is done.
    pub fn path(&self, competition: &Competition) -> String {
        match *self {
            Self::AddPlayers => competition.players_path(),
            Self::CheckIn => competition.path() + "/desk/players",
            Self::ChoosePlayers(stage) => competition.stage_path(stage) + "/players/choose",
            Self::AskAboutNoShows => competition.path() + "/desk",
            Self::PairRound(number) | Self::OpenRound(number) => competition.round_path(number),
            Self::SeeStandings => competition.path() + "/standings",
        }
    }
}

#[derive(Template)]
#[template(path = "event/next_step.html")]
pub struct NextStep<'a> {
    cx: &'a Context,
    pub goal: Goal,
    pub state: Message,
    action: Message,
    /// The page on which it is done.
    pub path: String,
}

impl HtmlSafe for NextStep<'_> {}

/// The goal, where things stand, and the button's words.
fn choose(whole: &WholeEvent, has_no_shows: bool) -> (Goal, Message, Message) {
    let event = &whole.event;
    let settings = event.settings();
    let last = whole.current();
    let next = event.published() + 1;
    let due = whole.due(next);
    let open = whole.open_games(last);
    let ask = || (Goal::AskAboutNoShows, msg!("next-no-shows", n = last), msg!("next-ask"));
    if event.draft().is_some() && has_no_shows {
        ask()
    } else if event.draft().is_some() {
        (Goal::OpenRound(next), msg!("next-draft", n = next), msg!("next-review"))
    } else if open > 0 {
        (Goal::OpenRound(last), msg!("next-open", n = last, games = open), msg!("next-enter-results"))
    } else if let Some(later) = event.later().find(|later| last == settings.rounds && later.rounds.is_empty()) {
        (Goal::ChoosePlayers(later.position), msg!("next-finished"), msg!("next-stage", name = later.name()))
    } else if last == settings.rounds {
        (Goal::SeeStandings, msg!("next-finished"), msg!("final-standings"))
    } else if let Some(earlier) = event.earlier().filter(|_| due < 2) {
        let state = msg!("next-qualifiers", name = earlier.name());
        (Goal::ChoosePlayers(event.outline.position), state, msg!("choose-qualifiers"))
    } else if due < 2 && whole.players.len() >= 2 && event.access.competition.listing.entry.check_in {
        (Goal::CheckIn, msg!("next-not-checked-in"), msg!("check-in"))
    } else if due < 2 {
        (Goal::AddPlayers, msg!("next-no-players"), msg!("add-players"))
    } else if has_no_shows {
        ask()
    } else {
        let lineup = if settings.system.has_bracket() && next > 1 { "bracket" } else { settings.teams.lineup.key() };
        let state = msg!("next-ready", n = next, players = due, lineup = lineup);
        (Goal::PairRound(next), state, msg!("pair-round", n = next))
    }
}

impl<'a> NextStep<'a> {
    /// `None` for anyone but a director.
    pub fn of(cx: &'a Context, whole: &WholeEvent) -> Option<Self> {
        whole.event.access.can_direct().then(|| Self::new(cx, whole, !whole.no_shows().is_empty()))
    }

    /// The desk asks about no-shows itself.
    pub fn at_the_desk(cx: &'a Context, whole: &WholeEvent) -> Option<Self> {
        whole.event.access.can_direct().then(|| Self::new(cx, whole, false))
    }

    fn new(cx: &'a Context, whole: &WholeEvent, has_no_shows: bool) -> Self {
        let competition = &whole.event.access.competition;
        let (goal, state, action) = choose(whole, has_no_shows);
        let path = goal.path(competition);
        Self { cx, goal, state, action, path }
    }
}
