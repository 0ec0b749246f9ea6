//! Values for the terms of a case, and polynomials in the terms that are not taken apart.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use rustc_hash::FxHashMap;

use super::fragment::{Literal, Operation, is_arithmetic, number};
use crate::logic::{Monomial, Polynomial};
use crate::ordinal::Relation;
use crate::prover::search::farkas::Ledger;
use crate::term::{Proposition, Symbol, Term};

/// Multiplies a numeric term out, and enters its unknowns in the ledger. `None` if it is too long.
pub fn expand(term: &Term, ledger: &mut Ledger) -> Option<Polynomial> {
    enter(term, ledger);
    Polynomial::of(term, &ledger.unknowns)
}

fn enter(term: &Term, ledger: &mut Ledger) {
    if is_arithmetic(term) {
        term.arguments().iter().for_each(|part| enter(part, ledger));
        let is_expanded = |term| Polynomial::of(term, &ledger.unknowns).is_some();
        if term.symbol() != Some(Symbol::Power) || is_expanded(term) {
            return;
        }
    }
    if term.as_constant().is_none() && !ledger.unknowns.contains(term) {
        ledger.unknowns.push(term.clone());
    }
}

/// A solution of linear inequalities in which each monomial counts as a variable of its own. What they
/// do not mention is worked out from its parts, or else is 0.
pub struct Model(pub FxHashMap<Monomial, BigInt>);

impl Model {
    /// `None` if the numeric term is undefined here.
    pub fn value(&self, term: &Term, ledger: &mut Ledger) -> Option<BigInt> {
        number(term).or_else(|| self.of_polynomial(&expand(term, ledger)?, ledger))
    }

    pub fn of_polynomial(&self, polynomial: &Polynomial, ledger: &mut Ledger) -> Option<BigInt> {
        polynomial.iter().map(|(m, c)| Some(self.of_monomial(m, ledger)? * c)).sum()
    }

    pub fn of_monomial(&self, monomial: &[usize], ledger: &mut Ledger) -> Option<BigInt> {
        if let Some(value) = self.0.get(monomial) {
            return Some(value.clone());
        }
        let &[unknown] = monomial else {
            return monomial.iter().map(|&factor| self.of_monomial(&[factor], ledger)).product();
        };
        let operation = Operation::of(&ledger.unknowns[unknown]);
        let mut value = |term: Term| self.value(&term, ledger);
        match operation {
            Some(Operation::Quotient(a, divisor)) => Some(value(a)?.div_floor(&divisor)),
            Some(Operation::Remainder(a, divisor)) => Some(value(a)?.mod_floor(&divisor)),
            Some(Operation::Difference(a, b)) => {
                Some(value(a)? - value(b)?).filter(|it| !it.is_negative())
            }
            Some(Operation::Least(a, b)) => Some(value(a)?.min(value(b)?)),
            Some(Operation::Greatest(a, b)) => Some(value(a)?.max(value(b)?)),
            None => Some(BigInt::ZERO),
        }
    }

    pub fn compare(&self, a: &Term, b: &Term, ledger: &mut Ledger) -> Option<Relation> {
        Some(Relation::of(self.value(a, ledger)?.cmp(&self.value(b, ledger)?)))
    }

    /// Whether a comparison of numeric terms fails. One with an undefined term does not: a claim
    /// says separately that its terms are defined.
    pub fn violates(&self, comparison: &Proposition, ledger: &mut Ledger) -> bool {
        match Literal::of(comparison) {
            Some(Literal::Compare(a, relation, b)) => {
                self.compare(a, b, ledger).is_some_and(|actual| !relation.allows(actual))
            }
            Some(Literal::Finite(term, holds)) => !holds && self.value(term, ledger).is_some(),
            Some(Literal::Successor(term, holds)) => {
                self.value(term, ledger).is_some_and(|value| value.is_positive() != holds)
            }
            None => comparison.is_false(),
        }
    }
}
