//! The sieve of one block: a bit for each head, cleared once it is known to be N.

use std::iter::zip;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::block::TailBlock;
use super::heads::{Heads, Patch};
use super::lattice::Lattice;
use crate::budget::Stop;
use crate::search::finite::bits;
use crate::search::finite::waves::Results;

/// One thread's working memory.
pub struct TailSieve<'a> {
    heads: &'a Heads,
    tails: &'a Lattice,
    /// For the first lines of the head and then each of the tail, all ones if the one carries the other.
    carries: &'a [Vec<u32>],
    tail: Vec<u32>,
    /// For each of those first lines, the least length that carries the tail.
    floors: Vec<u32>,
    /// The set of the heads that carry the tail, and of those that are not yet known to be N.
    fitting: Vec<u64>,
    open: Vec<u64>,
    /// They have no member in an earlier word than this.
    first: usize,
    /// Ranks of tails.
    options: Vec<usize>,
    found: Vec<u32>,
}

impl<'a> TailSieve<'a> {
    pub fn new(heads: &'a Heads, tails: &'a Lattice, carries: &'a [Vec<u32>]) -> Self {
        let (tail, floors) = (vec![0; tails.lines()], vec![0; carries.len()]);
        let (open, options, found) = (heads.at_least(0, 0).to_vec(), Vec::new(), Vec::new());
        Self {
            heads,
            tails,
            carries,
            tail,
            floors,
            fitting: open.clone(),
            open,
            first: 0,
            options,
            found,
        }
    }

    /// The block of the tail `t`, given those of the tails that it can be bitten to.
    #[simd]
    pub fn solve<S: Simd>(
        &mut self,
        simd: S,
        t: usize,
        done: &Results<TailBlock>,
    ) -> Result<TailBlock, Stop> {
        self.enter(simd, t);
        for line in 0..self.floors.len() {
            self.bite_head(line, done)?;
            // Often a bite that cuts the tail deeply wins from every head.
            if self.open[self.first..].iter().fold(0, |all, word| all | word) == 0 {
                return Ok(TailBlock::default());
            }
        }
        self.bite_tail(done)?;

        let Self { heads, open, found, floors, .. } = self;
        found.clear();
        for start in (self.first..open.len()).step_by(64) {
            let words = open[start..].iter().take(64).enumerate();
            let mut in_use = words.fold(0, |set, (w, &word)| set | u64::from(word != 0) << w);
            while in_use != 0 {
                let w = start + in_use.trailing_zeros() as usize;
                in_use &= in_use - 1;
                while open[w] != 0 {
                    let head = 64 * w as u32 + open[w].trailing_zeros();
                    bits::remove(open, head as usize);
                    close(open, heads.parents(head));
                    found.push(head);
                }
            }
        }
        Ok(TailBlock::new(found, floors.len(), |line, h| heads.length(line, h) == floors[line]))
    }

    /// Opens the heads that carry the tail `t`.
    #[simd]
    fn enter<S: Simd>(&mut self, _: S, t: usize) {
        let Self { heads, tails, carries, tail, floors, open, .. } = self;
        tails.unrank(t, tail);
        for (floor, carries) in zip(&mut *floors, *carries) {
            *floor = zip(&*tail, carries).map(|(length, is)| length & is).max().unwrap_or(0);
        }
        let first = heads.first_word(floors[0]);
        self.first = first;
        open[..first].fill(0);
        open[first..].copy_from_slice(&heads.at_least(0, floors[0])[first..]);
        for (line, &floor) in floors.iter().enumerate().skip(1) {
            zip(&mut open[first..], &heads.at_least(line, floor)[first..])
                .for_each(|(a, b)| *a &= b);
        }
        // Taking the poison is no move, so the empty position must not be P.
        bits::remove(open, 0);
        self.fitting.copy_from_slice(open);
    }

    /// A bite in the head leaves the block if it cuts the tail too.
    fn bite_head(&mut self, line: usize, done: &Results<TailBlock>) -> Result<(), Stop> {
        let Self { heads, tails, carries, tail, floors, fitting, open, options, found, .. } = self;
        let cut =
            |c: u32| zip(&*tail, &carries[line]).map(move |(&length, is)| length.min(c | !is));
        options.clear();
        options.extend((0..floors[line]).map(|c| tails.rank(cut(c))));
        let lists = fetch(done, options, |block| block.tight(line))?;

        // Most of them have no parent that fits, and which ones cannot be foreseen.
        found.resize(lists.iter().map(|list| list.len()).sum(), 0);
        let (greatest, open, targets) = (heads.greatest(line), &mut open[..], &mut found[..]);
        // A bite of a later line leaves line 0 as it is, and that comes first in a rank.
        let least = if line == 0 { 0 } else { 64 * self.first as u32 };
        let mut count = 0;
        for list in lists {
            for &target in list.iter().rev().take_while(|&&target| target >= least) {
                targets[count] = target;
                count += usize::from(bits::contains(fitting, greatest[target as usize] as usize));
            }
        }
        for &target in &targets[..count] {
            bits::prefetch(heads.parents_in(line, target), 0, 2);
        }
        for &target in &targets[..count] {
            close(open, heads.parents_in(line, target));
        }
        Ok(())
    }

    /// A bite in the tail leaves the head as it is.
    fn bite_tail(&mut self, done: &Results<TailBlock>) -> Result<(), Stop> {
        let Self { tails, tail, open, options, .. } = self;
        options.clear();
        tails.bites(tail, |_, option| options.push(option));
        let open = &mut open[..];
        for list in fetch(done, options, TailBlock::heads)? {
            for &head in list {
                bits::remove(open, head as usize);
            }
        }
        Ok(())
    }
}

/// A `list` from the block of each of the `tails`. Fetched in one go, they wait for memory together.
fn fetch<'a>(
    done: &'a Results<TailBlock>,
    tails: &[usize],
    list: impl Fn(&'a TailBlock) -> &'a [u32],
) -> Result<Vec<&'a [u32]>, Stop> {
    for &t in tails {
        done.get(t)?.prefetch();
    }
    let mut lists = Vec::with_capacity(tails.len());
    for &t in tails {
        let list = list(done.get(t)?);
        bits::prefetch(list, 0, 3);
        lists.push(list);
    }
    Ok(lists)
}

#[inline]
fn close(open: &mut [u64], patches: &[Patch]) {
    for patch in patches {
        open[patch.word as usize] &= !patch.heads;
    }
}
