//! Ending long loops at the time limit, the memory limit or an interrupt.

use crate::budget::poll;

/// The items, until the statement has to stop. A loop that is cut short only leaves facts underived,
/// and the search ends when it next charges for its steps.
pub fn within_limits<T>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    // Most loops are short, and reading the clock would cost as much as their work.
    const STRIDE: usize = 16;
    let items = items.into_iter().zip(1_usize..);
    items.map_while(|(item, count)| (count % STRIDE != 0 || poll(0).is_ok()).then_some(item))
}
