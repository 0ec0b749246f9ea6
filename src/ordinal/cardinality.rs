//! The size of an ordinal, and the length of the shortest sequence that climbs to it.

use super::{Epsilon, Ordinal};

impl Ordinal {
    /// The least ordinal with as many members.
    pub(crate) fn cardinality(&self) -> Self {
        if self.is_finite() {
            return self.clone();
        }
        // Arithmetic, Veblen's functions and Γ all stay below the next initial ordinal.
        let Some(last) = self.last_epsilon() else { return Self::omega() };
        match last.as_epsilon() {
            Some(Epsilon::Veblen { level, index }) => level.max(index).cardinality(),
            Some(Epsilon::Gamma(index)) => index.cardinality(),
            _ => last.clone(),
        }
        .max(Self::omega())
    }

    /// The least order type of a subset that has a member at or above each member of this.
    pub(crate) fn cofinality(&self) -> Self {
        match (self.cofinal_limit(), self.last_exponent()) {
            (Some(limit), _) => limit.cofinality(),
            (None, _) if !self.is_limit() => self.clone().min(Self::one()),
            (None, last) if matches!(last.as_epsilon(), Some(Epsilon::Initial(_))) => last.clone(),
            (None, _) => Self::omega(),
        }
    }

    /// The limit that the last term is written with, if that term is continuous in it.
    pub(crate) fn cofinal_limit(&self) -> Option<&Self> {
        let exponent = self.last_exponent();
        let part = match exponent.as_epsilon() {
            None => exponent,
            Some(Epsilon::Veblen { level, index }) if !index.is_limit() => level,
            Some(
                Epsilon::Veblen { index, .. } | Epsilon::Gamma(index) | Epsilon::Initial(index),
            ) => index,
        };
        Some(part).filter(|part| part.is_limit())
    }
}
