//! Choosing which rows or columns to draw, and which to elide.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::ordinal::Ordinal;

/// One row or column of a picture: the coordinates from `start` up to but without `end`.
#[derive(Clone, Debug)]
pub struct Interval {
    pub start: Ordinal,
    pub end: Ordinal,
}

impl Interval {
    fn single(at: Ordinal) -> Self {
        Self { end: at.successor(), start: at }
    }

    pub fn is_elided(&self) -> bool {
        self.start.successor() != self.end
    }
}

/// How many coordinates an axis shows before it elides some.
#[derive(Clone, Copy)]
pub struct Detail {
    /// An axis up to this long is drawn whole.
    pub whole: u64,
    /// So many coordinates are drawn at the start, and a gap any shorter is not worth eliding.
    pub run: u64,
    /// Whether a step is drawn with the last limit before it, and a mark with its successor.
    pub context: bool,
}

/// Cuts an axis into intervals. The `steps` are the coordinates at which the board's outline changes.
/// Each marked coordinate gets an interval of its own, as do those just before and at each step.
pub fn divide<'a>(
    extent: &Ordinal,
    steps: impl Iterator<Item = &'a Ordinal>,
    marks: impl Iterator<Item = &'a Ordinal>,
    detail: Detail,
) -> Vec<Interval> {
    let lead = if *extent <= detail.whole { detail.whole } else { detail.run };
    let mut drawn: BTreeSet<_> = (0..lead).map(Ordinal::from).collect();
    for step in steps {
        drawn.extend(step.predecessor().into_iter().chain([step.clone()]));
        drawn.extend(detail.context.then(|| step.limit_part()));
    }
    for mark in marks {
        drawn.extend([mark.clone()].into_iter().chain(detail.context.then(|| mark.successor())));
    }

    let mut intervals = Vec::new();
    for (at, next) in drawn.range(..extent).chain([extent]).tuple_windows() {
        match at.left_sub(next).and_then(|distance| distance.to_u64()) {
            Some(distance) if distance <= detail.run => {
                intervals.extend((0..distance).map(|n| Interval::single(at + &Ordinal::from(n))));
            }
            _ => intervals.extend([
                Interval::single(at.clone()),
                Interval { start: at.successor(), end: next.clone() },
            ]),
        }
    }
    intervals
}
