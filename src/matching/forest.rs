//! Nested blossoms, their duals, and the matching between the outermost ones.
//!
//! A node is a vertex or a blossom, and the vertices come first. An edge must cost at least the duals of all the nodes
//! that it leaves. A vertex's potential is the sum of the duals of all the nodes that hold it.

use super::Cost;

/// An edge, directed from the vertex `inner` inside a node to the vertex `outer` outside it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    pub inner: usize,
    pub outer: usize,
}

impl Link {
    pub fn reversed(self) -> Self {
        Self { inner: self.outer, outer: self.inner }
    }
}

/// A node's label in the search tree. As the search's clock advances, an even node's dual rises and an odd node's
/// falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    Free,
    Even,
    Odd,
}

/// A blossom's children, each with the edge to the next.
pub type Cycle = Vec<(usize, Link)>;

#[derive(Default)]
pub struct Node {
    pub cycle: Cycle,
    /// The matched edge. It is up to date only for an outermost node, and is recomputed when a blossom is dissolved.
    pub mate: Option<Link>,
    /// The edge by which the search reached this node, if the node is odd.
    pub via: Link,
    dual: Cost,
    size: usize,
    set: usize,
}

/// The vertices of an outermost node. A blossom takes over its largest child's set, so few vertices ever move.
struct Set {
    top: usize,
    label: Label,
    shift: Cost,
}

pub struct Forest {
    pub nodes: Vec<Node>,
    /// The clock of the running search. Stored duals leave out its contribution, which `with_clock` adds.
    pub now: Cost,
    spare: Vec<usize>,
    sets: Vec<Set>,
    set_of: Vec<usize>,
    /// Each vertex's potential, minus the shift of its set.
    unshifted: Vec<Cost>,
}

impl Forest {
    pub fn new(potentials: Vec<Cost>) -> Self {
        let all = 0..potentials.len();
        Self {
            nodes: all.clone().map(|set| Node { dual: potentials[set], size: 1, set, ..Node::default() }).collect(),
            now: Cost::ZERO,
            spare: Vec::new(),
            sets: all.clone().map(|top| Set { top, label: Label::Free, shift: Cost::ZERO }).collect(),
            set_of: all.collect(),
            unshifted: potentials,
        }
    }

    pub fn vertices(&self) -> usize {
        self.unshifted.len()
    }

    pub fn top(&self, vertex: usize) -> usize {
        self.sets[self.set_of[vertex]].top
    }

    pub fn is_top(&self, node: usize) -> bool {
        self.sets[self.nodes[node].set].top == node && self.set_of[self.nodes[node].set] == self.nodes[node].set
    }

    pub fn tops(&self) -> impl Iterator<Item = usize> {
        (0..self.vertices()).filter(|&vertex| self.set_of[vertex] == vertex).map(|set| self.sets[set].top)
    }

    pub fn is_exposed(&self, vertex: usize) -> bool {
        self.nodes[self.top(vertex)].mate.is_none()
    }

    /// The label of the outermost node that contains a vertex.
    pub fn label_at(&self, vertex: usize) -> Label {
        self.sets[self.set_of[vertex]].label
    }

    pub fn label(&self, top: usize) -> Label {
        self.sets[self.nodes[top].set].label
    }

    fn with_clock(&self, stored: Cost, label: Label) -> Cost {
        match label {
            Label::Free => stored,
            Label::Even => stored + self.now,
            Label::Odd => stored - self.now,
        }
    }

    pub fn potential(&self, vertex: usize) -> Cost {
        let set = &self.sets[self.set_of[vertex]];
        self.with_clock(self.unshifted[vertex] + set.shift, set.label)
    }

    /// A node's dual. During a search this is valid only for an outermost node.
    pub fn dual(&self, node: usize) -> Cost {
        self.with_clock(self.nodes[node].dual, self.label(node))
    }

    fn raise(&mut self, top: usize, by: Cost) {
        self.nodes[top].dual += by;
        self.sets[self.nodes[top].set].shift += by;
    }

    pub fn relabel(&mut self, top: usize, label: Label) {
        self.raise(top, self.with_clock(Cost::ZERO, self.label(top)) - self.with_clock(Cost::ZERO, label));
        self.sets[self.nodes[top].set].label = label;
    }

    /// Adds a node's vertices to a list.
    pub fn members(&self, node: usize, list: &mut Vec<usize>) {
        let mut next = list.len();
        list.push(node);
        while let Some(&node) = list.get(next) {
            match self.nodes[node].cycle.split_first() {
                Some((first, rest)) => {
                    list[next] = first.0;
                    list.extend(rest.iter().map(|child| child.0));
                }
                None => next += 1,
            }
        }
    }

    /// Moves a node's vertices to another set, and keeps their potentials.
    fn move_to(&mut self, node: usize, set: usize) {
        let mut members = Vec::new();
        self.members(node, &mut members);
        for vertex in members {
            self.unshifted[vertex] += self.sets[self.set_of[vertex]].shift - self.sets[set].shift;
            self.set_of[vertex] = set;
        }
    }

    pub fn join(&mut self, link: Link) {
        let (a, b) = (self.top(link.inner), self.top(link.outer));
        self.nodes[a].mate = Some(link);
        self.nodes[b].mate = Some(link.reversed());
    }

    /// Shrinks an odd cycle of outermost nodes into an unlabelled blossom. The cycle's first node is the base.
    pub fn shrink(&mut self, cycle: Cycle) -> usize {
        cycle.iter().for_each(|child| self.relabel(child.0, Label::Free));
        let children = || cycle.iter().map(|child| &self.nodes[child.0]);
        let size = children().map(|child| child.size).sum();
        let mate = self.nodes[cycle[0].0].mate;
        let set = children().max_by_key(|child| child.size).map_or(0, |largest| largest.set);
        for &(child, _) in &cycle {
            if self.nodes[child].set != set {
                self.move_to(child, set);
            }
        }
        let blossom = self.spare.pop().unwrap_or_else(|| {
            self.nodes.push(Node::default());
            self.nodes.len() - 1
        });
        self.nodes[blossom] = Node { cycle, mate, size, set, ..Node::default() };
        self.sets[set].top = blossom;
        blossom
    }

    /// Dissolves an outermost blossom, and matches all its children except the child that contains `base`. Returns the
    /// cycle, rotated so that this child is first.
    pub fn dissolve(&mut self, blossom: usize, base: usize) -> Cycle {
        self.relabel(blossom, Label::Free);
        let mut cycle = std::mem::take(&mut self.nodes[blossom].cycle);
        let set = self.nodes[blossom].set;
        for &(child, _) in &cycle {
            let child_set = self.nodes[child].set;
            self.sets[child_set].top = child;
            if child_set != set {
                self.move_to(child, child_set);
            }
        }
        let first = self.top(base);
        let place = cycle.iter().position(|child| child.0 == first).unwrap_or(0);
        cycle.rotate_left(place);
        self.nodes[first].mate = self.nodes[blossom].mate;
        cycle.iter().skip(1).step_by(2).for_each(|child| self.join(child.1));
        self.spare.push(blossom);
        cycle
    }

    /// Lowers the dual of the outermost node that contains a vertex, and unmatches that node.
    fn lower(&mut self, vertex: usize, by: Cost) {
        let top = self.top(vertex);
        if by > Cost::ZERO {
            self.raise(top, Cost::ZERO - by);
            if let Some(link) = self.nodes[top].mate.take() {
                let other = self.top(link.outer);
                self.nodes[other].mate = None;
            }
        }
    }

    fn open(&mut self, vertex: usize) {
        let top = self.top(vertex);
        self.lower(vertex, self.dual(top));
        self.dissolve(top, self.nodes[top].mate.map_or(vertex, |link| link.inner));
    }

    /// Lowers duals until a new edge of this cost is feasible.
    pub fn admit(&mut self, a: usize, b: usize, cost: Cost) {
        while self.top(a) == self.top(b) {
            self.open(a);
        }
        let readiness = |vertex| (self.is_exposed(vertex), self.potential(vertex));
        let end = if readiness(a) >= readiness(b) { a } else { b };
        loop {
            let excess = self.potential(a) + self.potential(b) - cost;
            let top = self.top(end);
            if top == end || excess <= self.dual(top) {
                return self.lower(end, excess);
            }
            self.open(end);
        }
    }

    /// Each vertex's mate. The matching must be perfect.
    pub fn into_mates(mut self) -> Vec<usize> {
        let vertices = self.vertices();
        let mate = |vertex| loop {
            let top = self.top(vertex);
            let link = self.nodes[top].mate.unwrap_or_default();
            if top == vertex {
                return link.outer;
            }
            self.dissolve(top, link.inner);
        };
        (0..vertices).map(mate).collect()
    }
}
