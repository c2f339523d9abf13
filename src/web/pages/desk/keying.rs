//! A result that is typed at the desk by its table's number.

use crate::app::{Error, GameAddress, GameId, GameView, Result, ResultEntry, ResultInput, WholeEvent, WholeEvents};
use crate::rules::{Colour, Outcome, Reason};
use crate::text::{Message, excerpt, half_width, msg};
use crate::web::extract::Context;
use crate::web::pages::game::row::GameRow;

/// The rounds that the desk shows, which its form sends back, so that a result never goes to a round that was published
/// meanwhile. One stage gives its round as `3`, and several give each one's position too: `0:3 1:2`.
pub fn rounds_shown(stages: &WholeEvents) -> String {
    let round = |whole: &WholeEvent| {
        let number = whole.event.outline.rounds_before + whole.current().max(1);
        if stages.are_several() { format!("{}:{number}", whole.event.outline.position) } else { number.to_string() }
    };
    stages.current().into_iter().map(round).collect::<Vec<_>>().join(" ")
}

fn refusal(cause: Message) -> Error {
    Error::invalid("keyed", cause)
}

fn parse(keyed: &str) -> Option<(u32, Outcome<Colour>)> {
    let text = half_width(keyed).to_lowercase().replace(' ', "");
    let (table, key) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let outcome = match key {
        "b" | "黑" => Outcome::Win(Colour::Black, Reason::Unknown),
        "w" | "白" => Outcome::Win(Colour::White, Reason::Unknown),
        "d" | "和" => Outcome::Draw,
        _ => return None,
    };
    Some((table.parse().ok()?, outcome))
}

/// The one game at this table in the rounds that were shown.
fn find(cx: &Context, slug: &str, rounds: &str, table: u32) -> Result<GameView> {
    let access = cx.access(slug)?;
    if !access.looks_after(table) {
        return Err(refusal(msg!("error-not-your-table", n = table)));
    }
    let mut found = Vec::new();
    for shown in rounds.split(' ').take(cx.event(slug)?.stages.len()) {
        let (position, round) =
            shown.split_once(':').map_or((None, shown), |(at, round)| (at.parse::<u16>().ok(), round));
        let slug = position.map_or(slug.to_owned(), |position| access.competition.slug_of_only(position.into()));
        match cx.app.game(&cx.actor, &slug, GameAddress::Table { round: round.parse().unwrap_or(0), table }) {
            Err(Error::NotFound) => {}
            view => found.push(view?),
        }
    }
    if found.len() > 1 {
        return Err(refusal(msg!("error-table-is-ambiguous", table = table)));
    }
    found.pop().ok_or_else(|| refusal(msg!("error-no-such-table", n = table)))
}

/// `12b` is a win for Black at table 12. It never replaces another result, since a slip of the finger would go unseen.
pub fn key_in(cx: &Context, slug: &str, rounds: &str, keyed: &str) -> Result<GameId> {
    let (table, outcome) = parse(keyed).ok_or_else(|| refusal(msg!("error-keyed", text = excerpt(keyed))))?;
    let view = find(cx, slug, rounds, table)?;
    if let Some(result) = GameRow::of(cx, &view).result() {
        return Err(refusal(msg!("error-table-has-result", n = table, result = result)));
    }
    let entry = ResultEntry { version: Some(view.stored.version), ..ResultInput::ByColour(outcome).into() };
    Ok(cx.app.record_result(&cx.actor, slug, GameAddress::Id(view.stored.id), entry)?.stored.id)
}
