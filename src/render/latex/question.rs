//! The user's own questions as mathematics, for a handout.

use itertools::Itertools;

use super::escape::code;
use super::layout::paragraph;
use super::math::math;
use crate::formula::Spell;
use crate::language::syntax::{Expr, Statement, notation};

/// A question and its answer as one equation, or only the answer if the two read the same.
pub fn equation(question: Option<&Expr>, answer: &dyn Spell) -> String {
    let answer = math(answer);
    match question.map(|question| math(question)) {
        Some(question) if question != answer => format!("{question}~$=$ {answer}"),
        _ => answer,
    }
}

/// A part of the question, by its text. Without the question it is code.
pub fn part(question: Option<&Expr>, text: &str) -> String {
    let part = question.and_then(|whole| whole.descendants().find(|part| part.span.text() == text));
    part.map_or_else(|| code(text), |part| math(part))
}

/// What the answer does not repeat: the question over a table, or a definition.
pub fn heading(statement: &Statement) -> String {
    match statement {
        Statement::Table(whole) => {
            let values = whole.values.iter().map(|value| math(value)).join(", ");
            paragraph(&format!("{values}, for {}:", math(&notation::ranges(whole))))
        }
        Statement::Define(function) => paragraph(&format!("Let {}.", math(&**function))),
        _ => String::new(),
    }
}
