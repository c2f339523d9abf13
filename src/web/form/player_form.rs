//! The fields for a player.

use super::Form;
use crate::app::Event;
use crate::exchange::office::Office;
use crate::rating::Rank;
use crate::text::{Keyword, Message, msg};
use crate::tournament::{EntryRules, FeeClass, Lineup, Player, Settings, System};

pub fn bind_person(form: &mut Form, player: &mut Player) {
    form.required_line("last_name", &mut player.last_name, Player::TEXT_LENGTH).attribute("autocomplete", "off");
    form.line("first_name", &mut player.first_name, Player::TEXT_LENGTH).attribute("autocomplete", "off");
    form.optional("rank", &mut player.rank, Rank::parse).attribute("autocapitalize", "none");
    form.line("club", &mut player.club, Player::TEXT_LENGTH);
    form.line("country", &mut player.country, Player::TEXT_LENGTH);
    form.optional_number("rating", &mut player.rating, Player::RATING);
}

pub fn bind_ids(form: &mut Form, player: &mut Player) {
    form.section("ids");
    for office in Office::ALL {
        let mut id = office.id_of(player).to_owned();
        form.line(&office.id_field(), &mut id, Player::TEXT_LENGTH)
            .label(office.id_label())
            .attribute("autocomplete", "off");
        office.set_id(player, &id);
    }
}

/// Only in an online event, or for a player who has one.
pub fn bind_handle(form: &mut Form, player: &mut Player, settings: &Settings) {
    let mut handle = player.handle().to_owned();
    if settings.is_played_remotely() || !handle.is_empty() {
        form.line("handle", &mut handle, Player::TEXT_LENGTH).attribute("autocapitalize", "none");
        player.set_handle(&handle);
    }
}

/// Only where the event has classes of fee. A class that it no longer has stays, until another is chosen.
pub fn bind_fee_class(form: &mut Form, player: &mut Player, rules: &EntryRules) {
    let (present, own) = (player.fee_class.clone(), rules.class_of(player));
    let option = |class: &FeeClass| {
        let name = if own == Some(class) { &present } else { &class.name };
        (name.clone(), class.name.clone(), Message::plain(class))
    };
    let unknown = own.is_none().then(|| (present.clone(), present.clone(), Message::plain(&present)));
    if !rules.fee_classes.is_empty() {
        form.select("fee_class", &mut player.fee_class, rules.fee_classes.iter().map(option).chain(unknown).collect());
    }
}

pub fn bind(form: &mut Form, player: &mut Player, event: &Event) {
    let settings = event.settings();
    form.section("player");
    bind_person(form, player);
    if settings.system == System::McMahon {
        form.number("correction", &mut player.correction, Player::CORRECTION);
    }
    if settings.teams.lineup != Lineup::Singles {
        form.line("team", &mut player.team, Player::TEXT_LENGTH);
        form.optional_number("board", &mut player.board, Player::PLACE);
    }
    if settings.system.has_schedule() || player.seed.is_some() {
        form.optional_number("seed", &mut player.seed, Player::PLACE);
    }
    bind_handle(form, player, settings);
    form.line("alias", &mut player.alias, Player::TEXT_LENGTH);
    form.optional_number("born", &mut player.born, Player::BORN);
    bind_fee_class(form, player, &event.access.competition.listing.entry);
    form.check("provisional", &mut player.provisional);

    bind_ids(form, player);
    form.section("sits-out");
    if !settings.allows_sitting_out() {
        return;
    }
    let joined_after = player.joined_after;
    for round in 1..=settings.rounds {
        let mut out = player.sits_out.remove(&round) || round <= joined_after;
        form.check(&format!("out_{round}"), &mut out).label(msg!("round-n", n = round));
        match (round <= player.joined_after, out) {
            (true, false) => player.joined_after = round - 1,
            (false, true) => drop(player.sits_out.insert(round)),
            _ => {}
        }
    }
}
