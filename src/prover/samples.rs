//! Looking for a decisive instance among likely ordinals.

use std::any::Any;
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::members::{Bounds, MemberSearch};
use super::small::normal_forms;
use crate::budget::{Budget, poll, with_stack};
use crate::language::builtins::Builtin;
use crate::language::closure::Closure;
use crate::language::context::InContext;
use crate::language::enumerate::members;
use crate::language::evaluator::Evaluator;
use crate::language::instances::{are_met, decided, interval, range_bounds};
use crate::language::judgement::{Instance, Judgement, describe, in_instance};
use crate::language::operand::Operand;
use crate::language::syntax::{Binder, Callee, Domain, Expr, Form, Operator, Quantified};
use crate::language::value::Value;
use crate::language::{Error, Halt};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Evidence, Math, Message, message};
use crate::term::Term;
use crate::theorems::landmarks;

const MOST_INSTANCES: usize = 20_000;
const MOST_KEPT: usize = 3_000;
const MOST_SUSPECTS: usize = 2;
const MOST_ROUNDS: usize = 3_000;

/// Why sampling ends early: a decisive instance, a halt, or `None` if the budget is spent.
type SamplingEnd = Result<Option<Judgement>, Halt>;

/// Where the candidates for the binders come from.
enum Pool<'a> {
    /// These ordinals, and then growing ones.
    Likely(Vec<Ordinal>),
    /// One ordinal for each binder.
    Instance(&'a [Ordinal]),
}

struct Sampler<'a> {
    whole: &'a Quantified,
    binders: &'a [Binder],
    pool: Pool<'a>,
    /// The candidates of the first binder so far, which depend on no choice.
    outermost: Rc<[Value]>,
    /// How many of them were asked for, and what it rests on that they are in the range.
    asked: (usize, Evidence),
    chosen: Vec<Value>,
    seen: HashSet<Vec<Ordinal>>,
    tried: usize,
    summary: Summary,
}

pub enum Sampled {
    Decisive(Judgement),
    Inconclusive(Summary),
}

/// What the instances gave, when none was decisive.
#[derive(Default)]
pub struct Summary {
    /// The first of the instances that stayed unknown.
    pub suspects: Vec<Vec<Ordinal>>,
    /// The first instances that were tried, if all their values are ordinals.
    pub instances: Vec<Vec<Ordinal>>,
    /// How many were evaluated and were not decisive.
    pub ordinary: usize,
    pub unknown: usize,
    pub first_unknown: Option<Message>,
    /// It does not end the search, since another instance may be decisive.
    pub first_error: Option<Error>,
}

/// Evaluates instances until one is decisive or the budget is spent. The `hints` are tried early.
pub fn sample(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    hints: &[Ordinal],
    budget: Budget,
) -> Result<Sampled, Halt> {
    let likely = evaluator.under(budget.clone(), |it| likely_ordinals(it, whole, binders, hints));
    draw(evaluator, whole, binders, Pool::Likely(likely), budget)
}

/// The judgement that the instance with these values gives, if it is in the range and is decisive.
pub fn confirm(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    values: &[Ordinal],
    budget: Budget,
) -> Result<Option<Judgement>, Halt> {
    Ok(match draw(evaluator, whole, binders, Pool::Instance(values), budget)? {
        Sampled::Decisive(judgement) => Some(judgement),
        Sampled::Inconclusive(_) => None,
    })
}

fn draw(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    pool: Pool<'_>,
    budget: Budget,
) -> Result<Sampled, Halt> {
    let rounds = if matches!(pool, Pool::Instance(_)) { 1 } else { MOST_ROUNDS };
    let (end, summary) = evaluator.under(budget, |this| {
        let (outermost, asked, chosen, seen, tried, summary) = Default::default();
        let mut sampler =
            Sampler { whole, binders, pool, outermost, asked, chosen, seen, tried, summary };
        let end = (0..rounds).try_for_each(|round| sampler.choose(this, round, false));
        (end.break_value().unwrap_or(Ok(None)), sampler.summary)
    });
    let halt = match (end, evaluator.budget().check()) {
        (Ok(Some(judgement)), _) => return Ok(Sampled::Decisive(judgement)),
        (Ok(None), Ok(())) => return Ok(Sampled::Inconclusive(summary)),
        (Ok(None), Err(stop)) => stop.into(),
        (Err(halt), _) => halt,
    };
    Err(summary.first_error.map_or(halt, Halt::from))
}

/// The smallest ordinals, the claim's own constants with their neighbours, and one of each shape.
fn likely_ordinals(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    hints: &[Ordinal],
) -> Vec<Ordinal> {
    const MOST_CONSTANTS: usize = 12;
    let bounds = binders.iter().flat_map(|binder| binder.domain.expressions());
    let parts = bounds.chain([&whole.body]).flat_map(Expr::descendants);
    let is_costly = |part: &Expr| match part.form {
        Form::Call(
            Callee::Builtin(
                Builtin::Epsilon
                | Builtin::Veblen
                | Builtin::Gamma
                | Builtin::Aleph
                | Builtin::Tower,
            ),
            _,
        ) => false,
        ref form => matches!(form, Form::Call(..)),
    };
    let arithmetic = parts.filter(|part| match &part.form {
        Form::Ordinal(_) | Form::Name(_) => true,
        Form::Chain(Operator::Sum | Operator::Product | Operator::Power, _) => {
            !part.descendants().any(is_costly)
        }
        Form::Call(..) => !part.descendants().any(is_costly),
        _ => false,
    });
    let arithmetic = arithmetic.take(20 * MOST_CONSTANTS).take_while(|_| poll(0).is_ok());
    // To evaluate a variable would only cost an error message.
    let inner = whole.body.descendants().flat_map(|part| match &part.form {
        Form::Quantified(inner) => &inner.binders[..],
        _ => &[],
    });
    let variables = binders.iter().chain(inner).map(|binder| &*binder.name).collect_vec();
    let arithmetic = arithmetic.filter(|part| !part.mentions(|name| variables.contains(&name)));
    let constants =
        arithmetic.filter_map(|part| match evaluator.silently(|this| this.evaluate(part)) {
            Ok(Value::Ordinal(constant)) => Some(constant),
            _ => None,
        });
    let constants = constants.unique_with_hasher(FxBuildHasher).take(MOST_CONSTANTS).collect_vec();
    let pairs = constants.iter().filter(|constant| **constant > 1).take(3).permutations(2);
    let products = pairs.filter_map(|pair| pair[0].checked_mul(pair[1]).ok()).collect_vec();
    let omega = Ordinal::omega();
    let shapes = [
        &omega + &omega,
        Ordinal::omega_to(2.into()),
        Ordinal::omega_to(Ordinal::omega_to(omega.clone())),
    ];
    let fixed_points = fixed_points(&constants);
    let is_about_large_ordinals = whole.body.descendants().any(|part| {
        matches!(
            part.form,
            Form::Call(
                Callee::Builtin(
                    Builtin::Veblen | Builtin::Gamma | Builtin::Card | Builtin::Cofinality
                ),
                _
            )
        )
    });
    let marks = constants
        .into_iter()
        .flat_map(|constant| [constant.clone(), constant.successor()])
        .chain(hints.iter().cloned())
        .collect_vec();
    let landmarks = landmarks().into_iter().chain(shapes).collect_vec();
    let neighbours = (marks.iter().chain(landmarks.iter().sorted()))
        .flat_map(|mark| [Some(mark.successor()), mark.predecessor(), Some(mark + &omega)]);
    (0..4)
        .map_into()
        .chain(marks.iter().cloned())
        .chain(fixed_points.iter().filter(|it| is_about_large_ordinals && it.is_limit()).cloned())
        .chain(landmarks.iter().cloned())
        .chain(neighbours.flatten())
        .chain(products)
        .chain(fixed_points.iter().cloned())
        .unique_with_hasher(FxBuildHasher)
        .collect()
}

/// ε₀, ω₁, ζ₀, Γ₀ and ω_ω, and one of each kind above these constants, each with its successor.
fn fixed_points(constants: &[Ordinal]) -> Vec<Ordinal> {
    let last = constants.iter().max().and_then(Ordinal::last_epsilon);
    let points = [None].into_iter().chain(last.map(Some)).flat_map(|last| {
        let (below, above) =
            (last.cloned().unwrap_or_default(), last.map(Ordinal::successor).unwrap_or_default());
        [
            below.next_epsilon(),
            Ordinal::aleph(&below.successor()),
            Ordinal::veblen(&2.into(), &above),
            Ordinal::gamma(&above),
            Ordinal::aleph(&(&below + &Ordinal::omega())),
        ]
    });
    points.flatten().flat_map(|point| [point.clone(), point.successor()]).collect()
}

/// ω·k + n for small k and n, the smallest pairs first.
fn below_omega_squared() -> impl Iterator<Item = Ordinal> {
    let pairs = (1..24_u64).flat_map(|sum| (1..=sum).map(move |k| (k, sum - k)));
    pairs.map(|(k, n)| Ordinal::monomial(Ordinal::one(), k.into()) + n.into())
}

/// The first of the other normal forms, by size.
fn beyond_omega_squared() -> impl Iterator<Item = Ordinal> {
    let is_beyond = |form: &&Ordinal| !form.is_finite() && *form.degree() > 1;
    std::iter::once_with(normal_forms).flatten().filter(is_beyond).take(100).cloned()
}

impl Sampler<'_> {
    /// Goes through the values of the next binder. A round tries the instances whose latest candidate
    /// has the index `last`, and `is_new` says whether an earlier binder has that one already.
    fn choose(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        last: usize,
        is_new: bool,
    ) -> ControlFlow<SamplingEnd> {
        let Some(binder) = self.binders.get(self.chosen.len()) else {
            return self.try_chosen(evaluator);
        };
        let first = if !is_new && self.chosen.len() + 1 == self.binders.len() { last } else { 0 };
        if evaluator.budget().spend(5e-6 + 2e-7 * last as f64).is_err() {
            return Break(Ok(None));
        }
        let find = |this: &mut Evaluator<'_>| self.at_least(this, binder, last + 1);
        let (candidates, range_evidence) = match evaluator.silently(|it| it.with_evidence(find)) {
            (Ok(candidates), evidence) => (candidates, evidence),
            (Err(halt), _) => return self.halted(halt),
        };
        let mut candidates = candidates.iter().enumerate().take(last + 1).skip(first);
        let flow = candidates.try_for_each(|(index, value)| {
            self.chosen.push(value.clone());
            let flow = evaluator.with(&binder.name, value.clone(), |this| {
                with_stack(|| self.choose(this, last, is_new || index == last))
            });
            self.chosen.pop();
            flow
        });
        // A verdict rests on the range that its instance lies in.
        if matches!(flow, Break(Ok(Some(_)))) {
            let is_first = self.chosen.is_empty();
            evaluator.context.accept(if is_first { self.asked.1.clone() } else { range_evidence });
        }
        flow
    }

    /// At least `count` candidates for the next binder, if it has so many.
    fn at_least(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        binder: &Binder,
        count: usize,
    ) -> Result<Rc<[Value]>, Halt> {
        if !self.chosen.is_empty() {
            return Ok(self.candidates(evaluator, binder, count)?.into());
        }
        if self.asked.0 < count {
            let count = count.next_power_of_two();
            let (found, mut evidence) =
                evaluator.with_evidence(|it| self.candidates(it, binder, count));
            // The evaluator has given the steps to the range already.
            evidence.truncate(0);
            (self.outermost, self.asked) = (found?.into(), (count, evidence));
        }
        Ok(Rc::clone(&self.outermost))
    }

    /// The first `count` candidates that are in the binder's range.
    fn candidates(
        &self,
        evaluator: &mut Evaluator<'_>,
        binder: &Binder,
        count: usize,
    ) -> Result<Vec<Value>, Halt> {
        let bounds = match &binder.domain {
            Domain::Ordinals(bounds) => evaluator.bounds(bounds)?,
            Domain::Set(set) => match evaluator.evaluate(set)? {
                Value::Ordinal(end) => vec![(Relation::LESS, end)],
                Value::Class(class) => {
                    return self.members_of(evaluator, Closure::of(&class), count);
                }
                Value::Generated(set) => {
                    let all = members(&mut evaluator.context, &set.enumeration)?;
                    return Ok(all.take(count).map_into().collect());
                }
                value => {
                    let set = Operand { value, span: &set.span }.set()?.clone();
                    let Some(bounds) = range_bounds(&set) else {
                        return Ok(set.iter().take(count).collect());
                    };
                    bounds.into()
                }
            },
        };
        evaluator.budget().reserve(interval(&bounds).0.weight().saturating_mul(count as u64))?;
        Ok(self.ordinals_within(&bounds, count).into_iter().map_into().collect())
    }

    fn members_of(
        &self,
        evaluator: &mut Evaluator<'_>,
        class: &Closure,
        count: usize,
    ) -> Result<Vec<Value>, Halt> {
        if let Pool::Instance(_) = self.pool {
            let own = self.ordinals_within(&[], 1).pop();
            let is_member = own.as_ref().map_or(Ok(false), |it| evaluator.is_in(it, class))?;
            return Ok(own.filter(|_| is_member).into_iter().map_into().collect());
        }
        let offer = |bounds: &Bounds| self.ordinals_within(bounds, 16 * count);
        let found = MemberSearch { offer: &offer, most: count }.of(evaluator, class)?;
        let accepted = found.into_iter().map(|(member, mut evidence)| {
            evidence.truncate(0);
            evaluator.context.accept(evidence);
            member.into()
        });
        Ok(accepted.collect())
    }

    fn ordinals_within(&self, bounds: &Bounds, count: usize) -> Vec<Ordinal> {
        let is_allowed = |value: &Ordinal| are_met(bounds, value);
        let likely = match &self.pool {
            Pool::Likely(likely) => likely,
            Pool::Instance(values) => {
                return values
                    .get(self.chosen.len())
                    .cloned()
                    .into_iter()
                    .filter(is_allowed)
                    .collect();
            }
        };
        let (low, high) = interval(bounds);
        let near_low = [low.clone(), low.successor(), &low + &Ordinal::omega()];
        let early = near_low.iter().chain(likely.iter().filter(|it| !near_low.contains(it)));
        let counting = std::iter::successors(Some(low), |n| Some(n.successor()));
        let counting = counting.take_while(|n| high.as_ref().is_none_or(|high| n < high));
        let infinite = below_omega_squared().interleave(beyond_omega_squared());
        let has_infinite = high.as_ref().is_none_or(|high| *high > Ordinal::omega());
        let later = counting
            .interleave(infinite.take_while(|_| has_infinite))
            .filter(|n| !early.clone().contains(n));
        early.clone().cloned().chain(later).filter(is_allowed).take(count).collect()
    }

    /// The chosen values, if all are ordinals.
    fn ordinals(&self) -> Option<Vec<Ordinal>> {
        let ordinal = |value: &Value| {
            if let Value::Ordinal(ordinal) = value { Some(ordinal.clone()) } else { None }
        };
        self.chosen.iter().map(ordinal).collect()
    }

    fn instance(&self) -> Instance {
        let names = self.binders.iter().map(|binder| binder.name.to_string());
        names.zip(&self.chosen).map(|(name, value)| (name, Arc::new(value.clone()) as _)).collect()
    }

    fn try_chosen(&mut self, evaluator: &mut Evaluator<'_>) -> ControlFlow<SamplingEnd> {
        let ordinals = self.ordinals();
        // An unknown infinite board would use up any budget, so most of it is kept for finite instances.
        let share = match self.pool {
            Pool::Instance(_) => 1.0,
            Pool::Likely(_) if ordinals.iter().flatten().all(Ordinal::is_finite) => 0.3,
            Pool::Likely(_) => 0.03,
        };
        if ordinals.clone().is_some_and(|ordinals| !self.seen.insert(ordinals)) {
            return Continue(());
        }
        self.summary.instances.extend(ordinals.filter(|_| self.seen.len() <= MOST_KEPT));
        self.tried += 1;
        if self.tried > MOST_INSTANCES || evaluator.budget().spend(3e-5).is_err() {
            return Break(Ok(None));
        }
        let judge =
            |this: &mut Evaluator<'_>| this.with_evidence(|this| this.judge(&self.whole.body));
        match evaluator.under(evaluator.budget().portion(share), judge) {
            (Ok(found), evidence) if found.holds == self.whole.decisive => Break(Ok(Some(
                decided(&mut evaluator.context, self.whole, self.instance(), found, evidence),
            ))),
            (Ok(_), _) => {
                self.summary.ordinary += 1;
                Continue(())
            }
            (Err(halt), _) => self.halted(halt),
        }
    }

    /// A sample that is too large to evaluate counts as unknown, since the claim is not at fault.
    fn halted(&mut self, halt: Halt) -> ControlFlow<SamplingEnd> {
        let reason = match halt {
            Halt::Error(error) if error.fault().is_limit => error.fault().message.clone(),
            Halt::Error(error) => {
                if self.summary.first_error.is_none() {
                    self.summary.first_error = Some(in_instance(error, &self.instance()));
                }
                return Continue(());
            }
            Halt::Unknown(unknown) if unknown.is_final() => return Break(Err(unknown.into())),
            Halt::Unknown(unknown) => unknown.reason,
        };
        self.summary.unknown += 1;
        let is_kept =
            self.chosen.len() == self.binders.len() && self.summary.unknown <= MOST_SUSPECTS;
        self.summary.suspects.extend(self.ordinals().filter(|_| is_kept));
        if self.summary.first_unknown.is_none() {
            self.summary.first_unknown =
                Some(message!("for {}, {}", describe(&self.instance()), reason));
        }
        Continue(())
    }
}

/// The value that an instance gives to a name. A proof may give it a term instead, which counts if it is
/// a constant.
pub fn value_of(given: &Math) -> Option<Value> {
    let given: &dyn Any = &**given;
    let constant = || Some(given.downcast_ref::<Term>()?.as_constant()?.clone().into());
    given.downcast_ref::<Value>().cloned().or_else(constant)
}
