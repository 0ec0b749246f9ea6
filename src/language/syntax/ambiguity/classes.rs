//! Braces that can be read as a class, and as the values of an expression.

use std::sync::Arc;

use super::{fresh_name, two_meanings};
use crate::language::binding::Binding;
use crate::language::syntax::definitions::Definitions;
use crate::language::syntax::tree::{Binder, Domain, Expr, Form, Operator};
use crate::language::value::Value;
use crate::language::{Error, Span};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Argument, message};

/// Refuses `{head : range}` as a class if the `range` may be a finite one, for the values of the `head`.
pub fn class_or_values(
    span: &Span,
    head: &Binder,
    range: &Binder,
    bound: &[Arc<str>],
    names: &dyn Definitions,
) -> Result<(), Error> {
    let is_bound = |name: &str| bound.iter().any(|it| **it == *name);
    let has_value = |name: &str| is_bound(name) || names.binding(name).is_some();
    let value = |name: &str| match names.binding(name).filter(|_| !is_bound(name))? {
        Binding::Bound(it) if let Ok(Value::Ordinal(value)) = &it.value => Some(value.clone()),
        _ => None,
    };
    let is_endless = |end: &Expr| least_value(end, &value).is_some_and(|it| !it.is_finite());
    let may_be_finite = match &range.domain {
        Domain::Set(set) => !is_endless(set),
        Domain::Ordinals(bounds) => bounds
            .iter()
            .any(|(relation, end)| !relation.allows(Relation::GREATER) && !is_endless(end)),
    };
    let needs_value = range.name != head.name || range.domain.depends_on(&head.name);
    if !may_be_finite || needs_value && !has_value(&head.name) {
        return Ok(());
    }
    let (before, after, name) = (head.span.text(), range.span.text(), Argument::code(&head.name));
    let values =
        (format!("{{({before}) : {after}}}"), message!("for the values of {}", head.span.quote()));
    let class = if has_value(&head.name) {
        let other = fresh_name(&head.name, span, has_value);
        (other, message!("in the place of {}, which has a value, for a class", name))
    } else {
        (format!("{{{before} : ({after})}}"), message!("for the {} for which both hold", name))
    };
    Err(two_meanings(span, [class, values]))
}

/// An ordinal that the expression is sure to reach, if it is plain arithmetic that cannot be 0.
fn least_value(expr: &Expr, value: &dyn Fn(&str) -> Option<Ordinal>) -> Option<Ordinal> {
    let least = |part| least_value(part, value);
    let reached = match &expr.ungrouped().form {
        Form::Ordinal(ordinal) => Some(ordinal.clone()),
        Form::Name(name) => value(name),
        Form::Chain(Operator::Sum, parts)
            if !parts.iter().any(|it| matches!(it.form, Form::Minus(_))) =>
        {
            parts.iter().filter_map(least).max()
        }
        Form::Chain(Operator::Product, parts) => {
            parts.iter().map(least).collect::<Option<Vec<_>>>()?.into_iter().max()
        }
        Form::Chain(Operator::Power, parts) => least(&parts[1]).and_then(|_| least(&parts[0])),
        _ => None,
    };
    reached.filter(|it| !it.is_zero())
}
