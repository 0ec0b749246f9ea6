//! Marking the positions of blocks that bite to the P-positions of other blocks.

use std::array;
use std::iter::zip;

use fearless_simd::{prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::lanes::{LANES, Vector, Word, transpose};
use super::ranks::{Cursor, MARGIN, UNMARKED};

/// The positions that are marked at a time. Their bytes should fit the first cache.
const PAGE: usize = 1 << 15;

/// The positions that are transposed at a time.
const SLAB: usize = 64 * LANES;

/// A byte for each position of a page, between two margins.
#[repr(align(64))]
struct MarkPage([u8; MARGIN + PAGE + MARGIN]);

pub struct Gatherer {
    page: Box<MarkPage>,
    /// The marks of one page, lane by lane in each slab.
    slabs: Vec<[[u64; LANES]; LANES]>,
}

impl Gatherer {
    #[expect(clippy::large_stack_arrays, reason = "a thread has one, which goes to the heap")]
    pub fn new() -> Self {
        Self { page: Box::new(MarkPage([UNMARKED; _])), slabs: vec![[[0; _]; _]; PAGE / SLAB] }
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
        sources.iter().flatten().for_each(Cursor::prefetch);
        let marks = &mut marks.as_chunks_mut::<LANES>().0[..len.div_ceil(SLAB)];
        for marks in marks.chunks_mut(slabs.len()) {
            let page = &mut page.0[..MARGIN + SLAB * marks.len() + MARGIN];
            for (lane, sources) in sources.iter_mut().enumerate() {
                for source in sources {
                    source.mark(page);
                    source.prefetch();
                }
                let (own, margin) = page[MARGIN..].split_at_mut(SLAB * marks.len());
                margin.fill(UNMARKED);
                for (slab, bytes) in zip(&mut *slabs, own.as_chunks_mut::<SLAB>().0) {
                    for (word, bytes) in zip(&mut slab[lane], bytes.as_chunks().0) {
                        *word = !u8x64::load_array_ref(simd, bytes).simd_eq(UNMARKED).to_bitmask();
                    }
                    bytes.fill(UNMARKED);
                }
            }
            // What a lane with no block gets does not matter, since it is full already.
            for (marks, slab) in zip(marks, &*slabs) {
                let mut words = array::from_fn(|k| Vector::load_array(simd, slab[k]));
                transpose(simd, &mut words);
                for (marks, &word) in zip(marks, &words) {
                    marks.add(simd, word);
                }
            }
        }
    }
}
