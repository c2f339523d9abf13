//! Reading pages and files, none of which may fail whatever state the event is in.

use super::{Action, Context};
use crate::days::site::Request;

const PAGES: [&str; 20] = [
    "",
    "/standings",
    "/players",
    "/prizes",
    "/screen",
    "/settings",
    "/desk",
    "/desk/players",
    "/desk/journal",
    "/desk/fees",
    "/desk/paper/wall",
    "/desk/paper/cards",
    "/desk/paper/certificates?all=1",
    "/find?q=a",
    "/prizes/promotions",
    "/standings/clubs",
    "/files/h9/check",
    "/files/xml",
    "/files/csv",
    "/files/html",
];

pub fn look(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    let path = match cx.random.below(8) {
        0 => cx.game(|_| true)?.path,
        1 => cx.player(|_, _| true)?.path,
        2 => cx.random.pick(cx.state.opening.links.values())?.clone(),
        3 => format!("{}/rounds/{}", section.path, section.rounds.len().max(1)),
        4 | 5 => format!("{}{}", cx.state.path(), cx.random.one_of(PAGES)),
        _ => format!("{}{}", section.path, cx.random.one_of(PAGES)),
    };
    Some(Action::new(Request::get(path)))
}
