//! Functions that take a board apart.

use super::definition::Definition;
use crate::language::value::Value;
use crate::ordinal::Ordinal;

pub static SIZE: Definition = Definition {
    signature: "size(p)",
    summary: "The number of cells of a finite board, with the poison.",
    example: ("size([4, 2, 1])", "7"),
    arity: 1..=1,
    apply: |_, call| call.result(Ordinal::natural(call[0].finite_board()?.size()?).within_limits()),
};

pub static ROWS: Definition = Definition {
    signature: "rows(p)",
    summary: "The number of rows of a plane board. The length of row $i$ is `p[i]`.",
    example: ("rows([4, 2, 1])", "3"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].plane_board()?.extent(0).into()),
};

pub static TRANSPOSE: Definition = Definition {
    signature: "transpose(p)",
    summary: "The mirror image of a plane board, whose rows are its columns.",
    example: ("transpose([4, 2, 1])", "[3, 2, 1, 1]"),
    arity: 1..=1,
    apply: |_, call| Ok(Value::Position(call[0].plane_board()?.transpose().into())),
};
