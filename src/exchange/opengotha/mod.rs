//! OpenGotha's XML tournament file.

mod fit;
mod players;
mod rounds;
mod settings;
mod teams;
mod write;

use std::collections::BTreeSet;

pub use write::write;

use super::xml::{Element, Tree};
use super::{ForeignEvent, Note};
use crate::text::FileError;
use crate::tournament::{Details, Tournament};

pub fn recognises(file: Tree) -> bool {
    file.first("Players").exists() || file.first("GeneralParameterSet").exists()
}

pub fn read(file: Tree) -> Result<ForeignEvent, FileError> {
    let mut notes = BTreeSet::from([Note::RulesGuessed]);
    let settings = settings::read(file, &mut notes)?;
    let roster = players::read(file)?;
    let rounds = rounds::read(file, &roster, &settings, &mut notes)?;
    let seats = teams::seats(file, &roster)?;
    let mut event = Tournament::new(settings, roster.players, rounds);
    teams::form(file, &seats, &mut event, &mut notes)?;
    Ok(ForeignEvent::new(details(file.first("GeneralParameterSet").root())?, event, notes))
}

fn details(general: &Element) -> Result<Details, FileError> {
    let line = |name| general.short_text(name, Details::LINE_LENGTH);
    let date = |name| general.read(name, crate::text::date);
    Ok(Details {
        name: [line("name")?, line("shortName")?].into_iter().find(|name| !name.is_empty()).unwrap_or_default(),
        place: line("location")?,
        starts_on: date("beginDate")?,
        ends_on: date("endDate")?,
        ..Details::default()
    })
}

#[cfg(test)]
mod tests {
    use crate::exchange::read;
    use crate::tournament::System;

    const FILE: &str = include_str!("../../../tests/fixtures/spring.xml");

    fn refusal(from: &str, to: &str) -> String {
        assert!(FILE.contains(from));
        read(FILE.replacen(from, to, 1).as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn a_file_gives_its_settings_players_and_games() {
        let imported = read(FILE.as_bytes()).unwrap();
        let details = &imported.archive.details;
        let event = imported.event();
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
    fn a_rank_below_30k_and_play_over_the_internet_are_read() {
        let file = FILE
            .replacen("\"5K\"", "\"99K\"", 1)
            .replace("<GeneralParameterSet", "<GeneralParameterSet bInternet=\"true\"");
        let event = read(file.as_bytes()).unwrap().event();
        assert!(event.settings.online && event.players.iter().any(|player| player.ordinal() == -30));
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        assert_eq!(refusal("\"5K\"", "\"12D\""), "Line 6: rank: “12D” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.");
        assert!(
            refusal("whitePlayer=\"AKESSONZOE\"", "whitePlayer=\"NOBODY\"")
                .starts_with("Line 12: whitePlayer: “NOBODY”")
        );
        assert!(refusal("blackPlayer=\"DUNNDEE\"", "blackPlayer=\"AKESSONZOE\"").starts_with("Line 13: Åkesson Zoë"));
        assert!(refusal("</Games>", "</Game>").starts_with("Line 16: "));
        assert!(refusal("Spring Cup", "&outside;").starts_with("Line 22: "));
        assert!(refusal("</Tournament>", "").contains("cut short"));
    }
}
