//! Functions that make sets, or measure them.

use itertools::Itertools;

use super::definition::{Call, Definition};
use crate::language::operand::{Operand, illegal_move, set_fault};
use crate::language::value::{Enumeration, Kind, Set, SetError, Value};
use crate::language::{Error, Halt, enumerate};
use crate::ordinal::Ordinal;
use crate::position::{Move, PosetGame};
use crate::proof::message;

pub static COUNT: Definition = Definition {
    signature: "count(s)",
    summary: "The number of members of a finite set.",
    example: ("count(legal(3×5))", "14"),
    arity: 1..=1,
    apply: |context, call| {
        let count = match &call[0].value {
            Value::Generated(set) => enumerate::count(context, &set.enumeration)?,
            _ => call[0].set()?.count(),
        };
        call.result(Ordinal::natural(count).within_limits())
    },
};

pub static LEGAL: Definition = Definition {
    signature: "legal(p)",
    summary: "The set of all legal moves of a finite position.",
    example: ("legal(2×2)", "{(0, 1), (1, 0), (1, 1)}"),
    arity: 1..=1,
    apply: |_, call| {
        let kind = Kind::of_moves(call[0].position()?);
        let set = Set::new(legal_moves(call)?.into_iter().map_into(), Some(kind));
        Ok(Value::Set(set.map_err(set_fault(call.span))?))
    },
};

pub static OPTIONS: Definition = Definition {
    signature: "options(p)",
    summary: "The set of the positions one move away from a finite position.",
    example: ("options(2×2)", "{1×2, [2, 1], 2×1}"),
    arity: 1..=1,
    apply: |context, call| {
        let position = call[0].position()?;
        let options = legal_moves(call)?.into_iter().map(|bite| {
            context.budget().check()?;
            position.bite(&bite).map(Value::Position).map_err(|it| illegal_move(call.span, it))
        });
        let set = options.process_results(|all| Set::new(all, Some(call[0].value.kind())))?;
        Ok(Value::Set(set.map_err(set_fault(call.span))?))
    },
};

pub static POSITIONS: Definition = Definition {
    signature: "positions(p)",
    summary: "The set of all positions inside a finite board, from the poison alone to $p$.",
    example: ("count(positions(3×8))", "164"),
    arity: 1..=1,
    apply: |_, call| Ok(Enumeration::Positions(call[0].finite_board()?.clone()).into()),
};

pub static P_POSITIONS: Definition = Definition {
    signature: "p_positions(p)",
    summary: "The set of the positions inside a finite board that the second player wins.",
    example: ("p_positions(2×3)", "{1×1, [2, 1], [3, 2]}"),
    arity: 1..=1,
    apply: |_, call| Ok(Enumeration::PPositions(call[0].finite_board()?.clone()).into()),
};

pub static PARTITIONS: Definition = Definition {
    signature: "partitions(n)",
    summary: "The set of the plane positions with $n$ cells.",
    example: ("count(partitions(30))", "5604"),
    arity: 1..=1,
    apply: |_, call| {
        let cells = call[0].natural()?.to_u64();
        let limit = "too large: the limit for a partition is 2^64 cells";
        Ok(Enumeration::Partitions(cells.ok_or_else(|| Error::limit(call.span, &limit))?).into())
    },
};

pub static MEX: Definition = Definition {
    signature: "mex(s) or mex(a, b, ...)",
    summary: "The least ordinal that is not among these.",
    example: ("mex({0, 1, 3, ω})", "2"),
    arity: 1..=usize::MAX,
    apply: |_, call| {
        let set = ordinals(call)?;
        if let Some(range) = set.as_range() {
            let end = set.contains(&Ordinal::ZERO.into()).then(|| range.end.clone());
            return Ok(Ordinal::natural(end.unwrap_or_default()).into());
        }
        let counted = set.iter().zip(0_u64..).take_while(|(it, n)| *it == Ordinal::from(*n).into());
        Ok(Ordinal::from(counted.count() as u64).into())
    },
};

pub static SUP: Definition = Definition {
    signature: "sup(s)",
    summary: "The least ordinal that no member of a set or a class exceeds.",
    example: ("sup({1+n : n < ω})", "ω"),
    arity: 1..=1,
    apply: |_, call| {
        call[0].check_class()?;
        Ok(call[0].set()?.greatest(1).pop().unwrap_or(Ordinal::ZERO.into()))
    },
};

/// The ordinals that a call is given, whether one by one or as a set.
pub(super) fn ordinals(call: &Call) -> Result<Set, Halt> {
    match &call[..] {
        [only @ Operand { value: Value::Set(_) | Value::AtLeast(_), .. }] => {
            let wanted = Kind::Set(Some(Kind::Ordinal.into()));
            only.value.kind().with(&wanted).ok_or_else(|| only.instead_of(&wanted.name()))?;
            only.set().cloned()
        }
        each => {
            let each: Vec<_> = each.iter().map(|it| it.ordinal().cloned()).try_collect()?;
            Ok(Set::new(each.into_iter().map_into(), None).map_err(set_fault(call.span))?)
        }
    }
}

fn legal_moves(call: &Call) -> Result<Vec<Move>, Halt> {
    let position = call[0].position()?;
    if !position.is_finite() {
        let error =
            Error::new(call[0].span, message!("an infinite board has infinitely many moves"));
        return Err(error.help(message!("`(1, ω) in p` asks whether p holds a cell")).into());
    }
    let moves = position.try_legal_moves(Set::MAX_MEMBERS)?;
    Ok(moves.ok_or(SetError::TooLarge).map_err(set_fault(call.span))?)
}
