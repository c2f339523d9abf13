//! Minimum-cost perfect matching on a complete graph. Nothing here is specific to Go.
//!
//! Edmonds's blossom algorithm runs on a few likely edges. Its duals are then tested against every other edge, and
//! violating edges are added until there are none. Duals that no edge violates prove that the matching is the cheapest.
//! Costs are doubled internally, which keeps every dual an integer.

mod cost;
mod forest;
mod pricing;
mod search;
#[cfg(test)]
pub mod tests;

use std::ops::Range;

pub use cost::Cost;
use forest::Forest;
use pricing::Pricing;
use search::Search;

/// A complete graph on an even number of vertices. It is solved fastest if similar vertices are numbered together.
pub trait Graph {
    /// A summary of a range of vertices, from which `floor` computes its bound.
    type Span;

    fn vertices(&self) -> usize;

    /// The cost of an edge. Requires `a < b`.
    fn cost(&self, a: usize, b: usize) -> Cost;

    /// The edges to try first. They affect speed and the choice among equally cheap matchings, but never the total
    /// cost.
    fn likely(&self) -> Vec<(usize, usize)>;

    fn span(&self, vertices: Range<usize>) -> Self::Span;

    /// A lower bound on the cost from `a` to any vertex of `span`. Every vertex of the span comes after `a`.
    fn floor(&self, a: usize, span: &Self::Span) -> Cost;
}

/// Adjacency lists: each vertex's neighbours, with the doubled cost of the edge.
struct Edges(Vec<Vec<(usize, Cost)>>);

impl Edges {
    fn add(&mut self, graph: &impl Graph, a: usize, b: usize) -> Cost {
        let cost = graph.cost(a.min(b), a.max(b)).doubled();
        self.0[a].push((b, cost));
        self.0[b].push((a, cost));
        cost
    }
}

fn solve(graph: &impl Graph) -> Forest {
    let vertices = graph.vertices();
    let mut edges = Edges(vec![Vec::new(); vertices]);
    // Joining each vertex to the next makes sure that there is a perfect matching.
    for (a, b) in graph.likely().into_iter().chain((1..vertices).map(|b| (b - 1, b))) {
        if a != b && edges.0[a].iter().all(|&(known, _)| known != b) {
            edges.add(graph, a, b);
        }
    }
    let half_the_least =
        |neighbours: &Vec<(usize, Cost)>| neighbours.iter().map(|edge| edge.1.halved()).min().unwrap_or_default();
    let mut forest = Forest::new(edges.0.iter().map(half_the_least).collect());
    let mut search = Search::default();
    let mut pricing = Pricing::new(graph);
    loop {
        for vertex in 0..vertices {
            if forest.is_exposed(vertex) {
                search.augment(&mut forest, &edges, vertex);
            }
        }
        let violated = pricing.violated(&forest);
        if violated.is_empty() {
            return forest;
        }
        for (a, b) in violated {
            forest.admit(a, b, edges.add(graph, a, b));
        }
    }
}

/// Finds the cheapest perfect matching, and returns each vertex's mate.
pub fn cheapest(graph: &impl Graph) -> Vec<usize> {
    solve(graph).into_mates()
}

/// A graph given by its number of vertices and a non-negative cost function. It has no useful lower bounds, so it is
/// fast only when small.
pub struct Small<F>(pub usize, pub F);

impl<F: Fn(usize, usize) -> Cost> Graph for Small<F> {
    type Span = ();

    fn vertices(&self) -> usize {
        self.0
    }

    fn cost(&self, a: usize, b: usize) -> Cost {
        self.1(a, b)
    }

    fn likely(&self) -> Vec<(usize, usize)> {
        (0..self.0).flat_map(|b| (b.saturating_sub(32)..b).map(move |a| (a, b))).collect()
    }

    fn span(&self, _: Range<usize>) {}

    fn floor(&self, _: usize, (): &()) -> Cost {
        Cost::ZERO
    }
}

/// Each edge of a matching once, with its lower vertex first.
pub fn pairs(mates: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    mates.iter().copied().enumerate().filter(|(a, b)| a < b)
}
