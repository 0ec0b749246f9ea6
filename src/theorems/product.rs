//! Factors that change nothing.

use itertools::Itertools;

use super::arms::two_arms;
use super::staircase::is_staircase;
use super::theorem::require;
use super::{Attempt, Miss, Oracle, Theorem, hs};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Proved, Rule, Standing, Unknown, Verdict, message};
use crate::symbolic::{Case, Doubt, Shape, Symbolic};

static RULE: Rule = Rule {
    name: "Product",
    statement: "X×Y has the Grundy value of X when Y is 2×ω, [n+1, n] for a finite n, or two equal \
        arms. A winning move of X, with the coordinates of Y at 0, wins in X×Y.",
    source: hs!("Theorem 7.1"),
    standing: Standing::HuddlestonShurman,
    example: "2×ω×3×3",
};

pub struct Product;

/// X, with sides of 1 where Y was, so that its cells are cells of the product.
struct Factors<X> {
    x: X,
    about: Message,
}

fn is_neutral(y: &Shape, case: &Case) -> Result<bool, Doubt> {
    match two_arms(y, case)? {
        Some([column, row]) => Ok(!case.is(row, 1)? && case.equal(column, row)?),
        None => is_staircase(y, case),
    }
}

/// Looks for Y on the axes before `end`.
fn factor(shape: &Shape, end: usize, case: &Case) -> Result<Factors<Shape>, Miss> {
    require(shape.dimension() > 2)?;
    let mut miss = Miss::Inapplicable;
    for (i, j) in (0..end).cartesian_product(0..end).filter(|(i, j)| i != j) {
        let Some((y, x)) = shape.factor([i, j]) else { continue };
        match is_neutral(&y, case) {
            Ok(true) => {
                let others =
                    (0..shape.dimension()).filter(|axis| ![i, j].contains(axis)).collect_vec();
                let about = message!(
                    "the factor {} changes nothing, which leaves the factor {}",
                    &y,
                    &x.turned(&others)
                );
                return Ok(Factors { x, about });
            }
            Err(doubt) if matches!(miss, Miss::Inapplicable) => miss = doubt.into(),
            _ => {}
        }
    }
    Err(miss)
}

impl Factors<Board> {
    fn of(board: &Board, end: usize) -> Result<Self, Miss> {
        require(board.dimension() > 2)?;
        let Factors { x, about } = factor(&board.into(), end, &Case::default())?;
        Ok(Self { x: x.to_board().ok_or(Miss::Inapplicable)?, about })
    }
}

impl<X> Factors<X> {
    fn carry<T>(self, ask: impl FnOnce(&X) -> Result<Proved<T>, Miss>) -> Attempt<T> {
        match ask(&self.x) {
            Ok(result) => Ok(RULE.proves(result.value, self.about).using(result.derivation)),
            Err(Miss::Unknown(unknown)) => {
                Err(Unknown::reworded(unknown, |reason| message!("{}, and {}", self.about, reason))
                    .into())
            }
            Err(miss) => Err(miss),
        }
    }
}

impl Theorem for Product {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        oracle: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        factor(shape, shape.dimension(), case)?.carry(|x| oracle.family(x, case))
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Cell> {
        Factors::of(board, board.dimension())?.carry(|x| {
            let Proved { value, derivation } = oracle.winning_move(x)?;
            Ok(Proved { value: value.ok_or(Miss::Inapplicable)?, derivation })
        })
    }

    fn grundy(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
        Factors::of(board, board.dimension())?.carry(|x| Ok(oracle.grundy(x)?))
    }

    fn height(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
        Factors::of(board, board.last_axis())?.carry(|x| Ok(oracle.height(x)?))
    }
}
