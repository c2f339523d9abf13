use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GenericImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::*;

const NINE: &[u8] = include_bytes!("../../tests/fixtures/photos/nine.jpg");
const THIRTEEN: &[u8] = include_bytes!("../../tests/fixtures/photos/thirteen.jpg");
const NINETEEN: &[u8] = include_bytes!("../../tests/fixtures/photos/nineteen.jpg");
const EXPECTED: &str = include_str!("../../tests/fixtures/photos/expected.tsv");

/// A fixture's corners and board.
fn expected(name: &str) -> (Corners, &'static str) {
    let row: Vec<_> = EXPECTED.lines().find(|row| row.starts_with(name)).unwrap().split('\t').collect();
    let parts: Vec<f32> = row[1].split(',').map(|part| part.parse().unwrap()).collect();
    ([0, 2, 4, 6].map(|at| [parts[at], parts[at + 1]]), row[2])
}

fn board(reading: &Reading) -> String {
    let lines = usize::from(reading.size.lines());
    let mut rows = vec![vec!['.'; lines]; lines];
    for &(point, colour) in &reading.stones {
        rows[usize::from(point.row)][usize::from(point.column)] = if colour == Colour::Black { 'X' } else { 'O' };
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

fn open(bytes: &[u8]) -> DynamicImage {
    image::load_from_memory(bytes).unwrap()
}

fn png(picture: &DynamicImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn read(bytes: &[u8]) -> Result<Reading, PhotoError> {
    Photo::decode(bytes)?.read(None, None)
}

fn assert_corners(reading: &Reading, corners: Corners) {
    let mut parts = reading.corners.as_flattened().iter().zip(corners.as_flattened());
    assert!(parts.all(|(found, real)| (found - real).abs() < 5.0), "{:?}", reading.corners);
}

#[test]
fn each_size_is_found_and_read() {
    for (name, bytes) in [("nine.jpg", NINE), ("thirteen.jpg", THIRTEEN), ("nineteen.jpg", NINETEEN)] {
        let (corners, stones) = expected(name);
        let reading = read(bytes).unwrap();
        assert_eq!(board(&reading), stones);
        assert_corners(&reading, corners);
    }
}

#[test]
fn rough_corners_are_refined_and_give_the_size() {
    let (corners, stones) = expected("thirteen.jpg");
    let slips = [[6.0, -5.0], [-7.0, -4.0], [5.0, 6.0], [8.0, 0.0]];
    let rough = [0, 1, 2, 3].map(|at| [corners[at][0] + slips[at][0], corners[at][1] + slips[at][1]]);
    let reading = Photo::decode(THIRTEEN).unwrap().read(Some(rough), None).unwrap();
    assert_eq!(board(&reading), stones);
    assert_corners(&reading, corners);
}

#[test]
fn the_first_corner_starts_the_first_row() {
    let (mut corners, stones) = expected("nine.jpg");
    corners.rotate_left(2);
    let reading = Photo::decode(NINE).unwrap().read(Some(corners), Size::new(9)).unwrap();
    assert_eq!(board(&reading), stones.chars().rev().collect::<String>());
}

#[test]
fn a_turned_phone_is_read_upright() {
    // One field, the orientation, which says to turn the picture a quarter clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    open(NINE).crop_imm(0, 0, 470, 450).rotate270().write_with_encoder(encoder).unwrap();
    let photo = Photo::decode(&jpeg).unwrap();
    assert_eq!(photo.dimensions(), [470, 450]);
    assert_eq!(board(&photo.read(None, None).unwrap()), expected("nine.jpg").1);
    assert!(!photo.to_jpeg().windows(4).any(|bytes| bytes == b"Exif"));
}

#[test]
fn grey_alpha_and_sixteen_bits_are_read() {
    let (corners, stones) = expected("nine.jpg");
    for picture in [open(NINE).into_luma_alpha8().into(), open(NINE).into_rgba16().into()] {
        let reading = Photo::decode(&png(&picture)).unwrap().read(Some(corners), Size::new(9)).unwrap();
        assert_eq!(board(&reading), stones);
    }
}

#[test]
fn the_board_picture_has_each_stone_in_its_cell() {
    let photo = Photo::decode(NINE).unwrap();
    let reading = photo.read(Some(expected("nine.jpg").0), Size::new(9)).unwrap();
    let jpeg = photo.board_picture(&reading);
    let picture = open(&jpeg).into_luma8();
    assert!(jpeg.len() < 100_000 && picture.dimensions() == (720, 720));
    let levels = |wanted: Colour| {
        let stones = reading.stones.iter().filter(move |&&(_, colour)| colour == wanted);
        stones.map(|(point, _)| picture[(u32::from(point.column) * 80 + 40, u32::from(point.row) * 80 + 40)].0)
    };
    assert!(levels(Colour::Black).max() < levels(Colour::White).min());
}

#[test]
fn a_large_file_is_refused_before_decoding() {
    assert_eq!(read(&vec![0; MAX_BYTES + 1]), Err(PhotoError::TooManyBytes));
    let mut jpeg = NINE.to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[8000_u16.to_be_bytes(); 2].concat());
    assert_eq!(read(&jpeg), Err(PhotoError::TooManyPixels));
}

#[test]
fn a_damaged_file_is_never_read() {
    for bytes in [b"", b"(;GM[1])".as_slice(), &NINE[..100], &png(&open(NINE))[..5000]] {
        assert_eq!(read(bytes), Err(PhotoError::NotAPicture));
    }
    assert!(read(&NINE[..NINE.len() / 2]).is_err());
}

#[test]
fn impossible_corners_are_refused() {
    let photo = Photo::decode(NINE).unwrap();
    let [a, b, c, d] = expected("nine.jpg").0;
    for corners in [[a, d, c, b], [a, c, b, d], [a; 4], [[f32::NAN; 2], b, c, d], [[-900.0; 2], b, c, d]] {
        assert_eq!(photo.read(Some(corners), None), Err(PhotoError::BadCorners));
    }
}

#[test]
fn a_picture_of_nothing_has_no_board() {
    for (width, height) in [(1, 1), (30_000, 1), (300, 60)] {
        let photo = Photo::decode(&png(&RgbImage::from_pixel(width, height, Rgb([200, 160, 90])).into())).unwrap();
        assert_eq!(photo.read(None, None), Err(PhotoError::NoBoard));
        assert!(!photo.to_jpeg().is_empty());
    }
}

#[test]
fn a_cut_off_board_is_not_taken_for_a_smaller_one() {
    for (width, height) in [(480, 380), (325, 310)] {
        assert_eq!(read(&png(&open(NINETEEN).crop_imm(0, 0, width, height))), Err(PhotoError::CutOff));
    }
}

#[test]
fn a_blur_is_refused() {
    assert_eq!(read(&png(&open(NINETEEN).blur(3.0))), Err(PhotoError::Blurred));
}

#[test]
fn an_arm_over_the_stones_is_refused() {
    let mut picture = open(THIRTEEN).into_rgb8();
    picture.copy_from(&RgbImage::from_pixel(70, 220, Rgb([215, 160, 130])), 220, 250).unwrap();
    assert_eq!(read(&png(&picture.into())), Err(PhotoError::Covered));
}

#[test]
fn corners_that_take_in_the_table_are_unclear() {
    let grid = Grid::filling(grid::outline(expected("nineteen.jpg").0, [480; 2]).unwrap(), Size::FULL);
    let shifted = Grid::framed(grid.to_picture, grid::Frame { size: Size::FULL, first: [0, -1] });
    let corners = shifted.corners().map(|corner| corner.map(|part| part as f32));
    assert_eq!(Photo::decode(NINETEEN).unwrap().read(Some(corners), Some(Size::FULL)), Err(PhotoError::Unclear));
}

#[test]
fn another_size_is_named() {
    let photo = Photo::decode(NINE).unwrap();
    for corners in [None, Some(expected("nine.jpg").0)] {
        assert_eq!(photo.read(corners, Size::new(13)), Err(PhotoError::OtherSize(Size::new(9).unwrap())));
    }
}
