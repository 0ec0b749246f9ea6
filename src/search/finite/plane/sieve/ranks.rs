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
pub const MARGIN: usize = (STRIDE * SKIP as usize).next_power_of_two();

/// A step is and-ed into the byte where it ends, so that any but a skip leaves a mark.
pub const UNMARKED: u8 = SKIP;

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

    /// Asks for the steps of about one page.
    #[inline]
    pub fn prefetch(&self) {
        bits::prefetch(self.steps, 0, 6);
    }

    /// Marks the members that lie on a `page`, which has a byte for each rank between two
    /// [margins](MARGIN). Ranks then count from its end.
    #[inline]
    pub fn mark(&mut self, page: &mut [u8]) {
        let Self { mut steps, mut rank } = *self;
        let len = (page.len() - 2 * MARGIN).cast_signed();
        while let Some((stride, rest)) = steps.split_first_chunk::<STRIDE>() {
            let (reach, mut gone) = (&mut page[MARGIN.wrapping_add_signed(rank)..][..MARGIN], 0);
            for &step in stride {
                gone += usize::from(step);
                // No stride goes so far. It saves a bounds check where loops are not unrolled.
                reach[gone % MARGIN] &= step;
            }
            if rank + gone.cast_signed() >= len {
                break;
            }
            (steps, rank) = (rest, rank + gone.cast_signed());
        }
        *self = Self { steps, rank: rank - len };
    }
}
