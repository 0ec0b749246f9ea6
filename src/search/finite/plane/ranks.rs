//! Sparse sets of ranks, at two bytes a member.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use crate::search::finite::bits;

/// The ranks that share their high half.
const PAGE: usize = 1 << 16;

/// A set of ranks within a block.
#[derive(Default)]
pub struct Ranks {
    /// The low half of each rank, in ascending order of the ranks.
    lows: Box<[u16]>,
    /// Where each page starts in `lows`, and where the last one ends.
    pages: Box<[u32]>,
}

impl Ranks {
    pub fn from_descending(ranks: &[u32]) -> Self {
        let Some(&last) = ranks.first() else { return Self::default() };
        let before = |page| ranks.len() - ranks.partition_point(|&r| r as usize >= page * PAGE);
        Self {
            lows: ranks.iter().rev().map(|&rank| rank as u16).collect(),
            pages: (0..=last as usize / PAGE + 1).map(|page| before(page) as u32).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.lows.len()
    }

    /// The bytes that it takes, with the allocator's share.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.lows) + size_of_val(&*self.pages) + 48
    }

    pub fn contains(&self, rank: usize) -> bool {
        self.page(rank / PAGE).binary_search(&(rank as u16)).is_ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let members = |page| self.page(page).iter().map(move |&low| page * PAGE + usize::from(low));
        (0..self.pages.len()).flat_map(members)
    }

    /// Adds the members within `range` to the bit set `marks`, whose bit 0 is the range's start.
    #[simd]
    pub fn mark<S: Simd>(&self, _: S, range: Range<usize>, marks: &mut [u64]) {
        for page in range.start / PAGE..range.end.div_ceil(PAGE) {
            let (base, mut lows) = (page * PAGE, self.page(page));
            let before =
                |lows: &[u16], rank| lows.partition_point(|&low| base + usize::from(low) < rank);
            if range.end < base + PAGE {
                lows = &lows[..before(lows, range.end)];
            }
            if range.start > base {
                lows = &lows[before(lows, range.start)..];
            }
            bits::scatter(lows, |low| bits::insert(marks, base + usize::from(low) - range.start));
        }
    }

    fn page(&self, page: usize) -> &[u16] {
        match self.pages.get(page..page + 2) {
            Some(&[start, end]) => &self.lows[start as usize..end as usize],
            _ => &[],
        }
    }
}
