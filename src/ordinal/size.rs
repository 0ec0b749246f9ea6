//! How large an ordinal may grow. The limits keep every operation quick and every recursion shallow.

use super::{CantorTerm, Epsilon, Ordinal};
use crate::budget::{Stop, poll};

const MAX_HEIGHT: u32 = 200;
pub(super) const MAX_BITS: u64 = 1 << 20;
pub(super) const MAX_TERMS: usize = 100_000;
const MAX_LENGTH: u64 = 4 << 20;
/// A test of primality cannot be stopped, so it has to be short.
pub(super) const MAX_TESTED_DIGITS: u32 = 1_000;
/// The bytes of terms that are gathered between two looks at the budget.
const WEIGHT_UNPOLLED: u64 = 4 << 10;

/// The limit that a result would pass.
///
/// ```
/// use ordinal_chomp::{Ordinal, TooLarge};
///
/// let power = Ordinal::from(9).checked_pow(&Ordinal::from(9_u64.pow(9)));
/// assert_eq!(power, Err(TooLarge::Coefficient));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// The tower of exponents or subscripts is too high.
    #[error(
        "nested too deeply: the limit for a tower of exponents or subscripts is {MAX_HEIGHT} levels"
    )]
    Height,
    /// A coefficient has too many bits.
    #[error("too large: the limit for a coefficient is 2^20 bits")]
    Coefficient,
    /// The normal form has too many terms.
    #[error("too large: the limit for an ordinal is 100,000 terms")]
    Terms,
    /// The normal form, with those of its exponents, takes too much text.
    #[error("too large: the limit for an ordinal is 4 MiB when written out")]
    Length,
    /// A number without small factors is too long to test for primality.
    #[doc(hidden)]
    #[error("too large: the limit for a number that is tested for primality is 1,000 digits")]
    Untestable,
    /// The limits of the running question ended the work. Only the library itself meets this.
    #[doc(hidden)]
    #[error("the calculation was stopped")]
    Stopped(Stop),
}

/// Measures of a normal form, kept with it because shared exponents make them costly to take anew.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Size {
    height: u32,
    terms: usize,
    bits: u64,
    /// About how many characters it takes to write.
    length: u64,
    /// About how many bytes it would hold if it shared nothing.
    weight: u64,
}

impl Size {
    pub fn of(terms: &[CantorTerm]) -> Self {
        terms.iter().fold(Self::default(), Self::with)
    }

    pub fn of_epsilon(epsilon: &Epsilon) -> Self {
        let sign = Self { height: 1, terms: 1, bits: 0, length: 10, weight: 100 };
        epsilon.arguments().map(Ordinal::size).fold(sign, |whole, part| Self {
            height: whole.height.max(part.height + 1),
            bits: whole.bits.max(part.bits),
            length: whole.length.saturating_add(part.length),
            weight: whole.weight.saturating_add(part.weight),
            ..whole
        })
    }

    pub fn with(self, term: &CantorTerm) -> Self {
        let is_raised = !term.exponent.stored_terms().is_empty();
        let (exponent, bits) = (term.exponent.size(), term.coefficient.bits());
        Self {
            height: self.height.max(exponent.height + u32::from(is_raised)),
            terms: self.terms + 1,
            bits: self.bits.max(bits).max(exponent.bits),
            length: self.length.saturating_add(exponent.length).saturating_add(bits * 31 / 100 + 4),
            weight: self.weight.saturating_add(exponent.weight).saturating_add(bits / 8 + 100),
        }
    }

    pub fn check(self) -> Result<Self, TooLarge> {
        match self {
            _ if self.height > MAX_HEIGHT => Err(TooLarge::Height),
            _ if self.bits > MAX_BITS => Err(TooLarge::Coefficient),
            _ if self.terms > MAX_TERMS => Err(TooLarge::Terms),
            _ if self.length > MAX_LENGTH => Err(TooLarge::Length),
            _ => Ok(self),
        }
    }
}

impl Ordinal {
    fn size(&self) -> Size {
        self.0.as_ref().map(|form| form.size).unwrap_or_default()
    }

    /// About how many characters this takes to write, which bounds the cost of most work on it.
    pub(crate) fn length(&self) -> u64 {
        self.size().length
    }

    /// Its length, with the digits of a huge number counted up to four times: they are slow to write.
    pub(crate) fn print_cost(&self) -> u64 {
        let Size { length, bits, .. } = self.size();
        length.saturating_add(length.saturating_mul(3 * bits) / MAX_BITS)
    }

    /// Roughly the bytes that this holds.
    pub(crate) fn weight(&self) -> u64 {
        self.size().weight
    }

    /// How many levels of ω's and ε's it is written on.
    pub(crate) fn height(&self) -> u32 {
        self.size().height
    }

    pub(crate) fn within_limits(self) -> Result<Self, TooLarge> {
        self.size().check().map(|_| self)
    }

    /// Gathers terms in falling order, and gives up as soon as they pass a limit.
    pub(super) fn try_from_terms(
        terms: impl Iterator<Item = CantorTerm>,
    ) -> Result<Self, TooLarge> {
        let mut size = Size::default();
        let terms = terms.map(|term| {
            let before = size;
            size = size.with(&term).check()?;
            if size.weight / WEIGHT_UNPOLLED != before.weight / WEIGHT_UNPOLLED {
                poll((size.terms * size_of::<CantorTerm>()) as u64).map_err(TooLarge::Stopped)?;
            }
            Ok(term)
        });
        terms.collect::<Result<_, _>>().map(Self::from_terms)
    }
}
