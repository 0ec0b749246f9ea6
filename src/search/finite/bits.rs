//! Bit sets as slices of words.
//!
//! The bulk operations work in whole vectors, with no loop for a remainder. They may read and
//! write [`SLACK`] words past the bits that they are asked about.
//!
//! They are always inlined, so that they take on the instruction set chosen for their caller.
#![allow(clippy::inline_always)]

use std::array;

/// The words in a vector.
const LANES: usize = 4;

/// The spare words that a set needs at its end.
const SLACK: usize = 2 * LANES;

pub const fn words(bits: usize) -> usize {
    bits.div_ceil(64)
}

/// An empty set with room for `bits`.
pub fn empty(bits: usize) -> Vec<u64> {
    vec![0; words(bits) + SLACK]
}

#[inline(always)]
pub fn insert(set: &mut [u64], bit: usize) {
    set[bit / 64] |= 1 << (bit % 64);
}

/// A word with its bits from `bit` upwards set.
#[inline(always)]
pub fn from(bit: usize) -> u64 {
    u64::MAX << (bit % 64)
}

/// Adds the first `len` bits of `source` to `target`.
#[inline(always)]
pub fn unite(target: &mut [u64], source: &[u64], len: usize) {
    let words = words(len).next_multiple_of(LANES);
    for (target, source) in target[..words].iter_mut().zip(&source[..words]) {
        *target |= source;
    }
}

/// Copies `len` bits of `source`, from bit `start` on, to the start of `target`.
#[inline(always)]
pub fn extract(target: &mut [u64], source: &[u64], start: usize, len: usize) {
    let (source, shift) = (&source[start / 64..], start % 64);
    funnel(target, source, words(len), |low, high| low >> shift | high << 1 << (63 - shift));
}

/// Copies the first `len` bits of `source` to `target`, after the `start` bits that it has so far.
#[inline(always)]
pub fn append(target: &mut [u64], start: usize, source: &[u64], len: usize) {
    let (target, shift) = (&mut target[start / 64..], start % 64);
    target[0] = target[0] & !from(shift) | source[0] << shift;
    funnel(&mut target[1..], source, words(len), |low, high| {
        low >> 1 >> (63 - shift) | high << shift
    });
}

/// Makes each of `words` words of `target` from two neighbouring words of `source`.
#[inline(always)]
fn funnel(target: &mut [u64], source: &[u64], words: usize, join: impl Fn(u64, u64) -> u64) {
    let words = words.next_multiple_of(LANES);
    let (target, _) = target[..words].as_chunks_mut::<LANES>();
    let (low, _) = source[..words].as_chunks::<LANES>();
    let (high, _) = source[1..=words].as_chunks::<LANES>();
    for ((target, low), high) in target.iter_mut().zip(low).zip(high) {
        *target = array::from_fn(|lane| join(low[lane], high[lane]));
    }
}
