//! Pixels: decoding them, looking at them through a projection, and encoding them.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, Rgb, RgbImage};

use super::projection::{Pixel, Projection, distance};
use super::{MAX_BYTES, MAX_PIXELS, PhotoError};

/// The most pixels at 8 bits with alpha. Deeper pictures must have fewer pixels.
const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;
/// The longest side that a JPEG can have. It keeps a row's buffers small.
const MAX_SIDE: u32 = 65_535;
/// Leaves a board that spans a quarter of the picture enough pixels a cell.
const KEPT_SIDE: u32 = 1600;
/// A view takes two samples for a pixel, on its diagonal, and would miss thin lines if it spanned more than this many.
const WIDEST_STEP: f64 = 3.0;
/// Interpolation counts in this many parts of a pixel.
const WHOLE: u32 = 64;
const SMALL_SIDE: u32 = 760;
/// An encoded picture takes the first of these qualities that fits in `ENCODED_BYTES`, or else the last.
const QUALITIES: [u8; 5] = [75, 60, 45, 30, 15];
const ENCODED_BYTES: usize = 100_000;

pub struct Picture {
    dimensions: [u32; 2],
    fine: RgbImage,
    /// A third as wide, for views that see much at once.
    coarse: RgbImage,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Self, PhotoError> {
        if bytes.len() > MAX_BYTES {
            return Err(PhotoError::TooManyBytes);
        }
        let (full, orientation) = decode_within_limits(bytes)?;
        let full = full.into_rgb8();
        let (width, height) = full.dimensions();
        let mut fine = DynamicImage::from(shrink(&full, width.max(height).div_ceil(KEPT_SIDE)));
        fine.apply_orientation(orientation);
        let fine = fine.into_rgb8();
        let coarse = shrink(&fine, WIDEST_STEP as u32);
        let on_its_side = matches!(
            orientation,
            Orientation::Rotate90 | Orientation::Rotate270 | Orientation::Rotate90FlipH | Orientation::Rotate270FlipH
        );
        let dimensions = if on_its_side { [height, width] } else { [width, height] };
        Ok(Self { dimensions, fine, coarse })
    }

    pub fn dimensions(&self) -> [u32; 2] {
        self.dimensions
    }

    pub fn holds(&self, [x, y]: Pixel) -> bool {
        let [width, height] = self.dimensions.map(f64::from);
        (0.0..width).contains(&x) && (0.0..height).contains(&y)
    }

    /// A new picture, whose pixels `to_picture` takes to this one's at full size. What lies outside is black.
    pub fn view(&self, to_picture: Projection, [width, height]: [usize; 2]) -> RgbImage {
        let [x, y] = [width as f64 / 2.0, height as f64 / 2.0];
        let step = distance(to_picture.apply([x, y]), to_picture.apply([x + 1.0, y + 1.0])) / 2f64.sqrt();
        let fine_step = step * f64::from(self.fine.width()) / f64::from(self.dimensions[0]);
        let source = if fine_step > WIDEST_STEP { &self.coarse } else { &self.fine };
        let across = f64::from(source.width()) / f64::from(self.dimensions[0]);
        let down = f64::from(source.height()) / f64::from(self.dimensions[1]);
        let to_source = Projection::affine([across / 2.0 - 0.5, down / 2.0 - 0.5], [across, 0.0], [0.0, down]);
        let to_source = to_source.after(to_picture);
        RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let mut sum = [0; 3];
            for aside in [-0.25, 0.25] {
                add_sample(&mut sum, source, to_source.apply([f64::from(x) + aside, f64::from(y) + aside]));
            }
            Rgb(sum.map(|part| (part / (2 * WHOLE * WHOLE)) as u8))
        })
    }

    pub fn small(&self) -> RgbImage {
        let picture = DynamicImage::from(self.fine.clone());
        let fits = picture.width().max(picture.height()) <= SMALL_SIDE;
        if fits { picture } else { picture.thumbnail(SMALL_SIDE, SMALL_SIDE) }.into_rgb8()
    }
}

/// The pixels as they are stored, and how to turn them upright. Too many are refused before decoding.
pub fn decode_within_limits(bytes: &[u8]) -> Result<(DynamicImage, Orientation), PhotoError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().or(Err(PhotoError::NotAPicture))?;
    reader.limits(limits());
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS || decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(PhotoError::TooManyPixels);
    }
    if width == 0 || height == 0 {
        return Err(PhotoError::NotAPicture);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(refusal)?, orientation))
}

/// The width and height that a picture's header gives. Nothing is decoded.
pub fn dimensions_of(bytes: &[u8]) -> Option<[u32; 2]> {
    Some(ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_dimensions().ok()?.into())
}

fn limits() -> Limits {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    limits
}

fn refusal(error: ImageError) -> PhotoError {
    match error {
        ImageError::Limits(_) => PhotoError::TooManyPixels,
        _ => PhotoError::NotAPicture,
    }
}

/// Averages squares of `factor` pixels a side, and drops what is left over at the edges. The `image` crate's own
/// `thumbnail` takes longer than decoding does.
fn shrink(picture: &RgbImage, factor: u32) -> RgbImage {
    if factor == 1 {
        return picture.clone();
    }
    let across = factor.min(picture.width());
    let down = factor.min(picture.height());
    let mut small = RgbImage::new(picture.width() / across, picture.height() / down);
    let mut sums = vec![0; picture.width() as usize * 3];
    let bands = picture.chunks_exact(sums.len() * down as usize);
    for (band, small_row) in bands.zip(small.rows_mut()) {
        sums.fill(0);
        for row in band.chunks_exact(sums.len()) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u32::from(level));
        }
        for (columns, pixel) in sums.as_chunks::<3>().0.chunks_exact(across as usize).zip(small_row) {
            let sum = columns.iter().fold([0; 3], |sum, one| [sum[0] + one[0], sum[1] + one[1], sum[2] + one[2]]);
            pixel.0 = sum.map(|part| (part / (across * down)) as u8);
        }
    }
    small
}

/// Adds the colour at a place, interpolated, times `WHOLE` squared.
fn add_sample(sum: &mut [u32; 3], source: &RgbImage, [x, y]: Pixel) {
    let inside = x >= 0.0 && y >= 0.0 && x < f64::from(source.width() - 1) && y < f64::from(source.height() - 1);
    if !inside {
        return;
    }
    let x = (x * f64::from(WHOLE)) as u32;
    let y = (y * f64::from(WHOLE)) as u32;
    let row = source.width() as usize * 3;
    let first = (y / WHOLE) as usize * row + (x / WHOLE) as usize * 3;
    let upper = &source.as_raw()[first..first + 6];
    let lower = &source.as_raw()[first + row..first + row + 6];
    let right = x % WHOLE;
    let below = y % WHOLE;
    let along = |pair: &[u8], part: usize| u32::from(pair[part]) * (WHOLE - right) + u32::from(pair[part + 3]) * right;
    sum[0] += along(upper, 0) * (WHOLE - below) + along(lower, 0) * below;
    sum[1] += along(upper, 1) * (WHOLE - below) + along(lower, 1) * below;
    sum[2] += along(upper, 2) * (WHOLE - below) + along(lower, 2) * below;
}

pub fn encode(picture: &RgbImage) -> Vec<u8> {
    let mut jpeg = Vec::new();
    for quality in QUALITIES {
        jpeg.clear();
        let encoded = JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(picture);
        if encoded.is_ok() && jpeg.len() < ENCODED_BYTES {
            break;
        }
    }
    jpeg
}
