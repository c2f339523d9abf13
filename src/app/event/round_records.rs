//! Records that are sent all at once, for one round or for any. Each finds its game by the players' names or handles.

use std::collections::HashMap;

use crate::app::change::Note;
use crate::app::game::{players_of, records};
use crate::app::{Actor, App, Error, GameAddress, Result};
use crate::record::{self, Judgement, Record};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::loose_records::LooseRecord;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{Conn, games, loose_records};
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
    /// For each side, the words of its name and of its handle.
    names: [[Vec<String>; 2]; 2],
    record: Option<Vec<u8>>,
}

/// The only game with both of the record's names, or of several the only one with its colours. Failing that, the only
/// one with either name, if nobody among the games has the other.
fn game_of(record: &Record, games: &[OpenGame]) -> Option<usize> {
    let written = [&record.black, &record.white].map(|name| name.as_deref().map(name_words).unwrap_or_default());
    let is = |name: &Vec<String>, side: &[Vec<String>; 2]| !name.is_empty() && side.contains(name);
    let fit = |game: &OpenGame| written.iter().filter(|name| game.names.iter().any(|side| is(name, side))).count();
    let has_colours =
        |game: &OpenGame| game.stored.game.black.is_some_and(|black| is(&written[0], &game.names[black.index()]));
    let only = |fits: &dyn Fn(&OpenGame) -> bool| match (0..games.len())
        .filter(|&at| fits(&games[at]))
        .collect::<Vec<_>>()[..]
    {
        [only] => Some(only),
        _ => None,
    };
    only(&|game| fit(game) == 2)
        .or_else(|| only(&|game| fit(game) == 2 && has_colours(game)))
        .or_else(|| only(&|game| fit(game) > 0))
}

fn unpack(sent: &[(&str, &[u8])]) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    let mut room = record::MAX_BUNDLE_BYTES;
    for (name, bytes) in sent {
        files.extend(
            record::unpack(name, bytes, &mut room).map_err(|error| Error::invalid("records", error.in_file(name)))?,
        );
        if files.len() > record::MAX_BUNDLE_FILES {
            return Err(Error::invalid("records", msg!("error-too-many-files", most = record::MAX_BUNDLE_FILES)));
        }
    }
    Ok(files)
}

fn waiting_in(conn: &mut Conn, rounds: &[StoredRound]) -> Result<Vec<LooseRecord>> {
    let each =
        rounds.iter().map(|round| loose_records::of(conn, round.id)).collect::<crate::store::Result<Vec<_>>>()?;
    Ok(each.into_iter().flatten().collect())
}

fn open_games(conn: &mut Conn, all: Vec<StoredGame>) -> Result<Vec<OpenGame>> {
    let mut known = HashMap::new();
    let mut open = Vec::new();
    for stored in all {
        // A league has far more games than players. In Pair Go, partners may change from game to game.
        let cached = stored.game.players.map(|id| known.get(&id).cloned().filter(|_| stored.rated));
        let names = match cached {
            [Some(first), Some(second)] => [first, second],
            _ => players_of(conn, &stored, false)?.map(|own| [name_words(&own.name()), name_words(own.handle())]),
        };
        known.extend(stored.game.players.into_iter().zip(names.clone()));
        let record = stored.verdict.map(|_| crate::store::records::bytes(conn, stored.id)).transpose()?.flatten();
        open.push(OpenGame { stored, names, record });
    }
    Ok(open)
}

impl App {
    /// One round, or with no number all that are published. There is at least one.
    fn published_rounds(&self, actor: &Actor, slug: &str, number: Option<usize>) -> Result<Vec<StoredRound>> {
        let event = self.event(actor, slug)?;
        event.access.require(Role::Referee)?;
        let last = number.unwrap_or(event.published().max(1));
        match event.round(last) {
            Some(round) if round.published => Ok(event.rounds[number.map_or(0, |own| own - 1)..last].to_vec()),
            None if number.is_some() => Err(Error::NotFound),
            Some(_) => Err(Error::Conflict(msg!("error-round-is-draft", n = last))),
            None => Err(Error::Conflict(msg!("not-paired-yet"))),
        }
    }

    pub fn leftovers(&self, actor: &Actor, slug: &str, number: Option<usize>) -> Result<Vec<UnplacedRecord>> {
        let rounds = self.published_rounds(actor, slug, number)?;
        let leftover = |LooseRecord { id, file_name, bytes }| {
            let names = records::read(&bytes).map_or([None, None], |record| [record.black, record.white]);
            UnplacedRecord { id, file_name, names }
        };
        self.view(actor, slug, |conn, _| Ok(waiting_in(conn, &rounds)?.into_iter().map(leftover).collect()))
    }

    /// No game loses the record that it has, and a file that is sent again is not kept twice. One that finds no game
    /// waits with the first of the rounds. Each file is its own write, so that results can be entered in between.
    pub fn deliver_records(
        &self,
        actor: &Actor,
        slug: &str,
        number: Option<usize>,
        sent: &[(&str, &[u8])],
    ) -> Result<UploadSummary> {
        let rounds = self.published_rounds(actor, slug, number)?;
        let files = unpack(sent)?;
        let (mut games, waiting) = self.view(actor, slug, |conn, access| {
            let which =
                if number.is_some() { GameFilter::InRound(rounds[0].id) } else { GameFilter::InStage(rounds[0].stage) };
            let mut stored = games::load(conn, access.id(), which)?;
            stored.retain(|own| rounds.iter().any(|round| Some(round.id) == own.round));
            Ok((open_games(conn, stored)?, waiting_in(conn, &rounds)?))
        })?;
        let mut waiting: HashMap<_, _> = waiting.into_iter().map(|loose| (loose.bytes, Some(loose.id))).collect();
        let mut summary = UploadSummary::default();
        for (name, bytes) in files {
            if games.iter().any(|game| game.record.as_ref() == Some(&bytes)) {
                continue;
            }
            match records::read(&bytes).map(|record| (game_of(&record, &games), record)) {
                Err(error) => summary.refused.push(error.in_file(&name)),
                Ok((Some(at), record)) if games[at].record.is_none() => {
                    let game = &games[at].stored;
                    // A record that waited may find its game now that a handle is known.
                    match waiting.remove(&bytes).flatten() {
                        Some(id) => self.place_leftover(actor, slug, number, id, Some(GameAddress::Id(game.id)))?,
                        None => drop(self.attach_as_read(actor, slug, game, &record, &bytes)?),
                    }
                    games[at].record = Some(bytes);
                    summary.attached += 1;
                }
                Ok(_) if waiting.contains_key(&bytes) => {}
                Ok(_) => {
                    self.change(actor, slug, Role::Referee, |tx, _| {
                        loose_records::insert(tx.conn, rounds[0].id, &name, &bytes)?;
                        tx.note(Note::LooseRecord { round: rounds[0].number, file: name.clone(), is_kept: true })
                    })?;
                    waiting.insert(bytes, None);
                }
            }
        }
        Ok(summary)
    }

    /// Attaches a waiting record to a game of its stage, whose round is counted within that stage. With no game, the
    /// record is discarded.
    pub fn place_leftover(
        &self,
        actor: &Actor,
        slug: &str,
        number: Option<usize>,
        id: i64,
        game: Option<GameAddress>,
    ) -> Result<()> {
        let rounds = self.published_rounds(actor, slug, number)?;
        let waiting = |conn: &mut Conn| {
            let found = rounds.iter().find_map(|round| {
                Some(loose_records::get(conn, round.id, id).transpose()?.map(|own| (own, round.number)))
            });
            Result::Ok(found.ok_or(Error::NotFound)??)
        };
        let (loose, waits_in) = self.view(actor, slug, |conn, _| waiting(conn))?;
        let record = records::read(&loose.bytes).map_err(Error::internal)?;
        let rules = self.event(actor, slug)?.stage.settings.conditions.rules;
        let placing = game.map(|game| (game, Judgement::of(&record, rules)));
        self.change(actor, slug, Role::Referee, |tx, access| {
            // Another desk may have placed it meanwhile.
            waiting(tx.conn)?;
            loose_records::remove(tx.conn, id)?;
            let Some((game, judgement)) = placing else {
                return tx.note(Note::LooseRecord { round: waits_in, file: loose.file_name.clone(), is_kept: false });
            };
            let mut stored = match game {
                GameAddress::Table { round, table } => {
                    let round = rounds.iter().find(|own| own.number == round).ok_or(Error::NotFound)?;
                    let found = games::load(tx.conn, access.id(), GameFilter::AtTable(round.id, table))?.pop();
                    found.ok_or_else(|| Error::Conflict(msg!("error-no-such-table", n = table)))?
                }
                GameAddress::Id(id) => {
                    games::load(tx.conn, access.id(), GameFilter::One(id))?.pop().ok_or(Error::NotFound)?
                }
                GameAddress::Number(_) => return Err(Error::NotFound),
            };
            let table = stored.game.table;
            if !rounds.iter().any(|round| Some(round.id) == stored.round) {
                return Err(Error::NotFound);
            }
            if !access.looks_after(table) {
                return Err(Error::Conflict(msg!("error-not-your-table", n = table)));
            }
            if stored.verdict.is_some() {
                return Err(Error::Conflict(msg!("error-table-has-record", n = table)));
            }
            records::attach(tx, &mut stored, &record, &judgement, &loose.bytes)
        })
    }
}
