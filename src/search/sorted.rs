//! Sorting millions of positions in little memory, and never for long without a look at the budget.

use itertools::Itertools;

/// Positions as their lengths on some lines, which come in any order and leave in lexicographic order.
pub struct Sorter {
    /// The bytes of one length, and those of one position.
    width: usize,
    stride: usize,
    /// Each is sorted but the last.
    runs: Vec<Vec<u8>>,
}

impl Sorter {
    const RUN_BYTES: usize = 1 << 20;

    /// For positions that are nowhere longer than `bounds`.
    pub fn new(bounds: &[u64]) -> Self {
        let longest = bounds.iter().copied().max().unwrap_or(1).clamp(1, u32::MAX.into());
        let width = longest.ilog2() as usize / 8 + 1;
        Self { width, stride: width * bounds.len(), runs: vec![Vec::new()] }
    }

    pub fn bytes_for(&self, positions: u64) -> u64 {
        positions.saturating_mul(self.stride as u64)
    }

    pub fn push(&mut self, lengths: &[u32]) {
        let run = self.runs.last_mut().expect("one run is always open");
        run.extend(lengths.iter().flat_map(|it| it.to_be_bytes().into_iter().skip(4 - self.width)));
        if run.len() >= Self::RUN_BYTES {
            self.close_run();
        }
    }

    fn close_run(&mut self) {
        let run = self.runs.pop().unwrap_or_default();
        let positions = run.chunks(self.stride).sorted_unstable().collect_vec();
        self.runs.extend([positions.concat(), Vec::new()]);
    }

    pub fn into_sorted(mut self) -> impl Iterator<Item = Vec<u64>> {
        self.close_run();
        let Self { width, stride, runs } = self;
        let length = |bytes: &[u8]| bytes.iter().fold(0, |n, &byte| n << 8 | u64::from(byte));
        let positions = move |run: Vec<u8>| {
            let starts = (0..run.len()).step_by(stride);
            starts.map(move |at| run[at..at + stride].chunks(width).map(length).collect_vec())
        };
        runs.into_iter().map(positions).kmerge()
    }
}
