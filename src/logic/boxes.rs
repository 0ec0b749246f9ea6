//! Boards whose sides are terms.

use itertools::Itertools;

use crate::ordinal::Relation;
use crate::position::Board;
use crate::term::{Family, Function, Proposition, Question, Symbol, Term};

/// A union of one or more boxes of one dimension. A box may be empty, or lie inside another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Boxes {
    dimension: usize,
    sides: Vec<Term>,
}

impl Boxes {
    /// `None` unless there is a box, all have one dimension, and they are few enough to reason about.
    pub fn new(boxes: impl IntoIterator<Item = Vec<Term>>) -> Option<Self> {
        const MOST: usize = 64;
        let boxes = boxes.into_iter().take(MOST + 1).collect_vec();
        let dimension = boxes.iter().map(Vec::len).all_equal_value().ok()?;
        (dimension > 0 && boxes.len() <= MOST).then(|| Self { dimension, sides: boxes.concat() })
    }

    pub fn from_sides(dimension: usize, sides: &[Term]) -> Option<Self> {
        Self::new(sides.chunks(dimension.max(1)).map(<[_]>::to_vec))
    }

    pub fn line(length: Term) -> Self {
        Self { dimension: 1, sides: vec![length] }
    }

    pub fn of(board: &Board) -> Option<Self> {
        Self::new(board.boxes().iter().map(|sides| sides.iter().cloned().map_into().collect()))
    }

    /// The board whose sections along a new first axis are the layers, if those do not rise.
    pub fn stack(layers: impl IntoIterator<Item = Self>) -> Option<Self> {
        let deepen = |(layer, depth): (Self, u64)| {
            layer.iter().map(|sides| [&[depth.into()], sides].concat()).collect_vec()
        };
        Self::new(layers.into_iter().zip(1..).flat_map(deepen))
    }

    pub fn dimension(&self) -> usize {
        self.dimension
    }

    pub fn iter(&self) -> std::slice::Chunks<'_, Term> {
        self.sides.chunks(self.dimension)
    }

    pub fn ask(&self, question: Question) -> Term {
        Symbol::Ask(question, Family::Boards(self.dimension)).of(self.sides.clone())
    }

    /// Says that the second player wins.
    pub fn is_p(&self) -> Proposition {
        self.ask(Question::IsP).holds()
    }

    /// The unique height over this base, beside a rest of one more dimension.
    pub fn height(&self, rest: &Self) -> Option<Term> {
        let symbol = Symbol::Height { dimension: rest.dimension, base: self.iter().len() };
        (rest.dimension == self.dimension + 1)
            .then(|| symbol.of(self.sides.iter().chain(&rest.sides).cloned()))
    }

    pub fn has_a_cell(&self) -> Proposition {
        Proposition::any(self.iter().map(has_cells))
    }

    /// Says that each box is empty or has finite sides.
    pub fn is_finite(&self) -> Proposition {
        Proposition::all(self.iter().map(|sides| {
            has_cells(sides).implies(Proposition::all(sides.iter().map(Term::is_finite)))
        }))
    }

    pub fn contains(&self, cell: &[Term]) -> Option<Proposition> {
        (cell.len() == self.dimension).then(|| self.has_a_box(cell, Relation::LESS))
    }

    /// Says that biting the cell is a legal move.
    pub fn allows(&self, cell: &[Term]) -> Option<Proposition> {
        let is_no_poison = Proposition::any(cell.iter().map(Term::is_positive));
        Some(Proposition::all([self.contains(cell)?, is_no_poison]))
    }

    /// Says that it holds every cell of the other. A box inside a union of boxes is inside one of them.
    pub fn covers(&self, other: &Self) -> Option<Proposition> {
        (self.dimension == other.dimension)
            .then(|| Proposition::all(other.iter().map(|sides| self.covers_box(sides))))
    }

    fn covers_box(&self, sides: &[Term]) -> Proposition {
        has_cells(sides).implies(self.has_a_box(sides, Relation::AT_MOST))
    }

    /// Says that biting the cell is a legal move that leaves the option.
    pub fn leaves(&self, cell: &[Term], option: &Self) -> Option<Proposition> {
        if self.bite(cell).as_ref() == Some(option) {
            return self.allows(cell);
        }
        self.conditions_to_leave(cell, option).map(Proposition::all)
    }

    /// The bite is legal, and the option lacks the cell, keeps each box up to the cell along each axis,
    /// and adds nothing. This does without `min`: a box that is cut at a length is either that box or
    /// the one with that length as its side.
    pub fn conditions_to_leave(
        &self,
        cell: &[Term],
        option: &Self,
    ) -> Option<impl Iterator<Item = Proposition>> {
        let is_bitten = [self.allows(cell)?, option.contains(cell)?.negation()];
        let is_kept = move |(sides, axis): (&[Term], usize)| {
            let cut = [&sides[..axis], &cell[axis..=axis], &sides[axis + 1..]].concat();
            Proposition::any([option.covers_box(sides), option.covers_box(&cut)])
        };
        let keeps_the_rest = self.iter().cartesian_product(0..self.dimension).map(is_kept);
        let adds_nothing = option.iter().map(|sides| self.covers_box(sides));
        Some(is_bitten.into_iter().chain(keeps_the_rest).chain(adds_nothing))
    }

    /// Says that the two hold the same cells.
    pub fn equals(&self, other: &Self) -> Option<Proposition> {
        Some(Proposition::all([self.covers(other)?, other.covers(self)?]))
    }

    /// Says that the corner stands in the relation to all sides of some box.
    fn has_a_box(&self, corner: &[Term], relation: Relation) -> Proposition {
        Proposition::any(self.iter().map(|sides| {
            Proposition::all(corner.iter().zip(sides).map(|(at, side)| at.is(relation, side)))
        }))
    }

    pub fn union(&self, other: &Self) -> Option<Self> {
        Self::new(self.iter().chain(other.iter()).map(<[_]>::to_vec))
    }

    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let pairs = self.iter().cartesian_product(other.iter());
        let meets = pairs.map(|(a, b)| a.iter().zip(b).map(|(a, b)| least(a, b)).collect());
        Self::new(meets).filter(|_| self.dimension == other.dimension)
    }

    pub fn product(&self, other: &Self) -> Option<Self> {
        Self::new(self.iter().cartesian_product(other.iter()).map(|(a, b)| [a, b].concat()))
    }

    /// The cells that lie below the length along the axis.
    pub fn cut(&self, axis: usize, length: &Term) -> Option<Self> {
        let mut cut = self.clone();
        for sides in cut.sides.chunks_mut(self.dimension) {
            sides[axis] = least(sides.get(axis)?, length);
        }
        Some(cut)
    }

    /// This base raised to a height, together with the rest cut at that height.
    pub fn raised(&self, rest: &Self, height: &Term) -> Option<Self> {
        let tall = self.product(&Self::line(height.clone()))?;
        let is_poison = rest.sides.iter().all(|side| *side == 1.into());
        if is_poison { Some(tall) } else { tall.union(&rest.cut(self.dimension, height)?) }
    }

    /// What is left after a bite: the cells that lie below it along some axis.
    pub fn bite(&self, cell: &[Term]) -> Option<Self> {
        let cuts = cell.iter().enumerate().map(|(axis, at)| self.cut(axis, at));
        cuts.reduce(|a, b| a?.union(&b?)).flatten().filter(|_| cell.len() == self.dimension)
    }

    /// The same game in a space of this dimension, with each axis sent to the one given.
    pub fn placed(&self, axes: &[usize], dimension: usize) -> Option<Self> {
        let fits = axes.len() == self.dimension && axes.iter().all(|&axis| axis < dimension);
        (fits && axes.iter().all_unique()).then_some(())?;
        Self::new(self.iter().map(|sides| {
            let side = |axis| axes.iter().position(|&own| own == axis).map(|at| sides[at].clone());
            (0..dimension).map(|axis| side(axis).unwrap_or_else(|| 1.into())).collect()
        }))
    }
}

fn has_cells(sides: &[Term]) -> Proposition {
    Proposition::all(sides.iter().map(Term::is_positive))
}

fn least(a: &Term, b: &Term) -> Term {
    match (a.as_constant(), b.as_constant()) {
        (Some(a), Some(b)) => a.min(b).clone().into(),
        _ if a == b => a.clone(),
        _ => Function::Min.of([a.clone(), b.clone()]),
    }
}
