//! Binders that can be read in two ways.

use std::sync::Arc;

use itertools::Itertools;

use super::{check, fresh_name, numeral, two_meanings};
use crate::formula::{Notation, Spell};
use crate::language::Error;
use crate::language::syntax::definitions::Definitions;
use crate::language::syntax::keywords::bound_ordinal;
use crate::language::syntax::tree::{Binder, Comprehension, Domain, Expr, Form};
use crate::language::syntax::words::is_word_part;
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Argument, message};

type Bound = (Relation, Expr);

/// [`check`] for the binders and the condition of a table or a plot.
pub fn check_comprehension(whole: &Comprehension) -> Result<(), Error> {
    shared_bound(&whole.binders, false).map_or(Ok(()), Err)?;
    let ranges = whole.binders.iter().flat_map(|binder| binder.domain.expressions());
    ranges.chain(&whole.condition).try_for_each(check)
}

/// `m, n < ω`, in which the bound may be meant for both names. Unless the place
/// `allows_infinite` ranges, as a table does not, it is no use to suggest one.
pub fn shared_bound(binders: &[Binder], allows_infinite: bool) -> Option<Error> {
    let are_adjacent = |a: &Binder, b: &Binder| after_name(a).is_none() && before_name(b).is_none();
    let is_in_doubt = |(a, b): (&Binder, &Binder)| {
        let is_related = after_name(b).is_some_and(|it| it.mentions(|name| *name == *a.name));
        (restricts(a) || restricts(b)) && !is_related
    };
    let run =
        binders.chunk_by(are_adjacent).find(|run| run.iter().tuple_windows().any(is_in_doubt))?;
    let (first, last) = (&run[0], &run[run.len() - 1]);
    let lower = before_name(first);
    // The last bound can be shared only by the names after those that it mentions.
    let mentioned =
        |it: &Binder| after_name(last).is_some_and(|to| to.mentions(|n| *n == *it.name));
    let sharing = run[..run.len() - 1].iter().rposition(mentioned).map_or(0, |index| index + 1);
    let shared = (run.iter().enumerate())
        .map(|(index, it)| spelled(&it.name, lower, (index >= sharing).then_some(last)))
        .join(", ");
    let apart = run.iter().map(|it| spelled(&it.name, before_name(it), Some(it))).join(", ");
    let span = first.span.to(&last.span);
    let shared = (shared, message!("to give each name the range"));
    let apart = (apart, message!("to restrict only the name that it stands beside"));
    Some(two_meanings(&span, [shared].into_iter().chain(allows_infinite.then_some(apart))))
}

/// The bound that is written before the name.
fn before_name(binder: &Binder) -> Option<&Bound> {
    let Domain::Ordinals(bounds) = &binder.domain else { return None };
    bounds.first().filter(|(_, bound)| bound.span.start == binder.span.start)
}

/// The bound or the set that is written after the name.
fn after_name(binder: &Binder) -> Option<&Expr> {
    binder.domain.expressions().pop().filter(|last| last.span.start > binder.span.start)
}

/// Whether it leaves out any ordinal, as `α ≥ 0` does not.
fn restricts(binder: &Binder) -> bool {
    let Domain::Ordinals(bounds) = &binder.domain else { return true };
    let is_trivial = |(relation, bound): &Bound| {
        *relation == Relation::AT_LEAST && numeral(bound).is_some_and(Ordinal::is_zero)
    };
    !bounds.iter().all(is_trivial)
}

/// A binder of this name, with this bound and with whatever follows the name of `ending`. It never
/// ends with its name, so it leaves no doubt.
fn spelled(name: &str, lower: Option<&Bound>, ending: Option<&Binder>) -> String {
    let compared =
        |(relation, bound): &Bound| format!("{name} {} {}", sign(*relation), bound.span.text());
    match (lower, ending.filter(|it| after_name(it).is_some()).map(|it| &it.domain)) {
        (None, Some(Domain::Set(set))) => format!("{name} in {}", set.span.text()),
        (Some(lower), Some(Domain::Set(set))) => {
            format!("{name} in {{{name} in {} : {}}}", set.span.text(), compared(lower))
        }
        (None, Some(Domain::Ordinals(bounds))) => compared(&bounds[bounds.len() - 1]),
        (Some((relation, lower)), Some(Domain::Ordinals(bounds))) => {
            let upper = compared(&bounds[bounds.len() - 1]);
            format!("{} {} {upper}", lower.span.text(), sign(relation.reverse()))
        }
        (Some(lower), None) => compared(lower),
        (None, None) => format!("{name} ≥ 0"),
    }
}

fn sign(relation: Relation) -> String {
    std::fmt::from_fn(|f| Notation::Unicode.write(&relation as &dyn Spell, f)).to_string()
}

/// `k < N`, where `k` is bound already and `N` has a value. It binds `N`, but looks as if it bound
/// `k` again.
pub fn rebound_name(binder: &Binder, bound: &[Arc<str>], names: &dyn Definitions) -> Option<Error> {
    let (relation, left) = before_name(binder).filter(|_| after_name(binder).is_none())?;
    let (Form::Name(outer), Some(_)) = (&left.form, names.binding(&binder.name)) else {
        return None;
    };
    let is_bound = |name: &str| bound.iter().any(|it| **it == *name);
    if is_bound(&binder.name) {
        return None;
    }
    let fresh =
        |stem| fresh_name(stem, &binder.span, |it| is_bound(it) || names.binding(it).is_some());
    let (inner, other) = (fresh(outer), fresh(&binder.name));
    let (forward, backward) = (sign(relation.reverse()), sign(*relation));
    let [outer_name, own_name] = [&**outer, &*binder.name].map(Argument::code);
    Some(two_meanings(
        &binder.span,
        [
            (
                format!("{inner} {forward} {}", binder.name),
                message!("for a second variable like {}, which cannot be bound twice", outer_name),
            ),
            (
                format!("{other} {backward} {outer}"),
                message!("for a variable in the place of {}, which has a value", own_name),
            ),
        ],
    ))
}

/// A binder in which a word such as `ε_α` or `ζ_0` stands where the name is due. `ε_α < β` binds `β`,
/// but if `β` has a value it looks as if it bound `ε_α`.
pub fn ordinal_as_name(
    binder: &Expr,
    names: &dyn Definitions,
    bound: &[Arc<str>],
) -> Option<Error> {
    let is_new = |expr: &Expr| match &expr.form {
        Form::Name(name) => names.binding(name).is_none() && bound.iter().all(|it| **it != **name),
        _ => false,
    };
    let word = match &binder.form {
        Form::Compare(_, sides) if sides.len() == 2 && is_new(&sides[1]) => return None,
        Form::Compare(_, sides) => &sides[sides.len() - 2],
        _ => binder,
    };
    // Nobody takes ω, ε_0 or ω_1 for a name.
    let text = word.span.text();
    let is_like_a_name = text.chars().all(is_word_part)
        && (matches!(word.form, Form::Call(..)) || text.starts_with(['ζ', 'z', 'Γ', 'G']));
    bound_ordinal(&word.span).filter(|_| is_like_a_name)
}
