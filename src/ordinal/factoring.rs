//! The prime factors of natural numbers, found in pieces of work that are short enough to stop between.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use num_bigint::BigUint;
use num_integer::Integer;
use num_prime::PrimalityUtils;
use num_prime::factor::pollard_rho;
use num_prime::nt_funcs::{factorize64, is_prime64, primes};
use num_traits::{ToPrimitive, Zero};

use super::size::{MAX_TESTED_DIGITS, TooLarge};
use crate::budget::Budget;

/// The primes that are tried by division.
static SMALL_PRIMES: LazyLock<Vec<u64>> = LazyLock::new(|| primes(10_000));

/// Up to this many bits, the test of primality is a proof.
pub const CERTAIN_BITS: u64 = 64;

/// Whether `n` is prime. Beyond [`CERTAIN_BITS`], it is whether it passes the Baillie–PSW test.
pub fn is_prime(n: &BigUint, budget: &Budget) -> Result<bool, TooLarge> {
    if let Some(n) = n.to_u64() {
        return Ok(is_prime64(n));
    }
    for &prime in &*SMALL_PRIMES {
        if divides(prime, n, budget)? {
            return Ok(false);
        }
    }
    if n.bits() > 3 * u64::from(MAX_TESTED_DIGITS)
        && *n >= BigUint::from(10u8).pow(MAX_TESTED_DIGITS)
    {
        return Err(TooLarge::Untestable);
    }
    spend(budget, 10.0 * n.bits() as f64 * seconds_per_product(n))?;
    let n = exported(n);
    Ok(n.is_sprp(2u8.into()) && n.is_slprp(None, None))
}

/// The prime factors of `n` ≥ 1, each with its exponent.
pub fn factors(n: &BigUint, budget: &Budget) -> Result<BTreeMap<BigUint, u64>, TooLarge> {
    let (mut found, mut rest) = (BTreeMap::new(), n.clone());
    for &prime in &*SMALL_PRIMES {
        if rest.bits() <= CERTAIN_BITS {
            break;
        }
        if divides(prime, &rest, budget)? {
            found.insert(prime.into(), divide_out(&mut rest, &prime.into()));
        }
    }
    let mut waiting = vec![(rest, 1)];
    while let Some((part, copies)) = waiting.pop() {
        if let Some(part) = part.to_u64() {
            spend(budget, 1e-6 + 2e-8 * (part as f64).powf(0.25))?;
            for (prime, exponent) in factorize64(part) {
                *found.entry(prime.into()).or_default() += copies * exponent as u64;
            }
        } else if is_prime(&part, budget)? {
            *found.entry(part).or_default() += copies;
        } else {
            let (divisor, mut rest) = (proper_divisor(&part, budget)?, part);
            let exponent = divide_out(&mut rest, &divisor);
            waiting.extend([(rest, copies), (divisor, copies * exponent)]);
        }
    }
    Ok(found)
}

/// The least prime factor of a composite number, if it takes no search.
pub fn evident_factor(n: &BigUint) -> Option<u64> {
    match n.to_u64() {
        Some(n @ 2..) => factorize64(n).into_keys().next().filter(|&prime| prime < n),
        Some(_) => None,
        None => SMALL_PRIMES.iter().copied().find(|&prime| (n % prime).is_zero()),
    }
}

fn divides(prime: u64, n: &BigUint, budget: &Budget) -> Result<bool, TooLarge> {
    spend(budget, 1e-7 + 2e-10 * n.bits() as f64)?;
    Ok((n % prime).is_zero())
}

/// Divides as often as it can, and says how often. By repeated squares, a high power takes few divisions.
pub fn divide_out(n: &mut BigUint, divisor: &BigUint) -> u64 {
    let once = |n: &mut BigUint| {
        let (quotient, remainder) = n.div_rem(divisor);
        remainder.is_zero().then(|| *n = quotient).is_some()
    };
    if !once(n) {
        return 0;
    }
    let pairs = divide_out(n, &(divisor * divisor));
    1 + 2 * pairs + u64::from(once(n))
}

/// A factor of a composite number that has no small one: a root, or what Pollard's rho method finds.
fn proper_divisor(n: &BigUint, budget: &Budget) -> Result<BigUint, TooLarge> {
    /// In estimated seconds. A walk cannot be stopped, so a long search is made of many.
    const LONGEST_WALK: f64 = 0.25;
    // The root is above 2¹³, as every factor is.
    let mut exponents = SMALL_PRIMES.iter().take_while(|&&k| 13 * k < n.bits()).map(|&k| k as u32);
    let root = |k| Some(n.nth_root(k)).filter(|root| root.pow(k) == *n);
    if let Some(root) = exponents.find_map(root) {
        return Ok(root);
    }
    let step = 2.0 * seconds_per_product(n);
    let (mut seconds, mut offset) = (LONGEST_WALK / 256.0, 1_u64);
    loop {
        spend(budget, seconds)?;
        let steps = (seconds / step) as usize;
        let divisor = match n.to_u128() {
            Some(n) => pollard_rho(&n, 2, offset.into(), steps).0.map(BigUint::from),
            None => (pollard_rho(&exported(n), 2u8.into(), offset.into(), steps).0)
                .map(|divisor| BigUint::new(divisor.to_u32_digits())),
        };
        if let Some(divisor) = divisor {
            return Ok(divisor);
        }
        (seconds, offset) = (LONGEST_WALK.min(4.0 * seconds), offset + 1);
    }
}

/// About how long one multiplication modulo `n` takes.
fn seconds_per_product(n: &BigUint) -> f64 {
    match n.bits().div_ceil(64) {
        ..=2 => 3e-8,
        words => 2e-7 + 3e-9 * (words * words) as f64,
    }
}

fn spend(budget: &Budget, seconds: f64) -> Result<(), TooLarge> {
    budget.spend(seconds).map_err(TooLarge::Stopped)
}

fn exported(n: &BigUint) -> num_prime_bigint::BigUint {
    num_prime_bigint::BigUint::new(n.to_u32_digits())
}
