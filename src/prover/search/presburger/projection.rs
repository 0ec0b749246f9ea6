//! Model-based projection: the one case of Cooper's elimination that a given solution falls under.
//!
//! From comparisons that hold in a model, it finds terms for some of the unknowns in the others, and a
//! guard under which those terms are a solution too. The guard holds in the model, and all the models
//! together give only finitely many guards.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::fragment::{Literal, Operation, is_arithmetic, numeral};
use super::model::{Model, expand};
use crate::logic::{Monomial, Polynomial};
use crate::ordinal::Relation;
use crate::prover::search::farkas::Ledger;
use crate::term::{Function, Proposition, Symbol, Term};

/// What is said of a polynomial.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    AtLeastZero,
    Zero,
    MultipleOf(BigInt),
}

/// A polynomial over a positive number that divides it.
type Fraction = (Polynomial, BigInt);

pub struct Projection<'a> {
    model: &'a Model,
    ledger: &'a mut Ledger,
    /// The names to eliminate.
    names: &'a [Term],
    /// The unknowns that remain to be eliminated, with their values. They are names and quotients.
    locals: BTreeMap<usize, BigInt>,
    constraints: Vec<(Polynomial, Kind)>,
    /// What each name has come to stand for.
    solutions: Vec<Fraction>,
}

impl<'a> Projection<'a> {
    /// The guard, and the term for each name, from comparisons that the model does not violate.
    pub fn of(
        comparisons: &[Proposition],
        names: &'a [Term],
        model: &'a Model,
        ledger: &'a mut Ledger,
    ) -> Option<(Vec<Proposition>, Vec<Term>)> {
        let (locals, constraints, solutions) = Default::default();
        let mut this = Self { model, ledger, names, locals, constraints, solutions };
        for name in names {
            let unknown = this.local(name)?;
            this.constraints.push((unknown.clone(), Kind::AtLeastZero));
            this.solutions.push((unknown, BigInt::ONE));
        }
        comparisons.iter().try_for_each(|it| this.require(it))?;
        this.finish()
    }

    fn require(&mut self, comparison: &Proposition) -> Option<()> {
        let zero = 0.into();
        let (a, relation, b) = match Literal::of(comparison) {
            Some(Literal::Compare(a, relation, b)) => (a, relation, b),
            Some(Literal::Successor(term, _)) => (term, Relation::UNEQUAL, &zero),
            Some(Literal::Finite(term, _)) => (term, Relation::AT_LEAST, &zero),
            None => return Some(()),
        };
        // What makes a term undefined is then among the constraints, and suffices.
        let Some(gap) = self.linear(a).and_then(|a| Some(self.linear(b)?.minus(&a))) else {
            return Some(());
        };
        let actual = self.model.compare(a, b, self.ledger)?;
        let relation = if relation == Relation::UNEQUAL { actual } else { relation };
        let gap =
            if relation.allows(Relation::GREATER) { scaled(&gap, &BigInt::from(-1)) } else { gap };
        self.constraints.push(match relation {
            Relation::EQUAL => (gap, Kind::Zero),
            _ => (shifted(&gap, -i8::from(!relation.allows(Relation::EQUAL))), Kind::AtLeastZero),
        });
        Some(())
    }

    fn local(&mut self, term: &Term) -> Option<Polynomial> {
        let (unknown, value) = (expand(term, self.ledger)?, self.model.value(term, self.ledger)?);
        self.locals.insert(*unknown.iter().next()?.0.first()?, value);
        Some(unknown)
    }

    /// The term as a polynomial, under constraints that this adds. `None` if it is undefined.
    fn linear(&mut self, term: &Term) -> Option<Polynomial> {
        let is_local = term.subterms().any(|part| self.names.contains(part));
        let Some(operation) = Operation::of(term) else {
            if is_arithmetic(term) {
                let [a, b] =
                    [self.linear(&term.arguments()[0])?, self.linear(&term.arguments()[1])?];
                let is_constant = |it: &Term| it.as_constant().is_some();
                match term.symbol()? {
                    Symbol::Sum => return Some(a.plus(&b)),
                    Symbol::Product if term.arguments().iter().any(is_constant) => {
                        return Some(a.times(&b));
                    }
                    _ => {}
                }
            }
            return expand(term, self.ledger);
        };
        let (Operation::Difference(a, b) | Operation::Least(a, b) | Operation::Greatest(a, b)) =
            &operation
        else {
            let (dividend, divisor) = (self.linear(&term.arguments()[0])?, &term.arguments()[1]);
            return if is_local {
                self.divide(term, &dividend, divisor)
            } else {
                expand(term, self.ledger)
            };
        };
        let [a, b] = [self.linear(a)?, self.linear(b)?];
        let excess = a.minus(&b);
        let is_less = self.value(&excess)?.is_negative();
        let order = if is_less { shifted(&b.minus(&a), -1) } else { excess.clone() };
        self.constraints.push((order, Kind::AtLeastZero));
        match operation {
            Operation::Least(..) => Some(if is_less { a } else { b }),
            Operation::Greatest(..) => Some(if is_less { b } else { a }),
            _ => (!is_less).then_some(excess),
        }
    }

    /// A quotient or a remainder, where the remainder is what it is in the model.
    fn divide(&mut self, term: &Term, dividend: &Polynomial, divisor: &Term) -> Option<Polynomial> {
        let divisor = self.model.value(divisor, self.ledger)?;
        let residue = self.value(dividend)?.mod_floor(&divisor);
        let multiple = shifted(dividend, -&residue);
        if term.symbol() == Some(Symbol::Call(Function::Mod)) {
            self.constraints.push((multiple, Kind::MultipleOf(divisor)));
            return Some(Polynomial::constant(residue));
        }
        let quotient = self.local(term)?;
        self.constraints.push((multiple.minus(&scaled(&quotient, &divisor)), Kind::Zero));
        Some(quotient)
    }

    fn value(&mut self, polynomial: &Polynomial) -> Option<BigInt> {
        let summands = polynomial.iter().map(|(monomial, coefficient)| {
            let local = monomial.first().and_then(|it| self.locals.get(it)).cloned();
            Some(local.or_else(|| self.model.of_monomial(monomial, self.ledger))? * coefficient)
        });
        summands.sum()
    }

    fn finish(mut self) -> Option<(Vec<Proposition>, Vec<Term>)> {
        loop {
            let constraints = self.constraints.drain(..).filter_map(normal_form);
            self.constraints = constraints.unique().collect();
            let equations = self.constraints.iter().filter(|(_, kind)| *kind == Kind::Zero);
            let pivots = equations
                .cartesian_product(self.locals.keys())
                .map(|((it, _), &local)| (it, local));
            let pivot = (pivots.filter(|&(it, local)| !it.coefficient(&[local]).is_zero()))
                .min_by_key(|&(it, local)| it.coefficient(&[local]).abs());
            match (pivot, self.locals.last_key_value()) {
                (Some((equation, local)), _) => self.solve(local, &equation.clone()),
                (None, Some((&local, _))) => self.pin(local)?,
                (None, None) => break,
            }
        }
        let (constraints, solutions) = (self.constraints.clone(), self.solutions.clone());
        let needed =
            constraints.iter().filter(|own| !constraints.iter().any(|other| is_weaker(own, other)));
        let guard = needed.map(|it| self.comparison(it)).collect();
        Some((guard, solutions.iter().map(|it| self.term(it)).collect::<Option<_>>()?))
    }

    /// Eliminates a local by an equation.
    fn solve(&mut self, local: usize, equation: &Polynomial) {
        let coefficient = equation.coefficient(&[local]);
        let rest = equation.minus(&Polynomial::new(vec![local], coefficient.clone()));
        let (numerator, denominator) = (scaled(&rest, &-coefficient.signum()), coefficient.abs());
        self.substitute(local, &numerator, &denominator);
        self.constraints.push((numerator, Kind::MultipleOf(denominator)));
        self.locals.remove(&local);
    }

    fn substitute(&mut self, local: usize, numerator: &Polynomial, denominator: &BigInt) {
        let replace = |polynomial: &mut Polynomial, modulus: Option<&mut BigInt>| {
            let coefficient = polynomial.coefficient(&[local]);
            if !coefficient.is_zero() {
                let rest = polynomial.minus(&Polynomial::new(vec![local], coefficient.clone()));
                *polynomial = scaled(&rest, denominator).plus(&scaled(numerator, &coefficient));
                if let Some(modulus) = modulus {
                    *modulus *= denominator;
                }
            }
        };
        for (polynomial, kind) in &mut self.constraints {
            replace(
                polynomial,
                if let Kind::MultipleOf(modulus) = kind { Some(modulus) } else { None },
            );
        }
        for (polynomial, denominator) in &mut self.solutions {
            replace(polynomial, Some(denominator));
        }
    }

    /// Takes a step towards eliminating a local that no equation has. Its residue is fixed first, and
    /// then it is moved to the nearest of its bounds.
    fn pin(&mut self, local: usize) -> Option<()> {
        let periods = self.constraints.iter().filter_map(|(polynomial, kind)| match kind {
            Kind::MultipleOf(modulus) => {
                Some(modulus / modulus.gcd(&polynomial.coefficient(&[local])))
            }
            _ => None,
        });
        let period = periods.fold(BigInt::ONE, |lcm, period| lcm.lcm(&period));
        if !period.is_one() {
            let (quotient, residue) = self.locals[&local].div_mod_floor(&period);
            self.substitute(
                local,
                &shifted(&Polynomial::new(vec![local], period), residue),
                &BigInt::ONE,
            );
            self.locals.insert(local, quotient);
            return Some(());
        }
        let mut bounds = Vec::new();
        for (bound, _) in self.constraints.clone() {
            let coefficient = bound.coefficient(&[local]);
            if !coefficient.is_zero() {
                let (room, spare) = self.value(&bound)?.div_mod_floor(&coefficient.abs());
                let is_constant =
                    bound.iter().all(|(monomial, _)| monomial.iter().all(|&it| it == local));
                bounds.push(Bound { room, is_constant, spare, coefficient, polynomial: bound });
            }
        }
        let nearest = [true, false].into_iter().filter_map(|is_lower| {
            let side = bounds.iter().filter(|bound| bound.coefficient.is_positive() == is_lower);
            side.min_by_key(|bound| (&bound.room, bound.is_constant))
        });
        let Some(bound) = nearest.min_by_key(|it| (!it.is_constant, it.coefficient.magnitude()))
        else {
            let value = self.locals[&local].clone();
            self.solve(local, &shifted(&Polynomial::new(vec![local], 1), -value));
            return Some(());
        };
        let rest = bound.polynomial.minus(&Polynomial::new(vec![local], bound.coefficient.clone()));
        let has_local =
            rest.iter().flat_map(|(monomial, _)| monomial).any(|it| self.locals.contains_key(it));
        let equation = if has_local {
            shifted(&bound.polynomial, -&bound.spare)
        } else {
            let room = self.floor(&rest, &bound.coefficient.abs())?;
            room.plus(&Polynomial::new(vec![local], bound.coefficient.signum()))
        };
        self.solve(local, &equation);
        Some(())
    }

    /// A polynomial without locals over a positive number, rounded down.
    fn floor(&mut self, numerator: &Polynomial, divisor: &BigInt) -> Option<Polynomial> {
        let whole: Polynomial =
            numerator.iter().map(|(m, c)| (m.clone(), c.div_floor(divisor))).collect();
        let rest = numerator.minus(&scaled(&whole, divisor));
        if unknowns(&rest).next().is_none() {
            return Some(whole);
        }
        let quotient = Function::Div.of([self.ledger.term(&rest), numeral(divisor)]);
        Some(whole.plus(&expand(&quotient, self.ledger)?))
    }

    fn term(&mut self, (numerator, denominator): &Fraction) -> Option<Term> {
        let common = unknowns(numerator).fold(denominator.clone(), |gcd, (_, c)| gcd.gcd(c));
        let variable = unknowns(numerator).map(|(m, c)| (m.clone(), c / &common)).collect();
        // The division is exact, so the constant is what rounds the rest up.
        let constant = Integer::div_ceil(&numerator.coefficient(&[]), denominator);
        let value = shifted(&self.floor(&variable, &(denominator / common))?, constant);
        let [less, more] = self.ledger.sides(&value);
        Some(if less == 0.into() { more } else { Symbol::Difference.of([more, less]) })
    }

    fn comparison(&self, (polynomial, kind): &(Polynomial, Kind)) -> Proposition {
        let [less, more] = self.ledger.sides(polynomial);
        let relation = match kind {
            Kind::AtLeastZero => Relation::AT_LEAST,
            Kind::Zero => Relation::EQUAL,
            Kind::MultipleOf(modulus) => {
                let dividend = unknowns(polynomial).map(|(m, c)| (m.clone(), c.clone())).collect();
                let remainder = Function::Mod.of([self.ledger.term(&dividend), numeral(modulus)]);
                return remainder
                    .equals(&numeral(&(-polynomial.coefficient(&[])).mod_floor(modulus)));
            }
        };
        if more.as_constant().is_some() {
            less.is(relation.reverse(), &more)
        } else {
            more.is(relation, &less)
        }
    }
}

/// An inequality, as a bound on one local.
struct Bound {
    polynomial: Polynomial,
    coefficient: BigInt,
    /// Whether it has no other unknown.
    is_constant: bool,
    /// How far the local can move towards it, and what then remains of the polynomial.
    room: BigInt,
    spare: BigInt,
}

/// A true constraint in its lowest terms, unless it says nothing.
fn normal_form((polynomial, kind): (Polynomial, Kind)) -> Option<(Polynomial, Kind)> {
    let modulus =
        if let Kind::MultipleOf(modulus) = &kind { modulus.clone() } else { BigInt::ZERO };
    let common = unknowns(&polynomial).fold(modulus.clone(), |gcd, (_, c)| gcd.gcd(c));
    if common == modulus {
        return None;
    }
    let lowest: Polynomial =
        polynomial.iter().map(|(m, c)| (m.clone(), c.div_floor(&common))).collect();
    if modulus.is_zero() {
        return Some((lowest, kind));
    }
    let modulus = modulus / common;
    let unit = unknowns(&lowest).find_map(|(_, c)| c.modinv(&modulus)).unwrap_or(BigInt::ONE);
    let reduced =
        lowest.iter().map(|(m, c)| (m.clone(), (c * &unit).mod_floor(&modulus))).collect();
    Some((reduced, Kind::MultipleOf(modulus)))
}

/// Whether an inequality without locals always holds, or plainly follows from another constraint.
fn is_weaker((own, kind): &(Polynomial, Kind), (other, other_kind): &(Polynomial, Kind)) -> bool {
    let follows = || own != other && own.minus(other).is_never_negative();
    *kind == Kind::AtLeastZero
        && (own.is_never_negative() || !matches!(other_kind, Kind::MultipleOf(_)) && follows())
}

fn unknowns(polynomial: &Polynomial) -> impl Iterator<Item = (&Monomial, &BigInt)> {
    polynomial.iter().filter(|(monomial, _)| !monomial.is_empty())
}

fn scaled(polynomial: &Polynomial, factor: &BigInt) -> Polynomial {
    polynomial.iter().map(|(m, c)| (m.clone(), c * factor)).collect()
}

fn shifted(polynomial: &Polynomial, constant: impl Into<BigInt>) -> Polynomial {
    polynomial.plus(&Polynomial::constant(constant))
}
