//! From a claim to the proposition that must be proved, and from that to a checked proof.

use std::sync::Arc;

use super::search::{Attention, Draft, Effort, Given, Problem, Repertoire, refute};
use crate::budget::{Budget, poll};
use crate::language::context::{Context, InContext};
use crate::language::evaluator::Evaluator;
use crate::language::scope::Scope;
use crate::language::syntax::{Binder, Expr, Form, Quantified};
use crate::language::value::Value;
use crate::laws::{Theory, rule_of};
use crate::logic::{Established, Law, Line, Reason, check};
use crate::proof::{Basis, Evidence, Standing, message};
use crate::reading::{Members, Reading, read, read_proposition};
use crate::term::Proposition;
use crate::theorems::sums;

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
            let (reading, has_sum) =
                read(whole, binders, members, &mut |expr, call| value(this, expr, call));
            if has_sum && this.context.steps_left > 0 {
                this.context.note(message!(
                    "the proof takes the value of a sum to be the nim-sum of the values of its \
                     summands, by the rule \"{}\"",
                    sums::RULE.name
                ));
            }
            reading
        })
    })
}

/// Reads a whole proposition as it is written.
pub fn read_whole(evaluator: &mut Evaluator<'_>, proposition: &Expr) -> Reading {
    read_proposition(proposition, &[], &mut |expr, call| value_of_name(evaluator, expr, call))
}

/// For a reading that keeps every operation and every question as it is written: the value of a name.
pub fn value_of_name(
    evaluator: &mut Evaluator<'_>,
    expr: &Expr,
    call: Option<&Scope>,
) -> Option<Value> {
    matches!(expr.form, Form::Name(_)).then(|| value(evaluator, expr, call))?
}

fn value(evaluator: &mut Evaluator<'_>, expr: &Expr, call: Option<&Scope>) -> Option<Value> {
    match call {
        Some(call) => evaluator.inside(call.clone(), |this| this.evaluate(expr).ok()),
        None => evaluator.evaluate(expr).ok(),
    }
}

/// One try of the search.
#[derive(Clone)]
pub struct Attempt {
    pub laws: Repertoire,
    pub effort: Effort,
    pub weakest: Standing,
}

impl Attempt {
    pub fn basic(theory: Theory<'_>, effort: Effort) -> Self {
        Self { laws: Repertoire::basic(theory), effort, weakest: theory.weakest }
    }

    /// A try with these further laws and lemmas, whose proof is as good in standing as any other.
    #[must_use]
    pub fn elementary(self, resembling: &[Arc<Law>]) -> Self {
        Self { weakest: Standing::Elementary, ..self.with(resembling, Attention::Unasked) }
    }

    #[must_use]
    pub fn with(self, laws: &[Arc<Law>], attention: Attention) -> Self {
        Self { laws: self.laws.with(laws, attention), ..self }
    }

    /// The line of falsehood that follows from a denial and what is given, if it is found in the budget.
    pub fn refute(
        &self,
        draft: &mut Draft,
        (given, denial): (&Given, usize),
        budget: Budget,
        context: &mut Context<'_>,
    ) -> Option<usize> {
        let Self { ref laws, effort, weakest } = *self;
        let problem = Problem { given, denial, laws, effort, weakest };
        context.under(budget, |context| refute(draft, problem, context))
    }

    /// Searches for a proof within the budget, and has the checker judge it.
    pub fn establish(
        &self,
        theory: Theory<'_>,
        goal: &Proposition,
        budget: Budget,
        context: &mut Context<'_>,
    ) -> Option<Established> {
        let mut draft = Draft::default();
        let denial = draft.assume(goal.negation());
        let end = self.refute(&mut draft, (&Given::default(), denial), budget, context)?;
        checked(theory, goal, draft.finish(&[end]).0, context)
    }
}

/// A checked proof from the basic laws, if one is found in the budget.
pub fn establish(
    evaluator: &mut Evaluator<'_>,
    goal: &Proposition,
    effort: Effort,
    budget: Budget,
) -> Option<Established> {
    let attempt = Attempt::basic(Theory::LIBRARY, effort);
    attempt.establish(Theory::LIBRARY, goal, budget, &mut evaluator.context)
}

/// Whether the settings let a proof use this law or lemma.
pub fn is_allowed(law: &Law, context: &Context<'_>) -> bool {
    context.inquiry.cited || !law.basis().cited
}

pub fn checked(
    theory: Theory<'_>,
    goal: &Proposition,
    lines: Vec<Line>,
    context: &mut Context<'_>,
) -> Option<Established> {
    let checked = check(goal, lines, &|law| theory.has(law), context);
    // The checker's evaluations may run out of budget. Any other rejection is a bug in the search.
    debug_assert!(checked.is_ok() || context.budget().has_step_budget() || poll(0).is_err());
    checked.ok()
}

/// The standing of every law, theorem and result that the proof uses, without their steps.
pub fn evidence_of(proof: &Established) -> Evidence {
    let mut all = Evidence::default();
    all.count(Basis::of(Standing::Elementary));
    for (index, line) in proof.lines().iter().enumerate() {
        let basis = match &line.reason {
            Reason::Law(law, _) => Some(law.basis()),
            Reason::Theorem(theorem) => Some(Basis::of(rule_of(theorem).standing)),
            _ => None,
        };
        if let Some(basis) = Basis::all([basis, proof.evidence(index).basis()]) {
            all.count(basis);
        }
    }
    all
}
