//! One operation on constants, begun as a textbook would begin it.

use std::iter::repeat_n;

use itertools::Itertools;

use super::{law, sizes};
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Function, Symbol, Term, power, times};

type Step = super::step::Rewriting<Term>;

/// So many copies or factors are written out.
const FEW: u64 = 4;
/// So many products of two terms fit on a line.
const MOST_PAIRS: usize = 9;

/// The next steps for a symbol that is applied to constants. `None` if one would pass a limit.
pub fn rewrite(symbol: Symbol, arguments: &[Ordinal]) -> Option<Vec<Step>> {
    let value = || symbol.apply(arguments);
    Some(match (symbol, arguments) {
        (Symbol::Sum, _) => vec![add(arguments)],
        (Symbol::Difference, _) => vec![Step::on_numbers(value()?)],
        (Symbol::Product, [a, b, rest @ ..]) => {
            let with_rest =
                |first| Term::product([first].into_iter().chain(rest.iter().map_into()));
            multiply(a, b)?.into_iter().map(|step| step.map(with_rest)).collect()
        }
        (Symbol::Power, [a, b]) => raise(a, b)?,
        (Symbol::Call(Function::Tower), [a, b]) => vec![match b.to_u64() {
            Some(0 | 1) => Step::by(&law::LOWEST_TOWERS, value()?),
            Some(n @ ..=FEW) => {
                Step::by(&law::ONE_MORE_LEVEL, (1..n).fold(Term::from(a), |top, _| power(a, top)))
            }
            _ => Step::evaluating("The definition of a tower", value()?),
        }],
        (Symbol::Call(Function::Div | Function::Mod), [a, b]) => divide(symbol, a, b)?,
        (Symbol::Call(Function::LeftSub), [a, _]) => {
            let difference = value()?;
            let split = symbol.of([a.into(), Term::sum([a, &difference])]);
            let split = Step::evaluating("Splitting off the left part", split);
            vec![split, Step::by(&law::LEFT_SUBTRACTION, difference)]
        }
        (Symbol::Call(Function::NaturalSum | Function::NaturalProduct), _)
            if arguments.iter().all(Ordinal::is_finite) =>
        {
            vec![Step::on_numbers(value()?)]
        }
        (Symbol::Call(Function::NaturalSum), _) => vec![Step::by(&law::NATURAL_SUM, value()?)],
        (Symbol::Call(Function::NaturalProduct), [a, b]) => multiply_naturally(a, b)?,
        (Symbol::Call(Function::Card), [a]) => vec![sizes::card(a)],
        (Symbol::Call(Function::Cofinality), [a]) => vec![sizes::cofinality(a)],
        _ => vec![Step::evaluating("The definition of the function", value()?)],
    })
}

/// The terms of the normal form, each as an ordinal.
pub fn terms(ordinal: &Ordinal) -> Vec<Ordinal> {
    ordinal.terms().iter().map(|term| Ordinal::from_terms(vec![term.clone()])).collect()
}

pub fn total(summands: &[Ordinal]) -> Ordinal {
    summands.iter().fold(Ordinal::ZERO, |total, next| &total + next)
}

pub fn leading_coefficient(ordinal: &Ordinal) -> Ordinal {
    Ordinal::natural(ordinal.coefficient(ordinal.degree()))
}

fn leading_power(ordinal: &Ordinal) -> Ordinal {
    Ordinal::omega_to(ordinal.degree().clone())
}

/// A power of ω with its exponent written out, even if it is an ε-number.
fn unfolded(of_omega: &Ordinal) -> Term {
    if of_omega.as_epsilon().is_some() {
        power(Ordinal::omega(), of_omega)
    } else {
        of_omega.into()
    }
}

/// A step that uses ω^ε = ε for the ε-numbers among these ordinals. Where one is not written as
/// ε_α, the step says that it is one.
fn by_fixed_point(ordinals: &[&Ordinal], result: impl Into<Term>) -> Step {
    let step = Step::by(&law::EPSILON_NUMBERS_ARE_FIXED_POINTS, result);
    match ordinals.iter().find(|it| it.epsilon_index() == Some(it)) {
        Some(&it) => step.since(Function::Epsilon.of([it]), Relation::EQUAL, it),
        None => step,
    }
}

fn add(summands: &[Ordinal]) -> Step {
    let all = summands.iter();
    if all.clone().all(Ordinal::is_finite) {
        return Step::on_numbers(total(summands));
    }
    if all.clone().any(Ordinal::is_zero) {
        return Step::by(&law::ADDING_ZERO, Term::sum(all.filter(|it| !it.is_zero())));
    }
    if all.clone().any(|summand| summand.terms().len() > 1) {
        return Step::by(&law::SUMS_ASSOCIATE, Term::sum(all.flat_map(terms)));
    }
    let survives =
        |&index: &usize| summands[index..].iter().all(|it| it.degree() <= summands[index].degree());
    let survivors = (0..summands.len()).filter(survives).map(|at| &summands[at]).collect_vec();
    if survivors.len() < summands.len() {
        return Step::by(&law::LOWER_TERMS_ARE_ABSORBED, Term::sum(survivors));
    }
    match all.tuple_windows().find(|(a, b)| a.degree() == b.degree()) {
        None => Step::normal_form(total(summands)),
        Some((like, _)) if like.is_finite() => Step::on_numbers(total(summands)),
        Some(_) => Step::by(&law::DISTRIBUTIVE_LAW, total(summands)),
    }
}

fn multiply(a: &Ordinal, b: &Ordinal) -> Option<Vec<Step>> {
    let (lead, parts) = (leading_power(a), terms(a));
    Some(vec![match b.to_u64() {
        _ if a.is_finite() && b.is_finite() => Step::on_numbers(a.checked_mul(b).ok()?),
        _ if a.is_zero() || b.is_zero() => Step::by(&law::MULTIPLYING_BY_ZERO, Ordinal::ZERO),
        _ if *a == 1 || *b == 1 => Step::by(&law::MULTIPLYING_BY_ONE, a.max(b)),
        _ if b.terms().len() > 1 => {
            let summands = terms(b).into_iter().map(|term| times(a, term));
            Step::by(&law::DISTRIBUTIVE_LAW, Term::sum(summands))
        }
        _ if b.is_finite() && *a == lead => Step::normal_form(a.checked_mul(b).ok()?),
        _ if b.is_finite() && parts.len() == 1 => {
            Step::by(&law::PRODUCTS_ASSOCIATE, times(lead, times(leading_coefficient(a), b)))
        }
        Some(n) if n < FEW => Step::by(&law::ONE_MORE_COPY, Term::sum(repeat_n(a, n as usize))),
        _ if b.is_finite() => {
            let summands = [times(&parts[0], b)].into_iter().chain(parts[1..].iter().map_into());
            Step::by(&law::ONLY_THE_LAST_COPY_KEEPS_ITS_TAIL, Term::sum(summands))
        }
        _ if a.is_finite() => Step::by(&law::NUMBER_TIMES_LIMIT, b),
        _ if *a != lead => Step::by(&law::MULTIPLYING_BY_A_LIMIT, times(lead, b)),
        _ => {
            let (other, count) = (leading_power(b), leading_coefficient(b));
            let copies = |power| if count == 1 { power } else { times(power, &count) };
            let plain = times(unfolded(a), copies(unfolded(&other)));
            let added = copies(power(Ordinal::omega(), Term::sum([a.degree(), b.degree()])));
            let added = Step::by(&law::SUM_OF_EXPONENTS, added);
            return Some(vec![by_fixed_point(&[a, &other], plain), added]);
        }
    }])
}

/// Each term of one factor with each term of the other, as for polynomials.
fn multiply_naturally(a: &Ordinal, b: &Ordinal) -> Option<Vec<Step>> {
    let product = Symbol::Call(Function::NaturalProduct);
    let pairs = terms(a)
        .into_iter()
        .cartesian_product(terms(b))
        .take(MOST_PAIRS + 1)
        .map(<[_; 2]>::from)
        .collect_vec();
    if !(2..=MOST_PAIRS).contains(&pairs.len()) {
        let are_powers = [a, b].iter().all(|it| **it == leading_power(it));
        let law = if are_powers {
            &law::NATURAL_PRODUCT_OF_POWERS
        } else {
            &law::NATURAL_PRODUCTS_DISTRIBUTE
        };
        return Some(vec![Step::by(law, product.apply(&[a.clone(), b.clone()])?)]);
    }
    let values: Vec<_> = pairs.iter().map(|pair| product.apply(pair)).collect::<Option<_>>()?;
    let expanded =
        Function::NaturalSum.of(pairs.iter().map(|pair| Function::NaturalProduct.of(pair)));
    Some(vec![
        Step::by(&law::NATURAL_PRODUCTS_DISTRIBUTE, expanded),
        Step::by(&law::NATURAL_PRODUCT_OF_POWERS, Function::NaturalSum.of(values)),
    ])
}

fn raise(a: &Ordinal, b: &Ordinal) -> Option<Vec<Step>> {
    let (omega, lead) = (Ordinal::omega(), leading_power(a));
    let value = || a.checked_pow(b).ok();
    Some(vec![match b.to_u64() {
        Some(0 | 1) => Step::by(&law::EXPONENTS_ZERO_AND_ONE, value()?),
        _ if a.is_finite() && b.is_finite() => Step::on_numbers(value()?),
        _ if *a <= 1 => Step::by(&law::BASES_ZERO_AND_ONE, a),
        _ if *a == omega && b.as_epsilon().is_some() => by_fixed_point(&[b], b),
        _ if *a == omega => Step::normal_form(value()?),
        _ if *a == lead => {
            let multiplied = power(omega, times(a.degree(), b));
            let multiplied = Step::by(&law::PRODUCT_OF_EXPONENTS, multiplied);
            return Some(vec![by_fixed_point(&[a], power(unfolded(a), b)), multiplied]);
        }
        _ if b.terms().len() > 1 => {
            let factors = terms(b).into_iter().map(|term| power(a, term));
            Step::by(&law::SUM_OF_EXPONENTS, Term::product(factors))
        }
        Some(n) if n <= FEW => {
            Step::by(&law::ONE_MORE_FACTOR, Term::product(repeat_n(a, n as usize)))
        }
        _ if b.is_finite() && a.is_limit() => {
            Step::by(&law::POWER_OF_LIMIT, times(power(lead, b.predecessor()?), a))
        }
        _ if b.is_finite() => Step::by(&law::ONE_MORE_FACTOR, value()?),
        _ if !a.is_finite() => {
            Step::by(&law::LIMIT_AS_EXPONENT, power(omega, times(a.degree(), b)))
        }
        _ if *b == omega => Step::by(&law::NUMBER_TO_OMEGA, omega),
        _ => {
            let (quotient, _) = b.div_rem(&omega)?;
            let step = Step::by(&law::PRODUCT_OF_EXPONENTS, power(power(a, &omega), &quotient));
            step.since(times(omega, quotient), Relation::EQUAL, b)
        }
    }])
}

/// Long division for `div` or `mod`, one term of the quotient at a time.
fn divide(symbol: Symbol, a: &Ordinal, b: &Ordinal) -> Option<Vec<Step>> {
    let (quotient, remainder) = a.div_rem(b)?;
    let question = |multiples: &[Ordinal], rest: &Ordinal| {
        let rest = (!rest.is_zero()).then(|| rest.into());
        symbol.of([Term::sum(multiples.iter().map(|it| times(b, it)).chain(rest)), b.into()])
    };
    let (digits, mut rest, mut steps) = (terms(&quotient), a.clone(), Vec::new());
    for (index, digit) in digits.iter().enumerate() {
        let taken = b.checked_mul(digit).ok()?;
        rest = taken.left_sub(&rest)?;
        let result = question(&digits[..=index], &rest);
        let step = Step::evaluating("Taking out the largest multiple that fits", result);
        steps.push(step.since(times(b, digit), Relation::EQUAL, taken));
    }
    if digits.len() > 1 {
        steps.push(Step::by(&law::DISTRIBUTIVE_LAW, question(&[quotient], &remainder)));
    }
    let last = Step::by(&law::UNIQUE_DIVISION, symbol.apply(&[a.clone(), b.clone()])?);
    steps.push(last.since(remainder, Relation::LESS, b));
    Some(steps)
}
