//! Arithmetic on ℵ or `card`, which reads as that of cardinals.

use crate::language::Error;
use crate::language::builtins::Builtin;
use crate::language::syntax::tree::{Expr, Form};
use crate::ordinal::Ordinal;
use crate::proof::{Argument, message};

/// `2^ℵ₀`, `ℵ₁+ℵ₀` or `card(α)+1`.
pub fn arithmetic(whole: &Expr, operands: &[Expr]) -> Option<Error> {
    let mut operands = operands.iter().map(without_wrappers);
    let help = if operands.clone().any(|operand| operand.argument_of(Builtin::Card).is_some()) {
        message!("for the ordinals, give the size another name, as in `let initial(α) = card(α)`")
    } else {
        operands.find_map(aleph_sign)?;
        message!("write {} for the ordinals", Argument::code(&with_omegas(whole)))
    };
    let message = message!(
        "{} has two likely meanings: arithmetic on cardinals, which is not offered, or on ordinals",
        whole.span.quote()
    );
    Some(Error::new(&whole.span, message).help(help))
}

fn without_wrappers(expr: &Expr) -> &Expr {
    match &expr.form {
        Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) => without_wrappers(inner),
        _ => expr,
    }
}

/// The sign with which an initial ordinal is written, if that is an aleph.
fn aleph_sign(expr: &Expr) -> Option<&'static str> {
    let is_indexed = matches!(expr.form, Form::Ordinal(_) | Form::Call(..));
    ["ℵ", "\\aleph"].into_iter().find(|sign| is_indexed && expr.span.text().starts_with(sign))
}

/// The text with ω for each aleph.
fn with_omegas(whole: &Expr) -> String {
    let mut replaced: Vec<_> = (whole.descendants())
        .filter_map(|part| {
            let sign_end = part.span.start + aleph_sign(part)?.len();
            let is_omega = matches!(&part.form, Form::Ordinal(it) if *it == Ordinal::omega());
            Some(part.span.start..if is_omega { part.span.end } else { sign_end })
        })
        .collect();
    replaced.sort_by_key(|range| range.start);
    let (source, mut text, mut done) = (&whole.span.source.text, String::new(), whole.span.start);
    for range in replaced {
        text.extend([&source[done..range.start], "ω"]);
        done = range.end;
    }
    text + &source[done..whole.span.end]
}
