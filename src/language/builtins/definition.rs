//! The definition of a built-in function: its help, its arity and its code.

use std::ops::{Deref, RangeInclusive};

use crate::language::context::Context;
use crate::language::operand::Operand;
use crate::language::value::Value;
use crate::language::{Error, Halt, Span};
use crate::ordinal::{Ordinal, TooLarge};
use crate::proof::Message;

#[derive(Debug)]
pub struct Definition {
    /// Its name and its parameters. Several forms are joined by "or".
    pub signature: &'static str,
    pub summary: &'static str,
    /// An expression that uses it, and what that evaluates to.
    pub example: (&'static str, &'static str),
    pub(super) arity: RangeInclusive<usize>,
    pub(super) apply: fn(&mut Context<'_>, &Call) -> Result<Value, Halt>,
}

/// The evaluated arguments of a call, which are as many as the function takes.
pub(super) struct Call<'a> {
    pub arguments: &'a [Operand<'a>],
    pub span: &'a Span,
}

impl Call<'_> {
    /// The value of the call, or the error for an ordinal that exceeds a limit.
    pub fn result(&self, ordinal: Result<Ordinal, TooLarge>) -> Result<Value, Halt> {
        Ok(ordinal.map_err(|limit| Error::too_large(self.span, limit))?.into())
    }

    /// The error for an argument that is outside the domain of the function.
    pub fn refuse(&self, argument: usize, why: Message) -> Result<Value, Halt> {
        Err(Error::new(self[argument].span, why).into())
    }
}

impl<'a> Deref for Call<'a> {
    type Target = [Operand<'a>];

    fn deref(&self) -> &[Operand<'a>] {
        self.arguments
    }
}
