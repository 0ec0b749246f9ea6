//! Prime ordinals, which are the prime numbers, ω^ω^γ, and ω^γ+1 for γ ≥ 1.

use itertools::Itertools;
use num_bigint::BigUint;

use super::{Ordinal, TooLarge, factoring};
use crate::budget::Budget;

/// So many copies of a prime, side by side in a product.
#[derive(Clone, Debug)]
pub(crate) struct PrimePower {
    pub prime: Ordinal,
    pub copies: BigUint,
}

impl Ordinal {
    /// Whether this exceeds 1 and is no product of two smaller ordinals. If it is
    /// [too large to be certain](Self::is_beyond_certain_test), a yes means that it is a probable prime.
    pub(crate) fn is_prime(&self, budget: &Budget) -> Result<bool, TooLarge> {
        match self.to_natural() {
            Some(n) => factoring::is_prime(&n, budget),
            None => Ok(self.evident_factor().is_none()),
        }
    }

    /// Whether this is prime, if that is certain and takes no search.
    pub(crate) fn evident_primality(&self) -> Option<bool> {
        let is_prime = *self > 1 && self.evident_factor().is_none();
        (!is_prime || !self.is_beyond_certain_test()).then_some(is_prime)
    }

    /// Whether this is a number that the test of primality cannot prove prime.
    pub(crate) fn is_beyond_certain_test(&self) -> bool {
        self.to_natural().is_some_and(|n| n.bits() > factoring::CERTAIN_BITS)
    }

    /// A β for which this is β·γ, with both smaller. Only a large composite number may be left without.
    pub(crate) fn evident_factor(&self) -> Option<Self> {
        if let Some(n) = self.to_natural() {
            return factoring::evident_factor(&n).map(Self::from);
        }
        let first = self.coarse_factors().next()?;
        let first =
            if first.is_limit() { first.limit_primes().first()?.prime.clone() } else { first };
        (first != *self).then_some(first)
    }

    /// The factors of an ordinal of at least 1 that its normal form shows, from its last term up: a power
    /// of ω, and then the coefficients, with a prime ω^γ+1 for each step to the next exponent.
    pub(crate) fn coarse_factors(&self) -> impl Iterator<Item = Self> {
        let mut below = None;
        let factors = self.terms().into_owned().into_iter().rev().flat_map(move |term| {
            let step = match below.replace(term.exponent.clone()) {
                None => Self::omega_to(term.exponent),
                Some(below) => {
                    Self::omega_to(below.left_sub(&term.exponent).unwrap_or_default()).successor()
                }
            };
            [step, Self::natural(term.coefficient)]
        });
        factors.filter(|factor| *factor != 1)
    }

    /// The prime factors of a power of ω.
    pub(crate) fn limit_primes(&self) -> Vec<PrimePower> {
        let terms = self.degree().terms().into_owned().into_iter();
        let prime = |exponent| Self::omega_to(Self::omega_to(exponent));
        terms.map(|it| PrimePower { prime: prime(it.exponent), copies: it.coefficient }).collect()
    }

    /// The one way to write an ordinal of at least 1 as a product of primes in which the limits come
    /// first and do not rise, and nor do neighbouring numbers.
    pub(crate) fn prime_factors(&self, budget: &Budget) -> Result<Vec<PrimePower>, TooLarge> {
        let mut powers = Vec::new();
        for (copies, factor) in self.coarse_factors().dedup_with_count() {
            budget.check().map_err(TooLarge::Stopped)?;
            match factor.to_natural() {
                Some(n) => powers.extend(factoring::factors(&n, budget)?.into_iter().rev().map(
                    |(prime, copies)| PrimePower {
                        prime: Self::natural(prime),
                        copies: copies.into(),
                    },
                )),
                None if factor.is_limit() => powers.extend(factor.limit_primes()),
                None => powers.push(PrimePower { prime: factor, copies: copies.into() }),
            }
        }
        Ok(powers)
    }
}
