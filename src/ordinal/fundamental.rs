//! The standard sequence that climbs to a countable limit.

use super::{CantorTerm, Epsilon, Ordinal, TooLarge};

impl Ordinal {
    /// The n-th member of the fundamental sequence of a countable limit, for finite n.
    pub(crate) fn fundamental(&self, n: &Self) -> Result<Self, TooLarge> {
        debug_assert!(self.is_limit() && self.is_countable() && n.is_finite());
        let (rest, exponent) = self.without_last_power().unwrap_or_default();
        let member = match (exponent.as_epsilon(), exponent.predecessor()) {
            (Some(Epsilon::Veblen { level, index }), _) => veblen_member(level, index, n)?,
            (Some(Epsilon::Gamma(index)), _) => gamma_member(index, n)?,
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

/// `φ_level(index)[n]`.
fn veblen_member(level: &Ordinal, index: &Ordinal, n: &Ordinal) -> Result<Ordinal, TooLarge> {
    if index.is_limit() {
        return Ordinal::veblen(level, &index.fundamental(n)?);
    }
    let start = match index.predecessor() {
        Some(before) => Ordinal::veblen(level, &before)?.successor(),
        // The sequence of ε₀ is that of the towers of ω, which begins with 1.
        None => u64::from(*level == 1).into(),
    };
    match level.predecessor() {
        Some(lower) => start.iterate(n, |value| Ordinal::veblen(&lower, value)),
        None => Ordinal::veblen(&level.fundamental(n)?, &start),
    }
}

/// `Γ_index[n]`.
fn gamma_member(index: &Ordinal, n: &Ordinal) -> Result<Ordinal, TooLarge> {
    if index.is_limit() {
        return Ordinal::gamma(&index.fundamental(n)?);
    }
    let start = match index.predecessor() {
        Some(before) => Ordinal::gamma(&before)?.successor(),
        None => Ordinal::ZERO,
    };
    start.iterate(n, |level| Ordinal::veblen(level, &Ordinal::ZERO))
}
