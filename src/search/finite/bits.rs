//! Bit sets as slices of words.
//!
//! The bulk operations work in whole vectors, with no loop for a remainder. So they may read and
//! write a few words past the bits that they are asked about, and [`empty`] leaves room for that.

use fearless_simd::{prelude::*, u64x4};
use fearless_simd_macros::simd;

/// The words in a vector.
pub const LANES: usize = 4;

pub const fn words(bits: usize) -> usize {
    bits.div_ceil(64)
}

/// The words in the vectors that hold `bits`.
const fn padded(bits: usize) -> usize {
    bits.div_ceil(64 * LANES) * LANES
}

/// An empty set with room for `bits`.
pub fn empty(bits: usize) -> Vec<u64> {
    vec![0; padded(bits) + 2 * LANES]
}

#[inline]
pub const fn insert(set: &mut [u64], bit: usize) {
    set[bit / 64] |= 1 << (bit % 64);
}

/// The members of `set`, in ascending order.
#[inline]
pub fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let (mut words, mut word, mut base) = (set.iter().enumerate(), 0, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (base, word) = words.next().map(|(w, &word)| (64 * w, word))?;
        }
        let member = base + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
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

/// Adds the first `len` bits of `source` to `target`.
#[inline]
#[simd]
pub fn unite<S: Simd>(simd: S, target: &mut [u64], source: &[u64], len: usize) {
    let target = target[..padded(len)].as_chunks_mut().0;
    for (target, source) in target.iter_mut().zip(vectors(source, len)) {
        (u64x4::load_array(simd, *target) | u64x4::load_array(simd, *source)).store_array(target);
    }
}

/// Copies `len` bits of `source`, from bit `start` on, to the start of `target`.
#[inline]
#[simd]
pub fn extract<S: Simd>(simd: S, target: &mut [u64], source: &[u64], start: usize, len: usize) {
    let (source, shift) = (&source[start / 64..], (start % 64) as u32);
    let target = target[..padded(len)].as_chunks_mut().0;
    let pairs = vectors(source, len).iter().zip(vectors(&source[1..], len));
    for (target, (&low, &high)) in target.iter_mut().zip(pairs) {
        let (low, high) = (u64x4::load_array(simd, low), u64x4::load_array(simd, high));
        (low >> shift | high << 1 << (63 - shift)).store_array(target);
    }
}

/// Copies the first `len` bits of `source` to `target`, after the `start` bits that it has so far.
#[inline]
#[simd]
pub fn append<S: Simd>(simd: S, target: &mut [u64], start: usize, source: &[u64], len: usize) {
    let (target, shift) = (&mut target[start / 64..], (start % 64) as u32);
    target[0] = target[0] & !(u64::MAX << shift) | source[0] << shift;
    let target = target[1..][..padded(len)].as_chunks_mut().0;
    let pairs = vectors(source, len).iter().zip(vectors(&source[1..], len));
    for (target, (&low, &high)) in target.iter_mut().zip(pairs) {
        let (low, high) = (u64x4::load_array(simd, low), u64x4::load_array(simd, high));
        (low >> 1 >> (63 - shift) | high << shift).store_array(target);
    }
}

#[inline]
fn vectors(set: &[u64], len: usize) -> &[[u64; LANES]] {
    set[..padded(len)].as_chunks().0
}
