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
use crate::language::syntax::{Expr, Form, Justification, Operator, parse_expression};
use crate::laws::{Entry, Status, Theory, entry_of};
use crate::logic::{Established, Law, Line, Reason};
use crate::proof::exposition::Passage;
use crate::proof::{Basis, Derivation, Evidence, Message, message};
use crate::term::Proposition;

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
    let mut theory = theory;
    theory.weakest = evidence.rests_on()?;
    let laws = restated(evaluator, theory, &thesis).unwrap_or_default();
    // The proof of a law that says much more would bury that of the thesis.
    let is_part = |entry: &Entry| {
        parse_expression(entry.rule.statement)
            .is_ok_and(|it| conjuncts(&it).len() > conjuncts(&thesis).len())
    };
    let theory = match laws[..] {
        [] => Some(theory),
        [entry] if is_part(entry) && entry.status != Status::Axiom => Some(Theory::before(entry)),
        _ => None,
    };
    if let Some(proof) = theory.and_then(|it| by_its_form(evaluator, it, &thesis, evidence)) {
        return Some((telling::in_steps(&proof, &thesis, false), telling::sources(&proof.proof)));
    }
    if let ([step], []) = (&steps[..], &laws[..]) {
        return Some((step.text()?.to_vec(), step.premises().to_vec()));
    }
    let sources = laws.iter().map(|entry| entry.rule.step(verdict(proposition, holds))).collect();
    let passages = laws.into_iter().map(|entry| from_the_library(evaluator, entry));
    Some((passages.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())?, sources))
}

/// A proof that takes the thesis apart by its form, and rests on no more than the evidence does.
fn by_its_form(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    thesis: &Expr,
    evidence: &Evidence,
) -> Option<Structured> {
    let mut prove = |induction| {
        let how = Justification { induction, ..Justification::default() };
        let (proof, own) = evaluator.with_evidence(|it| steps::prove(it, theory, thesis, &how));
        let proof = proof.ok()?;
        let needed = Basis::all([own.basis(), evidence_of(&proof.proof).basis(), evidence.basis()]);
        (needed == evidence.basis()).then_some(proof)
    };
    let proof = prove(None)?;
    Some(least_counterexample(&proof).and_then(|variable| prove(Some(variable))).unwrap_or(proof))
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
    // The two directions of an `iff` are better proved side by side.
    let has_iff = thesis.descendants().any(|it| matches!(it.form, Form::Chain(Operator::Iff, _)));
    let parts =
        (!has_iff).then(|| conjuncts(thesis)).filter(|it| (2..=MOST_PARTS).contains(&it.len()))?;
    let laws = parts.iter().map(|part| first_statement(evaluator, theory, part));
    Some(laws.collect::<Option<Vec<_>>>()?.into_iter().unique_by(|it| it.place).collect())
}

/// The earliest law from which the thesis follows by giving its variables other names.
fn first_statement(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    thesis: &Expr,
) -> Option<&'static Entry> {
    // An earlier law may have been crowded out by later ones that resemble the thesis more.
    let entry = statement_of(evaluator, theory, thesis)?;
    Some(first_statement(evaluator, Theory::before(entry), thesis).unwrap_or(entry))
}

fn statement_of(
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
        let laws =
            Repertoire::basic(theory).only(|law| is_about_order(law) && !entry.is_about_order());
        let attempt = Attempt { laws, ..Attempt::basic(theory, Effort::Brief) };
        let attempt = attempt.with(std::slice::from_ref(entry.law()), Attention::Asked);
        let budget = evaluator.budget().with_step_budget(0.01);
        let Some(proof) = attempt.establish(theory, goal, budget, &mut evaluator.context) else {
            return false;
        };
        is_renaming(&proof, entry)
    })
}

/// Whether a proof only uses the law at variables, each always in the same place, and calculates nothing.
/// A variable of the law that does not matter is given the value 0.
fn is_renaming(proof: &Established, entry: &Entry) -> bool {
    let uses = proof.lines().iter().filter_map(|line| match &line.reason {
        Reason::Law(law, terms) if entry.is(law) => Some(terms),
        _ => None,
    });
    let places = uses.flat_map(|terms| terms.iter().enumerate());
    let terms = places.filter(|(_, term)| **term != 0.into()).unique().map(|it| it.1).collect_vec();
    let is_an_idea = |line: &Line| {
        let premises = line.premises.iter().map(|&at| &proof.lines()[at].proposition);
        let mut terms = premises.chain([&line.proposition]).flat_map(Proposition::subterms);
        match &line.reason {
            Reason::Instance(term) => term.as_chosen().is_none(),
            Reason::Arithmetic(_) | Reason::Evaluation => terms.any(|it| {
                it.symbol().is_some()
                    && !it.is_property()
                    && it.subterms().any(|it| it.as_constant().is_none())
            }),
            Reason::Chain => line.premises.len() > 1 && terms.all(|it| it.as_constant().is_none()),
            _ => false,
        }
    };
    !terms.is_empty()
        && terms.iter().all(|term| term.as_chosen().is_some())
        && terms.iter().all_unique()
        && !proof.lines().iter().any(is_an_idea)
}

/// A law with the proof that the library has for it, which is checked again here.
fn from_the_library(evaluator: &mut Evaluator<'_>, entry: &'static Entry) -> Option<Passage> {
    let statement = telling::stated(&parse_expression(entry.rule.statement).ok()?, true);
    let Some(assertion) = entry.assertion() else {
        return Some(Passage::Law(entry.rule.name, statement, None));
    };
    let (thesis, how) = (&assertion.proposition, &assertion.justification);
    let (proof, _) =
        evaluator.with_evidence(|it| steps::prove(it, Theory::before(entry), thesis, how));
    Some(Passage::Law(
        entry.rule.name,
        statement,
        Some(telling::in_steps(&proof.ok()?, thesis, how.block.is_some())),
    ))
}
