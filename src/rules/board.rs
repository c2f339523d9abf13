//! Stones on a grid: chains, liberties and captures.

use super::{Colour, Point, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Vec<Option<Colour>>,
    hash: u128,
}

/// What placing a stone took off the board.
pub struct Removed {
    pub captured: Vec<Point>,
    /// The number of the mover's own stones, in a suicide.
    pub own: usize,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![None; usize::from(size.area())], hash: 0 }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Equal for equal positions (Zobrist hashing).
    pub fn hash(&self) -> u128 {
        self.hash
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row) * usize::from(self.size.lines()) + usize::from(point.column)
    }

    /// The point must be on the board, here and in the methods below.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.cells[self.index(point)]
    }

    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        let index = self.index(point);
        for colour in [self.cells[index], stone].into_iter().flatten() {
            self.hash ^= key(index, colour);
        }
        self.cells[index] = stone;
    }

    pub fn neighbours(&self, Point { column, row }: Point) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        [(column.wrapping_sub(1), row), (column + 1, row), (column, row.wrapping_sub(1)), (column, row + 1)]
            .into_iter()
            .map(|(column, row)| Point::new(column, row))
            .filter(move |&point| size.holds(point))
    }

    /// Puts a stone on an empty point, then lifts the opponent's chains that have no liberty, then its own.
    pub fn place(&mut self, point: Point, colour: Colour) -> Removed {
        self.set(point, Some(colour));
        let mut captured = Vec::new();
        for next in self.neighbours(point) {
            if self.get(next) == Some(!colour) {
                captured.extend(self.lift_if_surrounded(next));
            }
        }
        Removed { captured, own: self.lift_if_surrounded(point).len() }
    }

    fn lift_if_surrounded(&mut self, start: Point) -> Vec<Point> {
        let colour = self.get(start);
        let mut seen = vec![false; self.cells.len()];
        seen[self.index(start)] = true;
        let mut chain = vec![start];
        let mut done = 0;
        while let Some(&stone) = chain.get(done) {
            done += 1;
            for next in self.neighbours(stone) {
                match self.get(next) {
                    None => return Vec::new(),
                    found if found == colour && !std::mem::replace(&mut seen[self.index(next)], true) => {
                        chain.push(next)
                    }
                    _ => {}
                }
            }
        }
        for &stone in &chain {
            self.set(stone, None);
        }
        chain
    }
}

/// A fixed, well-mixed number for each stone on each point.
fn key(index: usize, colour: Colour) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    (0..3).fold((2 * index + colour as usize + 1) as u128, |mixed, _| {
        let spread = mixed.wrapping_mul(ODD);
        spread ^ (spread >> 67)
    })
}
