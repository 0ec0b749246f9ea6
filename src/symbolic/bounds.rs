//! Constant bounds on a symbolic ordinal. Sum, product and power never fall as an operand grows,
//! and they rise strictly with the right one.

use super::{Case, Relation, Summand, Symbolic};
use crate::ordinal::{Ordinal, TooLarge};

/// `low ≤ value < high`, where `None` is no bound.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub low: Ordinal,
    pub high: Option<Ordinal>,
}

impl Bounds {
    fn exactly(value: &Ordinal) -> Self {
        Self { low: value.clone(), high: Some(value.successor()) }
    }

    pub fn is_below(&self, bound: &Ordinal) -> bool {
        self.high.as_ref().is_some_and(|high| high <= bound)
    }

    pub fn is_finite(&self) -> bool {
        self.is_below(&Ordinal::omega())
    }

    /// Bounds on `operation(self, right)`. If `closed(high)`, a limit `high` of the left operand
    /// bounds the result too.
    fn combine(
        &self,
        right: &Self,
        operation: impl Fn(&Ordinal, &Ordinal) -> Result<Ordinal, TooLarge>,
        closed: impl Fn(&Ordinal) -> bool,
    ) -> Self {
        let high = self.high.as_ref().zip(right.high.as_ref()).and_then(|(a, b)| {
            if a.is_limit() && closed(a) {
                return Some(a.clone());
            }
            let a = a.predecessor().unwrap_or_else(|| a.clone());
            match b.predecessor() {
                Some(b) => operation(&a, &b).ok().map(|most| most.successor()),
                None => operation(&a, b).ok().map(|high| high.max(Ordinal::one())),
            }
        });
        Self { low: operation(&self.low, &right.low).unwrap_or_default(), high }
    }

    fn plus(&self, right: &Self) -> Self {
        let last_power = |limit: &Ordinal| limit.terms().last().map(|term| term.exponent.clone());
        let absorbs = |limit: &Ordinal| {
            last_power(limit).is_some_and(|power| right.is_below(&Ordinal::omega_to(power)))
        };
        self.combine(right, |a, b| (a + b).within_limits(), absorbs)
    }

    fn times(&self, right: &Self) -> Self {
        let is_power = |limit: &Ordinal| *limit == Ordinal::omega_to(limit.degree().clone());
        self.combine(right, Ordinal::checked_mul, |limit| is_power(limit) && right.is_finite())
    }

    fn power(mut self, right: &Self) -> Self {
        self.low = self.low.max(2.into());
        self.high = self.high.map(|high| high.max(3.into()));
        self.combine(right, Ordinal::checked_pow, |_| self.is_finite() && right.is_finite())
    }

    /// Uses that the value stands in `relation` to something with the bounds `other`.
    pub(super) fn learn(&mut self, relation: Relation, other: &Self) {
        let strict = !relation.allows(Relation::EQUAL);
        if !relation.allows(Relation::LESS) {
            let low = if strict { other.low.successor() } else { other.low.clone() };
            self.low = low.max(self.low.clone());
        }
        if !relation.allows(Relation::GREATER)
            && let Some(high) = &other.high
        {
            let high = high.predecessor().filter(|_| strict).unwrap_or_else(|| high.clone());
            self.high = self.high.take().into_iter().chain([high]).min();
        }
    }
}

impl Case {
    pub(super) fn bounds(&self, value: &Symbolic) -> Bounds {
        let each = value.0.iter().map(|summand| self.summand_bounds(summand));
        let mut bounds =
            each.reduce(|a, b| a.plus(&b)).unwrap_or_else(|| Bounds::exactly(&Ordinal::ZERO));
        for (relation, other) in self.facts_about(value) {
            if let Some(constant) = other.as_constant() {
                bounds.learn(relation, &Bounds::exactly(constant));
            }
        }
        bounds
    }

    pub(super) fn summand_bounds(&self, summand: &Summand) -> Bounds {
        match summand {
            Summand::Constant(constant) => Bounds::exactly(constant),
            Summand::Variable(variable) => {
                let class = self.class(variable);
                Bounds { low: class.low.clone(), high: class.high.clone() }
            }
            Summand::Product(a, b) => self.bounds(a).times(&self.bounds(b)),
            Summand::Power(a, b) => self.bounds(a).power(&self.bounds(b)),
            Summand::Height(_) => Bounds { low: Ordinal::one(), high: None },
        }
    }
}
