//! The fields for a tournament's settings, by the fold of the page that shows them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Control, Form, rules_form};
use crate::rating::Rank;
use crate::rules::{MAX_HANDICAP, Points, Size};
use crate::terms::{HandicapTable, Odds};
use crate::text::{Keyword, Message, msg, one_line};
use crate::tournament::{
    Criterion, Game, HandicapRule, Lineup, PairingRules, Plan, Scoring, Settings, System, TeamRules, Tournament,
};

pub fn bind(form: &mut Form, settings: &mut Settings, suggested_bar: Rank) {
    let mut system = settings.system;
    let mut lineup = settings.teams.lineup;
    form.section("format");
    form.keyword("system", &mut system);
    settings.rounds = settings.rounds.min(*Settings::ROUNDS.end());
    form.number("rounds", &mut settings.rounds, Settings::ROUNDS);
    form.keyword("colours", &mut settings.colours);
    form.check("keep_clubs_apart", &mut settings.pairing.keep_clubs_apart);
    bind_plan(form, &mut settings.plan);
    form.section("teams");
    form.keyword("lineup", &mut lineup);
    form.number("boards", &mut settings.teams.boards, TeamRules::BOARDS);
    let mut first_table = settings.tables_before + 1;
    form.number("first_table", &mut first_table, 1..=<Game>::LAST_TABLE - Tournament::MAX_PLAYERS as u32);
    settings.tables_before = first_table - 1;

    form.section("game");
    form.keyword("rules", &mut settings.conditions.rules.preset);
    rules_form::bind_size(form, &mut settings.conditions);
    form.optional("komi", &mut settings.komi, Odds::parse_komi).hint(msg!("hint-blank-komi"));
    form.optional("handicap_komi", &mut settings.handicap_komi, Odds::parse_komi).hint(msg!("hint-blank-komi"));
    rules_form::bind_time(form, &mut settings.conditions.time);
    form.check("online", &mut settings.online);
    form.section("rules");
    rules_form::bind_departures(form, &mut settings.conditions.rules);

    form.section("scores");
    bind_scoring(form, &mut settings.scoring, suggested_bar);
    form.section("handicap");
    bind_handicap(form, &mut settings.handicap);
    form.section("tables");
    bind_tables(form, &mut settings.handicap.tables, settings.conditions.size);
    form.section("places");
    bind_places(form, settings);
    form.section("pairing");
    bind_pairing(form, &mut settings.pairing);

    // Last, so that the tie-breaks and the handicap that were sent follow the new system.
    settings.switch_to(system);
    settings.line_up(lineup);
    if system == System::McMahon && settings.scoring.bar.is_some_and(|bar| bar < settings.scoring.floor) {
        form.refuse("bar", msg!("error-bar-below-floor"));
    }
}

/// What a new event or section may want besides its format.
pub fn bind_outline(form: &mut Form, settings: &mut Settings) {
    let mut lineup = settings.teams.lineup;
    let mut handicap = false;
    form.number("groups", &mut settings.plan.groups, Plan::GROUPS);
    form.keyword("lineup", &mut lineup);
    form.number("boards", &mut settings.teams.boards, TeamRules::BOARDS);
    form.check("full_handicap", &mut handicap);
    settings.line_up(lineup);
    if handicap {
        settings.give_full_handicap();
    }
}

fn bind_plan(form: &mut Form, plan: &mut Plan) {
    form.number("groups", &mut plan.groups, Plan::GROUPS);
    form.number("best_of", &mut plan.best_of, Plan::BEST_OF);
    form.optional_number("final_best_of", &mut plan.final_best_of, Plan::BEST_OF);
    form.keyword("tie_colours", &mut plan.colours);
    form.check("double", &mut plan.double);
    form.check("league", &mut plan.league);
    form.check("third_place", &mut plan.third_place);
    form.check("second_final", &mut plan.second_final);
}

fn bind_scoring(form: &mut Form, scoring: &mut Scoring, suggested_bar: Rank) {
    form.optional("bar", &mut scoring.bar, Rank::parse)
        .attribute("placeholder", suggested_bar)
        .hint(msg!("hint-suggested-bar", bar = suggested_bar.to_string()));
    form.value("floor", &mut scoring.floor, Rank::parse);
    let Scoring { bye, absence, .. } = scoring;
    let gifts = [
        ("bye_mcmahon", &mut bye.mcmahon),
        ("absence_mcmahon", &mut absence.mcmahon),
        ("bye_wins", &mut bye.wins),
        ("absence_wins", &mut absence.wins),
    ];
    for (name, value) in gifts {
        let option = |worth: Points| (worth, worth.to_string(), Message::plain(worth.fraction()));
        form.select(name, value, [Points::ZERO, Points::HALF, Points::ONE].map(option).into());
    }
    form.check("doubled", &mut scoring.doubled);
    form.check("round_down", &mut scoring.round_down);
    form.keyword("rounding", &mut scoring.rounding);
    form.check("start_by_rating", &mut scoring.start_by_rating);
    form.check("open_as_absent", &mut scoring.open_as_absent);
    form.check("draw_as_loss", &mut scoring.draw_as_loss);
    form.keyword("unplayed_sos", &mut scoring.unplayed_sos);
    form.check("unplayed_as_half", &mut scoring.unplayed_as_half);
    form.check("sos_without_stones", &mut scoring.sos_without_stones);
}

fn bind_handicap(form: &mut Form, rule: &mut HandicapRule) {
    form.keyword("basis", &mut rule.basis);
    form.value("none_from", &mut rule.none_from, Rank::parse);
    // A script that names a rank, and does not know of the tick, gets that rank.
    if form.sent("none_from").is_some() && form.sent("even_from_bar").is_none() {
        rule.even_from_bar = false;
    }
    form.check("even_from_bar", &mut rule.even_from_bar);
    form.number("reduction", &mut rule.reduction, HandicapRule::REDUCTION);
    form.number("most_stones", &mut rule.most, 0..=MAX_HANDICAP);
}

/// A table that is left as usual, or cleared, is not kept.
pub fn bind_tables(form: &mut Form, tables: &mut BTreeMap<Size, HandicapTable>, own: Size) {
    for size in Size::USUAL.into_iter().chain([own]).collect::<BTreeSet<_>>().into_iter().rev() {
        let usual = HandicapTable::usual(size);
        let mut table = tables.remove(&size).unwrap_or_else(|| usual.clone());
        let shown = table.to_string();
        let parse = |text: &str| {
            if text.trim().is_empty() {
                Ok(usual.clone())
            } else {
                HandicapTable::parse(text).map_err(|error| error.message())
            }
        };
        form.bind(&format!("table_{}", size.lines()), Control::Area(8), &mut table, shown, parse)
            .label(Message::plain(size));
        tables.extend((table != usual).then_some((size, table)));
    }
}

fn bind_places(form: &mut Form, settings: &mut Settings) {
    let mut criteria = Vec::new();
    for n in 1..=Settings::MAX_CRITERIA {
        let mut criterion = settings.criteria.get(n - 1).copied();
        let is_offered = |choice: &&Criterion| {
            **choice != Criterion::Reach && (choice.boards().is_none() || settings.teams.lineup == Lineup::Teams)
        };
        let offered = Criterion::ALL
            .iter()
            .filter(is_offered)
            .map(|&choice| (Some(choice), choice.key().to_owned(), choice.label()));
        form.select(
            &format!("criterion_{n}"),
            &mut criterion,
            std::iter::once((None, String::new(), msg!("none"))).chain(offered).collect(),
        )
        .label(msg!("field-criterion", n = n));
        criteria.extend(criterion.filter(|criterion| !criteria.contains(criterion)));
    }
    if criteria.is_empty() {
        form.refuse("criterion_1", msg!("error-choose"));
    }
    let had_categories = !settings.categories.is_empty();
    let shown = settings.categories.iter().map(Rank::to_string).collect::<Vec<_>>().join(", ");
    form.bind("categories", Control::Input("text"), &mut settings.categories, shown, parse_categories);
    if !had_categories && !settings.categories.is_empty() && !criteria.contains(&Criterion::Category) {
        criteria.insert(0, Criterion::Category);
        criteria.truncate(Settings::MAX_CRITERIA);
    }
    settings.criteria = criteria;
}

fn parse_categories(text: &str) -> Result<Vec<Rank>, Message> {
    let limits: BTreeSet<_> =
        text.split([',', ';', ' ']).filter(|limit| !limit.is_empty()).map(Rank::parse).collect::<Result<_, _>>()?;
    if limits.len() >= Settings::MAX_CATEGORIES {
        return Err(msg!("error-too-many-categories", most = Settings::MAX_CATEGORIES));
    }
    Ok(limits.into_iter().rev().collect())
}

fn bind_pairing(form: &mut Form, rules: &mut PairingRules) {
    form.optional_number("club_gap", &mut rules.club_gap, PairingRules::GAP);
    form.optional_number("country_gap", &mut rules.country_gap, PairingRules::GAP);
    form.check("ignore_geography_at_top", &mut rules.ignore_geography_at_top);
    let mut groups = rules.club_groups.iter().map(|clubs| clubs.join(", ")).collect::<Vec<_>>().join("\n");
    form.paragraphs("club_groups", &mut groups, 20_000);
    let clubs = |line: &str| line.split(',').map(one_line).filter(|club| !club.is_empty()).collect::<Vec<_>>();
    rules.club_groups = groups.lines().map(clubs).filter(|clubs| !clubs.is_empty()).collect();
    form.keyword("early_seeding", &mut rules.early_seeding);
    form.number("early_rounds", &mut rules.early_rounds, 0..=*Settings::ROUNDS.end());
    form.keyword("late_seeding", &mut rules.late_seeding);
    form.keyword("drawn_down_from", &mut rules.drawn_down_from);
    form.keyword("drawn_up_from", &mut rules.drawn_up_from);
    form.check("repay_draws", &mut rules.repay_draws);
    form.check("within_categories", &mut rules.within_categories);
}
