//! The fields of what can change, each with its label, so that the journal can say which of them did.
//!
//! Each struct is taken apart in full. A member that is added to one therefore has to be given its words here.

use std::fmt::Display;

use super::{Diff, GameState};
use crate::rules::{RuleSet, Side};
use crate::store::competitions::Listing;
use crate::store::entries::Attendance;
use crate::store::stages::StageInfo;
use crate::terms::Conditions;
use crate::text::{Keyword, Message, excerpt, msg, to_the_minute};
use crate::tournament::{
    Details, EntryRules, HandicapRule, PairingRules, Plan, Player, Prize, PrizeBasis, Prizes, Quota, Scoring, Settings,
    TeamRules, Timetable,
};

/// Labels, each with its value. A blank field is left out.
#[derive(Default)]
pub struct Fields(Vec<(Message, Message)>);

impl Fields {
    fn labelled(mut self, label: Message, value: Option<Message>) -> Self {
        self.0.extend(value.map(|value| (label, value)));
        self
    }

    /// Adds a field whose value is a message. `name` is the field's name in its form.
    fn message(self, name: &str, value: Option<Message>) -> Self {
        self.labelled(Message::new(format!("field-{name}")), value)
    }

    fn text(self, name: &str, value: impl Display) -> Self {
        self.message(name, Some(value.to_string()).filter(|text| !text.is_empty()).map(Message::plain))
    }

    fn optional(self, name: &str, value: &Option<impl Display>) -> Self {
        self.message(name, value.as_ref().map(Message::plain))
    }

    fn choice(self, name: &str, value: impl Keyword) -> Self {
        self.message(name, Some(value.label()))
    }

    fn tick(self, name: &str, value: bool) -> Self {
        self.message(name, Some(if value { msg!("ticked") } else { msg!("not-ticked") }))
    }

    fn list(self, name: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.text(name, values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(", "))
    }

    fn value(&self, label: &Message) -> Message {
        self.0.iter().find(|(own, _)| own == label).map_or(msg!("told-blank"), |(_, value)| value.clone())
    }
}

/// One message for each field that differs, such as "Rank: 3k → 2k".
pub fn differences<T>(diff: &Diff<T>, fields: impl Fn(&T) -> Fields) -> Vec<Message> {
    let Diff { before, after } = diff.map(fields);
    let cleared = before.0.iter().filter(|(label, _)| after.0.iter().all(|(own, _)| own != label));
    let values = after.0.iter().chain(cleared).map(|(label, _)| (label, before.value(label), after.value(label)));
    let changed = values.filter(|(_, before, after)| before != after);
    changed.map(|(label, before, after)| msg!("told-field", field = label, before = before, after = after)).collect()
}

/// A game's fields, except the result, which is described separately.
pub fn of_game(game: &GameState, name: impl Fn(Side) -> Message) -> Fields {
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
    with_conditions(Fields::default(), conditions)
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

/// Leaves out withdrawal and disqualification, which the change's name already states.
pub fn of_player(player: &Player) -> Fields {
    let Player {
        last_name,
        first_name,
        rank,
        rating,
        club,
        country,
        federation,
        correction,
        provisional,
        guest,
        joined_after,
        sits_out,
        team,
        board,
        seed,
        alias,
        born,
        left_after: _,
        disqualified: _,
        number: _,
        awaited: _,
    } = player;
    let fields = Fields::default()
        .text("last_name", last_name)
        .text("first_name", first_name)
        .optional("rank", rank)
        .optional("rating", rating)
        .text("club", club)
        .text("country", country)
        .text("correction", correction)
        .tick("provisional", *provisional)
        .tick("guest", *guest)
        .text("team", team)
        .optional("board", board)
        .optional("seed", seed)
        .text("alias", alias)
        .optional("born", born)
        .text("first_round", joined_after + 1)
        .list("sits_out", sits_out);
    federation.iter().fold(fields, |fields, (key, id)| fields.labelled(Message::plain(key), Some(Message::plain(id))))
}

/// Leaves out check-in and the waiting list, which the change's name already states.
pub fn of_attendance(Attendance { paid, present: _, waiting: _ }: &Attendance) -> Fields {
    Fields::default().tick("paid", *paid)
}

pub fn of_stage(StageInfo { name, follows }: &StageInfo) -> Fields {
    let fields = Fields::default().text("section_name", name);
    match follows.map(|follows| follows.quota) {
        Some(Quota { count, per_group }) => fields.text("qualifiers", count).tick("per_group", per_group),
        None => fields,
    }
}

pub fn of_listing(listing: &Listing) -> Fields {
    let Listing { slug, details, visibility, counts_for_club, recorder, entry, club: _, archived: _, finalised: _ } =
        listing;
    let Details { name, place, venue, description, starts_on, ends_on, time_zone } = details;
    let EntryRules { open, closes_on, cap, fee, questions, check_in } = entry;
    Fields::default()
        .text("name", name)
        .text("place", place)
        .text("venue", venue)
        .text("description", excerpt(description))
        .optional("starts_on", starts_on)
        .optional("ends_on", ends_on)
        .text("time_zone", time_zone)
        .text("slug", slug)
        .choice("visibility", *visibility)
        .tick("counts_for_club", *counts_for_club)
        .tick("recorder", *recorder)
        .tick("entry_open", *open)
        .optional("closes_on", closes_on)
        .optional("cap", cap)
        .text("fee", fee)
        .list("questions", questions)
        .tick("check_in", *check_in)
}

pub fn of_timetable(Timetable { starts, lateness, cut_off, rooms }: &Timetable) -> Fields {
    let fields = starts.iter().fold(Fields::default(), |fields, (round, start)| {
        fields.labelled(msg!("round-n", n = round), Some(Message::plain(to_the_minute(*start))))
    });
    let rooms = rooms.iter().map(|(table, name)| format!("{table} {name}"));
    fields.text("lateness", lateness).text("cut_off", cut_off).list("rooms", rooms)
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
    let title = |prize: &Prize| match (prize.title(|rank| rank.to_string()), &prize.merit) {
        (title, PrizeBasis::Wins(_) | PrizeBasis::Promotion(_)) => title,
        (title, _) => msg!("told-prize", title = title, winners = prize.winners),
    };
    let dropped = dropped.iter().map(|prize| msg!("told-dropped", what = title(prize)));
    let added = added.iter().map(|prize| msg!("told-added", what = title(prize)));
    let Prizes { one_each, list: _ } = prizes.after;
    let one_each = (one_each != prizes.before.one_each)
        .then(|| if one_each { msg!("told-one-each") } else { msg!("told-many-each") });
    dropped.chain(added).chain(one_each).collect()
}

pub fn of_settings(settings: &Settings) -> Fields {
    let Settings {
        rounds,
        system,
        conditions,
        komi,
        handicap_komi,
        colours,
        scoring,
        handicap,
        criteria,
        categories,
        pairing,
        plan,
        teams: TeamRules { lineup, boards },
        tables_before,
        members: _,
        timetable: _,
        prizes: _,
    } = settings;
    let fields = Fields::default()
        .choice("system", *system)
        .text("rounds", rounds)
        .choice("colours", *colours)
        .choice("lineup", *lineup)
        .text("boards", boards)
        .text("first_table", tables_before + 1)
        .message("komi", Some(komi.map_or(msg!("as-the-rule-set"), Message::plain)))
        .message("handicap_komi", Some(handicap_komi.map_or(msg!("as-the-rule-set"), Message::plain)))
        .list("categories", categories);
    let fields = with_conditions(fields, conditions);
    let fields = with_scoring(fields, scoring);
    let fields = with_handicap(fields, handicap);
    let fields = with_plan(fields, plan);
    let mut fields = with_pairing(fields, pairing);
    for (n, criterion) in (1_usize..).zip(criteria) {
        fields = fields.labelled(msg!("field-criterion", n = n), Some(criterion.label()));
    }
    fields
}

fn with_conditions(fields: Fields, Conditions { size, rules, time }: &Conditions) -> Fields {
    let RuleSet {
        preset,
        ko_penalty,
        forbidden_penalty,
        losing_foul,
        counting,
        compensation,
        placement,
        repetition,
        suicide,
    } = *rules;
    fields
        .text("size", size)
        .message("time", Some(time.describe()))
        .choice("rules", preset)
        .message("ko_penalty", ko_penalty.map(Keyword::label))
        .message("forbidden_penalty", forbidden_penalty.map(Keyword::label))
        .optional("losing_foul", &losing_foul)
        .message("counting", counting.map(Keyword::label))
        .message("compensation", compensation.map(Keyword::label))
        .message("placement", placement.map(Keyword::label))
        .message("repetition", repetition.map(Keyword::label))
        .message("suicide", suicide.map(Keyword::label))
}

fn with_scoring(fields: Fields, scoring: &Scoring) -> Fields {
    let Scoring { bar, floor, bye, absence, round_down, unplayed_as_half, doubled, zero: _, settled_bar: _ } = scoring;
    fields
        .optional("bar", bar)
        .text("floor", floor)
        .text("bye_mcmahon", bye.mcmahon)
        .text("absence_mcmahon", absence.mcmahon)
        .text("bye_wins", bye.wins)
        .text("absence_wins", absence.wins)
        .tick("doubled", *doubled)
        .tick("round_down", *round_down)
        .tick("unplayed_as_half", *unplayed_as_half)
}

fn with_handicap(
    fields: Fields,
    HandicapRule { basis, none_from, even_from_bar, reduction, most, tables }: &HandicapRule,
) -> Fields {
    let fields = fields
        .choice("basis", *basis)
        .text("none_from", none_from)
        .tick("even_from_bar", *even_from_bar)
        .text("reduction", reduction)
        .text("most_stones", most);
    tables.iter().fold(fields, |fields, (size, table)| {
        fields.labelled(Message::plain(size), Some(Message::plain(table.to_string().trim().replace('\n', ", "))))
    })
}

fn with_plan(fields: Fields, plan: &Plan) -> Fields {
    let Plan { groups, double, league, third_place, best_of, final_best_of, colours, second_final } = plan;
    fields
        .text("groups", groups)
        .tick("double", *double)
        .tick("league", *league)
        .tick("third_place", *third_place)
        .text("best_of", best_of)
        .optional("final_best_of", final_best_of)
        .choice("tie_colours", *colours)
        .tick("second_final", *second_final)
}

fn with_pairing(fields: Fields, pairing: &PairingRules) -> Fields {
    let PairingRules {
        club_gap,
        country_gap,
        club_groups,
        ignore_geography_at_top,
        within_categories,
        early_seeding,
        early_rounds,
        late_seeding,
        drawn_down_from,
        drawn_up_from,
        repay_draws,
    } = pairing;
    fields
        .optional("club_gap", club_gap)
        .optional("country_gap", country_gap)
        .list("club_groups", club_groups.iter().map(|clubs| clubs.join(" + ")))
        .tick("ignore_geography_at_top", *ignore_geography_at_top)
        .tick("within_categories", *within_categories)
        .choice("early_seeding", *early_seeding)
        .text("early_rounds", early_rounds)
        .choice("late_seeding", *late_seeding)
        .choice("drawn_down_from", *drawn_down_from)
        .choice("drawn_up_from", *drawn_up_from)
        .tick("repay_draws", *repay_draws)
}
