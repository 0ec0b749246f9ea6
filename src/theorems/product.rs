//! Factors that change nothing.

use itertools::Itertools;

use super::arms::are_two_equal_arms;
use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::hs;
use super::staircase::is_staircase;
use super::theorem::Theorem;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::Orientation;
use crate::position::{Board, Cell};
use crate::proof::{
    Factor, Message, Moves, Proved, Rule, Standing, Unknown, Verdict, message, rule,
};

pub static RULE: Rule = rule! {
    name: "Product",
    statement: "The product $X×Y$ of two boards has a cell for each cell of $X$ followed by one \
        of $Y$. It has the Grundy value of $X$ when $Y$ is $2×ω$, $[n+1, n]$ for a finite $n$, or \
        two equal arms. A winning move of $X$, with the coordinates of $Y$ at 0, wins in $X×Y$.",
    source: hs!("Theorem 7.1"),
    standing: Standing::Formal,
    lean: ["product_with_staircase", "product_with_equal_arms", "move_in_product"],
    idea: "The cells of $Y$ other than its poison fall into pairs, so that a bite at either cell \
        of a pair can be answered at the other. Pair the cells of $X×Y$ by their coordinates in \
        $Y$. The pairs then cancel, and the cells without a partner are a copy of $X$.",
    example: "2×ω×3×3",
};

pub struct Product;

/// X, with sides of 1 where Y was, so that its cells are cells of the product.
struct Factors {
    x: Board,
    about: Message,
}

impl Factors {
    /// Looks for Y on the axes before `end`.
    fn of(board: &Board, end: usize, budget: &Budget) -> Result<Self, NoAnswer> {
        require(board.dimension() > 2)?;
        for (i, j) in (0..end).cartesian_product(0..end).filter(|(i, j)| i != j) {
            budget.check()?;
            if let Some(factors) = Self::with_y_on(board, [i, j]) {
                return Ok(factors);
            }
        }
        Err(NoAnswer::Inapplicable)
    }

    fn with_y_on(board: &Board, axes: [usize; 2]) -> Option<Self> {
        let shadows = board.boxes().iter().map(|sides| axes.map(|axis| &sides[axis]));
        let corners =
            shadows.unique().take(3).map(|sides| sides.map(Clone::clone).into()).collect_vec();
        let count = corners.len();
        let y =
            Board::from_boxes(corners).ok().filter(|y| count <= 2 && y.boxes().len() == count)?;
        (is_staircase(&y) || are_two_equal_arms(&y)).then_some(())?;
        let flatten = |sides: &Vec<Ordinal>| {
            let mut sides = sides.clone();
            (sides[axes[0]], sides[axes[1]]) = (Ordinal::one(), Ordinal::one());
            sides
        };
        let flat = board.boxes().iter().map(flatten).unique().collect_vec();
        // Each corner of the board pairs one of X with one of Y, so here every pair occurs.
        (flat.len() * count == board.boxes().len()).then_some(())?;
        let x = Board::from_boxes(flat).ok()?;
        let y = Orientation::new(axes.into(), board.dimension()).restore_board(&y)?;
        let about = message!(
            "the factor {} changes nothing, which leaves the factor {}",
            &Factor(y),
            &Factor(x.clone())
        );
        Some(Self { x, about })
    }

    fn carry<T>(self, ask: impl FnOnce(&Board) -> Attempt<T>) -> Attempt<T> {
        match ask(&self.x) {
            Ok(result) => Ok(RULE.proves(result.value, self.about).using(result.derivation)),
            Err(NoAnswer::Unknown(unknown)) => {
                Err(Unknown::reworded(unknown, |reason| message!("{}, and {}", self.about, reason))
                    .into())
            }
            Err(failure) => Err(failure),
        }
    }
}

impl Theorem<Board> for Product {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        Factors::of(board, board.dimension(), oracle.budget())?.carry(|x| Ok(oracle.winner(x)?))
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        Factors::of(board, board.dimension(), oracle.budget())?.carry(|x| {
            let Proved { value, derivation } = oracle.winning_move(x)?;
            Ok(Proved { value: value.ok_or(NoAnswer::Inapplicable)?, derivation })
        })
    }

    fn grundy(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        Factors::of(board, board.dimension(), oracle.budget())?.carry(|x| Ok(oracle.grundy(x)?))
    }
}

impl BoardTheorem for Product {
    /// A bite of X leaves a product with the same Y.
    fn moves_to(
        &self,
        board: &Board,
        value: &Ordinal,
        oracle: &mut dyn BoardOracle,
    ) -> Attempt<Moves<Cell>> {
        require(!board.is_finite())?;
        let factors = Factors::of(board, board.dimension(), oracle.budget())?;
        let reason =
            message!("only the bites of the factor {} were tried", &Factor(factors.x.clone()));
        let moves = factors.carry(|x| Ok(oracle.moves_to(x, value)?))?;
        Ok(moves.map(|moves| Moves { incomplete: Some(Unknown::no_theorem(reason)), ..moves }))
    }

    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        Factors::of(board, board.last_axis(), oracle.budget())?.carry(|x| Ok(oracle.height(x)?))
    }
}
