//! Binders, which the grammar reads as comparisons.

use itertools::Itertools;

use super::diagnose::too_deep;
use super::expression::Builder;
use super::tree::{Binder, Comparison, Domain, Expr, Form, Quantified};
use super::{MAX_DEPTH, Pair, Rule};
use crate::language::Error;
use crate::proof::{Argument, message};

impl Builder {
    pub fn quantified(&mut self, pair: Pair<'_>) -> Result<Quantified, Error> {
        let (word, binders, body) =
            pair.into_inner().collect_tuple().expect("the grammar gives a quantifier three parts");
        let outer = self.bound.len();
        let (binders, body) = (self.binders(binders)?, self.expression(body)?);
        self.bound.truncate(outer);
        Ok(Quantified { decisive: word.as_rule() == Rule::exists, binders, body })
    }

    /// Leaves their names bound.
    pub fn binders(&mut self, pair: Pair<'_>) -> Result<Vec<Binder>, Error> {
        let mut binders: Vec<Binder> = Vec::new();
        for pair in pair.into_inner() {
            let expr = self.with_chained_comparisons(pair)?;
            let binder = self.binder(expr)?;
            if self.bound.contains(&binder.name) {
                return Err(Error::new(
                    binder.span,
                    message!("{} is bound twice", Argument::code(&binder.name)),
                ));
            }
            if self.bound.len() >= MAX_DEPTH {
                return Err(too_deep(binder.span));
            }
            if let Some(before) = binders.last() {
                self.check_shared_range(before, &binder)?;
            }
            self.bound.push(binder.name.clone());
            binders.push(binder);
        }
        Ok(binders)
    }

    fn binder(&self, Expr { span, form }: Expr) -> Result<Binder, Error> {
        let malformed = || {
            let help = message!(
                "a binder is like `n in 2..9`, `α`, `α ≥ 2` or `2 ≤ n < ω`, and its name is neither a keyword nor `w`"
            );
            Error::new(span, message!("this binds no name")).help(help)
        };
        let (comparisons, mut operands) = match form {
            Form::Name(name) => {
                return Ok(Binder { span, name, domain: Domain::Ordinals(Vec::new()) });
            }
            Form::Compare(comparisons, operands) if operands.len() <= 3 => (comparisons, operands),
            _ => return Err(malformed()),
        };
        let is_name = |expr: &Expr| matches!(expr.form, Form::Name(_));
        let is_new =
            |expr: &Expr| matches!(&expr.form, Form::Name(name) if !self.bound.contains(name));
        let place = match (&comparisons[..], &operands[..]) {
            ([Comparison::Order(_)], [left, right]) => {
                usize::from(!is_name(left) || !is_new(left) && is_new(right))
            }
            _ => operands.len() - 2,
        };
        let Form::Name(name) = operands.remove(place).form else { return Err(malformed()) };
        if comparisons == [Comparison::Member] {
            return Ok(Binder { span, name, domain: Domain::Set(operands.remove(0)) });
        }
        let bounds =
            comparisons.into_iter().zip(operands).enumerate().map(|(index, bound)| match bound {
                (Comparison::Order(relation), bound) if index < place => {
                    Ok((relation.reverse(), bound))
                }
                (Comparison::Order(relation), bound) => Ok((relation, bound)),
                (Comparison::Member, _) => Err(malformed()),
            });
        Ok(Binder { span, name, domain: Domain::Ordinals(bounds.try_collect()?) })
    }

    /// In `m, n < ω` the bound may have been meant for both names.
    fn check_shared_range(&mut self, before: &Binder, binder: &Binder) -> Result<(), Error> {
        let (first, second) = (Argument::code(&before.name), Argument::code(&binder.name));
        if !before.domain.expressions().is_empty() {
            return Ok(());
        }
        match &binder.domain {
            Domain::Set(_) => {
                let message =
                    message!("this set could be meant for {} alone, or for {} too", second, first);
                let help = message!("give each name its own range, as in `m in 2..9, n in 2..9`");
                return Err(Error::new(before.span.to(binder.span), message).help(help));
            }
            Domain::Ordinals(bounds) => {
                let is_related =
                    bounds.iter().any(|(_, bound)| bound.mentions(|name| name == before.name));
                if !bounds.is_empty() && !is_related {
                    self.notes.push(message!(
                        "the bound is on {} alone, and {} ranges over all ordinals",
                        second,
                        first
                    ));
                }
            }
        }
        Ok(())
    }
}
