//! Dividing the lengths of row 0 among bands, and what each band then needs.

use itertools::{Itertools, chain};

use crate::search::finite::plane::order::RankOrder;

/// The lengths of row 0 that a band tries. They are whole layers, but for the end of the last.
#[derive(Clone, Copy)]
pub struct RowSpan {
    pub least: u32,
    pub most: u32,
}

impl RowSpan {
    /// Spans with about equal work, the highest first. A tail stays pending for at most about
    /// `bands` of them.
    pub fn all(rows: &[u32], bands: usize) -> impl Iterator<Item = Self> {
        let top = rows[0].min(rows[1] + greatest_excess(rows));
        let width = 64 * top.min(greatest_excess(rows)).div_ceil(64 * bands as u32);
        let mut share = 0;
        let weigh = move |k: u32| {
            let span = Self { least: k * width, most: top.min((k + 1) * width - 1) };
            (span, span.tails(rows, rows.len()).len())
        };
        let join = move |(upper, work): (Self, u64), (lower, more): (Self, u64)| {
            share = if upper.most - upper.least < width { share.max(work) } else { share };
            if work + more <= share {
                Ok((Self { least: lower.least, ..upper }, work + more))
            } else {
                Err(((upper, work), (lower, more)))
            }
        };
        (0..=top / width).rev().map(weigh).coalesce(join).map(|(span, _)| span)
    }

    pub fn layers(self) -> impl Iterator<Item = Self> {
        let layer = move |least| Self { least, most: self.most.min(least + 63) };
        (self.least..=self.most).step_by(64).map(layer)
    }

    /// The least and the greatest length of row 1 that can have its height here.
    pub fn seconds(self, rows: &[u32]) -> (usize, usize) {
        (self.least.saturating_sub(greatest_excess(rows)) as usize, rows[1].min(self.most) as usize)
    }

    /// The order of the tails with those lengths, but for their last row. Row `r` of the shape is
    /// its row `r − 1`.
    pub fn order(self, rows: &[u32]) -> RankOrder {
        self.tails(rows, rows.len() - 1)
    }

    /// The order of the settings of rows 1 to `end − 1`.
    fn tails(self, rows: &[u32], end: usize) -> RankOrder {
        let (shortest, longest) = self.seconds(rows);
        weighted(&rows[..end], self.most, |third| {
            (longest + 1 - shortest.max(third as usize)) as u32
        })
    }

    pub fn runs(self, rows: &[u32]) -> u64 {
        weighted(rows, self.most, |_| 1).len()
    }
}

/// By induction, a height exceeds row 1 by at most one more than the cells after row 1.
fn greatest_excess(rows: &[u32]) -> u32 {
    1 + rows[2..].iter().sum::<u32>()
}

/// The order of the tails with no row beyond `top`, where a run takes up `weight(rows[2])` ranks.
fn weighted(rows: &[u32], top: u32, weight: impl Fn(u32) -> u32) -> RankOrder {
    // Row 1 is only ever looked up by the length of row 2, so that is as long as it need be.
    let rows =
        chain([rows.get(2).unwrap_or(&0)], &rows[2..]).map(|&row| row.min(top)).collect_vec();
    RankOrder::weighted(&rows, |third| weight(third).into())
}
