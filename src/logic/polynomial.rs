//! Terms that denote natural numbers, as polynomials with integer coefficients.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::ordinal::Relation;
use crate::term::{Proposition, Shape, Symbol, Term};

/// A product of unknowns, as their indices in rising order.
pub type Monomial = Vec<usize>;

/// No coefficient is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Polynomial(BTreeMap<Monomial, BigInt>);

impl Polynomial {
    pub fn new(monomial: Monomial, coefficient: impl Into<BigInt>) -> Self {
        std::iter::once((monomial, coefficient.into())).collect()
    }

    pub fn constant(n: impl Into<BigInt>) -> Self {
        Self::new(Vec::new(), n)
    }

    /// Multiplies a term out, given some terms that are natural numbers. `None` if it is not made of
    /// those and of finite constants, or would be long.
    pub fn of(term: &Term, unknowns: &[Term]) -> Option<Self> {
        const LONGEST: usize = 64;
        let part = |part| Self::of(part, unknowns);
        let expansion = || match (term.shape(), term.arguments()) {
            (Shape::Constant(n), _) => n.to_natural().map(Self::constant),
            (Shape::Apply(Symbol::Sum, _), [a, b]) => Some(part(a)?.plus(&part(b)?)),
            (Shape::Apply(Symbol::Product, _), [a, b]) => Some(part(a)?.times(&part(b)?)),
            (Shape::Apply(Symbol::Power, _), [a, n]) => {
                let (base, n) = (part(a)?, n.as_constant()?.to_u64().filter(|&n| n <= 8)?);
                (0..n).try_fold(Self::constant(1), |power, _| {
                    (power.0.len() <= LONGEST).then(|| power.times(&base))
                })
            }
            _ => None,
        };
        let unknown = || Some(Self::new(vec![unknowns.iter().position(|own| own == term)?], 1));
        expansion().filter(|expansion| expansion.0.len() <= LONGEST).or_else(unknown)
    }

    /// What a comparison says is at least 0; and whether it says that it is just 0.
    pub fn slack(comparison: &Proposition, unknowns: &[Term]) -> Option<(Self, bool)> {
        let (less, relation, more) = match comparison {
            Proposition::Compare(a, relation, b) if !relation.allows(Relation::GREATER) => {
                (a, *relation, b)
            }
            Proposition::Compare(a, relation, b) if !relation.allows(Relation::LESS) => {
                (b, *relation, a)
            }
            _ => return None,
        };
        let gap = Self::constant(u8::from(!relation.allows(Relation::EQUAL)));
        let slack = Self::of(more, unknowns)?.minus(&Self::of(less, unknowns)?.plus(&gap));
        Some((slack, relation == Relation::EQUAL))
    }

    /// Its monomials with their coefficients, the constant first.
    pub fn iter(&self) -> impl Iterator<Item = (&Monomial, &BigInt)> + Clone {
        self.0.iter()
    }

    pub fn coefficient(&self, monomial: &[usize]) -> BigInt {
        self.0.get(monomial).cloned().unwrap_or_default()
    }

    #[must_use]
    pub fn plus(&self, other: &Self) -> Self {
        self.iter().chain(other.iter()).map(|(m, c)| (m.clone(), c.clone())).collect()
    }

    #[must_use]
    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&other.iter().map(|(m, c)| (m.clone(), -c)).collect())
    }

    #[must_use]
    pub fn times(&self, other: &Self) -> Self {
        let pairs = self.iter().cartesian_product(other.iter());
        pairs.map(|((m, c), (n, d))| (m.iter().merge(n).copied().collect(), c * d)).collect()
    }

    /// Whether its coefficients show that it is at least 0 for all natural numbers.
    pub fn is_never_negative(&self) -> bool {
        self.0.values().all(Signed::is_positive)
    }

    /// Whether its coefficients show that it is below 0 for all natural numbers.
    pub fn is_always_negative(&self) -> bool {
        self.0.values().all(Signed::is_negative) && self.coefficient(&[]).is_negative()
    }
}

impl FromIterator<(Monomial, BigInt)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = (Monomial, BigInt)>>(summands: I) -> Self {
        let mut sum = BTreeMap::<_, BigInt>::new();
        for (monomial, coefficient) in summands {
            *sum.entry(monomial).or_default() += coefficient;
        }
        sum.retain(|_, coefficient| !coefficient.is_zero());
        Self(sum)
    }
}
