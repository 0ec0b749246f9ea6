//! When the search is to try a law. A line of the library such as `#! derive 1: α·(β+γ)` says so for
//! the law after it.

use itertools::Itertools;

use crate::language::syntax::parse_expression;
use crate::logic::Law;
use crate::reading::read_term;
use crate::term::Term;

/// What to do with an instance whose hypotheses are not known yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// Skip it, so that the law is used only to derive its conclusion.
    Derive,
    /// Keep it as a disjunction until they are settled.
    Await,
    /// Keep it, and split into cases on them.
    Split,
}

/// A way to find instances of a law that bring in new terms.
pub struct Trigger {
    pub policy: Policy,
    /// How many generations the new terms add.
    pub cost: u8,
    /// The subterm of the law that must match. A variable that it does not bind is taken from a pair
    /// of terms that have been compared.
    pub pattern: Option<Term>,
}

impl Trigger {
    /// `None` if the text is not of the form `POLICY COST` or `POLICY COST: PATTERN`.
    pub(super) fn parse(text: &str, law: &Law) -> Option<Self> {
        let (head, pattern) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        let (policy, cost) = head.split_whitespace().collect_tuple()?;
        let policy = match policy {
            "derive" => Policy::Derive,
            "await" => Policy::Await,
            "split" => Policy::Split,
            _ => return None,
        };
        let names =
            law.variables().iter().rev().map(|it| (it.name.clone(), it.bound())).collect_vec();
        let pattern = match pattern {
            Some(text) => Some(read_term(&parse_expression(text).ok()?, &names, &mut |_, _| None)?),
            None => None,
        };
        Some(Self { policy, cost: cost.parse().ok()?, pattern })
    }
}
