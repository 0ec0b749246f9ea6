//! A table whose cells are worded on demand, so that a large one is never held twice.

use std::ops::Range;

use super::inline::Inline;
use crate::render::deadline::in_time;

pub struct Table<'a> {
    pub title: Option<Inline<'a>>,
    /// How many of the first columns label the rows.
    pub keys: usize,
    /// For each column, whether it holds only natural numbers.
    pub is_numeric: Vec<bool>,
    /// How many rows there are under the header.
    pub height: usize,
    /// Takes a row and a column. Row 0 is the header.
    pub cells: Box<dyn Fn(usize, usize) -> Inline<'a> + 'a>,
    pub notes: Vec<Inline<'a>>,
}

impl<'a> Table<'a> {
    pub fn width(&self) -> usize {
        self.is_numeric.len()
    }

    pub fn cell(&self, row: usize, column: usize) -> Inline<'a> {
        (self.cells)(row, column)
    }

    /// The rows that there is time for, beginning with the header.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        in_time(0..=self.height)
    }

    /// Splits the other columns into runs that fit into the `room` beside the keys.
    pub fn panels(&self, widths: &[usize], room: usize) -> Vec<Range<usize>> {
        let fixed = widths[..self.keys].iter().sum();
        let (mut panels, mut start, mut used): (_, _, usize) = (Vec::new(), self.keys, fixed);
        for (column, width) in widths.iter().enumerate().skip(self.keys) {
            if used + width > room && column > start {
                panels.push(start..column);
                (start, used) = (column, fixed);
            }
            used += width;
        }
        panels.push(start..widths.len());
        panels
    }
}
