//! The instances of `forall` and `exists`.
//!
//! One instance can refute a `forall` or prove an `exists`; such an instance is called *decisive*.
//! The other verdict needs every instance, which only a finite range allows. An instance that is an
//! error makes the whole an error, unless another instance is decisive.

use std::ops::Range;
use std::sync::Arc;

use num_bigint::BigUint;

use super::context::{Context, InContext};
use super::judgement::{Instance, Judgement, describe, in_instance};
use super::prefetch::Prefetch;
use super::rules::INSTANCES;
use super::syntax::Quantified;
use super::value::{Enumeration, Set, Value};
use super::{Error, Halt, enumerate};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Argument, Evidence, Unknown, message};

/// The values of a binder that has finitely many.
pub struct Population {
    members: Box<dyn Iterator<Item = Value>>,
    /// If it is known without going through them.
    pub count: Option<u64>,
    /// A few whose searches are likely to answer for the others, greatest first.
    pub greatest: Vec<Value>,
}

impl Population {
    pub fn of(set: &Set) -> Self {
        let (count, greatest) = (Some(set.len()), set.greatest(2));
        Self { members: set.clone().into_members(), count, greatest }
    }

    pub fn generated(context: &mut Context<'_>, set: &Enumeration) -> Result<Self, Unknown> {
        let members = Box::new(enumerate::members(context, set)?.map(Value::from));
        let count = context.silently(|context| enumerate::quick_count(context, set));
        Ok(Self {
            members,
            count,
            greatest: set.board().cloned().map(Value::from).into_iter().collect(),
        })
    }

    pub fn prefetch(&self) -> Prefetch<Value> {
        Prefetch::new(self.greatest.clone(), self.count.unwrap_or(u64::MAX))
    }

    /// The values to evaluate. A prefetch discards its results, so it needs only the greatest.
    pub fn into_values(self, context: &Context<'_>) -> Box<dyn Iterator<Item = Value>> {
        if context.is_prefetching { Box::new(self.greatest.into_iter()) } else { self.members }
    }
}

/// Judges the rest of a quantified proposition for each value of one name, until one is decisive.
pub fn go_through<'a, E: InContext<'a>>(
    this: &mut E,
    whole: &Quantified,
    name: &str,
    population: Population,
    judge: impl Fn(&mut E, Value) -> Result<Judgement, Halt>,
) -> Result<Judgement, Halt> {
    let (mut evidence, mut unknown, mut count) = (Evidence::default(), None, 0_u64);
    let mut prefetch = population.prefetch();
    let mut values = population.into_values(this.context());
    while let Some(value) = values.next() {
        count += 1;
        this.context().budget().spend(2e-6)?;
        prefetch.consider(this, |this, value| judge(this, value).err());
        let instance = || binding(name, &value);
        match this.with_evidence(|this| judge(this, value.clone())) {
            (Ok(found), own) if found.holds == whole.decisive => {
                return Ok(decided(this.context(), whole, instance(), found, own));
            }
            (Ok(_), mut own) => {
                if this.context().steps_left > 0 && !own.is_empty() {
                    this.context().steps_left -= 1;
                    own = own.under(INSTANCES.step(message!("for {}", describe(&instance()))));
                } else {
                    own.truncate(0);
                }
                evidence.merge(own);
            }
            (Err(Halt::Error(error)), _) => {
                let error = in_instance(error, &instance());
                return decisive_or(error, this, whole, name, values, judge);
            }
            (Err(Halt::Unknown(reason)), _) => {
                let reason =
                    reason.reworded(|reason| message!("for {}, {}", describe(&instance()), reason));
                if reason.is_final() {
                    return Err(reason.into());
                }
                unknown.get_or_insert(reason);
            }
        }
    }
    unknown.map_or(Ok(()), Err::<(), Unknown>)?;
    let truth = if whole.decisive { "fails" } else { "holds" };
    let about =
        message!("it {} for each of the {} values of {}", truth, count, Argument::name(name));
    this.context().accept(evidence.under(INSTANCES.step(about)));
    Ok((!whole.decisive).into())
}

/// The judgement of the first decisive instance among these values, or else the error that another
/// instance gave. The search gets only a share of the time limit, since the error is most often a slip.
pub fn decisive_or<'a, E: InContext<'a>>(
    error: Error,
    this: &mut E,
    whole: &Quantified,
    name: &str,
    values: impl Iterator<Item = Value>,
    judge: impl Fn(&mut E, Value) -> Result<Judgement, Halt>,
) -> Result<Judgement, Halt> {
    let budget = this.context().budget().for_short_search();
    this.under(budget.clone(), |this| {
        for value in values.take_while(|_| budget.spend(1e-5).is_ok()) {
            if let (Ok(found), evidence) = this.with_evidence(|this| judge(this, value.clone()))
                && found.holds == whole.decisive
            {
                return Ok(decided(this.context(), whole, binding(name, &value), found, evidence));
            }
        }
        Err(error.into())
    })
}

fn binding(name: &str, value: &Value) -> Instance {
    vec![(name.to_string(), Arc::new(value.clone()))]
}

/// The judgement that a decisive instance gives, where `inner` is that of the rest.
pub fn decided(
    context: &mut Context<'_>,
    whole: &Quantified,
    instance: Instance,
    inner: Judgement,
    evidence: Evidence,
) -> Judgement {
    let truth = if whole.decisive { "holds" } else { "fails" };
    let about = message!("{} {} for {}", whole.body.span.quote(), truth, describe(&instance));
    context.accept(evidence.under(INSTANCES.step(about)));
    Judgement { instance: [instance, inner.instance].concat(), ..inner }
}

/// The ordinals that the bounds allow, if they are a range of natural numbers.
pub fn finite_range(bounds: &[(Relation, Ordinal)]) -> Option<Set> {
    let (low, high) = interval(bounds);
    let is_unequal = |(relation, _): &(Relation, _)| *relation == Relation::UNEQUAL;
    match high? {
        high if high <= low => Some(Set::range(BigUint::ZERO, BigUint::ZERO)),
        high if high.is_finite() && !bounds.iter().any(is_unequal) => {
            Some(Set::range(low.finite_part(), high.finite_part()))
        }
        _ => None,
    }
}

pub fn are_met(bounds: &[(Relation, Ordinal)], by: &Ordinal) -> bool {
    bounds.iter().all(|(relation, bound)| relation.allows(Relation::of(by.cmp(bound))))
}

/// The bounds that say the same as a set, if it is a range.
pub fn range_bounds(set: &Set) -> Option<[(Relation, Ordinal); 2]> {
    let Range { start, end } = set.as_range()?.clone();
    Some([(Relation::AT_LEAST, Ordinal::natural(start)), (Relation::LESS, Ordinal::natural(end))])
}

/// The least ordinal that the bounds allow, and the least one beyond them.
pub fn interval(bounds: &[(Relation, Ordinal)]) -> (Ordinal, Option<Ordinal>) {
    let (mut low, mut high) = (Ordinal::ZERO, None);
    for (relation, bound) in bounds {
        let is_allowed = relation.allows(Relation::EQUAL);
        if !relation.allows(Relation::LESS) {
            low = low.max(if is_allowed { bound.clone() } else { bound.successor() });
        }
        if !relation.allows(Relation::GREATER) {
            let end = if is_allowed { bound.successor() } else { bound.clone() };
            high = high.into_iter().chain([end]).min();
        }
    }
    (low, high)
}
