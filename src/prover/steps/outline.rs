//! The structure of a proof in steps, as it was carried out. A reader is shown this, and not the lines.

use std::sync::Arc;

use crate::language::syntax::{Binder, Expr};

/// Where a part makes something known, it has the line that says so.
pub enum Part {
    /// A variable of the thesis becomes one arbitrary ordinal in its range. The line says that no smaller
    /// one is a counterexample.
    Fix(Binder, usize),
    /// A hypothesis of the thesis.
    Hypothesis(Expr, usize),
    Induction(Arc<str>),
    /// What holds if the thesis fails, and why.
    Suppose(Expr, usize, Gap),
    Have(Expr, usize, Vec<Self>),
    /// The statement is an `exists`.
    Obtain {
        statement: Expr,
        is_least: bool,
        line: usize,
        proof: Vec<Self>,
    },
    /// Witnesses, and why they are in their ranges.
    Take(Vec<(Arc<str>, Expr)>, Vec<Gap>),
    /// The proof of one implication in the thesis.
    Direction(Vec<Self>),
    /// The parts that follow prove the other direction of an `iff`.
    Converse,
    /// A chain of comparisons, with the reason for each link.
    Chain(Vec<Gap>),
    Case {
        condition: Expr,
        predecessor: Option<Arc<str>>,
        line: usize,
        proof: Vec<Self>,
    },
    /// What was left of the thesis when the steps ended, taken apart by its form.
    Rest(Expr, Vec<Self>),
    /// The search shows the thesis.
    Close(Gap),
}

/// What the search filled in: from the line that denies the thesis to the line of falsehood.
pub struct Gap {
    pub thesis: Expr,
    pub denial: usize,
    pub end: usize,
}

/// Why a line is known where a gap uses it.
#[derive(Clone, PartialEq, Eq)]
pub enum Role {
    /// It is a range, a hypothesis or a case.
    Supposed,
    /// An earlier step has shown it.
    Shown,
    InductionHypothesis,
    /// It says that nothing below the ordinal of this name has its property.
    Leastness(Arc<str>),
}
