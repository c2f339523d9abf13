//! Prints results and notices.

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use unicode_width::UnicodeWidthStr;

use super::Result;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Columns lined up for reading
    Text,
    /// Tab-separated, with a header row
    Tsv,
}

#[derive(Args)]
pub struct Output {
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Output {
    /// Prints a table. Cells need no escaping, since Teai's parsers turn tabs and line breaks into spaces.
    pub fn print(&self, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result {
        let rows: Vec<_> = std::iter::once(header.iter().map(|&name| name.to_owned()).collect()).chain(rows).collect();
        let widths: Vec<_> =
            (0..header.len()).map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0)).collect();
        let mut out = BufWriter::new(std::io::stdout().lock());
        for row in rows {
            if self.format == Format::Tsv {
                writeln!(out, "{}", row.join("\t"))?;
            } else {
                let padded = row
                    .iter()
                    .zip(&widths)
                    .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
                writeln!(out, "{}", padded.collect::<String>().trim_end())?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

pub fn print_line(line: &str) -> Result {
    writeln!(std::io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}

pub fn print_bytes(bytes: &[u8]) -> Result {
    let mut out = std::io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush())?;
    Ok(ExitCode::SUCCESS)
}

/// Prints each notice on standard error.
pub fn print_notices(notes: impl IntoIterator<Item = impl std::fmt::Display>) -> Result<()> {
    Ok(notes.into_iter().try_for_each(|note| writeln!(std::io::stderr(), "{note}"))?)
}
