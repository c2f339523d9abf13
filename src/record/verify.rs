//! A record, compared with itself and with the game that it is said to show.

use std::mem::discriminant;

use super::finding::{Finding, Verdict};
use super::game_record::{Record, Step};
use super::replay::{Replay, replay};
use crate::rules::{Colour, Outcome, Placement, Points, Reason, RuleSet, Side, Size, is_fixed_pattern};
use crate::terms::Terms;
use crate::text::{Message, msg, name_words};

/// Stored with each verdict. Raise it when the same record could get another verdict.
pub const CHECKER_VERSION: i32 = 1;

/// What a competition knows of the game.
pub struct Agreed {
    pub terms: Terms,
    /// The first side's name, then the second's.
    pub names: [String; 2],
    pub black: Option<Side>,
    pub outcome: Option<Outcome<Side>>,
    pub played: bool,
}

pub struct Report {
    pub replay: Replay,
    findings: Vec<Finding>,
    size: Size,
    moves: usize,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict()).max().unwrap_or(Verdict::Verified)
    }

    /// The reasons for the verdict, gravest first.
    pub fn words(&self) -> Vec<Message> {
        let mut words: Vec<_> = self.findings.iter().map(|finding| finding.words(self.size)).collect();
        match self.verdict() {
            Verdict::Verified => words.insert(0, msg!("finding-all-well", moves = self.moves)),
            Verdict::Unconfirmed if self.moves > 0 => words.insert(0, msg!("finding-legal", moves = self.moves)),
            _ => {}
        }
        words
    }
}

/// Without `agreed`, the record is held to its own handicap and result.
pub fn verify(record: &Record, rules: RuleSet, agreed: Option<&Agreed>) -> Report {
    let replay = replay(record, rules);
    let moves = record.moves().count();
    let mut findings: Vec<_> = replay.illegal.iter().copied().map(Finding::Illegal).collect();
    findings.extend(own_handicap(record));
    findings.extend((moves == 0).then_some(Finding::NoMoves));
    findings.extend(record.steps.iter().any(|step| matches!(step, Step::Edit(..))).then_some(Finding::Edited));
    findings.extend(replay.repetition.map(Finding::Repetition));

    let claimed = match agreed {
        Some(agreed) => {
            findings.extend(against_terms(record, agreed));
            reported(record, agreed)
        }
        None => record.result.ok_or(Finding::NoResult),
    };
    match claimed {
        Ok(claimed) => {
            findings.extend(record.result.filter(|&recorded| contradicts(recorded, claimed)).map(Finding::OtherResult));
            findings.extend(against_play(claimed, &replay).filter(|_| replay.illegal.is_empty() && moves > 0));
        }
        Err(finding) => findings.push(finding),
    }
    findings.sort_by_key(|finding| std::cmp::Reverse(finding.verdict()));
    Report { replay, findings, size: record.size, moves }
}

fn own_handicap(record: &Record) -> Option<Finding> {
    let (stated, placed) = (record.handicap?, record.stones_set_up(Colour::Black));
    (stated >= 2 && usize::from(stated) != placed).then_some(Finding::OwnHandicap { stated, placed })
}

fn against_terms(record: &Record, agreed: &Agreed) -> impl Iterator<Item = Finding> {
    let Terms { conditions, odds } = agreed.terms;
    let stones = if odds.handicap >= 2 { odds.handicap } else { 0 };
    let placed = record.stones_set_up(Colour::Black);
    // A record may fold White's points for the stones into its komi, or say outright who wins a tie.
    let same_komi = |recorded| {
        let with_tie = match conditions.rules.tie_winner(odds.handicap) {
            Some(Colour::Black) => odds.komi - Points::HALF,
            Some(Colour::White) => odds.komi + Points::HALF,
            None => odds.komi,
        };
        [odds.komi, with_tie, odds.komi + conditions.rules.compensation_for(odds.handicap)].contains(&recorded)
    };
    let points: Vec<_> = record.setup.iter().map(|&(point, _)| point).collect();
    let astray =
        conditions.rules.placement() == Placement::Fixed && stones > 0 && !is_fixed_pattern(record.size, &points);
    let swapped = agreed.black.is_some_and(|black| black_by_name(record, agreed) == Some(!black));
    [
        (record.size != conditions.size).then_some(Finding::Size { agreed: conditions.size }),
        (placed != usize::from(stones)).then_some(Finding::Stones { placed, agreed: stones }),
        (record.stones_set_up(Colour::White) > 0).then_some(Finding::StonesOfBothColours),
        record.komi.filter(|&komi| !same_komi(komi)).map(|recorded| Finding::Komi { recorded, agreed: odds.komi }),
        astray.then_some(Finding::StonesOffFixedPoints),
        swapped.then_some(Finding::ColoursSwapped),
    ]
    .into_iter()
    .flatten()
}

/// The side that the record's names give Black to, if they tell.
fn black_by_name(record: &Record, agreed: &Agreed) -> Option<Side> {
    let is = |written: &Option<String>, side: Side| {
        written.as_deref().map(name_words) == Some(name_words(&agreed.names[side.index()]))
    };
    match Side::BOTH.map(|side| is(&record.black, side) || is(&record.white, !side)) {
        [true, false] => Some(Side::First),
        [false, true] => Some(Side::Second),
        _ => None,
    }
}

fn reported(record: &Record, agreed: &Agreed) -> Result<Outcome<Colour>, Finding> {
    let outcome = agreed.outcome.ok_or(Finding::NoResult)?;
    if !agreed.played && record.moves().next().is_some() {
        return Err(Finding::NotPlayed);
    }
    let black = agreed.black.or_else(|| black_by_name(record, agreed));
    outcome.rename(|side| Some(side.colour(black?))).ok_or(Finding::NoColours)
}

fn contradicts(recorded: Outcome<Colour>, claimed: Outcome<Colour>) -> bool {
    match (recorded, claimed) {
        // A referee's decision is not a claim about the play.
        (_, Outcome::BothWin | Outcome::BothLose) => false,
        (Outcome::Win(a, _), Outcome::Win(b, _)) if a != b => true,
        (Outcome::Win(_, a), Outcome::Win(_, b)) => match (a, b) {
            (Reason::Unknown, _) | (_, Reason::Unknown) => false,
            (Reason::Count(a), Reason::Count(b)) => a != b,
            _ => discriminant(&a) != discriminant(&b),
        },
        _ => recorded != claimed,
    }
}

fn against_play(claimed: Outcome<Colour>, replay: &Replay) -> Option<Finding> {
    match claimed {
        Outcome::Win(_, Reason::Count(_)) | Outcome::Draw => Some(Finding::NotCounted),
        Outcome::Win(winner, Reason::Time(_)) if replay.game.turn() == winner => Some(Finding::TimeOfWinner(winner)),
        Outcome::Void if replay.repetition.is_none() => Some(Finding::NoCycle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read;
    use crate::rules::{Penalty, Preset};
    use crate::terms::Odds;

    const KO_RETAKEN: &str = ";B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[ss];W[bb];B[cb];W[bb];B[rr];W[bb]";

    fn check(sgf: &str, result: &str) -> Report {
        let agreed = Agreed {
            terms: Terms {
                conditions: Preset::Japanese.into(),
                odds: Odds { handicap: 0, komi: Points::from_halves(13) },
            },
            names: ["Ash Zoë".into(), "Birch Bo".into()],
            black: Some(Side::First),
            outcome: Outcome::parse(result).and_then(|outcome| outcome.rename(|colour| Some(colour.side(Side::First)))),
            played: true,
        };
        verify(&read(sgf.as_bytes()).unwrap()[0], agreed.terms.conditions.rules, Some(&agreed))
    }

    #[test]
    fn a_record_is_held_to_the_terms_and_the_result() {
        use Verdict::*;
        for (root, result, verdict) in [
            ("KM[6.5]RE[B+R]PB[Zoe Ash]PW[handle]", "B+R", Verified),
            ("RE[B+R]", "B+", Verified),
            ("RE[W+T]", "W+T", Verified),
            ("RE[B+3.5]", "B+3.5", Unconfirmed),
            ("RE[B+R]", "", Unconfirmed),
            ("", "Void", Unconfirmed),
            ("", "B+T", Mismatch),
            ("RE[W+R]", "B+R", Mismatch),
            ("RE[B+2.5]", "B+3.5", Mismatch),
            ("RE[B+T]", "B+R", Mismatch),
            ("KM[7.5]", "B+R", Mismatch),
            ("SZ[13]", "B+R", Mismatch),
            ("PB[Bo Birch]", "B+R", Mismatch),
            ("AB[jj]AW[kk]", "B+R", Mismatch),
        ] {
            assert_eq!(check(&format!("(;{root};B[dd];W[cc])"), result).verdict(), verdict, "{root} {result}");
        }
        assert_eq!(check("(;HA[2]AB[pd][dp];W[cc])", "B+R").verdict(), Mismatch);
    }

    #[test]
    fn an_illegal_move_is_named_with_its_penalty() {
        let report = check(&format!("({KO_RETAKEN})"), "W+R");
        assert_eq!(report.verdict(), Verdict::Illegal);
        assert_eq!(report.words()[0].to_string(), "Move 10, White at B18, retakes a ko at once. That loses the game.");
    }

    #[test]
    fn after_a_foul_the_game_goes_on() {
        let record = read(format!("({KO_RETAKEN})").as_bytes()).unwrap().remove(0);
        let Report { replay, .. } = verify(&record, Preset::Chinese.into(), None);
        assert_eq!(
            replay.illegal.iter().map(|foul| (foul.number, foul.penalty)).collect::<Vec<_>>(),
            [(10, Penalty::Foul)]
        );
        assert_eq!(replay.game.captures(Colour::White), 1);
        let strict = RuleSet { losing_foul: Some(1), ..Preset::Chinese.into() };
        assert_eq!(verify(&record, strict, None).replay.illegal[0].penalty, Penalty::Loss);
    }
}
