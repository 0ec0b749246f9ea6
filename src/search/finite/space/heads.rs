//! Tables of the ways to fill the first few lines of a shape, and of the bites among them.

use itertools::Itertools;

use super::lattice::Lattice;
use crate::budget::{Meter, Stop};
use crate::search::finite::bits;
use crate::search::finite::shape::FiniteLine;

/// The members of a set of heads that lie in one of its words.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Patch {
    pub word: u32,
    pub heads: u64,
}

/// A head is known by its rank in the lattice.
pub struct Heads {
    /// For each line, its length in each head.
    lengths: Vec<Vec<u32>>,
    /// For each line and length, the set of the heads in which it is at least that long.
    at_least: Vec<Vec<Vec<u64>>>,
    /// For each head and then each line, the heads that a bite of that line takes to it.
    parents: Vec<Patch>,
    /// Where each of those sets starts, and where the last one ends.
    starts: Vec<u32>,
    /// For each line and then each head, the one of those parents that contains the others, or else
    /// the empty head.
    greatest: Vec<Vec<u32>>,
}

impl Heads {
    pub fn new(lines: &[FiniteLine], lattice: &Lattice, meter: &Meter) -> Result<Self, Stop> {
        let (count, width) = (lattice.len(), lines.len());
        let cells: usize = lines.iter().map(|line| line.length as usize).sum();
        meter.hold::<[u32; 3]>(count.saturating_mul(width))?;
        meter.hold::<u8>((count / 8 + 24) * (cells + width))?;
        let sets = |line: &FiniteLine| vec![vec![0; bits::words(count)]; line.length as usize + 1];
        let mut at_least = lines.iter().map(sets).collect_vec();
        let mut lengths = vec![vec![0; count]; width];
        let mut greatest = vec![vec![0; count]; width];

        // A counting sort: first the end of each set, and then its patches, from the back.
        let mut starts = vec![0; count * width + 1];
        lattice.try_for_each(meter, |h, head| {
            for (line, &length) in head.iter().enumerate() {
                lengths[line][h] = length;
                at_least[line][..=length as usize].iter_mut().for_each(|set| bits::insert(set, h));
            }
            lattice.bites(head, |line, option| {
                starts[option * width + line] += u32::from(raise(&mut greatest[line][option], h));
            });
        })?;
        let total: usize = starts.iter().map(|&patches| patches as usize).sum();
        // They are counted in 32 bits, so more patches than that fit in no memory.
        meter.hold::<Patch>(if total < u32::MAX as usize { total } else { usize::MAX })?;
        (1..starts.len()).for_each(|set| starts[set] += starts[set - 1]);
        let mut parents = vec![Patch::default(); total];
        for greatest in &mut greatest {
            greatest.fill(0);
        }
        lattice.try_for_each(meter, |h, head| {
            lattice.bites(head, |line, option| {
                let start = &mut starts[option * width + line];
                *start -= u32::from(raise(&mut greatest[line][option], h));
                let patch = &mut parents[*start as usize];
                *patch = Patch { word: h as u32 / 64, heads: patch.heads | 1 << (h % 64) };
            });
        })?;
        Ok(Self { lengths, at_least, parents, starts, greatest })
    }

    #[inline]
    pub fn length(&self, line: usize, head: u32) -> u32 {
        self.lengths[line][head as usize]
    }

    pub fn at_least(&self, line: usize, length: u32) -> &[u64] {
        &self.at_least[line][length as usize]
    }

    /// The word of the first head whose line 0 has this `length`.
    pub fn first_word(&self, length: u32) -> usize {
        self.lengths[0].partition_point(|&other| other < length) / 64
    }

    /// The heads that bite to `head`.
    #[inline]
    pub fn parents(&self, head: u32) -> &[Patch] {
        let first = head as usize * self.lengths.len();
        &self.parents[self.starts[first] as usize..self.starts[first + self.lengths.len()] as usize]
    }

    /// The heads that a bite of `line` takes to `head`.
    #[inline]
    pub fn parents_in(&self, line: usize, head: u32) -> &[Patch] {
        let set = head as usize * self.lengths.len() + line;
        &self.parents[self.starts[set] as usize..self.starts[set + 1] as usize]
    }

    /// For each head, the greatest that a bite of `line` takes to it.
    pub fn greatest(&self, line: usize) -> &[u32] {
        &self.greatest[line]
    }
}

/// Makes a later `head` the `greatest` of a set, and says whether it begins a patch.
fn raise(greatest: &mut u32, head: usize) -> bool {
    let before = std::mem::replace(greatest, head as u32);
    before == 0 || before / 64 != *greatest / 64
}
