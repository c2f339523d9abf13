//! All of an event's game records, as a zip of SGF.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::Archive;
use super::archive::Bytes;
use super::export::failure;
use crate::record;
use crate::text::{Message, msg, slug};

/// Converts a record to SGF. A file that is already SGF is returned unchanged.
fn as_sgf(bytes: &[u8], more: &[(&str, String)]) -> Result<Vec<u8>, Message> {
    if record::extension(bytes) == "sgf" {
        return Ok(bytes.to_vec());
    }
    Ok(record::read(bytes).map_err(failure)?.iter().flat_map(|game| record::to_sgf(game, more).into_bytes()).collect())
}

pub fn write(archive: &Archive) -> Result<Vec<u8>, Message> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut is_empty = true;
    for (at, stage) in (1..).zip(&archive.stages) {
        let folder = if archive.stages.len() > 1 { slug(&format!("{at} {}", stage.name)) + "/" } else { String::new() };
        for (number, round) in (1_usize..).zip(&stage.rounds).filter(|(_, round)| !round.draft) {
            for game in &round.games {
                let Some((_, Bytes(bytes))) = game.more.as_ref().and_then(|more| more.record.as_ref()) else {
                    continue;
                };
                let plain = game.plain();
                let [black, white] = plain.sides().map(|side| slug(&stage.players[plain.player(side)].player.name()));
                let name = format!("{folder}round-{number:02}/table-{:03}-{black}--{white}.sgf", game.table);
                zip.start_file(name, SimpleFileOptions::default()).map_err(failure)?;
                zip.write_all(&as_sgf(bytes, &[("EV", archive.details.name.clone()), ("RO", number.to_string())])?)
                    .map_err(failure)?;
                is_empty = false;
            }
        }
    }
    if is_empty { Err(msg!("error-no-records")) } else { Ok(zip.finish().map_err(failure)?.into_inner()) }
}
