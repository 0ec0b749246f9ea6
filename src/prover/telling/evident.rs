//! What a reader sees at a glance, and need not be told.

use itertools::Itertools;

use crate::ordinal::{Ordinal, Relation};
use crate::term::{Function, Proposition, Shape, Symbol, Term};

/// The term with its constants worked out, and without the zeros and ones that change nothing.
pub fn simplified(term: &Term) -> Term {
    simplify(term, &|_, value| value.length() < 40)
}

/// The same, but a calculation with infinite constants such as 1+ω stays, since it is worth a step.
pub fn tidy(term: &Term) -> Term {
    simplify(term, &|term, value| {
        let is_finite = |part: &Term| part.as_constant().is_some_and(Ordinal::is_finite);
        value.length() < 40
            && (term.arguments().iter().all(is_finite) || term.to_string() == value.to_string())
    })
}

fn simplify(term: &Term, is_worked_out: &dyn Fn(&Term, &Ordinal) -> bool) -> Term {
    let Shape::Apply(symbol, parts) = term.shape() else { return term.clone() };
    let parts = parts.iter().map(|part| simplify(part, is_worked_out)).collect_vec();
    let is = |part: &Term, number: u64| *part == number.into();
    match (symbol, &parts[..]) {
        (Symbol::Sum, [own, zero] | [zero, own]) if is(zero, 0) => own.clone(),
        (Symbol::Product, [own, one] | [one, own]) if is(one, 1) => own.clone(),
        (Symbol::Product, [_, zero] | [zero, _]) if is(zero, 0) => zero.clone(),
        (Symbol::Power, [own, one]) if is(one, 1) => own.clone(),
        (Symbol::Power, [_, zero]) if is(zero, 0) => 1.into(),
        (Symbol::Difference, [own, zero]) | (Symbol::Call(Function::LeftSub), [zero, own])
            if is(zero, 0) =>
        {
            own.clone()
        }
        (Symbol::Call(Function::Min | Function::Max), [a, b]) if a == b => a.clone(),
        _ => {
            let values: Option<Vec<_>> = parts.iter().map(|it| it.as_constant().cloned()).collect();
            let (term, value) = (symbol.of(parts), values.and_then(|it| symbol.apply(&it)));
            value.filter(|value| is_worked_out(&term, value)).map_or(term, Term::from)
        }
    }
}

/// The proposition with its terms simplified, unless that would leave nothing to say.
pub fn tidied(proposition: &Proposition) -> Proposition {
    match proposition {
        Proposition::Compare(a, relation, b) => Some(tidy(a).is(*relation, &tidy(b)))
            .filter(|it| it.as_comparison().is_some())
            .unwrap_or_else(|| proposition.clone()),
        _ => proposition.map_parts(tidied),
    }
}

/// One form for all the comparisons that say the same in plain ways, such as `1 < a+0` and `a ≥ 2`.
pub fn canonical(proposition: &Proposition) -> Proposition {
    let Proposition::Compare(a, relation, b) = proposition else {
        return proposition.map_parts(canonical);
    };
    let [a, b] = [a, b].map(simplified);
    let (a, relation, b) = if (a.as_constant().is_some(), &a) > (b.as_constant().is_some(), &b) {
        (b, relation.reverse(), a)
    } else {
        (a, *relation, b)
    };
    if a.is_property() && b.as_constant().is_some() {
        let holds = Term::from(1).is(relation, &b) == Proposition::truth(true);
        return Proposition::Compare(
            a,
            if holds { Relation::EQUAL } else { Relation::UNEQUAL },
            1.into(),
        );
    }
    let Some(bound) = b.as_constant() else { return Proposition::Compare(a, relation, b) };
    let (relation, bound) = match relation {
        Relation::GREATER => (Relation::AT_LEAST, bound.successor()),
        Relation::AT_MOST => (Relation::LESS, bound.successor()),
        Relation::EQUAL if bound.is_zero() => (Relation::LESS, Ordinal::one()),
        Relation::UNEQUAL if bound.is_zero() => (Relation::AT_LEAST, Ordinal::one()),
        _ => (relation, bound.clone()),
    };
    Proposition::Compare(a, relation, bound.into())
}

/// Whether the two say the same in plain ways.
pub fn are_alike(one: &Proposition, other: &Proposition) -> bool {
    canonical(one).is_variant(&canonical(other), false)
}

/// Whether `one` plainly says at least as much as `other`.
pub fn includes(one: &Proposition, other: &Proposition) -> bool {
    let other = canonical(other);
    let one = canonical(one);
    one.is_variant(&other, false)
        || one.conjuncts().iter().any(|part| match (part, &other) {
            (Proposition::Compare(a, own, b), Proposition::Compare(c, wanted, d)) if a == c => {
                let is_stronger_bound =
                    b.as_constant().zip(d.as_constant()).is_some_and(|(b, d)| match *wanted {
                        Relation::AT_LEAST => !own.allows(Relation::LESS) && b >= d,
                        Relation::LESS => !own.allows(Relation::GREATER) && b < d,
                        Relation::UNEQUAL => !own.allows(Relation::of(d.cmp(b))),
                        _ => false,
                    });
                is_stronger_bound || b == d && own.implies(*wanted)
            }
            _ => part.is_variant(&other, false),
        })
}

/// Whether a reader sees at a glance that a proposition holds.
pub fn is_evident(proposition: &Proposition) -> bool {
    match canonical(proposition) {
        Proposition::Compare(a, relation, b) => {
            let is_beyond = |a: &Term, b: &Term| before_a_number(b) == Some(a);
            let is_successor = a.symbol() == Some(Symbol::Call(Function::IsSuccessor))
                && before_a_number(&a.arguments()[0]).is_some()
                && are_alike(proposition, &a.holds());
            a.is(relation, &b) == Proposition::truth(true)
                || is_successor
                || is_beyond(&a, &b) && relation.allows(Relation::LESS)
                || is_beyond(&b, &a) && relation.allows(Relation::GREATER)
                || b.as_constant().is_some_and(|bound| {
                    relation == Relation::AT_LEAST && *bound <= least_by_form(&a)
                })
        }
        Proposition::And(parts) => parts.iter().all(is_evident),
        Proposition::Or(parts) => matches!(&parts[..], [a, b] if are_alike(&a.negation(), b)),
        _ => false,
    }
}

/// The term α, if this is α+n for a number n.
fn before_a_number(term: &Term) -> Option<&Term> {
    match (term.symbol()?, term.arguments()) {
        (Symbol::Sum, [own, step]) if step.as_constant().is_some_and(Ordinal::is_finite) => {
            Some(own)
        }
        _ => None,
    }
}

/// A lower bound on a term that holds whatever its variables are.
fn least_by_form(term: &Term) -> Ordinal {
    let least = term.arguments().iter().map(least_by_form).collect_vec();
    match (term.shape(), &least[..]) {
        (Shape::Constant(constant), _) => constant.clone(),
        (Shape::Apply(Symbol::Power, _), [base, _]) if base.is_zero() => Ordinal::ZERO,
        (Shape::Apply(symbol @ (Symbol::Sum | Symbol::Product | Symbol::Power), _), _) => {
            symbol.apply(&least).unwrap_or(Ordinal::ZERO)
        }
        (
            Shape::Apply(Symbol::Call(Function::Epsilon | Function::Gamma | Function::Aleph), _),
            _,
        ) => Ordinal::omega(),
        _ => Ordinal::ZERO,
    }
}

/// Whether it is the sort of condition that a book checks in silence: that something is finite, or is
/// not 0, or as a base is not 1.
pub fn is_side_condition(proposition: &Proposition) -> bool {
    match canonical(proposition) {
        Proposition::Compare(term, relation, bound) if !term.is_property() => {
            bound.as_constant().is_some_and(|bound| match relation {
                Relation::AT_LEAST => *bound <= 2,
                _ => relation == Relation::LESS && *bound == Ordinal::omega(),
            })
        }
        _ => false,
    }
}
