//! OpenGotha's XML tournament file.

mod players;
mod rounds;
mod settings;

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::xml::{self, Element, Tree};
use super::{Imported, Note};
use crate::text::{FileError, msg};
use crate::tournament::{Details, Tournament};

pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    let foreign = msg!("error-not-opengotha");
    let elements = xml::parse(bytes, "Tournament", &foreign)?;
    let file = Tree::new(&elements);
    if !file.first("Players").exists() && !file.first("GeneralParameterSet").exists() {
        return Err(file.root().fault(foreign));
    }
    let mut notes = BTreeSet::from([Note::RulesGuessed]);
    let mut settings = settings::read(file, &mut notes)?;
    let roster = players::read(file)?;
    let rounds = rounds::read(file, &roster, &settings, &mut notes)?;
    if rounds.len() > settings.rounds {
        settings.rounds = rounds.len();
        notes.insert(Note::RoundsAdded);
    }
    if file.first("Team").exists() {
        notes.insert(Note::Teams);
    }
    let mut players = roster.players;
    for player in &mut players {
        player.sits_out.retain(|&round| round <= settings.rounds);
    }
    let details = details(file.first("GeneralParameterSet").root())?;
    Ok(Imported { details, event: Tournament::new(settings, players, rounds), notes })
}

fn details(general: &Element) -> Result<Details, FileError> {
    let line = |name| general.short_text(name, Details::LINE_LENGTH);
    let date = |name| general.read(name, crate::text::date);
    let starts_on: Option<NaiveDate> = date("beginDate")?;
    let name = [line("name")?, line("shortName")?].into_iter().find(|name| !name.is_empty());
    Ok(Details {
        name: name.unwrap_or_else(|| msg!("event-unnamed").to_string()),
        place: line("location")?,
        starts_on,
        ends_on: date("endDate")?.max(starts_on),
        ..Details::default()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::pairing::pair;
    use crate::tournament::{Standings, System};

    const FILE: &str = include_str!("../../../tests/fixtures/spring.xml");

    fn refusal(from: &str, to: &str) -> String {
        assert!(FILE.contains(from));
        read(FILE.replacen(from, to, 1).as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn a_file_gives_its_settings_players_and_games() {
        let Imported { details, event, .. } = read(FILE.as_bytes()).unwrap();
        assert_eq!(
            (details.name.as_str(), event.settings.system, event.settings.rounds),
            ("Spring Cup", System::McMahon, 3)
        );
        assert_eq!(event.players[0].name(), "Åkesson Zoë");
        assert_eq!(
            event.rounds.iter().map(|round| (round.games.len(), round.byes.len())).collect::<Vec<_>>(),
            [(2, 1); 2]
        );
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        assert_eq!(refusal("\"5K\"", "\"35K\""), "Line 6: rank: “35K” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.");
        assert!(
            refusal("whitePlayer=\"AKESSONZOE\"", "whitePlayer=\"NOBODY\"")
                .starts_with("Line 12: whitePlayer: “NOBODY”")
        );
        assert!(refusal("blackPlayer=\"DUNNDEE\"", "blackPlayer=\"AKESSONZOE\"").starts_with("Line 13: Åkesson Zoë"));
        assert!(refusal("</Games>", "</Game>").starts_with("Line 16: "));
        assert!(refusal("Spring Cup", "&outside;").starts_with("Line 22: "));
        assert!(refusal("</Tournament>", "").contains("cut short"));
    }

    #[test]
    fn a_foreign_file_is_called_one() {
        for bytes in [&b""[..], b"(;GM[1])", b"<html></html>", b"\0\x01\xff", b"<Tournament></Tournament>"] {
            assert!(read(bytes).unwrap_err().to_string().starts_with("Line 1: This is not an OpenGotha"));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_damaged_file_is_paired_or_refused(at in 0..FILE.len(), byte in prop_oneof![b'-'..=b'9', any::<u8>()]) {
            let mut bytes = FILE.as_bytes().to_vec();
            bytes[at] = byte;
            match read(&bytes) {
                Ok(Imported { event, .. }) => {
                    prop_assert_eq!(Standings::after(&event, event.settings.rounds).lines.len(), event.players.len());
                    let due = event.players.iter().filter(|player| player.is_due(3)).count();
                    prop_assert_eq!(pair(&event, 3, 0, &Default::default()).round().players().count(), due);
                }
                Err(error) => prop_assert!(error.line.is_some()),
            }
        }
    }
}
