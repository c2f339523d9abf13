//! Finds the edges of the complete graph that violate the duals, without visiting most edges.
//!
//! The vertices are split into a binary tree of blocks. A block is skipped if even its least possible cost and its
//! highest potential cannot make a violation.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::forest::Forest;
use super::{Cost, Graph};

/// The most vertices in a block that is not split.
const LEAF: usize = 8;
/// The most violating edges that one vertex may add in one pass.
const KEPT: usize = 4;

struct Block<S> {
    vertices: Range<usize>,
    span: S,
    halves: Option<[usize; 2]>,
    highest: Cost,
    /// The lowest and highest position in `Nesting` of the block's vertices.
    places: (usize, usize),
}

/// An order of the vertices that keeps each blossom contiguous.
struct Nesting {
    place: Vec<usize>,
    /// A sparse table for range minima. Row 0 holds, for each position, the sum of the duals of the blossoms that
    /// contain both that vertex and the one before it. Row k holds minima over 2^k positions.
    shared: Vec<Vec<Cost>>,
}

impl Nesting {
    fn of(forest: &Forest) -> Self {
        let mut place = vec![0; forest.vertices()];
        let mut row = Vec::new();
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

    /// The sum of the duals of the blossoms that contain both `vertex` and every position from `first` to `last`. That
    /// range must include a position other than the vertex's.
    fn shared(&self, vertex: usize, (first, last): (usize, usize)) -> Cost {
        let first = first.min(self.place[vertex]);
        let last = last.max(self.place[vertex]);
        let k = (last - first).ilog2();
        let row = &self.shared[k as usize];
        row[first + 1].min(row[last + 1 - (1 << k)])
    }
}

pub struct Pricing<'a, G: Graph> {
    graph: &'a G,
    /// The tree of blocks, with each block after its two halves.
    blocks: Vec<Block<G::Span>>,
    /// The state of a linear congruential generator that varies the order of visits, so that vertices do not all pick
    /// the same few of many equal edges. Another sequence would change the pairing that a stored seed gives.
    visit_order: u64,
}

impl<'a, G: Graph> Pricing<'a, G> {
    pub fn new(graph: &'a G) -> Self {
        let mut pricing = Self { graph, blocks: Vec::new(), visit_order: 0 };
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

    /// For each vertex, the `KEPT` edges to later vertices that violate the duals most.
    pub fn violated(&mut self, forest: &Forest) -> Vec<(usize, usize)> {
        let potentials: Vec<_> = (0..forest.vertices()).map(|vertex| forest.potential(vertex)).collect();
        let nesting = Nesting::of(forest);
        self.survey(&potentials, &nesting);
        let mut found = Vec::new();
        let mut waiting = Vec::new();
        for a in 0..potentials.len() {
            let mut worst = ArrayVec::<(Cost, usize), KEPT>::new();
            let slack_below = |threshold: Cost, cost: Cost, potential: Cost, places| {
                let slack = cost.doubled() - potentials[a] - potential;
                (slack < threshold)
                    .then(|| slack + nesting.shared(a, places).doubled())
                    .filter(|&slack| slack < threshold)
            };
            let threshold = |worst: &[(Cost, usize)]| worst.get(KEPT - 1).map_or(Cost::ZERO, |least_bad| least_bad.0);
            waiting.push(self.blocks.len() - 1);
            while let Some(block) = waiting.pop().map(|at| &self.blocks[at]) {
                let Range { start, end } = block.vertices;
                let is_clear = || {
                    slack_below(threshold(&worst), self.graph.floor(a, &block.span), block.highest, block.places)
                        .is_none()
                };
                if end <= a + 1 || (start > a && is_clear()) {
                    continue;
                }
                if let Some([left, right]) = block.halves {
                    self.visit_order = self.visit_order.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                    waiting.extend(if self.visit_order >> 63 == 0 { [left, right] } else { [right, left] });
                    continue;
                }
                for (b, &potential) in potentials.iter().enumerate().take(end).skip(start.max(a + 1)) {
                    let place = nesting.place[b];
                    if let Some(slack) =
                        slack_below(threshold(&worst), self.graph.cost(a, b), potential, (place, place))
                    {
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
