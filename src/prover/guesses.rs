//! Ordinals that are likely to be members or bounds of a class. Nothing rests on them until it is proved.

use itertools::Itertools;

use super::members::Bounds;
use super::small::normal_forms;
use crate::language::closure::Closure;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::instances::interval;
use crate::language::syntax::{Callee, Domain, Expr, Form};
use crate::language::value::Value;
use crate::ordinal::Ordinal;

/// The ordinals in the definition of a class, and what one operation makes of them. They rise.
pub fn landmarks(evaluator: &mut Evaluator<'_>, class: &Closure, more: &[Ordinal]) -> Vec<Ordinal> {
    const MOST: usize = 6;
    let is_plain = |part: &Expr| match &part.form {
        Form::Call(Callee::Builtin(builtin), _) => builtin.extreme().is_none(),
        form => !matches!(form, Form::Quantified(_) | Form::Comprehension(_) | Form::Call(..)),
    };
    let parts =
        class.written.descendants().take(200).filter(|part| part.descendants().all(is_plain));
    let budget = evaluator.budget().with_step_budget(0.01);
    let constants = evaluator.inside(class.scope.clone(), |this| {
        this.under(budget, |this| {
            parts.filter_map(|part| value(this, part)).unique().take(MOST).collect_vec()
        })
    });
    let (omega, own) = (Ordinal::omega(), more.iter().chain(&constants).collect_vec());
    let alone = own.iter().flat_map(|&it| {
        let powers = [it.checked_pow(&omega), omega.checked_pow(it)].into_iter().flatten();
        ceilings(it, 2).into_iter().chain(powers).chain([it.clone(), it.limit_part()])
    });
    let paired = own.iter().cartesian_product(&own).flat_map(|(&a, &b)| {
        let logarithm = (*a > 1 && !b.is_zero()).then(|| b.log(a).ok()).flatten();
        [Some(a + b), a.checked_mul(b).ok(), a.left_sub(b), b.div_rem(a).map(|it| it.0), logarithm]
    });
    let large = [Ordinal::ZERO.next_epsilon().ok(), Some(Ordinal::omega_one())];
    let all = alone.chain(paired.chain(large).flatten()).flat_map(|it| [it.successor(), it]);
    let small = normal_forms().iter().take(40).cloned().chain((0..32).map_into());
    all.chain(small).sorted().dedup().collect()
}

/// Ordinals at both ends of a range. With more `steps` they come nearer to its upper end.
pub fn ends(bounds: &Bounds, steps: u64) -> Vec<Ordinal> {
    let (low, high) = interval(bounds);
    let limit = high.as_ref().map(Ordinal::limit_part).filter(Ordinal::is_limit);
    let approach = limit
        .iter()
        .filter(|it| it.is_countable())
        .flat_map(|it| (steps - 1..=steps).filter_map(|n| it.fundamental(&n.into()).ok()));
    let last = high.and_then(|it| it.predecessor());
    let starts = [low].into_iter().chain(approach).chain(limit.clone());
    starts.flat_map(|start| (0..=steps).map(move |n| &start + &n.into())).chain(last).collect()
}

/// The limits that a sequence through this ordinal may have, if a coefficient or an exponent in it grows.
pub fn ceilings(ordinal: &Ordinal, depth: usize) -> Vec<Ordinal> {
    const MOST_TERMS: usize = 3;
    let rests = std::iter::successors(Some(ordinal.clone()), |rest| {
        let power = Some(rest)
            .filter(|it| !it.is_zero())
            .map(|it| Ordinal::omega_to(it.degree().clone()))?;
        rest.div_rem(&power).map(|(_, remainder)| remainder)
    });
    let exponents = rests.take_while(|rest| !rest.is_zero()).take(MOST_TERMS).flat_map(|rest| {
        let higher = depth.checked_sub(1).map(|depth| ceilings(rest.degree(), depth));
        higher.into_iter().flatten().chain([rest.degree().successor()])
    });
    let powers = exponents.filter_map(|it| Ordinal::omega().checked_pow(&it).ok());
    powers.map(|power| ordinal + &power).chain(ordinal.next_epsilon()).sorted().dedup().collect()
}

/// The value of the expression of a class at the ends of its ranges, where it may be continuous.
pub fn at_the_end(evaluator: &mut Evaluator<'_>, class: &Closure) -> Option<Ordinal> {
    let Form::Comprehension(set) = &class.written.form else { return None };
    let mut scope = class.scope.clone();
    for binder in &set.binders {
        let end = evaluator.inside(scope.clone(), |this| match &binder.domain {
            Domain::Ordinals(bounds) => interval(&this.silently(|it| it.bounds(bounds)).ok()?).1,
            Domain::Set(end) => value(this, end),
        })?;
        scope.variables.push((binder.name.clone(), end.into()));
    }
    evaluator.inside(scope, |this| value(this, &set.values[0]))
}

fn value(evaluator: &mut Evaluator<'_>, expr: &Expr) -> Option<Ordinal> {
    match evaluator.silently(|this| this.evaluate(expr)) {
        Ok(Value::Ordinal(value)) => Some(value),
        _ => None,
    }
}
