use std::cmp::Ordering;

/// Sorts by way of positions, so that a module holds one copy of the algorithm and not one for
/// each type.
pub fn sorted<T>(items: Vec<T>, order: fn(&T, &T) -> Ordering) -> Vec<T> {
    let positions = sorted_positions(items.len(), &|a, b| order(&items[a], &items[b]));
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    positions.into_iter().filter_map(|position| items[position].take()).collect()
}

#[inline(never)]
fn sorted_positions(len: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..len).collect();
    positions.sort_unstable_by(|&a, &b| order(a, b));
    positions
}
