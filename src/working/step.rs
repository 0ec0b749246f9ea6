//! One line of a calculation.

use std::fmt;

use crate::formula::{Printer, Spell, separated};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::Rule;
use crate::term::{Proposition, Term};

#[derive(Clone, Debug)]
pub enum Expression {
    Term(Term),
    Proposition(Proposition),
    Exponents(Term),
    Set(Vec<Ordinal>),
}

impl Spell for Expression {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Term(term) => term.print(printer),
            Self::Proposition(proposition) => proposition.print(printer),
            Self::Exponents(argument) => printer.row(&[&"exponents", &"(", argument, &")"]),
            Self::Set(members) => printer.row(&[&"{", &separated(", ", || members), &"}"]),
        }
    }
}

/// The result of one step, and why the step is right.
#[derive(Clone, Debug)]
pub struct Rewriting<T> {
    pub result: T,
    pub justification: Justification,
    /// A side calculation that shows why the law applies.
    pub since: Option<Proposition>,
}

#[derive(Clone, Copy, Debug)]
pub enum Justification {
    Law(&'static Rule),
    /// A calculation that needs no law, with what to call it.
    Evaluation(&'static str),
    /// The operation only spells out a constant, as the product does in `ω·2`.
    NormalForm,
}

impl Justification {
    pub fn name(self) -> &'static str {
        match self {
            Self::Law(law) => law.name,
            Self::Evaluation(name) => name,
            Self::NormalForm => "Cantor normal form",
        }
    }

    pub fn law(self) -> Option<&'static Rule> {
        if let Self::Law(law) = self { Some(law) } else { None }
    }

    /// The formula of its law, if it is one.
    pub fn statement(self) -> Option<&'static str> {
        self.law().map(|law| law.statement)
    }
}

impl<T> Rewriting<T> {
    fn new(justification: Justification, result: impl Into<T>) -> Self {
        Self { result: result.into(), justification, since: None }
    }

    pub(super) fn by(law: &'static Rule, result: impl Into<T>) -> Self {
        Self::new(Justification::Law(law), result)
    }

    pub(super) fn evaluating(name: &'static str, result: impl Into<T>) -> Self {
        Self::new(Justification::Evaluation(name), result)
    }

    pub(super) fn on_numbers(result: impl Into<T>) -> Self {
        Self::evaluating("Arithmetic of natural numbers", result)
    }

    pub(super) fn normal_form(result: impl Into<T>) -> Self {
        Self::new(Justification::NormalForm, result)
    }

    pub(super) fn since(self, a: impl Into<Term>, relation: Relation, b: impl Into<Term>) -> Self {
        Self { since: Some(Proposition::Compare(a.into(), relation, b.into())), ..self }
    }

    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Rewriting<U> {
        let Self { result, justification, since } = self;
        Rewriting { result: change(result), justification, since }
    }
}
