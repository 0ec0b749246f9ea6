//! Sets of small numbers, as bits.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Each set has the same number of words.
#[derive(Clone, Serialize, Deserialize)]
pub struct NumberSets {
    words: usize,
    sets: Vec<u64>,
}

impl NumberSets {
    /// Empty sets.
    pub fn new(words: usize, count: usize) -> Self {
        Self { words, sets: vec![0; words * count] }
    }

    pub fn words(&self) -> usize {
        self.words
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.sets[..])
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.sets[index * self.words..][..self.words]
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.sets[index * self.words..][..self.words]
    }

    #[inline]
    pub fn copy(&mut self, from: usize, to: usize) {
        self.sets.copy_within(from * self.words..(from + 1) * self.words, to * self.words);
    }

    #[inline]
    pub fn insert(&mut self, index: usize, number: usize) {
        self.get_mut(index)[number / 64] |= 1 << (number % 64);
    }

    pub fn contains(&self, index: usize, number: usize) -> bool {
        self.get(index)[number / 64] >> (number % 64) & 1 == 1
    }

    /// Lowers every member of a set by 1, and drops what falls below 0.
    #[inline]
    pub fn lower(&mut self, index: usize) {
        let set = self.get_mut(index);
        for word in 1..set.len() {
            set[word - 1] = set[word - 1] >> 1 | set[word] << 63;
        }
        set[set.len() - 1] >>= 1;
    }

    /// How many members of a set are less than `bound`.
    pub fn count_below(&self, index: usize, bound: usize) -> u32 {
        let words = self.get(index).iter().enumerate();
        words.map(|(word, bits)| (bits & below(bound, word)).count_ones()).sum()
    }

    /// The sets that are `kept`, numbered anew.
    pub fn among(&self, kept: &[bool]) -> Self {
        let mut sets = Vec::with_capacity(self.words * kept.iter().filter(|&&kept| kept).count());
        for index in kept.iter().positions(|&kept| kept) {
            sets.extend_from_slice(self.get(index));
        }
        Self { words: self.words, sets }
    }
}

/// One word of the set of all numbers that are less than `bound`.
#[inline]
pub fn below(bound: usize, word: usize) -> u64 {
    !u64::MAX.unbounded_shl(bound.saturating_sub(64 * word).min(64) as u32)
}
