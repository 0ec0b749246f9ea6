//! Propositions as a reader wants to see them. They say the same as those that were checked.

use std::fmt;

use itertools::Itertools;

use crate::formula::{Printer, Spell};
use crate::ordinal::Relation;
use crate::term::{Function, Proposition, Shape, Symbol, Term};

/// The term with its sums, products and powers of constants worked out.
fn worked_out(term: &Term) -> Term {
    let Shape::Apply(symbol, parts) = term.shape() else { return term.clone() };
    let parts = parts.iter().map(worked_out).collect_vec();
    let values: Option<Vec<_>> = parts.iter().map(|part| part.as_constant().cloned()).collect();
    let operands = values.filter(|_| !matches!(symbol, Symbol::Call(_)));
    let value = operands.and_then(|it| symbol.apply(&it)).filter(|value| value.length() < 40);
    value.map_or_else(|| symbol.of(parts), Term::from)
}

/// The proposition with its constants worked out and put on the right, and without the comparisons
/// that `known` settles.
pub fn plainly(proposition: &Proposition, known: &[Proposition]) -> Proposition {
    let part = |part: &Proposition| match part {
        _ if known.contains(part) => Proposition::truth(true),
        _ if known.contains(&part.negation()) => Proposition::truth(false),
        _ => plainly(part, known),
    };
    match proposition {
        Proposition::Compare(a, Relation::LESS, b) if *b == 1.into() => {
            Proposition::Compare(worked_out(a), Relation::EQUAL, 0.into())
        }
        Proposition::Compare(a, relation, b) => match [a, b].map(worked_out) {
            [a, b] if a.as_constant().is_some() && b.as_constant().is_none() => {
                Proposition::Compare(b, relation.reverse(), a)
            }
            [a, b] => Proposition::Compare(a, *relation, b),
        },
        Proposition::And(parts) => Proposition::all(parts.iter().map(part)),
        Proposition::Or(parts) => Proposition::any(parts.iter().map(part)),
        _ => proposition.map_parts(|body| plainly(body, known)),
    }
}

/// Whether a reader sees at a glance that a comparison holds, given that it does.
pub fn is_evident(proposition: &Proposition) -> bool {
    let Proposition::Compare(a, relation, b) = &plainly(proposition, &[]) else { return false };
    let is_constant = |side: &Term| {
        side.subterms().all(|part| {
            matches!(part.shape(), Shape::Constant(_) | Shape::Apply(Symbol::Call(_), _))
        })
    };
    let is_least = |zero: &Term, relation| *zero == 0.into() && relation == Relation::AT_MOST;
    a == b
        || is_constant(a) && is_constant(b)
        || is_least(a, *relation)
        || is_least(b, relation.reverse())
}

/// Whether a term is plainly finite: it is known to be, or is arithmetic on such terms and numbers.
pub fn is_finite_by_form(term: &Term, known: &[Proposition]) -> bool {
    known.iter().any(|own| are_alike(own, &term.is_finite()))
        || match term.shape() {
            Shape::Constant(constant) => constant.is_finite(),
            Shape::Apply(
                Symbol::Sum
                | Symbol::Difference
                | Symbol::Product
                | Symbol::Power
                | Symbol::Call(Function::Pred | Function::LeftSub | Function::Div | Function::Mod),
                parts,
            ) => parts.iter().all(|part| is_finite_by_form(part, known)),
            _ => false,
        }
}

/// Whether the two are one comparison, read from either side.
pub fn are_alike(one: &Proposition, other: &Proposition) -> bool {
    let [one, other] = [one, other].map(|it| plainly(it, &[]));
    one == other
        || matches!(one, Proposition::Compare(a, relation, b) if Proposition::Compare(b.clone(), relation.reverse(), a.clone()) == other)
}

/// Comparisons in a row, such as a < b = c.
#[derive(Clone)]
pub struct Chain(Term, Vec<(Relation, Term)>);

impl Chain {
    /// The way from the left side of a comparison to its right, unless it passes through a property.
    pub fn new<'a>(
        whole: &Proposition,
        links: impl Iterator<Item = &'a Proposition>,
    ) -> Option<Self> {
        let Proposition::Compare(start, ..) = whole else { return None };
        let (mut reached, mut steps) = (start, Vec::new());
        for (a, relation, b) in links.flat_map(Proposition::comparisons) {
            let (relation, next) =
                if a == reached { (relation, b) } else { (relation.reverse(), a) };
            if worked_out(next) != worked_out(reached) {
                steps.push((relation, worked_out(next)));
            }
            reached = next;
        }
        let is_plain = !steps.is_empty()
            && !start.is_property()
            && !steps.iter().any(|(_, term)| term.is_property());
        is_plain.then(|| Self(worked_out(start), steps))
    }
}

impl Spell for Chain {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        self.0.print(printer)?;
        self.1.iter().try_for_each(|(relation, term)| printer.row(&[&" ", relation, &" ", term]))
    }
}
