//! Quantifiers over ranges that cannot be gone through.
//!
//! The search proposes a proof and the checker disposes of it. Samples are only ever used to find a
//! counterexample or a witness, which evaluation itself confirms.

mod narrate;
mod outline;
mod rules;
mod samples;
mod search;
#[cfg(test)]
mod tests;
mod threshold;
mod undecided;
mod wording;

use std::sync::Arc;

use itertools::Itertools;
pub use rules::RULES;

use self::search::{Effort, find_proof, shorten};
use crate::budget::{Budget, Stop};
use crate::language::Halt;
use crate::language::context::InContext;
use crate::language::evaluator::{Evaluator, Prover};
use crate::language::judgement::{Instance, Judgement, describe};
use crate::language::syntax::{Binder, Form, Quantified};
use crate::logic::{Established, Proposition, Reading, Reason, Shape, Term, check, evaluate, read};
use crate::ordinal::Ordinal;
use crate::proof::{Evidence, Math, Unknown, message};

pub struct CheckedProofs;

impl Prover for CheckedProofs {
    fn judge(
        &self,
        evaluator: &mut Evaluator<'_>,
        whole: &Quantified,
        binders: &[Binder],
    ) -> Result<Judgement, Halt> {
        let (reading, evidence) = evaluator.under(evaluator.budget().hunting(), |this| {
            this.with_evidence(|this| {
                read(whole, binders, &mut |expr, call| match call {
                    Some(call) => this.inside(call.clone(), |this| this.evaluate(expr).ok()),
                    None => this.evaluate(expr).ok(),
                })
            })
        });
        Conjecture { whole, binders, reading, evidence }.judge(evaluator)
    }
}

struct Conjecture<'a> {
    whole: &'a Quantified,
    binders: &'a [Binder],
    reading: Reading,
    /// What the values of its parts without variables rest on.
    evidence: Evidence,
}

impl Conjecture<'_> {
    /// Proofs and samples take turns, the cheap ones first.
    fn judge(&self, evaluator: &mut Evaluator<'_>) -> Result<Judgement, Halt> {
        let (general, budget) = (!self.whole.decisive, evaluator.budget().clone());
        let glance = || budget.hunting().attempting(0.2).allowing(0.03);
        let is_nested =
            self.whole.body.descendants().any(|part| matches!(part.form, Form::Quantified(_)));
        let sample = |evaluator: &mut Evaluator<'_>, hints: &[Ordinal], budget| {
            samples::sample(evaluator, self.whole, self.binders, hints, budget)
        };
        // The low ends of the ranges are a last net, since no proof is shown that one of them contradicts.
        // It is off wherever debug assertions are on, so that it hides nothing from the tests.
        let net = glance().allowing(if cfg!(debug_assertions) { 0.0 } else { 1e-3 });
        if let Ok(Ok(decisive)) = sample(evaluator, &[], net) {
            return Ok(decisive);
        }
        if let Some(judgement) = self.prove(evaluator, general, Effort::Glance, glance())? {
            return Ok(judgement);
        }
        let hints = evaluator.under(glance(), |this| self.thresholds(this));
        let some = budget.hunting().attempting(0.3).allowing(if is_nested { 0.2 } else { 0.01 });
        if let Ok(decisive) = sample(evaluator, &hints, some)? {
            return Ok(decisive);
        }
        if let Some(judgement) =
            self.prove(evaluator, general, Effort::Full, budget.hunting().attempting(0.7))?
        {
            return Ok(judgement);
        }
        let account = match sample(evaluator, &hints, budget.hunting().attempting(0.8))? {
            Ok(decisive) => return Ok(decisive),
            Err(account) => account,
        };
        if let Some(judgement) =
            self.prove(evaluator, !general, Effort::Brief, budget.hunting().attempting(0.2))?
        {
            return Ok(judgement);
        }
        // Nobody wants the details of a claim that is itself only a sample.
        if budget.is_rationed() {
            return Err(Stop::OutOfAllowance.into());
        }
        let proves =
            |goal: &Proposition| establish(evaluator, goal, Effort::Brief, glance()).is_some();
        let reason = undecided::reason(
            self.whole,
            self.binders,
            self.reading.showing(general),
            &account,
            proves,
        );
        budget.check()?;
        Err(Unknown::no_theorem(reason).into())
    }

    /// The judgement that the claim has this truth value, if the checker accepts a proof of that.
    fn prove(
        &self,
        evaluator: &mut Evaluator<'_>,
        truth: bool,
        effort: Effort,
        budget: Budget,
    ) -> Result<Option<Judgement>, Halt> {
        let proof = establish(evaluator, self.reading.showing(truth), effort, budget);
        evaluator.budget().check()?;
        let Some(proof) = proof else { return Ok(None) };
        let range = self.binders[0].span.to(&self.binders[self.binders.len() - 1].span);
        let (body, verb) = (self.whole.body.span.quote(), if truth { "holds" } else { "fails" });
        let (about, instance) = if truth == self.whole.decisive {
            match self.witnesses(&proof, evaluator) {
                Some(instance) => {
                    (message!("{} {} for {}", body, verb, describe(&instance)), instance)
                }
                None => (
                    message!("{} {} somewhere in the range {}", body, verb, range.quote()),
                    Vec::new(),
                ),
            }
        } else {
            (message!("{} {} throughout the range {}", body, verb, range.quote()), Vec::new())
        };
        let is_explained = evaluator.context.steps_left > 0;
        evaluator.context.steps_left -= usize::from(is_explained);
        let proof = if is_explained {
            shortened(evaluator, self.reading.showing(truth), proof)
        } else {
            proof
        };
        let steps = if is_explained { narrate::narrate(&proof) } else { Vec::new() };
        let conclusion =
            proof.conclude(rules::PROOF.step(about)).resting_on(&self.evidence).using(steps);
        evaluator.context.accept(conclusion.into());
        Ok(Some(Judgement { holds: truth, instance, values: Vec::new() }))
    }

    /// The values at which a term in one variable meets a constant that it is compared with.
    fn thresholds(&self, evaluator: &mut Evaluator<'_>) -> Vec<Ordinal> {
        let comparisons = self.reading.showing(true).comparisons();
        let sides = comparisons.into_iter().flat_map(|(a, _, b)| [(a, b), (b, a)]).unique();
        let threshold = |(term, target): (&Term, &Term)| {
            threshold::threshold(term, target.as_constant()?, &mut evaluator.context)
        };
        sides.filter_map(threshold).take(8).collect()
    }

    /// The one term at which a proof uses each binder, such as `height(4)`, unless that depends on a case.
    fn witnesses(&self, proof: &Established, evaluator: &mut Evaluator<'_>) -> Option<Instance> {
        let witness = |(index, binder): (usize, &Binder)| {
            let terms = proof.lines().iter().filter_map(|line| {
                match (&line.reason, &proof.lines()[*line.premises.first()?].proposition) {
                    (Reason::Instance(term), Proposition::Forall(variable, _))
                        if variable.index == index =>
                    {
                        Some(term)
                    }
                    _ => None,
                }
            });
            let term = terms.unique().exactly_one().ok()?;
            term.subterms().all(|part| !matches!(part.shape(), Shape::Chosen(_))).then_some(())?;
            let budget = evaluator.budget().allowing(0.01);
            let value = evaluator
                .under(budget, |this| evaluate(term, &mut this.context, &mut Evidence::default()));
            Some((
                binder.name.to_string(),
                Arc::new(value.map_or_else(|| term.clone(), Term::from)) as Math,
            ))
        };
        self.binders.iter().enumerate().map(witness).collect()
    }
}

/// Searches within the budget, and has the checker judge what it finds.
fn establish(
    evaluator: &mut Evaluator<'_>,
    goal: &Proposition,
    effort: Effort,
    budget: Budget,
) -> Option<Established> {
    let lines = evaluator.under(budget, |this| find_proof(goal, effort, &mut this.context))?;
    let checked = check(goal, lines, &mut evaluator.context);
    // Evaluation may run out of an allowance. Nothing else excuses a proof that is rejected.
    let budget = evaluator.budget();
    debug_assert!(checked.is_ok() || budget.is_rationed() || budget.check().is_err());
    checked.ok()
}

/// A shorter proof of the same goal, if there is one that rests on just as much.
fn shortened(evaluator: &mut Evaluator<'_>, goal: &Proposition, proof: Established) -> Established {
    // One among many instances is not worth the time.
    if !evaluator.is_outermost() {
        return proof;
    }
    let budget = evaluator.budget().hunting().attempting(0.3);
    let lines =
        evaluator.under(budget, |this| shorten(goal, proof.lines().to_vec(), &mut this.context));
    let standing = |proof: &Established| proof.conclude(rules::PROOF.step(message!(""))).rests_on();
    check(goal, lines, &mut evaluator.context)
        .ok()
        .filter(|shorter| standing(shorter) == standing(&proof))
        .unwrap_or(proof)
}
