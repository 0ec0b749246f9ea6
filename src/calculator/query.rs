//! The statements that ask about one expression: a bare one, `explain`, `show` and `strategy`.

use std::sync::Arc;

use super::account::account;
use super::arithmetic;
use super::report::{Evaluation, Outcome};
use crate::language::binding::Binding;
use crate::language::closure::Closure;
use crate::language::comprehension::instance;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::judgement::{Judgement, describe};
use crate::language::numbering::note_if_counted_from_one;
use crate::language::rules::EVALUATION;
use crate::language::syntax::{Assertion, Command, Definitions, Expr, Justification};
use crate::language::value::Value;
use crate::language::{Error, Halt};
use crate::laws::Theory;
use crate::proof::{Argument, Derivation, Unknown, by_host, message};
use crate::prover;

/// Reports an unknown as the value of the statement, and passes an error on.
pub(super) fn unknown_value(halt: Halt) -> Result<Outcome, Error> {
    match halt {
        Halt::Unknown(unknown) => Ok(Outcome::Value(unknown.into())),
        Halt::Error(error) => Err(error),
    }
}

/// A value, or for a position who wins it and how.
pub(super) fn answer(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    expr: &Expr,
) -> Result<Outcome, Error> {
    let (evaluation, _) = conclude(evaluator, theory, expr, &Justification::default(), true)?;
    Ok(presented(evaluator, expr, evaluation))
}

/// A value alone, even if it is a position.
pub(super) fn value(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    expr: &Expr,
) -> Result<Outcome, Error> {
    let (evaluation, _) = conclude(evaluator, theory, expr, &Justification::default(), true)?;
    Ok(Outcome::Value(evaluation.printable(&mut evaluator.context)))
}

/// A proposition is judged as a claim would be.
fn conclude(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    expr: &Expr,
    justification: &Justification,
    expected: bool,
) -> Result<(Evaluation, Option<Judgement>), Error> {
    if justification.is_empty() && !expr.is_proposition() {
        let shown = evaluator.with_evidence(|this| match this.evaluate(expr)? {
            Value::Class(class) => {
                note_other_values(this, Closure::of(&class));
                prover::with_first_members(this, theory, &class)
            }
            value => Ok(value),
        });
        return Ok((Evaluation::of(shown)?, None));
    }
    let (judged, evidence) =
        evaluator.with_evidence(|this| prover::judge(this, theory, expr, justification, expected));
    let judgement = judged.as_ref().ok().cloned();
    Ok((Evaluation::of((judged.map(|it| it.holds.into()), evidence))?, judgement))
}

/// A class prints as it was written, but a name in it may mean something else here.
fn note_other_values(evaluator: &mut Evaluator<'_>, class: &Closure) {
    let is_current = |(name, value): &&(Arc<str>, Value)| matches!(evaluator.names().binding(name), Some(Binding::Bound(it)) if it.value.as_ref().is_ok_and(|it| it == value));
    let others: Vec<_> =
        class.scope.variables.iter().filter(|it| !is_current(it)).cloned().collect();
    if !others.is_empty() {
        evaluator.context.note(message!("in this class, {}", describe(&instance(&others))));
    }
}

fn presented(evaluator: &mut Evaluator<'_>, expr: &Expr, evaluation: Evaluation) -> Outcome {
    match evaluation.printable(&mut evaluator.context) {
        Evaluation { value: Ok(Value::Position(position)), evidence } => {
            Outcome::Position(evaluator.context.inquiry.analyse(&position), evidence)
        }
        evaluation @ Evaluation { value: Ok(Value::Truth(false)), .. } => {
            note_if_counted_from_one(evaluator, expr);
            Outcome::Value(evaluation)
        }
        evaluation => {
            if matches!(&evaluation.value, Ok(Value::Generated(set)) if set.written.is_none()) {
                evaluator.context.note(message!(
                    "this set is too large to write out; `count` counts it, and `table` lists {}",
                    by_host("it as CSV", "the members that a `where` picks")
                ));
            }
            Outcome::Value(evaluation)
        }
    }
}

/// The answer, with every step to it.
pub(super) fn explain(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    Assertion { proposition: expr, justification, .. }: &Assertion,
    expected: bool,
) -> Result<Outcome, Error> {
    let (evaluation, judgement) = conclude(evaluator, theory, expr, justification, expected)?;
    // A proof that follows its author is shown as it is.
    let is_authored = |judgement: &Judgement| {
        judgement.holds == expected && (!justification.is_empty() || theory.is_inside_the_library())
    };
    let is_decided = judgement.is_some();
    let judgement = judgement.filter(|it| !is_authored(it));
    let told = judgement.and_then(|it| account(evaluator, theory, expr, &it, &evaluation.evidence));
    // A limit may have cut the telling short, and half a proof must not pass for a whole one.
    let evaluation = match evaluator.budget().check() {
        Err(stop) if is_decided => Unknown::from(stop).into(),
        _ => evaluation,
    };
    let told = told.filter(|_| evaluation.value.is_ok());
    let outcome = presented(evaluator, expr, evaluation);
    let steps = told.map_or_else(|| steps(&outcome, expr.span.quote()), |step| vec![step]);
    let working = match &outcome {
        Outcome::Value(Evaluation { value: Ok(value), evidence }) if evidence.is_empty() => {
            arithmetic::working(evaluator, expr, value)
        }
        _ => None,
    };
    Ok(Outcome::Explain(Box::new(outcome), steps, working))
}

/// `show` or `strategy`.
pub(super) fn command(
    evaluator: &mut Evaluator<'_>,
    command: Command,
    expr: &Expr,
) -> Result<Outcome, Error> {
    let position = match evaluator.operand(expr) {
        Ok(operand) => operand.position()?.clone(),
        Err(halt) => return unknown_value(halt),
    };
    if let Err(stop) = Value::Position(position.clone()).prepare_to_print() {
        return unknown_value(stop.into());
    }
    let inquiry = &mut evaluator.context.inquiry;
    if command == Command::Strategy {
        return Ok(Outcome::Strategy(Box::new(inquiry.strategy(&position))));
    }
    let moves = inquiry.under(inquiry.budget.with_step_budget(1.0), |inquiry| {
        inquiry.moves(&position).map_err(|unknown| match inquiry.winner(&position) {
            Ok(winner) => unknown
                .reworded(|reason| message!("the {} player wins, but {}", winner.value, reason)),
            Err(_) => unknown,
        })
    });
    Ok(Outcome::Show(position, moves))
}

/// The derivations that `explain` shows for the expression `text`.
fn steps(outcome: &Outcome, text: Argument) -> Vec<Derivation> {
    match outcome {
        Outcome::Position(analysis, evidence) => evidence
            .steps()
            .into_iter()
            .chain(analysis.derivations().into_iter().cloned())
            .collect(),
        Outcome::Value(Evaluation { value: Ok(value), evidence }) if evidence.is_empty() => {
            vec![EVALUATION.step(message!(
                "{} is {}, and no result about the game is needed",
                text,
                value
            ))]
        }
        Outcome::Value(evaluation) => evaluation.evidence.steps(),
        _ => Vec::new(),
    }
}
