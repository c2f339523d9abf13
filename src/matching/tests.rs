//! Tests the matching against brute force, and checks its optimality proof without using the pricing code.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Checks that the duals bound every perfect matching from below, and that the one found costs just that bound.
pub fn assert_proven(graph: &impl Graph) {
    let forest = solve(graph);
    let vertices = graph.vertices();
    let mut bound = Cost::ZERO;
    let mut nodes = forest.tops().collect::<Vec<_>>();
    // For each vertex, the nodes around it from the outside in, each with the sum of the duals so far.
    let mut around = vec![vec![(usize::MAX, Cost::ZERO)]; vertices];
    while let Some(node) = nodes.pop() {
        let mut members = Vec::new();
        let dual = forest.dual(node);
        forest.members(node, &mut members);
        assert!(members.len() % 2 == 1 && (members.len() == 1 || dual >= Cost::ZERO));
        for vertex in members {
            let so_far = around[vertex].last().unwrap().1;
            around[vertex].push((node, so_far + dual));
        }
        bound += dual;
        nodes.extend(forest.nodes[node].cycle.iter().map(|child| child.0));
    }
    for (a, b) in (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let shared = around[a].iter().zip(&around[b]).take_while(|(a, b)| a.0 == b.0).last().unwrap().0.1;
        let crossed = around[a].last().unwrap().1 + around[b].last().unwrap().1 - shared.doubled();
        assert!(graph.cost(a, b).doubled() >= crossed, "the edge from {a} to {b} violates the duals");
    }
    let mates = forest.into_mates();
    assert!((0..vertices).all(|a| mates[a] != a && mates[mates[a]] == a));
    assert_eq!(total(graph, &mates).doubled(), bound);
}

fn total(graph: &impl Graph, mates: &[usize]) -> Cost {
    pairs(mates).map(|(a, b)| graph.cost(a, b)).sum()
}

fn brute_force(free: &[usize], graph: &impl Graph) -> Cost {
    let Some((&first, rest)) = free.split_first() else { return Cost::ZERO };
    let with = |&mate: &usize| {
        let others: Vec<_> = rest.iter().copied().filter(|&other| other != mate).collect();
        graph.cost(first, mate) + brute_force(&others, graph)
    };
    rest.iter().map(with).min().unwrap()
}

/// Points in a plane, which make deep blossoms. No edge is likely, so the pricing must find them all.
struct Plane(Vec<(i128, i128, i128)>);

impl Graph for Plane {
    type Span = ();

    fn vertices(&self) -> usize {
        self.0.len()
    }

    fn cost(&self, a: usize, b: usize) -> Cost {
        let (a, b) = (self.0[a], self.0[b]);
        Cost((a.0 - b.0).abs(), ((a.1 - b.1).pow(2) + (a.2 - b.2).pow(2)).isqrt())
    }

    fn likely(&self) -> Vec<(usize, usize)> {
        Vec::new()
    }

    fn span(&self, _: Range<usize>) {}

    fn floor(&self, _: usize, (): &()) -> Cost {
        Cost::ZERO
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn agrees_with_brute_force(pairs in 0..6_usize, costs in prop::collection::vec((0..3_i128, 0..9_i128), 100)) {
        let graph = Small(2 * pairs, |a: usize, b: usize| Cost(costs[10 * a + b].0, costs[10 * a + b].1));
        prop_assert_eq!(total(&graph, &cheapest(&graph)), brute_force(&(0..2 * pairs).collect::<Vec<_>>(), &graph));
    }

    #[test]
    fn ends_with_a_proof(mut points in prop::collection::vec((0..4_i128, 0..60_i128, 0..60_i128), 0..70)) {
        points.truncate(points.len() / 2 * 2);
        assert_proven(&Plane(points));
    }
}
