//! Weighted sums of comparisons between natural numbers, and the certificates that they give.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use super::fact::Premise;
use crate::logic::{Monomial, Polynomial, Reason};
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Proposition, Term, plus, times};

/// A polynomial that is 0, or at least 0, as a weighted sum of premises.
#[derive(Clone)]
pub struct Constraint {
    pub slack: Polynomial,
    weights: BTreeMap<usize, Polynomial>,
}

impl Constraint {
    pub fn plain(slack: Polynomial) -> Self {
        Self { slack, weights: BTreeMap::new() }
    }

    pub fn plus(mut self, factor: &Polynomial, other: &Self) -> Self {
        self.slack = self.slack.plus(&factor.times(&other.slack));
        for (&premise, weight) in &other.weights {
            let sum = self.weights.entry(premise).or_default();
            *sum = sum.plus(&factor.times(weight));
        }
        self
    }

    pub fn times(&self, factor: &Polynomial) -> Self {
        Self::plain(Polynomial::default()).plus(factor, self)
    }

    pub fn opposite(&self) -> Self {
        self.times(&Polynomial::constant(-1))
    }

    /// The summands other than the constant.
    pub fn unknowns(&self) -> impl Iterator<Item = (&Monomial, &BigInt)> + Clone {
        self.slack.iter().filter(|(monomial, _)| !monomial.is_empty())
    }

    pub fn divisor(&self) -> BigInt {
        self.unknowns().fold(BigInt::ZERO, |gcd, (_, coefficient)| gcd.gcd(coefficient))
    }
}

/// The terms and the premises that the indices in a [`Constraint`] stand for.
#[derive(Default)]
pub struct Ledger {
    pub unknowns: Vec<Term>,
    premises: Vec<Premise>,
}

impl Ledger {
    /// What a comparison says, if it is an equation or an inequality of polynomials in the unknowns.
    pub fn premise(&mut self, premise: Premise) -> Option<Constraint> {
        let (slack, _) = Polynomial::slack(proposition(&premise), &self.unknowns)?;
        let weights = [(self.premises.len(), Polynomial::constant(1))].into();
        self.premises.push(premise);
        Some(Constraint { slack, weights })
    }

    /// The inequality divided by its common factor, with its constant rounded down.
    pub fn rounded(&self, row: &Constraint) -> Proposition {
        let divisor = row.divisor();
        let summands = row.slack.iter().map(|(m, c)| (m.clone(), c.div_floor(&divisor)));
        let [less, more] = self.sides(&summands.collect());
        Proposition::Compare(less, Relation::AT_MOST, more)
    }

    /// Writes what a polynomial takes away, and what it takes that from.
    pub fn sides(&self, polynomial: &Polynomial) -> [Term; 2] {
        [-1, 1].map(|sign| {
            let summands = polynomial.iter().map(|(m, c)| (m.clone(), c * sign));
            self.term(&summands.filter(|(_, c): &(_, BigInt)| c.is_positive()).collect())
        })
    }

    /// Writes a polynomial whose coefficients are positive.
    pub fn term(&self, polynomial: &Polynomial) -> Term {
        let summands = polynomial.iter().map(|(monomial, coefficient)| {
            let number = Term::from(Ordinal::natural(coefficient.magnitude().clone()));
            let factors = monomial.iter().map(|&unknown| self.unknowns[unknown].clone());
            let factors = factors.chain((!coefficient.is_one()).then(|| number.clone()));
            factors.reduce(times).unwrap_or(number)
        });
        summands.reduce(|a, b| plus(b, a)).unwrap_or_else(|| 0.into())
    }

    /// Why a conclusion follows from the premises of the row, where its own negation has this weight.
    /// An unknown need not be known to be finite if it stands only inside another.
    pub fn certificate(
        &self,
        row: &Constraint,
        conclusion: &Proposition,
        weight: Option<BigInt>,
        is_finite: impl Fn(&Term) -> Option<Premise>,
    ) -> (Reason, Vec<Premise>) {
        let used = row.weights.iter().filter(|(_, weight)| **weight != Polynomial::default());
        let (premises, weights): (Vec<_>, Vec<_>) =
            used.map(|(&at, weight)| (self.premises[at].clone(), weight)).unzip();
        let written =
            premises.iter().map(proposition).chain([conclusion]).flat_map(Proposition::subterms);
        let written = written.filter_map(|term| self.unknowns.iter().position(|own| own == term));
        let weighing = weights
            .iter()
            .flat_map(|weight| weight.iter())
            .flat_map(|(monomial, _)| monomial.clone());
        let (unknowns, finite): (Vec<_>, Vec<_>) = (written.chain(weighing).sorted().dedup())
            .filter_map(|unknown| Some((unknown, is_finite(&self.unknowns[unknown])?)))
            .unzip();
        let renumber = |monomial: &Monomial| {
            monomial.iter().map(|it| unknowns.partition_point(|own| own < it)).collect()
        };
        let weights = weights
            .iter()
            .map(|weight| weight.iter().map(|(m, c)| (renumber(m), c.clone())).collect());
        let weights = weights.chain(weight.map(Polynomial::constant)).collect();
        (Reason::Arithmetic(weights), finite.into_iter().chain(premises).collect())
    }
}

fn proposition(premise: &Premise) -> &Proposition {
    match premise {
        Premise::Fact(fact) => &fact.proposition,
        Premise::Shown(comparison) => comparison,
    }
}
