//! One operation on ordinals, as a textbook would begin it.

use std::iter::repeat_n;

use itertools::Itertools;

use super::compound::Operation::{Compare, Difference, Power, Product, Tower};
use super::compound::{Compound, Operation};
use super::identities::{self as law, Identity};
use crate::ordinal::{Epsilon, Ordinal, Relation};

/// So many copies or factors are written out.
const FEW: u64 = 4;

/// What something comes to by one law.
#[derive(Clone, Debug)]
pub struct Rewriting {
    pub result: Compound,
    pub law: &'static Identity,
    /// A side calculation that shows why the law applies.
    pub since: Option<Compound>,
}

fn by(law: &'static Identity, result: impl Into<Compound>) -> Rewriting {
    Rewriting { result: result.into(), law, since: None }
}

impl Rewriting {
    fn since(
        self,
        left: impl Into<Compound>,
        relation: Relation,
        right: impl Into<Compound>,
    ) -> Self {
        Self { since: Some(Compare(relation).of(left, right)), ..self }
    }
}

/// The next steps for a compound whose parts are values. `None` if it is a value itself, or if a
/// step would pass a limit.
pub fn rewrite(compound: &Compound) -> Option<Vec<Rewriting>> {
    fn values(parts: &[Compound]) -> Option<Vec<&Ordinal>> {
        parts.iter().map(Compound::value).collect()
    }
    Some(match compound {
        Compound::Value(_) | Compound::Truth(_) => return None,
        Compound::Named(_, value) => vec![by(&law::VALUE, value)],
        Compound::Sum(parts) => vec![sum(&values(parts)?)],
        Compound::Binary(operation, parts) => {
            binary(*operation, parts[0].value()?, parts[1].value()?)?
        }
        Compound::Call(name, arguments, value) => {
            let call =
                |a: Compound, b: Compound| Compound::Call(name.clone(), vec![a, b], value.clone());
            match (&**name, &values(arguments)?[..]) {
                ("div" | "mod", [a, b]) => division(a, b, value, |a| call(a, (*b).into()))?,
                ("left_sub", [a, _]) => {
                    let split = call((*a).into(), Compound::sum([*a, value]));
                    vec![by(&law::SPLITTING, split), by(&law::SUBTRACTION, value)]
                }
                _ => vec![by(&law::DEFINITION, value)],
            }
        }
    })
}

fn binary(operation: Operation, a: &Ordinal, b: &Ordinal) -> Option<Vec<Rewriting>> {
    Some(vec![match operation {
        Compare(relation) => comparison(a, relation, b),
        Difference => by(&law::NUMBERS, b.left_sub(a)?),
        Product => return product(a, b),
        Power => return power(a, b),
        Tower => match b.to_u64().filter(|n| (2..=FEW).contains(n)) {
            Some(n) => by(&law::TOWER, (1..n).fold(Compound::from(a), |top, _| Power.of(a, top))),
            None => by(&law::TOWER, a.tower(b)?.ok()?),
        },
    }])
}

/// The terms of the normal form, each as an ordinal.
fn terms(ordinal: &Ordinal) -> Vec<Ordinal> {
    ordinal.terms().iter().map(|term| Ordinal::from_terms(vec![term.clone()])).collect()
}

fn total<'a>(summands: impl IntoIterator<Item = &'a Ordinal>) -> Ordinal {
    summands.into_iter().fold(Ordinal::ZERO, |total, next| &total + next)
}

fn leading_power(ordinal: &Ordinal) -> Ordinal {
    Ordinal::omega_to(ordinal.degree().clone())
}

fn leading_coefficient(ordinal: &Ordinal) -> Ordinal {
    Ordinal::natural(ordinal.coefficient(ordinal.degree()))
}

/// A power of ω with its exponent written out, as an ε-number does not have it.
fn unfolded(power: &Ordinal) -> Compound {
    if power.as_epsilon().is_some() { Power.of(Ordinal::omega(), power) } else { power.into() }
}

fn times(power: Compound, coefficient: Ordinal) -> Compound {
    if coefficient == 1 { power } else { Product.of(power, coefficient) }
}

fn sum(summands: &[&Ordinal]) -> Rewriting {
    let all = summands.iter().copied();
    if all.clone().all(Ordinal::is_finite) {
        return by(&law::NUMBERS, total(all));
    }
    if all.clone().any(Ordinal::is_zero) {
        return by(&law::ADDING_ZERO, Compound::sum(all.filter(|it| !it.is_zero())));
    }
    if all.clone().any(|summand| summand.terms().len() > 1) {
        return by(&law::SUMS_ASSOCIATE, Compound::sum(all.flat_map(terms)));
    }
    let survives =
        |&index: &usize| summands[index..].iter().all(|it| it.degree() <= summands[index].degree());
    let survivors = (0..summands.len()).filter(survives).map(|index| summands[index]).collect_vec();
    if survivors.len() < summands.len() {
        return by(&law::ABSORPTION, Compound::sum(survivors));
    }
    let alike = all.clone().tuple_windows().find(|(a, b)| a.degree() == b.degree());
    let law = match alike {
        None => &law::NORMAL_FORM,
        Some((term, _)) if term.is_finite() => &law::NUMBERS,
        Some(_) => &law::LIKE_TERMS,
    };
    by(law, total(all))
}

fn product(a: &Ordinal, b: &Ordinal) -> Option<Vec<Rewriting>> {
    let (lead, parts) = (leading_power(a), terms(a));
    Some(vec![match b.to_u64() {
        _ if a.is_finite() && b.is_finite() => by(&law::NUMBERS, a.checked_mul(b).ok()?),
        _ if a.is_zero() || b.is_zero() => by(&law::TIMES_ZERO, Ordinal::ZERO),
        _ if *a == 1 || *b == 1 => by(&law::TIMES_ONE, a.max(b)),
        _ if b.terms().len() > 1 => by(
            &law::DISTRIBUTION,
            Compound::sum(terms(b).into_iter().map(|term| Product.of(a, term))),
        ),
        _ if b.is_finite() && *a == lead => by(&law::NORMAL_FORM, a.checked_mul(b).ok()?),
        _ if b.is_finite() && parts.len() == 1 => {
            by(&law::PRODUCTS_ASSOCIATE, Product.of(lead, Product.of(leading_coefficient(a), b)))
        }
        Some(n) if n < FEW => by(&law::COPIES, Compound::sum(repeat_n(a, n as usize))),
        _ if b.is_finite() => {
            let tail = parts[1..].iter().map(Compound::from);
            by(&law::LAST_TAIL, Compound::sum([Product.of(&parts[0], b)].into_iter().chain(tail)))
        }
        _ if a.is_finite() => by(&law::NUMBER_TIMES_LIMIT, b),
        _ if *a != lead => by(&law::TIMES_LIMIT, Product.of(lead, b)),
        _ => {
            let copies = |power| times(power, leading_coefficient(b));
            let plain = Product.of(unfolded(a), copies(unfolded(&leading_power(b))));
            let exponent = Compound::sum([a.degree(), b.degree()]);
            let added = copies(Power.of(Ordinal::omega(), exponent));
            return Some(vec![by(&law::FIXED_POINT, plain), by(&law::EXPONENTS_ADD, added)]);
        }
    }])
}

fn power(a: &Ordinal, b: &Ordinal) -> Option<Vec<Rewriting>> {
    let (omega, lead) = (Ordinal::omega(), leading_power(a));
    Some(vec![match b.to_u64() {
        Some(0) => by(&law::POWER_ZERO, Ordinal::one()),
        Some(1) => by(&law::POWER_ONE, a),
        _ if a.is_finite() && b.is_finite() => by(&law::NUMBERS, a.checked_pow(b).ok()?),
        _ if a.is_zero() => by(&law::POWER_OF_ZERO, a),
        _ if *a == 1 => by(&law::POWER_OF_ONE, a),
        _ if *a == omega && b.as_epsilon().is_some() => by(&law::FIXED_POINT, b),
        _ if *a == omega => by(&law::NORMAL_FORM, a.checked_pow(b).ok()?),
        _ if *a == lead => {
            let (plain, exponent) = (Power.of(unfolded(a), b), Product.of(a.degree(), b));
            let multiplied = by(&law::EXPONENTS_MULTIPLY, Power.of(omega, exponent));
            return Some(vec![by(&law::FIXED_POINT, plain), multiplied]);
        }
        _ if b.terms().len() > 1 => {
            let factors = terms(b).into_iter().map(|term| Power.of(a, term));
            by(&law::EXPONENTS_ADD, factors.reduce(|left, right| Product.of(left, right))?)
        }
        Some(n) if n <= FEW => {
            by(&law::FACTORS, (1..n).fold(Compound::from(a), |left, _| Product.of(left, a)))
        }
        _ if b.is_finite() && a.is_limit() => {
            by(&law::POWER_OF_LIMIT, Product.of(Power.of(lead, b.predecessor()?), a))
        }
        _ if b.is_finite() => by(&law::FACTORS, a.checked_pow(b).ok()?),
        _ if !a.is_finite() => by(&law::LIMIT_EXPONENT, Power.of(lead, b)),
        _ if *b == omega => by(&law::NUMBER_TO_OMEGA, omega),
        _ => {
            let (quotient, _) = b.div_rem(&omega)?;
            let step = by(&law::EXPONENTS_MULTIPLY, Power.of(Power.of(a, &omega), &quotient));
            step.since(Product.of(omega, quotient), Relation::EQUAL, b)
        }
    }])
}

/// Long division, one term of the quotient at a time. `call` puts a dividend back into the question.
fn division(
    a: &Ordinal,
    b: &Ordinal,
    answer: &Ordinal,
    call: impl Fn(Compound) -> Compound,
) -> Option<Vec<Rewriting>> {
    let (quotient, remainder) = a.div_rem(b)?;
    let dividend = |multiples: &[Ordinal], rest: &Ordinal| {
        let rest = (!rest.is_zero()).then(|| rest.into());
        call(Compound::sum(multiples.iter().map(|it| Product.of(b, it)).chain(rest)))
    };
    let (digits, mut rest, mut steps) = (terms(&quotient), a.clone(), Vec::new());
    for (index, digit) in digits.iter().enumerate() {
        let taken = b.checked_mul(digit).ok()?;
        rest = taken.left_sub(&rest)?;
        let step = by(&law::LONG_DIVISION, dividend(&digits[..=index], &rest));
        steps.push(step.since(Product.of(b, digit), Relation::EQUAL, taken));
    }
    if digits.len() > 1 {
        steps.push(by(&law::DISTRIBUTION, dividend(&[quotient], &remainder)));
    }
    steps.push(by(&law::DIVISION, answer).since(remainder, Relation::LESS, b));
    Some(steps)
}

fn comparison(a: &Ordinal, relation: Relation, b: &Ordinal) -> Rewriting {
    let verdict = Compound::Truth(relation.allows(Relation::of(a.cmp(b))));
    let compare = Compare(relation);
    let (left, right) = (terms(a), terms(b));
    let shared = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    match (a.as_epsilon(), b.as_epsilon()) {
        _ if a == b => by(&law::SAME_FORM, verdict),
        _ if a.is_finite() && b.is_finite() => by(&law::NUMBERS, verdict),
        _ if a.is_finite() || b.is_finite() => by(&law::FINITE_FIRST, verdict),
        _ if shared > 0 => {
            by(&law::CANCELLATION, compare.of(total(&left[shared..]), total(&right[shared..])))
        }
        (Some(first), Some(second)) => by(
            &law::INDICES,
            match (first, second) {
                (Epsilon::Indexed(a), Epsilon::Indexed(b))
                | (Epsilon::Initial(a), Epsilon::Initial(b)) => compare.of(a, b),
                // An initial ordinal is its own index among the ε-numbers.
                (Epsilon::Indexed(index), _) => compare.of(index, b),
                (_, Epsilon::Indexed(index)) => compare.of(a, index),
            },
        ),
        _ if a.degree() != b.degree() => {
            by(&law::LEADING_EXPONENTS, compare.of(a.degree(), b.degree()))
        }
        _ => by(
            &law::LEADING_COEFFICIENTS,
            compare.of(leading_coefficient(a), leading_coefficient(b)),
        ),
    }
}
