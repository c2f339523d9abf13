//! The figures that standings show, and which of them parts two players.

use crate::rating::Class;
use crate::text::{Keyword, Message, msg};
use crate::tournament::{Criterion, Separation, Standings};

pub struct Column {
    pub criterion: Criterion,
    pub heading: Message,
    pub label: Message,
    /// In the order of entry.
    pub figures: Vec<String>,
}

/// The event's criteria, and always the wins.
pub fn columns(standings: &Standings) -> Vec<Column> {
    let event = standings.scores.event;
    let mut criteria = event.criteria();
    criteria.retain(|criterion| !matches!(criterion, Criterion::Category | Criterion::Rank | Criterion::Reach));
    if !criteria.contains(&Criterion::Nbw) {
        criteria.push(Criterion::Nbw);
    }
    let column = |criterion: Criterion| {
        let (heading, label) = event.settings.heading_and_label(criterion);
        Column { criterion, heading, label, figures: standings.shown(criterion, &standings.figures(criterion)) }
    };
    criteria.into_iter().map(column).collect()
}

/// The mark beside the name of someone who is disqualified or has withdrawn.
pub fn status(standings: &Standings, player: usize) -> Option<Message> {
    if standings.scores.event.players[player].disqualified {
        Some(msg!("standing-disqualified"))
    } else {
        standings.has_withdrawn(player).then(|| msg!("status-withdrawn"))
    }
}

pub fn rating_changes(standings: &Standings, class: Class) -> Column {
    let change = |player| {
        standings
            .scores
            .rating_change(player, class)
            .map(|change| format!("{:+}", change.round() as i32).replace('-', "−"))
    };
    let figures = (0..standings.scores.event.players.len()).map(|player| change(player).unwrap_or_default()).collect();
    // It decides no place, and neither does this criterion in any table.
    Column {
        criterion: Criterion::Reach,
        heading: msg!("rating-change"),
        label: msg!("rating-change-legend", class = class.key().to_uppercase()),
        figures,
    }
}

/// `SOS, 12 to 11`. `None` where the two are level, or are not ranked by a figure.
pub fn separation(standings: &Standings, upper: usize, lower: usize) -> Option<(Criterion, Message)> {
    let Separation { criterion, dropped, figures: [high, low] } = standings.separation(upper, lower)?;
    let what = match criterion {
        Criterion::Category | Criterion::Reach => return None,
        Criterion::Countback => msg!("countback-without", n = dropped),
        _ => standings.scores.event.settings.heading_and_label(criterion).0,
    };
    Some((criterion, msg!("separation", what = what, high = high, low = low)))
}
