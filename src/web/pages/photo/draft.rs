//! A photo's reading while it is being checked. The server keeps none of it: it goes to and fro in the form.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::app::{PictureSource, StoredPhoto};
use crate::photo::{Corners, Reading};
use crate::record::{Position, PositionDraft};
use crate::rules::{Colour, Point, RuleSet};
use crate::text::Keyword;
use crate::web::form::Fields;

const JPEG_ADDRESS: &str = "data:image/jpeg;base64,";

pub struct Draft {
    pub points: PositionDraft,
    /// The point that is being asked about.
    pub selected: Option<Point>,
    /// The board alone, as a JPEG. The page's script holds it back between taps.
    pub picture: Option<Vec<u8>>,
    /// The stored photo that this goes on from, if any.
    pub source: Option<i64>,
    /// Where the board was found, in a photo that has just been read.
    pub corners: Option<Corners>,
}

impl Draft {
    pub fn of_reading(reading: Reading, picture: Vec<u8>, rules: RuleSet) -> Self {
        let points = PositionDraft::new(Position::new(reading.size, &reading.stones), reading.doubtful, rules);
        Self {
            selected: points.next_doubt(),
            points,
            picture: Some(picture),
            source: None,
            corners: Some(reading.corners),
        }
    }

    pub fn of_stored(photo: &StoredPhoto, picture: Option<Vec<u8>>) -> Self {
        let points = PositionDraft::from_counted(&photo.counted);
        Self { selected: points.next_doubt(), points, picture, source: Some(photo.id), corners: None }
    }

    /// A stored picture is never sent back, so that one which has been erased meanwhile stays erased.
    pub fn picture_source(&self) -> Option<PictureSource> {
        self.source.map(PictureSource::Photo).or_else(|| self.picture.clone().map(PictureSource::Sent))
    }

    /// Reads what `hidden_fields` and `picture_address` wrote.
    pub fn read(fields: &Fields) -> Option<Self> {
        let position = Position::parse(fields.get("position")?)?;
        let size = position.size();
        let list = |name| {
            let points = Point::read_list(fields.get(name).unwrap_or_default()).into_iter();
            points.filter(|&point| size.holds(point)).take(size.area().into()).collect::<Vec<_>>()
        };
        let picture = fields.get("picture").and_then(|address| address.strip_prefix(JPEG_ADDRESS));
        Some(Self {
            points: PositionDraft {
                position,
                unchecked: list("unchecked"),
                undecided: list("undecided"),
                decided: list("decided"),
            },
            selected: list("at").pop().or(list("selected").pop()),
            picture: picture.and_then(|encoded| BASE64_STANDARD.decode(encoded).ok()),
            source: fields.parsed("source"),
            corners: None,
        })
    }

    pub fn hidden_fields(&self) -> [(&'static str, String); 6] {
        let list = |points: &[Point]| Point::write_list(points.iter().copied());
        [
            ("position", self.points.position.to_string()),
            ("unchecked", list(&self.points.unchecked)),
            ("undecided", list(&self.points.undecided)),
            ("decided", list(&self.points.decided)),
            ("source", self.source.map(|id| id.to_string()).unwrap_or_default()),
            ("selected", list(self.selected.as_slice())),
        ]
    }

    pub fn picture_address(&self) -> Option<String> {
        Some(format!("{JPEG_ADDRESS}{}", BASE64_STANDARD.encode(self.picture.as_ref()?)))
    }

    /// Takes any answer that was given about the selected point, and goes on to the next point in doubt.
    pub fn answer(&mut self, fields: &Fields, rules: RuleSet) {
        match (self.selected, fields.get("stone"), fields.get("life")) {
            (Some(point), Some(stone), _) => self.points.mend(point, Colour::from_key(stone), rules),
            (Some(point), _, Some(life)) => self.points.decide(point, life == "dead"),
            _ => return,
        }
        self.selected = self.points.next_doubt().or(self.selected);
    }
}
