//! Writes a stage as a file for OpenGotha 3.51.
//!
//! OpenGotha requires all four of its parameter sets.

use std::collections::BTreeMap;
use std::fmt::Display;

use quick_xml::escape::escape;

use super::fit::{MOST_CRITERIA, MOST_ROUNDS, club_codes, criterion_name, fitted, limits};
use super::players::{FEDERATION, RATINGS, exact_key};
use super::settings::{GROUP_PARTS, SEEDINGS, TIME_KINDS};
use super::teams;
use crate::exchange::{Exported, losses};
use crate::rating::{Rank, Rating};
use crate::rules::{Outcome, Points};
use crate::terms::TimeKind;
use crate::text::{Locale, msg, slug};
use crate::tournament::{Details, Game, HandicapBasis, Lineup, Player, Round, Settings, System, Teams, Tournament};

struct File(String);

impl File {
    fn tag(&mut self, name: &str, attributes: &[(&str, &dyn Display)], end: &str) {
        self.0 += &format!("<{name}");
        for (key, value) in attributes {
            // XML cannot represent these two code points.
            self.0 += &format!(" {key}=\"{}\"", escape(value.to_string().replace(['\u{fffe}', '\u{ffff}'], "")));
        }
        self.0 += end;
    }

    fn element(&mut self, name: &str, attributes: &[(&str, &dyn Display)]) {
        self.tag(name, attributes, "/>\n");
    }

    fn around(&mut self, name: &str, attributes: &[(&str, &dyn Display)], fill: impl FnOnce(&mut Self)) {
        self.tag(name, attributes, ">\n");
        fill(self);
        self.0 += &format!("</{name}>\n");
    }

    fn criteria(&mut self, set: &str, names: &[String]) {
        self.around(set, &[], |file| {
            file.around("PlacementCriteria", &[], |file| {
                for (number, name) in
                    (1..=MOST_CRITERIA).zip(names.iter().map(String::as_str).chain(std::iter::repeat("NULL")))
                {
                    file.element("PlacementCriterion", &[("name", &name), ("number", &number)]);
                }
            });
        });
    }
}

fn rank(rank: Rank) -> String {
    rank.to_string().to_uppercase()
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> Option<&'static str> {
    names.iter().find(|(_, known)| *known == value).map(|(name, _)| *name)
}

fn write_player(file: &mut File, player: &Player, rounds: usize) {
    let own_rank = player.rank.unwrap_or(Rank::LOWEST);
    let rating = player.rating.unwrap_or(Rating::of(own_rank).whole()).clamp(RATINGS.0, RATINGS.1);
    let participating: String =
        (1..=rounds.max(MOST_ROUNDS)).map(|round| if player.is_absent(round) { '0' } else { '1' }).collect();
    let own_rank = rank(own_rank);
    let status = if player.provisional || player.awaited { "PRE" } else { "FIN" };
    let first_name = if player.first_name.is_empty() { " " } else { &player.first_name };
    let ids = FEDERATION.map(|(attribute, key)| (attribute, player.federation.get(key).map_or("", String::as_str)));
    let mut attributes: Vec<(&str, &dyn Display)> = vec![
        ("name", &player.last_name),
        ("firstName", &first_name),
        ("rank", &own_rank),
        ("rating", &rating),
        ("club", &player.club),
        ("country", &player.country),
        ("participating", &participating),
        ("registeringStatus", &status),
        ("smmsCorrection", &player.correction),
    ];
    attributes.extend(ids.iter().map(|(attribute, id)| (*attribute, id as &dyn Display)));
    file.element("Player", &attributes);
}

fn write_game(file: &mut File, round: usize, game: &Game, keys: &[String]) {
    let [black, white] = game.sides();
    let result = match game.outcome() {
        None => "UNKNOWN",
        Some(Outcome::Win(side, _)) if side == black => "BLACKWINS",
        Some(Outcome::Win(..)) => "WHITEWINS",
        Some(Outcome::Draw) => "EQUAL",
        Some(Outcome::BothWin) => "BOTHWIN",
        Some(Outcome::BothLose | Outcome::Void) => "BOTHLOSE",
    };
    file.element(
        "Game",
        &[
            ("roundNumber", &round),
            ("tableNumber", &game.table),
            ("blackPlayer", &keys[game.player(black)]),
            ("whitePlayer", &keys[game.player(white)]),
            ("knownColor", &game.black.is_some()),
            ("handicap", &game.odds.handicap),
            ("result", &format!("RESULT_{result}{}", if game.is_by_default() { "_BYDEF" } else { "" })),
        ],
    );
}

fn write_teams(file: &mut File, event: &Tournament, keys: &[String]) {
    let mut event = event.clone();
    event.settings.teams.lineup = Lineup::Teams;
    let Some(teams) = Teams::of(&event) else { return };
    let seats = |round: &Round| -> BTreeMap<_, _> {
        round.games.iter().flat_map(|game| game.players.map(|player| (player, usize::from(game.board)))).collect()
    };
    let boards: Vec<_> = event.rounds.iter().map(seats).collect();
    for (team, members) in teams.members.iter().enumerate() {
        file.around(
            "Team",
            &[("teamName", &teams.event.players[team].last_name), ("teamNumber", &(team + 1))],
            |file| {
                for round in 1..=event.settings.rounds {
                    let mut seated: BTreeMap<_, _> =
                        members.iter().filter_map(|&at| Some((*boards.get(round - 1)?.get(&at)?, at))).collect();
                    let playing =
                        members.iter().filter(|at| boards.get(round - 1).is_some_and(|boards| boards.contains_key(at)));
                    // Games that were not paired as a match have no boards.
                    if seated.is_empty() || seated.len() < playing.count() {
                        seated = teams.lineup(&event, team, round).into_iter().enumerate().collect();
                    }
                    for (board, player) in seated {
                        file.element(
                            "Board",
                            &[("roundNumber", &round), ("boardNumber", &(board + 1)), ("player", &keys[player])],
                        );
                    }
                }
            },
        );
    }
}

fn write_general(file: &mut File, details: &Details, event: &Tournament) {
    let Settings { scoring, conditions, categories, system, .. } = &event.settings;
    let halves = |gift: Points| if system.has_schedule() { 0 } else { gift.quarters() / 2 };
    let time = conditions.time.without_reserve();
    let seconds = |kind, usual| if time.kind == kind { time.seconds } else { usual };
    let moves = if time.kind == TimeKind::Canadian { time.count } else { 15 };
    let dates = [("beginDate", details.starts_on), ("endDate", details.ends_on.or(details.starts_on))];
    let attributes: &[(&str, &dyn Display)] = &[
        ("name", &details.name),
        ("shortName", &Some(slug(&details.name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "event".into())),
        ("location", &details.place),
        ("bInternet", &event.settings.online),
        ("numberOfRounds", &event.settings.rounds),
        ("numberOfCategories", &(categories.len() + 1)),
        ("size", &conditions.size.lines()),
        ("komi", &event.settings.odds(0).komi),
        ("basicTime", &time.main_minutes),
        ("complementaryTimeSystem", &name_of(&TIME_KINDS, time.kind).unwrap_or("SUDDENDEATH")),
        ("stdByoYomiTime", &seconds(TimeKind::ByoYomi, 30)),
        ("canByoYomiTime", &seconds(TimeKind::Canadian, 300)),
        ("nbMovesCanTime", &moves),
        ("fischerTime", &seconds(TimeKind::Fischer, 10)),
        ("genMMBar", &rank(event.bar())),
        ("genMMFloor", &rank(scoring.floor)),
        ("genMMZero", &rank(scoring.zero)),
        ("genNBW2ValueBye", &halves(scoring.bye.wins)),
        ("genMMS2ValueBye", &halves(scoring.bye.mcmahon)),
        ("genNBW2ValueAbsent", &halves(scoring.absence.wins)),
        ("genMMS2ValueAbsent", &halves(scoring.absence.mcmahon)),
        ("genRoundDownNBWMMS", &scoring.round_down),
        ("genCountNotPlayedGamesAsHalfPoint", &scoring.unplayed_as_half),
    ];
    let dates = dates.iter().filter_map(|(name, date)| Some((*name, date.as_ref()? as &dyn Display)));
    file.around("GeneralParameterSet", &attributes.iter().copied().chain(dates).collect::<Vec<_>>(), |file| {
        file.around("Categories", &[], |file| {
            for (number, limit) in (1..).zip(categories) {
                file.element("Category", &[("number", &number), ("lowerLimit", &rank(*limit))]);
            }
        });
    });
}

fn write_pairing(file: &mut File, event: &Tournament) {
    let settings = &event.settings;
    let handicap = &settings.handicap;
    let pairing = &settings.pairing;
    let (club, country) = settings.geography();
    file.element(
        "HandicapParameterSet",
        &[
            ("hdBasedOnMMS", &(handicap.basis == HandicapBasis::Score)),
            ("hdNoHdRankThreshold", &rank(settings.even_from(event.bar()))),
            ("hdCorrection", &handicap.reduction),
            ("hdCeiling", &if handicap.basis == HandicapBasis::Never { 0 } else { handicap.most.min(9) }),
        ],
    );
    file.element(
        "PairingParameterSet",
        &[
            ("paiBaBalanceWB", &"1000000"),
            ("paiMaAvoidMixingCategories", &if pairing.within_categories { "20000000000000" } else { "0" }),
            ("paiMaCompensateDUDD", &pairing.repay_draws),
            ("paiMaDUDDUpperMode", &name_of(&GROUP_PARTS, pairing.drawn_down_from).unwrap_or_default()),
            ("paiMaDUDDLowerMode", &name_of(&GROUP_PARTS, pairing.drawn_up_from).unwrap_or_default()),
            ("paiMaLastRoundForSeedSystem1", &pairing.early_rounds),
            ("paiMaSeedSystem1", &name_of(&SEEDINGS, pairing.early_seeding).unwrap_or_default()),
            ("paiMaSeedSystem2", &name_of(&SEEDINGS, pairing.late_seeding).unwrap_or_default()),
            ("paiMaAdditionalPlacementCritSystem1", &"Rating"),
            ("paiMaAdditionalPlacementCritSystem2", &"Rating"),
            ("paiSeAvoidSameGeo", &if club == 0 && country == 0 { "0" } else { "100000000000" }),
            ("paiSePreferMMSDiffRatherThanSameClub", &club),
            ("paiSePreferMMSDiffRatherThanSameClubsGroup", &club.div_ceil(2)),
            ("paiSePreferMMSDiffRatherThanSameCountry", &country),
        ],
    );
}

/// OpenGotha puts a key and a name in capitals as its computer's language does, and in Turkish `i` does not become `I`.
/// So a key in the name's own case is always found. But Pairgoth finds only English capitals.
fn key(player: &Player, locale: Locale) -> String {
    if locale == Locale::Turkish { player.name().replace(' ', "") } else { exact_key(&player.name()) }
}

pub fn write(details: &Details, whole: &Tournament, locale: Locale) -> Exported {
    let event = &whole.as_singles();
    let clubs = club_codes(event);
    let players = fitted(event, &clubs);
    let keys: Vec<_> = players.iter().map(|player| key(player, locale)).collect();
    let has_teams =
        whole.settings.teams.lineup != Lineup::Pairs && players.iter().any(|player| !player.team.is_empty());
    let rounds = || (1_usize..).zip(&event.rounds);

    let mut file = File("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n".into());
    file.around("Tournament", &[("dataVersion", &201)], |file| {
        file.around("Players", &[], |file| {
            players.iter().for_each(|player| write_player(file, player, event.settings.rounds))
        });
        file.around("Games", &[], |file| {
            rounds()
                .for_each(|(number, round)| round.games.iter().for_each(|game| write_game(file, number, game, &keys)));
        });
        file.around("ByePlayers", &[], |file| {
            for (number, &player) in
                rounds().flat_map(|(number, round)| round.byes.iter().map(move |player| (number, player)))
            {
                file.element("ByePlayer", &[("roundNumber", &number), ("player", &keys[player])]);
            }
        });
        if has_teams {
            file.around("Teams", &[], |file| write_teams(file, whole, &keys));
        }
        file.around("ClubsGroups", &[], |file| {
            for (number, group) in (1..).zip(&event.settings.pairing.club_groups) {
                file.around("ClubsGroup", &[("name", &number)], |file| {
                    group.iter().for_each(|club| file.element("Club", &[("name", &clubs[club.as_str()])]));
                });
            }
        });
        file.around("TournamentParameterSet", &[], |file| {
            write_general(file, details, event);
            write_pairing(file, event);
            file.criteria(
                "PlacementParameterSet",
                &event.settings.criteria.iter().copied().filter_map(criterion_name).collect::<Vec<_>>(),
            );
        });
        file.around("TeamTournamentParameterSet", &[], |file| {
            let names = whole
                .settings
                .criteria
                .iter()
                .filter_map(|criterion| name_of(&teams::CRITERIA, criterion.under(System::Swiss)));
            file.element("TeamGeneralParameterSet", &[("teamSize", &whole.settings.teams.boards)]);
            file.criteria("TeamPlacementParameterSet", &names.map(str::to_owned).collect::<Vec<_>>());
        });
    });
    let bytes = file.0.into_bytes();
    let mut notes: Vec<_> = limits(whole, event).collect();
    match crate::exchange::read(&bytes) {
        Ok(read_back) => notes.extend(losses::all(details, whole, &read_back)),
        Err(error) => notes.push(losses::not_compared(&error)),
    }
    if locale == Locale::Turkish {
        notes.push(msg!("export-for-turkish"));
    } else if players.iter().any(|player| player.country == "TR") {
        notes.push(msg!("export-not-for-turkish"));
    }
    Exported { bytes, notes }
}
