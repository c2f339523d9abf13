//! Tells whether SQLite's write-ahead log belongs to the database file beside it.
//!
//! SQLite itself replays any log that it finds, which corrupts a copy that was put back after a crash. So each of
//! Teai's writes leaves a stamp in the file's header, as `user_version`, and a log must continue from the stamp that
//! its file has. The layouts read here are those of <https://sqlite.org/fileformat2.html> and
//! <https://sqlite.org/walformat.html>.

use std::collections::HashMap;
use std::io::{self, Read, Seek, SeekFrom};

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Integer};

use super::Result;

const FILE_MAGIC: &[u8] = b"SQLite format 3\0";
const STAMP_AT: usize = 60;
/// Its last bit says whether checksums read words as big-endian.
const LOG_MAGIC: u32 = 0x377f_0682;
const FRAME_HEADER: usize = 24;
/// In the `-shm` file: the salts of the log that it describes, and how many frames were copied into the database file.
const INDEX_SALTS_AT: usize = 32;
const INDEX_COPIED_AT: usize = 96;

/// Its high half is the low half of the stamp before. The low half is random, so that two histories differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp(u32);

impl Stamp {
    fn next(self, random: u16) -> Self {
        Self(self.0 << 16 | u32::from(random.max(1)))
    }

    fn follows(self, earlier: Self) -> bool {
        self.0 >> 16 == earlier.0 & 0xffff
    }
}

/// Must be inside a write.
pub(super) fn stamp(conn: &mut SqliteConnection) -> Result<()> {
    let last: i32 = diesel::dsl::sql::<Integer>("PRAGMA user_version").get_result(conn)?;
    let random = getrandom::u32().map_err(|error| io::Error::other(error.to_string()))?;
    let Stamp(next) = Stamp(last.cast_unsigned()).next(random as u16);
    Ok(conn.batch_execute(&format!("PRAGMA user_version = {}", next.cast_signed()))?)
}

/// How many rows this connection has changed since it was opened.
pub(super) fn changed_rows(conn: &mut SqliteConnection) -> Result<i64> {
    Ok(diesel::dsl::sql::<BigInt>("SELECT total_changes()").get_result(conn)?)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LogMatch {
    Belongs,
    Foreign,
    Unknown,
}

fn fit_of_stamps(file: Stamp, logged: &[Stamp]) -> LogMatch {
    match logged.first() {
        None => LogMatch::Unknown,
        // A writer that does not stamp, such as Teai's first release, may have begun this log.
        Some(&first) if first == file => LogMatch::Unknown,
        Some(first) if first.follows(file) || logged.contains(&file) => LogMatch::Belongs,
        Some(_) => LogMatch::Foreign,
    }
}

fn four_bytes(bytes: &[u8], at: usize) -> [u8; 4] {
    std::array::from_fn(|offset| bytes[at + offset])
}

fn number(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes(four_bytes(bytes, at))
}

/// False if the input ends first.
fn read_fully(input: &mut impl Read, buffer: &mut [u8]) -> io::Result<bool> {
    match input.read_exact(buffer) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        done => done.map(|()| true),
    }
}

type Checksum = [u32; 2];

fn checksum([mut first, mut second]: Checksum, bytes: &[u8], is_big_endian: bool) -> Checksum {
    let word = if is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
    for pair in bytes.chunks_exact(8) {
        first = first.wrapping_add(word(four_bytes(pair, 0))).wrapping_add(second);
        second = second.wrapping_add(word(four_bytes(pair, 4))).wrapping_add(first);
    }
    [first, second]
}

fn fingerprint(page: &[u8]) -> Checksum {
    checksum([0; 2], page, false)
}

/// One page, as a transaction wrote it.
struct Frame {
    page: u32,
    fingerprint: Checksum,
    /// Only the first page has one.
    stamp: Option<Stamp>,
}

/// What SQLite would replay: the frames of the transactions that were committed.
pub(super) struct Log {
    page_size: usize,
    salts: Vec<u8>,
    frames: Vec<Frame>,
}

impl Log {
    /// `None` if SQLite would replay nothing of it.
    pub fn read(mut input: impl Read) -> io::Result<Option<Self>> {
        let mut header = [0; 32];
        let is_log = read_fully(&mut input, &mut header)? && number(&header, 0) & !1 == LOG_MAGIC;
        let page_size = number(&header, 8) as usize;
        if !is_log || !(512..=65_536).contains(&page_size) {
            return Ok(None);
        }
        let is_big_endian = number(&header, 0) & 1 == 1;
        let salts = header[16..24].to_vec();
        let mut sum = checksum([0; 2], &header[..24], is_big_endian);
        let (mut bytes, mut frames, mut committed) = (vec![0; FRAME_HEADER + page_size], Vec::new(), 0);
        while read_fully(&mut input, &mut bytes)? {
            let (head, content) = bytes.split_at(FRAME_HEADER);
            sum = checksum(checksum(sum, &head[..8], is_big_endian), content, is_big_endian);
            let page = number(head, 0);
            if page == 0 || head[8..16] != salts || sum != [number(head, 16), number(head, 20)] {
                break;
            }
            let stamp = (page == 1).then(|| Stamp(number(content, STAMP_AT)));
            frames.push(Frame { page, fingerprint: fingerprint(content), stamp });
            let is_commit = number(head, 4) > 0;
            if is_commit {
                committed = frames.len();
            }
        }
        frames.truncate(committed);
        Ok((committed > 0).then_some(Self { page_size, salts, frames }))
    }

    /// `index` is the content of the `-shm` file, which may be empty.
    pub fn fit(&self, file: &mut (impl Read + Seek), index: &[u8]) -> io::Result<LogMatch> {
        let mut header = [0; 100];
        file.rewind()?;
        if !read_fully(file, &mut header)? {
            return Ok(LogMatch::Foreign);
        }
        if !header.starts_with(FILE_MAGIC) {
            // The file is damaged, and its log may be what mends it.
            return Ok(LogMatch::Belongs);
        }
        let logged: Vec<_> = self.frames.iter().filter_map(|frame| frame.stamp).collect();
        match fit_of_stamps(Stamp(number(&header, STAMP_AT)), &logged) {
            LogMatch::Unknown => self.fit_of_copied_pages(file, self.copied_frames(index)),
            known => Ok(known),
        }
    }

    fn copied_frames(&self, index: &[u8]) -> usize {
        let is_of_this_log = index.len() >= INDEX_COPIED_AT + 4 && index[INDEX_SALTS_AT..].starts_with(&self.salts);
        if is_of_this_log { u32::from_ne_bytes(four_bytes(index, INDEX_COPIED_AT)) as usize } else { 0 }
    }

    /// The log's own file holds each page that was last written by one of the first `copied` frames.
    fn fit_of_copied_pages(&self, file: &mut (impl Read + Seek), copied: usize) -> io::Result<LogMatch> {
        let last_writes: HashMap<_, _> = self.frames.iter().enumerate().map(|(at, frame)| (frame.page, at)).collect();
        let mut content = vec![0; self.page_size];
        for frame in last_writes.into_values().filter(|&at| at < copied).map(|at| &self.frames[at]) {
            file.seek(SeekFrom::Start(u64::from(frame.page - 1) * self.page_size as u64))?;
            // A page beyond the end may have been vacuumed away.
            if read_fully(file, &mut content)? && fingerprint(&content) != frame.fingerprint {
                return Ok(LogMatch::Foreign);
            }
        }
        Ok(if copied == self.frames.len() { LogMatch::Belongs } else { LogMatch::Unknown })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_belongs_to_the_file_that_it_began_from_or_was_copied_into() {
        let older = Stamp(0).next(7);
        let base = older.next(8);
        let logged = [base.next(9), base.next(9).next(10), base.next(9).next(10).next(0)];
        assert_eq!(fit_of_stamps(base, &logged), LogMatch::Belongs);
        assert_eq!(fit_of_stamps(logged[2], &logged), LogMatch::Belongs);
        for other in [Stamp(0), older, base.next(11), logged[2].next(12)] {
            assert_eq!(fit_of_stamps(other, &logged), LogMatch::Foreign);
        }
    }

    #[test]
    fn stamps_say_nothing_of_a_log_that_was_written_without_them() {
        assert_eq!(fit_of_stamps(Stamp(0), &[]), LogMatch::Unknown);
        assert_eq!(fit_of_stamps(Stamp(0), &[Stamp(0), Stamp(0).next(1)]), LogMatch::Unknown);
    }

    #[test]
    fn bytes_that_are_no_log_replay_nothing() {
        let header = |page_size: u32| [LOG_MAGIC, 3_007_000, page_size].map(u32::to_be_bytes).concat();
        for start in [vec![], header(0), header(513), header(4096), header(u32::MAX)] {
            assert!(Log::read(&start[..]).unwrap().is_none());
            assert!(Log::read(&[start, vec![7; 9_000]].concat()[..]).unwrap().is_none());
        }
    }
}
