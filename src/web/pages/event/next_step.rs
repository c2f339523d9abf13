//! The one thing that a director should do next.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::WholeEvent;
use crate::text::{Keyword, Message, msg};
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/next_step.html")]
pub struct NextStep<'a> {
    cx: &'a Request,
    state: Message,
    action: Message,
    path: String,
    /// The step is done by pressing the button, rather than on another page.
    at_once: bool,
}

impl HtmlSafe for NextStep<'_> {}

impl<'a> NextStep<'a> {
    /// `None` for anyone but a director, and when the step is to open the page at `here`.
    pub fn of(cx: &'a Request, whole: &WholeEvent, here: &str) -> Option<Self> {
        let (event, competition) = (&whole.event, &whole.event.access.competition);
        let (last, next) = (whole.current(), event.published() + 1);
        let due = whole.due(next);
        let open = whole.open_games(last);
        let asks_about_no_shows = !here.ends_with("/desk") && !whole.no_shows().is_empty();
        let ask = || (msg!("next-no-shows", n = last), msg!("next-ask"), format!("{}/desk", competition.path()));
        let (state, action, path) = if event.draft().is_some() && asks_about_no_shows {
            ask()
        } else if event.draft().is_some() {
            (msg!("next-draft", n = next), msg!("next-review"), competition.round_path(next))
        } else if open > 0 {
            (msg!("next-open", n = last, games = open), msg!("next-enter-results"), competition.round_path(last))
        } else if let Some(later) =
            event.later().find(|later| last == event.settings().rounds && later.rounds.is_empty())
        {
            (
                msg!("next-finished"),
                msg!("next-stage", name = later.name()),
                format!("{}/players/choose", competition.stage_path(later.position)),
            )
        } else if last == event.settings().rounds {
            (msg!("next-finished"), msg!("final-standings"), format!("{}/standings", competition.path()))
        } else if let Some(earlier) = event.earlier().filter(|_| due < 2) {
            (
                msg!("next-qualifiers", name = earlier.name()),
                msg!("choose-qualifiers"),
                format!("{}/players/choose", competition.path()),
            )
        } else if due < 2 && whole.players.len() >= 2 && competition.listing.entry.check_in {
            (msg!("next-not-checked-in"), msg!("check-in"), format!("{}/desk/players", competition.path()))
        } else if due < 2 {
            (msg!("next-no-players"), msg!("add-players"), competition.players_path())
        } else if asks_about_no_shows {
            ask()
        } else {
            (
                msg!(
                    "next-ready",
                    n = next,
                    players = due,
                    lineup = if event.settings().system.has_bracket() && next > 1 {
                        "bracket"
                    } else {
                        event.settings().teams.lineup.key()
                    }
                ),
                msg!("pair-round", n = next),
                format!("{}/pairing", competition.round_path(next)),
            )
        };
        (event.access.can_direct() && path != here).then(|| Self {
            cx,
            state,
            action,
            at_once: path.ends_with("/pairing"),
            path,
        })
    }
}
