//! The fields of what can change, each with its label, so that the journal can say which of them did.
//!
//! Each struct is taken apart in full. A member that is added to one therefore has to be given its words here.

use super::{Diff, GameState};
use crate::rules::Side;
use crate::store::competitions::Listing;
use crate::store::entries::Attendance;
use crate::store::stages::StageInfo;
use crate::text::{FieldList, Message, msg, one_line};
use crate::tournament::fields::{of_details, with_conditions};
pub use crate::tournament::fields::{of_player, of_settings, of_timetable};
use crate::tournament::{CertificateDesign, EntryRules, Prize, PrizeBasis, Prizes, Quota};

/// One message for each field that differs, such as "Rank: 3k → 2k".
pub fn differences<T>(diff: &Diff<T>, fields: impl Fn(&T) -> FieldList) -> Vec<Message> {
    fields(&diff.before).differences(&fields(&diff.after))
}

/// A game's fields, except the result, which is described separately.
pub fn of_game(game: &GameState, name: impl Fn(Side) -> Message) -> FieldList {
    let GameState {
        table,
        black,
        odds,
        conditions,
        penalties,
        missing,
        result: _,
        count: _,
        played_at: _,
        decided_at: _,
        rated: _,
        is_ruled: _,
    } = game;
    with_conditions(FieldList::default(), conditions)
        .text("table", table)
        .message("black", black.map(&name))
        .text("handicap", odds.handicap)
        .text("komi", odds.komi)
        .text("black_fouls", penalties.fouls[0])
        .text("white_fouls", penalties.fouls[1])
        .text("black_periods", penalties.periods[0])
        .text("white_periods", penalties.periods[1])
        .labelled(msg!("told-missing"), missing.map(&name))
}

/// Leaves out check-in and the waiting list, which the change's name already states.
pub fn of_attendance(Attendance { paid, present: _, waiting: _ }: &Attendance) -> FieldList {
    FieldList::default().tick("paid", *paid)
}

pub fn of_stage(StageInfo { name, follows, inherits }: &StageInfo) -> FieldList {
    let fields = FieldList::default().text("section_name", name).tick("inherits", *inherits);
    match follows.map(|follows| follows.quota) {
        Some(Quota { count, per_group }) => fields.text("qualifiers", count).tick("per_group", per_group),
        None => fields,
    }
}

pub fn of_listing(listing: &Listing) -> FieldList {
    let Listing {
        slug,
        details,
        visibility,
        counts_for_club,
        recorder,
        entry,
        certificate,
        club: _,
        archived: _,
        finalised: _,
    } = listing;
    let EntryRules { open, closes_on, cap, fee, fee_classes, pay_link, questions, check_in } = entry;
    let CertificateDesign { title, wording, promotion_wording, issuer, first_number } = certificate;
    of_details(details)
        .text("slug", slug)
        .choice("visibility", *visibility)
        .tick("counts_for_club", *counts_for_club)
        .tick("recorder", *recorder)
        .tick("entry_open", *open)
        .optional("closes_on", closes_on)
        .optional("cap", cap)
        .text("fee", fee)
        .list("fee_classes", fee_classes)
        .text("pay_link", pay_link)
        .text("certificate_title", title)
        .text("wording", one_line(wording))
        .text("promotion_wording", one_line(promotion_wording))
        .text("issuer", issuer)
        .text("first_number", first_number)
        .list("questions", questions)
        .tick("check_in", *check_in)
}

pub fn prize_differences(prizes: &Diff<Prizes>) -> Vec<Message> {
    let mut dropped = prizes.before.list.clone();
    let mut added = Vec::new();
    for prize in &prizes.after.list {
        match dropped.iter().position(|old| old == prize) {
            Some(kept) => drop(dropped.remove(kept)),
            None => added.push(prize.clone()),
        }
    }
    let title = |prize: &Prize| match (prize.title(), &prize.merit) {
        _ if let Some(rule) = prize.promotion_rule() => rule,
        (title, PrizeBasis::Wins(_)) => title,
        (title, _) => msg!("told-prize", title = title, winners = prize.winners),
    };
    let dropped = dropped.iter().map(|prize| msg!("told-dropped", what = title(prize)));
    let added = added.iter().map(|prize| msg!("told-added", what = title(prize)));
    let Prizes { one_each, list: _ } = prizes.after;
    let one_each = (one_each != prizes.before.one_each)
        .then(|| if one_each { msg!("told-one-each") } else { msg!("told-many-each") });
    dropped.chain(added).chain(one_each).collect()
}
