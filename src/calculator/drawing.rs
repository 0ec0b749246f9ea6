//! What `draw` is asked for.

use crate::language::Halt;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::Expr;
use crate::position::Position;

/// The subject of a picture that gives no answer away.
#[derive(Clone, Debug)]
pub enum Drawing {
    Position(Position),
}

pub(super) fn drawing(evaluator: &mut Evaluator<'_>, subject: &Expr) -> Result<Drawing, Halt> {
    let subject = evaluator.operand(subject)?;
    subject.value.prepare_to_print()?;
    Ok(Drawing::Position(subject.position()?.clone()))
}
