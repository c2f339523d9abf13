//! Finds how a result file ranks its players, which it does not say, by trying the usual ways against its own order.

use crate::exchange::places::OwnPlaces;
use crate::rating::Rank;
use crate::tournament::Criterion::{self, Dc, Nbw, ScoreX, SodosW, SosW, SosW1, SososW};
use crate::tournament::{Settings, System, Tournament, UnplayedSos};

/// Each try costs a whole standings, and no real event is larger.
const MOST_PLAYERS: usize = 1_500;
/// As a Swiss has them.
const TIE_BREAKS: [&[Criterion]; 7] =
    [&[SosW, SososW], &[SosW, SodosW], &[SosW], &[SodosW, SosW], &[SosW, Dc], &[Dc, SosW], &[SosW1, SosW]];

/// The event's own system, then a McMahon at each of its ranks as the bar.
fn systems(event: &Tournament) -> Vec<Settings> {
    let mut all = vec![event.settings.clone()];
    let ranks: std::collections::BTreeSet<_> = event.players.iter().map(|player| player.ordinal()).collect();
    for &bar in ranks.iter().rev().filter(|_| event.settings.system == System::Swiss) {
        for floor in [-20, -30].into_iter().filter(|&floor| floor < bar) {
            let mut settings = event.settings.clone();
            settings.switch_to(System::McMahon);
            settings.scoring.bar = Some(Rank::from_ordinal(bar));
            settings.scoring.floor = Rank::from_ordinal(floor);
            all.push(settings);
        }
    }
    all
}

/// The system with each usual score and tie-break, as OpenGotha and as MacMahon count them.
fn variations(system: &Settings) -> impl Iterator<Item = Settings> {
    let ways = [
        (UnplayedSos::Start, false),
        (UnplayedSos::Start, true),
        (UnplayedSos::OwnScore, true),
        (UnplayedSos::OwnScore, false),
    ];
    let scores = [Nbw, ScoreX].into_iter().take(if system.system == System::McMahon { 2 } else { 1 });
    scores.flat_map(move |score| TIE_BREAKS.map(|breaks| (score, breaks))).flat_map(move |(score, tie_breaks)| {
        ways.map(|(unplayed_sos, sos_without_stones)| {
            let mut settings = system.clone();
            settings.criteria =
                [&[score], tie_breaks].concat().into_iter().map(|own| own.under(system.system)).collect();
            settings.scoring.unplayed_sos = unplayed_sos;
            settings.scoring.sos_without_stones = sos_without_stones;
            settings
        })
    })
}

/// Changes the settings to the first that give the file's order. If none do, they stay as they are.
pub fn fit(event: &mut Tournament, places: &OwnPlaces) {
    if event.rounds.is_empty() || event.players.len() > MOST_PLAYERS || places.contradictions(event) == 0 {
        return;
    }
    let mut trial = event.clone();
    let mut contradictions = |settings: &Settings| {
        trial.settings = settings.clone();
        places.contradictions(&trial)
    };
    let by_score_alone = |system: &Settings| Settings { criteria: vec![Nbw.under(system.system)], ..system.clone() };
    let mut systems = systems(event);
    systems.sort_by_cached_key(|system| contradictions(&by_score_alone(system)));
    // A few of the likeliest, since bars above the best players' ranks differ only in SOS.
    if let Some(fitting) = systems.iter().take(3).flat_map(variations).find(|settings| contradictions(settings) == 0) {
        event.settings = fitting;
    }
}
