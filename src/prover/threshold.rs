//! Where a term in one variable reaches a constant. This only suggests splits and samples.

use std::cell::Cell;

use itertools::Itertools;
use num_bigint::BigUint;

use crate::budget::Budget;
use crate::ordinal::{Epsilon, Ordinal};
use crate::term::{Shape, Symbol, Term};

/// Estimates the least value of its one variable at which an arithmetical term reaches the target. It
/// takes the term to be monotone.
pub fn threshold(term: &Term, target: &Ordinal, budget: &Budget) -> Option<Ordinal> {
    const MOST_TRIALS: u32 = 2_000;
    let variables =
        term.subterms().filter(|part| matches!(part.shape(), Shape::Bound(_) | Shape::Chosen(_)));
    let variable = variables.unique().exactly_one().ok()?;
    if variable == term
        || term.is_property()
        || term.subterms().filter_map(Term::symbol).any(Symbol::is_about_the_game)
        || target.length() > 1_000
    {
        return None;
    }
    let trials = Cell::new(0);
    let is_short = |at: &Ordinal| {
        trials.update(|trials| trials + 1);
        if trials.get() > MOST_TRIALS || budget.spend(4e-7 * term.size() as f64).is_err() {
            return false;
        }
        // Small values may be errors, and large ones may be too large.
        term.value(&|_| Some(at.clone())).map_or(*at < 2, |value| value < *target)
    };
    let fixed = epsilons(target).into_iter().sorted().dedup().collect_vec();
    let least = least_beyond(&is_short, target.height(), &fixed);
    // No tower of ω's reaches an ε-number.
    let next = fixed.iter().find(|&next| *next > least && is_short(&least) && !is_short(next));
    Some(next.cloned().unwrap_or(least))
}

/// The ε-numbers that an ordinal is written with.
fn epsilons(ordinal: &Ordinal) -> Vec<Ordinal> {
    match ordinal.as_epsilon() {
        Some(Epsilon::Indexed(index) | Epsilon::Initial(index)) => {
            [epsilons(index), vec![ordinal.clone()]].concat()
        }
        None => ordinal.terms().iter().flat_map(|term| epsilons(&term.exponent)).collect(),
    }
}

/// The least ordinal outside an initial segment, found term by term. Its towers are taken to be at
/// most `height` high, with no ε-numbers but these, and a coefficient that passes 2²⁵⁶ is taken to grow
/// for ever.
fn least_beyond(
    is_inside: &dyn Fn(&Ordinal) -> bool,
    height: u32,
    epsilons: &[Ordinal],
) -> Ordinal {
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
            Some(height) => least_beyond(&fits, height, epsilons),
            None => (epsilons.iter().rev().cloned().chain([Ordinal::ZERO]).find(fits))
                .map_or(Ordinal::ZERO, |exponent| exponent.successor()),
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
