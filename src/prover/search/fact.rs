//! What the search has derived, with enough of the reason to write the proof out later.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::logic::Reason;
use crate::term::Proposition;

pub struct Fact {
    pub proposition: Proposition,
    pub reason: Reason,
    pub premises: Vec<Premise>,
    /// How many links the e-graph had when this was derived. A premise may be traced through those only.
    pub time: usize,
    /// Its place in the proof, once that has needed it.
    pub line: OnceCell<usize>,
}

#[derive(Clone)]
pub enum Premise {
    Fact(Rc<Fact>),
    /// A comparison that the e-graph implies. Its derivation is traced only if the proof needs it.
    Shown(Proposition),
}

/// The fact of falsehood, which closes a branch.
pub struct Contradiction(pub Rc<Fact>);

impl From<&Rc<Fact>> for Premise {
    fn from(fact: &Rc<Fact>) -> Self {
        Self::Fact(fact.clone())
    }
}
