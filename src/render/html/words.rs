//! Words, code and mathematics together.

use itertools::Itertools;
use maud::{Markup, html};

use super::math::math;
use crate::proof::{Basis, Message, Run};
use crate::render::{Prose, power};

/// Something that the user wrote, on one line and of a bearable length.
pub fn quote(text: &str) -> String {
    Prose::default().quote(text)
}

/// The program's own words, in which `^` raises and backticks enclose code.
pub fn words(text: &str) -> Markup {
    html! {
        @if let Some((before, quoted, after)) = text.splitn(3, '`').collect_tuple() {
            (words(before)) code { (Prose::default().words(quoted)) } (words(after))
        } @else if let Some((base, exponent, rest)) = power::split(text) {
            (Prose::default().words(base)) sup { (words(exponent)) } (words(rest))
        } @else {
            (Prose::default().words(text))
        }
    }
}

pub fn message(message: &Message) -> Markup {
    html! {
        @for piece in message.runs() {
            @match piece {
                Run::Words(text) => (words(text)),
                Run::Code(text) => code { (quote(&text)) },
                Run::Math(formula) => (math(&*formula)),
            }
        }
    }
}

/// A clause as a sentence of its own.
pub fn sentence(clause: &Message) -> Markup {
    let mut markup = message(clause);
    if let Some(first) = markup.0.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    html! { (markup) @if !markup.0.ends_with('?') { "." } }
}

pub fn paragraphs(sentences: &[Message]) -> Markup {
    html! { @for each in sentences { p { (message(each)) } } }
}

pub fn rests_on(standing: Option<Basis>) -> Markup {
    html! { @if let Some(standing) = standing { p.aside { "Rests on " (standing) "." } } }
}

/// A button that runs a statement.
pub fn runs(statement: &str, label: &str) -> Markup {
    html! { button.example type="button" data-run=(statement) { (label) } }
}
