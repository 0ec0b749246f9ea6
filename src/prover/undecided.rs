//! What to say of a claim that is neither proved nor refuted.

use itertools::Itertools;

use super::samples::Account;
use crate::language::builtins::Builtin;
use crate::language::syntax::{Binder, Quantified};
use crate::logic::{Proposition, Shape, Symbol, Term, Variable};
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Message, message};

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
        let is_limit = Symbol::Call(Builtin::IsLimit).of([term.clone()]).holds();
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

    fn describe(self, name: &str) -> Message {
        let template = match self {
            Self::Zero => "{} = 0",
            Self::One => "{} = 1",
            Self::Finite => "finite {} ≥ 2",
            Self::Limit => "limits {}",
            Self::InfiniteSuccessor => "infinite successors {}",
        };
        message!(template, Argument::name(name))
    }
}

/// Says for which classes `goal` is proved, which case remains, and what the samples showed. `is_provable`
/// makes a brief attempt at a proposition.
pub fn reason(
    whole: &Quantified,
    binders: &[Binder],
    goal: &Proposition,
    account: &Account,
    mut is_provable: impl FnMut(&Proposition) -> bool,
) -> Message {
    const MOST_BINDERS: usize = 4;
    let classes = |instance: &Vec<Ordinal>| {
        instance.iter().map(OrdinalClass::of).enumerate().take(MOST_BINDERS).collect_vec()
    };
    let cases = account.instances.iter().map(classes).unique().sorted().collect_vec();
    let describe = |&(index, class): &(usize, OrdinalClass)| class.describe(&binders[index].name);
    let mut proved = cases.iter().flatten().copied().unique().sorted().collect_vec();
    proved.retain(|&(index, class)| {
        is_provable(&restricted(
            goal,
            &Variable { index, name: binders[index].name.clone() },
            class,
        ))
    });
    let mut open = cases.iter().filter(|case| case.iter().all(|class| !proved.contains(class)));
    let (verb, sought) =
        if whole.decisive { ("refuted", "witness") } else { ("proved", "counterexample") };
    let progress = match &proved[..] {
        [] => message!("no argument was found, and no {}", sought),
        _ => message!(
            "it is {} only for {}",
            verb,
            Message::short_list(", ", proved.iter().map(describe), 4)
        ),
    };
    // A case in which every variable is fixed is an instance, and the samples speak of those.
    let remains = match open.find(|case| case.iter().any(|&(_, class)| class > OrdinalClass::One)) {
        Some(case) => message!(
            "; the simplest case that remains is {}",
            Message::list(" with ", case.iter().map(describe))
        ),
        None => message!(""),
    };
    let sampled = match (account.ordinary, whole.decisive) {
        (0, _) => message!("no instance could be decided"),
        (1, false) => message!("it held in one instance"),
        (count, false) => message!("it held in {} instances", count),
        (1, true) => message!("one instance is no witness"),
        (count, true) => message!("{} instances are no witnesses", count),
    };
    let unknown = match &account.first_unknown {
        Some(first) => message!(", and {} stayed unknown: {}", account.unknown, first.clone()),
        None => message!(""),
    };
    message!("{}{}; {}{}", progress, remains, sampled, unknown)
}

/// The goal, with its first "for all" over this variable confined to a class.
fn restricted(goal: &Proposition, variable: &Variable, class: OrdinalClass) -> Proposition {
    let again = |part| restricted(part, variable, class);
    match goal {
        Proposition::Forall(own, body) if own == variable => {
            let range = class.holds(&Term::new(Shape::Bound(own.clone())));
            Proposition::Forall(own.clone(), range.implies((**body).clone()).into())
        }
        Proposition::Forall(own, body) => Proposition::Forall(own.clone(), again(body).into()),
        Proposition::And(parts) => Proposition::all(parts.iter().map(again)),
        Proposition::Or(parts) => Proposition::any(parts.iter().map(again)),
        Proposition::Compare(..) | Proposition::Exists(..) => goal.clone(),
    }
}
