//! Boards and complexes as poset games.

use std::fmt;

use super::board::{Board, Cell};
use super::complex::Complex;
use super::game::PosetGame;
use super::moves::{IllegalMove, Move};
use super::small_bites;
use crate::budget::{Stop, poll};
use crate::formula::{Printer, Spell};
use crate::ordinal::Ordinal;

impl PosetGame for Board {
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        let Some(cells) = self.count_cells(most + 1) else { return Ok(None) };
        let numbers = self.extents().iter().filter_map(Ordinal::to_u64).max().unwrap_or(0);
        let each = size_of::<Cell>() + size_of::<Move>() + 16 + 8 * self.dimension();
        poll((cells * each) as u64 + numbers * Ordinal::one().weight())?;
        Ok(self.cells(most + 1).map(|cells| cells.into_iter().skip(1).map(Move::Cell).collect()))
    }

    fn allows(&self, bite: &Move) -> bool {
        matches!(bite, Move::Cell(cell) if self.contains(cell) && !cell.is_poison())
    }

    fn takes(&self, bite: &Move, other: &Move) -> bool {
        let (Move::Cell(bite), Move::Cell(cell)) = (bite, other) else { return false };
        bite.iter().zip(cell.iter()).all(|(a, b)| a <= b)
    }

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove> {
        let Move::Cell(cell) = bite else { return Err(IllegalMove::NotACell) };
        Ok(self.bite(cell)?)
    }

    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(small_bites::corners(self).map(Move::Cell))
    }

    fn weight(&self) -> u64 {
        self.weight()
    }

    fn print_cost(&self) -> u64 {
        self.print_cost()
    }

    fn needs_brackets(&self) -> bool {
        !self.is_written_as_list()
    }

    fn is_finite(&self) -> bool {
        self.is_finite()
    }

    /// A bite cuts each box that it meets at its own coordinates, so one such box shows them.
    fn least_outside(&self, rest: &Self) -> Option<Move> {
        self.agree(rest.dimension()).ok()?;
        let bitten = self.boxes().iter().find(|own| rest.boxes().binary_search(own).is_err())?;
        let cut = |axis: usize| {
            let is_as_wide = |sides: &&Vec<Ordinal>| {
                (0..sides.len()).all(|other| other == axis || sides[other] >= bitten[other])
            };
            let lengths = rest.boxes().iter().filter(is_as_wide).map(|sides| &sides[axis]);
            lengths.max().cloned().unwrap_or_default()
        };
        Some(Cell::new((0..self.dimension()).map(cut)).into())
    }
}

impl PosetGame for Complex {
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        Ok(self.try_faces(most)?.map(|faces| faces.into_iter().map(Move::Face).collect()))
    }

    fn allows(&self, bite: &Move) -> bool {
        matches!(bite, Move::Face(face) if self.contains(face))
    }

    fn takes(&self, bite: &Move, other: &Move) -> bool {
        let (Move::Face(bite), Move::Face(face)) = (bite, other) else { return false };
        bite.vertices().iter().all(|vertex| face.vertices().contains(vertex))
    }

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove> {
        let Move::Face(face) = bite else { return Err(IllegalMove::NotAFace) };
        Ok(self.bite(face)?)
    }

    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(small_bites::facets(self).map(Move::Face))
    }

    fn weight(&self) -> u64 {
        self.weight() as u64
    }

    fn prepare_to_print(&self) -> Result<(), Stop> {
        self.prepare_spelling()
    }
}

impl Spell for Complex {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.expect_work(self.weight());
        printer.plain(self)
    }
}
