//! Lines from the poison along the axes, and nothing else.

use itertools::Itertools;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem, wins};
use super::sources::GIVEN_HERE;
use super::theorem::Theorem;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Moves, Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Arms",
    statement: "Lines from the poison along the axes, and nothing else, are a game of Nim, since a \
        bite changes only one of them. Each is a heap of its cells beyond the poison, and the \
        Grundy value is the nim-sum of the heaps.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "[ω·2, 1, 1]",
};

pub struct Arms;

/// Whether the box with these sides lies along one axis.
pub fn is_arm(sides: &[Ordinal]) -> bool {
    sides.iter().filter(|side| **side > 1).count() <= 1
}

/// The heap along each axis.
struct Heaps(Vec<Ordinal>);

impl Heaps {
    fn of(board: &Board) -> Result<Self, NoAnswer> {
        require(board.boxes().iter().all(|sides| is_arm(sides)))?;
        Ok(Self(board.extents().iter().filter_map(|side| Ordinal::one().left_sub(side)).collect()))
    }

    fn nim_sum(&self) -> Ordinal {
        self.0.iter().fold(Ordinal::ZERO, |sum, heap| sum.nim_sum(heap))
    }

    fn moves_to(&self, value: &Ordinal) -> Vec<Cell> {
        let sum = self.nim_sum().nim_sum(value);
        let lower = |(axis, heap): (usize, &Ordinal)| {
            let rest = heap.nim_sum(&sum);
            (rest < *heap).then(|| Cell::on_axis(self.0.len(), axis, Ordinal::one() + rest))
        };
        self.0.iter().enumerate().filter_map(lower).collect()
    }

    fn describe(&self) -> Message {
        match self.0.iter().filter(|heap| !heap.is_zero()).collect_vec()[..] {
            [] => message!("there is no arm"),
            [heap] => message!("the one arm is a Nim heap of {}", heap),
            ref heaps => message!(
                "the arms are Nim heaps of {}, whose nim-sum is {}",
                Message::list(" and ", heaps.iter().copied()),
                &self.nim_sum()
            ),
        }
    }
}

impl Theorem<Board> for Arms {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let heaps = Heaps::of(board)?;
        match heaps.moves_to(&Ordinal::ZERO).pop() {
            Some(bite) => wins(&RULE, board, bite, heaps.describe()),
            None => Ok(RULE.proves(Verdict::Second, heaps.describe())),
        }
    }

    fn moves(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Vec<Cell>> {
        let heaps = Heaps::of(board)?;
        let about =
            message!("{}, and a bite wins exactly if it leaves a nim-sum of 0", heaps.describe());
        Ok(RULE.proves(heaps.moves_to(&Ordinal::ZERO), about))
    }

    fn grundy(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let heaps = Heaps::of(board)?;
        Ok(RULE.proves(heaps.nim_sum(), heaps.describe()))
    }
}

impl BoardTheorem for Arms {
    fn moves_to(
        &self,
        board: &Board,
        value: &Ordinal,
        _: &mut dyn BoardOracle,
    ) -> Attempt<Moves<Cell>> {
        let heaps = Heaps::of(board)?;
        let about = message!("{}, and a bite must leave a nim-sum of {}", heaps.describe(), value);
        Ok(RULE.proves(Moves::all(heaps.moves_to(value)), about))
    }

    fn height(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let mut heaps = Heaps::of(board)?;
        require(board.longest_lines() == Some(1))?;
        heaps.0.pop();
        let height = Ordinal::one() + heaps.nim_sum();
        let about = message!("a line of length {} brings the nim-sum of the arms to 0", &height);
        Ok(RULE.proves(height, about))
    }
}

/// Whether the board is two equal arms in the plane.
pub fn are_two_equal_arms(board: &Board) -> bool {
    Heaps::of(board).is_ok_and(|heaps| matches!(&heaps.0[..], [a, b] if a == b && !a.is_zero()))
}

/// The Nim heap along each axis, if the board is nothing but arms.
pub fn heaps(board: &Board) -> Option<Vec<Ordinal>> {
    Heaps::of(board).ok().map(|heaps| heaps.0)
}
