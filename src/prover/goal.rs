//! From a claim to the proposition that must be proved, and from that to a checked proof.

use super::search::{Effort, find_proof};
use crate::budget::Budget;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Binder, Quantified};
use crate::logic::{Established, Proposition, Reading, check, read};
use crate::proof::Evidence;

/// Reads a claim from these binders on. The evidence is that of its parts without variables, which
/// are evaluated.
pub fn read_claim(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
) -> (Reading, Evidence) {
    evaluator.under(evaluator.budget().hunting(), |this| {
        this.with_evidence(|this| {
            read(whole, binders, &mut |expr, call| match call {
                Some(call) => this.inside(call.clone(), |this| this.evaluate(expr).ok()),
                None => this.evaluate(expr).ok(),
            })
        })
    })
}

/// Searches for a proof within the budget, and has the checker judge it.
pub fn establish(
    evaluator: &mut Evaluator<'_>,
    goal: &Proposition,
    effort: Effort,
    budget: Budget,
) -> Option<Established> {
    let lines = evaluator.under(budget, |this| find_proof(goal, effort, &mut this.context))?;
    let checked = check(goal, lines, &mut evaluator.context);
    // The checker's evaluations may run out of budget. Any other rejection is a bug in the search.
    let budget = evaluator.budget();
    debug_assert!(checked.is_ok() || budget.is_rationed() || budget.check().is_err());
    checked.ok()
}
