//! The heights within one word, and the inner loop that finds them.

use std::hint::select_unpredictable;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::hit::Hit;
use super::pending::PendingTails;
use super::sets::{Run, WinSets};
use super::span::RowSpan;

/// Room for the hits of one run in one layer. There are at most 64, and a miss is written too.
pub type Hits = [Hit; 128];

pub struct HeightLayer {
    /// Its heights are `64 * index` and the 63 after it.
    pub index: usize,
    pub sets: WinSets,
    /// The least and the greatest length of row 1 that can have its height here.
    shortest: usize,
    longest: usize,
    /// The sets are known to be [full](WinSets::is_full) under a shorter row 1 than this.
    open: usize,
}

impl HeightLayer {
    pub fn new(rows: &[u32], span: RowSpan) -> Self {
        let (shortest, longest) = span.seconds(rows);
        let (index, sets) = (span.least as usize / 64, WinSets::new(rows, span));
        Self { index, sets, shortest, longest, open: shortest }
    }

    /// Starts on the runs that differ from `run` only in row 2.
    pub fn enter(&mut self, run: &Run) {
        self.sets.enter(run);
        self.open = self.shortest;
    }

    /// Adds to `pending` the tails of `run` whose row 1 ends in this layer. Then it gives heights to
    /// as many as it can, and lists them in `hits`.
    #[inline]
    #[simd]
    pub fn settle<'a, S: Simd>(
        &mut self,
        simd: S,
        run: &Run,
        pending: &mut PendingTails,
        hits: &'a mut Hits,
    ) -> &'a [Hit] {
        let third = run[2] as usize;
        pending.extend(third.max(64 * self.index), self.longest);
        self.open = self.open.max(third);
        while self.open <= self.longest && self.sets.is_full(self.open) {
            self.open += 1;
        }

        let (mut free, mut count, mut taken) = (self.sets.free(), 0, [0; 64]);
        for w in pending.live.start.max(self.open / 64)..pending.live.end {
            let (mut tails, before, mut settled) = (*pending.word(w), count, 0);
            if free == 0 {
                break;
            } else if tails >> self.open.saturating_sub(64 * w) == 0 {
                continue;
            }
            tails &= self.sets.look(simd, run, 64 * w, free, &mut taken);
            // Whether a tail finds a height cannot be foreseen, so nothing here branches on it.
            while tails != 0 {
                let (k, tail) = (tails.trailing_zeros() as usize, tails & tails.wrapping_neg());
                tails ^= tail;
                let open = free & !taken[k];
                free = free & taken[k] | open & open.wrapping_sub(1);
                hits[count % hits.len()] = Hit::at(64 * w + k, open.trailing_zeros());
                count += usize::from(open != 0);
                settled |= select_unpredictable(open != 0, tail, 0);
            }
            *pending.word(w) &= !settled;

            let is_cut = |hit: &Hit| hit.second() % 64 == hit.place();
            if w == self.index
                && let Some(k) = hits[before..count].iter().position(is_cut)
            {
                count = before + k + 1;
                pending.cut_at(hits[count - 1].second());
            }
        }
        if count > 0 {
            self.sets.add(simd, run, &hits[..count]);
            pending.trim();
        }
        &hits[..count]
    }
}
