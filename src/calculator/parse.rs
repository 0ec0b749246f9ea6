//! Reading values from text.

use std::str::FromStr;

use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::names::Names;
use crate::language::operand::Operand;
use crate::language::syntax::{Expr, parse_expression_with};
use crate::language::value::Value;
use crate::language::{Error, Halt};
use crate::laws::Theory;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position};
use crate::prover::CheckedProofs;
use crate::solver::Solver;

/// Evaluates a text that has no names, in the way that is given.
fn evaluate_by<T>(
    text: &str,
    evaluate: impl FnOnce(&mut Evaluator<'_>, &Expr) -> Result<T, Halt>,
) -> Result<T, Error> {
    let (names, mut solver) = (Names::default(), Solver::new());
    let expr = parse_expression_with(text, &names)?;
    let (context, prover) = (Context::new(solver.inquiry(), false), CheckedProofs(Theory::LIBRARY));
    evaluate(&mut Evaluator::new(context, &names, &prover), &expr).map_err(|halt| match halt {
        Halt::Error(error) => error,
        Halt::Unknown(unknown) => Error::limit(&expr.span, &unknown),
    })
}

/// A generated set is left unlisted.
pub(super) fn value(text: &str) -> Result<Value, Error> {
    evaluate_by(text, |evaluator, expr| Ok(evaluator.conclude(expr)?.value?))
}

fn evaluate(text: &str) -> Result<Operand<'static>, Error> {
    evaluate_by(text, |evaluator, expr| Ok(evaluator.operand(expr)?.value.into()))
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

/// Reads any expression of the calculator whose value is a position.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        evaluate(text)?.position().cloned()
    }
}
