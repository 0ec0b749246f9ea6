//! The arithmetic in an expression, for `explain` to work through.

use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::judgement::Evaluation;
use crate::language::syntax::{Comparison, Expr, Form, Operator};
use crate::language::value::Value;
use crate::ordinal::Ordinal;
use crate::ordinal::working::{Compound, Operation, Working};

/// A longer expression has too many steps to show.
const LONGEST: usize = 400;

/// `None` unless the expression is arithmetic of ordinals, or a comparison of two such.
pub(super) fn working(
    evaluator: &mut Evaluator<'_>,
    expr: &Expr,
    Evaluation { value, evidence }: &Evaluation,
) -> Option<Working> {
    (evidence.is_empty() && expr.span.text().len() <= LONGEST).then_some(())?;
    evaluator.silently(|evaluator| match (value, &expr.ungrouped().form) {
        (Ok(Value::Ordinal(value)), _) => Working::new(compound(evaluator, expr)?, value.into()),
        (Ok(Value::Truth(truth)), Form::Compare(comparisons, sides)) => {
            let Comparison::Order(relation) = comparisons[0] else { return None };
            let [left, right] = [0, 1].map(|side| compound(evaluator, &sides[side]));
            Working::new(Operation::Compare(relation).of(left?, right?), Compound::Truth(*truth))
        }
        _ => None,
    })
}

fn ordinal(evaluator: &mut Evaluator<'_>, expr: &Expr) -> Option<Ordinal> {
    evaluator.operand(expr).ok()?.ordinal().ok().cloned()
}

fn compound(evaluator: &mut Evaluator<'_>, expr: &Expr) -> Option<Compound> {
    let mut all = |parts: &[Expr]| -> Option<Vec<_>> {
        parts.iter().map(|part| compound(evaluator, part)).collect()
    };
    match &expr.form {
        Form::Ordinal(value) => Some(value.into()),
        Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) => compound(evaluator, inner),
        Form::Name(name) => Some(Compound::Named(name.as_str().into(), ordinal(evaluator, expr)?)),
        Form::Call(callee, arguments) => {
            let (arguments, name) = (all(arguments)?, callee.builtin()?.name());
            Some(Compound::Call(name.into(), arguments, ordinal(evaluator, expr)?))
        }
        Form::Chain(Operator::Sum, parts) => {
            let mut summands = Vec::new();
            for (part, next) in parts.iter().zip(all(parts)?) {
                match part.form {
                    Form::Minus(_) => {
                        summands = vec![Operation::Difference.of(Compound::sum(summands), next)];
                    }
                    _ => summands.push(next),
                }
            }
            Some(Compound::sum(summands))
        }
        Form::Chain(Operator::Product, parts) => {
            all(parts)?.into_iter().reduce(|left, right| Operation::Product.of(left, right))
        }
        Form::Chain(Operator::Power, parts) => {
            let mut bases = all(parts)?;
            let top = bases.pop()?;
            Some(bases.into_iter().zip(&parts[1..]).rfold(top, |exponent, (base, above)| {
                let is_tower = matches!(above.form, Form::Copies(_));
                if is_tower { Operation::Tower } else { Operation::Power }.of(base, exponent)
            }))
        }
        _ => None,
    }
}
