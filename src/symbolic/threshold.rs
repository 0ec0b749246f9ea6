//! Choosing where to split a case. These are heuristics: any choice would be sound.

use std::cell::Cell;

use itertools::Itertools;
use num_bigint::BigUint;

use super::order::split_finite_part;
use super::{Case, Doubt, Relation, Summand, Symbolic, Variable};
use crate::ordinal::Ordinal;

impl Case {
    /// A split that may settle how `a` compares with `b`.
    pub(super) fn doubt(&self, a: &Symbolic, b: &Symbolic) -> Doubt {
        let (a, b) = self.cancel(a, b);
        let crossing = [(&a, &b), (&b, &a)].into_iter().find_map(|(value, constant)| {
            let variable = value.variables().into_iter().exactly_one().ok()?;
            self.open(variable, threshold(value, constant.as_constant()?)?)
        });
        let stems = || {
            let (x, y) = (split_finite_part(&a).0, split_finite_part(&b).0);
            let plain =
                |stem: &Symbolic| stem.as_variable().is_some() || stem.as_height().is_some();
            (plain(&x) && plain(&y)).then(|| {
                if self.is_open(&x, &y) {
                    Doubt::Order(x, y)
                } else {
                    Doubt::Order(a.clone(), b.clone())
                }
            })
        };
        let landmark = || {
            let variables = [a.variables(), b.variables()].concat();
            let marks = landmarks(&a).chain(landmarks(&b)).sorted().dedup();
            marks
                .cartesian_product(variables)
                .find_map(|(mark, variable)| self.open(variable, mark))
        };
        crossing.or_else(stems).or_else(landmark).unwrap_or(Doubt::Order(a, b))
    }

    /// The split of a variable at a constant, unless it is known on which side the variable lies.
    fn open(&self, variable: &Variable, constant: Ordinal) -> Option<Doubt> {
        let (variable, constant) = (variable.clone().into(), constant.into());
        self.is_open(&variable, &constant).then_some(Doubt::Order(variable, constant))
    }

    fn is_open(&self, a: &Symbolic, b: &Symbolic) -> bool {
        let possible = self.compare(a, b);
        ![Relation::LESS, Relation::EQUAL, Relation::GREATER]
            .iter()
            .any(|&one| possible.implies(one))
    }
}

/// Where arithmetic changes its ways: at 0, 1 and ω, and where a constant begins to be absorbed.
fn landmarks(value: &Symbolic) -> impl Iterator<Item = Ordinal> {
    let absorbing = value.parts().into_iter().filter_map(|summand| match summand {
        Summand::Constant(constant) => Some(Ordinal::omega_to(constant.degree().successor())),
        _ => None,
    });
    [Ordinal::ZERO, Ordinal::one(), Ordinal::omega()].into_iter().chain(absorbing)
}

/// About the least value of its one variable at which `value` reaches `target`.
fn threshold(value: &Symbolic, target: &Ordinal) -> Option<Ordinal> {
    const MAX_TRIALS: u32 = 5_000;
    if value.as_variable().is_some() {
        return Some(target.clone());
    }
    evaluate(value, &Ordinal::ZERO)?;
    let trials = Cell::new(0);
    let is_short = |at: &Ordinal| {
        trials.set(trials.get() + 1);
        trials.get() < MAX_TRIALS && evaluate(value, at).is_some_and(|result| result < *target)
    };
    Some(least_beyond(&is_short, target.height()))
}

fn evaluate(value: &Symbolic, at: &Ordinal) -> Option<Ordinal> {
    value.0.iter().try_fold(Ordinal::ZERO, |sum, summand| {
        let summand = match summand {
            Summand::Constant(constant) => constant.clone(),
            Summand::Variable(_) => at.clone(),
            Summand::Product(a, b) => evaluate(a, at)?.checked_mul(&evaluate(b, at)?).ok()?,
            Summand::Power(a, b) => evaluate(a, at)?.checked_pow(&evaluate(b, at)?).ok()?,
            Summand::Height(_) => return None,
        };
        Some(sum + summand)
    })
}

/// The least ordinal outside an initial segment, found term by term. Its towers are taken to be at
/// most `height` high, and a coefficient that passes 2²⁵⁶ is taken to grow for ever.
fn least_beyond(is_inside: &dyn Fn(&Ordinal) -> bool, height: u32) -> Ordinal {
    let mut inside = Ordinal::ZERO;
    if !is_inside(&inside) {
        return inside;
    }
    loop {
        let step = |exponent: &Ordinal, n: &BigUint| {
            &inside + &Ordinal::monomial(exponent.clone(), n.clone())
        };
        let fits = |exponent: &Ordinal| is_inside(&step(exponent, &1u8.into()));
        let too_long = match height.checked_sub(1) {
            Some(height) => least_beyond(&fits, height),
            None => u64::from(fits(&Ordinal::ZERO)).into(),
        };
        let Some(exponent) = too_long.predecessor() else { return step(&too_long, &1u8.into()) };
        let power = |bit: u64| BigUint::from(1u8) << bit;
        if is_inside(&step(&exponent, &power(256))) {
            return step(&too_long, &1u8.into());
        }
        let bits = (0..256).take_while(|&bit| is_inside(&step(&exponent, &power(bit)))).count();
        let coefficient = (0..bits as u64).rev().fold(BigUint::ZERO, |n, bit| {
            let more = &n + power(bit);
            if is_inside(&step(&exponent, &more)) { more } else { n }
        });
        inside = step(&exponent, &coefficient);
    }
}
