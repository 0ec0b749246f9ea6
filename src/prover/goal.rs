//! From a claim to the proposition that must be proved, and from that to a checked proof.

use super::search::{Effort, find_proof};
use crate::budget::{Budget, poll};
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Binder, Quantified};
use crate::laws::{axioms, rule_of};
use crate::logic::{Established, Reason, check};
use crate::proof::{Derivation, Evidence};
use crate::reading::{Members, Reading, read};
use crate::term::Proposition;

/// Reads a claim from these binders on. The evidence is that of its parts without variables, which
/// are evaluated.
pub fn read_claim(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    members: Members,
) -> (Reading, Evidence) {
    evaluator.under(evaluator.budget().for_short_search(), |this| {
        this.with_evidence(|this| {
            read(whole, binders, members, &mut |expr, call| match call {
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
    let checked = check(goal, lines, axioms(), &mut evaluator.context);
    // The checker's evaluations may run out of budget. Any other rejection is a bug in the search.
    debug_assert!(checked.is_ok() || evaluator.budget().has_step_budget() || poll(0).is_err());
    checked.ok()
}

/// The same step, resting on every law, theorem and result that the proof uses.
pub fn conclude(proof: &Established, step: Derivation) -> Derivation {
    let mut all = Evidence::default();
    for (index, line) in proof.lines().iter().enumerate() {
        match &line.reason {
            Reason::Law(law, _) => all.count(law.rule()),
            Reason::Theorem(theorem) => all.count(rule_of(theorem)),
            _ => {}
        }
        all.merge(proof.evidence(index).clone());
    }
    step.counting(&all)
}
