//! A variable over ordinals that is used as if it ranged over something else.

use crate::language::Error;
use crate::language::builtins::Builtin;
use crate::language::syntax::tree::{
    Binder, Callee, Comparison, Domain, Expr, Form, Operator, Quantified,
};
use crate::proof::{Argument, message};

pub fn not_an_ordinal(whole: &Quantified) -> Option<Error> {
    let is_bare =
        |it: &&Binder| matches!(&it.domain, Domain::Ordinals(bounds) if bounds.is_empty());
    whole.binders.iter().filter(is_bare).find_map(|binder| {
        let ranges = whole.binders.iter().flat_map(|it| it.domain.expressions());
        let mut parts = ranges.chain([&whole.body]).flat_map(Expr::descendants);
        let sort = parts.find_map(|part| sort_in(part, &binder.name, whole));
        let sort = sort.or_else(|| is_range(&whole.binders, &binder.name).then_some("sets"))?;
        let message = message!(
            "{} is used as a variable over {}, but a variable without a set as its range is an ordinal",
            Argument::code(&binder.name),
            sort
        );
        Some(Error::new(&binder.span, message).help(message!(
            "variables over functions, well-orders, sets or positions are not offered; state the claim \
            for one of them, for a family with ordinals as parameters, or for the members of a finite set"
        )))
    })
}

/// What the name would have to range over, for this part of the `whole` to make sense.
fn sort_in(part: &Expr, name: &str, whole: &Quantified) -> Option<&'static str> {
    use Builtin::{Count, Grundy, Legal, Max, Mex, Min, Move, Moves, Options, Sup, Winner};
    let is_it = |expr: &Expr| matches!(&expr.ungrouped().form, Form::Name(own) if own == name);
    let is_set = match &part.form {
        // With a value elsewhere, `n(n+1)` is more likely a product.
        Form::Call(Callee::Unknown(callee), _) if callee.text() == name => {
            return (!whole.body.mentions(|own| own == name)).then_some("functions");
        }
        Form::Call(Callee::Builtin(builtin), arguments) if matches!(&arguments[..], [only] if is_it(only)) => {
            match builtin {
                Winner | Grundy | Move | Moves | Legal | Options => return Some("positions"),
                Min | Max | Mex => is_capital(name),
                _ => matches!(builtin, Sup | Count),
            }
        }
        Form::Chain(Operator::Union | Operator::Intersection, parts) => parts.iter().any(is_it),
        Form::Compare(signs, sides) => {
            signs[0] == Comparison::Member && is_it(&sides[1]) && is_capital(name)
        }
        Form::Quantified(inner) => is_range(&inner.binders, name),
        _ => false,
    };
    is_set.then_some("sets")
}

fn is_range(binders: &[Binder], name: &str) -> bool {
    let is_it =
        |binder: &Binder| matches!(&binder.domain, Domain::Set(set) if set.span.text() == name);
    is_capital(name) && binders.iter().any(is_it)
}

/// An ordinal has members too, but a book would not call one `S`.
fn is_capital(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
}
