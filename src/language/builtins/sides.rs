//! Functions of a side: the rows of a plane board below its first two.

use super::definition::Definition;
use crate::language::Error;
use crate::language::operand::Operand;
use crate::language::value::Value;
use crate::ordinal::Ordinal;
use crate::position::{Board, Eventually, Position};
use crate::proof::message;

pub static PERIOD: Definition = Definition {
    signature: "period(side)",
    summary: "The least period that $p − q$ comes to have as $q$ grows, over the P-positions `[p, q, side…]`, \
        or 0 if they end. A number stands for a side of one row. `explain` says where it starts, and with which values.",
    example: ("period([120])", "2"),
    arity: 1..=1,
    apply: |context, call| {
        let pattern = context.inquiry.pattern(side(&call[0])?.as_ref())?;
        Ok(Ordinal::from(context.cite(pattern).period()).into())
    },
};

pub static PERIOD_START: Definition = Definition {
    signature: "period_start(side)",
    summary: "The least $q$ from which $p − q$ keeps to the period of `period(side)`. \
        It is an error if the P-positions end.",
    example: ("period_start(120)", "170"),
    arity: 1..=1,
    apply: |context, call| {
        let pattern = context.inquiry.pattern(side(&call[0])?.as_ref())?;
        match context.cite(pattern) {
            Eventually::Periodic { start, .. } => Ok(Ordinal::from(start).into()),
            Eventually::Cut(cut) => {
                let why = message!(
                    "the P-positions with this side end at $q = {}$, so no period starts",
                    cut
                );
                let help = message!("such a side has a `period` of 0");
                Err(Error::new(call[0].span, why).help(help).into())
            }
        }
    },
};

/// A finite board in the plane, or none for a row of 0.
fn side(operand: &Operand) -> Result<Option<Board>, Error> {
    let help = || message!("a side is the rows under the first two, such as `[4, 2]` or `120`");
    let side = match &operand.value {
        Value::Ordinal(row) => Board::from_rows([row.clone()]).ok(),
        Value::Position(Position::Board(board)) if board.dimension() == 2 => Some(board.clone()),
        _ => return Err(operand.instead_of("a board in the plane or one row").help(help())),
    };
    match side {
        Some(side) if !side.is_finite() => {
            Err(Error::new(operand.span, message!("a side must be finite")).help(help()))
        }
        side => Ok(side),
    }
}
