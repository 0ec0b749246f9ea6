//! Arithmetic that has not been carried out yet.

use std::fmt;
use std::sync::Arc;

use crate::formula::{Element, Inline, Printer, Sign, Spell, Tier, bracketed_if, separated};
use crate::ordinal::notation::script;
use crate::ordinal::{Ordinal, Relation};

/// It is written so that it parses back.
#[derive(Clone, Debug)]
pub enum Compound {
    Value(Ordinal),
    Truth(bool),
    /// A name, with its value.
    Named(Arc<str>, Ordinal),
    /// A function of ordinals, with the value of the call.
    Call(Arc<str>, Vec<Self>, Ordinal),
    Sum(Vec<Self>),
    Binary(Operation, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Compare(Relation),
    Difference,
    Product,
    Power,
    Tower,
}

/// How tightly it holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cohesion {
    Sum,
    Product,
    Power,
    Atom,
}

impl Operation {
    pub fn of(self, left: impl Into<Compound>, right: impl Into<Compound>) -> Compound {
        Compound::Binary(self, Box::new([left.into(), right.into()]))
    }
}

impl From<Ordinal> for Compound {
    fn from(value: Ordinal) -> Self {
        Self::Value(value)
    }
}

impl From<&Ordinal> for Compound {
    fn from(value: &Ordinal) -> Self {
        Self::Value(value.clone())
    }
}

impl Compound {
    /// A lone summand stands for itself, and none for 0.
    pub fn sum(summands: impl IntoIterator<Item: Into<Self>>) -> Self {
        let mut summands: Vec<_> = summands.into_iter().map(Into::into).collect();
        if summands.len() > 1 {
            Self::Sum(summands)
        } else {
            summands.pop().unwrap_or(Ordinal::ZERO.into())
        }
    }

    pub(super) fn value(&self) -> Option<&Ordinal> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub(super) fn parts_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Value(_) | Self::Truth(_) | Self::Named(..) => &mut [],
            Self::Call(_, parts, _) | Self::Sum(parts) => parts,
            Self::Binary(_, parts) => &mut **parts,
        }
    }

    fn cohesion(&self) -> Cohesion {
        match self {
            Self::Value(value) => match &*value.terms() {
                [_, _, ..] => Cohesion::Sum,
                _ if value.is_finite() || *value == Ordinal::omega() => Cohesion::Atom,
                _ if value.as_epsilon().is_some() => Cohesion::Atom,
                [term] if term.coefficient == 1u8.into() => Cohesion::Power,
                _ => Cohesion::Product,
            },
            Self::Truth(_) | Self::Named(..) | Self::Call(..) => Cohesion::Atom,
            Self::Binary(Operation::Product, _) => Cohesion::Product,
            Self::Binary(Operation::Power | Operation::Tower, _) => Cohesion::Power,
            Self::Sum(_) | Self::Binary(..) => Cohesion::Sum,
        }
    }

    fn at_least(&self, cohesion: Cohesion) -> impl Spell {
        bracketed_if(self.cohesion() < cohesion, self)
    }
}

impl Spell for Compound {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        use Cohesion::{Atom, Power, Product};
        let (operation, [left, right]) = match self {
            Self::Value(value) => return value.print(printer),
            Self::Truth(truth) => return printer.plain(truth),
            Self::Named(name, _) => return printer.write(Element::Variable(name)),
            Self::Call(name, arguments, _) => {
                return printer.row(&[&&**name, &"(", &separated(", ", || arguments), &")"]);
            }
            Self::Sum(parts) => {
                return separated("+", || parts.iter().map(|it| it.at_least(Product)))
                    .print(printer);
            }
            Self::Binary(operation, parts) => (operation, &**parts),
        };
        match operation {
            Operation::Compare(relation) => printer.row(&[left, &" ", relation, &" ", right]),
            Operation::Difference => printer.row(&[left, &"-", &right.at_least(Product)]),
            Operation::Product => {
                printer.row(&[&left.at_least(Product), &Sign::DOT, &right.at_least(Power)])
            }
            Operation::Tower => {
                printer.row(&[&left.at_least(Atom), &Sign::TOWER, &right.at_least(Atom)])
            }
            Operation::Power => {
                let inline =
                    if right.cohesion() == Atom { Inline::Bare } else { Inline::Bracketed };
                let exponent = match right {
                    Self::Value(value) => script(Tier::UPPER, value),
                    _ => Element::Script(Tier::UPPER, right, inline),
                };
                printer.row(&[&left.at_least(Atom), &exponent])
            }
        }
    }
}
