//! Turning what was said of a board in standard orientation back to the board that was asked about.
//!
//! Every cell and board in a message is turned. So a message never spells a cell in its template,
//! and speaks of lines and not of rows or columns.

use std::any::Any;
use std::fmt;

use itertools::Itertools;

use super::message::{Argument, Message};
use crate::formula::{Printer, Spell, Typed, separated};
use crate::position::board::Orientation;
use crate::position::{Board, Cell, Move, Position};

/// A cell whose coordinates are formulas, such as `(0, n+1)`.
#[derive(Clone)]
pub struct SymbolicCell(pub Vec<&'static str>);

/// One factor of a product. It has sides of 1 on the axes of the other factor, and prints without them.
#[derive(Clone)]
pub struct Factor(pub Board);

/// A board that is named for its orientation, and so is never turned.
#[derive(Clone)]
pub struct Unturned(pub Board);

impl Message {
    /// This message about a turned board, as it reads for the original.
    #[must_use]
    pub(crate) fn restored(&self, orientation: &Orientation) -> Self {
        self.map_math(&|math| restore(math, orientation))
    }
}

fn restore(math: &dyn Any, orientation: &Orientation) -> Option<Argument> {
    if let Some(Move::Cell(cell)) = math.downcast_ref() {
        return restore(cell, orientation);
    }
    if let Some(Position::Board(board)) = math.downcast_ref() {
        return restore(board, orientation);
    }
    Some(if let Some(cell) = math.downcast_ref::<Cell>() {
        // A cell of another dimension is one of another board, which is not turned either.
        (&orientation.fits(cell).then(|| orientation.restore(cell))?).into()
    } else if let Some(SymbolicCell(coordinates)) = math.downcast_ref() {
        (&SymbolicCell(orientation.scatter(coordinates, "0"))).into()
    } else if let Some(Factor(board)) = math.downcast_ref() {
        (&Factor(orientation.restore_board(board)?)).into()
    } else {
        (&orientation.restore_board(math.downcast_ref()?)?).into()
    })
}

impl Spell for SymbolicCell {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let coordinates = separated(", ", || self.0.iter().copied().map(Typed::new));
        printer.row(&[&"(", &coordinates, &")"])
    }
}

impl Spell for Factor {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let axes = self.0.extents().iter().positions(|side| *side > 1).collect_vec();
        self.0.project(if axes.is_empty() { &[0] } else { &axes }).print(printer)
    }
}

impl Spell for Unturned {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        self.0.print(printer)
    }
}
