//! Ordinal sum, product and power, with their inverses from the left.

use std::ops::Add;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::size::{MAX_BITS, MAX_TERMS, Size};
use super::{CantorTerm, Ordinal, TooLarge};

/// A running sum. Each addend costs its own length, so that a long sum takes linear time.
#[derive(Default)]
pub(crate) struct RunningSum {
    terms: Vec<CantorTerm>,
    /// The written length of what was added since the limits were last checked.
    unchecked: u64,
}

impl RunningSum {
    fn push(&mut self, addend: &Ordinal) {
        let terms = addend.terms();
        let Some((first, rest)) = terms.split_first() else { return };
        while self.terms.pop_if(|last| last.exponent < first.exponent).is_some() {}
        match self.terms.last_mut() {
            Some(last) if last.exponent == first.exponent => last.coefficient += &first.coefficient,
            _ => self.terms.push(first.clone()),
        }
        self.terms.extend_from_slice(rest);
    }

    /// Adds on the right, and now and then makes sure that the total is within the limits.
    pub fn add(&mut self, addend: &Ordinal) -> Result<(), TooLarge> {
        const CHECK_AFTER: u64 = 8 << 20;
        self.push(addend);
        self.unchecked += addend.length();
        if self.unchecked > CHECK_AFTER {
            Size::of(&self.terms).check()?;
            self.unchecked = 0;
        }
        Ok(())
    }

    pub fn total(self) -> Result<Ordinal, TooLarge> {
        Ordinal::from_terms(self.terms).within_limits()
    }
}

impl Add for &Ordinal {
    type Output = Ordinal;

    fn add(self, addend: Self) -> Ordinal {
        if addend.is_zero() {
            return self.clone();
        }
        if self.is_zero() || self.degree() < addend.degree() {
            return addend.clone();
        }
        let mut sum = RunningSum { terms: self.terms().into_owned(), unchecked: 0 };
        sum.push(addend);
        Ordinal::from_terms(sum.terms)
    }
}

impl Add for Ordinal {
    type Output = Self;

    fn add(self, addend: Self) -> Self {
        &self + &addend
    }
}

impl Ordinal {
    pub(crate) fn successor(&self) -> Self {
        self + &Self::one()
    }

    /// The α for which this is α+1, if there is one.
    #[must_use]
    pub fn predecessor(&self) -> Option<Self> {
        self.is_successor().then(|| self.limit_part() + Self::natural(self.finite_part() - 1u8))
    }

    /// The t for which `self + t = total`, or `None` if `total` is the smaller.
    #[must_use]
    pub fn left_sub(&self, total: &Self) -> Option<Self> {
        if self > total {
            return None;
        }
        let (own, total) = (self.terms(), total.terms());
        let shared = own.iter().zip(&*total).take_while(|(a, b)| a == b).count();
        let mut rest = total[shared..].to_vec();
        if let (Some(taken), Some(first)) = (own.get(shared), rest.first_mut())
            && taken.exponent == first.exponent
        {
            first.coefficient -= &taken.coefficient;
        }
        Some(Self::from_terms(rest))
    }

    /// The ordinal sum, which unlike `+` keeps to the limits on size.
    ///
    /// # Errors
    /// If the sum passes one.
    pub fn checked_add(&self, addend: &Self) -> Result<Self, TooLarge> {
        (self + addend).within_limits()
    }

    /// The ordinal product: `factor` copies of `self`, one after another.
    ///
    /// # Errors
    /// If the product passes a limit on size.
    pub fn checked_mul(&self, factor: &Self) -> Result<Self, TooLarge> {
        let (own, copies) = (self.terms(), factor.terms());
        let Some((lead, tail)) = own.split_first() else { return Ok(Self::ZERO) };
        let terms = copies.iter().map(|CantorTerm { exponent, coefficient }| CantorTerm {
            exponent: &lead.exponent + exponent,
            coefficient: if exponent.is_zero() {
                &lead.coefficient * coefficient
            } else {
                coefficient.clone()
            },
        });
        // Only a last copy keeps its tail: every other tail is absorbed by the next copy.
        let tail = if factor.is_successor() { tail } else { &[] };
        Self::try_from_terms(terms.chain(tail.iter().cloned()))
    }

    /// The ordinal power, with 0⁰ = 1.
    ///
    /// # Errors
    /// If the power passes a limit on size.
    pub fn checked_pow(&self, exponent: &Self) -> Result<Self, TooLarge> {
        if exponent.is_zero() || *self == 1 {
            return Ok(Self::one());
        }
        if self.is_zero() {
            return Ok(Self::ZERO);
        }
        if *self == Self::omega() {
            return Self::omega_to(exponent.clone()).within_limits();
        }
        // For exponent ω·q + n, the power is ω^q·kⁿ if α is a number k, and else ω^(degree·ω·q)·αⁿ.
        let limit = exponent.limit_part();
        let degree = if self.is_finite() {
            limit.split(&Self::one()).0
        } else {
            self.degree().checked_mul(&limit)?
        };
        Self::omega_to(degree).checked_mul(&self.finite_power(&exponent.finite_part())?)
    }

    /// αⁿ for α ≥ 2.
    fn finite_power(&self, n: &BigUint) -> Result<Self, TooLarge> {
        if n.is_zero() {
            return Ok(Self::one());
        }
        if self.is_limit() {
            let degree = self.degree().checked_mul(&Self::natural(n - 1u8))?;
            return Self::omega_to(degree).checked_mul(self);
        }
        if self.is_finite() && n.to_u64().is_none_or(|n| n > MAX_BITS) {
            return Err(TooLarge::Coefficient);
        }
        // A successor gains all its terms but one with each factor, so the count is known at once.
        let gained = self.terms().len() - 1;
        if gained > 0 && n * gained >= MAX_TERMS.into() {
            return Err(TooLarge::Terms);
        }
        // Each squaring doubles the bits or the terms, so a limit soon ends a hopeless power.
        (0..n.bits()).rev().try_fold(Self::one(), |power, bit| {
            let square = power.checked_mul(&power)?;
            if n.bit(bit) { square.checked_mul(self) } else { Ok(square) }
        })
    }

    /// The q and r with `self = divisor·q + r` and `r < divisor`, or `None` if `divisor` is 0.
    #[must_use]
    pub fn div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        let divisor = divisor.terms();
        let (lead, tail) = divisor.split_first()?;
        let (high, low) = self.split(&lead.exponent);
        // What the limit part of the quotient leaves is ω^degree·n + low.
        let n = high.finite_part();
        let mut copies = &n / &lead.coefficient;
        let mut leftover = &n % &lead.coefficient;
        if !copies.is_zero() && leftover.is_zero() && *low.terms() < *tail {
            copies -= 1u8;
            leftover.clone_from(&lead.coefficient);
        }
        let remainder = if leftover.is_zero() && !copies.is_zero() {
            Self::from_terms(tail.to_vec()).left_sub(&low)?
        } else {
            Self::monomial(lead.exponent.clone(), leftover) + low
        };
        Some((high.limit_part() + Self::natural(copies), remainder))
    }

    /// The q and r with `self = ω^exponent·q + r` and `r < ω^exponent`.
    pub(crate) fn split(&self, exponent: &Self) -> (Self, Self) {
        let high: Vec<_> = (self.terms().iter())
            .map_while(|term| {
                let exponent = exponent.left_sub(&term.exponent)?;
                Some(CantorTerm { exponent, coefficient: term.coefficient.clone() })
            })
            .collect();
        let low = self.terms()[high.len()..].to_vec();
        (Self::from_terms(high), Self::from_terms(low))
    }

    /// `ω^exponent·high + low`, the inverse of [`split`](Self::split).
    pub(crate) fn join(exponent: &Self, high: &Self, low: &Self) -> Result<Self, TooLarge> {
        Ok(&Self::omega_to(exponent.clone()).checked_mul(high)? + low)
    }
}
