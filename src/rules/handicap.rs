//! Where handicap stones go.

use super::{Point, Size};

pub const MAX_HANDICAP: u8 = 25;

/// The points of handicap stones 10 to 25 on 19×19, as SGF coordinates.
const BEYOND_NINE: &str = "mg gm mm gg qc cq qq cc jc jq cj qj gj mj jg jm";

/// The fixed points for a handicap. Returns `None` if this board has no customary points for that many stones.
pub fn fixed_points(size: Size, handicap: u8) -> Option<Vec<Point>> {
    let lines = size.lines();
    let most = match lines {
        _ if size.columns() != size.rows() => 0,
        19 => MAX_HANDICAP,
        9.. if lines % 2 == 1 => 9,
        7.. => 4,
        _ => 0,
    };
    if !(2..=most).contains(&handicap) {
        return None;
    }
    let near = if lines >= 13 { 3 } else { 2 };
    let middle = lines / 2;
    let far = lines - 1 - near;
    let around = [
        (far, near),
        (near, far),
        (far, far),
        (near, near),
        (near, middle),
        (far, middle),
        (middle, near),
        (middle, far),
    ];
    let on_stars = handicap.min(9);
    let centre = (on_stars >= 5 && on_stars % 2 == 1).then_some((middle, middle));
    let stars = around.into_iter().take(usize::from(on_stars) - usize::from(centre.is_some())).chain(centre);
    let beyond = BEYOND_NINE.split(' ').filter_map(Point::from_sgf).take(usize::from(handicap - on_stars));
    Some(stars.map(|(column, row)| Point::new(column, row)).chain(beyond).collect())
}

/// Whether the stones are on the fixed points, in any rotation or reflection. Any pattern of more than nine stones is
/// accepted, since customs differ.
pub fn is_fixed_pattern(size: Size, stones: &[Point]) -> bool {
    let fixed =
        u8::try_from(stones.len()).ok().filter(|&stones| stones <= 9).and_then(|stones| fixed_points(size, stones));
    let mirror = |line: u8, mirrored| if mirrored { size.lines() - 1 - line } else { line };
    fixed.is_none_or(|fixed| {
        (0..8).any(|view| {
            fixed.iter().all(|point| {
                let column = mirror(point.column, view & 1 != 0);
                let row = mirror(point.row, view & 2 != 0);
                stones.contains(&if view & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) })
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(lines: u8, handicap: u8) -> Option<String> {
        let size = Size::new(lines).unwrap();
        Some(fixed_points(size, handicap)?.iter().map(|point| point.name(size)).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn stones_go_on_the_star_points() {
        assert_eq!(names(19, 3).unwrap(), "Q16 D4 Q4");
        assert_eq!(names(19, 7).unwrap(), "Q16 D4 Q4 D16 D10 Q10 K10");
        assert_eq!(names(13, 8).unwrap(), "K10 D4 K4 D10 D7 K7 G10 G4");
        assert_eq!(names(9, 5).unwrap(), "G7 C3 G3 C7 E5");
        assert!(names(19, 25).unwrap().ends_with("K10 N13 G7 N7 G13 R17 C3 R3 C17 K17 K3 C10 R10 G10 N10 K13 K7"));
    }

    #[test]
    fn the_fixed_pattern_may_be_turned() {
        let fits =
            |text: &str| is_fixed_pattern(Size::FULL, &text.split(' ').filter_map(Point::from_sgf).collect::<Vec<_>>());
        assert_eq!(["pd dp dd", "dd pp", "dd pd", "aa ab"].map(fits), [true, true, false, false]);
    }

    #[test]
    fn give_first_and_big_handicaps_on_small_boards_have_no_fixed_points() {
        assert_eq!((names(19, 1), names(13, 10), names(5, 2)), (None, None, None));
    }
}
