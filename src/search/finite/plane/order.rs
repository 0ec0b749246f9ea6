//! The order of the sub-positions of a plane shape.
//!
//! Fix all rows but the first `i`. The block `B(i, c)` is the ways to fill those `i` rows with each
//! at least `c` long. It lists `B(i, c + 1)` first, and then `B(i − 1, c)`, where row `i − 1` is
//! exactly `c` long. So the whole shape has rank 0, a bite always raises the rank, and the rank
//! within a block does not depend on `c`.

use std::ops::Range;

pub struct RankOrder {
    rows: Vec<u32>,
    /// The size of `B(i, c)`, for `c` up to the first empty block.
    sizes: Vec<Vec<u64>>,
}

impl RankOrder {
    pub fn new(rows: &[u32]) -> Self {
        Self::weighted(rows, |v| u64::from(rows[0] - v) + 1)
    }

    /// The order in which the settings of row 0 over a row 1 of `v` take up `weight(v)` ranks.
    pub fn weighted(rows: &[u32], weight: impl Fn(u32) -> u64) -> Self {
        let mut sizes: Vec<Vec<u64>> = vec![Vec::new()];
        for (r, &length) in rows.iter().enumerate() {
            let mut size = vec![0; length as usize + 2];
            for c in (0..=length as usize).rev() {
                size[c] = match r {
                    0 => weight(c as u32),
                    _ => size[c + 1] + sizes[r][c],
                };
            }
            sizes.push(size);
        }
        Self { rows: rows.to_vec(), sizes }
    }

    pub fn bytes(&self) -> usize {
        self.sizes.iter().map(|sizes| size_of_val(&**sizes)).sum()
    }

    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// The number of positions in `B(i, c)`.
    #[inline]
    pub fn size(&self, i: usize, c: u32) -> u64 {
        if i == 0 { 1 } else { self.sizes[i].get(c as usize).copied().unwrap_or(0) }
    }

    /// The least `c` for which `B(i, c)` has at most so many `positions`.
    pub fn floor(&self, i: usize, positions: usize) -> u32 {
        self.sizes[i].partition_point(|&size| size > positions as u64) as u32
    }

    /// The ranks in `B(i, c)` for each length of row `i − 1`, longest first. Each part lines up with
    /// the start of `B(i − 1, c)`.
    #[inline]
    pub fn parts(&self, i: usize, c: u32) -> impl Iterator<Item = Range<usize>> {
        let sizes = self.sizes[i][c as usize..].array_windows();
        sizes.rev().map(|&[end, start]| start as usize..end as usize)
    }

    /// The number of sub-positions, the empty one included.
    pub fn len(&self) -> u64 {
        self.size(self.rows.len(), 0)
    }

    /// What row `r` adds to the rank of a position if it is `length` long.
    #[inline]
    pub fn offset(&self, r: usize, length: u32) -> u64 {
        self.sizes[r + 1][length as usize + 1]
    }

    pub fn rank(&self, lengths: &[u32]) -> u64 {
        lengths.iter().enumerate().map(|(r, &length)| self.offset(r, length)).sum()
    }

    /// Fills `lengths` with the first rows of the position that has `rank` among such rows.
    pub fn unrank(&self, mut rank: u64, lengths: &mut [u32]) {
        for (r, length) in lengths.iter_mut().enumerate().rev() {
            *length = self.sizes[r + 1][1..].partition_point(|&offset| offset > rank) as u32;
            rank -= self.offset(r, *length);
        }
    }

    /// The ranks of the bites of `lengths` in `column`, last row first, each with its row.
    /// The position itself has `rank`.
    pub fn bites(
        &self,
        lengths: &[u32],
        rank: u64,
        column: u32,
    ) -> impl Iterator<Item = (usize, u64)> {
        let height = lengths.partition_point(|&length| length > column);
        (0..height).rev().scan(rank, move |rank, r| {
            *rank += self.offset(r, column) - self.offset(r, lengths[r]);
            Some((r, *rank))
        })
    }
}
