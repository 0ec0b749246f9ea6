//! The names that `let` has bound.

use std::collections::HashMap;

use super::binding::Binding;
use super::builtins::Builtin;
use super::lookalikes::{other_notation, with_index};
use super::syntax::{Callee, Definitions, Expr, Form, KEYWORDS, is_among, is_space, is_word_part};
use super::{Error, Span, nearest};
use crate::proof::{Argument, by_host, message};

/// Looking through more for a suggestion would make a long faulty script quadratic.
const MOST_NAMES: usize = 200;

/// Values and functions have separate names.
#[derive(Clone, Default)]
pub struct Names {
    bindings: HashMap<String, Binding>,
    functions: HashMap<String, Callee>,
    weight: u64,
}

impl Definitions for Names {
    fn binding(&self, name: &str) -> Option<&Binding> {
        self.bindings.get(name)
    }

    fn function(&self, name: &str) -> Option<&Callee> {
        self.functions.get(name)
    }
}

impl Names {
    /// The error for a name without a value. It may suggest one of the `variables`.
    pub fn unbound<'a>(
        &'a self,
        name: &str,
        span: &Span,
        variables: impl Iterator<Item = &'a str>,
    ) -> Error {
        let names = self.bound().take(MOST_NAMES + 1).collect::<Vec<_>>();
        let names = if names.len() > MOST_NAMES { Vec::new() } else { names };
        let known = variables.chain(names).chain(KEYWORDS).chain(["omega", "w"]);
        let help = match (name, Builtin::named(name), nearest(name, known)) {
            (_, Some(function), _) => {
                message!("call the function as {}", Argument::code(function.signature))
            }
            _ if let Some(Callee::Defined(function)) = self.function(name) => {
                message!("call the function as {}", Argument::code(&function.signature()))
            }
            _ if self.bindings.contains_key(name) => {
                message!("a function sees the names as they were when it was defined")
            }
            _ if let Some(help) = with_index(name) => help,
            _ if name.contains(|c: char| c == '_' || c.is_numeric())
                && let Some(help) = other_notation(name) =>
            {
                help
            }
            ("exit" | "q" | "bye", ..) => {
                message!(by_host("to leave, type `quit`", "to leave, close the tab"))
            }
            ("ans", ..) => {
                message!("it is the value of the last expression, and there has been none")
            }
            ("ωω" | "ww", ..) => message!("write `ω^ω` for the power or `ω·ω` for the product"),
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

    /// Just the values that these expressions mention. Their calls know their functions already.
    pub fn mentioned_in<'a>(&self, exprs: impl Iterator<Item = &'a Expr>) -> Self {
        let mut kept = Self::default();
        for part in exprs.flat_map(Expr::descendants) {
            if let Form::Name(name) = &part.form
                && let Some(binding) = self.binding(name)
            {
                kept.set(name.clone(), binding.clone());
            }
        }
        kept
    }

    pub fn set(&mut self, name: String, binding: Binding) {
        self.weight += binding.weight();
        self.weight -= self.bindings.insert(name, binding).map_or(0, |old| old.weight());
    }

    /// Gives a name the [`binding`](Definitions::binding) that it had, or none.
    pub fn restore(&mut self, name: &str, binding: Option<Binding>) {
        match binding {
            Some(binding) => self.set(name.to_owned(), binding),
            None => self.weight -= self.bindings.remove(name).map_or(0, |old| old.weight()),
        }
    }

    pub fn define(&mut self, name: String, function: Callee) {
        let weight = |callee: &Callee| callee.definition().map_or(0, |function| function.weight());
        self.weight += weight(&function);
        self.weight -= self.functions.insert(name, function).as_ref().map_or(0, weight);
    }

    /// The error for a call of this name, which was no function when the call was read.
    pub fn undefined(&self, name: &Span) -> Error {
        let builtins = super::builtins::all().map(|builtin| builtin.name());
        let known = builtins.chain(self.functions().take(MOST_NAMES));
        let help = match name.text() {
            own if self.functions.contains_key(own) => message!(
                "a function sees only those that were defined before it, so it cannot call itself"
            ),
            own if let Some(help) = other_notation(own).or_else(|| with_index(own)) => help,
            own if self.bindings.contains_key(own) || is_also_a_variable(name) => {
                message!("{} stands for a value, and a product needs `·` or `*`", name.quote())
            }
            own if let Some(near) = synonym(own).or_else(|| nearest(own, known)) => {
                message!("did you mean {}?", Argument::code(near))
            }
            _ => message!(
                "`help functions` lists the functions, and {} would define this one",
                Argument::code(&format!("let {}(…) = …", name.text()))
            ),
        };
        Error::new(name, message!("there is no function {}", name.quote())).help(help)
    }

    /// The functions that have a definition, in no order.
    pub fn functions(&self) -> impl Iterator<Item = &str> {
        self.functions.values().filter_map(Callee::definition).map(|function| &*function.name)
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

/// Whether the statement also uses this name without calling it.
fn is_also_a_variable(name: &Span) -> bool {
    let text = &name.source.text;
    text.match_indices(name.text()).any(|(start, word)| {
        let rest = &text[start + word.len()..];
        !text[..start].ends_with(is_word_part)
            && !rest.starts_with(is_word_part)
            && !rest.trim_start_matches(is_space).starts_with('(')
    })
}

/// The built-in function that other programs know by this name.
fn synonym(name: &str) -> Option<&'static str> {
    Some(match name.to_lowercase().as_str() {
        "len" | "length" | "cardinality" => "count",
        "nimber" | "nim_value" | "sg" | "value" => "grundy",
        "wins" | "who_wins" | "outcome" | "solve" => "winner",
        "winning_move" | "best_move" => "move",
        "winning_moves" => "moves",
        "hessenberg" | "hessenberg_sum" | "nadd" => "natural_sum",
        "xor" => "nim_sum",
        "cf" | "cof" => "cofinality",
        "predecessor" => "pred",
        _ => return None,
    })
}
