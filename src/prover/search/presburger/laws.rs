//! The laws that tie the functions of ordinals to linear arithmetic.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::refutation::{derived, restated};
use crate::logic::{Law, Reason};
use crate::prover::search::fact::{Fact, Premise};
use crate::term::{Proposition, Term};

pub const DIVISION: &str = "Division";
pub const REMAINDER: &str = "The remainder";
pub const FINITE_ARITHMETIC: &str = "Finite arithmetic is finite";
pub const SUBTRACTION: &str = "Subtraction";
pub const FINITE_SUBTRACTION: &str = "Finite subtraction";
pub const PREDECESSORS: &str = "Predecessors";
pub const MINIMUM: &str = "Minimum";
pub const MAXIMUM: &str = "Maximum";
pub const SUM_BOUNDS: &str = "A sum bounds its terms";
pub const PRODUCT_BOUNDS: &str = "A product bounds its factors";
pub const NUMBERS_ARE_SUCCESSORS: &str = "Numbers are successors";
pub const SUCCESSORS_ARE_POSITIVE: &str = "Zero, successor or limit";

/// The laws that the search may cite.
pub struct Laws {
    admitted: Vec<Arc<Law>>,
    /// Whether one was wanted that is not among them.
    pub has_lacked: Cell<bool>,
}

impl Laws {
    pub fn among<'a>(laws: impl Iterator<Item = &'a Arc<Law>>) -> Self {
        Self { admitted: laws.cloned().collect(), has_lacked: false.into() }
    }

    /// A conclusion of a law at these terms, given comparisons that imply its hypotheses.
    pub fn cite<'a>(
        &self,
        name: &str,
        terms: &[Term],
        conclusion: Proposition,
        known: impl IntoIterator<Item = &'a Rc<Fact>>,
    ) -> Option<Rc<Fact>> {
        let Some(law) = self.admitted.iter().find(|law| law.rule().name == name) else {
            self.has_lacked.set(true);
            return None;
        };
        let (instance, reason) = (law.instance(terms)?, Reason::Law(law.clone(), terms.to_vec()));
        let mut given = Vec::<Premise>::new();
        for fact in known {
            let (x, shown, y) = fact.proposition.as_comparison()?;
            let denied = instance.comparisons().into_iter().filter(|&(a, relation, b)| {
                (a, b) == (x, y) && !relation.allows(shown)
                    || (b, a) == (x, y) && !relation.allows(shown.reverse())
            });
            given.extend(denied.map(|(a, relation, b)| {
                Premise::Fact(restated(fact, Proposition::Compare(a.clone(), !relation, b.clone())))
            }));
        }
        if given.is_empty() {
            return Some(derived(conclusion, reason, given));
        }
        given.insert(0, Premise::Fact(derived(instance, reason, Vec::new())));
        Some(derived(conclusion, Reason::Connectives, given))
    }
}
