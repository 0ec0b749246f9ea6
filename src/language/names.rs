//! The names that `let` has bound.

use std::collections::HashMap;

use super::builtins::Builtin;
use super::context::Context;
use super::judgement::Evaluation;
use super::lookalikes::{beyond_reach, with_index};
use super::syntax::{Definitions, KEYWORDS, Namespace, is_among};
use super::value::Value;
use super::{Error, Halt, Span, nearest};
use crate::proof::{Argument, Unknown, message};

#[derive(Default)]
pub struct Names {
    bindings: HashMap<String, Binding>,
    weight: u64,
}

#[derive(Clone)]
pub enum Binding {
    Bound(Evaluation),
    /// The statement on this line should have bound the name, and failed.
    Failed(usize),
}

impl Binding {
    fn weight(&self) -> u64 {
        match self {
            Self::Bound(evaluation) => {
                evaluation.value.as_ref().map_or(0, Value::weight)
                    + 500 * evaluation.evidence.kept()
            }
            Self::Failed(_) => 0,
        }
    }
}

impl Definitions for Names {
    fn defines(&self, name: &str, namespace: Namespace) -> bool {
        match namespace {
            Namespace::Values => self.bindings.contains_key(name),
            Namespace::Functions => Builtin::named(name).is_some(),
        }
    }
}

impl Names {
    /// The value of a name, whose evidence is accepted. An error may suggest one of the `variables`.
    pub fn look_up<'a>(
        &'a self,
        context: &mut Context<'_>,
        name: &str,
        span: &Span,
        variables: impl Iterator<Item = &'a str>,
    ) -> Result<Value, Halt> {
        match self.bindings.get(name) {
            Some(Binding::Bound(bound)) if bound.evidence.cites() && !context.inquiry.cited => {
                let reason = message!(
                    "{} rests on a cited result, and `cited` is off",
                    Argument::code(name)
                );
                Err(Unknown::no_theorem(reason).into())
            }
            Some(Binding::Bound(bound)) => {
                context.accept(bound.evidence.clone());
                Ok(bound.value.clone()?)
            }
            Some(Binding::Failed(line)) => {
                let message = message!(
                    "{} has no value, since the statement on line {} failed",
                    Argument::code(name),
                    *line
                );
                Err(Error::new(span, message).into())
            }
            None => Err(self.unbound(name, span, variables).into()),
        }
    }

    fn unbound<'a>(
        &'a self,
        name: &str,
        span: &Span,
        variables: impl Iterator<Item = &'a str>,
    ) -> Error {
        /// Looking through more would make a long faulty script quadratic.
        const MOST_NAMES: usize = 200;
        let names = self.bound().take(MOST_NAMES + 1).collect::<Vec<_>>();
        let names = if names.len() > MOST_NAMES { Vec::new() } else { names };
        let known = variables.chain(names).chain(KEYWORDS).chain(["omega", "w"]);
        let help = match (name, Builtin::named(name), nearest(name, known)) {
            (_, Some(function), _) => {
                message!("call the function as {}", Argument::code(function.signature))
            }
            _ if let Some(help) = with_index(name) => help,
            _ if name.contains(|c: char| c == '_' || c.is_numeric())
                && let Some(range) = beyond_reach(name) =>
            {
                range
            }
            ("exit" | "q" | "bye", ..) => message!("to leave, type `quit`"),
            ("ans", ..) => {
                message!("it is the value of the last expression, and there has been none")
            }
            ("ωω" | "ww", ..) => message!("write `ω^ω` for the power or `ω·ω` for the product"),
            ("by" | "By" | "BY", ..) => message!("a board is written `3×4` or `3x4`"),
            _ if is_among(name, &["inf", "infty", "infinity", "oo"]) => {
                message!("the least infinite ordinal is `ω`, or `w`")
            }
            ("P" | "N", ..) => message!("a winner is `first` or `second`"),
            (.., Some(near)) => message!("did you mean {}?", Argument::code(near)),
            _ if name.contains(['x', 'X']) && name.len() > 2 && name.chars().count() < 6 => {
                message!("next to a name, `x` needs spaces around it, as in `m x n`")
            }
            _ => message!("give it a value with `let`, or a range with `forall`"),
        };
        Error::new(span, message!("{} has no value", Argument::code(name))).help(help)
    }

    pub fn set(&mut self, name: String, binding: Binding) {
        self.weight += binding.weight();
        self.weight -= self.bindings.insert(name, binding).map_or(0, |old| old.weight());
    }

    pub fn binding(&self, name: &str) -> Option<Binding> {
        self.bindings.get(name).cloned()
    }

    /// Gives a name the [`binding`](Self::binding) that it had, or none.
    pub fn restore(&mut self, name: &str, binding: Option<Binding>) {
        match binding {
            Some(binding) => self.set(name.to_owned(), binding),
            None => self.weight -= self.bindings.remove(name).map_or(0, |old| old.weight()),
        }
    }

    /// Roughly the bytes that their values hold.
    pub fn weight(&self) -> u64 {
        self.weight
    }

    /// Those that have a value, in no order.
    pub fn bound(&self) -> impl Iterator<Item = &str> {
        let bound =
            self.bindings.iter().filter(|(_, binding)| matches!(binding, Binding::Bound(_)));
        bound.map(|(name, _)| name.as_str())
    }
}
