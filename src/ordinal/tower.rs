//! Towers of powers, and the ε-numbers that they climb to.

use super::{Ordinal, TooLarge};

impl Ordinal {
    /// A tower of so many copies of this, or the limit of the finite towers if they are infinitely many.
    /// The towers of 0 alternate, so they have no limit.
    pub(crate) fn tower(&self, copies: &Self) -> Option<Result<Self, TooLarge>> {
        Some(match (self.to_u64(), copies.is_finite()) {
            (Some(0), false) => return None,
            (Some(0), true) => Ok(u64::from(!copies.finite_part().bit(0)).into()),
            (Some(1), _) => Ok(Self::one()),
            (_, true) => Self::one().iterate(copies, |top| self.checked_pow(top)),
            _ if self.is_finite() => Ok(Self::omega()),
            _ => self.next_epsilon(),
        })
    }

    /// Applies a function to this finitely many `times`. The values have to grow, so that a limit on
    /// size soon ends a hopeless tower.
    pub(super) fn iterate(
        self,
        times: &Self,
        function: impl Fn(&Self) -> Result<Self, TooLarge>,
    ) -> Result<Self, TooLarge> {
        (0..times.to_u64().unwrap_or(u64::MAX)).try_fold(self, |value, _| function(&value))
    }

    /// The least ε-number above this.
    pub(crate) fn next_epsilon(&self) -> Result<Self, TooLarge> {
        let index = self.last_epsilon().and_then(Self::epsilon_index).map(Self::successor);
        Self::epsilon(&index.unwrap_or_default())
    }
}
