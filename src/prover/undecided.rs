//! What to say of a claim that is neither proved nor refuted.

use itertools::Itertools;

use super::goal::{establish, read_claim};
use super::samples::Summary;
use super::search::Effort;
use crate::budget::poll;
use crate::language::context::InContext;
use crate::language::evaluator::{Evaluator, SHORT_RANGE};
use crate::language::syntax::{Binder, Domain, Expr, Form, Quantified};
use crate::language::value::Value;
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Argument, Message, message};
use crate::reading::Members;
use crate::term::{Proposition, Term, Variable};

/// The classes of ordinals for which a claim is tried one by one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum OrdinalClass {
    Zero,
    One,
    Finite,
    Limit,
    InfiniteSuccessor,
}

impl OrdinalClass {
    fn of(ordinal: &Ordinal) -> Self {
        match ordinal.to_u64() {
            Some(0) => Self::Zero,
            Some(1) => Self::One,
            _ if ordinal.is_finite() => Self::Finite,
            _ if ordinal.is_limit() => Self::Limit,
            _ => Self::InfiniteSuccessor,
        }
    }

    fn holds(self, term: &Term) -> Proposition {
        let is_limit = term.is_limit();
        match self {
            Self::Zero => term.equals(&0.into()),
            Self::One => term.equals(&1.into()),
            Self::Finite => Proposition::all([Term::from(2).is_at_most(term), term.is_finite()]),
            Self::Limit => is_limit,
            Self::InfiniteSuccessor => {
                Proposition::all([term.is_finite().negation(), is_limit.negation()])
            }
        }
    }

    /// The members of the class in the binder's range, where `least` is the least of them.
    fn describe(self, binder: &Binder, least: &Ordinal) -> Message {
        let name = Argument::name(&binder.name);
        let class = match self {
            Self::Zero | Self::One => return message!("${} = {}$", name, least),
            Self::Finite => message!("finite ${} ≥ {}$", name, least),
            Self::Limit => message!("limits {}", name),
            Self::InfiniteSuccessor => message!("infinite successors {}", name),
        };
        let is_implied = |(relation, bound): &(Relation, Expr)| match &bound.form {
            Form::Ordinal(bound) if relation.allows(Relation::LESS) => {
                *relation == Relation::LESS && *bound == Ordinal::omega()
            }
            Form::Ordinal(bound) => relation.allows(Relation::GREATER) && bound.is_finite(),
            _ => false,
        };
        match &binder.domain {
            Domain::Ordinals(bounds) if bounds.iter().all(is_implied) => class,
            _ => message!("{} (where {})", class, binder.span.quote()),
        }
    }
}

/// A case of a claim gives a class to each of its first few binders. It is represented by its least
/// sampled instance, so it lies in their ranges.
type Case = [Ordinal];

fn classes(case: &Case) -> Vec<OrdinalClass> {
    case.iter().map(OrdinalClass::of).collect()
}

/// Says for which classes `goal` is proved, which case remains, and what the samples showed.
pub fn reason(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    goal: &Proposition,
    summary: &Summary,
) -> Message {
    const MOST_BINDERS: usize = 4;
    const MOST_CASES: usize = 8;
    let starts = summary.instances.iter().map(|all| &all[..all.len().min(MOST_BINDERS)]);
    let mut cases = starts.sorted().unique_by(|case| classes(case)).collect_vec();
    cases.sort_by_key(|case| classes(case));
    // A lone case is the claim itself.
    if cases.len() == 1 {
        cases.clear();
    }
    let class = |&(index, value): &(usize, &Ordinal)| (index, OrdinalClass::of(value));
    let describe = |(index, least): (usize, &Ordinal)| {
        OrdinalClass::of(least).describe(&binders[index], least)
    };
    let values = cases.iter().flat_map(|case| case.iter().enumerate());
    let mut proved = values.sorted().unique_by(class).sorted_by_key(class).collect_vec();
    proved.retain(|value| {
        let (index, class) = class(value);
        let goal = restricted(goal, &variable(binders, index), class);
        let budget = evaluator.budget().for_short_search().portion(0.2).with_step_budget(0.03);
        establish(evaluator, &goal, Effort::Brief, budget).is_some()
    });
    let (verb, sought) =
        if whole.decisive { ("refuted", "witness") } else { ("proved", "counterexample") };
    let progress = if proved.is_empty() {
        message!("no argument was found, and no {}", sought)
    } else {
        let classes = proved.iter().copied().map(describe);
        message!("it is {} for {}", verb, Message::short_list(", ", classes, 4))
    };
    cases.retain(|case| {
        let is_proved = |value| proved.iter().any(|known| class(known) == class(&value));
        !case.iter().enumerate().any(is_proved) && is_endless(evaluator, binders, case)
    });
    let mut simplest = cases.into_iter().take(MOST_CASES);
    let open = simplest.find(|case| is_open(evaluator, whole, binders, case));
    let remains = match open.filter(|case| !is_split(goal, case, summary)) {
        Some(case) => message!(
            "; the simplest case that remains is {}",
            Message::list(" with ", case.iter().enumerate().map(describe))
        ),
        None => message!(""),
    };
    let sampled = match (summary.ordinary, whole.decisive) {
        (0, _) => message!("no instance could be decided"),
        (1, false) => message!("it held in one instance"),
        (count, false) => message!("it held in {} instances", count),
        (1, true) => message!("one instance is no witness"),
        (count, true) => message!("{} instances are no witnesses", count),
    };
    let unknown = match &summary.first_unknown {
        Some(first) => message!(", and {} stayed unknown: {}", summary.unknown, first.clone()),
        None => message!(""),
    };
    message!("{}{}; {}{}", progress, remains, sampled, unknown)
}

/// Whether a case has too many instances to evaluate them all.
fn is_endless(evaluator: &mut Evaluator<'_>, binders: &[Binder], case: &Case) -> bool {
    case.iter().positions(|value| *value > 1).any(|index| {
        let range = fixing(evaluator, binders, &case[..index], |it| it.domain(&binders[index]));
        match range {
            Ok(Some(Value::Set(set))) => set.len() > SHORT_RANGE,
            range => matches!(range, Ok(None)),
        }
    })
}

/// Whether a case is not proved even as a claim of its own.
fn is_open(
    evaluator: &mut Evaluator<'_>,
    whole: &Quantified,
    binders: &[Binder],
    case: &Case,
) -> bool {
    let (fixed, varying) = case.split_at(case.iter().take_while(|value| **value <= 1).count());
    let rest = &binders[fixed.len()..];
    fixing(evaluator, binders, fixed, |this| {
        let goal = read_claim(this, whole, rest, Members::Substituted).0;
        let goal = goal.showing(!whole.decisive).clone();
        let classes = classes(varying).into_iter().enumerate();
        let goal =
            classes.fold(goal, |goal, (at, own)| restricted(&goal, &variable(rest, at), own));
        establish(this, &goal, Effort::Full, this.budget().for_short_search().portion(0.1))
            .is_none()
    })
}

/// Whether a comparison in the goal, such as n ≥ 8, tells some sampled instances of a case from others.
/// A part of the case may then hold vacuously, so it would mislead to call all of it open.
fn is_split(goal: &Proposition, case: &Case, summary: &Summary) -> bool {
    const MOST_INSTANCES: usize = 200;
    let own = classes(case);
    let instances = summary.instances.iter().filter(|all| classes(all).starts_with(&own));
    let instances = instances.take(MOST_INSTANCES).collect_vec();
    goal.comparisons().into_iter().unique().any(|(a, relation, b)| {
        let holds = |instance: &&Vec<Ordinal>| {
            let value = |term: &Term| term.value(&|variable| instance.get(variable.index).cloned());
            Some(relation.allows(Relation::of(value(a)?.cmp(&value(b)?))))
        };
        !instances.iter().take_while(|_| poll(0).is_ok()).filter_map(holds).all_equal()
    })
}

/// Runs `work` with these values for the first binders, and keeps none of its evidence.
fn fixing<T>(
    evaluator: &mut Evaluator<'_>,
    binders: &[Binder],
    values: &[Ordinal],
    work: impl FnOnce(&mut Evaluator<'_>) -> T,
) -> T {
    let names = binders.iter().map(|binder| binder.name.clone());
    evaluator.with_all(names.zip(values.iter().cloned().map_into()), |this| this.silently(work))
}

fn variable(binders: &[Binder], index: usize) -> Variable {
    Variable { index, name: binders[index].name.clone() }
}

/// The goal, with its first "for all" over this variable confined to a class.
fn restricted(goal: &Proposition, variable: &Variable, class: OrdinalClass) -> Proposition {
    match goal {
        Proposition::Forall(own, _) if own == variable => {
            goal.map_parts(|body| class.holds(&own.bound()).implies(body.clone()))
        }
        Proposition::Exists(..) => goal.clone(),
        _ => goal.map_parts(|part| restricted(part, variable, class)),
    }
}
