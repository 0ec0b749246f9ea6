//! One step in the comparison of two normal forms.

use std::cmp::Ordering;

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
        Some((Epsilon::Gamma(a), Epsilon::Gamma(b))) => instead(&law::GAMMA_NUMBERS_RISE, a, b),
        Some((Epsilon::Gamma(a), Epsilon::Initial(_))) => instead(&law::GAMMA_NUMBERS_RISE, a, b)
            .since(Function::Gamma.of([b]), Relation::EQUAL, b),
        Some((Epsilon::Initial(_), Epsilon::Gamma(b))) => instead(&law::GAMMA_NUMBERS_RISE, a, b)
            .since(Function::Gamma.of([a]), Relation::EQUAL, a),
        Some(_) => {
            let [(a_level, a_index), (b_level, b_index)] =
                [a, b].map(|it| it.as_veblen().expect("both are ε-numbers"));
            // A value of a faster function is its own index for a slower one.
            let (level, (a, b), fixed) = match a_level.cmp(b_level) {
                Ordering::Less => (a_level, (a_index, b), Some(b)),
                Ordering::Equal => (a_level, (a_index, b_index), None),
                Ordering::Greater => (b_level, (a, b_index), Some(a)),
            };
            let (law, image) = if *level == 1 {
                (&law::EPSILON_NUMBERS_RISE, fixed.map(|it| Function::Epsilon.of([it])))
            } else {
                (&law::VEBLEN_FUNCTIONS_RISE, fixed.map(|it| Function::Veblen.of([level, it])))
            };
            let since = |step: Step, (image, fixed)| step.since(image, Relation::EQUAL, fixed);
            image.zip(fixed).into_iter().fold(instead(law, a, b), since)
        }
        None if a.degree() != b.degree() => instead(&law::GREATER_DEGREE, a.degree(), b.degree()),
        None => {
            let [m, n] = [a, b].map(leading_coefficient);
            instead(&law::REMAINDER_IS_LESS_THAN_A_STEP, &m, &n)
        }
    }
}
