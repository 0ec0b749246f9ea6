//! Why a proposition has its truth value: its parts that settle it, each worked out or proved.

use std::sync::Arc;

use itertools::Itertools;

use super::arithmetic;
use crate::budget::with_stack;
use crate::language::builtins::Builtin;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::judgement::Judgement;
use crate::language::rules::EVALUATION;
use crate::language::syntax::{Expr, Form, Justification, Operator, Quantified};
use crate::laws::Theory;
use crate::proof::exposition::{Grounds, Passage};
use crate::proof::{Derivation, Evidence, Math, message};
use crate::prover::{self, PROOF, stated, value_of};

/// The step that tells it. `None` if the steps of the evidence tell it better, as they do for a search.
pub(super) fn account(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    proposition: &Expr,
    judgement: &Judgement,
    evidence: &Evidence,
) -> Option<Derivation> {
    let mut account = Account { theory, sources: Vec::new() };
    let judged = (judgement.clone(), evidence.clone());
    let (passages, _) = evaluator.with_evidence(|it| account.of(it, proposition, &judged, true));
    let passages = passages
        .filter(|it| !matches!(&it[..], [Passage::Assert(_, why)] if why.cited.is_empty()))?;
    let rule = if evidence.basis().is_some() { &PROOF } else { &EVALUATION };
    let step = rule.step(prover::verdict(proposition, judgement.holds)).counting(evidence);
    Some(
        step.using(account.sources.into_iter().unique_by(|it| it.about().to_string()))
            .told_as(passages),
    )
}

struct Account<'t> {
    theory: Theory<'t>,
    /// The laws that it cites.
    sources: Vec<Derivation>,
}

type Judged = (Judgement, Evidence);

impl Account<'_> {
    fn judge(&self, evaluator: &mut Evaluator<'_>, expr: &Expr) -> Option<Judged> {
        let how = Justification::default();
        let (judged, evidence) =
            evaluator.with_evidence(|it| prover::judge(it, self.theory, expr, &how, true));
        Some((judged.ok()?, evidence))
    }

    /// `is_all` says that nothing else is to be shown, so that the passages need not say what they show.
    fn of(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        expr: &Expr,
        judged: &Judged,
        is_all: bool,
    ) -> Option<Vec<Passage>> {
        let (Judgement { holds, .. }, evidence) = judged;
        with_stack(|| match &expr.ungrouped().form {
            Form::Unique(unique) => self.of(evaluator, &unique.meaning, judged, is_all),
            Form::Not(inner) => {
                let judged = self.judge(evaluator, inner)?;
                self.of(evaluator, inner, &judged, is_all)
            }
            Form::Chain(
                operator @ (Operator::And | Operator::Or | Operator::Implies | Operator::Iff),
                parts,
            ) => {
                let mut all = Vec::new();
                for (place, part) in parts.iter().enumerate() {
                    let own = self.judge(evaluator, part)?;
                    if *operator != Operator::Iff
                        && own.0.holds == operator.settled_by(place, parts.len())
                    {
                        return self.of(evaluator, part, &own, is_all);
                    }
                    all.push((part, own));
                }
                let all = all.iter().map(|(part, own)| self.of(evaluator, part, own, false));
                let mut all = all.collect::<Option<Vec<_>>>()?.concat();
                let grounds = Grounds { follows: true, ..Grounds::default() };
                all.extend(
                    (*operator == Operator::Iff)
                        .then(|| Passage::Assert(stated(expr, *holds), grounds)),
                );
                Some(all)
            }
            Form::Quantified(whole) if evidence.basis().is_none() && *holds != whole.decisive => {
                let cited = vec![message!("by working out each of the finitely many cases")];
                Some(vec![Passage::Assert(
                    stated(expr, *holds),
                    Grounds { cited, ..Grounds::default() },
                )])
            }
            Form::Quantified(whole) => {
                let proof = self.at_the_instance(evaluator, whole, &judged.0).or_else(|| {
                    let (passages, sources) =
                        prover::retold(evaluator, self.theory, expr, *holds, evidence)?;
                    self.sources.extend(sources);
                    Some(passages)
                })?;
                Some(if is_all { proof } else { vec![Passage::Claim(stated(expr, *holds), proof)] })
            }
            _ if !evidence.is_empty() => None,
            _ => {
                let working = arithmetic::working(evaluator, expr, &(*holds).into());
                let laws =
                    working.iter().flat_map(|it| &it.steps).filter_map(|it| it.justification.law());
                self.sources.extend(laws.map(|law| law.step(message!("{}", law.name))));
                let chain = working.and_then(|it| it.as_chain(*holds));
                let mut passages =
                    expr.descendants().filter_map(|it| lattice_paths(evaluator, it)).collect_vec();
                let (statement, follows) = (stated(expr, *holds), !passages.is_empty());
                let is_said = matches!(&passages[..], [Passage::Assert(own, _)] if own.to_string() == statement.to_string());
                let plain = (!is_said)
                    .then(|| Passage::Assert(statement, Grounds { follows, ..Grounds::default() }));
                passages.extend(chain.or(plain));
                Some(passages)
            }
        })
    }

    /// The witness or the counterexample, and why it is one.
    fn at_the_instance(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        whole: &Quantified,
        judgement: &Judgement,
    ) -> Option<Vec<Passage>> {
        let instance = judgement
            .instance
            .get(..whole.binders.len())
            .filter(|_| judgement.holds == whole.decisive)?;
        let value =
            |(name, given): &(String, Math)| Some((Arc::from(name.as_str()), value_of(given)?));
        let values: Vec<_> = instance.iter().map(value).collect::<Option<_>>()?;
        let mut passages = evaluator.with_all(values, |evaluator| {
            let judged = self.judge(evaluator, &whole.body)?;
            self.of(evaluator, &whole.body, &judged, true)
        })?;
        let taken = instance.iter().map(|(name, value)| (name.as_str().into(), value.clone()));
        passages.insert(0, Passage::Take(taken.collect()));
        Some(passages)
    }
}

/// Why a rectangle holds as many positions as it does, if the expression counts those.
fn lattice_paths(evaluator: &mut Evaluator<'_>, expr: &Expr) -> Option<Passage> {
    fn argument(expr: &Expr, function: Builtin) -> Option<&Expr> {
        let Form::Call(callee, arguments) = &expr.ungrouped().form else { return None };
        arguments.first().filter(|_| callee.builtin() == Some(function))
    }
    let board = argument(argument(expr, Builtin::Count)?, Builtin::Positions)?;
    let Form::Chain(Operator::Times, sides) = &board.ungrouped().form else { return None };
    let mut number = |expr| evaluator.operand(expr).ok()?.ordinal().ok().cloned();
    let (count, (rows, columns)) =
        (number(expr)?, sides.iter().map(|it| number(it)?.to_u64()).collect_tuple()?);
    let (rows, columns) = rows.zip(columns)?;
    let reason = message!(
        "the edge of a position is a path of {} steps down and {} across, and all $C({}, {})$ such paths but one leave a cell",
        rows,
        columns,
        rows.checked_add(columns)?,
        rows
    );
    Some(Passage::Assert(
        message!("${} = {}$", expr, &count),
        Grounds { cited: vec![reason], ..Grounds::default() },
    ))
}
