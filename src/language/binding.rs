//! What a name is bound to.

use super::context::Context;
use super::judgement::Evaluation;
use super::value::Value;
use super::{Error, Halt, Span};
use crate::proof::{Argument, Message, Unknown, message};

#[derive(Clone, Debug)]
pub enum Binding {
    Bound(Evaluation),
    /// This [statement](super::Source::mention) should have bound the name, and failed.
    Failed(Message),
}

impl Binding {
    /// The value of the name. What it rests on is added to the evidence of the context.
    pub fn value(&self, context: &mut Context<'_>, name: &str, span: &Span) -> Result<Value, Halt> {
        let name = || Argument::code(name);
        match self {
            Self::Bound(bound) if bound.evidence.cites() && !context.inquiry.cited => {
                let reason = message!("{} rests on a cited result, and `cited` is off", name());
                Err(Unknown::no_theorem(reason).into())
            }
            Self::Bound(bound) => {
                context.accept(bound.evidence.clone());
                Ok(bound.value.clone()?)
            }
            Self::Failed(statement) => {
                let message =
                    message!("{} has no value, since {} failed", name(), statement.clone());
                Err(Error::new(span, message).into())
            }
        }
    }

    /// Roughly the bytes that it holds.
    pub fn weight(&self) -> u64 {
        match self {
            Self::Bound(evaluation) => {
                evaluation.value.as_ref().map_or(0, Value::weight)
                    + 500 * evaluation.evidence.kept()
            }
            Self::Failed(_) => 0,
        }
    }
}
