//! The standard sequence that climbs to a countable limit.

use super::{CantorTerm, Epsilon, Ordinal, TooLarge};

impl Ordinal {
    /// The n-th member of the fundamental sequence of a countable limit, for finite n.
    pub(crate) fn fundamental(&self, n: &Self) -> Result<Self, TooLarge> {
        debug_assert!(self.is_limit() && self.is_countable() && n.is_finite());
        let (rest, exponent) = self.without_last_power().unwrap_or_default();
        let member = match (exponent.as_epsilon(), exponent.predecessor()) {
            (Some(Epsilon::Indexed(index)), _) if index.is_limit() => {
                Self::epsilon(&index.fundamental(n)?)?
            }
            (Some(Epsilon::Indexed(index)), _) => {
                let below = index.predecessor().as_ref().map(Self::epsilon).transpose()?;
                Self::omega().stack_under(below.unwrap_or_default().successor(), n)?
            }
            (_, Some(lower)) => Self::monomial(lower, n.finite_part()),
            (_, None) => Self::omega_to(exponent.fundamental(n)?),
        };
        (rest + member).within_limits()
    }

    /// The least γ, and the α, for which this is γ+ω^α. There are none for 0.
    pub(crate) fn without_last_power(&self) -> Option<(Self, Self)> {
        let mut terms = self.terms().into_owned();
        let CantorTerm { exponent, coefficient } = terms.pop()?;
        let other_copies = Self::monomial(exponent.clone(), coefficient - 1u8);
        Some((Self::from_terms(terms) + other_copies, exponent))
    }
}
