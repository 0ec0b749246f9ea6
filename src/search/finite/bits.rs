//! Bit sets as slices of words.

pub const fn words(bits: usize) -> usize {
    bits.div_ceil(64)
}

#[inline]
pub const fn insert(set: &mut [u64], bit: usize) {
    set[bit / 64] |= 1 << (bit % 64);
}

#[inline]
pub const fn remove(set: &mut [u64], bit: usize) {
    set[bit / 64] &= !(1 << (bit % 64));
}

#[inline]
pub const fn contains(set: &[u64], bit: usize) -> bool {
    set[bit / 64] >> (bit % 64) & 1 == 1
}

/// Calls `write` with each of `items`, for a `write` whose address depends on the item.
///
/// Processors that are set not to speculate past a store would wait for each address before they
/// read the next item. Reading several at a time spares them most of that.
#[inline]
pub fn scatter<T: Copy>(items: &[T], mut write: impl FnMut(T)) {
    let (batches, rest) = items.as_chunks::<8>();
    for &batch in batches {
        for item in batch {
            write(item);
        }
    }
    rest.iter().copied().for_each(write);
}

/// Brings `items` into the cache. These reads can all wait for memory at once, where those of a loop
/// that does more would wait in turn.
#[inline]
pub fn warm<T: Copy + Into<u32>>(items: &[T]) {
    let lines = items.chunks(64 / size_of::<T>());
    std::hint::black_box(lines.fold(0, |all, line| all | line[0].into()));
}
