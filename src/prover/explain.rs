//! The proof that is shown for a verdict. The one that was found first is seldom the best to read.

use std::sync::Arc;

use itertools::Itertools;

use super::goal::{Attempt, evidence_of, read_whole};
use super::rules::PROOF;
use super::search::{Attention, Effort, Repertoire};
use super::steps::outline::Part;
use super::steps::thesis::{conjuncts, negation};
use super::steps::{self, Structured};
use super::telling;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Expr, Justification, parse_expression};
use crate::laws::{Entry, Status, Theory, entry_of};
use crate::logic::{Established, Law, Reason};
use crate::proof::exposition::Passage;
use crate::proof::{Basis, Derivation, Evidence, Message, Standing, message};

/// The step that stands for a checked proof. It has the proof's text only if that is wanted.
pub fn proved(
    evaluator: &mut Evaluator<'_>,
    about: Message,
    proof: &Established,
    tell: impl FnOnce() -> Vec<Passage>,
) -> Derivation {
    let step = PROOF.step(about).counting(&evidence_of(proof));
    let Some(left) = evaluator.context.steps_left.checked_sub(1) else { return step };
    evaluator.context.steps_left = left;
    step.using(telling::sources(proof)).told_as(tell())
}

pub fn verdict(proposition: &Expr, truth: bool) -> Message {
    message!("{} {}", proposition.span.quote(), if truth { "holds" } else { "fails" })
}

/// A proof of a verdict that reads better than the one in its `evidence` and rests on no more, with the
/// laws that it uses. `None` if the evidence has no proof.
pub fn retold(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    proposition: &Expr,
    holds: bool,
    evidence: &Evidence,
) -> Option<(Vec<Passage>, Vec<Derivation>)> {
    let (thesis, steps) =
        (if holds { proposition.clone() } else { negation(proposition) }, evidence.steps());
    steps.iter().any(has_proof).then_some(())?;
    if let Some(laws) = restated(evaluator, theory, &thesis) {
        let sources =
            laws.iter().map(|entry| entry.rule.step(verdict(proposition, holds))).collect();
        let passages = laws.into_iter().map(|entry| from_the_library(evaluator, entry));
        return Some((passages.collect::<Option<_>>()?, sources));
    }
    let mut prove = |how: &Justification| {
        let (proof, own) = evaluator.with_evidence(|it| steps::prove(it, theory, &thesis, how));
        let proof = proof.ok()?;
        let needed = Basis::all([own.basis(), evidence_of(&proof.proof).basis(), evidence.basis()]);
        let is_elementary = needed == Some(Basis::of(Standing::Elementary));
        (needed == evidence.basis() || is_elementary).then_some(proof)
    };
    let Some(mut proof) = prove(&Justification::default()) else {
        let [step] = &steps[..] else { return None };
        return Some((step.text()?.to_vec(), step.premises().to_vec()));
    };
    if let Some(variable) = least_counterexample(&proof) {
        let induction = Justification { induction: Some(variable), ..Justification::default() };
        proof = prove(&induction).unwrap_or(proof);
    }
    Some((telling::in_steps(&proof, false), telling::sources(&proof.proof)))
}

fn has_proof(step: &Derivation) -> bool {
    step.is_by(&PROOF) || step.premises().iter().take(8).any(has_proof)
}

/// The one variable of the thesis of which a proof uses that it is as small as can be.
fn least_counterexample(proof: &Structured) -> Option<Arc<str>> {
    let [Part::Rest(_, parts)] = &proof.parts[..] else { return None };
    let used = parts.iter().filter_map(|part| match part {
        Part::Fix(binder, is_least) if proof.places.contains_key(is_least) => Some(&binder.name),
        _ => None,
    });
    used.exactly_one().ok().cloned()
}

/// The laws that a thesis only restates, one for each of its parts.
fn restated(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    thesis: &Expr,
) -> Option<Vec<&'static Entry>> {
    const MOST_PARTS: usize = 4;
    if let Some(entry) = first_statement(evaluator, theory, thesis) {
        return Some(vec![entry]);
    }
    let parts = Some(conjuncts(thesis)).filter(|it| (2..=MOST_PARTS).contains(&it.len()))?;
    let laws = parts.iter().map(|part| first_statement(evaluator, theory, part));
    Some(laws.collect::<Option<Vec<_>>>()?.into_iter().unique_by(|it| it.place).collect())
}

/// The earliest law from which the thesis follows by giving its variables other names.
fn first_statement(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    thesis: &Expr,
) -> Option<&'static Entry> {
    let (reading, _) = evaluator.with_evidence(|this| read_whole(this, thesis));
    let goal = reading.showing(true);
    let is_about_order = |law: &Arc<Law>| entry_of(law).is_some_and(Entry::is_about_order);
    let candidates = theory.resembling([goal], |_| true);
    let candidates = candidates.iter().filter_map(entry_of).filter(|it| it.status != Status::Game);
    candidates.sorted_by_key(|entry| entry.place).find(|entry| {
        let laws = Repertoire::basic(theory).only(is_about_order);
        let attempt = Attempt { laws, ..Attempt::basic(theory, Effort::Brief) };
        let attempt = attempt.with(std::slice::from_ref(entry.law()), Attention::Asked);
        let budget = evaluator.budget().with_step_budget(0.01);
        let Some(proof) = attempt.establish(theory, goal, budget, &mut evaluator.context) else {
            return false;
        };
        is_renaming(&proof, entry)
    })
}

/// Whether a proof uses the law only at variables, each always in the same place. A variable of the law
/// that does not matter is given the value 0.
fn is_renaming(proof: &Established, entry: &Entry) -> bool {
    let uses = proof.lines().iter().filter_map(|line| match &line.reason {
        Reason::Law(law, terms) if entry.is(law) => Some(terms),
        _ => None,
    });
    let places =
        uses.flat_map(|terms| terms.iter().enumerate()).filter(|(_, term)| **term != 0.into());
    let terms = places.unique().map(|(_, term)| term).collect_vec();
    !terms.is_empty()
        && terms.iter().all(|term| term.as_chosen().is_some())
        && terms.iter().all_unique()
        && !proof.lines().iter().any(|line| matches!(line.reason, Reason::Congruence))
}

/// A law with the proof that the library has for it, which is checked again here.
fn from_the_library(evaluator: &mut Evaluator<'_>, entry: &'static Entry) -> Option<Passage> {
    let statement = telling::stated(&parse_expression(entry.rule.statement).ok()?, true);
    let Some(assertion) = entry.assertion() else {
        return Some(Passage::Law(entry.rule, statement, None));
    };
    let (thesis, how) = (&assertion.proposition, &assertion.justification);
    let (proof, _) =
        evaluator.with_evidence(|it| steps::prove(it, Theory::before(entry), thesis, how));
    Some(Passage::Law(
        entry.rule,
        statement,
        Some(telling::in_steps(&proof.ok()?, how.block.is_some())),
    ))
}
