//! Testing the duals against every edge of the complete graph, without looking at most of them.
//!
//! The vertices are halved again and again into blocks. A block whose least possible cost is more than its highest
//! potential can use is passed over whole.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::forest::Forest;
use super::{Cost, Graph};

/// The vertices of the smallest block.
const LEAF: usize = 8;
/// The edges that one vertex may add in one pass.
const KEPT: usize = 4;

struct Block<S> {
    vertices: Range<usize>,
    span: S,
    halves: Option<[usize; 2]>,
    highest: Cost,
    /// The first and last of its vertices' places in `Nesting`.
    places: (usize, usize),
}

/// The vertices in an order that keeps each blossom together.
struct Nesting {
    place: Vec<usize>,
    /// In row k: the least, over 2^k places, of the duals that hold both a vertex and the one before it.
    shared: Vec<Vec<Cost>>,
}

impl Nesting {
    fn of(forest: &Forest) -> Self {
        let (mut place, mut row) = (vec![0; forest.vertices()], Vec::new());
        let mut waiting: Vec<_> = forest.tops().map(|top| (top, Cost::ZERO, Cost::ZERO)).collect();
        while let Some((node, around, with_last)) = waiting.pop() {
            let Some((first, rest)) = forest.nodes[node].cycle.split_first() else {
                place[node] = row.len();
                row.push(with_last);
                continue;
            };
            let around = around + forest.dual(node);
            waiting.extend(rest.iter().map(|child| (child.0, around, around)).chain([(first.0, around, with_last)]));
        }
        let mut shared = vec![row];
        for width in (0..).map(|k| 1 << k).take_while(|width| 2 * width <= place.len()) {
            let last = &shared[shared.len() - 1];
            shared.push(last.iter().zip(&last[width..]).map(|(a, b)| *a.min(b)).collect());
        }
        Self { place, shared }
    }

    /// The duals that hold a vertex and every place from `first` to `last`. They are not all the vertex's own place.
    fn shared(&self, vertex: usize, (first, last): (usize, usize)) -> Cost {
        let (first, last) = (first.min(self.place[vertex]), last.max(self.place[vertex]));
        let k = (last - first).ilog2();
        let row = &self.shared[k as usize];
        row[first + 1].min(row[last + 1 - (1 << k)])
    }
}

pub struct Pricing<'a, G: Graph> {
    graph: &'a G,
    /// Each comes after its halves.
    blocks: Vec<Block<G::Span>>,
    /// Varies which of equally bad edges are found first, so that the vertices do not all pick the same few.
    dice: u64,
}

impl<'a, G: Graph> Pricing<'a, G> {
    pub fn new(graph: &'a G) -> Self {
        let mut pricing = Self { graph, blocks: Vec::new(), dice: 0 };
        if graph.vertices() > 0 {
            pricing.split(0..graph.vertices());
        }
        pricing
    }

    fn split(&mut self, vertices: Range<usize>) -> usize {
        let middle = vertices.start.midpoint(vertices.end);
        let halves = (vertices.len() > LEAF)
            .then(|| [vertices.start..middle, middle..vertices.end].map(|half| self.split(half)));
        let span = self.graph.span(vertices.clone());
        self.blocks.push(Block { vertices, span, halves, highest: Cost::ZERO, places: (0, 0) });
        self.blocks.len() - 1
    }

    fn survey(&mut self, potentials: &[Cost], nesting: &Nesting) {
        let both =
            |a: (Cost, (usize, usize)), b: (Cost, (usize, usize))| (a.0.max(b.0), (a.1.0.min(b.1.0), a.1.1.max(b.1.1)));
        for at in 0..self.blocks.len() {
            let of_vertex = |vertex: usize| (potentials[vertex], (nesting.place[vertex], nesting.place[vertex]));
            let of_block = |half: usize| (self.blocks[half].highest, self.blocks[half].places);
            let whole = match self.blocks[at].halves {
                Some([left, right]) => both(of_block(left), of_block(right)),
                None => self.blocks[at].vertices.clone().map(of_vertex).reduce(both).unwrap_or_default(),
            };
            (self.blocks[at].highest, self.blocks[at].places) = whole;
        }
    }

    /// For each vertex, the few edges to later ones that violate the duals most.
    pub fn violated(&mut self, forest: &Forest) -> Vec<(usize, usize)> {
        let potentials: Vec<_> = (0..forest.vertices()).map(|vertex| forest.potential(vertex)).collect();
        let nesting = Nesting::of(forest);
        self.survey(&potentials, &nesting);
        let (mut found, mut waiting) = (Vec::new(), Vec::new());
        for a in 0..potentials.len() {
            let mut worst = ArrayVec::<(Cost, usize), KEPT>::new();
            let slack_below = |bar: Cost, cost: Cost, potential: Cost, places| {
                let slack = cost.doubled() - potentials[a] - potential;
                (slack < bar).then(|| slack + nesting.shared(a, places).doubled()).filter(|&slack| slack < bar)
            };
            let bar = |worst: &[(Cost, usize)]| worst.get(KEPT - 1).map_or(Cost::ZERO, |least_bad| least_bad.0);
            waiting.push(self.blocks.len() - 1);
            while let Some(block) = waiting.pop().map(|at| &self.blocks[at]) {
                let Range { start, end } = block.vertices;
                let is_clear = || {
                    slack_below(bar(&worst), self.graph.floor(a, &block.span), block.highest, block.places).is_none()
                };
                if end <= a + 1 || (start > a && is_clear()) {
                    continue;
                }
                if let Some([left, right]) = block.halves {
                    self.dice = self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                    waiting.extend(if self.dice >> 63 == 0 { [left, right] } else { [right, left] });
                    continue;
                }
                for (b, &potential) in potentials.iter().enumerate().take(end).skip(start.max(a + 1)) {
                    let place = nesting.place[b];
                    if let Some(slack) = slack_below(bar(&worst), self.graph.cost(a, b), potential, (place, place)) {
                        worst.truncate(KEPT - 1);
                        worst.insert(worst.partition_point(|known| known.0 <= slack), (slack, b));
                    }
                }
            }
            found.extend(worst.into_iter().map(|(_, b)| (a, b)));
        }
        found
    }
}
