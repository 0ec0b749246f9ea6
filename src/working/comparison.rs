//! One step in the comparison of two normal forms.

use super::law;
use super::rewrite::{leading_coefficient, terms, total};
use crate::ordinal::{Epsilon, Ordinal, Relation};
use crate::term::{Function, Proposition};

type Step = super::step::Rewriting<Proposition>;

/// A simpler comparison that is equivalent to this one, or its truth value.
pub fn compare(a: &Ordinal, relation: Relation, b: &Ordinal) -> Step {
    let verdict = Proposition::truth(relation.allows(Relation::of(a.cmp(b))));
    let instead = |law, a: &Ordinal, b: &Ordinal| {
        Step::by(law, Proposition::Compare(a.into(), relation, b.into()))
    };
    // An uncountable initial ordinal is its own index among the ε-numbers.
    let as_index = |step: Step, initial: &Ordinal| {
        step.since(Function::Epsilon.of([initial]), Relation::EQUAL, initial)
    };
    let (left, right) = (terms(a), terms(b));
    let shared = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    match a.as_epsilon().zip(b.as_epsilon()) {
        _ if a == b => Step::evaluating("The two sides are the same", verdict),
        _ if a.is_finite() && b.is_finite() => Step::on_numbers(verdict),
        _ if a.is_finite() || b.is_finite() => {
            Step::evaluating("Natural numbers come before all infinite ordinals", verdict)
        }
        _ if shared > 0 => {
            instead(&law::SUMS_RISE_ON_THE_RIGHT, &total(&left[shared..]), &total(&right[shared..]))
        }
        Some((Epsilon::Initial(a), Epsilon::Initial(b))) => {
            instead(&law::INITIAL_ORDINALS_RISE, a, b)
        }
        Some((Epsilon::Indexed(a), Epsilon::Indexed(b))) => {
            instead(&law::EPSILON_NUMBERS_RISE, a, b)
        }
        Some((Epsilon::Indexed(a), _)) => as_index(instead(&law::EPSILON_NUMBERS_RISE, a, b), b),
        Some((_, Epsilon::Indexed(b))) => as_index(instead(&law::EPSILON_NUMBERS_RISE, a, b), a),
        None if a.degree() != b.degree() => instead(&law::GREATER_DEGREE, a.degree(), b.degree()),
        None => {
            let [m, n] = [a, b].map(leading_coefficient);
            instead(&law::REMAINDER_IS_LESS_THAN_A_STEP, &m, &n)
        }
    }
}
