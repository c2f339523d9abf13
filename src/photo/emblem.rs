//! A picture to print or show, such as a logo. It is encoded afresh, so it holds nothing but its pixels.

use std::io::Cursor;

use image::ImageFormat;

use super::PhotoError;
use super::picture::decode_within_limits;

pub const MAX_EMBLEM_BYTES: usize = 5 << 20;
/// Enough for 5 cm at 400 dots an inch.
const LONGEST_SIDE: u32 = 800;

/// The picture as a PNG, upright, and with any transparency kept.
pub fn as_emblem(bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
    if bytes.len() > MAX_EMBLEM_BYTES {
        return Err(PhotoError::TooManyBytes);
    }
    let (mut picture, orientation) = decode_within_limits(bytes)?;
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).or(Err(PhotoError::NotAPicture))?;
    Ok(png.into_inner())
}
