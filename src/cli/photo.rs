//! `teai photo`

use std::path::PathBuf;

use serde::Serialize;

use super::{Result, files, output};
use crate::app::{can_read_photo_of, parse_corners, photo_refusal};
use crate::photo::{self, Corners, Photo};
use crate::record::Position;
use crate::rules::Size;
use crate::text::FileError;

#[derive(clap::Args)]
pub struct Options {
    /// A JPEG or PNG
    file: PathBuf,
    /// The pixels of the four corner points, clockwise from the start of the first row. Otherwise the board is found
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = corners, allow_hyphen_values = true)]
    corners: Option<Corners>,
    /// 9, 13 or 19. Otherwise the size is found
    #[arg(long, value_name = "LINES", value_parser = size)]
    size: Option<Size>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn corners(text: &str) -> std::result::Result<Corners, &'static str> {
    parse_corners(text).ok_or("give eight numbers, separated by commas")
}

fn size(text: &str) -> std::result::Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).filter(|&size| can_read_photo_of(size)).ok_or("use 9, 13 or 19")
}

#[derive(Serialize)]
struct ReadingOutput {
    size: u8,
    corners: [[i32; 2]; 4],
    board: Vec<String>,
    doubtful: Vec<String>,
}

pub fn run(options: &Options) -> Result {
    let read = |bytes: Vec<u8>| {
        let reading = Photo::decode(&bytes).and_then(|photo| photo.read(options.corners, options.size));
        reading.map_err(|error| FileError::whole(photo_refusal(error, options.size)))
    };
    let reading = files::read(&options.file, photo::MAX_BYTES).and_then(read).map_err(files::refusal(&options.file))?;
    let rows = Position::new(reading.size, &reading.stones).to_string();
    if !options.json {
        let names: Vec<_> = reading.doubtful.iter().map(|point| point.name(reading.size)).collect();
        output::print_notices((!names.is_empty()).then(|| format!("Check these points: {}", names.join(", "))))?;
        return output::print_line(&rows.replace('/', "\n"));
    }
    let reading = ReadingOutput {
        size: reading.size.lines(),
        corners: reading.corners.map(|corner| corner.map(|pixel| pixel.round() as i32)),
        board: rows.split('/').map(str::to_owned).collect(),
        doubtful: reading.doubtful.iter().map(|point| point.to_sgf()).collect(),
    };
    output::print_line(&serde_json::to_string(&reading).map_err(std::io::Error::from)?)
}
