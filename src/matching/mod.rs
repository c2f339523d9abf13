//! Perfect matching of least cost on a complete graph. Knows nothing of Go.

/// The most that an edge may cost. The solver needs headroom above it.
const COST_LIMIT: i128 = i128::MAX >> 8;

/// Pairs up `vertices`, an even number of them, and returns each one's mate.
///
/// `cost(a, b)`, for `a < b`, lists an edge's costs by tier, strongest first. No saving in later tiers,
/// over the whole matching, outweighs one unit of an earlier tier.
pub fn cheapest<const TIERS: usize>(vertices: usize, cost: impl Fn(usize, usize) -> [u64; TIERS]) -> Vec<usize> {
    let edges = || (0..vertices).flat_map(|a| (a + 1..vertices).map(move |b| (a, b)));

    // Each edge of a matching has its own later end, so the dearest edges by later end bound any matching.
    let mut dearest = vec![[0; TIERS]; vertices];
    for (a, b) in edges() {
        for (most, cost) in dearest[b].iter_mut().zip(cost(a, b)) {
            *most = cost.max(*most);
        }
    }
    let units =
        units(std::array::from_fn::<_, TIERS, _>(|tier| dearest.iter().map(|most| i128::from(most[tier])).sum()));

    let mut matrix = vec![0; vertices * vertices];
    for (a, b) in edges() {
        matrix[a * vertices + b] = cost(a, b).iter().zip(units).map(|(&cost, unit)| i128::from(cost) * unit).sum();
    }
    // The solver keeps its tables, which grow with the square of the graph, until its thread ends.
    std::thread::scope(|scope| {
        let solver = scope.spawn(|| integer_blossom::min_weight_perfect_matching(&matrix, vertices));
        solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// What one unit of each tier weighs, given the most that a matching can cost in each.
/// Should the tiers not fit in an integer together, the weakest weigh nothing.
fn units<const TIERS: usize>(bounds: [i128; TIERS]) -> [i128; TIERS] {
    let mut room = COST_LIMIT;
    let fitting = bounds.iter().take_while(|&bound| {
        room /= bound + 1;
        room > 0
    });
    let mut units = [0; TIERS];
    let mut unit = 1;
    for tier in (0..fitting.count()).rev() {
        units[tier] = unit;
        unit *= bounds[tier] + 1;
    }
    units
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn sum(a: [u64; 3], b: [u64; 3]) -> [u64; 3] {
        std::array::from_fn(|tier| a[tier] + b[tier])
    }

    fn brute_force(free: &[usize], cost: &impl Fn(usize, usize) -> [u64; 3]) -> [u64; 3] {
        let Some((&first, rest)) = free.split_first() else { return [0; 3] };
        let with = |&mate: &usize| {
            let others: Vec<_> = rest.iter().copied().filter(|&other| other != mate).collect();
            sum(cost(first, mate), brute_force(&others, cost))
        };
        rest.iter().map(with).min().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn agrees_with_brute_force_tier_by_tier(
            pairs in 0..5_usize,
            costs in prop::collection::vec((0..2_u64, 0..4_u64, 0..1_000_000_000_u64), 64),
        ) {
            let cost = |a: usize, b: usize| costs[8 * a + b].into();
            let mates = cheapest(2 * pairs, cost);
            let total = (0..2 * pairs).filter(|&a| a < mates[a]).map(|a| cost(a, mates[a])).fold([0; 3], sum);
            prop_assert_eq!(total, brute_force(&(0..2 * pairs).collect::<Vec<_>>(), &cost));
        }
    }

    #[test]
    fn the_weakest_tier_gives_way_before_an_overflow() {
        let huge = (1 << 50) - 1;
        assert_eq!(units([huge; 3]), [1 << 50, 1, 0]);
    }
}
