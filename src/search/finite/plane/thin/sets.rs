//! The heights within one layer that the options of a tail have taken.
//!
//! The set `(r, s)`, for `1 ≤ r ≤ s`, holds the settings of rows 0 to `r − 1` from which a bite in
//! row `r` wins, of those bites that cut row `s` too. It grows as row `s` does, and starts again
//! from `(r, s + 1)` when row `s` does. It has a word for each setting of rows 1 to `r − 1`.
//!
//! A bite that cuts rows `r` to `s` leaves them equal, so only a P-position in which they are equal
//! adds to `(r, s)`.

use std::iter::zip;

use fearless_simd::{prelude::*, u64x8};
use fearless_simd_macros::simd;

use super::hit::Hit;
use super::span::RowSpan;
use crate::search::finite::bits;
use crate::search::finite::plane::order::RankOrder;

/// With more rows than this, the sieve is far quicker.
pub const MAX_ROWS: usize = 8;

/// The words that are spare at each end of the sets, which are read 64 words at a time.
const MARGIN: usize = 64;

/// How many runs ahead the sets are brought into the cache.
const AHEAD: u32 = 2;

/// The length of each row from index 2 on, and then rows of 0.
pub type Run = [u32; MAX_ROWS + 1];

/// The words of a run lie side by side in a set. Their *origin* is where the word for a row 1 of 0
/// would be, with wrapping.
pub struct WinSets {
    rows: usize,
    /// The sets `(1, s)`, from index 2 on.
    seconds: [u64; MAX_ROWS],
    /// The other sets, end to end.
    words: Vec<u64>,
    /// The order of the words of a set, from its end.
    order: RankOrder,
    /// `ends[s][r]` is where the set `(r, s)` ends, for `r ≥ 2`.
    ends: [[usize; MAX_ROWS]; MAX_ROWS],
    /// How many lengths of row 1 a run would have, if they all had words.
    width: usize,
    /// For `r ≥ 3`, the origins in the sets `(r, r)` and then in the others that the current runs
    /// add to, but for the offset of row 2.
    deeper: Vec<usize>,
}

impl WinSets {
    /// The words that the sets of a `layer` take.
    pub fn words(rows: &[u32], layer: RowSpan) -> usize {
        let order = layer.order(rows);
        let sets = (2..rows.len()).map(|r| (rows.len() - r) * order.size(r - 1, 0) as usize);
        sets.sum::<usize>() + 2 * MARGIN + (order.bytes() + size_of::<Self>()) / 8
    }

    pub fn new(rows: &[u32], layer: RowSpan) -> Self {
        let (order, last) = (layer.order(rows), rows.len() - 1);
        let (mut ends, mut end) = ([[0; MAX_ROWS]; MAX_ROWS], MARGIN);
        for (r, s) in (2..=last).flat_map(|s| (2..=s).map(move |r| (r, s))) {
            end += order.size(r - 1, 0) as usize;
            ends[s][r] = end;
        }
        // Fresh pages that are read before they are written would each fault twice.
        let mut words = Vec::new();
        words.resize(end + MARGIN, std::hint::black_box(0));

        // Row 0 is not empty, not beyond the shape, and not shorter than row 1.
        let seconds = [u64::from(layer.least == 0) | u64::MAX << 1 << (layer.most % 64); MAX_ROWS];
        let width = layer.seconds(rows).1 + 1;
        for second in layer.least as usize..width {
            words[ends[last][2] - (width - second)] = (1 << (second % 64)) - 1;
        }
        Self { rows: rows.len(), seconds, words, order, ends, width, deeper: Vec::new() }
    }

    /// Starts each set `(r, s)` from `(r, s + 1)`, for rows that are at least `shortest`.
    pub fn start_again(&mut self, s: usize, shortest: u32) {
        self.seconds[s] = self.seconds[s + 1];
        for r in 2..=s {
            let (len, from) = (self.order.size(r - 1, shortest) as usize, self.ends[s + 1][r]);
            self.words.copy_within(from - len..from, self.ends[s][r] - len);
        }
    }

    /// Starts on the runs that differ from `run` only in row 2.
    pub fn enter(&mut self, run: &Run) {
        self.deeper.resize(self.rows - 3, 0);
        let mut back = self.width;
        for r in 3..self.rows {
            if r > 3 {
                back += self.order.offset(r - 2, run[r - 1]) as usize;
            }
            self.deeper[r - 3] = self.ends[r][r].wrapping_sub(back);
            let equal = (r + 1..self.rows).take_while(|&s| run[s] == run[r]);
            self.deeper.extend(equal.map(|s| self.ends[s][r].wrapping_sub(back)));
        }
    }

    /// The heights that no bite in row 1 takes from the first tail of a run.
    #[inline]
    pub fn free(&self) -> u64 {
        !self.seconds[2]
    }

    /// Whether `(1, 2)` and `(2, 2)` leave no height between them under a row 1 of `second`. Both
    /// only grow until row 2 starts again.
    #[inline]
    pub fn is_full(&self, second: usize) -> bool {
        self.seconds[2] | self.words[self.origin(2).wrapping_add(second)] == u64::MAX
    }

    /// Finds the heights that bites after row 1 have `taken` from each of the 64 tails of `run` from
    /// `first` on. It returns the set of those tails that may still have one of the `free` heights.
    #[inline]
    #[simd]
    pub fn look<S: Simd>(
        &self,
        simd: S,
        run: &Run,
        first: usize,
        free: u64,
        taken: &mut [u64; 64],
    ) -> u64 {
        let mut union = [u64x8::splat(simd, 0); 8];
        let words = |origin: usize| &self.words[origin.wrapping_add(first)..][..64];
        unite(simd, &mut union, words(self.origin(2)));
        for origin in &self.deeper[..self.rows - 3] {
            unite(simd, &mut union, words(origin.wrapping_sub(self.back(run))));
            // These sets outgrow the cache, and a later run will look at much the same tails.
            let later = origin.wrapping_sub(self.order.size(2, run[2] + 1 + AHEAD) as usize);
            bits::prefetch(&self.words, later.wrapping_add(first), 8);
        }
        let mut tails = [0; 8];
        for k in 0..8 {
            tails[k] = (!union[k] & free).simd_ne(0).to_bitmask() as u8;
            union[k].store_array(&mut taken.as_chunks_mut().0[k]);
        }
        u64::from_le_bytes(tails)
    }

    /// Adds the `hits` of `run`, of which there must be some.
    #[inline]
    #[simd]
    pub fn add<S: Simd>(&mut self, _: S, run: &Run, hits: &[Hit]) {
        let (own, back) = (self.origin(2), self.back(run));
        let deep = |origin: usize| origin.wrapping_sub(back);
        let words = &mut self.words[..];
        // The sets that every run adds to share a loop, whose end is then guessed only once.
        match self.deeper[..] {
            [] => insert(words, [own], hits),
            [a] => insert(words, [own, deep(a)], hits),
            [a, b, ..] => insert(words, [own, deep(a), deep(b)], hits),
        }
        for &origin in self.deeper.iter().skip(2) {
            insert(words, [deep(origin)], hits);
        }
        for s in (2..self.rows).take_while(|&s| run[s] == run[2]) {
            self.seconds[s] |= u64::from(hits[0].second() == run[2]) << hits[0].place();
            if s > 2 {
                let origin = self.origin(s);
                insert(&mut self.words, [origin], hits);
            }
        }
    }

    /// The origin of any run in the set `(2, s)`.
    #[inline]
    fn origin(&self, s: usize) -> usize {
        self.ends[s][2].wrapping_sub(self.width)
    }

    /// How far row 2 sets `run` back in the sets `(r, s)` with `r ≥ 3`.
    #[inline]
    fn back(&self, run: &Run) -> usize {
        if self.rows > 3 { self.order.offset(1, run[2]) as usize } else { 0 }
    }
}

#[inline]
#[simd]
fn unite<S: Simd>(simd: S, union: &mut [u64x8<S>; 8], words: &[u64]) {
    for (union, words) in zip(union, words.as_chunks().0) {
        *union |= u64x8::load_array_ref(simd, words);
    }
}

#[inline]
fn insert<const N: usize>(words: &mut [u64], origins: [usize; N], hits: &[Hit]) {
    for hit in hits {
        for origin in origins {
            words[origin.wrapping_add(hit.second() as usize)] |= 1 << hit.place();
        }
    }
}
