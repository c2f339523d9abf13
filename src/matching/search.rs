//! One alternating tree, grown from an exposed node until it reaches another. Duals follow a clock, as in Dijkstra's
//! algorithm, and a queue says which edge becomes tight next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::forest::{Forest, Label, Link};
use super::{Cost, Edges};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    /// An edge may have become tight. Holds the vertex, and the edge's index in that vertex's list.
    Tight(u32, u32),
    /// An odd blossom's dual may have reached zero.
    Spent(u32),
}

#[derive(Default)]
pub struct Search {
    /// Events that happen at the current time. Most searches end among these, so later events are sorted only on
    /// demand.
    due: VecDeque<Event>,
    unsorted: Vec<Reverse<(Cost, Event)>>,
    sorted: BinaryHeap<Reverse<(Cost, Event)>>,
    /// The edge from the tree to an exposed node that becomes tight first, with its time.
    exit: Option<(Cost, Link)>,
    /// A vertex of each node that has been labelled.
    labelled: Vec<usize>,
    /// Vertices whose edges are yet to be queued.
    unscanned: Vec<usize>,
    /// For each node, the number of the last call to `fork` that visited it.
    passed: Vec<usize>,
    climbs: usize,
}

/// The edge from a node of the tree towards its root.
fn upward(forest: &Forest, top: usize) -> Option<Link> {
    if forest.label(top) == Label::Odd { Some(forest.nodes[top].via) } else { forest.nodes[top].mate }
}

impl Search {
    /// Finds an augmenting path from the exposed node that contains `root`, and flips the matching along it.
    pub fn augment(&mut self, forest: &mut Forest, edges: &Edges, root: usize) {
        self.make_even(forest, forest.top(root));
        loop {
            while let Some(vertex) = self.unscanned.pop().filter(|_| self.is_before_exit(forest.now)) {
                self.scan(forest, edges, vertex);
            }
            let Some((time, event)) = self.next(forest.now).filter(|next| self.is_before_exit(next.0)) else { break };
            forest.now = time;
            match event {
                Event::Tight(vertex, edge) => {
                    self.follow(forest, vertex as usize, edges.0[vertex as usize][edge as usize])
                }
                Event::Spent(node) => self.expand(forest, node as usize),
            }
        }
        if let Some((time, mut link)) = self.exit.take() {
            forest.now = time;
            loop {
                let former = forest.nodes[forest.top(link.inner)].mate;
                forest.join(link);
                let Some(former) = former else { break };
                link = forest.nodes[forest.top(former.outer)].via.reversed();
            }
        }
        self.labelled.drain(..).for_each(|vertex| forest.relabel(forest.top(vertex), Label::Free));
        self.due.clear();
        self.unsorted.clear();
        self.sorted.clear();
        self.unscanned.clear();
        forest.now = Cost::ZERO;
    }

    fn next(&mut self, now: Cost) -> Option<(Cost, Event)> {
        if let Some(event) = self.due.pop_front() {
            return Some((now, event));
        }
        let exit = self.exit.map(|(time, _)| time);
        self.sorted.extend(self.unsorted.drain(..).filter(|event| exit.is_none_or(|exit| event.0.0 < exit)));
        self.sorted.pop().map(|next| next.0)
    }

    fn is_before_exit(&self, time: Cost) -> bool {
        self.exit.is_none_or(|(exit, _)| time < exit)
    }

    fn expect(&mut self, now: Cost, time: Cost, event: Event) {
        if time == now {
            self.due.push_back(event);
        } else if self.is_before_exit(time) {
            self.unsorted.push(Reverse((time, event)));
        }
    }

    fn scan(&mut self, forest: &Forest, edges: &Edges, vertex: usize) {
        let top = forest.top(vertex);
        let label = forest.label_at(vertex);
        let potential = forest.potential(vertex);
        for (edge, &(other, cost)) in (0..).zip(&edges.0[vertex]) {
            let slack = || cost - potential - forest.potential(other);
            let time = match (label, forest.label_at(other)) {
                (Label::Even, Label::Even) if forest.top(other) != top => forest.now + slack().halved(),
                (Label::Even, Label::Free) | (Label::Free, Label::Even) => forest.now + slack(),
                _ => continue,
            };
            if forest.label_at(other) != Label::Free || !forest.is_exposed(other) {
                self.expect(forest.now, time, Event::Tight(vertex as u32, edge));
            } else if self.is_before_exit(time) {
                self.exit = Some((time, Link { inner: vertex, outer: other }));
            }
        }
    }

    fn make_even(&mut self, forest: &mut Forest, top: usize) {
        forest.relabel(top, Label::Even);
        forest.members(top, &mut self.unscanned);
        self.labelled.extend(self.unscanned.last());
    }

    fn make_odd(&mut self, forest: &mut Forest, via: Link) {
        let top = forest.top(via.inner);
        forest.relabel(top, Label::Odd);
        forest.nodes[top].via = via;
        self.labelled.push(via.inner);
        if top >= forest.vertices() {
            self.expect(forest.now, forest.now + forest.dual(top), Event::Spent(top as u32));
        }
    }

    /// Adds a matched pair of nodes to the tree.
    fn grow(&mut self, forest: &mut Forest, via: Link) {
        self.make_odd(forest, via);
        if let Some(mate) = forest.nodes[forest.top(via.inner)].mate {
            self.make_even(forest, forest.top(mate.outer));
        }
    }

    fn follow(&mut self, forest: &mut Forest, inner: usize, (outer, cost): (usize, Cost)) {
        if forest.top(inner) == forest.top(outer) || forest.potential(inner) + forest.potential(outer) != cost {
            return;
        }
        let link = Link { inner, outer };
        match (forest.label_at(inner), forest.label_at(outer)) {
            (Label::Even, Label::Even) => self.shrink(forest, link),
            (Label::Even, Label::Free) => self.grow(forest, link.reversed()),
            (Label::Free, Label::Even) => self.grow(forest, link),
            _ => {}
        }
    }

    /// The lowest common ancestor of an edge's two ends. The ends climb alternately, so neither goes far past it.
    fn fork(&mut self, forest: &Forest, link: Link) -> usize {
        self.climbs += 1;
        self.passed.resize(forest.nodes.len(), 0);
        let mut climber = Some(forest.top(link.inner));
        let mut other = Some(forest.top(link.outer));
        loop {
            if let Some(node) = climber {
                if std::mem::replace(&mut self.passed[node], self.climbs) == self.climbs {
                    return node;
                }
                climber = upward(forest, node).map(|up| forest.top(up.outer));
            }
            std::mem::swap(&mut climber, &mut other);
        }
    }

    fn shrink(&mut self, forest: &mut Forest, link: Link) {
        let fork = self.fork(forest, link);
        let path = |vertex: usize| {
            let up = |vertex: usize| upward(forest, forest.top(vertex)).filter(|_| forest.top(vertex) != fork);
            std::iter::successors(up(vertex), |below| up(below.outer)).collect::<Vec<_>>()
        };
        let down = path(link.inner).into_iter().rev().map(Link::reversed);
        let cycle: Vec<_> =
            down.chain([link]).chain(path(link.outer)).map(|link| (forest.top(link.inner), link)).collect();
        for &(child, _) in cycle.iter().filter(|child| forest.label(child.0) == Label::Odd) {
            forest.members(child, &mut self.unscanned);
        }
        let blossom = forest.shrink(cycle);
        forest.relabel(blossom, Label::Even);
    }

    /// Expands an odd blossom whose dual is zero. The even-length path from the tree's entry to the base stays in the
    /// tree, and the other children become unlabelled.
    fn expand(&mut self, forest: &mut Forest, blossom: usize) {
        let is_spent =
            forest.is_top(blossom) && forest.label(blossom) == Label::Odd && forest.dual(blossom) == Cost::ZERO;
        let Some(mate) = forest.nodes[blossom].mate.filter(|_| is_spent) else { return };
        let mut via = forest.nodes[blossom].via;
        let cycle = forest.dissolve(blossom, mate.inner);
        let mut at = cycle.iter().position(|child| child.0 == forest.top(via.inner)).unwrap_or(0);
        while at != 0 {
            self.grow(forest, via);
            if at % 2 == 1 {
                via = cycle[at + 1].1.reversed();
                at = (at + 2) % cycle.len();
            } else {
                via = cycle[at - 2].1;
                at -= 2;
            }
        }
        self.make_odd(forest, via);
        for &(child, _) in cycle.iter().filter(|child| forest.label(child.0) == Label::Free) {
            forest.members(child, &mut self.unscanned);
        }
    }
}
