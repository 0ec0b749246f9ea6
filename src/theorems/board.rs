//! What only a theorem about boards can be asked, and what it can ask in return.

use super::attempt::{Attempt, NoAnswer};
use super::theorem::{Oracle, Subject, Theorem};
use super::words::LOST;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Answer, Message, Moves, Rule, Verdict, message};
use crate::search::Caches;

impl Subject for Board {
    type Move = Cell;
    type Value = Ordinal;
    type Oracle<'a> = &'a mut dyn BoardOracle;

    fn name(&self) -> Message {
        message!("{}", self)
    }

    fn name_move(bite: &Cell) -> Message {
        message!("{}", bite)
    }

    fn name_value(value: &Ordinal) -> Message {
        message!("{}", value)
    }
}

/// Boards may be passed in any orientation.
pub trait BoardOracle: Oracle<Board> {
    fn searches(&mut self) -> (&mut Caches, &Budget);
    fn winner(&mut self, board: &Board) -> Answer<Verdict<Cell>>;
    /// `None` for a P-position.
    fn winning_move(&mut self, board: &Board) -> Answer<Option<Cell>>;
    fn moves_to(&mut self, board: &Board, value: &Ordinal) -> Answer<Moves<Cell>>;
    /// As [`BoardTheorem::height`], from the theorems alone.
    fn height(&mut self, board: &Board) -> Answer<Ordinal>;
}

/// It sees every board in standard orientation.
#[expect(unused_variables, reason = "the names document the defaults")]
pub trait BoardTheorem: Theorem<Board> {
    /// Cells of which none is a winning move.
    fn losing(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
        Err(NoAnswer::Inapplicable)
    }

    /// Bites that leave this value, which is not 0.
    fn moves_to(
        &self,
        board: &Board,
        value: &Ordinal,
        oracle: &mut dyn BoardOracle,
    ) -> Attempt<Moves<Cell>> {
        Err(NoAnswer::Inapplicable)
    }

    /// The unique h at which the second player wins, when the longest lines along the last axis are
    /// set to length h and the others are cut there. How long those lines are now does not matter.
    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        Err(NoAnswer::Inapplicable)
    }
}

/// A step that names a winning move: `why`, and then the bite with what it leaves.
pub fn wins(
    rule: &'static Rule,
    board: &Board,
    bite: Cell,
    why: Message,
) -> Attempt<Verdict<Cell>> {
    let about =
        message!("{}, so biting {} leaves the P-position {}", why, &bite, &board.bite(&bite)?);
    Ok(rule.proves(Verdict::by(bite), about))
}

/// Cutting the poison's line at its height, which must be less than its length.
pub fn cut_at_height(
    rule: &'static Rule,
    board: &Board,
    oracle: &mut dyn BoardOracle,
) -> Attempt<Cell> {
    let height = oracle.height(board)?;
    let cut = board.cutting(0, height.value);
    let about = message!("biting {} cuts the long line to its height, {}", &cut, LOST);
    Ok(rule.proves(cut, about).using(height.derivation))
}

/// The cuts of the poison's line other than the one at `height`.
pub fn other_cuts(board: &Board, height: &Ordinal) -> Vec<Cuboid> {
    let (poison, last) = (board.cutting(0, Ordinal::ZERO), board.last_axis());
    let ranges = [Ordinal::one()..height.clone(), height.successor()..board.extent(last)];
    ranges.map(|range| Cuboid::along(&poison, last, range)).into()
}
