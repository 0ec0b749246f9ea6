//! Sparse sets of ranks, coded by their gaps at little more than a byte a member.

use std::mem;

use crate::search::finite::bits;

/// A step of this many ranks that ends at no member.
const SKIP: u8 = u8::MAX;

/// The steps between two milestones.
const MILE: usize = 128;

/// The steps that a [`Cursor`] takes at a time.
const STRIDE: usize = 8;

/// How far outside a page a cursor may write.
pub const OVERSHOOT: usize = STRIDE * SKIP as usize;

/// A step is and-ed into the byte where it ends, so that any but a skip leaves a mark.
pub const UNMARKED: u8 = SKIP;

/// A byte for each of some consecutive positions, and room for any index of 16 bits.
#[repr(align(64))]
pub struct Page(pub [u8; 1 << 16]);

impl Page {
    #[expect(clippy::large_stack_arrays, reason = "a thread has one, which goes to the heap")]
    pub fn new() -> Box<Self> {
        Box::new(Self([UNMARKED; _]))
    }
}

/// A set that is being written in ascending order.
#[derive(Default)]
pub struct RankWriter {
    /// After the first `len` they are all skips, so that writing those takes no branch.
    steps: Vec<u8>,
    len: usize,
    last: u32,
}

impl RankWriter {
    #[inline]
    pub fn push(&mut self, rank: u32) {
        let gap = rank - mem::replace(&mut self.last, rank);
        self.len += (gap / u32::from(SKIP)) as usize + 1;
        if self.steps.len() < self.len + STRIDE {
            self.steps.resize(self.len + 1024, SKIP);
        }
        self.steps[self.len - 1] = (gap % u32::from(SKIP)) as u8;
    }

    /// The set so far. The writer starts again.
    pub fn take(&mut self) -> Ranks {
        self.last = 0;
        let len = mem::take(&mut self.len);
        let miles = self.steps[..len].as_chunks::<MILE>().0.iter().scan(0, |rank, mile| {
            *rank += mile.iter().copied().map(u32::from).sum::<u32>();
            Some(*rank)
        });
        let padded = if len == 0 { 0 } else { len + STRIDE - 1 };
        let ranks = Ranks { milestones: miles.collect(), steps: self.steps[..padded].into() };
        self.steps[..len].fill(SKIP);
        ranks
    }
}

/// A set of ranks within a block.
#[derive(Default)]
pub struct Ranks {
    /// From rank 0 through each member. Skips at the end let any stride be a whole one.
    steps: Box<[u8]>,
    /// The rank that each mile of the steps ends at.
    milestones: Box<[u32]>,
}

impl Ranks {
    #[expect(clippy::naive_bytecount, reason = "the compiler vectorises it")]
    pub fn len(&self) -> usize {
        self.steps.len() - self.steps.iter().filter(|&&step| step == SKIP).count()
    }

    /// The bytes that it takes on the heap, with the allocator's share.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.steps) + size_of_val(&*self.milestones) + 32
    }

    pub fn contains(&self, rank: usize) -> bool {
        self.from(rank).members().next() == Some(0)
    }

    /// The members from `start` on, less `start`.
    #[inline]
    pub fn from(&self, start: usize) -> Cursor<'_> {
        // Most exits lead to the start of a block.
        if start == 0 {
            return Cursor { steps: &self.steps, rank: 0 };
        }
        let miles = self.milestones.partition_point(|&end| (end as usize) < start);
        let mut rank = miles.checked_sub(1).map_or(0, |mile| self.milestones[mile] as usize);
        let mut steps = &self.steps[miles * MILE..];
        while let [step, rest @ ..] = steps
            && rank + usize::from(*step) < start
        {
            (rank, steps) = (rank + usize::from(*step), rest);
        }
        Cursor { steps, rank: rank.cast_signed() - start.cast_signed() }
    }
}

/// The members of a set that are still to come.
#[derive(Clone)]
pub struct Cursor<'a> {
    steps: &'a [u8],
    /// Where the step before them ended, which may be a little before 0.
    rank: isize,
}

impl Cursor<'_> {
    pub fn members(self) -> impl Iterator<Item = usize> {
        let ends = self.steps.iter().scan(self.rank, |rank, &step| {
            *rank += isize::from(step);
            Some((step != SKIP).then_some(*rank as usize))
        });
        ends.flatten()
    }

    /// Brings about the next `len` ranks into the cache.
    #[inline]
    pub fn warm(&self, len: usize) {
        bits::warm(&self.steps[..self.steps.len().min(len / 64)]);
    }

    /// Marks on `page` the members before `len`. Ranks then count from `len`. It spoils
    /// the [`OVERSHOOT`] bytes from `len` on, and as many at the end.
    #[inline]
    pub fn mark(&mut self, page: &mut Page, len: usize) {
        let Self { mut steps, mut rank } = *self;
        while let Some((stride, rest)) = steps.split_first_chunk::<STRIDE>() {
            let mut next = rank;
            for &step in stride {
                next += isize::from(step);
                page.0[usize::from(next as u16)] &= step;
            }
            if next >= len.cast_signed() {
                break;
            }
            (steps, rank) = (rest, next);
        }
        *self = Self { steps, rank: rank - len.cast_signed() };
    }
}
