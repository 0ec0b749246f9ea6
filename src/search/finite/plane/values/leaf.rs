//! The smallest blocks, whose values come from lists of their options.

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use itertools::Itertools;

use super::set::ValueSet;
use crate::search::finite::plane::order::RankOrder;

/// The most positions in a leaf. A rank takes a byte, and the last stands for no option.
pub const LEAF: usize = u8::MAX as usize;

/// The options that are read at a time.
const BATCH: usize = 4;

/// For each position of a leaf, the set of just its value. The last set stays empty.
pub type LeafValues = [ValueSet; LEAF + 1];

/// The bites within one `B(i, c)`.
pub struct ValueLeaf {
    /// The rank of each position, and its batches of options. They go by their number of cells, so
    /// that one seldom has to wait for the value of the one before.
    positions: Vec<(u8, u8)>,
    options: Vec<[u8; BATCH]>,
}

impl ValueLeaf {
    pub fn new(order: &RankOrder, i: usize, c: u32) -> Self {
        let mut lengths = vec![0; i];
        let with_options = |rank| {
            order.unrank(rank, &mut lengths);
            let columns = c..lengths.first().copied().unwrap_or(0);
            let bites = columns.flat_map(|column| order.bites(&lengths, rank, column));
            (rank as u8, bites.map(|(_, option)| option as u8).collect_vec())
        };
        let mut leaf = Self { positions: Vec::new(), options: Vec::new() };
        let positions = (0..order.size(i, c)).map(with_options);
        for (rank, mut options) in positions.sorted_by_key(|(_, options)| options.len()) {
            options.resize(options.len().next_multiple_of(BATCH), LEAF as u8);
            leaf.positions.push((rank, (options.len() / BATCH) as u8));
            leaf.options.extend(options.as_chunks().0);
        }
        leaf
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.positions) + size_of_val(&*self.options)
    }

    /// Finds the `values` of its positions, given those that are `taken` by bites out of the leaf.
    #[simd]
    pub fn solve<S: Simd>(
        &self,
        simd: S,
        taken: &[ValueSet],
        known: &mut LeafValues,
        values: &mut [u8],
    ) {
        let mut options = &self.options[..];
        for &(rank, batches) in &self.positions {
            let (rank, own) = (usize::from(rank), &options[..batches.into()]);
            options = &options[own.len()..];
            let mut set = taken[rank];
            for batch in own {
                let [a, b, c, d] = batch.map(|option| known[usize::from(option)]);
                set = set.union(simd, a.union(simd, b).union(simd, c.union(simd, d)));
            }
            values[rank] = set.mex(simd);
            known[rank] = ValueSet::only(values[rank]);
        }
    }
}
