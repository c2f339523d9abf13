//! OpenGotha's parameter sets. A missing attribute has the value that OpenGotha gives it.

use std::collections::{BTreeMap, BTreeSet};

use crate::exchange::Note;
use crate::exchange::foreign::{guess_rules, rank};
use crate::exchange::xml::{Element, Tree};
use crate::rating::Rank;
use crate::rules::{MAX_HANDICAP, Points, Size};
use crate::terms::{ColourMethod, Conditions, HandicapTable, Odds, TimeKind, TimeSystem};
use crate::text::{FileError, Keyword, msg};
use crate::tournament::{
    Criterion, Format, GroupPart, HandicapBasis, HandicapRule, PairingRules, Scoring, Seeding, Settings, System,
    UnplayedScore,
};

type Result<T> = std::result::Result<T, FileError>;

pub const TIME_KINDS: [(&str, TimeKind); 4] = [
    ("SUDDENDEATH", TimeKind::SuddenDeath),
    ("STDBYOYOMI", TimeKind::ByoYomi),
    ("CANBYOYOMI", TimeKind::Canadian),
    ("FISCHER", TimeKind::Fischer),
];
pub const SEEDINGS: [(&str, Seeding); 3] =
    [("SPLITANDFOLD", Seeding::Fold), ("SPLITANDSLIP", Seeding::Slip), ("SPLITANDRANDOM", Seeding::Random)];
pub const GROUP_PARTS: [(&str, GroupPart); 3] =
    [("TOP", GroupPart::Top), ("MID", GroupPart::Middle), ("BOT", GroupPart::Bottom)];

pub fn read(file: Tree, notes: &mut BTreeSet<Note>) -> Result<Settings> {
    let general = file.first("GeneralParameterSet").root();
    // Size and komi are free text in OpenGotha, and decide nothing there.
    let lines = general.text("size").split(|c: char| !c.is_ascii_digit()).next().and_then(|lines| lines.parse().ok());
    let size = lines.and_then(Size::new).unwrap_or(Size::FULL);
    let komi = Odds::parse_komi(general.text("komi")).unwrap_or(Points::from_halves(15));
    let preset = guess_rules(komi);
    let criteria = criteria(file.first("PlacementParameterSet"), notes)?;
    let main = criteria.iter().find(|criterion| criterion.is_score());
    Ok(Settings {
        rounds: general.number("numberOfRounds", Settings::ROUNDS)?.unwrap_or(5),
        system: main.map_or(System::Swiss, |criterion| criterion.system()),
        conditions: Conditions { size, rules: preset.into(), time: time(general)? },
        komi: Some(komi),
        handicap_komi: None,
        colours: ColourMethod::Assigned,
        scoring: scoring(general)?,
        handicap: handicap(file.first("HandicapParameterSet").root(), size)?,
        criteria,
        categories: categories(file)?,
        pairing: pairing(file)?,
        online: general.flag("bInternet", false)?,
        ..Settings::new(Format::Swiss, preset)
    })
}

fn time(general: &Element) -> Result<TimeSystem> {
    let in_old_files = if general.flag("byoYomi", true)? { TimeKind::Canadian } else { TimeKind::SuddenDeath };
    let kind = general.choice("complementaryTimeSystem", &TIME_KINDS)?.unwrap_or(in_old_files);
    // OpenGotha accepts any time, even none. Times affect neither places nor pairings, so an invalid one gets a
    // default.
    let number = |name, range| general.number(name, range).ok().flatten();
    let (count, seconds) = match kind {
        TimeKind::Canadian => (
            number("nbMovesCanTime", TimeSystem::COUNT).unwrap_or(15),
            number("canByoYomiTime", TimeSystem::SECONDS).unwrap_or(300),
        ),
        TimeKind::Fischer => (1, number("fischerTime", TimeSystem::SECONDS).unwrap_or(10)),
        _ => (1, number("stdByoYomiTime", TimeSystem::SECONDS).unwrap_or(30)),
    };
    let main_minutes = number("basicTime", TimeSystem::MINUTES).or(number("time", TimeSystem::MINUTES)).unwrap_or(60);
    Ok(TimeSystem { kind, main_minutes, count, seconds })
}

fn scoring(general: &Element) -> Result<Scoring> {
    let halves = |name| Ok(Points::from_halves(general.number(name, 0..=2)?.unwrap_or(0)));
    Ok(Scoring {
        bar: Some(general.read("genMMBar", rank)?.unwrap_or(Rank::from_ordinal(3))),
        floor: general.read("genMMFloor", rank)?.unwrap_or(Rank::from_ordinal(-20)),
        zero: general.read("genMMZero", rank)?.unwrap_or(Rank::LOWEST),
        bye: UnplayedScore { wins: halves("genNBW2ValueBye")?, mcmahon: halves("genMMS2ValueBye")? },
        absence: UnplayedScore { wins: halves("genNBW2ValueAbsent")?, mcmahon: halves("genMMS2ValueAbsent")? },
        round_down: general.flag("genRoundDownNBWMMS", true)?,
        unplayed_as_half: general.flag("genCountNotPlayedGamesAsHalfPoint", false)?,
        ..Scoring::default()
    })
}

fn handicap(set: &Element, size: Size) -> Result<HandicapRule> {
    let usual = HandicapRule::default();
    // OpenGotha gives a stone a rank on every board.
    let table = Some(HandicapTable::stone_every(1)).filter(|table| *table != HandicapTable::usual(size));
    Ok(HandicapRule {
        basis: if set.flag("hdBasedOnMMS", true)? { HandicapBasis::Score } else { HandicapBasis::Rank },
        none_from: set.read("hdNoHdRankThreshold", rank)?.unwrap_or(usual.none_from),
        even_from_bar: false,
        reduction: set.number("hdCorrection", HandicapRule::REDUCTION)?.unwrap_or(usual.reduction),
        most: set.number("hdCeiling", 0..=MAX_HANDICAP)?.unwrap_or(usual.most),
        tables: table.map(|table| (size, table)).into_iter().collect(),
    })
}

fn criteria(set: Tree, notes: &mut BTreeSet<Note>) -> Result<Vec<Criterion>> {
    let mut numbered = BTreeMap::new();
    for element in set.all("PlacementCriterion").map(Tree::root) {
        let key = element.text("name").replace('-', "").to_lowercase();
        if let Some(criterion) = Criterion::from_key(&key) {
            numbered.insert(element.number("number", 1..=Settings::MAX_CRITERIA)?.unwrap_or(1), criterion);
        } else if key != "null" {
            notes.insert(Note::Criterion);
        }
    }
    Ok(if numbered.is_empty() { vec![Criterion::Nbw] } else { numbered.into_values().collect() })
}

fn categories(file: Tree) -> Result<Vec<Rank>> {
    let mut limits = BTreeSet::new();
    for element in file.all("Category").map(Tree::root) {
        limits.extend(element.read("lowerLimit", rank)?);
        if limits.len() >= Settings::MAX_CATEGORIES {
            return Err(element.fault(msg!("error-too-many-categories", most = Settings::MAX_CATEGORIES)));
        }
    }
    Ok(limits.into_iter().rev().collect())
}

fn pairing(file: Tree) -> Result<PairingRules> {
    let set = file.first("PairingParameterSet").root();
    let gap = |name, usual| {
        let gap = set.number(name, 0..=u32::MAX)?.unwrap_or(usual).min((*PairingRules::GAP.end()).into()) as u8;
        Ok(Some(if set.text("paiSeAvoidSameGeo") == "0" { 0 } else { gap }))
    };
    let clubs = |group: Tree| group.all("Club").map(|club| club.root().text("name").to_owned()).collect();
    Ok(PairingRules {
        keep_clubs_apart: false,
        club_gap: gap("paiSePreferMMSDiffRatherThanSameClub", 3)?,
        country_gap: gap("paiSePreferMMSDiffRatherThanSameCountry", 1)?,
        club_groups: file.all("ClubsGroup").map(clubs).collect(),
        ignore_geography_at_top: false,
        within_categories: set.text("paiMaAvoidMixingCategories") != "0",
        early_seeding: set.choice("paiMaSeedSystem1", &SEEDINGS)?.unwrap_or(Seeding::Random),
        early_rounds: set.number("paiMaLastRoundForSeedSystem1", 0..=*Settings::ROUNDS.end())?.unwrap_or(2),
        late_seeding: set.choice("paiMaSeedSystem2", &SEEDINGS)?.unwrap_or(Seeding::Fold),
        drawn_down_from: set.choice("paiMaDUDDUpperMode", &GROUP_PARTS)?.unwrap_or(GroupPart::Middle),
        drawn_up_from: set.choice("paiMaDUDDLowerMode", &GROUP_PARTS)?.unwrap_or(GroupPart::Middle),
        repay_draws: set.flag("paiMaCompensateDUDD", true)?,
    })
}
