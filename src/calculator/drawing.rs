//! What `draw` is asked for.

use crate::language::Halt;
use crate::language::evaluator::Evaluator;
use crate::language::operand::illegal_move;
use crate::language::syntax::Expr;
use crate::language::value::Value;
use crate::ordinal::Ordinal;
use crate::position::{Move, Position};

/// The subject of a picture that gives no answer away.
#[derive(Clone, Debug)]
pub enum Drawing {
    /// With a legal move to shade.
    Position(Position, Option<Move>),
    Ordinal(Ordinal),
}

pub(super) fn drawing(
    evaluator: &mut Evaluator<'_>,
    subject: &Expr,
    bite: Option<&Expr>,
) -> Result<Drawing, Halt> {
    let subject = evaluator.operand(subject)?;
    subject.value.prepare_to_print()?;
    let position = match (&subject.value, bite) {
        (Value::Ordinal(ordinal), None) => return Ok(Drawing::Ordinal(ordinal.clone())),
        _ => subject.position()?,
    };
    let Some(expr) = bite else { return Ok(Drawing::Position(position.clone(), None)) };
    let bite = evaluator.operand(expr)?.move_in(position)?;
    position.bite(&bite).map_err(|fault| illegal_move(&expr.span, fault))?;
    Ok(Drawing::Position(position.clone(), Some(bite)))
}
