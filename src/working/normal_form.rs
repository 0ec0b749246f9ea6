//! What is read off a normal form: its exponents, and its prime factors.

use std::iter::repeat_n;

use itertools::Itertools;

use super::law;
use super::step::{Expression, Rewriting};
use crate::ordinal::{Ordinal, PrimePower, Relation};
use crate::term::{Function, Proposition, Term, power, times};

type Step = Rewriting<Expression>;

/// So many copies of a prime are written out, and more as a power.
const MOST_COPIES: usize = 10;

/// A question about one ordinal. It holds its answer if that takes a search.
#[derive(Clone, Copy)]
pub enum Question<'a> {
    Exponents,
    IsPrime(bool),
    Factors(&'a [PrimePower]),
}

impl Question<'_> {
    pub(super) fn about(self, subject: Term) -> Expression {
        match self {
            Self::Exponents => Expression::Exponents(subject),
            Self::IsPrime(_) => Expression::Term(Function::IsPrime.of([subject])),
            Self::Factors(_) => Expression::Term(subject),
        }
    }

    pub(super) fn answer(self, a: &Ordinal) -> Expression {
        match self {
            Self::Exponents => {
                Expression::Set(a.terms().iter().rev().map(|term| term.exponent.clone()).collect())
            }
            Self::IsPrime(truth) => Expression::Proposition(Proposition::truth(truth)),
            Self::Factors(powers) => Expression::Term(product_of(powers)),
        }
    }

    /// The steps from the question about a constant to its answer.
    pub(super) fn steps(self, a: &Ordinal) -> Vec<Step> {
        match self {
            Self::Exponents => vec![
                Step::evaluating(
                    "Writing each term as a multiple of a power of ω",
                    self.about(in_full(a)),
                ),
                Step::evaluating("Reading off the exponents", self.answer(a)),
            ],
            Self::IsPrime(truth) => vec![primality(a, truth, self.answer(a))],
            Self::Factors(powers) => {
                let steps = factoring(a).into_iter().chain([Rewriting::evaluating(
                    "Splitting the natural numbers into primes",
                    product_of(powers),
                )]);
                steps.map(|step| step.map(Expression::Term)).collect()
            }
        }
    }
}

pub fn product_of(powers: &[PrimePower]) -> Term {
    Term::product(powers.iter().flat_map(written))
}

fn written(PrimePower { prime, copies }: &PrimePower) -> impl Iterator<Item = Term> + use<> {
    match usize::try_from(copies) {
        Ok(copies @ ..=MOST_COPIES) => repeat_n(prime.into(), copies),
        _ => repeat_n(power(prime, Ordinal::natural(copies.clone())), 1),
    }
}

/// The normal form, with even the exponents 0 and 1 written.
fn in_full(a: &Ordinal) -> Term {
    Term::sum(a.terms().iter().map(|term| {
        times(power(Ordinal::omega(), &term.exponent), Ordinal::natural(term.coefficient.clone()))
    }))
}

fn primality(a: &Ordinal, is_prime: bool, verdict: Expression) -> Step {
    let omega_to = |exponent: Term| power(Ordinal::omega(), exponent);
    match a.evident_factor().and_then(|b| Some((a.div_rem(&b)?.0, b))) {
        Some((rest, factor)) => Step::by(&law::PRODUCT_IS_NOT_PRIME, verdict).since(
            a,
            Relation::EQUAL,
            times(factor, rest),
        ),
        None if *a < 2 => Step::evaluating("A prime is at least 2", verdict),
        None if a.is_finite() && is_prime => {
            Step::evaluating("The number passes a test of primality", verdict)
        }
        None if a.is_finite() => {
            Step::evaluating("The number fails a test that every prime passes", verdict)
        }
        None if a.is_successor() => Step::by(&law::SUCCESSOR_OF_POWER_IS_PRIME, verdict),
        None => Step::by(&law::DELTA_NUMBERS_ARE_PRIME, verdict).since(
            a,
            Relation::EQUAL,
            omega_to(omega_to(a.degree().degree().into())),
        ),
    }
}

/// Takes factors out on the left, one at a time, and then splits the power of ω among them.
fn factoring(a: &Ordinal) -> Vec<Rewriting<Term>> {
    let factors = a.coarse_factors().collect_vec();
    let (mut rest, mut steps) = (a.clone(), Vec::new());
    for (index, factor) in factors.iter().dropping_back(1).enumerate() {
        let law = match factor {
            _ if factor.is_limit() => &law::DISTRIBUTIVE_LAW,
            _ if factor.is_finite() => &law::NUMBER_TIMES_LIMIT,
            _ => &law::ONLY_THE_LAST_COPY_KEEPS_ITS_TAIL,
        };
        rest = rest.div_rem(factor).unwrap_or_default().0;
        steps.push(Rewriting::by(law, Term::product(factors[..=index].iter().chain([&rest]))));
    }
    if let Some((power, others)) = factors.split_first().filter(|(first, _)| first.is_limit()) {
        let primes = power.limit_primes();
        let split = primes.iter().flat_map(written).chain(others.iter().map_into());
        steps.push(Rewriting::by(&law::SUM_OF_EXPONENTS, Term::product(split)));
    }
    steps
}
