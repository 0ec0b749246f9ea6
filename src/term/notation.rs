//! Writing terms and propositions as the calculator's language would. No verdict depends on this.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::proposition::Proposition;
use super::symbol::{Family, Function, Question, Symbol};
use super::tree::{Shape, Term};
use crate::formula::{
    Element, Inline, Notation, Printer, Sign, Spell, Tier, bracketed_if, formula, separated,
};
use crate::ordinal::{Ordinal, Relation, script};
use crate::position::board::print_boxes;

/// How tightly a term holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Sum,
    Product,
    Power,
    Atom,
}

fn precedence(term: &Term) -> Precedence {
    match term.shape() {
        Shape::Apply(Symbol::Sum | Symbol::Difference, _) => Precedence::Sum,
        Shape::Apply(Symbol::Power | Symbol::Call(Function::Tower), _) => Precedence::Power,
        Shape::Constant(constant) if constant.terms().len() > 1 => Precedence::Sum,
        Shape::Constant(constant)
            if constant.is_finite()
                || *constant == Ordinal::omega()
                || constant.as_epsilon().is_some() =>
        {
            Precedence::Atom
        }
        Shape::Constant(constant) if *constant == Ordinal::omega_to(constant.degree().clone()) => {
            Precedence::Power
        }
        Shape::Apply(Symbol::Product, _) | Shape::Constant(_) => Precedence::Product,
        _ => Precedence::Atom,
    }
}

fn call(name: &str, arguments: impl Spell) -> impl Spell {
    formula(move |printer| printer.row(&[&name, &"(", &arguments, &")"]))
}

fn indexed(sign: Sign, index: &Term) -> impl Spell {
    formula(move |printer| {
        printer.row(&[&sign, &Element::Script(Tier::LOWER, index, Inline::Bracketed)])
    })
}

fn list(entries: &[impl Spell]) -> impl Spell {
    formula(move |printer| printer.row(&[&"[", &separated(", ", || entries), &"]"]))
}

/// Whether the boxes have the sides 1, 2, 3, … along the axis.
fn counts_up<'a>(boxes: impl IntoIterator<Item = &'a Vec<Term>>, axis: usize) -> bool {
    boxes.into_iter().zip(1..).all(|(sides, depth)| sides[axis] == depth.into())
}

/// Whether a box lies inside another, whatever the variables are.
fn is_within(inner: &[Term], outer: &[Term]) -> bool {
    inner.iter().zip(outer).all(|(a, b)| a.is_at_most(b) == Proposition::truth(true))
}

/// A board as a list if it was built as one, and otherwise as the boxes that add something.
fn board(dimension: usize, sides: &[Term]) -> impl Spell {
    let all = || sides.chunks(dimension).map(<[_]>::to_vec);
    let filled = all().filter(|sides| !sides.contains(&0.into())).unique().collect_vec();
    let boxes = if filled.is_empty() { all().collect() } else { filled };
    formula(move |printer| {
        let lengths = |boxes: &[Vec<Term>]| {
            boxes.iter().map(|sides| sides[dimension - 1].clone()).collect_vec()
        };
        let layers = boxes.chunk_by(|a, b| a[0] == b[0]).collect_vec();
        let is_a_stack = boxes.len() > 1 && counts_up(layers.iter().map(|layer| &layer[0]), 0);
        match dimension {
            2 if is_a_stack && layers.len() == boxes.len() => list(&lengths(&boxes)).print(printer),
            3 if is_a_stack && layers.iter().all(|layer| counts_up(*layer, 1)) => {
                let layers = layers.into_iter().map(lengths).collect_vec();
                list(&layers.iter().map(|layer| list(layer)).collect_vec()).print(printer)
            }
            _ => {
                let is_maximal = |own: &&Vec<Term>| {
                    !boxes.iter().any(|other| other != *own && is_within(own, other))
                };
                let is_sum = |side: &Term| dimension > 1 && precedence(side) == Precedence::Sum;
                print_boxes(
                    &boxes.iter().filter(is_maximal).cloned().collect_vec(),
                    is_sum,
                    printer,
                )
            }
        }
    })
}

fn exponent(term: &Term) -> Element<'_> {
    match (term.as_constant(), precedence(term)) {
        (Some(constant), _) => script(Tier::UPPER, constant),
        (None, Precedence::Atom) => Element::Script(Tier::UPPER, term, Inline::Bare),
        (None, _) => Element::Script(Tier::UPPER, term, Inline::Bracketed),
    }
}

/// A sum inside a sum keeps its brackets, as does a product inside a product, so that a step of
/// association can be seen.
impl Spell for Term {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let (symbol, arguments) = match self.shape() {
            Shape::Constant(constant) => return constant.print(printer),
            Shape::Bound(variable) | Shape::Chosen(variable) => {
                return printer.write(Element::Variable(&variable.name));
            }
            Shape::Apply(symbol, arguments) => (*symbol, &arguments[..]),
        };
        let operand = |part| bracketed_if(precedence(part) <= precedence(self), part);
        let (operands, listed) = (|| arguments.iter().map(operand), separated(", ", || arguments));
        match symbol {
            Symbol::Sum => separated("+", operands).print(printer),
            Symbol::Difference => separated("-", operands).print(printer),
            Symbol::Product => separated(Sign::DOT, operands).print(printer),
            Symbol::Power => printer.row(&[&operand(&arguments[0]), &exponent(&arguments[1])]),
            Symbol::Call(Function::Tower) => separated(Sign::TOWER, operands).print(printer),
            Symbol::Call(Function::Epsilon) => indexed(Sign::EPSILON, &arguments[0]).print(printer),
            Symbol::Call(Function::Aleph) => indexed(Sign::OMEGA, &arguments[0]).print(printer),
            Symbol::Call(Function::Gamma) => indexed(Sign::GAMMA, &arguments[0]).print(printer),
            Symbol::Call(Function::Veblen) if arguments[0] == 2.into() => {
                indexed(Sign::ZETA, &arguments[1]).print(printer)
            }
            Symbol::Call(Function::Veblen) => printer.row(&[&Sign::VEBLEN, &"(", &listed, &")"]),
            Symbol::Call(function) => call(function.name(), listed).print(printer),
            Symbol::Ask(question, family) => {
                let position = formula(|printer| match family {
                    Family::Boards(dimension) => board(dimension, arguments).print(printer),
                    Family::Named(family) => call(family.name(), &listed).print(printer),
                });
                match question {
                    Question::IsP => call("winner", position).print(printer),
                    Question::Grundy => call("grundy", position).print(printer),
                    Question::MoveCount => call("count", call("moves", position)).print(printer),
                    Question::Size => call("size", position).print(printer),
                    Question::PositionCount => {
                        call("count", call("positions", position)).print(printer)
                    }
                }
            }
            Symbol::Height { dimension, base } => {
                let (base, rest) = arguments.split_at(base * (dimension - 1));
                let rest = rest.iter().any(|side| *side != 1.into()).then_some((dimension, rest));
                let boards = || {
                    [(dimension - 1, base)]
                        .into_iter()
                        .chain(rest)
                        .map(|(it, sides)| board(it, sides))
                };
                call("height", separated(", ", boards)).print(printer)
            }
        }
    }
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::Unicode.write(self, f)
    }
}

impl fmt::Debug for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Spell for Proposition {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let words = |words: &'static &'static str| Element::Words(words);
        match self {
            Self::Compare(a, relation, b)
                if a.is_property()
                    && let Some(value) = b.as_constant() =>
            {
                match (a.shape(), relation.allows(Relation::of(Ordinal::one().cmp(value)))) {
                    (Shape::Apply(Symbol::Ask(..), _), true) => {
                        printer.row(&[a, &" = ", &words(&"second")])
                    }
                    (Shape::Apply(Symbol::Ask(..), _), false) => {
                        printer.row(&[a, &" = ", &words(&"first")])
                    }
                    (_, true) => a.print(printer),
                    (_, false) => printer.row(&[&words(&"not "), a]),
                }
            }
            Self::Compare(a, relation, b) => printer.row(&[a, &" ", relation, &" ", b]),
            Self::And(parts) | Self::Or(parts) if parts.is_empty() => {
                printer.write(Element::Words(&!self.is_false()))
            }
            Self::And(parts) | Self::Or(parts) => {
                let connective =
                    words(if matches!(self, Self::And(_)) { &" and " } else { &" or " });
                let parts = || {
                    parts.iter().map(|part| bracketed_if(!matches!(part, Self::Compare(..)), part))
                };
                separated(connective, parts).print(printer)
            }
            Self::Forall(variable, body) | Self::Exists(variable, body) => {
                let quantifier =
                    words(if matches!(self, Self::Forall(..)) { &"forall " } else { &"exists " });
                printer.row(&[&quantifier, &Element::Variable(&variable.name), &": ", &**body])
            }
        }
    }
}
