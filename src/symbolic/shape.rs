//! Boards whose sides are symbolic.

use std::fmt::{self, Formatter};

use itertools::Itertools;

use super::{Case, Doubt, Relation, Symbolic};
use crate::ordinal::{Notation, Spell};
use crate::position::board::{Board, MAX_DIMENSION, spell_boxes};

/// A board for each value of the variables: the union of boxes, of which none is empty or lies
/// inside another anywhere in the case that built it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    boxes: Vec<Vec<Symbolic>>,
}

impl Shape {
    const MAX_BOXES: usize = 32;

    /// The union of these boxes. An empty or unwieldy one is beyond reasoning.
    pub fn new(boxes: Vec<Vec<Symbolic>>, case: &Case) -> Result<Self, Doubt> {
        let dimension = boxes.iter().map(Vec::len).all_equal_value().or(Err(Doubt::Beyond))?;
        if boxes.len() > Self::MAX_BOXES || dimension > MAX_DIMENSION {
            return Err(Doubt::Beyond);
        }
        let mut maximal: Vec<Vec<Symbolic>> = Vec::new();
        for sides in boxes {
            let is_empty = any(&sides, |side| case.is(side, 0))?;
            if is_empty || any(&maximal, |outer| is_within(&sides, outer, case))? {
                continue;
            }
            let mut kept = Vec::new();
            for inner in maximal {
                if !is_within(&inner, &sides, case)? {
                    kept.push(inner);
                }
            }
            kept.push(sides);
            maximal = kept;
        }
        if maximal.is_empty() { Err(Doubt::Beyond) } else { Ok(Self { boxes: maximal }) }
    }

    pub fn boxes(&self) -> &[Vec<Symbolic>] {
        &self.boxes
    }

    pub fn as_box(&self) -> Option<&[Symbolic]> {
        self.boxes.iter().exactly_one().ok().map(Vec::as_slice)
    }

    pub fn dimension(&self) -> usize {
        self.boxes[0].len()
    }

    /// The one board that this is, if its sides are constants.
    pub fn to_board(&self) -> Option<Board> {
        let sides =
            |sides: &Vec<Symbolic>| sides.iter().map(|s| s.as_constant().cloned()).collect();
        Board::from_boxes(self.boxes.iter().map(sides).collect::<Option<_>>()?).ok()
    }

    /// The length of the line from the poison along an axis.
    pub fn extent(&self, axis: usize, case: &Case) -> Result<&Symbolic, Doubt> {
        self.boxes.iter().map(|sides| &sides[axis]).try_fold(&self.boxes[0][axis], |most, side| {
            Ok(if case.test(side, Relation::AT_MOST, most)? { most } else { side })
        })
    }

    /// The two row lengths of a plane shape with exactly two rows.
    pub fn two_rows(&self, case: &Case) -> Result<Option<[&Symbolic; 2]>, Doubt> {
        if self.dimension() != 2 || self.boxes.len() > 2 || !case.is(self.extent(0, case)?, 2)? {
            return Ok(None);
        }
        let mut second = &self.boxes[0];
        for sides in &self.boxes {
            second = if case.is(&sides[0], 2)? { sides } else { second };
        }
        Ok(Some([self.extent(1, case)?, &second[1]]))
    }

    /// The same shape on these axes, in this order. Those left out must have extent 1.
    pub fn turned(&self, axes: &[usize]) -> Self {
        let turn = |sides: &Vec<Symbolic>| axes.iter().map(|&axis| sides[axis].clone()).collect();
        Self { boxes: self.boxes.iter().map(turn).collect() }
    }

    /// If this is a product with a plane factor of at most two corners on these axes, that factor,
    /// and the other one with sides of 1 in its place.
    pub fn factor(&self, axes: [usize; 2]) -> Option<(Self, Self)> {
        let mut plane = Vec::new();
        for sides in &self.boxes {
            let shadow = axes.map(|axis| sides[axis].clone()).to_vec();
            if !plane.contains(&shadow) {
                (plane.len() < 2).then(|| plane.push(shadow))?;
            }
        }
        let mut other = self.boxes.clone();
        for sides in &mut other {
            (sides[axes[0]], sides[axes[1]]) = (1.into(), 1.into());
        }
        other.sort_unstable();
        other.dedup();
        (plane.len() * other.len() == self.boxes.len())
            .then_some((Self { boxes: plane }, Self { boxes: other }))
    }

    pub fn contains(&self, cell: &[Symbolic], case: &Case) -> Result<bool, Doubt> {
        any(&self.boxes, |sides| {
            all(cell.iter().zip(sides), |(at, side)| case.test(at, Relation::LESS, side))
        })
    }

    /// Whether biting the cell is a legal move.
    pub fn allows(&self, cell: &[Symbolic], case: &Case) -> Result<bool, Doubt> {
        Ok(self.contains(cell, case)? && !all(cell, |at| case.is(at, 0))?)
    }

    /// Whether the two hold the same cells.
    pub fn equals(&self, other: &Self, case: &Case) -> Result<bool, Doubt> {
        all([(self, other), (other, self)], |(a, b)| Self::covers(&a.boxes, &b.boxes, case))
    }

    /// Whether one union of boxes, of which some may be empty, holds every cell of another.
    pub fn covers(
        outer: &[Vec<Symbolic>],
        inner: &[Vec<Symbolic>],
        case: &Case,
    ) -> Result<bool, Doubt> {
        all(inner, |inner| {
            let inside = any(outer, |outer| is_within(inner, outer, case));
            any([inside, any(inner, |side| case.is(side, 0))], |known| known)
        })
    }

    /// The shape after a legal bite.
    pub fn bite(&self, cell: &[Symbolic], case: &Case) -> Result<Self, Doubt> {
        let mut boxes = Vec::new();
        for (sides, (axis, cut)) in self.boxes.iter().cartesian_product(cell.iter().enumerate()) {
            let mut rest = sides.clone();
            rest[axis] = least(&sides[axis], cut, case)?;
            boxes.push(rest);
        }
        Self::new(boxes, case)
    }

    pub fn intersection(&self, other: &Self, case: &Case) -> Result<Self, Doubt> {
        let pairs = self.boxes.iter().cartesian_product(&other.boxes);
        let meets = pairs.map(|(a, b)| a.iter().zip(b).map(|(a, b)| least(a, b, case)).collect());
        Self::new(meets.try_collect()?, case)
    }

    pub fn product(&self, other: &Self, case: &Case) -> Result<Self, Doubt> {
        let pairs = self.boxes.iter().cartesian_product(&other.boxes);
        Self::new(pairs.map(|(a, b)| [&a[..], b].concat()).collect(), case)
    }
}

impl From<&Board> for Shape {
    fn from(board: &Board) -> Self {
        let boxes = board.boxes().iter().map(|sides| sides.iter().cloned().map_into().collect());
        Self { boxes: boxes.collect() }
    }
}

impl Spell for Shape {
    fn spell(&self, notation: Notation, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.to_board() {
            return board.spell(notation, f);
        }
        let depth = |sides: &[Symbolic]| sides[0].as_constant()?.to_u64().filter(|&rows| rows <= 8);
        let steps: Option<Vec<_>> =
            self.boxes.iter().map(|s| Some((depth(s)?, s.get(1)?))).collect();
        match steps.filter(|steps| steps.len() > 1 && self.dimension() == 2) {
            Some(steps) => {
                let mut rows = Vec::new();
                for (depth, length) in steps.into_iter().sorted() {
                    rows.resize(depth as usize, length);
                }
                write!(f, "[{}]", rows.iter().map(|row| row.spelled(notation)).format(", "))
            }
            None => spell_boxes(&self.boxes, Symbolic::is_sum, notation, f),
        }
    }
}

fn least(a: &Symbolic, b: &Symbolic, case: &Case) -> Result<Symbolic, Doubt> {
    Ok(if case.test(a, Relation::AT_MOST, b)? { a.clone() } else { b.clone() })
}

fn is_within(inner: &[Symbolic], outer: &[Symbolic], case: &Case) -> Result<bool, Doubt> {
    all(inner.iter().zip(outer), |(inner, outer)| case.test(inner, Relation::AT_MOST, outer))
}

/// Whether the test holds of some item. One that does settles it, whatever doubts the others raise.
pub fn any<T>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> Result<bool, Doubt>,
) -> Result<bool, Doubt> {
    let mut answer = Ok(false);
    for item in items {
        match test(item) {
            Ok(true) => return Ok(true),
            Ok(false) => {}
            Err(doubt) => answer = Err(answer.err().unwrap_or(Doubt::Beyond).or(doubt)),
        }
    }
    answer
}

/// Whether the test holds of every item.
pub fn all<T>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> Result<bool, Doubt>,
) -> Result<bool, Doubt> {
    any(items, |item| test(item).map(|holds| !holds)).map(|fails| !fails)
}
