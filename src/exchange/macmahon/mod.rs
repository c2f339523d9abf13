//! The XML of Christoph Gerlach's MacMahon 3, which holds its values as the text of elements.

mod scoring;

use std::collections::{BTreeSet, HashMap};

use scoring::{Starts, scoring};

use super::foreign::rank;
use super::office::Office;
use super::seating::{self, RoundBuilder, win};
use super::xml::{Element, Tree};
use super::{ForeignEvent, Note};
use crate::rating::Rank;
use crate::rules::{MAX_HANDICAP, Outcome, Preset, Side, Size};
use crate::text::{FileError, excerpt, msg, number};
use crate::tournament::{Criterion, Details, Format, Game, HandicapBasis, Player, Settings, System, Tournament};

type Result<T> = std::result::Result<T, FileError>;

pub fn recognises(file: Tree) -> bool {
    file.first("GoPlayer").exists() || !file.first("Tournament").root().text("typeversion").is_empty()
}

/// The elements named `names[0]`, or if there are none, those named `names[1]`.
fn either<'a>(file: Tree<'a>, names: [&'static str; 2]) -> impl Iterator<Item = Tree<'a>> {
    file.all(if file.first(names[0]).exists() { names[0] } else { names[1] })
}

pub fn read(file: Tree) -> Result<ForeignEvent> {
    let tournament = file.first("Tournament").fields();
    let mut notes = BTreeSet::from([Note::RulesGuessed]);
    let starts = Starts::read(&tournament)?;
    let settings = settings(file, &tournament, &starts, &mut notes)?;
    let mut players = Vec::new();
    let mut places = HashMap::new();
    for entry in either(file, ["IndividualParticipant", "Player"]) {
        let fields = entry.fields();
        Tournament::room_for(players.len() + 1).map_err(|cause| fields.fault(cause))?;
        if places.insert(fields.text("Id").to_owned(), players.len()).is_some() {
            return Err(fields.fault_in("Id", msg!("error-player-ambiguous", text = excerpt(fields.text("Id")))));
        }
        let mut player = player(entry, &fields)?;
        let start = starts.of(entry, &fields, &mut notes)?;
        let correction = start - settings.scoring.start(&player, settings.scoring.bar.unwrap_or(Rank::HIGHEST));
        player.correction = correction.clamp(*Player::CORRECTION.start(), *Player::CORRECTION.end());
        players.push(player);
    }
    let mut seating = RoundBuilder::new(&players);
    for round in either(file, ["TournamentRound", "Round"]) {
        let fields = round.fields();
        let number = fields
            .number("RoundNumber", Settings::ROUNDS)?
            .ok_or_else(|| fields.fault_in("RoundNumber", msg!("error-required")))?;
        for pairing in round.all("Pairing").map(Tree::fields) {
            let find = |colour| {
                let found = places.get(pairing.text(colour)).copied();
                found.ok_or_else(|| {
                    pairing.fault_in(colour, msg!("error-player-unknown", text = excerpt(pairing.text(colour))))
                })
            };
            let seated = match pairing.flag("PairingWithBye", false)? {
                true => seating.bye(number, find("Black").or_else(|fault| find("White").or(Err(fault)))?),
                false => seating.game(number, game(&pairing, [find("Black")?, find("White")?], &settings)?),
            };
            seated.map_err(|cause| pairing.fault(cause))?;
        }
    }
    let rounds = seating.finish(&mut notes);
    let details = Details { name: tournament.short_text("Name", Details::LINE_LENGTH)?, ..Details::default() };
    Ok(ForeignEvent::new(details, Tournament::new(settings, players, rounds), notes))
}

fn settings(file: Tree, tournament: &Element, starts: &Starts, notes: &mut BTreeSet<Note>) -> Result<Settings> {
    let mut settings = Settings::new(Format::McMahon, Preset::Japanese);
    settings.rounds = tournament.number("NumberOfRounds", Settings::ROUNDS)?.unwrap_or(settings.rounds);
    settings.conditions.size = tournament.number("Boardsize", Size::LINES)?.and_then(Size::new).unwrap_or(Size::FULL);
    settings.scoring = scoring(tournament, starts)?;

    let handicap = &mut settings.handicap;
    handicap.basis = match (tournament.flag("HandicapUsed", false)?, tournament.flag("HandicapByLevel", false)?) {
        (false, _) => HandicapBasis::Never,
        (_, true) => HandicapBasis::Rank,
        _ => HandicapBasis::Score,
    };
    if tournament.flag("HandicapBelow", true)? {
        handicap.none_from = tournament.read("HandicapBelowLevel", rank)?.unwrap_or(Rank::HIGHEST);
    } else {
        handicap.none_from = Rank::HIGHEST;
    }
    let adjustment: i32 = tournament.number("HandicapAdjustmentValue", -9..=1)?.unwrap_or(0);
    handicap.reduction = if tournament.flag("HandicapAdjustment", true)? { -adjustment } else { 0 };
    let most = tournament.number("HandicapLimitValue", 0..=u8::MAX)?.unwrap_or(9).min(MAX_HANDICAP);
    handicap.most = if tournament.flag("HandicapLimit", true)? { most } else { MAX_HANDICAP };

    let mut criteria = Vec::new();
    for name in file.first("Walllist").all("ShortName").map(Tree::content).take(Settings::MAX_CRITERIA) {
        match name {
            "Points" => criteria.push(Criterion::Nbw),
            "Score" => criteria.push(Criterion::Mms),
            "ScoreX" => criteria.push(Criterion::ScoreX),
            "SOS" => criteria.push(Criterion::SosM),
            "SOSOS" => criteria.push(Criterion::SososM),
            "SODOS" => criteria.push(Criterion::SodosM),
            _ => drop(notes.insert(Note::Criterion)),
        }
    }
    if !criteria.is_empty() {
        settings.criteria = criteria;
    }
    if settings.criteria[0] == Criterion::Nbw {
        settings.switch_to(System::Swiss);
    }
    Ok(settings)
}

fn player(entry: Tree, fields: &Element) -> Result<Player> {
    let person = entry.first("GoPlayer").fields();
    let text = |name| person.short_text(name, Player::TEXT_LENGTH);
    let skipped = entry
        .all("NotPlayingInRound")
        .map(|round| number(round.content(), Settings::ROUNDS).map_err(|cause| round.root().fault(cause)));
    let mut player = Player {
        last_name: text("Surname")?,
        first_name: text("FirstName")?,
        rank: person.read("GoLevel", rank)?.or(person.read("Rank", rank)?),
        rating: person.number("Rating", Player::RATING)?.filter(|&rating| rating != 0),
        club: text("Club")?,
        country: text("Country")?.to_uppercase(),
        provisional: fields.flag("PreliminaryRegistration", false)?,
        sits_out: skipped.collect::<Result<_>>()?,
        ..Player::default()
    };
    if let Some(pin) = Some(text("EgdPin")?).filter(|pin| pin.len() == 8) {
        Office::Egf.set_id(&mut player, &pin);
    }
    if player.name().is_empty() { Err(fields.fault_in("Surname", msg!("error-required"))) } else { Ok(player) }
}

/// Reads one game. Its result gives Black's score first.
fn game(pairing: &Element, players: [usize; 2], settings: &Settings) -> Result<Game> {
    let result = pairing.text("Result");
    let played = !result.ends_with('!') && !pairing.flag("ResultByReferee", false)?;
    let outcome = match result.trim_end_matches('!') {
        "1-0" => win(Side::First),
        "0-1" => win(Side::Second),
        "½-½" => Some(Outcome::Draw),
        "0-0" => Some(Outcome::BothLose),
        "1-1" => Some(Outcome::BothWin),
        "?-?" | "" => None,
        _ => return Err(pairing.fault_in("Result", msg!("error-unknown-value", text = excerpt(result)))),
    };
    Ok(Game {
        table: pairing.number("BoardNumber", 0..=<Game>::LAST_TABLE)?.unwrap_or(0),
        ..seating::game(settings, players, pairing.number("Handicap", 0..=MAX_HANDICAP)?.unwrap_or(0), outcome, played)
    })
}
