//! Marking the positions of blocks that bite to the P-positions of other blocks.

use std::array;
use std::iter::zip;

use fearless_simd::{prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::lanes::{LANES, Vector, Word, transpose};
use super::ranks::{Cursor, OVERSHOOT, Page, UNMARKED};

/// The positions that are marked at a time. Their bytes should fit the first cache.
const PAGE: usize = 1 << 15;

/// The positions of one lane that are marked before the next lane's turn.
const TURN: usize = 8 * PAGE;

/// The positions that are transposed at a time.
const SLAB: usize = 64 * LANES;

pub struct Gatherer {
    page: Box<Page>,
    /// The marks of one turn, lane by lane in each slab.
    slabs: Vec<[[u64; LANES]; LANES]>,
}

impl Gatherer {
    pub fn new() -> Self {
        Self { page: Page::new(), slabs: Vec::new() }
    }

    /// Adds to each lane of `marks` the first `len` ranks of its `sources`.
    #[simd]
    pub fn gather<S: Simd>(
        &mut self,
        simd: S,
        sources: &mut [Vec<Cursor>],
        len: usize,
        marks: &mut [Word],
    ) {
        let Self { page, slabs } = self;
        for marks in marks.as_chunks_mut::<LANES>().0[..len.div_ceil(SLAB)].chunks_mut(TURN / SLAB)
        {
            slabs.resize(slabs.len().max(marks.len()), [[0; _]; _]);
            for (lane, sources) in sources.iter_mut().enumerate() {
                for source in &*sources {
                    source.warm(SLAB * marks.len());
                }
                for slabs in slabs[..marks.len()].chunks_mut(PAGE / SLAB) {
                    let end = SLAB * slabs.len();
                    for source in &mut *sources {
                        source.mark(page, end);
                    }
                    page.0[end..][..OVERSHOOT].fill(UNMARKED);
                    for (slab, bytes) in zip(slabs, page.0.as_chunks_mut::<SLAB>().0) {
                        for (word, bytes) in zip(&mut slab[lane], bytes.as_chunks_mut().0) {
                            *word =
                                u8x64::load_array_ref(simd, bytes).simd_ne(UNMARKED).to_bitmask();
                            *bytes = [UNMARKED; 64];
                        }
                    }
                }
            }
            // What a lane with no block gets does not matter, since it is full already.
            for (marks, slab) in zip(marks, &*slabs) {
                let words = transpose(simd, array::from_fn(|k| Vector::load_array(simd, slab[k])));
                for (marks, word) in zip(marks, words) {
                    (marks.load(simd) | word).store_array(&mut marks.0);
                }
            }
        }
    }
}
