//! Veblen's functions, and the ordinals Γ_α that they do not reach from below.

use std::cmp::Ordering;

use super::{Epsilon, Ordinal, TooLarge};

impl Ordinal {
    /// Veblen's `φ_level(index)`. φ₀(β) is ω^β, and each later function lists the common fixed points
    /// of those before it.
    ///
    /// ```
    /// use ordinal_chomp::Ordinal;
    ///
    /// let zeta = Ordinal::veblen(&2.into(), &Ordinal::ZERO)?;
    /// assert_eq!(zeta.to_string(), "ζ₀");
    /// assert_eq!(Ordinal::epsilon(&zeta)?, zeta);
    /// # Ok::<(), ordinal_chomp::TooLarge>(())
    /// ```
    ///
    /// # Errors
    /// If the value passes a limit on nesting or size.
    pub fn veblen(level: &Self, index: &Self) -> Result<Self, TooLarge> {
        if level.is_zero() {
            Self::omega_to(index.clone()).within_limits()
        } else if index.as_veblen().is_some_and(|(higher, _)| higher > level) {
            Ok(index.clone())
        } else if index.is_zero() && level.is_strongly_critical() {
            Ok(level.clone())
        } else {
            Self::from_epsilon(Epsilon::Veblen { level: level.clone(), index: index.clone() })
        }
    }

    /// The ε-number ε_index: the solutions of ω^ε = ε, counted from 0.
    ///
    /// # Errors
    /// If the subscripts pass the limit on nesting.
    pub fn epsilon(index: &Self) -> Result<Self, TooLarge> {
        Self::veblen(&Self::one(), index)
    }

    /// `Γ_index`: the solutions of `φ_γ(0)` = γ, counted from 0.
    ///
    /// # Errors
    /// If the subscripts pass the limit on nesting.
    pub fn gamma(index: &Self) -> Result<Self, TooLarge> {
        match index.as_epsilon() {
            Some(Epsilon::Initial(_)) => Ok(index.clone()),
            _ => Self::from_epsilon(Epsilon::Gamma(index.clone())),
        }
    }

    /// Whether this is some Γ_α, as every uncountable initial ordinal is.
    fn is_strongly_critical(&self) -> bool {
        matches!(self.as_epsilon(), Some(Epsilon::Gamma(_) | Epsilon::Initial(_)))
    }

    /// For an ε-number, the greatest α, and the β, for which it is `φ_α(β)`. A descent into α has to stop
    /// at a Γ-number, which is its own.
    pub(crate) fn as_veblen(&self) -> Option<(&Self, &Self)> {
        Some(match self.as_epsilon()? {
            Epsilon::Veblen { level, index } => (level, index),
            Epsilon::Gamma(_) | Epsilon::Initial(_) => (self, const { &Self::ZERO }),
        })
    }

    /// The α for which this is ε_α, if there is one.
    pub(crate) fn epsilon_index(&self) -> Option<&Self> {
        self.as_veblen().map(|(level, index)| if *level == 1 { index } else { self })
    }

    /// Compares two ε-numbers. A value of a faster function is its own index for a slower one.
    #[inline(never)]
    pub(super) fn cmp_epsilons(&self, other: &Self) -> Ordering {
        use Epsilon::{Gamma, Initial};
        match self.as_epsilon().zip(other.as_epsilon()) {
            Some((Gamma(a), Gamma(b)) | (Initial(a), Initial(b))) => a.cmp(b),
            Some((Gamma(index), Initial(_))) => index.cmp(other),
            Some((Initial(_), Gamma(index))) => self.cmp(index),
            _ => {
                let [(level, index), (other_level, other_index)] =
                    [self, other].map(|it| it.as_veblen().expect("both are ε-numbers"));
                match level.cmp(other_level) {
                    Ordering::Less => index.cmp(other),
                    Ordering::Equal => index.cmp(other_index),
                    Ordering::Greater => self.cmp(other_index),
                }
            }
        }
    }
}
