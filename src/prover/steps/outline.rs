//! The structure of a proof in steps, as it was carried out. A reader is shown this, and not the lines.

use std::sync::Arc;

use crate::language::syntax::{Binder, Expr};

pub enum Part {
    /// A variable of the thesis becomes one arbitrary ordinal in its range.
    Fix(Binder),
    /// A hypothesis of the thesis.
    Hypothesis(Expr),
    Induction(Arc<str>),
    /// What holds if the thesis fails, and why.
    Suppose(Expr, Gap),
    Have(Expr, Vec<Self>),
    /// An `exists`, whether its least witness is taken, and its proof.
    Obtain(Expr, bool, Vec<Self>),
    /// A witness, and why it is in its range.
    Take(Arc<str>, Expr, Vec<Gap>),
    /// The proof of one implication or one conjunct of the thesis.
    Portion(Expr, Vec<Self>),
    /// A chain of comparisons, with the reason for each link.
    Chain(Vec<Gap>),
    Case(Expr, Vec<Self>),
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is a range, a hypothesis or a case.
    Supposed,
    /// An earlier step has shown it.
    Shown,
    InductionHypothesis,
    /// It says that nothing below a chosen ordinal has its property.
    Leastness,
}
