//! Comments that read as the rest of a formula, since set theory writes the natural sum as `a # b`.

use itertools::Itertools;

use super::{numeral, operands_of};
use crate::language::syntax::tree::{Expr, Form, Operator, Statement};
use crate::language::syntax::words::is_word_part;
use crate::proof::{Argument, Message, message};

/// How to write both meanings, if the comment at `offset` reads as part of a natural sum. In
/// `statement`, a `+` has taken the place of each `#` of the text that was `written`.
pub fn natural_sum(statement: &Statement, written: &str, offset: usize) -> Option<Message> {
    let whole = statement.expressions().last()?;
    let mut sums = whole.descendants().filter_map(|part| operands_of(part, Operator::Sum));
    let (terms, (a, b)) = sums.find_map(|terms| {
        let is_around = |(a, b): &(&Expr, &Expr)| (a.span.end..b.span.start).contains(&offset);
        Some((terms, terms.iter().tuple_windows().find(is_around)?))
    })?;
    let parts = || a.descendants().chain(b.descendants());
    let is_sum = parts().all(is_arithmetic) && parts().any(may_be_infinite);
    // A name that only the comment has is a word, unless it is a letter that is added to another name.
    let is_word = |name: &str| {
        !written[..offset].split(|c| !is_word_part(c)).contains(name)
            && (name.trim_end_matches(char::is_numeric).chars().count() > 1
                || !a.mentions(|_| true))
    };
    let is_prose = |part: &Expr| {
        part.span.start > offset
            && matches!(part.form, Form::Name(_))
            && is_word(part.span.text().trim_start_matches('\\'))
    };
    // Such as the number of an exercise, `(3)`, or a condition, `n ≥ 2`.
    let is_label = matches!(&b.form, Form::Group(inner) if numeral(inner).is_some());
    let is_condition =
        matches!(statement, Statement::Let(..)) && matches!(whole.form, Form::Compare(..));
    if !is_sum || is_label || is_condition || whole.descendants().any(is_prose) {
        return None;
    }
    let sum = &written[terms[0].span.start..terms[terms.len() - 1].span.end];
    let call = format!("natural_sum({})", sum.split('#').map(str::trim).join(", "));
    let comment = sum.replacen('#', "# note:", 1);
    Some(message!(
        "write {} for the natural sum, or put words into the comment, as in {}",
        Argument::code(&call),
        Argument::code(&comment)
    ))
}

fn is_arithmetic(part: &Expr) -> bool {
    use Operator::{Power, Product, Sum};
    matches!(
        part.form,
        Form::Ordinal(_) | Form::Name(_) | Form::Group(_) | Form::Chain(Sum | Product | Power, _)
    )
}

fn may_be_infinite(part: &Expr) -> bool {
    match &part.form {
        Form::Ordinal(ordinal) => !ordinal.is_finite(),
        form => matches!(form, Form::Name(_)),
    }
}
