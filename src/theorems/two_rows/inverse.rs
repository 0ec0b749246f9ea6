//! Solving G(h, k) = g for one of the rows.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_traits::CheckedSub;

use super::value::{finite, unit};
use crate::ordinal::{Ordinal, TooLarge};

pub fn diag(g: &Ordinal) -> Result<Ordinal, TooLarge> {
    let i = unit(g.degree());
    let (high, low) = g.split(&i);
    if i.is_zero() {
        // The finite rows give the values that do not end in 1 in base 3, and each ω appends a 1.
        let ones = trailing_ones(&g.finite_part());
        let stem = g.finite_part() / BigUint::from(3u8).pow(ones);
        Ordinal::join(&Ordinal::one(), &u64::from(ones).into(), &Ordinal::natural(stem * 2u8 / 3u8))
    } else if i.is_finite() {
        Ordinal::join(&i.successor(), &high, &diag(&low)?)
    } else {
        Ordinal::join(&i, &diag(&high)?, &diag(&low)?)
    }
}

pub fn first_row(k: &Ordinal, g: &Ordinal) -> Result<Ordinal, TooLarge> {
    let i = unit(k.degree().max(g.degree()));
    let ((v, b), (d, c)) = (k.split(&i), g.split(&i));
    if i.is_zero() {
        Ok(Ordinal::natural(finite_first_row(&k.finite_part(), &g.finite_part())))
    } else if !i.is_finite() {
        let u = first_row(&v, &d)?;
        let a = match u.cmp(&v) {
            Ordering::Greater => b.nim_sum(&c),
            Ordering::Equal => first_row(&b, &c)?,
            Ordering::Less => diag(&c)?,
        };
        Ordinal::join(&i, &u, &a)
    } else if !d.is_zero() {
        Ordinal::join(&i, &(v + d), &b.nim_sum(&c))
    } else if let Some(rest) = without_shared_term(&i, &v, g) {
        Ordinal::join(&i, &v, &first_row(&b, &rest)?)
    } else {
        diag(g)
    }
}

pub fn second_row(h: &Ordinal, g: &Ordinal) -> Result<Option<Ordinal>, TooLarge> {
    let i = unit(h.degree().max(g.degree()));
    let ((u, a), (d, c)) = (h.split(&i), g.split(&i));
    if i.is_zero() {
        return Ok(finite_second_row(&h.finite_part(), &g.finite_part()).map(Ordinal::natural));
    }
    let v = if i.is_finite() { d.left_sub(&u) } else { second_row(&u, &d)? };
    let Some(v) = v else { return Ok(None) };
    let b = if v < u {
        Some(a.nim_sum(&c))
    } else if !i.is_finite() {
        second_row(&a, &c)?
    } else {
        without_shared_term(&i, &u, g).map(|rest| second_row(&a, &rest)).transpose()?.flatten()
    };
    b.map(|b| Ordinal::join(&i, &v, &b)).transpose()
}

/// What G(a, b) must be for G(ω^i·u + a, ω^i·u + b) to be g, given finite i ≥ 1 and g < ω^i.
fn without_shared_term(i: &Ordinal, u: &Ordinal, g: &Ordinal) -> Option<Ordinal> {
    if *i == 1 {
        let ones =
            u32::try_from(u.to_u64()?).ok().filter(|&n| n <= trailing_ones(&g.finite_part()))?;
        Some(Ordinal::natural(g.finite_part() / BigUint::from(3u8).pow(ones)))
    } else {
        Ordinal::monomial(i.predecessor()?, u.finite_part()).left_sub(g)
    }
}

/// How many digits 1 end the number in base 3.
fn trailing_ones(n: &BigUint) -> u32 {
    n.to_radix_le(3).into_iter().take_while(|&digit| digit == 1).count() as u32
}

/// Each branch of the finite formula suggests a length, and the formula itself picks among them.
fn finite_first_row(k: &BigUint, g: &BigUint) -> BigUint {
    let gaps =
        [g.checked_sub(&((k * 3u8 + 1u8) / 2u8)), g.checked_sub(&(k / 2u8)), Some(odd_gap(g))];
    let mut longer = gaps.into_iter().flatten().map(|gap| k + gap);
    longer.find(|h| finite(h, k) == *g).unwrap_or_else(|| g * 2u8 / 3u8)
}

fn finite_second_row(h: &BigUint, g: &BigUint) -> Option<BigUint> {
    // The first two branches are h + ⌈k/2⌉ and h − ⌈k/2⌉.
    let twice = (h.max(g) - h.min(g)) * 2u8;
    let lengths = [twice.checked_sub(&1u8.into()), Some(twice), h.checked_sub(&odd_gap(g))];
    lengths.into_iter().flatten().find(|k| k <= h && finite(h, k) == *g)
}

/// The d with (3d−1)/2 = g, if there is one.
fn odd_gap(g: &BigUint) -> BigUint {
    (g * 2u8 + 1u8) / 3u8
}
