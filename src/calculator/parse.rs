//! Reading ordinals and positions from text, for users of the library.

use std::str::FromStr;

use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::names::Names;
use crate::language::operand::Operand;
use crate::language::syntax::parse_expression_with;
use crate::language::{Error, Halt};
use crate::laws::Theory;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position};
use crate::prover::CheckedProofs;
use crate::solver::Solver;

fn evaluate(text: &str) -> Result<Operand<'static>, Error> {
    let (names, mut solver) = (Names::default(), Solver::new());
    let expr = parse_expression_with(text, &names)?;
    let context = Context::new(solver.inquiry(), false);
    let value = Evaluator::new(context, &names, &CheckedProofs(Theory::LIBRARY)).operand(&expr);
    value.map(|it| Operand::from(it.value)).map_err(|halt| match halt {
        Halt::Error(error) => error,
        Halt::Unknown(unknown) => Error::limit(&expr.span, &unknown),
    })
}

/// Reads any expression of the calculator whose value is an ordinal.
impl FromStr for Ordinal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        evaluate(text)?.ordinal().cloned()
    }
}

/// Reads any expression of the calculator whose value is a board.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        evaluate(text)?.board().cloned()
    }
}

/// Reads any expression of the calculator whose value is a board or a complex.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        evaluate(text)?.position().cloned()
    }
}
