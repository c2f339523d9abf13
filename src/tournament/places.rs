//! Assigns places to a sorted list that has ties.

/// Each item with its place, from 1. Tied neighbours share the place of the first of them, as in 1, 2, 2, 4.
pub fn with_places<T>(sorted: &[T], are_level: impl FnMut(&T, &T) -> bool) -> impl Iterator<Item = (usize, &T)> {
    let mut ahead = 0;
    sorted.chunk_by(are_level).flat_map(move |level| {
        let place = ahead + 1;
        ahead += level.len();
        level.iter().map(move |item| (place, item))
    })
}

/// Moves the leaders to second place, and the others down only if second is taken: 1, 1, 3 becomes 2, 2, 3, and 1, 2
/// becomes 2, 3.
pub(super) fn leave_first_vacant(places: &mut [usize]) {
    let is_second_taken = places.contains(&2);
    places.iter_mut().filter(|place| is_second_taken || **place == 1).for_each(|place| *place += 1);
}
