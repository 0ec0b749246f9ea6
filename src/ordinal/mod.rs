//! Ordinals in Cantor normal form, over the ε-numbers `φ_α(β)`, Γ_α and ω_α.

mod arithmetic;
mod cardinality;
mod factoring;
mod fundamental;
mod logarithm;
mod natural;
mod notation;
mod primes;
mod relation;
mod size;
mod tower;
mod veblen;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::{Arc, LazyLock};

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

pub(crate) use arithmetic::RunningSum;
pub(crate) use factoring::divide_out;
pub(crate) use notation::script;
pub(crate) use primes::PrimePower;
pub(crate) use relation::Relation;
use size::Size;
pub use size::TooLarge;

/// An ordinal that can be written with numerals, sums, products, powers, Veblen's functions, Γ_α and
/// ω_α. Clones are cheap.
///
/// It prints in Cantor normal form, in ASCII under `{:#}`, and either form parses back.
///
/// ```
/// use ordinal_chomp::Ordinal;
///
/// let (one, omega) = (Ordinal::from(1), Ordinal::omega());
/// assert_eq!(&one + &omega, omega);
///
/// let square = (&omega + &one).checked_pow(&Ordinal::from(2))?;
/// assert_eq!(square.to_string(), "ω²+ω+1");
/// assert_eq!(format!("{square:#}").parse::<Ordinal>()?, square);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Ordinal(Option<Arc<NormalForm>>);

/// Each positive ordinal has just one, so equality and hashing go by the structure.
#[derive(PartialEq, Eq, Hash)]
struct NormalForm {
    size: Size,
    shape: Representation,
}

#[derive(PartialEq, Eq, Hash)]
enum Representation {
    /// At least one term, with falling exponents and positive coefficients, and no lone ε-number.
    Sum(Box<[CantorTerm]>),
    /// It is its own exponent, so its one term cannot be stored.
    Epsilon(Epsilon),
}

/// An ordinal ε with ω^ε = ε, as a value of the fastest function that has it as one.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Epsilon {
    /// `φ_level(index)`, which exceeds both. The level is at least 1, where this is ε_index.
    Veblen { level: Ordinal, index: Ordinal },
    /// Γ_α, where α is no uncountable initial ordinal. For those, Γ_α is α.
    Gamma(Ordinal),
    /// ω_α, where α ≥ 1.
    Initial(Ordinal),
}

/// ω^exponent · coefficient. The derived order is the order of these ordinals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CantorTerm {
    pub exponent: Ordinal,
    pub coefficient: BigUint,
}

impl Epsilon {
    /// The ordinals that it is written with.
    pub fn arguments(&self) -> impl Iterator<Item = &Ordinal> {
        let (level, index) = match self {
            Self::Veblen { level, index } => (Some(level), index),
            Self::Gamma(index) | Self::Initial(index) => (None, index),
        };
        level.into_iter().chain([index])
    }
}

impl Ordinal {
    /// The least ordinal.
    pub const ZERO: Self = Self(None);

    /// The least infinite ordinal.
    #[must_use]
    pub fn omega() -> Self {
        static OMEGA: LazyLock<Ordinal> = LazyLock::new(|| Ordinal::omega_to(Ordinal::one()));
        OMEGA.clone()
    }

    /// The initial ordinal ω_index, which is the least with ℵ_index members.
    ///
    /// # Errors
    /// If the subscripts pass the limit on nesting.
    pub fn aleph(index: &Self) -> Result<Self, TooLarge> {
        if index.is_zero() {
            return Ok(Self::omega());
        }
        Self::from_epsilon(Epsilon::Initial(index.clone()))
    }

    fn from_epsilon(epsilon: Epsilon) -> Result<Self, TooLarge> {
        Ok(Self::new(Size::of_epsilon(&epsilon).check()?, Representation::Epsilon(epsilon)))
    }

    /// The least uncountable ordinal.
    pub(crate) fn omega_one() -> Self {
        let first = Epsilon::Initial(Self::one());
        Self::new(Size::of_epsilon(&first), Representation::Epsilon(first))
    }

    pub(crate) fn one() -> Self {
        Self::from(1)
    }

    pub(crate) fn omega_to(exponent: Self) -> Self {
        Self::monomial(exponent, 1u8.into())
    }

    pub(crate) fn monomial(exponent: Self, coefficient: BigUint) -> Self {
        if coefficient.is_zero() {
            return Self::ZERO;
        }
        Self::from_terms(vec![CantorTerm { exponent, coefficient }])
    }

    pub(crate) fn natural(n: BigUint) -> Self {
        Self::monomial(Self::ZERO, n)
    }

    pub(crate) fn from_terms(terms: Vec<CantorTerm>) -> Self {
        debug_assert!(terms.is_sorted_by(|a, b| a.exponent > b.exponent));
        match &terms[..] {
            [] => Self::ZERO,
            [only] if only.exponent.as_epsilon().is_some() && only.coefficient.is_one() => {
                only.exponent.clone()
            }
            _ => Self::new(Size::of(&terms), Representation::Sum(terms.into())),
        }
    }

    fn new(size: Size, shape: Representation) -> Self {
        Self(Some(Arc::new(NormalForm { size, shape })))
    }

    fn shape(&self) -> Option<&Representation> {
        self.0.as_ref().map(|form| &form.shape)
    }

    /// The Cantor normal form. A descent into its exponents has to stop at an
    /// [ε-number](Self::as_epsilon), which is its own.
    #[inline]
    pub(crate) fn terms(&self) -> Cow<'_, [CantorTerm]> {
        match self.shape() {
            Some(Representation::Epsilon(_)) => Cow::Owned(self.as_own_exponent()),
            _ => Cow::Borrowed(self.stored_terms()),
        }
    }

    #[cold]
    fn as_own_exponent(&self) -> Vec<CantorTerm> {
        vec![CantorTerm { exponent: self.clone(), coefficient: BigUint::one() }]
    }

    /// Its terms, or none for an ε-number.
    fn stored_terms(&self) -> &[CantorTerm] {
        if let Some(Representation::Sum(terms)) = self.shape() { terms } else { &[] }
    }

    /// Which ε-number this is, if it is one.
    pub(crate) fn as_epsilon(&self) -> Option<&Epsilon> {
        if let Some(Representation::Epsilon(epsilon)) = self.shape() { Some(epsilon) } else { None }
    }

    /// Whether this is 0.
    #[must_use]
    pub fn is_zero(&self) -> bool {
        self.0.is_none()
    }

    /// Whether this is a natural number.
    #[must_use]
    pub fn is_finite(&self) -> bool {
        self.degree().is_zero()
    }

    /// Whether this is α+1 for some α.
    #[must_use]
    pub fn is_successor(&self) -> bool {
        self.stored_terms().last().is_some_and(|term| term.exponent.is_zero())
    }

    /// Whether this is neither 0 nor a successor.
    #[must_use]
    pub fn is_limit(&self) -> bool {
        !self.is_zero() && !self.is_successor()
    }

    /// Whether this is below ω₁.
    #[must_use]
    pub fn is_countable(&self) -> bool {
        *self < Self::omega_one()
    }

    /// The greatest ε-number that is at most this.
    pub(crate) fn last_epsilon(&self) -> Option<&Self> {
        match self.shape()? {
            Representation::Sum(_) => self.degree().last_epsilon(),
            Representation::Epsilon(_) => Some(self),
        }
    }

    /// The natural number that this is, if it fits.
    #[must_use]
    pub fn to_u64(&self) -> Option<u64> {
        match self.stored_terms() {
            [] if self.is_zero() => Some(0),
            [term] if term.exponent.is_zero() => term.coefficient.to_u64(),
            _ => None,
        }
    }

    /// The natural number with these digits in base 256, the lowest first.
    ///
    /// ```
    /// let number = ordinal_chomp::Ordinal::from_le_bytes(&[1, 2, 0])?;
    /// assert_eq!((number.to_u64(), number.to_le_bytes()), (Some(513), Some(vec![1, 2])));
    /// # Ok::<(), ordinal_chomp::TooLarge>(())
    /// ```
    ///
    /// # Errors
    /// If it passes the limit on a coefficient.
    pub fn from_le_bytes(digits: &[u8]) -> Result<Self, TooLarge> {
        Self::natural(BigUint::from_bytes_le(digits)).within_limits()
    }

    /// Its digits in base 256, the lowest first, if it is a natural number.
    #[must_use]
    pub fn to_le_bytes(&self) -> Option<Vec<u8>> {
        self.to_natural().map(|n| n.to_bytes_le())
    }

    pub(crate) fn to_natural(&self) -> Option<BigUint> {
        self.is_finite().then(|| self.finite_part())
    }

    /// The leading exponent, taken as 0 for 0.
    pub(crate) fn degree(&self) -> &Self {
        self.stored_terms().first().map_or(self, |term| &term.exponent)
    }

    /// The least exponent, taken as 0 for 0.
    pub(crate) fn last_exponent(&self) -> &Self {
        self.stored_terms().last().map_or(self, |term| &term.exponent)
    }

    /// The coefficient of ω^exponent, which may be 0.
    pub(crate) fn coefficient(&self, exponent: &Self) -> BigUint {
        let terms = self.terms();
        let place = terms.binary_search_by(|term| exponent.cmp(&term.exponent));
        place.map_or(BigUint::ZERO, |place| terms[place].coefficient.clone())
    }

    /// The n in λ+n, where λ is 0 or a limit.
    pub(crate) fn finite_part(&self) -> BigUint {
        match self.stored_terms().last() {
            Some(term) if term.exponent.is_zero() => term.coefficient.clone(),
            _ => BigUint::ZERO,
        }
    }

    /// The λ in λ+n, where λ is 0 or a limit.
    pub(crate) fn limit_part(&self) -> Self {
        match self.stored_terms() {
            [limit @ .., last] if last.exponent.is_zero() => Self::from_terms(limit.to_vec()),
            _ => self.clone(),
        }
    }
}

impl From<u64> for Ordinal {
    fn from(n: u64) -> Self {
        // Long lists, sums and listings are mostly small numbers, and sharing those spares memory.
        static SMALL: LazyLock<[Ordinal; 1024]> =
            LazyLock::new(|| std::array::from_fn(|n| Ordinal::natural(n.into())));
        let small = usize::try_from(n).ok().and_then(|index| SMALL.get(index));
        small.cloned().unwrap_or_else(|| Self::natural(n.into()))
    }
}

impl PartialEq<u64> for Ordinal {
    fn eq(&self, n: &u64) -> bool {
        self.to_u64() == Some(*n)
    }
}

impl Ord for Ordinal {
    fn cmp(&self, other: &Self) -> Ordering {
        let (Some(a), Some(b)) = (&self.0, &other.0) else {
            return self.0.is_some().cmp(&other.0.is_some());
        };
        match (&a.shape, &b.shape) {
            _ if Arc::ptr_eq(a, b) => Ordering::Equal,
            (Representation::Sum(a), Representation::Sum(b)) => a.cmp(b),
            // A sum that an ε-number leads has more than that one copy of it.
            (Representation::Sum(_), _) => self.degree().cmp(other).then(Ordering::Greater),
            (_, Representation::Sum(_)) => self.cmp(other.degree()).then(Ordering::Less),
            _ => self.cmp_epsilons(other),
        }
    }
}

impl PartialOrd for Ordinal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialOrd<u64> for Ordinal {
    fn partial_cmp(&self, n: &u64) -> Option<Ordering> {
        Some(self.to_u64().map_or(Ordering::Greater, |m| m.cmp(n)))
    }
}
