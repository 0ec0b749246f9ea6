//! Going through every instance of some binders, for a set, a table or a plot.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::context::InContext;
use super::instances::Population;
use super::judgement::{Evaluation, Instance, describe, in_instance};
use super::operand::set_fault;
use super::rules::INSTANCES;
use super::scope::Scope;
use super::syntax::{Binder, Comprehension, Expr};
use super::value::{PartialSet, Set, SetError, Value};
use super::{Error, Halt, Span};
use crate::budget::{Progress, with_stack};
use crate::proof::{Evidence, Unknown, message};

/// What the loop needs of an evaluator.
pub trait Evaluate<'a>: InContext<'a> {
    fn scope(&mut self) -> &mut Scope;

    /// The set of a binder's values, unless they are not finitely many.
    fn finite_domain(&mut self, binder: &Binder) -> Result<Option<Value>, Halt>;

    fn holds(&mut self, proposition: &Expr) -> Result<bool, Halt>;

    fn member(&mut self, expr: &Expr) -> Result<Value, Halt>;
}

/// One instance that meets the condition, or may.
pub struct Row<'r> {
    /// The values of the binders. They end early at one whose range is unknown.
    pub at: &'r [(Arc<str>, Value)],
    /// One for each expression, or else why it is unknown whether there is such an instance.
    pub values: Result<Vec<Result<Evaluation, Error>>, Unknown>,
}

pub fn instance(at: &[(Arc<str>, Value)]) -> Instance {
    at.iter().map(|(name, value)| (name.to_string(), Arc::new(value.clone()) as _)).collect()
}

/// Hands over each row as soon as it is known. An `Err` means that the rows were cut short.
pub fn each_row<'a, E: Evaluate<'a>>(
    this: &mut E,
    whole: &Comprehension,
    take: &mut dyn FnMut(Row<'_>) -> Result<(), Halt>,
) -> Result<(), Halt> {
    RowLoop::new(whole, this.scope()).descend(this, take)
}

struct RowLoop<'w> {
    whole: &'w Comprehension,
    /// How many variables are not its own.
    outer: usize,
    is_outermost: bool,
    /// Whether it has stopped at a range that is not finite.
    is_endless: Cell<bool>,
}

impl<'w> RowLoop<'w> {
    fn new(whole: &'w Comprehension, scope: &Scope) -> Self {
        let (outer, is_outermost) = (scope.variables.len(), scope.is_outermost());
        Self { whole, outer, is_outermost, is_endless: Cell::new(false) }
    }

    fn descend<'a, E: Evaluate<'a>>(
        &self,
        this: &mut E,
        take: &mut dyn FnMut(Row<'_>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let level = this.scope().variables.len() - self.outer;
        let values = match self.whole.binders.get(level) {
            Some(binder) => self.go_through(this, binder, level, take).map(|()| None),
            None => self.values(this),
        };
        let at = &this.scope().variables[self.outer..];
        match values {
            Ok(None) => Ok(()),
            Ok(Some(values)) => take(Row { at, values: Ok(values) }),
            Err(Stopped::Here(Halt::Unknown(unknown))) if !unknown.is_final() => {
                take(Row { at, values: Err(unknown) })
            }
            Err(Stopped::Here(Halt::Error(error))) if !at.is_empty() => {
                Err(in_instance(error, &instance(at)).into())
            }
            Err(Stopped::Here(halt) | Stopped::Below(halt)) => Err(halt),
        }
    }

    fn go_through<'a, E: Evaluate<'a>>(
        &self,
        this: &mut E,
        binder: &Binder,
        level: usize,
        take: &mut dyn FnMut(Row<'_>) -> Result<(), Halt>,
    ) -> Result<(), Stopped> {
        let (population, doubt) = match this.finite_domain(binder)? {
            Some(Value::Set(set)) => (Population::of(&set), None),
            Some(Value::AtLeast(set)) => (Population::of(&set.found), Some(set.reason.clone())),
            Some(Value::Generated(set)) => {
                (Population::generated(this.context(), &set.enumeration).map_err(Halt::from)?, None)
            }
            _ => {
                self.is_endless.set(true);
                return Err(Stopped::Here(not_finite(binder).into()));
            }
        };
        let (mut prefetch, total) = (population.prefetch(), population.count);
        let with = |this: &mut E, value, take: &mut dyn FnMut(Row<'_>) -> Result<(), Halt>| {
            this.scope().variables.push((Arc::clone(&binder.name), value));
            let result = with_stack(|| self.descend(this, take));
            this.scope().variables.pop();
            result
        };
        for (value, done) in population.into_values(this.context()).zip(1..) {
            this.context().budget().spend(2e-6).map_err(|stop| Stopped::Below(stop.into()))?;
            prefetch.consider(this, |this, value| with(this, value, &mut first_unknown).err());
            with(this, value, take).map_err(Stopped::Below)?;
            if self.is_outermost && level == 0 {
                this.context().budget().report(Progress { unit: "instances", done, total });
            }
        }
        doubt.map_or(Ok(()), |unknown| Err(Stopped::Here(unknown.into())))
    }

    /// `None` if the condition fails.
    fn values<'a, E: Evaluate<'a>>(
        &self,
        this: &mut E,
    ) -> Result<Option<Vec<Result<Evaluation, Error>>>, Stopped> {
        if let Some(condition) = &self.whole.condition
            && !this.holds(condition)?
        {
            return Ok(None);
        }
        let value = |expr| match this.with_evidence(|this| this.member(expr)) {
            (Ok(value), evidence) => Ok(Ok(Evaluation { value: Ok(value), evidence })),
            (Err(Halt::Unknown(unknown)), _) if unknown.is_final() => Err(Halt::from(unknown)),
            (Err(Halt::Unknown(unknown)), _) => Ok(Ok(unknown.into())),
            (Err(Halt::Error(error)), _) => {
                Ok(Err(in_instance(error, &instance(&this.scope().variables[self.outer..]))))
            }
        };
        Ok(Some(self.whole.values.iter().map(value).try_collect()?))
    }
}

/// Why the work on one instance ended early.
enum Stopped {
    /// Its own range or condition has no value. If that is merely unknown, the loop goes on.
    Here(Halt),
    /// An inner loop or the budget has failed, which ends the whole loop.
    Below(Halt),
}

impl From<Halt> for Stopped {
    fn from(halt: Halt) -> Self {
        Self::Here(halt)
    }
}

pub fn not_finite(binder: &Binder) -> Error {
    let help = message!("write one such as `n in 1..9`, `n < 10` or `p in positions(3×5)`");
    Error::new(&binder.span, message!("a table or a plot runs over finite ranges")).help(help)
}

/// The first unknown value of a row, by which a prefetch tells whether its search is still needed.
fn first_unknown(row: Row<'_>) -> Result<(), Halt> {
    row.values?.into_iter().flatten().try_for_each(|cell| Ok(cell.value.map(drop)?))
}

/// The set of the values of a comprehension's one expression. `None` if a range is not finite.
pub fn set<'a, E: Evaluate<'a>>(
    this: &mut E,
    whole: &Comprehension,
    span: &Span,
) -> Result<Option<Value>, Halt> {
    const MOST_STEPS: usize = 12;
    let budget = this.context().budget().clone();
    let (mut members, mut weight) = (BTreeSet::new(), 0);
    let (mut evidence, mut doubt) = (Evidence::default(), None);
    let mut take = |row: Row<'_>| {
        let at = row.at;
        let found = match row.values {
            Ok(mut cells) => cells.remove(0)?,
            Err(unknown) => unknown.into(),
        };
        match found.value.and_then(|value| value.doubt().cloned().map_or(Ok(value), Err)) {
            Ok(member) => {
                let own = member.weight();
                weight += if members.insert(member) { own } else { 0 };
                evidence.merge(found.evidence);
                evidence.truncate(MOST_STEPS);
            }
            Err(unknown) if at.is_empty() => doubt = doubt.take().or(Some(unknown)),
            Err(unknown) => {
                let reword = |reason| message!("for {}, {}", describe(&instance(at)), reason);
                doubt.get_or_insert_with(|| unknown.reworded(reword));
            }
        }
        if members.len() > Set::MAX_MEMBERS || weight > Set::MAX_WEIGHT {
            return Err(set_fault(span)(SetError::TooLarge).into());
        }
        Ok(budget.keep(weight)?)
    };
    let rows = RowLoop::new(whole, this.scope());
    let (result, mut conditions) = this.with_evidence(|this| rows.descend(this, &mut take));
    if rows.is_endless.get() {
        return Ok(None);
    }
    result?;
    conditions.truncate(MOST_STEPS);
    conditions.merge(evidence);
    if !conditions.is_empty() {
        let about = message!("each instance of {} is gone through", span.quote());
        this.context().accept(conditions.under(INSTANCES.step(about)));
    }
    let found = Set::new(members, None).map_err(set_fault(span))?;
    Ok(Some(match doubt {
        Some(reason) => Value::AtLeast(Arc::new(PartialSet { moves_of: None, found, reason })),
        None => Value::Set(found),
    }))
}
