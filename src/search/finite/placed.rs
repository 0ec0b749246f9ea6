//! Reading the answers for one position from a finished search.

use itertools::Itertools;

use super::Tablebase;
use super::shape::LineLayout;
use crate::budget::{Budget, Stop};

/// A position inside a finished search. An answer is `None` if the search has not kept it.
pub struct Placed<'a> {
    searched: &'a LineLayout,
    table: &'a dyn Tablebase,
    /// The position, turned as the search's own is.
    shape: LineLayout,
    /// Its length on each line of the search.
    lengths: Vec<u32>,
}

impl<'a> Placed<'a> {
    /// `shape` in the `table` of the `searched` one, if it fits.
    pub fn new(
        searched: &'a LineLayout,
        table: &'a dyn Tablebase,
        shape: LineLayout,
    ) -> Option<Self> {
        Some(Self { searched, table, lengths: searched.place(&shape)?, shape })
    }

    pub fn is_p(&self) -> Option<bool> {
        self.table.is_p(&self.lengths)
    }

    pub fn grundy(&self) -> Option<u64> {
        self.table.grundy(&self.lengths)
    }

    /// The cells whose bites win, in ascending order, for an ideal with `dimension` axes.
    pub fn winning_moves(
        &self,
        dimension: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Vec<u64>>>, Stop> {
        let bites = match self.table.digest().and_then(|digest| digest.moves(&self.lengths)) {
            Some(bites) => Some(bites.collect()),
            None => self.winning_bites(|_| u32::MAX, budget)?,
        };
        let cell =
            |(k, column): (usize, _)| self.shape.cell(&self.searched.lines[k], column, dimension);
        Ok(bites.map(|bites| bites.into_iter().map(cell).sorted().collect()))
    }

    /// Where a bite of the poison's line along the last of `dimension` axes wins.
    #[expect(clippy::option_option, reason = "the outer one is that of every answer here")]
    pub fn winning_cut(
        &self,
        dimension: usize,
        budget: &Budget,
    ) -> Result<Option<Option<u64>>, Stop> {
        let (lines, last) = (&self.searched.lines, dimension - 1);
        let cell = |k: usize, column| self.shape.cell(&lines[k], column, dimension);
        let bites = if self.shape.axes()[0] != last {
            let is_on_it = |k| cell(k, 0)[last] == lines[k].level();
            self.winning_bites(|k| is_on_it(k).into(), budget)?
        } else if let Some(cuts) = self.table.digest().and_then(|digest| digest.cuts(&self.lengths))
        {
            Some(cuts.map(|column| (0, column)).collect())
        } else {
            self.winning_bites(|k| if k == 0 { u32::MAX } else { 0 }, budget)?
        };
        Ok(bites.map(|bites| bites.first().map(|&(k, column)| cell(k, column)[last])))
    }

    /// The line and the column of each bite that wins, among the first `columns` of each line.
    fn winning_bites(
        &self,
        columns: impl Fn(usize) -> u32,
        budget: &Budget,
    ) -> Result<Option<Vec<(usize, u32)>>, Stop> {
        let lines = &self.searched.lines;
        let mut bites = Vec::new();
        for (k, line) in lines.iter().enumerate().filter(|&(k, _)| self.lengths[k] > 0) {
            let carried = (k..lines.len()).filter(|&j| line.carries(&lines[j])).collect_vec();
            let mut option = self.lengths.clone();
            let poison = u32::from(k == 0);
            for column in (poison..self.lengths[k].min(columns(k))).rev() {
                if column % 1024 == 0 {
                    budget.check()?;
                }
                for &j in &carried {
                    option[j] = option[j].min(column);
                }
                match self.table.is_p(&option) {
                    Some(true) => bites.push((k, column)),
                    Some(false) => {}
                    None => return Ok(None),
                }
            }
        }
        Ok(Some(bites))
    }
}
