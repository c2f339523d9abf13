//! An event cut down to what OpenGotha can hold, with a note of each loss.
//!
//! OpenGotha fails on a player with no first name, a club of more than four letters, or a country of other than two.
//! It drops the second of two players with one name.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::players::exact_key;
use crate::exchange::country;
use crate::exchange::names::{listed, two_names};
use crate::rules::Outcome;
use crate::text::{Keyword, Message, msg};
use crate::tournament::{Criterion, Lineup, Player, System, Tournament};

const MOST_PLAYERS: usize = 2_000;
pub const MOST_ROUNDS: usize = 20;
pub const MOST_CRITERIA: usize = 6;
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
pub fn fitted(event: &Tournament, clubs: &BTreeMap<&str, String>, notes: &mut Vec<Message>) -> Vec<Player> {
    let mut keys = HashSet::new();
    let mut numbers = HashMap::new();
    let mut renamed = Vec::new();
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
        renamed.extend((fitted.first_name != first_name).then(|| fitted.name()));
        if fitted.country.encode_utf16().count() != 2 {
            fitted.country = country::code(&fitted.country).unwrap_or_default();
        }
        fitted
    };
    let fitted: Vec<_> = event.players.iter().map(fit).collect();
    let lost = event.players.iter().zip(&fitted).filter(|(old, new)| !old.country.is_empty() && new.country.is_empty());
    notes.extend(listed(msg!("export-namesakes"), renamed));
    notes.extend(listed(
        msg!("export-clubs-cut"),
        clubs.iter().filter(|(club, code)| *club != code).map(|(club, code)| format!("{club} → {code}")),
    ));
    let disqualified = event.players.iter().filter(|player| player.disqualified);
    notes.extend(listed(msg!("export-disqualified"), disqualified.map(Player::name)));
    notes.extend(listed(msg!("export-countries"), lost.map(|(old, _)| old.name())));
    fitted
}

pub fn criterion_name(criterion: Criterion) -> Option<String> {
    use Criterion::*;
    let key = criterion.key().to_uppercase();
    match criterion {
        Rank => Some("Rank".into()),
        Rating => Some("Rating".into()),
        SosM1 | SosM2 | SosW1 | SosW2 => Some(format!("{}-{}", &key[..4], &key[4..])),
        Countback | Total | Mutual | Reach | BoardWins | TopThreeBoards | TopTwoBoards | TopBoard => None,
        _ => Some(key),
    }
}

/// Warnings about what OpenGotha will do differently from Teai.
pub fn departures(whole: &Tournament, event: &Tournament) -> impl Iterator<Item = Message> {
    let settings = &event.settings;
    let games = || event.rounds.iter().flat_map(|round| &round.games);
    let main = settings.criteria.iter().find(|criterion| matches!(criterion, Criterion::Mms | Criterion::Nbw));
    let is_lost = settings.criteria.len() > MOST_CRITERIA
        || settings.criteria.iter().any(|&criterion| criterion_name(criterion).is_none());
    let is_other_system =
        main.map_or(System::Swiss, |main| main.system()) != settings.system || whole.settings.system.has_schedule();
    [
        (
            event.players.len() > MOST_PLAYERS || settings.rounds > MOST_ROUNDS,
            msg!("export-beyond-opengotha", players = MOST_PLAYERS, rounds = MOST_ROUNDS),
        ),
        (is_other_system, msg!("export-other-system")),
        (is_lost, msg!("export-criteria")),
        (whole.settings.teams.lineup == Lineup::Pairs, msg!("export-pairs")),
        (event.rounds.iter().any(|round| round.byes.len() > 1), msg!("export-byes")),
        (
            games().any(|game| game.odds.handicap > 9 || game.odds != settings.odds(game.odds.handicap)),
            msg!("export-odds"),
        ),
        (games().any(|game| game.outcome() == Some(Outcome::Void)), msg!("export-void")),
    ]
    .into_iter()
    .filter_map(|(applies, note)| applies.then_some(note))
}
