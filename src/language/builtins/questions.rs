//! The questions that the solver answers.

use std::sync::Arc;

use itertools::Itertools;

use super::definition::{Call, Definition};
use crate::language::context::Context;
use crate::language::operand::set_fault;
use crate::language::value::{Kind, PartialSet, Set, Value};
use crate::language::{Error, Halt};
use crate::ordinal::Ordinal;
use crate::position::board::MAX_DIMENSION;
use crate::position::{Board, BoardError, Position};
use crate::proof::{Answer, Cause, Moves, message};

pub static WINNER: Definition = Definition {
    signature: "winner(p)",
    summary: "`first` or `second`. It never searches when a theorem has answered.",
    example: ("winner(3×ω^ω)", "second"),
    arity: 1..=1,
    apply: |context, call| {
        let winner = context.inquiry.winner(call[0].position()?)?;
        Ok(Value::Player(context.cite(winner)))
    },
};

pub static MOVE: Definition = Definition {
    signature: "move(p)",
    summary: "One winning move, or `none` if the second player wins.",
    example: ("move(3×(ω+1))", "(2, 5)"),
    arity: 1..=1,
    apply: |context, call| {
        let bite = context.inquiry.best_move(call[0].position()?)?;
        Ok(context.cite(bite).map_or(Value::NoMove, Value::from))
    },
};

pub static MOVES: Definition = Definition {
    signature: "moves(p)",
    summary: "The set of all winning moves, or \"at least\" those that were found. `c in moves(p)` tests only that one move.",
    example: ("moves(ω×ω)", "{(0, 2), (1, 1), (2, 0)}"),
    arity: 1..=1,
    apply: |context, call| {
        let position = call[0].position()?.clone();
        let moves = context.inquiry.moves(&position)?;
        let Moves { found, incomplete } = context.cite(moves);
        let found = Set::new(found.into_iter().map_into(), Some(Kind::of_moves(&position)));
        let found = found.map_err(set_fault(call.span))?;
        Ok(match incomplete {
            Some(reason) => {
                Value::AtLeast(Arc::new(PartialSet { moves_of: Some(position), found, reason }))
            }
            None => Value::Set(found),
        })
    },
};

pub static GRUNDY: Definition = Definition {
    signature: "grundy(p)",
    summary: "The Grundy value, an ordinal that is 0 exactly when the second player wins.",
    example: ("grundy([ω+7, 4])", "ω+3"),
    arity: 1..=1,
    apply: |context, call| {
        let position = call[0].position()?;
        match (position, context.inquiry.value(position)) {
            (Position::Board(_), value) => ordinal(context, call, value),
            (_, value) => Ok(context.cite(value?).into()),
        }
    },
};

pub static HEIGHT: Definition = Definition {
    signature: "height(base) or height(base, p)",
    summary: "The one $h$ for which the second player wins `base×h`. With $p$, the board is joined to the part of $p$ below $h$ on the last axis.",
    example: ("height(1, [4, 4, 2])", "6"),
    arity: 1..=2,
    apply: |context, call| {
        let base = call[0].factor()?;
        let dimension = base.dimension() + 1;
        if dimension > MAX_DIMENSION {
            return Err(Error::limit(call.span, &BoardError::TooManyDimensions).into());
        }
        let rest = match call.get(1) {
            Some(rest) if rest.board()?.dimension() != dimension => {
                let help = message!(
                    "a base has one dimension fewer than its position, and an ordinal is a line"
                );
                return Err(rest.instead_of(&Kind::Board(dimension).name()).help(help).into());
            }
            Some(rest) => rest.board()?.clone(),
            None => Board::poison(dimension),
        };
        let height = context.inquiry.height_over(&base, &rest);
        ordinal(context, call, height)
    },
};

pub static REMOTENESS: Definition = Definition {
    signature: "remoteness(p)",
    summary: "The number of moves that a finite game lasts when the winner hurries and the loser delays.",
    example: ("remoteness(3×5)", "11"),
    arity: 1..=1,
    apply: |context, call| {
        let moves = context.inquiry.remoteness(call[0].finite_position()?)?;
        Ok(Ordinal::from(context.cite(moves)).into())
    },
};

/// An answer that exceeds the limits on ordinals is an error, as it is in arithmetic.
fn ordinal(context: &mut Context<'_>, call: &Call, answer: Answer<Ordinal>) -> Result<Value, Halt> {
    match answer {
        Err(unknown) if unknown.cause == Cause::TooLarge => {
            Err(Error::limit(call.span, &unknown).into())
        }
        answer => call.result(context.cite(answer?).within_limits()),
    }
}
