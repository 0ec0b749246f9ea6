//! What a search has to find, and the methods that find it.

use std::borrow::Cow;

use super::shape::LineLayout;
use super::{Ideal, Query};

/// What a search has to find.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    /// Grundy values, and not only winners.
    pub values: bool,
    /// The answer for every sub-position, where it would be cheaper to keep to the question.
    pub thorough: bool,
}

impl Coverage {
    pub fn new(question: Query) -> Self {
        Self { values: question == Query::Grundy, thorough: false }
    }

    pub fn thorough(self) -> Self {
        Self { thorough: true, ..self }
    }

    /// Whether a search with this coverage meets `other` too.
    pub fn covers(self, other: Self) -> bool {
        self.values >= other.values && self.thorough >= other.thorough
    }

    /// As much of `ideal` as matters.
    pub fn essential(self, ideal: &Ideal) -> Cow<'_, Ideal> {
        if self.values { Cow::Borrowed(ideal) } else { clipped(ideal) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// [`plane::sieve`](super::plane::sieve).
    BlockSieve,
    /// [`plane::values`](super::plane::values).
    BlockValues,
    /// [`plane::thin`](super::plane::thin), keeping every height or only those that the question needs.
    Heights { thorough: bool },
    /// [`plane::thin_values`](super::plane::thin_values).
    ThinValues,
    /// [`space::sieve`](super::space::sieve), with this many lines in the head.
    SpaceSieve { split: usize },
    /// [`space::values`](super::space::values).
    Values,
}

impl Method {
    pub fn coverage(self) -> Coverage {
        Coverage {
            values: matches!(self, Self::BlockValues | Self::ThinValues | Self::Values),
            thorough: self != Self::Heights { thorough: false },
        }
    }
}

/// A position with the same winning moves, whose longest line is not needlessly long.
///
/// By unique height, one length of the poison's line makes a P-position with the other lines.
/// Starting from the longest of them, each of their cells rules out at most one length. A line
/// that is longer still can only be cut to that height, however long it is.
fn clipped(ideal: &Ideal) -> Cow<'_, Ideal> {
    let axes = ideal.axes();
    let along = axes[0];
    let wide = |sides: &&Vec<u64>| axes[1..].iter().any(|&axis| sides[axis] > 1);
    let second = ideal.boxes().iter().filter(wide).map(|sides| sides[along]).max().unwrap_or(1);
    if ideal.extent(along) / 2 <= second {
        return Cow::Borrowed(ideal);
    }
    let Some(shape) = LineLayout::new(ideal, &axes) else { return Cow::Borrowed(ideal) };
    let longest = shape.lines[1..].iter().fold(second + 1, |n, l| n.saturating_add(l.length));
    Cow::Owned(ideal.map_sides(along, |side| side.min(longest)))
}
