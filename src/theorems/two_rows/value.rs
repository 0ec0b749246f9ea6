//! The formula for G(h, k).

use num_bigint::BigUint;
use num_integer::Integer;

use crate::ordinal::{Ordinal, TooLarge};

/// The exponent by which the formula divides rows of this degree.
pub fn unit(degree: &Ordinal) -> Ordinal {
    if degree.is_finite() { degree.clone() } else { degree.limit_part() }
}

pub fn of(h: &Ordinal, k: &Ordinal) -> Result<Ordinal, TooLarge> {
    let i = unit(h.degree());
    let ((u, a), (v, b)) = (h.split(&i), k.split(&i));
    if i.is_zero() {
        Ok(Ordinal::natural(finite(&h.finite_part(), &k.finite_part())))
    } else if u != v {
        let high = if i.is_finite() { v.left_sub(&u).unwrap_or_default() } else { of(&u, &v)? };
        Ordinal::join(&i, &high, &a.nim_sum(&b))
    } else if i == 1 {
        let power = Ordinal::from(3).checked_pow(&u)?.finite_part();
        let g = &power * of(&a, &b)?.finite_part() + (power - 1u8) / 2u8;
        Ordinal::natural(g).within_limits()
    } else if let Some(lower) = i.predecessor() {
        Ordinal::join(&lower, &u, &of(&a, &b)?)
    } else {
        Ordinal::join(&i, &of(&u, &v)?, &of(&a, &b)?)
    }
}

pub fn finite(h: &BigUint, k: &BigUint) -> BigUint {
    let d = h - k;
    if d.is_even() { d + (k * 3u8 + 1u8) / 2u8 } else { (&d + k / 2u8).min((d * 3u8 - 1u8) / 2u8) }
}
