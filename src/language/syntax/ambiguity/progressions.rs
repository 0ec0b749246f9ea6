//! Sets that read as arithmetic progressions.

use itertools::Itertools;

use super::{fresh_name, numeral, operand_text, operands_of, two_meanings, union_in_place_of};
use crate::language::Error;
use crate::language::syntax::tree::{Expr, Form, Operator};
use crate::language::syntax::words::is_space;
use crate::proof::message;

/// `{2, 4..10}`, as Haskell and some books write the even numbers up to 10.
pub fn member_before_range(set: &Expr, items: &[Expr]) -> Option<Error> {
    let (index, terms) =
        items.iter().tuple_windows().enumerate().find_map(|(index, (first, range))| {
            let [second, last] = operands_of(range, Operator::Range)? else { return None };
            is_progression(first, second, last).then_some((index, [first, second, last]))
        })?;
    let mut stepping = operands(items[..index].iter().chain(&items[index + 2..]));
    stepping.push(progression(terms, &fresh_name("k", &set.span, |_| false)));
    Some(two_meanings(
        &set.span,
        [
            (union_in_place_of(&set.span, &stepping), message!("to count in steps")),
            (union_in_place_of(&set.span, &operands(items)), message!("for the whole range")),
        ],
    ))
}

fn small(expr: &Expr) -> Option<u64> {
    numeral(expr)?.to_u64()
}

/// Whether the terms can begin and end a progression that differs from the plain range.
fn is_progression(first: &Expr, second: &Expr, last: &Expr) -> bool {
    let bare = |expr: &Expr| expr.span.text().replace(is_space, "");
    match (small(first), small(second), small(last)) {
        _ if is_range(first) => false,
        (Some(a), Some(b), Some(end)) if b < a => end < b,
        (Some(a), Some(b), end) => b.saturating_sub(a) > 1 && end.is_none_or(|end| end > b),
        _ if matches!(&first.form, Form::Ordinal(it) if !it.is_finite()) => false,
        // The first term is a variable, and a step of 2 or more needs room below the second.
        (None, Some(b), end) => first.mentions(|_| true) && b > 1 && end.is_none_or(|end| end > b),
        (_, None, _) => bare(second) != bare(first) + "+1",
    }
}

fn progression([first, second, last]: [&Expr; 3], k: &str) -> String {
    let [a, b, end] = [first, second, last].map(operand_text);
    match [first, second, last].map(small) {
        [Some(a), Some(b), Some(end)] if b < a => {
            format!("{{{a}-{}·{k} : {k} in 0..{}}}", a - b, (a - end) / (a - b))
        }
        [Some(a), Some(b), Some(end)] => {
            let step = b - a;
            let offset = if a % step == 0 { String::new() } else { format!("+{}", a % step) };
            format!("{{{step}·{k}{offset} : {k} in {}..{}}}", a / step, (end - a % step) / step)
        }
        _ => format!("{{{a}+({b}-{a})·{k} : {k} in 0..div({end}-{a}, {b}-{a})}}"),
    }
}

fn is_range(item: &Expr) -> bool {
    operands_of(item, Operator::Range).is_some()
}

/// The items as operands of a union: one set of all the single members, and then the ranges.
fn operands<'a>(items: impl IntoIterator<Item = &'a Expr>) -> Vec<String> {
    let (ranges, members): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| is_range(item));
    let set = format!("{{{}}}", members.iter().map(|member| member.span.text()).join(", "));
    let ranges = ranges.iter().map(|range| range.span.text().to_owned());
    (!members.is_empty()).then_some(set).into_iter().chain(ranges).collect()
}
