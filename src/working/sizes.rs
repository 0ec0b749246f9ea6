//! One step towards the size or the cofinality of a constant: to that of a part of it, or to the value.

use super::law;
use crate::ordinal::{Epsilon, Ordinal, Relation};
use crate::term::{Function, Term};

type Step = super::step::Rewriting<Term>;

pub fn card(a: &Ordinal) -> Step {
    let of = |law, part: &Ordinal| Step::by(law, Function::Card.of([part]));
    let leading_power = Ordinal::omega_to(a.degree().clone());
    match a.as_epsilon() {
        _ if a.is_finite() => Step::by(&law::SIZE_OF_NUMBER, a),
        _ if *a == a.cardinality() => Step::by(&law::SIZE_OF_INITIAL_ORDINAL, a),
        None if *a != leading_power => of(&law::SIZE_OF_LEADING_POWER, &leading_power),
        None if !a.degree().is_finite() => of(&law::SIZE_OF_POWER_OF_OMEGA, a.degree()),
        Some(Epsilon::Veblen { level, index }) if !level.max(index).is_finite() => {
            of(&law::SIZE_OF_VEBLEN_VALUE, level.max(index))
        }
        Some(Epsilon::Gamma(index)) if !index.is_finite() => of(&law::SIZE_OF_GAMMA_NUMBER, index),
        _ => Step::by(&law::COUNTABLE_SIZE, Ordinal::omega()).since(
            a,
            Relation::LESS,
            Ordinal::omega_one(),
        ),
    }
}

pub fn cofinality(a: &Ordinal) -> Step {
    let of = |law, part: &Ordinal| Step::by(law, Function::Cofinality.of([part]));
    let last_power = Ordinal::omega_to(a.last_exponent().clone());
    match (a.as_epsilon(), a.cofinal_limit()) {
        _ if !a.is_limit() => Step::by(&law::COFINALITY_BY_KIND, a.cofinality()),
        _ if *a != last_power => of(&law::COFINALITY_OF_SUM, &last_power),
        (None, Some(limit)) => of(&law::COFINALITY_OF_POWER, limit),
        (None, None) => Step::by(&law::COFINALITY_OF_NEXT_POWER, Ordinal::omega()),
        (Some(Epsilon::Veblen { index, .. }), Some(_)) if index.is_limit() => {
            of(&law::COFINALITY_AT_LIMIT_INDEX, index)
        }
        (Some(Epsilon::Veblen { .. }), Some(level)) => of(&law::COFINALITY_AT_LIMIT_LEVEL, level),
        (Some(Epsilon::Gamma(_)), Some(index)) => of(&law::COFINALITY_OF_GAMMA_NUMBER, index),
        (Some(Epsilon::Initial(_)), Some(index)) => of(&law::COFINALITY_OF_INITIAL_ORDINAL, index),
        (Some(Epsilon::Initial(_)), None) => Step::by(&law::SUCCESSOR_CARDINALS_ARE_REGULAR, a),
        (Some(_), None) => Step::by(&law::CLIMBING_IN_OMEGA_STEPS, Ordinal::omega()),
    }
}
