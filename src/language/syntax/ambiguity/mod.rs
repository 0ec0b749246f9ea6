//! Text that has two likely meanings. It is an error, whose help shows how to write each of them.

mod binders;
mod boards;
mod cardinals;
mod classes;
pub mod comments;
mod progressions;
mod sorts;

use std::collections::HashSet;

use super::definitions::Definitions;
use super::tree::{Callee, Expr, Form, Function, Operator, Statement};
use super::words::{is_space, is_word_part};
use crate::language::{Error, Span};
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Message, message};

pub use binders::{ordinal_as_name, rebound_name};
pub use classes::class_or_values;

/// Refuses a statement if any part of it has two likely meanings.
pub fn check_statement(statement: &Statement, names: &dyn Definitions) -> Result<(), Error> {
    match statement {
        Statement::Table(whole) | Statement::Plot(whole) => binders::check_comprehension(whole)?,
        Statement::Define(function) => check_recursion(function, names)?,
        Statement::Draw(_, Some(bite)) => check(bite)?,
        Statement::Claim { assertion, .. } | Statement::Explain(assertion) => {
            return assertion.expressions().try_for_each(check);
        }
        _ => {}
    }
    statement.expressions().iter().try_for_each(check)
}

/// Refuses an expression if any part of it has two likely meanings.
pub fn check(whole: &Expr) -> Result<(), Error> {
    let error = |expr: &Expr| match &expr.form {
        Form::Chain(Operator::Times, factors) => boards::sum_in_box(expr, factors),
        Form::Chain(Operator::Sum | Operator::Product | Operator::Power, operands) => {
            cardinals::arithmetic(expr, operands)
        }
        Form::List(entries) => boards::repeated_rows(expr, entries),
        Form::Set(items) => progressions::member_before_range(expr, items),
        Form::Quantified(whole) => {
            binders::shared_bound(&whole.binders, true).or_else(|| sorts::not_an_ordinal(whole))
        }
        Form::Comprehension(set) => binders::shared_bound(&set.binders, true),
        _ => None,
    };
    whole.descendants().find_map(error).map_or(Ok(()), Err)
}

/// Refuses a function that calls an earlier one of its own name, since that reads as recursion.
fn check_recursion(function: &Function, names: &dyn Definitions) -> Result<(), Error> {
    let is_own_call = |part: &&Expr| {
        matches!(&part.form, Form::Call(callee, _) if !matches!(callee, Callee::Unknown(_)))
            && part
                .span
                .text()
                .strip_prefix(&function.name)
                .is_some_and(|rest| rest.trim_start_matches(is_space).starts_with(['(', '\\']))
    };
    let Some(call) = function.body.descendants().find(is_own_call) else { return Ok(()) };
    let other = fresh_name(&function.name, &call.span, |name| names.callee(name).is_some());
    let signature = format!("{other}({})", function.parameters.join(", "));
    let help = message!(
        "recursion is not offered; to build on the earlier {}, give the new function another name, \
        as in {}",
        Argument::code(&function.name),
        Argument::code(&signature)
    );
    let message = message!(
        "{} has two likely meanings: a call of the function that is being defined, or of the \
        earlier one of its name",
        call.span.quote()
    );
    Err(Error::new(&call.span, message).help(help))
}

/// The error for the text at `span`. Each meaning is what to write in its place, and what that is for.
fn two_meanings(span: &Span, meanings: impl IntoIterator<Item = (String, Message)>) -> Error {
    let each = |(text, purpose): (String, _)| message!("{} {}", Argument::code(&text), purpose);
    let choices = Message::list(", or ", meanings.into_iter().map(each));
    Error::new(span, message!("{} has two likely meanings", span.quote()))
        .help(message!("write {}", choices))
}

/// A name like `stem` that is neither taken nor used in the statement.
fn fresh_name(stem: &str, within: &Span, is_taken: impl Fn(&str) -> bool) -> String {
    let used: HashSet<_> = within.source.text.split(|c| !is_word_part(c)).collect();
    let (mut name, mut number) = (stem.to_owned(), 1);
    while used.contains(&*name) || is_taken(&name) {
        number += 1;
        name = format!("{stem}{number}");
    }
    name
}

/// A union to stand in the place of `span`, in brackets if an operator there would bind more tightly.
fn union_in_place_of(span: &Span, operands: &[String]) -> String {
    const TIGHTER: [&str; 11] = ["-", "−", "–", "∩", "&", "\\cap", "×", "x", "X", "\\times", "["];
    let before = span.source.text[..span.start].trim_end_matches(is_space);
    let after = span.source.text[span.end..].trim_start_matches(is_space);
    let union = operands.join(" ∪ ");
    let is_operand = TIGHTER.iter().any(|sign| before.ends_with(sign) || after.starts_with(sign));
    if is_operand && operands.len() > 1 { format!("({union})") } else { union }
}

/// The text of an expression, in brackets unless it can be an operand of any operator.
fn operand_text(expr: &Expr) -> String {
    match expr.form {
        Form::Chain(..) | Form::If(_) => format!("({})", expr.span.text()),
        _ => expr.span.text().to_owned(),
    }
}

fn operands_of(expr: &Expr, wanted: Operator) -> Option<&[Expr]> {
    match &expr.form {
        Form::Chain(operator, operands) if *operator == wanted => Some(operands),
        _ => None,
    }
}

fn numeral(expr: &Expr) -> Option<&Ordinal> {
    match &expr.form {
        Form::Ordinal(number) if number.is_finite() => Some(number),
        _ => None,
    }
}
