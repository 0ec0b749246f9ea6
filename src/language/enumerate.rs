//! Counting and listing the members of a generated set.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::context::Context;
use super::operand::set_fault;
use super::value::{Enumeration, GeneratedSet, Kind, Set, SetError, Value};
use super::{Halt, Span};
use crate::position::Board;
use crate::position::board::{Interior, count_partitions, partitions};
use crate::proof::{Cause, Player, Unknown};

/// A generated set with more members is shown as the call that gives it.
const MOST_SHOWN: usize = 100_000;

pub fn count(context: &mut Context<'_>, set: &Enumeration) -> Result<BigUint, Unknown> {
    match set {
        Enumeration::Positions(board) => board
            .count_positions(u64::MAX)?
            .ok_or_else(|| Unknown::too_large(&"too large: there are too many positions to count")),
        Enumeration::PPositions(board) => {
            let count = context.inquiry.count_p_positions(board)?;
            Ok(context.cite(count).into())
        }
        Enumeration::Partitions(cells) => Ok(count_partitions(*cells)?),
    }
}

/// Membership of a board that has the same dimension as the members.
pub fn contains(
    context: &mut Context<'_>,
    set: &Enumeration,
    board: &Board,
) -> Result<bool, Unknown> {
    Ok(match set {
        Enumeration::Positions(whole) => board.is_inside(whole),
        Enumeration::PPositions(whole) if board.is_inside(whole) => {
            let winner = context.inquiry.winner(&board.clone().into())?;
            context.cite(winner) == Player::Second
        }
        Enumeration::PPositions(_) => false,
        Enumeration::Partitions(cells) => board.is_finite() && board.size()? == (*cells).into(),
    })
}

/// The members, in the lexicographic order of their rows.
pub fn members(
    context: &mut Context<'_>,
    set: &Enumeration,
) -> Result<Box<dyn Iterator<Item = Board>>, Unknown> {
    let interior = |board| Interior::of(board).ok_or_else(|| Unknown::too_large(&Interior::LIMIT));
    Ok(match set {
        Enumeration::Positions(board) => Box::new(interior(board)?.into_positions()),
        Enumeration::PPositions(board) => {
            let found = context.inquiry.p_positions(board, interior(board)?)?;
            Box::new(context.cite(found))
        }
        Enumeration::Partitions(cells) => Box::new(partitions(*cells)),
    })
}

/// The number of members, if it is quick to find and is a machine number.
pub fn quick_count(context: &mut Context<'_>, set: &Enumeration) -> Option<u64> {
    let is_quick = match set {
        Enumeration::Positions(board) => board.dimension() == 2 && board.extent(0) <= 64,
        Enumeration::PPositions(_) => !context.budget().has_step_budget(),
        Enumeration::Partitions(cells) => *cells <= 500,
    };
    is_quick.then(|| count(context, set).ok()?.to_u64())?
}

/// The same value, with a generated set as an ordinary one.
pub fn written_out(context: &mut Context<'_>, value: Value, span: &Span) -> Result<Value, Halt> {
    let Value::Generated(set) = &value else { return Ok(value) };
    let members = match &set.written {
        Some(members) => Ok(members.clone()),
        None => write(context, &set.enumeration, Set::MAX_MEMBERS)?,
    };
    Ok(Value::Set(members.map_err(set_fault(span))?))
}

/// The set, with its members at hand if they are few enough to show.
pub fn ready_to_show(context: &mut Context<'_>, set: &Enumeration) -> Result<Value, Unknown> {
    let written = match write(context, set, MOST_SHOWN) {
        Ok(Err(SetError::Stopped(stop))) => return Err(stop.into()),
        Err(unknown) if unknown.cause == Cause::TooLarge => None,
        written => written?.ok(),
    };
    Ok(Value::Generated(Arc::new(GeneratedSet { enumeration: set.clone(), written })))
}

fn write(
    context: &mut Context<'_>,
    set: &Enumeration,
    most: usize,
) -> Result<Result<Set, SetError>, Unknown> {
    if quick_count(context, set).is_some_and(|count| count > most as u64) {
        return Ok(Err(SetError::TooLarge));
    }
    let mut members = members(context, set)?.map(Value::from);
    let first = Set::new(members.by_ref().take(most), Some(Kind::Board(set.dimension())));
    Ok(first.and_then(|all| members.next().map_or(Ok(all), |_| Err(SetError::TooLarge))))
}
