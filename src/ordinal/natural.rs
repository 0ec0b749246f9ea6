//! The commutative operations, which treat normal forms as polynomials in ω.

use std::collections::BTreeMap;

use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigUint;
use num_traits::Zero;

use super::size::Size;
use super::{CantorTerm, Ordinal, TooLarge};

impl Ordinal {
    /// The natural (Hessenberg) sum, which adds coefficients exponent by exponent.
    #[must_use]
    pub fn natural_sum(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a + b)
    }

    /// The nim-sum ⊕, which takes the exclusive-or of coefficients exponent by exponent.
    #[must_use]
    pub fn nim_sum(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }

    /// The natural product. Its work is quadratic, so it asks `proceed` after each pair of terms.
    pub(crate) fn natural_product<E>(
        &self,
        other: &Self,
        proceed: impl Fn() -> Result<(), E>,
    ) -> Result<Result<Self, TooLarge>, E> {
        let mut coefficients = BTreeMap::<Self, BigUint>::new();
        let mut size = Size::default();
        for (a, b) in self.terms().iter().cartesian_product(&*other.terms()) {
            let exponent = a.exponent.natural_sum(&b.exponent);
            let term = CantorTerm { exponent, coefficient: &a.coefficient * &b.coefficient };
            if let Some(coefficient) = coefficients.get_mut(&term.exponent) {
                *coefficient += term.coefficient;
            } else {
                size = size.with(&term);
                coefficients.insert(term.exponent, term.coefficient);
            }
            if let Err(limit) = size.check() {
                return Ok(Err(limit));
            }
            proceed()?;
        }
        let terms = coefficients.into_iter().rev();
        Ok(Self::try_from_terms(
            terms.map(|(exponent, coefficient)| CantorTerm { exponent, coefficient }),
        ))
    }

    fn combine(&self, other: &Self, operation: impl Fn(&BigUint, &BigUint) -> BigUint) -> Self {
        let (own, other) = (self.terms(), other.terms());
        let terms =
            (own.iter()).merge_join_by(&*other, |a, b| b.exponent.cmp(&a.exponent)).map(|pair| {
                match pair {
                    EitherOrBoth::Left(term) | EitherOrBoth::Right(term) => term.clone(),
                    EitherOrBoth::Both(a, b) => CantorTerm {
                        exponent: a.exponent.clone(),
                        coefficient: operation(&a.coefficient, &b.coefficient),
                    },
                }
            });
        Self::from_terms(terms.filter(|term| !term.coefficient.is_zero()).collect())
    }
}
