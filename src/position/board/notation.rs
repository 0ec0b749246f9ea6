//! Writing a board: as a box, as rows, as heights, or else as a union of boxes.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Board, Cell};
use crate::formula::{Notation, Printer, Sign, Spell, bracketed_if, formula, separated};
use crate::ordinal::Ordinal;

/// Lists this short read better than unions.
const SHORT: usize = 24;

impl Board {
    /// A list repeats lengths, so it suits only those that are short to write.
    fn is_listable(&self) -> bool {
        self.boxes.len() > 1 && self.boxes.iter().flatten().all(|side| side.length() < 999)
    }

    fn longest_list(&self) -> usize {
        SHORT.max(3 * self.boxes.len())
    }

    pub(crate) fn is_written_as_list(&self) -> bool {
        self.is_listable() && (self.rows(self.longest_list()).is_some() || self.heights().is_some())
    }

    /// The heights over the base of a board in three dimensions, if that base is small.
    fn heights(&self) -> Option<Vec<Vec<Ordinal>>> {
        if self.dimension() != 3 {
            return None;
        }
        let base = self.project(&[0, 1]).cells(self.longest_list())?;
        let lists = base.chunk_by(|a: &Cell, b| a[0] == b[0]);
        Some(lists.map(|list| list.iter().map(|cell| self.line_through(cell)).collect()).collect())
    }
}

/// Writes a union of boxes. A side that `is_sum` gets brackets, which the reader needs and the
/// parser does not.
pub(crate) fn print_boxes<Side: Spell>(
    boxes: &[Vec<Side>],
    is_sum: impl Fn(&Side) -> bool,
    printer: &mut dyn Printer,
) -> fmt::Result {
    let side = |side| bracketed_if(is_sum(side), side);
    let products = || boxes.iter().map(|sides| separated(Sign::TIMES, || sides.iter().map(side)));
    separated(Sign::UNION, products).print(printer)
}

fn list(items: &[impl Spell]) -> impl Spell {
    formula(move |printer| printer.row(&[&"[", &separated(", ", || items), &"]"]))
}

impl Spell for Board {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let listable = self.is_listable();
        if listable && let Some(rows) = self.rows(self.longest_list()) {
            list(&rows).print(printer)
        } else if listable && let Some(heights) = self.heights() {
            list(&heights.iter().map(|lengths| list(lengths)).collect_vec()).print(printer)
        } else {
            print_boxes(&self.boxes, |side| side.terms().len() > 1, printer)
        }
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::of(f).write(self, f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::Unicode.write(self, f)
    }
}
