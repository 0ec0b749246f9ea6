//! The pages of `help`.

use itertools::Itertools;

use super::calculator::EVALUATION;
use super::quantifier::{CASES, INSTANCES};
use super::{Error, Span, builtins, nearest};
use crate::proof::{Argument, Rule, message};

/// A page of help: a title, and entries under headings.
#[derive(Clone, Debug)]
pub struct Page {
    pub text: String,
}

/// Every rule that a derivation can name.
pub fn rules() -> Vec<&'static Rule> {
    [crate::solver::rules(), vec![&INSTANCES, &CASES, &EVALUATION]].concat()
}

pub(super) fn look_up(topic: Option<(&str, Span)>) -> Result<Page, Error> {
    let Some((topic, span)) = topic else {
        let functions = builtins::all().map(builtins::Builtin::name).join(", ");
        return Ok(Page {
            text: format!("Type a position such as 2×ω. The functions are {functions}."),
        });
    };
    if let Some(builtin) = builtins::find(topic) {
        let (example, value) = builtin.example;
        return Ok(Page {
            text: format!(
                "{}\n  {}\n  Example: {example} is {value}",
                builtin.signature, builtin.summary
            ),
        });
    }
    if let Some(rule) = rules().into_iter().find(|rule| rule.name.eq_ignore_ascii_case(topic)) {
        return Ok(Page {
            text: format!(
                "{}\n  {}\n  Example: explain {}",
                rule.name, rule.statement, rule.example
            ),
        });
    }
    let error = Error::new(span, message!("there is no help on {}", Argument::code(topic)));
    Err(match nearest(topic, builtins::all().map(builtins::Builtin::name)) {
        Some(near) => error.help(message!("did you mean {}?", Argument::code(near))),
        None => error,
    })
}
