//! Judging a whole claim: with its hints or its steps, by evaluation, and with the help of lemmas.

use std::sync::Arc;

use super::explain::{proved, verdict};
use super::goal::{Attempt, is_allowed, read_whole};
use super::samples::{Sampled, sample};
use super::search::{Attention, Effort};
use super::steps;
use super::steps::thesis::negation;
use super::telling;
use crate::budget::Stop;
use crate::language::Halt;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::judgement::Judgement;
use crate::language::syntax::{Binder, Expr, Form, Justification, Quantified};
use crate::laws::{LEMMA, Theory};
use crate::logic::Law;
use crate::proof::{Basis, Standing, message};

/// Judges a proposition, whose justification is meant to show that it has the truth value `expected`.
pub fn judge(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    proposition: &Expr,
    justification: &Justification,
    expected: bool,
) -> Result<Judgement, Halt> {
    if !justification.is_empty() || theory.is_inside_the_library() {
        for label in justification.descendants().flat_map(|it| &it.using) {
            if theory.laws(label)?.iter().any(|law| !is_allowed(law, &evaluator.context)) {
                let note =
                    message!("{} rests on a cited result, and `cited` is off", label.span.quote());
                evaluator.context.note(note);
            }
        }
        if let Some(judgement) =
            as_justified(evaluator, theory, proposition, justification, expected)?
        {
            return Ok(judgement);
        }
    }
    let unknown = match evaluator.with_evidence(|this| this.judge(proposition)) {
        (Err(Halt::Unknown(unknown)), _) if !unknown.is_final() => unknown,
        (judged, evidence) => {
            evaluator.context.accept(evidence);
            return judged;
        }
    };
    // Choosing laws takes a while, which a claim that is only a sample cannot afford.
    if evaluator.budget().spend(5e-3).is_err_and(|stop| stop == Stop::OutOfSteps) {
        return Err(unknown.into());
    }
    // Only now may a lemma of any standing be used, so it cannot weaken a verdict that had another way.
    let (reading, evidence) = evaluator.with_evidence(|this| read_whole(this, proposition));
    for (truth, effort, share) in [(expected, Effort::Full, 0.4), (!expected, Effort::Brief, 0.1)] {
        let (goal, context) = (reading.showing(truth), &mut evaluator.context);
        let laws = theory.resembling([&goal.negation()], |law| is_allowed(law, context));
        let attempt = Attempt::basic(theory, effort).with(&laws, Attention::Unasked);
        let budget = context.budget().for_short_search().portion(share);
        if !laws.is_empty()
            && let Some(proof) = attempt.establish(theory, goal, budget, context)
        {
            let about = verdict(proposition, truth);
            let step = proved(evaluator, about, &proof, || telling::in_one(&proof));
            evaluator.context.accept(step.resting_on(&evidence).into());
            return Ok(truth.into());
        }
    }
    Err(unknown.into())
}

/// The verdict that the hints or the steps lead to. A hint that does not help is passed over, but a
/// proof in steps that fails leaves a claim undecided, unless the claim turns out to be wrong.
fn as_justified(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    proposition: &Expr,
    justification: &Justification,
    expected: bool,
) -> Result<Option<Judgement>, Halt> {
    let is_library = theory.is_inside_the_library();
    if let Form::Quantified(whole) = &proposition.ungrouped().form
        && !is_library
        && let (Some(judgement), evidence) =
            evaluator.with_evidence(|it| spot_check(it, whole, &whole.binders))
        && judgement.holds != expected
    {
        evaluator.context.accept(evidence);
        return Ok(Some(judgement));
    }
    let thesis = if expected { proposition.clone() } else { negation(proposition) };
    let failure =
        match evaluator.with_evidence(|this| steps::prove(this, theory, &thesis, justification)) {
            (Ok(proof), evidence) => {
                let tell = || telling::in_steps(&proof, &thesis, justification.block.is_some());
                let step = proved(evaluator, verdict(proposition, expected), &proof.proof, tell);
                evaluator.context.accept(step.resting_on(&evidence).into());
                return Ok(Some(expected.into()));
            }
            (Err(Halt::Unknown(unknown)), _) if !unknown.is_final() && !is_library => unknown,
            (Err(Halt::Error(_)), _) if justification.block.is_none() && !is_library => {
                return Ok(None);
            }
            (Err(halt), _) => return Err(halt),
        };
    if justification.block.is_none() {
        return Ok(None);
    }
    match evaluator.with_evidence(|this| this.judge(proposition)) {
        (Ok(judgement), evidence) if judgement.holds != expected => {
            evaluator.context.accept(evidence);
            evaluator.context.note(failure.reason);
            Ok(Some(judgement))
        }
        (Ok(_), _) => Err(failure
            .reworded(|it| message!("{}. Without these steps the calculator can decide it", it))
            .into()),
        (Err(error @ Halt::Error(_)), _) => Err(error),
        (Err(_), _) => Err(failure.into()),
    }
}

/// The verdict of the first few instances, if one is decisive. It guards against a bug in the trusted
/// code: no proof is sought of a claim that they contradict.
pub fn spot_check(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
) -> Option<Judgement> {
    let budget = evaluator.budget().for_short_search().with_step_budget(1e-3);
    match evaluator.context.spot_check.then(|| sample(evaluator, whole, binders, &[], budget)) {
        Some(Ok(Sampled::Decisive(judgement))) => Some(judgement),
        _ => None,
    }
}

/// A claim that is true, as a law for later proofs. It keeps the values that its names have now.
pub fn lemma(
    evaluator: &mut Evaluator<'_>,
    proposition: &Expr,
    name: Arc<str>,
    basis: Option<Basis>,
) -> Law {
    let (reading, evidence) = evaluator.with_evidence(|this| read_whole(this, proposition));
    let basis = Basis::all([basis, evidence.basis()]).unwrap_or(Basis::of(Standing::Elementary));
    Law::new(&LEMMA, &reading.showing(false).negation()).into_lemma(name, basis)
}
