//! The definition of a built-in function: its help, its arity and its code.

use std::ops::{Deref, RangeInclusive};

use crate::language::context::Context;
use crate::language::operand::Operand;
use crate::language::value::Value;
use crate::language::{Halt, Span};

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

impl<'a> Deref for Call<'a> {
    type Target = [Operand<'a>];

    fn deref(&self) -> &[Operand<'a>] {
        self.arguments
    }
}
