//! The P-positions with two rows.

use std::cmp::Ordering;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::one_bite;
use super::sources::GIVEN_HERE;
use super::theorem::Theorem;
use super::words::LOST;
use crate::ordinal::Ordinal;
use crate::position::board::Orientation;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Proved, Rule, Standing, SymbolicCell, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Staircase",
    statement: "With two rows, the P-positions are $2×ω$ and the staircases $[n+1, n]$ for finite \
        $n$, whose first row is one cell longer than the second. No bite leads from one of these \
        to another, and from any other two rows one bite leads to one of them.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "2×ω",
};

pub struct Staircase;

/// The length at which the first row makes a P-position with this second row.
fn first_row(second: &Ordinal) -> Ordinal {
    second.successor().min(Ordinal::omega())
}

fn two_rows(board: &Board) -> Result<[Ordinal; 2], NoAnswer> {
    board.first_rows().filter(|[_, second]| !second.is_zero()).ok_or(NoAnswer::Inapplicable)
}

/// Whether the board is `[n+1, n]` for a finite n ≥ 1, or 2×ω.
pub fn is_staircase(board: &Board) -> bool {
    two_rows(board).is_ok_and(|[first, second]| first == first_row(&second))
}

/// The step for a board that is a staircase, in any orientation.
pub fn cite(board: &Board) -> Derivation {
    let orientation = Orientation::of(board);
    let cell = |coordinates: [_; 2]| SymbolicCell(orientation.scatter(&coordinates, "0"));
    RULE.step(message!(
        "for any $n$, the bites {} and {} answer each other, and leave a staircase $[n+1, n]$",
        &cell(["1", "n"]),
        &cell(["0", "n+1"])
    ))
}

impl Theorem<Board> for Staircase {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let [first, second] = two_rows(board)?;
        let wanted = first_row(&second);
        Ok(match first.cmp(&wanted) {
            Ordering::Equal => Proved { value: Verdict::Second, derivation: cite(board) },
            Ordering::Less => {
                let bite = second.predecessor().map(|column| Cell::in_row(1, column));
                let about = message!(
                    "biting the last cell of {} leaves a staircase $[n+1, n]$, {}",
                    board,
                    LOST
                );
                RULE.proves(Verdict::First(bite), about)
            }
            Ordering::Greater => {
                let bite = Cell::in_row(0, wanted);
                let rest = if second.is_finite() {
                    message!("a staircase $[n+1, n]$")
                } else {
                    message!("{}", &board.bite(&bite)?)
                };
                let about = message!("biting {} leaves {}, {}", &bite, rest, LOST);
                RULE.proves(Verdict::by(bite), about)
            }
        })
    }

    fn grundy(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        require(is_staircase(board))?;
        // This names no cell, since the board may be a part of another, away from its poison.
        Ok(one_bite::value_zero(board, RULE.step(message!("{} is a staircase", board))))
    }

    fn moves(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cell>> {
        // The first row can be cut only if it is too long, and the second only if it is not.
        let verdict = self.winner(board, oracle)?;
        let about = message!("no other bite of {} leaves a staircase, finite or infinite", board);
        let moves = verdict.value.into_move().into_iter().collect();
        Ok(RULE.proves(moves, about).using(verdict.derivation))
    }
}

impl BoardTheorem for Staircase {
    fn height(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let [first, second] = two_rows(board)?;
        Ok(if first > second && second.is_finite() {
            let height = second.successor();
            let about =
                message!("lines of {} and {} make a staircase $[n+1, n]$", &height, &second);
            RULE.proves(height, about)
        } else {
            let p_box = Board::from_sides([2.into(), Ordinal::omega()])?;
            RULE.proves(Ordinal::omega(), message!("the second player wins {}", &p_box))
        })
    }
}
