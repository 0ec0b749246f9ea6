//! Documents as HTML with MathML. `maud` escapes all text, so what a user wrote stays text.
//!
//! The page's style sheet relies on the class names. A button with `data-run` holds a statement that
//! the page runs when it is pressed.

mod board;
mod inline;
mod math;
mod table;

use std::slice;

pub use board::board;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use self::inline::{inline, message};
use super::document::{Block, Diagnostic, Inline, Node, Step, Style, excerpt};
use super::picture::{Subject, svg};
use super::prose::Prose;

/// Deeper steps of a tree start folded.
const OPEN_DEPTH: usize = 2;

pub fn to_string(document: &[Block<'_>]) -> String {
    html! { @for each in document { (block(each)) } }.0
}

fn block(block: &Block<'_>) -> Markup {
    html! {
        @match block {
            Block::Heading(_, text) => h3 { (inline(text)) },
            Block::Paragraph(style, text) => p class=[class(*style)] { (inline(text)) },
            Block::Separator => {},
            Block::Verbatim(lines) => pre { (lines.iter().join("\n")) },
            Block::NumberedList(items) => ol { @for item in items.iter() { li { (inline(item)) } } },
            Block::Definitions(rows) => (definitions(rows)),
            Block::Glossary(label, rows) => details.aside { summary { (label) } (definitions(rows)) },
            Block::Tree(nodes) => .derivation { (branches(nodes, 0)) },
            Block::Calculation(steps) => ol.working { @for each in steps { (step(each)) } },
            Block::Table(it) => (table::table(it)),
            Block::Mappings(tables) => .tables { @for it in tables { (table::table(it)) } },
            Block::Picture(subject) => (figures(slice::from_ref(subject))),
            Block::Frames(subjects) => (figures(subjects)),
            Block::Note(text) => p.note { strong { "Note: " } (inline(text)) },
            Block::Error(it) => (error(it)),
        }
    }
}

fn class(style: Style) -> Option<&'static str> {
    match style {
        Style::Headline => Some("headline"),
        Style::Aside => Some("aside"),
        Style::Warning => Some("note"),
        Style::Commands => Some("further"),
        Style::Detail | Style::Item | Style::Body | Style::Speech | Style::Line => None,
    }
}

fn definitions(rows: &[(Inline<'_>, Inline<'_>)]) -> Markup {
    html! { dl { @for (term, meaning) in rows { dt { (inline(term)) } dd { (inline(meaning)) } } } }
}

fn branches(nodes: &[Node<'_>], depth: usize) -> Markup {
    html! { @if !nodes.is_empty() { ul { @for each in nodes { li { (node(each, depth)) } } } } }
}

fn node(Node { text, notes, children }: &Node<'_>, depth: usize) -> Markup {
    if notes.is_empty() && children.is_empty() {
        return html! { p { (inline(text)) } };
    }
    html! {
        details open[depth < OPEN_DEPTH] {
            summary { (inline(text)) }
            @if let Some((first, others)) = notes.split_first() {
                p.aside { (inline(first)) @for note in others { br; (inline(note)) } }
            }
            (branches(children, depth + 1))
        }
    }
}

fn step(Step { sign, formula, reason }: &Step<'_>) -> Markup {
    html! {
        li {
            span { (sign) }
            span { (inline(formula)) }
            @if let Some(reason) = reason { span.aside { (inline(reason)) } }
        }
    }
}

fn figures(subjects: &[Subject<'_>]) -> Markup {
    html! { .figures { @for subject in subjects { figure { (PreEscaped(svg::draw(false, subject))) } } } }
}

fn error(Diagnostic { message: cause, span, call, help }: &Diagnostic<'_>) -> Markup {
    let prose = Prose::default();
    html! {
        .error {
            p { strong.bad { "Error: " } (message(cause)) }
            @if let Some(span) = span {
                @let [before, place, after] = excerpt(prose, span);
                pre { (before) mark { (place) } (after) }
                @if span.source.file.is_some() || span.source.locate(span.start).0 > 1 {
                    p.aside { "On " (prose.words(&span.source.place(span.start))) "." }
                }
            }
            @for clause in call.iter().chain(*help) { p { (message(&clause.sentence())) } }
        }
    }
}
