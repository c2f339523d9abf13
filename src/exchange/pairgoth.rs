//! Pairgoth's `.tour` file, which is JSON. A missing member has the value that Pairgoth gives it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::Value;

use super::office::Office;
use super::places::OwnPlaces;
use super::seating::{self, RoundBuilder, win};
use super::{ForeignEvent, Note, json};
use crate::rating::Rank;
use crate::rules::{Outcome, Points, Preset, Side, Size};
use crate::terms::{Odds, TimeKind, TimeSystem};
use crate::text::{FileError, Keyword, Message, excerpt, msg, one_line};
use crate::tournament::{
    Criterion, Details, Format, Game, GroupPart, HandicapBasis, Lineup, Player, Rounding, Scoring, Seeding, Settings,
    System, TeamRules, Tournament, UnplayedSos, as_one,
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    r#type: String,
    name: String,
    location: Option<String>,
    online: bool,
    start_date: Option<NaiveDate>,
    end_date: Option<NaiveDate>,
    komi: Option<serde_json::Number>,
    rules: String,
    goban_size: Option<u8>,
    time_system: Value,
    rounds: usize,
    pairing: Value,
    players: Vec<FilePlayer>,
    teams: Vec<Team>,
    games: Vec<Vec<FileGame>>,
    /// The board games of each team match, keyed by the match's id.
    individual_games: BTreeMap<i64, Vec<FileGame>>,
    /// The final standings, once a director has frozen them.
    frozen: Option<Vec<Value>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FilePlayer {
    id: i64,
    name: String,
    firstname: Option<String>,
    rating: Option<i32>,
    rank: Option<i32>,
    /// The professional dan.
    pro: Option<u8>,
    licensed: Option<Value>,
    country: Option<String>,
    club: Option<String>,
    r#final: Option<bool>,
    #[serde(default)]
    skip: BTreeSet<usize>,
    #[serde(default)]
    mms_correction: i32,
    egf: Option<String>,
    ffg: Option<String>,
    aga: Option<String>,
}

#[derive(Deserialize)]
struct Team {
    id: i64,
    name: String,
    players: Vec<i64>,
}

/// A game. In a bye, one of the players is 0.
#[derive(Deserialize)]
struct FileGame {
    #[serde(default)]
    id: i64,
    #[serde(default)]
    t: u32,
    w: i64,
    b: i64,
    #[serde(default)]
    h: u8,
    #[serde(default)]
    r: String,
}

impl FilePlayer {
    fn player(&self) -> Player {
        let text = |text: &Option<String>| one_line(text.as_deref().unwrap_or_default());
        let mut player = Player {
            last_name: one_line(&self.name),
            first_name: text(&self.firstname),
            rank: self.pro.and_then(|dan| Rank::parse(&format!("{dan}p")).ok()).or(self.rank.map(Rank::from_ordinal)),
            rating: self.rating,
            club: text(&self.club),
            country: text(&self.country).to_uppercase(),
            correction: self.mms_correction,
            provisional: self.r#final == Some(false),
            sits_out: self.skip.clone(),
            ..Player::default()
        };
        for (office, id) in [(Office::Egf, &self.egf), (Office::Ffg, &self.ffg), (Office::Aga, &self.aga)] {
            office.set_id(&mut player, &text(id));
        }
        player
    }
}

fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    value.as_i64()?.try_into().ok()
}

fn time(time: &Value) -> TimeSystem {
    let (kind, count, seconds) = match time["type"].as_str() {
        Some("JAPANESE" | "STANDARD") => (TimeKind::ByoYomi, "periods", "byoyomi"),
        Some("CANADIAN") => (TimeKind::Canadian, "stones", "byoyomi"),
        Some("FISCHER") => (TimeKind::Fischer, "", "increment"),
        _ => (TimeKind::SuddenDeath, "", ""),
    };
    let main_minutes = whole(&time["mainTime"])
        .map_or(60, |seconds: u32| (seconds / 60).min((*TimeSystem::MINUTES.end()).into()) as u16);
    let count = whole(&time[count]).filter(|count| TimeSystem::COUNT.contains(count)).unwrap_or(1);
    TimeSystem {
        kind,
        main_minutes,
        count,
        seconds: whole(&time[seconds]).filter(|seconds| TimeSystem::SECONDS.contains(seconds)).unwrap_or(30),
    }
}

fn criteria(names: &Value, notes: &mut BTreeSet<Note>) -> Vec<Criterion> {
    let names = names.as_array().into_iter().flatten().filter_map(Value::as_str).filter(|&name| name != "NONE");
    // Players who are equal on the first three share a place.
    let known = names.take(3).filter_map(|name| {
        let key = name.to_lowercase().replace("m1", "1").replace("m2", "2").replace("category", "cat");
        let found = Criterion::from_key(&key).or_else(|| Criterion::from_key(&format!("{key}u")));
        notes.extend(found.is_none().then_some(Note::Criterion));
        found
    });
    known.collect()
}

fn settings(file: &File, notes: &mut BTreeSet<Note>) -> Result<Settings, Message> {
    let pairing = &file.pairing;
    let main = &file.pairing["main"];
    let preset = match file.rules.as_str() {
        "JAPANESE" => Preset::Japanese,
        "CHINESE" => Preset::Chinese,
        _ => Preset::Aga,
    };
    let mut settings =
        Settings::new(if pairing["type"] == "MAC_MAHON" { Format::McMahon } else { Format::Swiss }, preset);
    settings.rounds = file.rounds.max(1);
    settings.komi = file.komi.as_ref().map(|komi| Odds::parse_komi(&komi.to_string())).transpose()?;
    settings.conditions.size = file.goban_size.and_then(Size::new).unwrap_or(Size::FULL);
    settings.conditions.time = time(&file.time_system);
    let criteria = criteria(&pairing["placement"], notes);
    if !criteria.is_empty() {
        settings.criteria = criteria;
    }

    let scoring = &mut settings.scoring;
    let rank = |value| whole(value).map(Rank::from_ordinal);
    let gift = |name, usual| {
        main[name].as_f64().map_or(usual, |gift: f64| Points::from_halves((2.0 * gift.clamp(0.0, 1.0)) as i32))
    };
    scoring.bar = Some(rank(&pairing["mmBar"]).unwrap_or(Rank::from_ordinal(0)));
    scoring.floor = rank(&pairing["mmFloor"]).unwrap_or(scoring.floor);
    scoring.absence.mcmahon = gift("mmsValueAbsent", Points::HALF);
    scoring.absence.wins = gift("nbwValueAbsent", Points::ZERO);
    scoring.round_down = main["roundDownScore"] != false;
    scoring.rounding = Rounding::Score;
    if main["sosValueAbsentUseBase"] == false && settings.system == System::McMahon {
        scoring.unplayed_sos = UnplayedSos::StartAndHalf;
    }
    // A file states no version. This member came with 0.24, and starts by rating with 0.25.
    scoring.start_by_rating = !pairing["geo"]["mainClubAdjustment"].is_null();
    // The versions that give a draw its half also have a value for a missed round in a Swiss.
    let has_draws = file.games.iter().flatten().any(|game| game.r == "=");
    scoring.draw_as_loss = has_draws && main["nbwValueAbsent"].is_null();
    notes.extend(has_draws.then_some(Note::DrawsGuessed));
    settings.online = file.online;

    let handicap = &mut settings.handicap;
    let theirs = &pairing["handicap"];
    handicap.basis = if theirs["useMMS"] == true && settings.system == System::McMahon {
        HandicapBasis::Score
    } else {
        HandicapBasis::Rank
    };
    handicap.none_from = rank(&theirs["threshold"]).unwrap_or(Rank::LOWEST);
    handicap.reduction = whole(&theirs["correction"]).unwrap_or(0);
    handicap.most = whole(&theirs["ceiling"]).unwrap_or(0);

    let rules = &mut settings.pairing;
    let seeding = |name: &str| Seeding::from_key(&main[name].as_str()?.trim_start_matches("SPLIT_AND_").to_lowercase());
    let part = |name: &str| GroupPart::from_key(&main[name].as_str()?.to_lowercase());
    let gap =
        |name: &str| whole(&pairing["geo"][name]).map(|gap| if pairing["geo"]["weight"] == 0.0 { 0 } else { gap });
    rules.club_gap = gap("mmsDiffClub");
    rules.country_gap = gap("mmsDiffCountry");
    rules.early_rounds = whole(&main["firstSeedLastRound"]).unwrap_or(rules.early_rounds);
    rules.early_seeding = seeding("firstSeed").unwrap_or(rules.early_seeding);
    rules.late_seeding = seeding("secondSeed").unwrap_or(rules.late_seeding);
    rules.drawn_down_from = part("upDownUpperMode").unwrap_or(rules.drawn_down_from);
    rules.drawn_up_from = part("upDownLowerMode").unwrap_or(rules.drawn_up_from);
    rules.repay_draws = main["upDownCompensate"] != false;
    Ok(settings)
}

/// The indexes of the players that an id stands for: one player, or a whole team.
type Places = HashMap<i64, Vec<usize>>;

fn find(places: &Places, id: i64) -> Result<&[usize], Message> {
    places
        .get(&id)
        .map(Vec::as_slice)
        .filter(|found| !found.is_empty())
        .ok_or_else(|| msg!("error-player-unknown", text = id.to_string()))
}

fn game(pairing: &FileGame, places: &Places, settings: &Settings) -> Result<Game, Message> {
    let outcome = match pairing.r.as_str() {
        "b" => win(Side::First),
        "w" => win(Side::Second),
        "=" => Some(Outcome::Draw),
        "X" => Some(Outcome::Void),
        "#" => Some(Outcome::BothWin),
        "0" => Some(Outcome::BothLose),
        "?" | "" => None,
        other => return Err(msg!("error-unknown-value", text = excerpt(other))),
    };
    Ok(Game {
        table: pairing.t,
        ..seating::game(settings, [find(places, pairing.b)?[0], find(places, pairing.w)?[0]], pairing.h, outcome, true)
    })
}

/// Corrects a start that Teai's own idea of a professional's rank would move, and notes one that the version decides.
fn keep_start(entry: &FilePlayer, player: &mut Player, settings: &Settings, notes: &mut BTreeSet<Note>) {
    let (scoring, bar) = (settings.scoring, settings.scoring.bar.unwrap_or(Rank::HIGHEST));
    let as_amateur = Player { rank: entry.rank.map(Rank::from_ordinal), ..player.clone() };
    let start = scoring.start(&as_amateur, bar);
    player.correction += start - scoring.start(player, bar);
    let by_rank = Scoring { start_by_rating: false, ..scoring }.start(&as_amateur, bar);
    let is_in_doubt = settings.system == System::McMahon && entry.licensed.is_none() && by_rank != start;
    notes.extend(is_in_doubt.then_some(Note::StartsByRating));
}

fn frozen_places(file: &File, places: &Places) -> OwnPlaces {
    let place = |line: &Value| Some((*places.get(&line["id"].as_i64()?)?.first()?, whole(&line["place"])?));
    OwnPlaces(file.frozen.iter().flatten().filter(|_| file.teams.is_empty()).filter_map(place).collect())
}

fn build(file: &File) -> Result<ForeignEvent, Message> {
    Tournament::room_for(file.players.len().max(file.teams.len()))?;
    Tournament::room_for(file.teams.iter().map(|team| team.players.len()).sum())?;
    let mut notes = BTreeSet::new();
    let mut settings = settings(file, &mut notes)?;
    let mut players: Vec<_> = file.players.iter().map(FilePlayer::player).collect();
    let mut places = Places::new();
    for (at, entry) in file.players.iter().enumerate() {
        players[at].check().map_err(|field| {
            msg!("error-in-field", field = format!("players[{at}].{field}"), cause = msg!("error-out-of-range"))
        })?;
        keep_start(entry, &mut players[at], &settings, &mut notes);
        if places.insert(entry.id, vec![at]).is_some() {
            return Err(msg!("error-player-ambiguous", text = entry.id.to_string()));
        }
    }
    let mut teams = Places::new();
    for team in &file.teams {
        let members = team.players.iter().map(|&id| Ok(find(&places, id)?[0])).collect::<Result<_, Message>>()?;
        if teams.insert(team.id, members).is_some() {
            return Err(msg!("error-player-ambiguous", text = team.id.to_string()));
        }
    }
    let boards = file.r#type.strip_prefix("TEAM").and_then(|boards| boards.parse().ok());
    let boards = boards.filter(|_| !file.individual_games.is_empty() || file.games.iter().all(Vec::is_empty));
    if let Some(boards) = boards {
        settings.teams = TeamRules { lineup: Lineup::Teams, boards };
        for team in &file.teams {
            teams[&team.id].iter().for_each(|&at| players[at].team = one_line(&team.name));
        }
    } else if !file.teams.is_empty() {
        notes.insert(Note::TeamsAsPlayers);
        let entrant = |team: &Team| {
            let members: Vec<_> = find(&teams, team.id)?.iter().map(|&at| &players[at]).collect();
            Ok(Player {
                last_name: one_line(&team.name),
                ..as_one(&members, TeamRules { lineup: Lineup::Teams, boards: members.len() })
            })
        };
        players = file.teams.iter().map(entrant).collect::<Result<_, Message>>()?;
        teams = file.teams.iter().enumerate().map(|(at, team)| (team.id, vec![at])).collect();
    }

    let paired = if file.teams.is_empty() { &places } else { &teams };
    let mut seating = RoundBuilder::new(&players);
    let mut byes = HashSet::new();
    for (round, pairing) in
        (1..).zip(&file.games).flat_map(|(round, games)| games.iter().map(move |game| (round, game)))
    {
        let mut seat = || match (pairing.w, pairing.b) {
            (0, id) | (id, 0) if !byes.insert((round, id)) => Ok(()),
            (0, id) | (id, 0) => find(paired, id)?.iter().try_for_each(|&player| seating.bye(round, player)),
            _ if boards.is_none() => seating.game(round, game(pairing, paired, &settings)?),
            _ => (0..=u8::MAX).zip(file.individual_games.get(&pairing.id).into_iter().flatten()).try_for_each(
                |(board, board_game)| {
                    seating.game(round, Game { table: 0, board, ..game(board_game, &places, &settings)? })
                },
            ),
        };
        seat().map_err(|cause| {
            msg!(
                "error-in-field",
                field = msg!("told-in-round", n = round, game = msg!("table-n", n = pairing.t)),
                cause = cause
            )
        })?;
    }
    let rounds = seating.finish(&mut notes);
    // Pairgoth scores every round without a game as an absence.
    for (number, round) in (1..).zip(&rounds) {
        let seated: HashSet<_> = round.players().collect();
        let absent = players.iter_mut().enumerate().filter(|(at, player)| !seated.contains(at) && !player.provisional);
        absent.for_each(|(_, player)| player.sits_out.extend([number]));
    }
    let place = one_line(file.location.as_deref().unwrap_or_default());
    let details = Details {
        name: one_line(&file.name),
        place,
        starts_on: file.start_date,
        ends_on: file.end_date,
        ..Details::default()
    };
    Ok(ForeignEvent {
        details,
        event: Tournament::new(settings, players, rounds),
        notes,
        places: frozen_places(file, &places),
    })
}

pub fn read(text: &str) -> Result<ForeignEvent, FileError> {
    build(&json::parse(text)?).map_err(FileError::whole)
}
