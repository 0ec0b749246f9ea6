//! Quantifiers over ranges that are infinite, or too long to evaluate instance by instance.
//!
//! An untrusted search looks for a proof, and a verdict is given only if the checker accepts it.
//! Samples serve only to find a counterexample or a witness, which evaluation then confirms.

mod block;
mod claim;
mod explain;
mod extremes;
mod goal;
mod guesses;
mod members;
mod oracle;
mod rules;
mod samples;
mod search;
mod small;
mod steps;
mod telling;
#[cfg(test)]
mod tests;
mod threshold;
mod undecided;

use std::sync::Arc;

pub use claim::{judge, lemma};
pub use explain::{retold, verdict};
pub use extremes::with_first_members;
use itertools::Itertools;
pub use rules::PROOF;
pub use samples::value_of;
pub use telling::stated;

use self::claim::spot_check;
use self::goal::{Attempt, establish, evidence_of, read_claim};
use self::samples::{Sampled, confirm, sample};
use self::search::Effort;
use self::small::SmallInstances;
use self::threshold::hints;
use crate::budget::{Budget, Stop};
use crate::language::builtins::Extreme;
use crate::language::context::InContext;
use crate::language::evaluator::{Evaluator, Prover};
use crate::language::judgement::{Instance, Judgement, describe};
use crate::language::syntax::{Binder, Domain, Expr, Form, Quantified};
use crate::language::{Error, Halt, Span};
use crate::laws::Theory;
use crate::logic::{Established, Law, Reason, evaluate};
use crate::ordinal::Ordinal;
use crate::proof::{Evidence, Math, Standing, Unknown, message};
use crate::reading::{Members, Reading};
use crate::term::{Proposition, Term, Variable};

/// The prover, with the laws and lemmas that it may use.
pub struct CheckedProofs<'a>(pub Theory<'a>);

impl Prover for CheckedProofs<'_> {
    fn judge(
        &self,
        evaluator: &mut Evaluator<'_>,
        whole: &Quantified,
        binders: &[Binder],
    ) -> Result<Judgement, Halt> {
        // Reading evaluates the quantifiers inside that do not depend on these binders, and reads on
        // into those that fail. Without a charge here, that would take exponential time.
        evaluator.budget().spend(5e-5)?;
        let (reading, evidence) = read_claim(evaluator, whole, binders, Members::Substituted);
        let mut conjecture =
            Conjecture { theory: self.0, whole, binders, reading, evidence, error: None };
        conjecture.judge(evaluator).map_err(|halt| conjecture.error.map_or(halt, Halt::from))
    }

    fn extreme(
        &self,
        evaluator: &mut Evaluator<'_>,
        extreme: Extreme,
        class: &Expr,
        span: &Span,
    ) -> Result<Ordinal, Halt> {
        extremes::extreme(evaluator, self.0, extreme, class, span)
    }
}

struct Conjecture<'a> {
    theory: Theory<'a>,
    whole: &'a Quantified,
    binders: &'a [Binder],
    reading: Reading,
    /// What the values of its parts without variables rest on.
    evidence: Evidence,
    /// The first error that an instance gave. It is the outcome unless the claim is decided.
    error: Option<Error>,
}

impl Conjecture<'_> {
    /// Proofs and samples take turns, the cheap ones first.
    fn judge(&mut self, evaluator: &mut Evaluator<'_>) -> Result<Judgement, Halt> {
        let (whole, binders) = (self.whole, self.binders);
        let (general, budget) = (!whole.decisive, evaluator.budget().clone());
        let share = |share| budget.for_short_search().portion(share);
        let brief = |seconds| share(0.2).with_step_budget(seconds);
        let quick = || brief(0.03);
        let is_nested = whole.body.descendants().any(Expr::may_range_over_ordinals);
        // An inner quantifier that gives an error may only have missed its witness.
        let excuses_errors =
            whole.body.descendants().any(|part| matches!(part.form, Form::Quantified(_)));

        let basic = |effort| Attempt::basic(Theory::LIBRARY, effort);

        if let Some(judgement) = spot_check(evaluator, whole, binders) {
            return Ok(judgement);
        }
        // A claim that is itself only a sample has so little time that a vain proof would take it all.
        if budget.has_step_budget()
            && let Some(judgement) = self.by_small_instance(evaluator, &[], &brief(5e-4))?
        {
            return Ok(judgement);
        }
        if let Some(judgement) = self.prove(evaluator, general, &basic(Effort::Glance), quick())? {
            return Ok(judgement);
        }
        let hints = evaluator.under(quick(), |this| hints(&self.reading, &mut this.context));
        let few = share(0.3).with_step_budget(if is_nested { 0.2 } else { 0.01 });
        let suspects = match sample(evaluator, whole, binders, &hints, few)? {
            Sampled::Decisive(judgement) => return Ok(judgement),
            Sampled::Inconclusive(summary) => {
                self.error = summary.first_error;
                summary.suspects
            }
        };
        if let Some(judgement) = self.by_small_instance(evaluator, &hints, &brief(0.005))? {
            return Ok(judgement);
        }
        // Inside other work, more laws would take time from the search that needs none of them.
        if evaluator.is_outermost()
            && !budget.has_step_budget()
            && (self.error.is_none() || excuses_errors)
        {
            let is_elementary = |law: &Law| law.basis().standing == Standing::Elementary;
            let denial = self.reading.showing(general).negation();
            let laws = self.theory.resembling([&denial], is_elementary);
            for count in [laws.len().min(3), laws.len()].into_iter().dedup() {
                let attempt = basic(Effort::Brief).elementary(&laws[..count]);
                if let Some(judgement) = self.prove(evaluator, general, &attempt, share(0.06))? {
                    return Ok(judgement);
                }
            }
            // A law may say that there is an instance, though none can be written.
            let laws =
                self.theory.resembling([&self.reading.showing(!general).negation()], is_elementary);
            let attempt = basic(Effort::Glance).elementary(&laws[..laws.len().min(3)]);
            if let Some(judgement) = self.prove(evaluator, !general, &attempt, quick())? {
                return Ok(judgement);
            }
        }
        // An instance with a quantifier may need a proof, for which it had no time as one sample of many.
        if is_nested && !budget.has_step_budget() {
            for values in &suspects {
                if let Some(judgement) = confirm(evaluator, whole, binders, values, share(0.15))? {
                    return Ok(judgement);
                }
            }
        }
        // Any other error rules the general verdict out.
        if (self.error.is_none() || excuses_errors)
            && let Some(judgement) =
                self.prove(evaluator, general, &basic(Effort::Full), share(0.7))?
        {
            return Ok(judgement);
        }
        if let Some(judgement) = self.by_small_instance(evaluator, &hints, &share(0.2))? {
            return Ok(judgement);
        }
        // With several variables, that search has gone further than samples would.
        let rest =
            share(if self.small_instances(&[]).is_some() && binders.len() > 1 { 0.2 } else { 0.8 });
        let mut summary = match sample(evaluator, whole, binders, &hints, rest)? {
            Sampled::Decisive(judgement) => return Ok(judgement),
            Sampled::Inconclusive(summary) => summary,
        };
        self.error = self.error.take().or(summary.first_error.take());
        if let Some(judgement) =
            self.prove(evaluator, !general, &basic(Effort::Brief), share(0.2))?
        {
            return Ok(judgement);
        }
        // The details are not shown beside an error, nor for a claim that is itself only a sample.
        if self.error.is_some() || budget.has_step_budget() {
            return Err(Stop::OutOfSteps.into());
        }
        let goal = self.reading.showing(general);
        let reason = undecided::reason(evaluator, whole, binders, goal, &summary);
        budget.check()?;
        Err(Unknown::no_theorem(reason).into())
    }

    fn small_instances(&self, hints: &[Ordinal]) -> Option<SmallInstances> {
        SmallInstances::of(self.reading.showing(self.whole.decisive), hints)
    }

    /// The judgement that a decisive instance gives, if there is one among the smallest normal forms.
    fn by_small_instance(
        &self,
        evaluator: &mut Evaluator<'_>,
        hints: &[Ordinal],
        budget: &Budget,
    ) -> Result<Option<Judgement>, Halt> {
        let Some(values) = self.small_instances(hints).and_then(|it| it.find(budget)) else {
            return Ok(None);
        };
        let budget = evaluator.budget().for_short_search().portion(0.2);
        confirm(evaluator, self.whole, self.binders, &values, budget)
    }

    /// The judgement that the claim has this truth value, if the checker accepts a proof of that.
    fn prove(
        &self,
        evaluator: &mut Evaluator<'_>,
        truth: bool,
        attempt: &Attempt,
        budget: Budget,
    ) -> Result<Option<Judgement>, Halt> {
        let proof = attempt.establish(
            self.theory,
            self.reading.showing(truth),
            budget,
            &mut evaluator.context,
        );
        evaluator.budget().check()?;
        let Some(proof) = proof else { return Ok(None) };
        let named = self.naming_members(evaluator, truth, &proof);
        let proof = named.unwrap_or(proof);
        let range = self.binders[0].span.to(&self.binders[self.binders.len() - 1].span);
        let (body, verb) = (self.whole.body.span.quote(), if truth { "holds" } else { "fails" });
        let (about, instance) = if truth == self.whole.decisive {
            let instance = self.witnesses(&proof, evaluator);
            if instance.is_empty() {
                (message!("{} {} somewhere in the range {}", body, verb, range.quote()), instance)
            } else {
                (message!("{} {} for {}", body, verb, describe(&instance)), instance)
            }
        } else {
            (message!("{} {} throughout the range {}", body, verb, range.quote()), Vec::new())
        };
        let tell = || telling::in_one(&proof);
        let conclusion = explain::proved(evaluator, about, &proof, tell).resting_on(&self.evidence);
        evaluator.budget().check()?;
        evaluator.context.accept(conclusion.into());
        Ok(Some(Judgement { holds: truth, instance, values: Vec::new() }))
    }

    /// Another proof of the same verdict, which shows the members of listed sets that make
    /// up the witness or the counterexample. It rests on no more than `proof` does.
    fn naming_members(
        &self,
        evaluator: &mut Evaluator<'_>,
        truth: bool,
        proof: &Established,
    ) -> Option<Established> {
        let has_set = self.binders.iter().any(|binder| matches!(binder.domain, Domain::Set(_)));
        // A claim that is itself only a sample is not worth the time.
        if truth != self.whole.decisive || !has_set || evaluator.budget().has_step_budget() {
            return None;
        }
        let (reading, _) = read_claim(evaluator, self.whole, self.binders, Members::Named);
        let goal = Some(reading.showing(truth)).filter(|it| *it != self.reading.showing(truth))?;
        let budget = evaluator.budget().for_short_search().portion(0.2);
        let named = establish(evaluator, goal, Effort::Full, budget)?;
        (standing(&named) <= standing(proof)).then_some(named)
    }

    /// The term at which a proof uses each binder, such as `height(4)`. A binder that has no single
    /// such term is left out.
    fn witnesses(&self, proof: &Established, evaluator: &mut Evaluator<'_>) -> Instance {
        let standing = standing(proof);
        let witness = |(index, binder): (usize, &Binder)| {
            let own = Variable { index, name: binder.name.clone() };
            let terms = proof.lines().iter().filter_map(|line| {
                match (&line.reason, &proof.lines()[*line.premises.first()?].proposition) {
                    (Reason::Instance(term), Proposition::Forall(variable, _)) => {
                        (*variable == own).then_some(term)
                    }
                    _ => None,
                }
            });
            let term = terms.unique().exactly_one().ok()?;
            term.subterms().all(|part| part.as_chosen().is_none()).then_some(())?;
            let (budget, mut evidence) =
                (evaluator.budget().with_step_budget(0.01), Evidence::default());
            let value =
                evaluator.under(budget, |it| evaluate(term, &mut it.context, &mut evidence));
            // The term stays as it is if its value rests on more than the verdict does.
            let value =
                value.filter(|_| evidence.rests_on() <= Some(standing) && !evidence.cites());
            let shown: Math = Arc::new(value.map_or_else(|| term.clone(), Term::from));
            Some((binder.name.to_string(), shown))
        };
        self.binders.iter().enumerate().filter_map(witness).collect()
    }
}

fn standing(proof: &Established) -> Standing {
    evidence_of(proof).rests_on().unwrap_or(Standing::Elementary)
}
