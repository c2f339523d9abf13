//! An event cut down to what OpenGotha can hold.
//!
//! OpenGotha fails on a player with no first name, a club of more than four letters, or a country of other than two.
//! It drops the second of two players with one name.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::players::exact_key;
use crate::exchange::country;
use crate::exchange::names::{listed, two_names};
use crate::text::{Keyword, Message, msg};
use crate::tournament::{Criterion, Lineup, Player, Tournament};

const MOST_PLAYERS: usize = 2_000;
pub const MOST_ROUNDS: usize = 20;
pub const MOST_CRITERIA: usize = 6;
const MOST_BOARDS: usize = 10;
const CLUB_LENGTH: usize = 4;

/// Shortens clubs to four letters. Different clubs get different codes, since the pairing compares them.
pub fn club_codes(event: &Tournament) -> BTreeMap<&str, String> {
    let grouped = event.settings.pairing.club_groups.iter().flatten();
    let clubs: Vec<_> = event.players.iter().map(|player| &player.club).chain(grouped).collect();
    let fits = |club: &str| club.encode_utf16().count() <= CLUB_LENGTH;
    let mut codes: BTreeMap<_, _> =
        clubs.iter().filter(|club| fits(club)).map(|&club| (club.as_str(), club.clone())).collect();
    let mut taken: HashSet<_> = codes.values().map(|code| code.to_lowercase()).collect();
    // The next suffix to try for each prefix, so that many similar clubs do not take quadratic time.
    let mut numbers = HashMap::new();
    for club in clubs {
        codes.entry(club).or_insert_with(|| {
            let letters = club.chars().filter(|letter| letter.len_utf16() == 1 && *letter != ' ');
            let start: String = letters.take(CLUB_LENGTH).collect();
            let code = |number: usize| {
                let suffix = if number == 1 { String::new() } else { number.to_string() };
                start.chars().take(CLUB_LENGTH.saturating_sub(suffix.len())).chain(suffix.chars()).collect::<String>()
            };
            let untried = numbers.entry(start.clone()).or_insert(1..);
            untried.map(code).find(|code| taken.insert(code.to_lowercase())).unwrap_or_default()
        });
    }
    codes
}

/// The players as OpenGotha can hold them.
pub fn fitted(event: &Tournament, clubs: &BTreeMap<&str, String>) -> Vec<Player> {
    let mut keys = HashSet::new();
    let mut numbers = HashMap::new();
    let fit = |player: &Player| {
        let (last_name, first_name) = two_names(&player.last_name, &player.first_name);
        let mut fitted = Player {
            last_name,
            first_name: first_name.clone(),
            club: clubs[player.club.as_str()].clone(),
            ..player.clone()
        };
        let untried = numbers.entry(exact_key(&fitted.name())).or_insert(2_usize..);
        while !keys.insert(exact_key(&fitted.name())) {
            fitted.first_name = format!("{first_name} ({})", untried.next().unwrap_or_default()).trim().to_owned();
        }
        if fitted.country.encode_utf16().count() != 2 {
            fitted.country = country::code(&fitted.country).unwrap_or_default();
        }
        fitted
    };
    event.players.iter().map(fit).collect()
}

pub fn criterion_name(criterion: Criterion) -> Option<String> {
    use Criterion::*;
    let key = criterion.key().to_uppercase();
    match criterion {
        Rank => Some("Rank".into()),
        Rating => Some("Rating".into()),
        SosM1 | SosM2 | SosW1 | SosW2 => Some(format!("{}-{}", &key[..4], &key[4..])),
        ScoreX => criterion_name(Mms),
        Countback | Total | Mutual | Reach | Warnings => None,
        BoardWins | TopThreeBoards | TopTwoBoards | TopBoard => None,
        _ => Some(key),
    }
}

/// The losses that reading the file back cannot show, since they are OpenGotha's own limits or have no field.
pub fn limits(whole: &Tournament, event: &Tournament) -> impl Iterator<Item = Message> {
    let teams = whole.settings.teams;
    let is_too_large = event.players.len() > MOST_PLAYERS
        || event.settings.rounds > MOST_ROUNDS
        || (teams.lineup == Lineup::Teams && teams.boards > MOST_BOARDS);
    let disqualified = event.players.iter().filter(|player| player.disqualified).map(Player::name);
    [
        is_too_large.then(|| {
            msg!("export-beyond-opengotha", players = MOST_PLAYERS, rounds = MOST_ROUNDS, boards = MOST_BOARDS)
        }),
        (teams.lineup == Lineup::Pairs).then(|| msg!("export-pairs")),
        event.rounds.iter().any(|round| round.byes.len() > 1).then(|| msg!("export-byes")),
        event
            .rounds
            .iter()
            .flat_map(|round| &round.games)
            .any(|game| game.odds.handicap > 9)
            .then(|| msg!("export-odds")),
        listed(msg!("export-disqualified"), disqualified),
    ]
    .into_iter()
    .flatten()
}
