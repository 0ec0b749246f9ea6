//! Finding some members of a class, by evaluation at chosen ordinals.

use itertools::Itertools;

use crate::budget::with_stack;
use crate::language::closure::Closure;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::instances::are_met;
use crate::language::operand::Operand;
use crate::language::syntax::{Binder, Comprehension, Domain, Expr, Form, Operator};
use crate::language::value::Value;
use crate::language::{Halt, enumerate};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::Evidence;

pub type Bounds = [(Relation, Ordinal)];

/// An ordinal, with what shows that it is a member.
pub type Member = (Ordinal, Evidence);

pub struct MemberSearch<'a> {
    /// The ordinals to try for a variable with these bounds, which they need not meet.
    pub offer: &'a dyn Fn(&Bounds) -> Vec<Ordinal>,
    /// It stops once it has so many.
    pub most: usize,
}

impl MemberSearch<'_> {
    /// Those that it finds within the budget. What is undecided or too large is passed over.
    pub fn of(&self, evaluator: &mut Evaluator<'_>, class: &Closure) -> Result<Vec<Member>, Halt> {
        let mut found = Vec::new();
        evaluator.inside(class.scope.clone(), |this| match &class.written.form {
            Form::Comprehension(set) => {
                self.instances(this, set, &set.binders, &Evidence::default(), &mut found)
            }
            Form::Chain(operator, parts) => {
                let sources = &parts[..if *operator == Operator::Sum { 1 } else { parts.len() }];
                for part in sources {
                    for (member, mut evidence) in self.of_set(this, part)? {
                        let is_in = |it: &mut Evaluator<'_>| {
                            Ok(*operator == Operator::Union || it.is_in(&member, class)?)
                        };
                        if let Some((true, own)) = attempt(this, is_in)? {
                            evidence.merge(own);
                            found.push((member, evidence));
                        }
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        })?;
        Ok(found)
    }

    fn of_set(&self, evaluator: &mut Evaluator<'_>, set: &Expr) -> Result<Vec<Member>, Halt> {
        const ENDS: usize = 100;
        let Some((value, evidence)) = attempt(evaluator, |this| this.evaluate(set))? else {
            return Ok(Vec::new());
        };
        let mut members = match value {
            Value::Class(class) => with_stack(|| {
                Self { most: self.most.max(ENDS), ..*self }.of(evaluator, Closure::of(&class))
            })?,
            Value::Ordinal(end) => self.within(&[(Relation::LESS, end)]),
            value => {
                let value = enumerate::written_out(&mut evaluator.context, value, &set.span)?;
                let listed = Operand { value, span: &set.span }.set()?.clone();
                let ends = listed.iter().take(ENDS).chain(listed.greatest(ENDS as u64));
                let member = |value| {
                    Operand { value, span: &set.span }
                        .ordinal()
                        .map(|it| (it.clone(), Evidence::default()))
                };
                ends.map(member).try_collect()?
            }
        };
        for (_, own) in &mut members {
            own.merge(evidence.clone());
        }
        Ok(members)
    }

    fn within(&self, bounds: &Bounds) -> Vec<Member> {
        let offered = (self.offer)(bounds).into_iter().filter(|it| are_met(bounds, it));
        offered.map(|it| (it, Evidence::default())).collect()
    }

    fn instances(
        &self,
        evaluator: &mut Evaluator<'_>,
        set: &Comprehension,
        binders: &[Binder],
        so_far: &Evidence,
        found: &mut Vec<Member>,
    ) -> Result<(), Halt> {
        let Some((binder, rest)) = binders.split_first() else {
            let member = |this: &mut Evaluator<'_>| match &set.condition {
                Some(condition) if !this.judge(condition)?.holds => Ok(None),
                _ => Ok(Some(this.operand(&set.values[0])?.ordinal()?.clone())),
            };
            if let Some((Some(member), mut evidence)) = attempt(evaluator, member)? {
                evidence.merge(so_far.clone());
                found.push((member, evidence));
            }
            return Ok(());
        };
        let values = |this: &mut Evaluator<'_>| match &binder.domain {
            Domain::Ordinals(bounds) => Ok(self.within(&this.bounds(bounds)?)),
            Domain::Set(range) => self.of_set(this, range),
        };
        let (values, mut range) = attempt(evaluator, values)?.unwrap_or_default();
        range.merge(so_far.clone());
        // The later variables leave room for more than one value of the first.
        let width =
            if set.binders.len() == binders.len() { usize::MAX } else { self.most.isqrt() + 1 };
        for (value, mut evidence) in values.into_iter().take(width) {
            if found.len() >= self.most || evaluator.budget().spend(1e-5).is_err() {
                break;
            }
            evidence.merge(range.clone());
            evaluator.with(&binder.name, value.into(), |this| {
                with_stack(|| self.instances(this, set, rest, &evidence, found))
            })?;
        }
        Ok(())
    }
}

/// The result of some work with its evidence, unless it is unknown or exceeds a limit of size.
fn attempt<'a, T>(
    evaluator: &mut Evaluator<'a>,
    work: impl FnOnce(&mut Evaluator<'a>) -> Result<T, Halt>,
) -> Result<Option<(T, Evidence)>, Halt> {
    match evaluator.under(evaluator.budget().portion(0.5), |this| this.with_evidence(work)) {
        (Ok(result), evidence) => Ok(Some((result, evidence))),
        (Err(Halt::Error(error)), _) if error.fault().is_limit => Ok(None),
        (Err(Halt::Unknown(unknown)), _) if !unknown.is_final() => Ok(None),
        (Err(halt), _) => Err(halt),
    }
}
