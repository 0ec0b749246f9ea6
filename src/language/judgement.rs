//! The results of evaluating an expression and of judging a proposition.

use std::sync::Arc;

use super::context::{Context, InContext};
use super::enumerate::ready_to_show;
use super::value::Value;
use super::{Error, Halt, Span};
use crate::proof::{Argument, Evidence, Math, Message, Unknown, message};

/// A value, or the reason why it is unknown.
#[derive(Clone, Debug)]
pub struct Evaluation {
    pub value: Result<Value, Unknown>,
    pub evidence: Evidence,
}

impl Evaluation {
    /// Unknown is an outcome like any other here, and only an error is passed on.
    pub fn of((value, evidence): (Result<Value, Halt>, Evidence)) -> Result<Self, Error> {
        match value {
            Ok(value) => Ok(Self { value: Ok(value), evidence }),
            Err(Halt::Unknown(unknown)) => Ok(unknown.into()),
            Err(Halt::Error(error)) => Err(error),
        }
    }

    /// The same, or unknown if its value cannot be made ready to print within the limits.
    #[must_use]
    pub fn printable(mut self, context: &mut Context<'_>) -> Self {
        if let Ok(Value::Generated(set)) = &self.value {
            let (shown, evidence) = context.with_evidence(|it| ready_to_show(it, &set.enumeration));
            self.value = shown;
            self.evidence.merge(evidence);
        }
        match self.value.as_ref().map(Value::prepare_to_print) {
            Ok(Ok(())) => self,
            Ok(Err(stop)) => Unknown::from(stop).into(),
            Err(unknown) => unknown.clone().into(),
        }
    }

    /// The same, with its standing but without its derivations, as for a cell of a table.
    #[must_use]
    pub fn without_steps(mut self) -> Self {
        self.evidence.truncate(0);
        self
    }
}

impl From<Unknown> for Evaluation {
    fn from(unknown: Unknown) -> Self {
        Self { value: Err(unknown), evidence: Evidence::default() }
    }
}

/// Values of bound names, outermost first.
pub type Instance = Vec<(String, Math)>;

/// A truth value, with what shows it.
#[derive(Clone, Default)]
pub struct Judgement {
    pub holds: bool,
    /// The counterexample or the witness.
    pub instance: Instance,
    /// The values of the parts that settled it.
    pub values: Vec<(Span, Value)>,
}

impl From<bool> for Judgement {
    fn from(holds: bool) -> Self {
        Self { holds, ..Self::default() }
    }
}

impl Judgement {
    /// This judgement, which also shows the instance and the values of another operand.
    pub fn and(mut self, other: Self) -> Self {
        const MOST: usize = 4;
        if self.values.len() < MOST {
            self.values.extend(other.values);
        }
        if self.instance.is_empty() {
            self.instance = other.instance;
        }
        self
    }
}

/// Such as `m = 2, n = ω`.
pub fn describe(instance: &Instance) -> Message {
    let equations = instance.iter().map(|(name, value)| {
        message!("${} = {}$", Argument::name(name), Argument::Math(Arc::clone(value)))
    });
    Message::list(", ", equations)
}

/// The same error, with the instance in which it arose.
pub fn in_instance(error: Error, instance: &Instance) -> Error {
    error.reworded(|message: Message| message!("for {}, {}", describe(instance), message))
}
