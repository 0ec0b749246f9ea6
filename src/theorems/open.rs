//! Questions that nobody can answer, as of November 2026. What is believed is quoted, never used.

use itertools::Itertools;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::theorem::Theorem;
use crate::ordinal::Ordinal;
use crate::position::board::Orientation;
use crate::position::{Board, Cell};
use crate::proof::{Unknown, Verdict, message};

const GALE: &str = "Gale asked who wins $ω×ω×ω$, and it is known only that $(0, 0, 1)$, \
    $(0, 0, 2)$, $(0, 1, 1)$ and their permutations lose";
const FIRST_MOVE: &str = "this is what a first move of $ω×ω×ω$ leaves, and of those it is known only \
    that $(0, 0, 1)$, $(0, 0, 2)$, $(0, 1, 1)$ and their permutations lose";
const OVER_THE_PLANE: &str = "the height over $ω×ω$ is $ω$ exactly if the second player wins \
    $ω×ω×ω$, which is Gale's question";
const THREE_BY_THREE: &str = "of the 60 bites of $3×3×ω$ at heights 1 to 12, up to symmetry, 38 are \
    known to lose and none to win";
const HOOK: &str = "the height over $[3, 3, 1]$ is known only to exceed 72";
const HUDDLESTON: &str = "Gale reports that Huddleston believed that the second player wins $4×ω²$";
const FOUR_ROWS: &str = "the height of four rows is at least $ω·7$ by a cited search, and Gale reports that Huddleston \
    believed it to be $ω²$";

pub struct OpenProblems;

/// What is known of a board, if it is listed by its boxes in ASCII.
fn look_up<T>(board: &Board, problems: &[(&str, &'static str)]) -> Attempt<T> {
    require(
        board.boxes().len() <= 2 && board.boxes().iter().flatten().all(|side| side.length() < 20),
    )?;
    let board =
        if board.dimension() > 1 { Orientation::of(board).turn(board) } else { board.clone() };
    let sides = |sides: &Vec<Ordinal>| sides.iter().map(|side| format!("{side:#}")).join(" ");
    let name = board.boxes().iter().map(sides).join(", ");
    let (_, known) =
        problems.iter().find(|(wanted, _)| *wanted == name).ok_or(NoAnswer::Inapplicable)?;
    Err(Unknown::open(message!(known)).into())
}

/// Whether one bite of ω×ω×ω leaves this board.
fn is_bitten_cube(board: &Board) -> bool {
    let omega = Ordinal::omega();
    let is_slab = |sides: &Vec<Ordinal>| {
        sides.iter().filter(|side| **side != omega).exactly_one().is_ok_and(Ordinal::is_finite)
    };
    board.dimension() == 3 && board.boxes().iter().all(is_slab)
}

impl Theorem<Board> for OpenProblems {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        if is_bitten_cube(board) {
            return Err(Unknown::open(message!(FIRST_MOVE)).into());
        }
        look_up(
            board,
            &[
                ("w w w", GALE),
                ("3 3 w", THREE_BY_THREE),
                ("2 3 w, 3 1 w", HOOK),
                ("1 3 w, 3 2 w", HOOK),
                ("4 w^2", HUDDLESTON),
            ],
        )
    }

    fn grundy(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        look_up(
            board,
            &[
                ("3 w", "the value of $3×ω$ is at least 236, and the unrefereed notes guess $ω+1$"),
                (
                    "4 w",
                    "the value of $4×ω$ is at least 45, and is believed to be $ω·2$ if it is infinite",
                ),
                ("w w", "the value of $ω×ω$ is not 0, and no source gives it"),
            ],
        )
    }
}

impl BoardTheorem for OpenProblems {
    fn height(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let base = board.top();
        require(base.boxes().len() == board.boxes().len())?;
        look_up(
            &base,
            &[
                ("4", FOUR_ROWS),
                ("3 3", THREE_BY_THREE),
                ("3 w", "the height over $3×ω$ is not known, nor who wins $3×ω×ω$"),
                ("w w", OVER_THE_PLANE),
                ("2 3, 3 1", HOOK),
                ("1 3, 3 2", HOOK),
            ],
        )
    }
}
