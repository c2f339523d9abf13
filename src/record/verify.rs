//! Checks a record against itself, and against the game that it is attached to.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::clock::against_clocks;
use super::count_check::{against_count, is_sure_of_winner};
use super::expected::{ExpectedGame, against_terms, reported};
use super::finding::{Bearing, Finding, Verdict};
use super::game_record::{Action, Record};
use super::judgement::Judgement;
use super::recount::{Recount, lead, recount};
use super::replay::{Replay, replay};
use crate::rules::{Colour, Game, Outcome, Penalty, Point, Points, Reason, RuleSet, Size};
use crate::terms::{Conditions, Odds, Terms};
use crate::text::{Message, msg};

/// Stored with each verdict. Raise it after any change that could give the same record another verdict.
pub const CHECKER_VERSION: i32 = 6;

/// How the dead stones of the final position are decided.
#[derive(Clone, Copy)]
pub enum Marking<'a> {
    /// Teai judges life and death now.
    Unaided,
    /// Reuses an earlier judgement, unless it was for another position.
    Judged(&'a Judgement),
    /// A referee has marked these stones as dead.
    Given(&'a [Point]),
    NoCount,
}

impl Marking<'_> {
    fn judge(self, record: &Record, rules: RuleSet, game: &Game) -> Option<Judgement> {
        Some(match self {
            Self::NoCount => return None,
            Self::Given(dead) => Judgement::given(record, game, dead.to_vec(), Vec::new()),
            Self::Judged(earlier) if earlier.holds_for(game) => earlier.clone().under(rules, record, game),
            Self::Judged(_) | Self::Unaided => Judgement::of_game(record, game).under(rules, record, game),
        })
    }
}

pub struct Verification {
    pub replay: Replay,
    /// The count of the final position, or `None` if the game did not end in a count.
    pub recount: Option<Recount>,
    findings: Vec<Finding>,
    offered: Option<Outcome<Colour>>,
    size: Size,
    moves: usize,
}

impl Verification {
    pub fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict()).max().unwrap_or(Verdict::Verified)
    }

    /// The counted result, if the board is played out far enough to be counted.
    pub fn counted_result(&self) -> Option<Outcome<Colour>> {
        self.recount.as_ref().filter(|recount| recount.is_played_out).map(|recount| recount.outcome)
    }

    /// Whether the record bears out who won, whatever the margin.
    pub fn confirms_winner(&self) -> bool {
        self.findings.iter().all(|finding| finding.bearing() == Bearing::Harmless)
    }

    /// The result that the record proposes for a game that has none: its own, or else a count that is sure of the
    /// winner. A suspect record proposes nothing.
    pub fn offered_result(&self) -> Option<Outcome<Colour>> {
        self.offered.filter(|_| self.findings.iter().all(|finding| finding.bearing() != Bearing::Suspect))
    }

    /// Whether the game's result is missing, is by default, or contradicts the result in the record.
    pub fn lacks_recorded_result(&self) -> bool {
        let lacks =
            |finding: &_| matches!(finding, Finding::OtherResult { .. } | Finding::NoResult | Finding::NotPlayed);
        self.findings.iter().any(lacks)
    }

    pub fn has_colours_swapped(&self) -> bool {
        self.findings.contains(&Finding::ColoursSwapped)
    }

    /// The reasons for the verdict, the most serious first.
    pub fn describe(&self) -> Vec<Message> {
        let mut words: Vec<_> = self.findings.iter().map(|finding| finding.describe(self.size)).collect();
        match self.verdict() {
            Verdict::Verified => words.insert(0, msg!("finding-all-well", moves = self.moves)),
            Verdict::Unconfirmed if self.moves > 0 => words.insert(0, msg!("finding-legal", moves = self.moves)),
            _ => {}
        }
        words
    }
}

/// Checks a record. Without `agreed`, it is checked only against the handicap and result that it states itself.
pub fn verify(record: &Record, rules: RuleSet, agreed: Option<&ExpectedGame>, marking: Marking) -> Verification {
    let replay = replay(record, rules);
    let moves = record.moves().count();
    let mut findings: Vec<_> = replay.illegal.iter().copied().map(Finding::Illegal).collect();
    findings.extend(own_handicap(record));
    findings.extend((moves == 0).then_some(Finding::NoMoves));
    let stones = record.setup.len() + record.moves().filter(|(_, point)| point.is_some()).count();
    findings.extend((moves > 0 && stones <= 1).then_some(Finding::OneStone));
    findings.extend(record.actions.iter().any(|action| matches!(action, Action::Edit(..))).then_some(Finding::Edited));
    findings.extend(replay.repetition.map(Finding::Repetition));
    findings.extend(record.opening.map(Finding::Opening));

    let claimed = match agreed {
        Some(agreed) => {
            findings.extend(against_terms(record, agreed));
            reported(record, agreed)
        }
        None => record.result.ok_or(Finding::NoResult),
    };
    let is_replayed_whole = replay.illegal.iter().all(|illegal| illegal.penalty == Penalty::Foul);
    let is_counted = is_replayed_whole
        && ends_in_count(claimed.as_ref().ok().copied(), record.result)
        && (moves > 0 || !record.setup.is_empty());
    let terms = terms_of(record, rules, agreed);
    let judgement = if is_counted { marking.judge(record, rules, &replay.game) } else { None };
    let recount = judgement.and_then(|judgement| recount(record, &replay.game, terms, judgement));
    let knows_komi = agreed.is_some() || record.komi.is_some();
    let assumptions = recount.as_ref().filter(|_| !knows_komi).map(|recount| {
        let fitting = claimed.as_ref().ok().and_then(|&claimed| komi_that_fits(claimed, recount, terms.odds.komi));
        [Finding::KomiAssumed(terms.odds.komi)].into_iter().chain(fitting.map(Finding::KomiThatFits))
    });
    let against_ending = |claimed: Outcome<Colour>| {
        let mut findings = Vec::new();
        if let Outcome::Win(winner, Reason::Time(_)) = claimed {
            let system = agreed.map(|agreed| agreed.terms.conditions.time).or(record.time);
            findings.extend(against_clocks(winner, &record.clocks, system));
        }
        match &recount {
            Some(recount) if recount.is_played_out => findings.extend(against_count(claimed, recount, knows_komi)),
            Some(_) => findings.push(Finding::NotPlayedOut),
            None => findings.extend(against_play(claimed, record, &replay)),
        }
        findings
    };
    let mut offered = None;
    match claimed {
        Ok(claimed) => {
            findings.extend(against_own_result(claimed, record, terms));
            if replay.illegal.is_empty() && moves > 0 {
                findings.extend(against_ending(claimed));
            }
        }
        Err(Finding::NoResult) => {
            let is_too_open = moves > 0 && recount.as_ref().is_some_and(|recount| !recount.is_played_out);
            findings.extend([Finding::NoResult].into_iter().chain(is_too_open.then_some(Finding::NotPlayedOut)));
            let is_contradicted = |own| against_ending(own).iter().any(|found| found.verdict() >= Verdict::Mismatch);
            offered = offer(record, terms, recount.as_ref(), knows_komi, is_contradicted);
        }
        Err(finding) => findings.push(finding),
    }
    findings.extend(assumptions.into_iter().flatten());
    findings.sort_by_key(|finding| Reverse(finding.verdict()));
    Verification { replay, recount, findings, offered, size: record.size, moves }
}

/// The record's own result, or else its count. If the two name different winners, a person must decide.
fn offer(
    record: &Record,
    terms: Terms,
    recount: Option<&Recount>,
    knows_komi: bool,
    is_contradicted: impl Fn(Outcome<Colour>) -> bool,
) -> Option<Outcome<Colour>> {
    let counted = recount.filter(|recount| is_sure_of_winner(recount, knows_komi)).map(|recount| recount.outcome);
    let Some(own) = record.result else { return counted };
    if lead(own).is_some() && terms.penalties.net() != Points::ZERO {
        // The record's margin may be from before the referee's penalties.
        return counted;
    }
    if counted.is_some_and(|counted| counted.winner() != own.winner()) {
        return None;
    }
    if is_contradicted(own) { counted } else { Some(own) }
}

/// Whether the game may have ended in a count: one result has a margin, or neither says how the game ended.
fn ends_in_count(claimed: Option<Outcome<Colour>>, recorded: Option<Outcome<Colour>>) -> bool {
    let says_how = |outcome: &Outcome<Colour>| !matches!(outcome, Outcome::Win(_, Reason::Unknown));
    let mut endings = claimed.into_iter().chain(recorded).filter(says_how).peekable();
    endings.peek().is_none() || endings.any(|ending| lead(ending).is_some())
}

/// The terms to count under. The board and stones come from the record, and the komi from `agreed` if that is given.
fn terms_of(record: &Record, rules: RuleSet, agreed: Option<&ExpectedGame>) -> Terms {
    let stones = u8::try_from(record.handicap_stones()).unwrap_or(u8::MAX);
    let usual = if stones > 0 { rules.preset.handicap_komi() } else { rules.preset.even_komi() };
    let recorded = Odds { handicap: 0, komi: record.komi.unwrap_or(usual) };
    let odds = agreed.map_or(recorded, |agreed| agreed.terms.odds);
    Terms {
        conditions: Conditions { size: record.size, rules, ..rules.preset.into() },
        odds: Odds { handicap: if stones > 0 { stones } else { odds.handicap.min(1) }, ..odds },
        penalties: agreed.map(|agreed| agreed.terms.penalties).unwrap_or_default(),
    }
}

/// Another komi, of those in use, under which the count would give the claimed margin.
fn komi_that_fits(claimed: Outcome<Colour>, recount: &Recount, assumed: Points) -> Option<Points> {
    let komi = assumed + lead(recount.outcome)? - lead(claimed)?;
    let is_in_use =
        (Points::ZERO..=Points::HALF).contains(&komi) || (Points::whole(4)..=Points::whole(8)).contains(&komi);
    (is_in_use && komi != assumed && recount.is_played_out).then_some(komi)
}

fn own_handicap(record: &Record) -> Option<Finding> {
    let stated = record.handicap?;
    let placed = record.stones_set_up(Colour::Black);
    (stated >= 2 && usize::from(stated) != placed).then_some(Finding::OwnHandicap { stated, placed })
}

/// Compares the claimed result with the record's `RE`, which may be the count before a referee's penalties.
fn against_own_result(claimed: Outcome<Colour>, record: &Record, terms: Terms) -> Option<Finding> {
    let recorded = record.result?;
    let is_penalised = lead(recorded).is_some_and(|on_board| Some(on_board - terms.penalties.net()) == lead(claimed));
    let has_same_winner = claimed.winner().is_some() && recorded.winner() == claimed.winner();
    (contradicts(recorded, claimed) && !is_penalised).then_some(Finding::OtherResult { recorded, has_same_winner })
}

fn contradicts(recorded: Outcome<Colour>, claimed: Outcome<Colour>) -> bool {
    match (recorded, claimed) {
        // These two outcomes are a referee's decision, so no record contradicts them.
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

/// Checks the result of a game that has no count. The moves alone can contradict a winner, but cannot prove one.
fn against_play(claimed: Outcome<Colour>, record: &Record, replay: &Replay) -> Option<Finding> {
    match claimed {
        Outcome::Win(_, Reason::Count(_)) | Outcome::Draw => Some(Finding::NotCounted),
        Outcome::Win(winner, Reason::Time(_)) if replay.game.turn() == winner => Some(Finding::TimeOfWinner(winner)),
        Outcome::Win(..) if record.result.is_none() || ends_in_count(Some(claimed), record.result) => {
            Some(Finding::WinnerNotShown)
        }
        Outcome::Void if replay.repetition.is_none() => Some(Finding::NoCycle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read;
    use crate::rules::{Preset, Side};

    const KO_RETAKEN: &str = ";B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[ss];W[bb];B[cb];W[bb];B[rr];W[bb]";

    fn agreed(result: &str) -> ExpectedGame {
        ExpectedGame {
            terms: Terms::new(Preset::Japanese.into(), Odds { handicap: 0, komi: Points::from_halves(13) }),
            names: ["Ash Zoë".into(), "Birch Bo".into()],
            black: Some(Side::First),
            outcome: Outcome::parse(result)
                .and_then(|outcome| outcome.try_map(|colour| Some(colour.side(Side::First)))),
            played: true,
        }
    }

    fn check(sgf: &str, result: &str) -> Verification {
        let agreed = agreed(result);
        verify(&read(sgf.as_bytes()).unwrap()[0], agreed.terms.conditions.rules, Some(&agreed), Marking::Unaided)
    }

    #[test]
    fn a_record_is_held_to_the_terms_and_the_result() {
        use Verdict::*;
        for (root, result, verdict) in [
            ("KM[6.5]RE[B+R]PB[Zoe Ash]PW[handle]", "B+R", Verified),
            ("RE[B+R]", "B+", Verified),
            ("RE[W+T]", "W+T", Verified),
            ("RE[B+3.5]", "B+3.5", Unconfirmed),
            ("RE[B+]", "B+R", Verified),
            ("RE[B+]", "B+", Unconfirmed),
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
    fn a_finished_game_is_held_to_its_count() {
        // Black walls off four columns and White five, with one dead black stone inside.
        let walls: String = ('a'..='i').map(|row| format!(";B[d{row}];W[e{row}]")).collect();
        let verdict = |result: &str| {
            let sgf = format!(
                "(;SZ[9]KM[6.5]RE[{result}]{walls};B[ia];W[ib];B[];W[ge];B[];W[gh];B[];W[gb];B[];W[be];B[ce];W[];\
                 B[ae];W[];B[bd];W[];B[bf];W[];B[bh];W[];B[bb];W[];B[])"
            );
            let report = verify(&read(sgf.as_bytes()).unwrap()[0], Preset::Japanese.into(), None, Marking::Unaided);
            assert_eq!(report.recount.as_ref().unwrap().dead().map(Point::to_sgf).collect::<Vec<_>>(), ["ia"]);
            report.verdict()
        };
        assert_eq!(["W+17.5", "W+"].map(verdict), [Verdict::Verified; 2]);
        assert_eq!(verdict("W+16.5"), Verdict::Unconfirmed);
        assert_eq!(["B+17.5", "B+", "W+2.5"].map(verdict), [Verdict::Mismatch; 3]);
    }

    /// The verdict on a 9×9 record with no result and no passes, as the recorder writes it.
    fn verdict_on_nine(moves: &str, result: &str) -> Verdict {
        let mut agreed = agreed(result);
        agreed.terms.conditions.size = Size::new(9).unwrap();
        let record = read(format!("(;SZ[9]{moves})").as_bytes()).unwrap().remove(0);
        verify(&record, agreed.terms.conditions.rules, Some(&agreed), Marking::Unaided).verdict()
    }

    fn walls(black: char, white: char, rows: usize) -> String {
        ('a'..='i').take(rows).map(|row| format!(";B[{black}{row}];W[{white}{row}]")).collect()
    }

    #[test]
    fn a_winner_with_no_margin_is_held_to_the_count_without_passes() {
        let verdicts = ["W+", "B+"].map(|result| verdict_on_nine(&walls('d', 'e', 9), result));
        assert_eq!(verdicts, [Verdict::Verified, Verdict::Mismatch]);
        // Black leads by 2.5, which the moves left out of a record could overturn.
        let verdicts = ["B+", "W+"].map(|result| verdict_on_nine(&walls('e', 'f', 9), result));
        assert_eq!(verdicts, [Verdict::Verified, Verdict::Unconfirmed]);
    }

    #[test]
    fn a_half_played_record_with_no_result_of_its_own_verifies_nothing() {
        for moves in [";B[ee]".to_owned(), walls('d', 'e', 5)] {
            for passes in ["", if moves.len() < 10 { ";W[];B[]" } else { ";B[];W[]" }] {
                for result in ["B+", "W+", "B+R", "W+R", "W+6.5", "B+73.5"] {
                    let verdict = verdict_on_nine(&format!("{moves}{passes}"), result);
                    assert_eq!(verdict, Verdict::Unconfirmed, "{moves}{passes} {result}");
                }
            }
        }
        assert_eq!(verdict_on_nine(";B[ee];W[cc];B[gg]", "B+T"), Verdict::Unconfirmed);
        assert_eq!(verdict_on_nine("RE[B+R];B[ee]", "B+R"), Verdict::Unconfirmed);
    }

    #[test]
    fn a_komi_that_was_assumed_is_stated() {
        let record = read(format!("(;SZ[9]RE[B+9]{};B[];W[])", walls('e', 'f', 9)).as_bytes()).unwrap().remove(0);
        let words = verify(&record, Preset::Japanese.into(), None, Marking::Unaided).describe();
        let words = words.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        assert!(words.contains("6.5 was assumed. With no komi, the count agrees"), "{words}");
    }

    #[test]
    fn an_earlier_judgement_is_used_only_for_its_own_position() {
        let record = read(b"(;SZ[8:2]AB[ba][ab:db][da]AW[ea][ga][eb:hb])").unwrap().remove(0);
        let dead = |judgement: &Judgement| {
            verify(&record, Preset::Japanese.into(), None, Marking::Judged(judgement)).recount.unwrap().dead().count()
        };
        let altered = Judgement { dead: Point::read_list("ba"), ..Judgement::of(&record, Preset::Japanese.into()) };
        assert_eq!(dead(&altered), 6);
        assert_eq!(dead(&Judgement { position: 1, ..altered }), 0);
    }

    #[test]
    fn an_illegal_move_is_named_with_its_penalty() {
        let report = check(&format!("({KO_RETAKEN})"), "W+R");
        assert_eq!(report.verdict(), Verdict::Illegal);
        assert_eq!(
            report.describe()[0].to_string(),
            "Move 10, White at B18, retakes a ko at once. That loses the game."
        );
    }

    #[test]
    fn after_a_foul_the_game_goes_on() {
        let record = read(format!("({KO_RETAKEN})").as_bytes()).unwrap().remove(0);
        let Verification { replay, .. } = verify(&record, Preset::Chinese.into(), None, Marking::NoCount);
        assert_eq!(
            replay.illegal.iter().map(|foul| (foul.number, foul.penalty)).collect::<Vec<_>>(),
            [(10, Penalty::Foul)]
        );
        assert_eq!(replay.game.captures(Colour::White), 1);
        let strict = RuleSet { losing_foul: Some(1), ..Preset::Chinese.into() };
        assert_eq!(verify(&record, strict, None, Marking::NoCount).replay.illegal[0].penalty, Penalty::Loss);
    }

    #[test]
    fn bent_four_in_the_corner_is_dead_only_by_japanese_and_korean_rule() {
        let stones = "AB[aa:ba][ab][ea:ec][dc][cc:ce][ae:be][ef][af:df][fa:ff]AW[da:db][bb:cb][bc:bd][ad]AE[ee]";
        let record = read(format!("(;SZ[8:6]{stones};B[];W[])").as_bytes()).unwrap().remove(0);
        let marked = |preset: Preset| {
            let recount = verify(&record, preset.into(), None, Marking::Unaided).recount.unwrap();
            (recount.dead().count(), recount.doubtful.is_empty())
        };
        assert_eq!([Preset::Japanese, Preset::Korean].map(marked), [(7, true); 2]);
        assert_eq!(marked(Preset::Chinese), (0, false));
    }

    /// A 9×9 record with no passes, in which White leads by 9 on the board. `komi` is in half points.
    fn on_nine(root: &str, komi: i32, result: &str) -> Verification {
        let mut agreed = agreed(result);
        agreed.terms.conditions.size = Size::new(9).unwrap();
        agreed.terms.odds.komi = Points::from_halves(komi);
        let record = read(format!("(;SZ[9]{root}{})", walls('d', 'e', 9)).as_bytes()).unwrap().remove(0);
        verify(&record, agreed.terms.conditions.rules, Some(&agreed), Marking::Unaided)
    }

    #[test]
    fn a_clear_count_confirms_the_winner_whatever_the_margin() {
        for result in ["W+15.5", "W+14.5", "W+11.5", "W+40.5", "W+"] {
            assert!(on_nine("", 13, result).confirms_winner(), "{result}");
        }
        assert!(on_nine("RE[W+14.5]", 13, "W+15.5").confirms_winner());
        for (root, result) in [("", "B+15.5"), ("", ""), ("RE[B+15.5]", "W+15.5"), ("PB[Bo Birch]", "W+15.5")] {
            assert!(!on_nine(root, 13, result).confirms_winner(), "{root} {result}");
        }
        assert!(!check(&format!("({KO_RETAKEN})"), "W+R").confirms_winner());
    }

    #[test]
    fn a_close_count_confirms_the_winner_only_with_its_margin() {
        // These komi leave White ahead by 0.5, 1.5 and 3.5.
        let confirms = |komi, result| on_nine("", komi, result).confirms_winner();
        assert!(!confirms(-17, "W+0.5"));
        assert_eq!(["W+1.5", "W+2.5", "W+"].map(|result| confirms(-15, result)), [true, false, false]);
        assert_eq!(["W+4.5", "W+7.5"].map(|result| confirms(-11, result)), [true, false]);
    }

    #[test]
    fn a_margin_that_is_a_point_out_is_a_quiet_note() {
        let report = on_nine("", 13, "W+14.5");
        assert_eq!(report.verdict(), Verdict::Unconfirmed);
        assert_eq!(report.findings, [Finding::MarginIsNear(Outcome::parse("W+15.5").unwrap())]);
    }

    #[test]
    fn a_record_offers_its_own_result_or_else_its_count() {
        for (root, offered) in [
            ("", Some("W+15.5")),
            ("RE[W+14.5]", Some("W+14.5")),
            ("RE[B+R]", Some("B+R")),
            ("RE[W+40.5]", Some("W+15.5")),
            ("RE[B+15.5]", None),
            ("RE[B+T]", None),
            ("RE[W+R]PB[Bo Birch]", None),
        ] {
            assert_eq!(on_nine(root, 13, "").offered_result(), offered.and_then(Outcome::parse), "{root}");
        }
        assert_eq!(on_nine("", -17, "").offered_result(), None);
        assert_eq!(on_nine("", 13, "W+15.5").offered_result(), None);
    }

    #[test]
    fn an_unfinished_record_says_that_it_cannot_be_counted() {
        for result in ["", "B+3.5"] {
            let report = check("(;B[dd];W[pp];B[dp])", result);
            assert!(report.findings.contains(&Finding::NotPlayedOut) && !report.confirms_winner());
            assert_eq!((report.counted_result(), report.offered_result()), (None, None));
        }
    }
}
