//! A proof as it is told to a reader. The checker has judged the lines that it was made from.

use std::sync::Arc;

use super::{Math, Message};

/// Something that is true or false, in words and formulas.
pub type Statement = Message;

/// What a passage brings into view or supposes holds until the end of the list that it is in.
#[derive(Clone, Debug)]
pub enum Passage {
    /// Arbitrary ordinals, each with its range.
    Let(Vec<Math>),
    Suppose(Vec<Statement>),
    /// A supposition that will turn out to be absurd.
    Deny(Vec<Statement>),
    /// What is to be shown may be assumed for all smaller values of this variable.
    Induction(Arc<str>),
    Choose(Choice),
    /// Short names for terms.
    Put(Vec<(Arc<str>, Math)>),
    /// Witnesses for what is to be shown.
    Take(Vec<(Arc<str>, Math)>),
    Assert(Statement, Grounds),
    Calculation(Math, Vec<Link>),
    /// What came last is absurd, on these grounds.
    Contradiction(Grounds),
    /// After it, the condition is known to fail.
    Case(Statement, Vec<Self>),
    /// One of the implications that are to be shown.
    Direction {
        is_converse: bool,
        proof: Vec<Self>,
    },
    /// A statement that has a proof of its own.
    Claim(Statement, Vec<Self>),
    /// A law that the claim, or a part of it, only restates. An axiom has no proof.
    Law(&'static str, Statement, Option<Vec<Self>>),
}

/// Names for ordinals that have been shown to exist.
#[derive(Clone, Debug)]
pub struct Choice {
    /// Each with its range.
    pub names: Vec<Math>,
    pub property: Statement,
    pub is_least: bool,
    /// `None` if the passage before it says that there are such.
    pub grounds: Option<Grounds>,
}

/// One line of a calculation.
#[derive(Clone, Debug)]
pub struct Link {
    pub sign: Math,
    pub term: Math,
    pub grounds: Grounds,
}

/// Why a step holds.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// Whether it uses the passage before it, which `since` then leaves out.
    pub follows: bool,
    pub since: Vec<Statement>,
    /// Laws by their names, and such reasons as the induction hypothesis.
    pub cited: Vec<Message>,
}
