//! Writing a board: as a box, as rows, as heights, or else as a union of boxes.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Board, Cell};
use crate::ordinal::{Notation, Ordinal, Spell};

/// Lists this short read better than unions.
const SHORT: usize = 24;

impl Board {
    /// The heights over the base of a board in three dimensions, if that base is small.
    fn heights(&self) -> Option<Vec<Vec<Ordinal>>> {
        if self.dimension() != 3 {
            return None;
        }
        let base = self.project(&[0, 1]).cells(SHORT.max(3 * self.boxes.len()))?;
        let lists = base.chunk_by(|a: &Cell, b| a[0] == b[0]);
        Some(lists.map(|list| list.iter().map(|cell| self.line_through(cell)).collect()).collect())
    }
}

/// Writes a union of boxes. A side that `is_sum` gets brackets, which the reader needs and the
/// parser does not.
pub(crate) fn spell_boxes<Side: Spell>(
    boxes: &[Vec<Side>],
    is_sum: impl Fn(&Side) -> bool,
    notation: Notation,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let union = boxes.iter().format_with(notation.union(), |sides, write| {
        write(&sides.iter().format_with(notation.times(), |side, write| {
            let written = side.spelled(notation);
            if is_sum(side) { write(&format_args!("({written})")) } else { write(&written) }
        }))
    });
    write!(f, "{union}")
}

impl Spell for Board {
    fn spell(&self, notation: Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let list = |lengths: &[Ordinal]| {
            format!("[{}]", lengths.iter().map(|length| length.spelled(notation)).format(", "))
        };
        // A list repeats lengths, so it suits only those that are short to write.
        let listable =
            self.boxes.len() > 1 && self.boxes.iter().flatten().all(|s| s.length() < 999);
        if listable && let Some(rows) = self.rows(SHORT.max(3 * self.boxes.len())) {
            f.write_str(&list(&rows))
        } else if listable && let Some(heights) = self.heights() {
            write!(f, "[{}]", heights.iter().map(|lengths| list(lengths)).format(", "))
        } else {
            spell_boxes(&self.boxes, |side| side.terms().len() > 1, notation, f)
        }
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.spell(Notation::of(f), f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.spell(Notation::Unicode, f)
    }
}
