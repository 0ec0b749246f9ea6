//! `exists!`, which stands for two plain quantified statements.

use std::sync::Arc;

use super::limits::too_deep;
use super::tree::{Expr, Form, Operator, Quantified, Unique};
use crate::language::{Error, Span};
use crate::ordinal::Relation;
use crate::proof::{Argument, message};

/// The meaning has the body three times, so nesting makes it grow fast.
const MOST_PARTS: usize = 10_000;

impl Unique {
    pub(super) fn new(written: Quantified, span: &Span) -> Result<Self, Error> {
        let Quantified { binders, body, .. } = &written;
        let domains = binders.iter().flat_map(|binder| binder.domain.expressions());
        if domains.chain([body]).flat_map(Expr::descendants).nth(MOST_PARTS).is_some() {
            return Err(too_deep(span));
        }
        // The ranges are repeated where all the names are bound.
        for (place, own) in binders.iter().enumerate() {
            if binders[..=place].iter().any(|it| it.domain.depends_on(&own.name)) {
                let message = message!(
                    "{} is a variable here, and also a value in a range",
                    Argument::code(&own.name)
                );
                return Err(Error::new(&own.span, message).help(message!("rename the variable")));
            }
        }
        let existence = body.clone().for_some(binders.clone());
        let uniqueness = Expr::connected(Operator::Implies, [body.clone(), no_other(&written)]);
        let meaning =
            Expr::connected(Operator::And, [existence, uniqueness.for_all(binders.clone())]);
        Ok(Self { written, meaning })
    }

    /// The same as one `exists`, whose witness is to be the only one.
    pub fn as_exists(&self) -> Expr {
        let Quantified { binders, body, .. } = &self.written;
        Expr::connected(Operator::And, [body.clone(), no_other(&self.written)])
            .for_some(binders.clone())
    }
}

/// That every witness is the one that the binders name. No name that can be typed has a prime.
fn no_other(whole: &Quantified) -> Expr {
    let (Quantified { mut binders, mut body, .. }, mut equations) = (whole.clone(), Vec::new());
    for (place, own) in whole.binders.iter().enumerate() {
        let other: Arc<str> = format!("{}'", own.name).into();
        let later = binders[place + 1..].iter_mut().flat_map(|it| it.domain.expressions_mut());
        for part in later.chain([&mut body]) {
            part.substitute(&own.name, &Form::Name(other.to_string()));
        }
        equations.push(Expr::named(&other).is(Relation::EQUAL, Expr::named(&own.name)));
        binders[place].name = other;
    }
    Expr::connected(Operator::Implies, [body, Expr::connected(Operator::And, equations)])
        .for_all(binders)
}
