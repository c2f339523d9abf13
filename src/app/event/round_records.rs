//! A round's records, sent all at once. Each finds its game by the players' names.

use crate::app::change::Note;
use crate::app::game::{players_of, records};
use crate::app::{Actor, App, Error, Result};
use crate::record::{self, Judgement, Record};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::loose_records::LooseRecord;
use crate::store::staff::Role;
use crate::store::{Conn, RoundId, games, loose_records};
use crate::text::{Message, msg, name_words};

/// What became of the files that were sent.
#[derive(Default)]
pub struct UploadSummary {
    pub attached: usize,
    /// Why each unreadable file was left out.
    pub refused: Vec<Message>,
}

/// A record that waits for a game.
pub struct UnplacedRecord {
    pub id: i64,
    pub file_name: String,
    /// Black's, then White's.
    pub names: [Option<String>; 2],
}

struct OpenGame {
    stored: StoredGame,
    names: [Vec<String>; 2],
    record: Option<Vec<u8>>,
}

/// The only game with both of the record's names. Failing that, the only one with either, if nobody in the round has
/// the other name.
fn game_of(record: &Record, games: &[OpenGame]) -> Option<usize> {
    let written = [&record.black, &record.white].map(|name| name.as_deref().map(name_words).unwrap_or_default());
    let fit = |at: &usize| written.iter().filter(|name| !name.is_empty() && games[*at].names.contains(name)).count();
    let only = |least| match (0..games.len()).filter(|at| fit(at) >= least).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        _ => None,
    };
    only(2).or_else(|| only(1))
}

impl App {
    fn published_round(&self, actor: &Actor, slug: &str, number: usize) -> Result<RoundId> {
        let event = self.event(actor, slug)?;
        event.access.require(Role::Referee)?;
        let round = event.round(number).ok_or(Error::NotFound)?;
        if round.published { Ok(round.id) } else { Err(Error::Conflict(msg!("error-round-is-draft", n = number))) }
    }

    pub fn leftovers(&self, actor: &Actor, slug: &str, number: usize) -> Result<Vec<UnplacedRecord>> {
        let round = self.published_round(actor, slug, number)?;
        let leftover = |LooseRecord { id, file_name, bytes }| {
            let names = records::read(&bytes).map_or([None, None], |record| [record.black, record.white]);
            UnplacedRecord { id, file_name, names }
        };
        self.view(actor, slug, |conn, _| Ok(loose_records::of(conn, round)?.into_iter().map(leftover).collect()))
    }

    /// No game loses the record that it has, and a file that is sent again changes nothing.
    /// Each file is its own write, so that results can be entered in between.
    pub fn deliver_records(
        &self,
        actor: &Actor,
        slug: &str,
        number: usize,
        sent: &[(&str, &[u8])],
    ) -> Result<UploadSummary> {
        let round = self.published_round(actor, slug, number)?;
        let mut files = Vec::new();
        let mut room = record::MAX_BUNDLE_BYTES;
        let mut delivery = UploadSummary::default();
        for (name, bytes) in sent {
            files.extend(
                record::unpack(name, bytes, &mut room)
                    .map_err(|error| Error::invalid("records", error.in_file(name)))?,
            );
            if files.len() > record::MAX_BUNDLE_FILES {
                return Err(Error::invalid("records", msg!("error-too-many-files", most = record::MAX_BUNDLE_FILES)));
            }
        }
        let (mut games, mut waiting) = self.view(actor, slug, |conn, access| {
            let waiting: Vec<_> = loose_records::of(conn, round)?.into_iter().map(|loose| loose.bytes).collect();
            let stored = games::load(conn, access.id(), GameFilter::InRound(round))?;
            let open = stored.iter().map(|stored| {
                let names = players_of(conn, stored, false)?.map(|player| name_words(&player.name()));
                Ok(OpenGame { stored: stored.clone(), names, record: crate::store::records::bytes(conn, stored.id)? })
            });
            Ok((open.collect::<Result<Vec<_>>>()?, waiting))
        })?;
        for (name, bytes) in files {
            if waiting.contains(&bytes) || games.iter().any(|game| game.record.as_ref() == Some(&bytes)) {
                continue;
            }
            match records::read(&bytes).map(|record| (game_of(&record, &games), record)) {
                Err(error) => delivery.refused.push(error.in_file(&name)),
                Ok((Some(at), record)) if games[at].record.is_none() => {
                    self.attach_as_read(actor, slug, &games[at].stored, &record, &bytes)?;
                    games[at].record = Some(bytes);
                    delivery.attached += 1;
                }
                Ok(_) => {
                    self.change(actor, slug, Role::Referee, |tx, _| {
                        loose_records::insert(tx.conn, round, &name, &bytes)?;
                        tx.note(Note::LooseRecord { round: number, file: name.clone(), is_kept: true })
                    })?;
                    waiting.push(bytes);
                }
            }
        }
        Ok(delivery)
    }

    /// Attaches a waiting record to the game at a table. With no table, the record is discarded.
    pub fn place_leftover(&self, actor: &Actor, slug: &str, number: usize, id: i64, table: Option<u32>) -> Result<()> {
        let round = self.published_round(actor, slug, number)?;
        let waiting = |conn: &mut Conn| loose_records::get(conn, round, id)?.ok_or(Error::NotFound);
        let loose = self.view(actor, slug, |conn, _| waiting(conn))?;
        let record = records::read(&loose.bytes).map_err(Error::internal)?;
        let rules = self.event(actor, slug)?.stage.settings.conditions.rules;
        let placing = table.map(|table| (table, Judgement::of(&record, rules)));
        self.change(actor, slug, Role::Referee, |tx, access| {
            // Another desk may have placed it meanwhile.
            waiting(tx.conn)?;
            loose_records::remove(tx.conn, id)?;
            let Some((table, judgement)) = placing else {
                return tx.note(Note::LooseRecord { round: number, file: loose.file_name.clone(), is_kept: false });
            };
            if !access.looks_after(table) {
                return Err(Error::Conflict(msg!("error-not-your-table", n = table)));
            }
            let mut stored = games::load(tx.conn, access.id(), GameFilter::AtTable(round, table))?
                .pop()
                .ok_or_else(|| Error::Conflict(msg!("error-no-such-table", n = table)))?;
            if stored.verdict.is_some() {
                return Err(Error::Conflict(msg!("error-table-has-record", n = table)));
            }
            records::attach(tx, &mut stored, &record, &judgement, &loose.bytes)
        })
    }
}
