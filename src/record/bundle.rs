//! Unpacks a zip of game records.

use std::io::{Cursor, Read};

use super::MAX_BYTES;
use crate::text::{FileError, decode, msg, one_line};

pub const MAX_BUNDLE_BYTES: usize = 16 << 20;
pub const MAX_BUNDLE_FILES: usize = 2_000;

/// A file's name and its bytes.
pub type File = (String, Vec<u8>);

/// Whether a path is a hidden or system file, such as a file manager adds to a zip.
fn is_system_file(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
    path.split(['/', '\\']).any(|part| is_hidden(part) || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
}

/// The files in a zip, or the file itself if it is not a zip. `room` is the budget of unpacked bytes, and is reduced.
pub fn unpack(name: &str, bytes: &[u8], room: &mut usize) -> Result<Vec<File>, FileError> {
    if !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"PK\x05\x06") {
        return Ok(vec![(name.to_owned(), bytes.to_vec())]);
    }
    let damaged =
        |cause: &dyn std::error::Error| FileError::whole(msg!("error-zip-damaged", cause = cause.to_string()));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    if archive.len() > MAX_BUNDLE_FILES {
        return Err(FileError::whole(msg!("error-too-many-files", most = MAX_BUNDLE_FILES)));
    }
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let path = one_line(&decode(entry.name_raw(), None));
        if entry.is_dir() || is_system_file(&path) {
            continue;
        }
        // The stated size may be false. One byte past the limit is enough for the record's reader to refuse the file.
        let mut bytes = Vec::new();
        entry.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        let too_large = || FileError::whole(msg!("error-zip-too-large", megabytes = MAX_BUNDLE_BYTES >> 20));
        *room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        files.push((path, bytes));
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            writer.write_all(bytes).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    #[test]
    fn a_zip_gives_its_files_without_a_file_managers_litter() {
        let zip = zipped(&[("第一轮/a.sgf", b"one"), ("__MACOSX/._a.sgf", b"x"), (".DS_Store", b"x")]);
        assert_eq!(unpack("r.zip", &zip, &mut 100).unwrap(), [("第一轮/a.sgf".to_owned(), b"one".to_vec())]);
    }

    #[test]
    fn a_zip_that_is_cut_short_or_unpacks_too_far_is_refused() {
        let zip = zipped(&[("a.sgf", &[b' '; 101])]);
        assert!(unpack("r.zip", &zip, &mut 100).unwrap_err().to_string().contains("unpacks to more than"));
        assert!(unpack("r.zip", &zip[..30], &mut 1000).unwrap_err().to_string().contains("cannot be opened"));
    }
}
