//! The statements `claim`, `refute` and `explain "LABEL"`, and what a session keeps of its claims.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::help::{Entry, Page};
use super::query::explain;
use super::report::{Claim, Evaluation, Outcome};
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::names::Names;
use crate::language::numbering::note_if_counted_from_one;
use crate::language::syntax::{Assertion, Form, Label, Statement};
use crate::language::value::Value;
use crate::language::{Error, Halt, Span};
use crate::laws::{Cited, Lemmas, Record, Theory};
use crate::logic::Law;
use crate::proof::{Basis, Unknown};
use crate::prover;

pub(super) fn claim(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    assertion: &Assertion,
    expected: bool,
) -> Result<Outcome, Error> {
    let (truth, judgement, basis): (Result<_, Unknown>, _, _) =
        match evaluator.with_evidence(|this| {
            prover::judge(this, theory, &assertion.proposition, &assertion.justification, expected)
        }) {
            (Ok(judgement), evidence) => (Ok(judgement.holds), judgement, evidence.basis()),
            (Err(Halt::Unknown(unknown)), _) => (Err(unknown), false.into(), None),
            (Err(Halt::Error(error)), _) => return Err(error),
        };
    if expected && matches!(truth, Ok(false)) {
        note_if_counted_from_one(evaluator, &assertion.proposition);
    }
    let text = |span: &Span| span.text().to_owned();
    let values = judgement.values.into_iter().filter(|(_, value)| value.prepare_to_print().is_ok());
    let values = values.map(|(span, value)| (text(&span), value)).collect();
    Ok(Outcome::Claim(Claim {
        expected,
        is_lemma: expected && matches!(truth, Ok(true)) && is_worth_keeping(assertion),
        label: assertion.label.as_ref().map(|label| label.text.clone()),
        proposition: text(&assertion.proposition.span),
        truth,
        instance: judgement.instance,
        values,
        basis,
    }))
}

/// Whether a claim has a label or a variable.
fn is_worth_keeping(Assertion { label, proposition, .. }: &Assertion) -> bool {
    label.is_some()
        || proposition.descendants().any(|part| match &part.form {
            Form::Call(callee, _) => callee.definition().is_some_and(|it| it.body.is_proposition()),
            _ => part.may_range_over_ordinals(),
        })
}

/// How a proposition was settled, as far as later claims depend on it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Settled {
    pub is_lemma: bool,
    pub basis: Option<Basis>,
}

impl Settled {
    /// `None` unless the outcome is that of a claim, or explains a value.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        match outcome {
            Outcome::Claim(claim) => Some(Self { is_lemma: claim.is_lemma, basis: claim.basis }),
            Outcome::Explain(subject, ..)
                if let Outcome::Value(Evaluation { value, evidence }) = &**subject =>
            {
                let is_lemma = matches!(value, Ok(Value::Truth(true)));
                Some(Self { is_lemma, basis: evidence.basis() })
            }
            _ => None,
        }
    }
}

/// What a session keeps of a statement.
pub(super) struct Kept {
    label: Option<String>,
    law: Option<Law>,
    record: Option<Record>,
}

impl Kept {
    /// `None` unless the statement is a claim, or explains one that has a label.
    pub fn of(
        evaluator: &mut Evaluator<'_>,
        statement: &Statement,
        Settled { is_lemma, basis }: Settled,
    ) -> Option<Self> {
        let (assertion, expected) = match statement {
            Statement::Claim { assertion, expected } => (assertion, *expected),
            Statement::Explain(assertion) if assertion.label.is_some() => (assertion, true),
            _ => return None,
        };
        let (proposition, label) =
            (&assertion.proposition, assertion.label.as_ref().map(|it| it.text.clone()));
        let law = is_lemma.then(|| {
            let place = || format!("the claim on {}", proposition.span.source.place(0));
            prover::lemma(evaluator, proposition, label.clone().unwrap_or_else(place).into(), basis)
        });
        let names = || evaluator.names().mentioned_in(assertion.expressions());
        let record = label.is_some().then(|| Record {
            assertion: Arc::clone(assertion),
            expected,
            names: names(),
        });
        Some(Self { label, law, record })
    }

    /// Adds it to the lemmas, and says whether they had room for it.
    pub fn add_to(self, lemmas: &mut Lemmas, room: u64) -> bool {
        let has_room = lemmas.weight() <= room;
        lemmas.add(
            self.label.as_deref(),
            self.law.filter(|_| has_room),
            self.record.filter(|_| has_room),
        );
        has_room || self.label.is_none()
    }
}

/// An earlier claim or a law, which `explain` judges again from what came before it.
pub(super) struct Recalled<'a> {
    assertion: Arc<Assertion>,
    expected: bool,
    pub names: Cow<'a, Names>,
    pub theory: Theory<'a>,
}

impl<'a> Recalled<'a> {
    /// An axiom has no proof, so it gives its page of help instead.
    pub fn new(session: Theory<'a>, label: &Label) -> Result<Result<Self, Page>, Error> {
        Ok(Ok(match session.cited(label)? {
            Cited::Claim(Record { assertion, expected, names }, theory) => Self {
                assertion: assertion.clone(),
                expected: *expected,
                names: Cow::Borrowed(names),
                theory,
            },
            Cited::Law(entry) => {
                let Some(assertion) = entry.assertion() else {
                    return Ok(Err(Page(vec![Entry::Rule(entry.rule)])));
                };
                Self {
                    assertion,
                    expected: true,
                    names: Cow::default(),
                    theory: Theory::before(entry),
                }
            }
        }))
    }

    pub fn explain(&self, evaluator: &mut Evaluator<'_>) -> Result<Outcome, Error> {
        explain(evaluator, self.theory, &self.assertion, self.expected)
    }
}
