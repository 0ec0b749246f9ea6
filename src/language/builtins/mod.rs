//! The built-in functions. Each is one entry, from which calls, help and completion all follow.

mod ordinals;
mod positions;
mod questions;

use std::ops::RangeInclusive;

use super::evaluate::Evaluator;
use super::operand::Operand;
use super::syntax::Expr;
use super::value::Value;
use super::{Error, Halt, Span, nearest};
use crate::proof::{Argument, message};

#[derive(Debug)]
pub struct Builtin {
    /// Its name and its parameters. Several forms are joined by "or".
    pub signature: &'static str,
    pub summary: &'static str,
    /// An expression that uses it, and what that evaluates to.
    pub example: (&'static str, &'static str),
    arity: RangeInclusive<usize>,
    apply: fn(&mut Evaluator<'_>, &Call) -> Result<Value, Halt>,
}

/// The evaluated arguments of a call, which are as many as the function takes.
struct Call {
    arguments: Vec<Operand>,
    span: Span,
}

impl std::ops::Deref for Call {
    type Target = [Operand];

    fn deref(&self) -> &[Operand] {
        &self.arguments
    }
}

/// The functions, under the headings of the help.
pub static GROUPS: [(&str, &[Builtin]); 3] = [
    ("Questions", questions::BUILTINS),
    ("Positions and sets", positions::BUILTINS),
    ("Ordinals", ordinals::BUILTINS),
];

impl Builtin {
    pub fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }

    pub fn apply(
        &self,
        evaluator: &mut Evaluator<'_>,
        arguments: Vec<Operand>,
        span: Span,
    ) -> Result<Value, Halt> {
        evaluator.budget().check()?;
        (self.apply)(evaluator, &Call { arguments, span })
    }
}

pub fn all() -> impl Iterator<Item = &'static Builtin> {
    GROUPS.iter().flat_map(|(_, builtins)| *builtins)
}

pub fn find(name: &str) -> Option<&'static Builtin> {
    all().find(|builtin| {
        builtin.signature.strip_prefix(name).is_some_and(|rest| rest.starts_with('('))
    })
}

/// The function of this name, if it takes so many arguments.
pub fn resolve(name: &str, arguments: usize, span: Span) -> Result<&'static Builtin, Error> {
    let Some(builtin) = find(name) else {
        let help = match nearest(name, all().map(Builtin::name)) {
            Some(near) => message!("did you mean {}?", Argument::code(near)),
            None => {
                message!("a product needs `·` or `*`, and `help functions` lists the functions")
            }
        };
        let span = Span { end: span.start + name.len(), ..span };
        return Err(
            Error::new(span, message!("there is no function {}", Argument::code(name))).help(help)
        );
    };
    if !builtin.arity.contains(&arguments) {
        let noun = if arguments == 1 { "argument" } else { "arguments" };
        let message = message!("{} does not take {} {}", Argument::code(name), arguments, noun);
        return Err(
            Error::new(span, message).help(message!("write {}", Argument::code(builtin.signature)))
        );
    }
    Ok(builtin)
}

pub fn call<'a>(
    evaluator: &mut Evaluator<'a>,
    name: &str,
    arguments: &'a [Expr],
    span: Span,
) -> Result<Value, Halt> {
    let builtin = resolve(name, arguments.len(), span)?;
    let arguments = evaluator.operands(arguments)?;
    builtin.apply(evaluator, arguments, span)
}
