//! Games side by side.

use std::collections::btree_map::{BTreeMap, Entry};

use itertools::Itertools;

use super::sources::GIVEN_HERE;
use super::words::{few, some};
use crate::ordinal::Ordinal;
use crate::position::{Board, BoardError, Position, Sum};
use crate::proof::{Derivation, Message, Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "Sum of games",
    statement: "The Grundy value of a sum is the nim-sum of the values of its summands. A move \
        changes one of those values, and so the nim-sum; and as in Nim, any lower nim-sum is reached \
        by lowering one of them. So a move wins exactly when it gives its summand the nim-sum of \
        the others.",
    source: "the theorem of Sprague and Grundy; the statement gives the reason",
    standing: Standing::Elementary,
    example: "(2×2) + (3×5)",
};

pub static MIRRORING: Rule = rule! {
    name: "Mirroring",
    statement: "Two copies of one game cancel in a sum, whatever their value. The second player \
        answers each move in one copy with the same move in the other.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "(40×41) + (40×41)",
};

/// A position, and for a plane board its mirror image, which is the same game.
pub fn images(position: &Position) -> impl Iterator<Item = Position> {
    let mirrored = match position {
        Position::Board(board) if board.dimension() == 2 => Some(board.transpose().into()),
        _ => None,
    };
    [position.clone()].into_iter().chain(mirrored)
}

/// The summands of a sum by their numbers: those that cancel in pairs, and the others.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub pairs: Vec<[usize; 2]>,
    pub singles: Vec<usize>,
}

impl Pairing {
    pub fn of(sum: &Sum<Position>) -> Self {
        let (mut pairs, mut singles) = (Vec::new(), BTreeMap::new());
        for (number, summand) in sum.numbered() {
            match singles.entry(images(summand).min()) {
                Entry::Occupied(twin) => pairs.push([twin.remove(), number]),
                Entry::Vacant(place) => drop(place.insert(number)),
            }
        }
        Self { pairs, singles: singles.into_values().sorted().collect() }
    }

    /// Says which summands cancel, if any do.
    pub fn describe(&self) -> Option<Message> {
        let pairs = self.pairs.iter().map(|&[first, other]| message!("{} with {}", first, other));
        match self.pairs[..] {
            [] => None,
            [[first, other]] => Some(message!("the summands {} and {} cancel", first, other)),
            _ => Some(message!("summands cancel in pairs: {}", some(pairs))),
        }
    }
}

/// The step by which the summands of these numbers cancel.
pub fn cancel([first, second]: [usize; 2]) -> Derivation {
    let about =
        "the summands {} and {} are the same game, so a move in one is answered in the other";
    MIRRORING.step(message!(about, first, second))
}

/// The nim-sum of some values, worked out in binary if they are small.
pub fn arithmetic(values: &[&Ordinal], total: &Ordinal) -> Message {
    if let [only] = values {
        return message!("the value {}", *only);
    }
    let small = values.iter().chain([&total]).map(|value| value.to_u64().filter(|&n| n < 1 << 12));
    let binary = small.collect::<Option<Vec<_>>>().filter(|all| all.len() <= 7).and_then(|all| {
        let width = all.iter().max()?.checked_ilog2().filter(|&last| last > 0)? as usize + 1;
        let mut numerals = all.iter().map(|n| format!("{n:0width$b}")).collect_vec();
        let total = numerals.pop()?;
        Some(message!(" (in binary, ${} = {}$)", Message::list(" ⊕ ", numerals), total))
    });
    let values = few(values.iter().map(|&value| message!("{}", value)).collect());
    message!("the values {}, with the nim-sum {}{}", values, total, Message::list("", binary))
}

/// The sum of a board and a Nim heap, as one board that has the heap as an arm along a new first axis.
pub fn beside_a_heap(board: &Board, heap: &Ordinal) -> Result<Board, BoardError> {
    let arm = Board::line(&Ordinal::one() + heap)?.product(&Board::poison(board.dimension()))?;
    Board::poison(1).product(board)?.union(&arm)
}

/// The step from a win on `whole`, which is the `board` [beside a heap](beside_a_heap).
pub fn by_a_heap(board: &Board, heap: &Ordinal, whole: &Board) -> Derivation {
    RULE.step(message!(
        "a bite gives {} the value {} exactly if it wins beside a Nim heap of {}, and the two \
         together are the board {}",
        board,
        heap,
        heap,
        whole
    ))
}
