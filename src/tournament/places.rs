//! Numbering a sorted list in which some are level.

/// Each item with its place, from 1. Neighbours who are level share the place of the first, as in 1, 2, 2, 4.
pub fn with_places<T>(sorted: &[T], are_level: impl FnMut(&T, &T) -> bool) -> impl Iterator<Item = (usize, &T)> {
    let mut ahead = 0;
    sorted.chunk_by(are_level).flat_map(move |level| {
        let place = ahead + 1;
        ahead += level.len();
        level.iter().map(move |item| (place, item))
    })
}
