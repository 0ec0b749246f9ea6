//! Bit sets as slices of words.

use prefetch_index::prefetch_index;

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

/// Asks for so many cache `lines` of `items` from `start` on, and does not wait for them. They need
/// not exist.
#[inline]
pub fn prefetch<T>(items: &[T], start: usize, lines: usize) {
    for line in 0..lines {
        prefetch_index(items, start.wrapping_add(line * 64 / size_of::<T>()));
    }
}
