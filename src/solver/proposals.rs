//! Likely winning bites of a board with three or more parallel infinite lines.
//!
//! Nearly every known win is a finite cut of the whole board, or a bite that leaves two infinite
//! lines. Each kind is looked for at growing heights. What turns up is a proposal, never an answer.

use itertools::iproduct;

use super::inquiry::Inquiry;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::{Cuboid, Orientation, Region};
use crate::position::{Board, Cell};
use crate::proof::Unknown;
use crate::search::side::Side;
use crate::theorems::attempt::{NoAnswer, require};
use crate::theorems::board::BoardOracle;
use crate::theorems::{exhaustion, two_lines, two_rows};

/// Levels for each unit of height. A shallow table reaches higher, and a deep one sees late cuts.
const DEPTHS: [u64; 2] = [4, 128];

pub(super) struct Proposals<'a> {
    board: &'a Board,
    /// The searches that can go on, each with its own step budget.
    sources: Vec<(LineSearch, Budget)>,
    height: u64,
    tables: Vec<TableHint>,
}

/// A search for a bite in the line over `foot`.
struct LineSearch {
    foot: Cell,
    depth: u64,
}

/// What one table said of the bites below `top`.
struct TableHint {
    top: Cell,
    levels: u64,
    bite: Option<Cell>,
}

impl<'a> Proposals<'a> {
    /// The board is in standard orientation, and the searches share the step budget of `budget`.
    pub fn new(board: &'a Board, budget: &Budget) -> Self {
        let (dimension, last) = (board.dimension(), board.last_axis());
        let mut sources = Vec::new();
        let is_parallel = (0..last).all(|axis| board.extent(axis).is_finite());
        // Three rows have a theorem of their own.
        if is_parallel && !Side::is_finite(board, 2) && board.rows(3).is_none() {
            sources.push(LineSearch { foot: board.cutting(0, Ordinal::ZERO), depth: 0 });
            for (axis, at, depth) in iproduct!(0..last, [1, 2], DEPTHS) {
                let foot = Cell::on_axis(dimension, axis, at.into());
                if two_lines_left(board, &foot.clone().with(last, Ordinal::one())).is_ok() {
                    sources.push(LineSearch { foot, depth });
                }
            }
        }
        let share = 1.0 / sources.len() as f64;
        let sources = sources.into_iter().map(|source| (source, budget.portion(share))).collect();
        Self { board, sources, height: 4, tables: Vec::new() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.sources.is_empty()
    }

    /// The proposals up to the next height, lowest first.
    pub fn next(&mut self, open: &Region, inquiry: &mut Inquiry<'_>) -> Result<Vec<Cell>, Unknown> {
        let last = self.board.last_axis();
        self.height += self.height / 2;
        let mut bites = Vec::new();
        for (source, budget) in std::mem::take(&mut self.sources) {
            if !open.meets(&Cuboid::along(&source.foot, last, Ordinal::one()..Ordinal::omega())) {
                continue;
            }
            let (top, levels) = (
                source.foot.clone().with(last, self.height.into()),
                source.depth * self.height + 16,
            );
            match inquiry.under(budget.clone(), |inquiry| self.below(&top, levels, inquiry)) {
                Ok(bite) => {
                    bites.extend(bite.clone());
                    self.tables.push(TableHint { top, levels, bite });
                    self.sources.push((source, budget));
                }
                Err(NoAnswer::Unknown(unknown)) if unknown.is_final() => return Err(unknown),
                Err(_) => {}
            }
        }
        bites.retain(|bite| self.still_proposes(bite));
        bites.sort_by(|a, b| a[last].cmp(&b[last]));
        Ok(bites)
    }

    /// Whether the deepest table that reaches the bite is for it.
    pub fn still_proposes(&self, bite: &Cell) -> bool {
        let reaching = self.tables.iter().filter(|table| is_under(bite, &table.top));
        reaching
            .max_by_key(|table| table.levels)
            .is_some_and(|table| table.bite.as_ref() == Some(bite))
    }

    /// The bite in the line under `top` that seems to win.
    fn below(
        &self,
        top: &Cell,
        levels: u64,
        inquiry: &mut Inquiry<'_>,
    ) -> Result<Option<Cell>, NoAnswer> {
        let bites = if top[..self.board.last_axis()].iter().all(Ordinal::is_zero) {
            exhaustion::moves(&self.board.bite(top)?, inquiry)?.value
        } else {
            let (rest, orientation, wanted) = two_lines_left(self.board, top)?;
            let (caches, budget) = inquiry.searches();
            caches.make_room(budget);
            let options = Side::of(&rest, 2, budget)?.likely_stable_options(levels, budget)?;
            let balancing = options.into_iter().filter(|(_, value)| wanted == *value);
            balancing.map(|(bite, _)| orientation.restore(&bite)).collect()
        };
        Ok(bites.into_iter().find(|bite| is_under(bite, top)))
    }
}

/// Whether the cell is in the same line as `top`, and lower.
fn is_under(cell: &Cell, top: &Cell) -> bool {
    let last = top.len() - 1;
    cell[..last] == top[..last] && cell[last] < top[last]
}

/// What a cut of an infinite line leaves if that has two infinite lines, turned to its standard
/// orientation, and the finite value that those ask of their side.
fn two_lines_left(board: &Board, cut: &Cell) -> Result<(Board, Orientation, Ordinal), NoAnswer> {
    require(!board.line_through(cut).is_finite())?;
    let rest = board.bite(cut)?;
    let orientation = Orientation::of(&rest);
    let rest = orientation.turn(&rest);
    let [s, t] = two_lines::excesses(&rest)?;
    require(two_rows::has_finite_value(&s, &t))?;
    Ok((rest, orientation, two_rows::value(&s, &t)?))
}
