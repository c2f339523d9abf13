//! The one thing that a director should do next.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::WholeEvent;
use crate::text::{Message, msg};
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "parts/next_step.html")]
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
        let (last, next) = (event.published(), event.published() + 1);
        let due = whole.tournament.players.iter().filter(|player| player.is_due(next)).count();
        let open = whole.open_games(last);
        let (state, action, path) = if event.round(next).is_some() {
            (msg!("next-draft", n = next), msg!("next-review"), competition.round_path(next))
        } else if open > 0 {
            (msg!("next-open", n = last, games = open), msg!("next-enter-results"), competition.round_path(last))
        } else if last == event.settings().rounds {
            (msg!("next-finished"), msg!("final-standings"), format!("{}/standings", competition.path()))
        } else if due < 2 {
            (msg!("next-no-players"), msg!("add-players"), format!("{}/players", competition.path()))
        } else {
            (
                msg!("next-ready", n = next, players = due),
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
