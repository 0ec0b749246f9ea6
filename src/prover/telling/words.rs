//! Statements as a book would put them, with words for the connectives, quantifiers and properties.

use std::sync::Arc;

use crate::formula::{Element, formula};
use crate::language::builtins::Builtin;
use crate::language::syntax::{Binder, Expr, Form, Operator};
use crate::ordinal::Relation;
use crate::proof::exposition::Statement;
use crate::proof::{Argument, Math, Message, message};
use crate::prover::steps::thesis::{conditions, name, negation};
use crate::term::{Proposition, Symbol, Term, Variable};

/// A statement as the user wrote it.
pub fn written(expr: &Expr) -> Statement {
    let expr = expr.ungrouped();
    let part = |part: &Expr| bracketed_if(is_compound(part), written(part));
    let as_property = |call: &Expr, holds| match &call.ungrouped().form {
        Form::Call(callee, arguments) => {
            property(callee.builtin().map(Builtin::name)?, arguments.first()?, holds)
        }
        _ => None,
    };
    let words = match &expr.form {
        Form::Call(..) => as_property(expr, true),
        Form::Not(inner) => as_property(inner, false).or_else(|| {
            let opposite = negation(inner);
            let is_plainer = matches!(opposite.form, Form::Compare(..) | Form::Quantified(_));
            Some(if is_plainer { written(&opposite) } else { message!("not ({})", written(inner)) })
        }),
        Form::Chain(Operator::And, parts) => Some(Message::list(" and ", parts.iter().map(part))),
        Form::Chain(Operator::Or, parts) => Some(Message::list(" or ", parts.iter().map(part))),
        Form::Chain(Operator::Iff, parts) => Some(Message::list(" iff ", parts.iter().map(part))),
        Form::Chain(Operator::Implies, parts) => {
            Some(Message::list(" implies ", parts.iter().map(part)))
        }
        Form::Quantified(whole) => {
            let is_long = whole.body.descendants().any(|it| {
                matches!(
                    it.form,
                    Form::Quantified(_) | Form::Chain(Operator::Implies | Operator::Iff, _)
                )
            });
            let ranges = whole.binders.iter().map(range).collect();
            Some(quantified(whole.decisive, ranges, written(&whole.body), is_long))
        }
        Form::Unique(unique) => {
            let ranges =
                unique.written.binders.iter().map(|it| message!("{}", Argument::Math(range(it))));
            let choice = if ranges.len() > 1 { "choice of " } else { "" };
            let (ranges, body) = (Message::series(ranges.collect()), written(&unique.written.body));
            Some(message!("for exactly one {}{}: {}", choice, ranges, body))
        }
        _ => None,
    };
    words.unwrap_or_else(|| message!("{}", expr))
}

fn is_compound(expr: &Expr) -> bool {
    match &expr.ungrouped().form {
        Form::Not(inner) => {
            matches!(inner.ungrouped().form, Form::Quantified(_) | Form::Unique(_) | Form::Not(_))
        }
        form => matches!(form, Form::Quantified(_) | Form::Unique(_) | Form::Chain(..)),
    }
}

/// That a statement holds, or that it fails.
pub fn stated(expr: &Expr, holds: bool) -> Statement {
    if holds { written(expr) } else { written(&negation(expr)) }
}

/// A variable with what its binder says of it.
pub fn range(binder: &Binder) -> Math {
    if conditions(binder).is_empty() {
        Arc::new(name(&binder.name, &binder.span))
    } else {
        Arc::new(binder.clone())
    }
}

/// A statement that the search came to.
pub fn derived(proposition: &Proposition) -> Statement {
    let part = |it: &Proposition| bracketed_if(it.as_comparison().is_none(), derived(it));
    let proposition = &oriented(proposition);
    match proposition {
        Proposition::Compare(a, relation, b)
            if let (Some(Symbol::Call(function)), [subject]) = (a.symbol(), a.arguments())
                && let Some(holds) = relation_to_one(*relation, b)
                && let Some(words) = property(function.name(), subject, holds) =>
        {
            words
        }
        Proposition::And(parts) if !parts.is_empty() => {
            Message::list(" and ", parts.iter().map(part))
        }
        Proposition::Or(parts) if !parts.is_empty() => {
            Message::list(" or ", parts.iter().map(part))
        }
        Proposition::Forall(..) | Proposition::Exists(..) => {
            let is_existential = matches!(proposition, Proposition::Exists(..));
            let (mut ranges, mut rest) = (Vec::new(), proposition.clone());
            while let (Proposition::Exists(variable, body), true)
            | (Proposition::Forall(variable, body), false) = (&rest, is_existential)
            {
                // A "for all" is read as the negation of a "for some", whose range is a conjunct.
                let turn =
                    |it: &Proposition| if is_existential { it.clone() } else { it.negation() };
                let (range, others) = ranged(variable, &variable.bound(), &turn(body), true);
                ranges.push(range);
                rest = turn(&others);
            }
            let mut parts = rest.conjuncts().iter().flat_map(Proposition::disjuncts);
            let is_long = !parts.all(|it| it.as_comparison().is_some());
            quantified(is_existential, ranges, derived(&rest), is_long)
        }
        _ => message!("{}", proposition),
    }
}

/// Splits what is said of a variable into its range and the rest. The rest is empty only if it may be.
pub fn ranged(
    variable: &Variable,
    term: &Term,
    said: &Proposition,
    keeps_a_part: bool,
) -> (Math, Proposition) {
    let mut rest = said.conjuncts().to_vec();
    let mut bound = |is_wanted: fn(Relation) -> bool| {
        let as_bound = |part: &Proposition| {
            let (a, relation, b) = part.as_comparison()?;
            let (relation, other) = if a == term { (relation, b) } else { (relation.reverse(), a) };
            let is_bound = [a, b].contains(&term) && other.subterms().all(|it| it != term);
            (is_bound && is_wanted(relation)).then(|| (relation, other.clone()))
        };
        let candidates = rest.len().saturating_sub(usize::from(keeps_a_part));
        let (place, found) =
            rest[..candidates].iter().enumerate().find_map(|(at, it)| Some((at, as_bound(it)?)))?;
        rest.remove(place);
        Some(found)
    };
    let lower = bound(|it| [Relation::GREATER, Relation::AT_LEAST].contains(&it));
    let upper = bound(|it| [Relation::LESS, Relation::AT_MOST].contains(&it));
    let name = variable.name.clone();
    let range = formula(move |printer| {
        let (before, after) = if upper.is_some() { (&lower, &upper) } else { (&upper, &lower) };
        before
            .iter()
            .try_for_each(|(sign, low)| printer.row(&[low, &" ", &sign.reverse(), &" "]))?;
        printer.write(Element::Variable(&name))?;
        after.iter().try_for_each(|(sign, other)| printer.row(&[&" ", sign, &" ", other]))
    });
    (Arc::new(range), Proposition::all(rest))
}

/// A comparison with its constant or else its greater side on the right, and with `= 0` for what allows nothing else.
pub fn oriented(comparison: &Proposition) -> Proposition {
    match comparison {
        Proposition::Compare(a, relation, b)
            if a.as_constant().is_some() && b.as_constant().is_none() =>
        {
            oriented(&Proposition::Compare(b.clone(), relation.reverse(), a.clone()))
        }
        Proposition::Compare(a, relation, b)
            if !a.is_property()
                && [(Relation::LESS, 1.into()), (Relation::AT_MOST, 0.into())]
                    .contains(&(*relation, b.clone())) =>
        {
            Proposition::Compare(a.clone(), Relation::EQUAL, 0.into())
        }
        Proposition::Compare(a, relation @ (Relation::GREATER | Relation::AT_LEAST), b)
            if b.as_constant().is_none() =>
        {
            Proposition::Compare(b.clone(), relation.reverse(), a.clone())
        }
        _ => comparison.clone(),
    }
}

/// Whether 1, which stands for truth, has this relation to the constant.
fn relation_to_one(relation: Relation, constant: &Term) -> Option<bool> {
    Term::from(1).is(relation, constant).truth_value(&|_| None)
}

fn property(name: &str, subject: impl Into<Argument>, holds: bool) -> Option<Statement> {
    let kind = match name {
        "is_limit" => "a limit",
        "is_successor" => "a successor",
        "is_finite" => "finite",
        _ => return None,
    };
    Some(message!("{} is {}{}", subject.into(), if holds { "" } else { "not " }, kind))
}

/// A long body comes after its quantifier, so that it is clear how far that reaches.
fn quantified(
    is_existential: bool,
    ranges: Vec<Math>,
    body: Statement,
    is_long: bool,
) -> Statement {
    let ranges =
        Message::series(ranges.into_iter().map(|it| message!("{}", Argument::Math(it))).collect());
    let quantifier = message!("for {} {}", if is_existential { "some" } else { "all" }, ranges);
    if is_long { message!("{}: {}", quantifier, body) } else { message!("{} {}", body, quantifier) }
}

fn bracketed_if(is_needed: bool, statement: Statement) -> Statement {
    if is_needed { message!("({})", statement) } else { statement }
}
