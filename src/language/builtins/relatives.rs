//! Functions that build the positions and moves of Chomp's relatives.

use itertools::Itertools;

use super::definition::Definition;
use super::primes::accept_as_prime;
use crate::language::operand::{Operand, board_fault};
use crate::language::value::Value;
use crate::language::{Error, Halt};
use crate::ordinal::{Ordinal, PrimePower};
use crate::position::board::MAX_DIMENSION;
use crate::position::order::MAX_ELEMENTS;
use crate::position::{Divisors, MAX_SUMMANDS, Move, Poset, PosetError};
use crate::proof::message;

pub static POSET: Definition = Definition {
    signature: "poset(s, pairs)",
    summary: "The game on the numbers in $s$, where $(a, b)$ puts $a$ below $b$. A move takes a number and all above it.",
    example: ("moves(poset(1..3, {(1, 3), (2, 3)}))", "{3}"),
    arity: 2..=2,
    apply: |_, call| {
        let (numbers, pairs) = (&call[0], &call[1]);
        if numbers.set()?.len() > MAX_ELEMENTS as u64 {
            let limit = "too large: the limit for a poset is 1,000 elements";
            return Err(Error::limit(numbers.span, &limit).into());
        }
        let number = |value| match value {
            Value::Ordinal(number) if number.is_finite() => Ok(number),
            other => Err(stray(numbers, "natural numbers", &other)),
        };
        let pair = |value| match value {
            Value::Cell(ref pair) if let [a, b] = &**pair => Ok([a.clone(), b.clone()]),
            other => Err(stray(pairs, "pairs such as (1, 2)", &other)),
        };
        let elements = numbers.set()?.iter().map(number).try_collect()?;
        let relation: Vec<_> = pairs.set()?.iter().map(pair).try_collect()?;
        match Poset::new(elements, &relation) {
            Ok(poset) => Ok(Value::Position(poset.into())),
            Err(PosetError::Missing(number)) => {
                call.refuse(1, message!("a pair has {}, which is not among the elements", &number))
            }
            Err(PosetError::Cycle([a, b])) => {
                let text = "these pairs make a cycle: {} lies below {}, and {} lies below {}";
                call.refuse(1, message!(text, &a, &b, &b, &a))
            }
        }
    },
};

fn stray(set: &Operand, wanted: &str, member: &Value) -> Halt {
    Error::new(set.span, message!("a set of {} is due here, but this holds {}", wanted, member))
        .into()
}

pub static DIVISORS: Definition = Definition {
    signature: "divisors(n)",
    summary: "Schuh's game on the divisors of $n$ other than 1. A move takes one and its multiples.",
    example: ("move(divisors(36))", "6"),
    arity: 1..=1,
    apply: |context, call| {
        let n = call[0].natural()?;
        if n.is_zero() {
            return call
                .refuse(0, message!("every number divides 0, so `divisors` needs at least 1"));
        }
        let factors =
            n.prime_factors(context.budget()).map_err(|it| Error::too_large(call.span, it))?;
        if factors.len() > MAX_DIMENSION {
            let limit = "too large: the limit for divisors is 16 different prime factors";
            return Err(Error::limit(call.span, &limit).into());
        }
        let factors = factors.into_iter().map(|PrimePower { prime, copies }| {
            accept_as_prime(context, &prime);
            (prime.finite_part(), copies)
        });
        let divisors =
            Divisors::new(factors.collect()).map_err(|it| board_fault(call.span, &it))?;
        Ok(Value::Position(divisors.into()))
    },
};

pub static SUMMAND: Definition = Definition {
    signature: "summand(k, move)",
    summary: "A move in a sum, which is made in its summand number $k$. They count from 1.",
    example: ("bite([3] + [2, 2], summand(2, (1, 1)))", "(1×3) + [2, 1]"),
    arity: 2..=2,
    apply: |_, call| {
        let number = call[0].natural().map(Ordinal::to_u64)?;
        let Some(number) = number.filter(|number| (1..=MAX_SUMMANDS as u64).contains(number))
        else {
            return call
                .refuse(0, message!("the summands of a sum count from 1, to at most 1,000"));
        };
        let bite = match &call[1].value {
            Value::Cell(cell) => cell.clone().into(),
            Value::Set(_) => call[1].face()?.into(),
            Value::Ordinal(_) => Move::Number(call[1].natural()?.clone()),
            _ => return Err(call[1].instead_of("a cell, a face or a number").into()),
        };
        Ok(bite.in_summand(number as usize).into())
    },
};
