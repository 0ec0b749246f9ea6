//! What a theorem can be asked, and what it can ask in return.

use crate::budget::{Budget, Stop};
use crate::ordinal::{Ordinal, TooLarge};
use crate::position::board::Cuboid;
use crate::position::{Board, BoardError, Cell, ComplexError};
use crate::proof::{Answer, Message, Proved, Rule, Unknown, Verdict, message};
use crate::search::Caches;
use crate::symbolic::{Case, Doubt, Shape, Symbolic};

pub type Attempt<T> = Result<Proved<T>, Miss>;

/// Why a theorem gives no answer.
#[derive(Clone, Debug)]
pub enum Miss {
    /// Its hypotheses do not hold, or it says nothing on this question.
    Inapplicable,
    /// Whether they hold depends on the variables.
    Doubt(Doubt),
    /// It applies, but its calculation could not be finished.
    Unknown(Unknown),
}

impl From<Doubt> for Miss {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt(doubt)
    }
}

macro_rules! as_unknown {
    ($($type:ty),*) => {$(
        impl From<$type> for Miss {
            fn from(reason: $type) -> Self {
                Self::Unknown(reason.into())
            }
        }
    )*};
}
as_unknown!(Unknown, Stop, TooLarge, BoardError, ComplexError);

/// Leaves a theorem whose hypothesis fails.
pub fn require(hypothesis: bool) -> Result<(), Miss> {
    hypothesis.then_some(()).ok_or(Miss::Inapplicable)
}

/// The solver, as a theorem sees it. Boards may be passed in any orientation.
pub trait Oracle {
    fn budget(&self) -> &Budget;
    fn searches(&mut self) -> (&mut Caches, &Budget);
    fn family(&mut self, shape: &Shape, case: &Case) -> Attempt<Verdict<Vec<Symbolic>>>;
    /// `None` for a P-position.
    fn winning_move(&mut self, board: &Board) -> Answer<Option<Cell>>;
    fn grundy(&mut self, board: &Board) -> Answer<Ordinal>;
    /// As [`Theorem::height`], from the theorems alone.
    fn height(&mut self, board: &Board) -> Answer<Ordinal>;
}

/// A theorem about boards. Each method is one question, and by default has no answer.
#[expect(unused_variables, reason = "the names document the defaults")]
pub trait Theorem: Sync {
    /// The rules that its derivations use, for the help.
    fn rules(&self) -> Vec<&'static Rule>;

    /// The verdict on every board of a family. Each axis takes its turn as the last.
    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        oracle: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        Err(Miss::Inapplicable)
    }

    /// The verdict, with a move only if that takes no further work.
    fn winner(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Verdict<Cell>> {
        let verdict = self.family(&board.into(), &Case::default(), oracle)?;
        Ok(verdict.map(to_cell))
    }

    /// A winning move, on a board that the first player is known to win.
    fn winning_move(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Cell> {
        named_move(self.winner(board, oracle)?)
    }

    /// Every winning move.
    fn moves(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cell>> {
        Err(Miss::Inapplicable)
    }

    /// Cells of which none is a winning move.
    fn losing(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cuboid>> {
        Err(Miss::Inapplicable)
    }

    fn grundy(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
        Err(Miss::Inapplicable)
    }

    /// The unique h at which the second player wins, when the longest lines along the last axis are
    /// set to length h and the others are cut there. How long those lines are now does not matter.
    fn height(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
        Err(Miss::Inapplicable)
    }
}

/// The move that a verdict names, if it names one.
pub fn named_move(Proved { value, derivation }: Proved<Verdict<Cell>>) -> Attempt<Cell> {
    Ok(Proved { value: value.into_move().ok_or(Miss::Inapplicable)?, derivation })
}

/// The verdict on a family that has one member.
pub fn to_cell(verdict: Verdict<Vec<Symbolic>>) -> Verdict<Cell> {
    match verdict {
        Verdict::Second => Verdict::Second,
        Verdict::First(bite) => Verdict::First(bite.and_then(|bite| {
            let constants = bite.iter().map(|at| at.as_constant().cloned());
            constants.collect::<Option<Vec<_>>>().map(Cell::new)
        })),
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
pub fn cut_at_height(rule: &'static Rule, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Cell> {
    let height = oracle.height(board)?;
    let cut = board.cutting(0, height.value);
    let about = message!("biting {} cuts the long line to its height", &cut);
    Ok(rule.proves(cut, about).using(height.derivation))
}

/// The cuts of the poison's line other than the one at `height`.
pub fn other_cuts(board: &Board, height: &Ordinal) -> Vec<Cuboid> {
    let (poison, last) = (board.cutting(0, Ordinal::ZERO), board.last_axis());
    let ranges = [Ordinal::one()..height.clone(), height.successor()..board.extent(last)];
    ranges.map(|range| Cuboid::along(&poison, last, range)).into()
}
