//! Taking a thesis apart by its form. The parts are expressions, so they keep the user's notation.

use std::sync::Arc;

use itertools::Itertools;

use crate::language::Span;
use crate::language::syntax::{Binder, Comparison, Domain, Expr, Form, Operator, Quantified};
use crate::ordinal::{Ordinal, Relation};

/// What a thesis is at its top.
pub enum Structure<'a> {
    /// The first binder, and the thesis for one value of it.
    Forall(&'a Binder, Expr),
    Exists(&'a Binder, Expr),
    /// The hypothesis and the conclusion.
    Implies(&'a Expr, Expr),
    Iff(&'a Expr, &'a Expr),
    And(&'a [Expr]),
    /// The links of a chain of comparisons.
    Chain(Vec<Expr>),
    Plain,
}

pub fn structure(thesis: &Expr) -> Structure<'_> {
    let Expr { span, form } = thesis.ungrouped();
    let with = |form| Expr { span: span.clone(), form };
    match form {
        Form::Quantified(whole) => {
            let Quantified { decisive, binders, body } = &**whole;
            let rest = quantified(*decisive, &binders[1..], body.clone());
            if *decisive {
                Structure::Exists(&binders[0], rest)
            } else {
                Structure::Forall(&binders[0], rest)
            }
        }
        Form::Unique(unique) => structure(&unique.meaning),
        Form::Chain(Operator::Implies, parts) => Structure::Implies(
            &parts[0],
            match &parts[1..] {
                [conclusion] => conclusion.clone(),
                rest => with(Form::Chain(Operator::Implies, rest.to_vec())),
            },
        ),
        Form::Chain(Operator::Iff, parts) if parts.len() == 2 => {
            Structure::Iff(&parts[0], &parts[1])
        }
        Form::Chain(Operator::And, parts) => Structure::And(parts),
        Form::Compare(comparisons, sides) if comparisons.len() > 1 => {
            let link =
                |(&sign, sides): (_, &[Expr])| comparison(sides[0].clone(), sign, sides[1].clone());
            Structure::Chain(comparisons.iter().zip(sides.windows(2)).map(link).collect())
        }
        _ => Structure::Plain,
    }
}

pub fn quantified(decisive: bool, binders: &[Binder], body: Expr) -> Expr {
    let Some(first) = binders.first() else { return body };
    let (span, binders) = (first.span.to(&body.span), binders.to_vec());
    Expr { span, form: Form::Quantified(Box::new(Quantified { decisive, binders, body })) }
}

/// The negation, pushed through quantifiers so that their variables can be fixed or given.
pub fn negation(thesis: &Expr) -> Expr {
    let Expr { span, form } = thesis.ungrouped();
    let form = match form {
        Form::Not(inner) => return inner.ungrouped().clone(),
        Form::Quantified(whole) => {
            return quantified(!whole.decisive, &whole.binders, negation(&whole.body));
        }
        Form::Compare(signs, sides) if let [Comparison::Order(relation)] = signs[..] => {
            Form::Compare(vec![Comparison::Order(!relation)], sides.clone())
        }
        Form::Chain(Operator::Implies, parts) if let [hypotheses @ .., conclusion] = &parts[..] => {
            let parts = hypotheses.iter().cloned().chain([negation(conclusion)]);
            Form::Chain(Operator::And, parts.map(Expr::grouped).collect())
        }
        Form::Chain(operator @ (Operator::And | Operator::Or), parts) => {
            let dual = if *operator == Operator::And { Operator::Or } else { Operator::And };
            Form::Chain(dual, parts.iter().map(|part| negation(part).grouped()).collect())
        }
        _ => Form::Not(Box::new(thesis.clone().grouped())),
    };
    Expr { span: span.clone(), form }
}

pub fn implication(hypothesis: &Expr, conclusion: &Expr) -> Expr {
    let form = Form::Chain(
        Operator::Implies,
        vec![hypothesis.clone().grouped(), conclusion.clone().grouped()],
    );
    Expr { span: conclusion.span.clone(), form }
}

/// The parts of a conjunction or an `iff`, each with the variables and the hypotheses that stand before the whole.
pub fn conjuncts(thesis: &Expr) -> Vec<Expr> {
    match structure(thesis) {
        Structure::Forall(binder, rest) => {
            let binders = std::slice::from_ref(binder);
            conjuncts(&rest).into_iter().map(|part| quantified(false, binders, part)).collect()
        }
        Structure::Implies(hypothesis, rest) => {
            conjuncts(&rest).iter().map(|part| implication(hypothesis, part)).collect()
        }
        Structure::And(parts) => parts.iter().flat_map(conjuncts).collect(),
        Structure::Iff(a, b) => vec![implication(a, b), implication(b, a)],
        _ => vec![thesis.clone()],
    }
}

/// The hypothesis and the conclusion of each implication that is a part of the thesis.
pub fn directions(thesis: &Expr) -> Vec<(Expr, Expr)> {
    match structure(thesis) {
        Structure::Implies(hypothesis, conclusion) => vec![(hypothesis.clone(), conclusion)],
        Structure::Iff(a, b) => {
            let ways = [(a, b), (b, a)].into_iter();
            ways.flat_map(|(a, b)| [(a.clone(), b.clone()), (negation(a), negation(b))]).collect()
        }
        Structure::And(parts) => parts.iter().flat_map(directions).collect(),
        _ => Vec::new(),
    }
}

/// The name and the value in `exists σ: σ = VALUE`.
pub fn abbreviation(thesis: &Expr) -> Option<(&Arc<str>, &Expr)> {
    let Form::Quantified(whole) = &thesis.form else { return None };
    let ([binder], (left, value)) = (&whole.binders[..], whole.body.as_equation()?) else {
        return None;
    };
    let is_own = matches!(&left.form, Form::Name(name) if **name == *binder.name);
    (is_own && conditions(binder).is_empty()).then_some((&binder.name, value))
}

/// What a binder says of its variable. `α ≥ 0` is how one writes that it says nothing.
pub fn conditions(binder: &Binder) -> Vec<Expr> {
    let about =
        |sign, other: &Expr| comparison(name(&binder.name, &binder.span), sign, other.clone());
    match &binder.domain {
        Domain::Set(set) => vec![about(Comparison::Member, set)],
        Domain::Ordinals(bounds) => {
            let is_vacuous = |(relation, bound): &&(Relation, Expr)| {
                *relation == Relation::AT_LEAST
                    && matches!(&bound.form, Form::Ordinal(it) if it.is_zero())
            };
            let bounds = bounds.iter().filter(|bound| !is_vacuous(bound));
            bounds.map(|(relation, bound)| about(Comparison::Order(*relation), bound)).collect_vec()
        }
    }
}

/// The least value that a binder allows, if it says that by a constant.
pub fn least_value(binder: &Binder) -> Option<Ordinal> {
    let Domain::Ordinals(bounds) = &binder.domain else { return None };
    match bounds.iter().find(|(relation, _)| !relation.allows(Relation::LESS)) {
        None => Some(Ordinal::ZERO),
        Some((relation, Expr { form: Form::Ordinal(low), .. })) => {
            Some(if relation.allows(Relation::EQUAL) { low.clone() } else { low.successor() })
        }
        Some(_) => None,
    }
}

pub fn name(name: &Arc<str>, span: &Span) -> Expr {
    Expr { span: span.clone(), form: Form::Name(name.to_string()) }
}

pub fn comparison(left: Expr, sign: Comparison, right: Expr) -> Expr {
    Expr { span: left.span.clone(), form: Form::Compare(vec![sign], vec![left, right]) }
}
