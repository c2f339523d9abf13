//! The fields of players and settings, by which the journal says what changed and an export what it loses.
//!
//! Each struct is taken apart in full. A member that is added to one therefore has to be given its words here.

use super::{Details, HandicapRule, PairingRules, Plan, Player, Scoring, Settings, TeamRules, Timetable};
use crate::rules::RuleSet;
use crate::terms::Conditions;
use crate::text::{FieldList, Keyword, Message, excerpt, msg, to_the_minute};

pub fn of_details(details: &Details) -> FieldList {
    let Details { name, place, venue, description, starts_on, ends_on, time_zone, tint, sponsors } = details;
    FieldList::default()
        .text("name", name)
        .text("place", place)
        .text("venue", venue)
        .text("description", excerpt(description))
        .optional("starts_on", starts_on)
        .optional("ends_on", ends_on)
        .text("time_zone", time_zone)
        .optional("tint", tint)
        .text("sponsors", excerpt(sponsors))
}

/// Leaves out withdrawal and disqualification, which are told apart.
pub fn of_player(player: &Player) -> FieldList {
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
        warnings,
        fee_class,
        left_after: _,
        disqualified: _,
        number: _,
        awaited: _,
    } = player;
    let fields = FieldList::default()
        .text("last_name", last_name)
        .text("first_name", first_name)
        .message("rank", rank.map(|rank| rank.label()))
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
        .text("warnings", warnings)
        .text("fee_class", fee_class)
        .text("first_round", joined_after + 1)
        .list("sits_out", sits_out);
    federation.iter().fold(fields, |fields, (key, id)| fields.labelled(Message::plain(key), Some(Message::plain(id))))
}

pub fn of_timetable(Timetable { starts, play_by, lateness, cut_off, rooms }: &Timetable) -> FieldList {
    let fields = starts.iter().fold(FieldList::default(), |fields, (round, start)| {
        fields.labelled(msg!("round-n", n = round), Some(Message::plain(to_the_minute(*start))))
    });
    let fields = play_by.iter().fold(fields, |fields, (round, last_day)| {
        fields.labelled(msg!("field-play_by", n = round), Some(Message::plain(last_day)))
    });
    let rooms = rooms.iter().map(|(table, name)| format!("{table} {name}"));
    fields.text("lateness", lateness).text("cut_off", cut_off).list("rooms", rooms)
}

pub fn of_settings(settings: &Settings) -> FieldList {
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
        online,
        members: _,
        timetable: _,
        prizes: _,
    } = settings;
    let fields = FieldList::default()
        .choice("system", *system)
        .text("rounds", rounds)
        .tick("online", *online)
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

pub fn with_conditions(fields: FieldList, Conditions { size, rules, time }: &Conditions) -> FieldList {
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

fn with_scoring(fields: FieldList, scoring: &Scoring) -> FieldList {
    let Scoring {
        bar,
        floor,
        start_by_rating,
        bye,
        absence,
        round_down,
        rounding,
        open_as_absent,
        draw_as_loss,
        unplayed_as_half,
        unplayed_sos,
        sos_without_stones,
        doubled,
        zero: _,
        zero_is_worth: _,
        settled_bar: _,
    } = scoring;
    fields
        .optional("bar", bar)
        .text("floor", floor)
        .text("bye_mcmahon", bye.mcmahon)
        .text("absence_mcmahon", absence.mcmahon)
        .text("bye_wins", bye.wins)
        .text("absence_wins", absence.wins)
        .tick("doubled", *doubled)
        .tick("round_down", *round_down)
        .choice("rounding", *rounding)
        .tick("start_by_rating", *start_by_rating)
        .tick("open_as_absent", *open_as_absent)
        .tick("draw_as_loss", *draw_as_loss)
        .tick("unplayed_as_half", *unplayed_as_half)
        .choice("unplayed_sos", *unplayed_sos)
        .tick("sos_without_stones", *sos_without_stones)
}

fn with_handicap(
    fields: FieldList,
    HandicapRule { basis, none_from, even_from_bar, reduction, most, tables }: &HandicapRule,
) -> FieldList {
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

fn with_plan(fields: FieldList, plan: &Plan) -> FieldList {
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

fn with_pairing(fields: FieldList, pairing: &PairingRules) -> FieldList {
    let PairingRules {
        keep_clubs_apart,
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
        .tick("keep_clubs_apart", *keep_clubs_apart)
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
