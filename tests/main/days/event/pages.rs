//! Reading pages and files, none of which may fail whatever state the event is in.

use super::{Step, Turn};
use crate::days::site::Request;

const PAGES: [&str; 13] = [
    "",
    "/standings",
    "/players",
    "/prizes",
    "/screen",
    "/settings",
    "/desk",
    "/desk/players",
    "/desk/journal",
    "/files/h9/check",
    "/files/xml",
    "/files/csv",
    "/files/html",
];

pub fn look(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    let path = match turn.dice.below(8) {
        0 => turn.game(|_| true)?.path,
        1 => turn.player(|_, _| true)?.path,
        2 => turn.dice.pick(turn.state.opening.links.values())?.clone(),
        3 => format!("{}/rounds/{}", section.path, section.rounds.len().max(1)),
        _ => format!("{}{}", section.path, turn.dice.one_of(PAGES)),
    };
    Some(Step::new(Request::get(path)))
}
