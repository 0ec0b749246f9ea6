//! Binders, which the grammar reads as comparisons.

use std::sync::Arc;

use itertools::Itertools;

use super::keywords::bound_keyword;
use super::tree::{Binder, Comparison, Domain, Expr, Form};
use super::words::is_keyword;
use crate::language::Error;
use crate::ordinal::Relation;
use crate::proof::message;

/// Reads an expression as a binder, where the enclosing binders have taken the names in `bound`.
pub fn binder(Expr { span, form }: Expr, bound: &[Arc<str>]) -> Result<Binder, Error> {
    let keyword = match &form {
        Form::Compare(_, operands) => {
            operands.iter().map(|it| &it.span).find(|it| is_keyword(it.text()))
        }
        _ => Some(&span).filter(|it| is_keyword(it.text())),
    };
    let keyword = keyword.cloned();
    let malformed = || {
        if let Some(keyword) = &keyword {
            return bound_keyword(keyword);
        }
        let help = message!(
            "a binder is like `n in 2..9`, `α`, `α ≥ 2` or `2 ≤ n < ω`, and its name is not `w`"
        );
        Error::new(&span, message!("this binds no name")).help(help)
    };
    let (comparisons, mut operands) = match form {
        Form::Name(name) => {
            return Ok(Binder { span, name: name.into(), domain: Domain::Ordinals(Vec::new()) });
        }
        Form::Compare(comparisons, operands) if operands.len() <= 3 => (comparisons, operands),
        _ => return Err(malformed()),
    };
    let is_name = |expr: &Expr| matches!(expr.form, Form::Name(_));
    let is_new = |expr: &Expr| matches!(&expr.form, Form::Name(name) if bound.iter().all(|taken| **taken != **name));
    let place = match (&comparisons[..], &operands[..]) {
        ([Comparison::Order(_)], [left, right]) => {
            usize::from(!is_name(left) || !is_new(left) && is_new(right))
        }
        _ => operands.len() - 2,
    };
    let Form::Name(name) = operands.remove(place).form else { return Err(malformed()) };
    if comparisons == [Comparison::Member] {
        let domain = match operands.remove(0) {
            end @ Expr { form: Form::Ordinal(_), .. } => {
                Domain::Ordinals(vec![(Relation::LESS, end)])
            }
            set => Domain::Set(set),
        };
        return Ok(Binder { span, name: name.into(), domain });
    }
    let bounds =
        comparisons.into_iter().zip(operands).enumerate().map(|(index, bound)| match bound {
            (Comparison::Order(relation), bound) if index < place => {
                Ok((relation.reverse(), bound))
            }
            (Comparison::Order(relation), bound) => Ok((relation, bound)),
            (Comparison::Member, _) => Err(malformed()),
        });
    let domain = Domain::Ordinals(bounds.try_collect()?);
    Ok(Binder { span, name: name.into(), domain })
}
