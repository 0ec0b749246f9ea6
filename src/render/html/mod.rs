//! Documents as HTML with MathML. `maud` escapes all text, so what a user wrote stays text.
//!
//! The page's style sheet relies on the class names. A button with `data-run` holds a statement that
//! the page runs when it is pressed.

mod board;
mod inline;
mod math;
mod table;

use std::io::{self, Write};
use std::slice;

pub use board::board;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use self::inline::{inline, message};
use self::table::{Put, Room};
use super::ascii::character_references;
use super::document::{Block, Diagnostic, Inline, Node, Reasoning, Step, Style, excerpt};
use super::picture::{Subject, svg};
use super::prose::{Prose, written};

/// Deeper steps of a tree start folded.
const OPEN_DEPTH: usize = 2;

pub fn write(prose: Prose, document: &[Block<'_>], out: &mut dyn Write) -> io::Result<()> {
    let mut put = |markup: &str| {
        let markup = if prose.ascii { &character_references(markup) } else { markup };
        out.write_all(markup.as_bytes())
    };
    document.iter().try_for_each(|block| {
        write_block(block, Room::UNLIMITED, &mut put)?;
        put("\n")
    })
}

pub fn for_the_page(document: &[Block<'_>]) -> String {
    written(|out| {
        let mut put = |markup: &str| out.write_all(markup.as_bytes());
        document.iter().try_for_each(|block| write_block(block, Room::ON_THE_PAGE, &mut put))
    })
}

/// A table may be huge, so it goes out row by row.
fn write_block(block: &Block<'_>, room: Room, put: Put<'_>) -> io::Result<()> {
    let markup = match block {
        Block::Table(it) => return table::write(it, room, put),
        Block::Mappings(all) => {
            put(r#"<div class="tables">"#)?;
            all.iter().try_for_each(|it| table::write(it, room, put))?;
            return put("</div>");
        }
        Block::Heading(_, text) => html! { h3 { (inline(text)) } },
        Block::Paragraph(style, text) => html! { p class=[class(*style)] { (inline(text)) } },
        Block::Separator => html! {},
        Block::Verbatim(lines) => html! { pre { (lines.iter().join("\n")) } },
        Block::NumberedList(items) => {
            html! { ol { @for it in items.iter() { li { (inline(it)) } } } }
        }
        Block::Definitions(rows) => definitions(rows),
        Block::Glossary(label, rows) => {
            html! { details.aside { summary { (label) } (definitions(rows)) } }
        }
        Block::Tree(nodes) => html! { .derivation { (branches(nodes, 0)) } },
        Block::Calculation(steps) => calculation(steps),
        Block::Proof(opening, body) => {
            html! { .proof { p { em { (inline(opening)) "." } } (reasoning(body)) } }
        }
        Block::Picture(subject) => figures(slice::from_ref(subject)),
        Block::Frames(subjects) => figures(subjects),
        Block::Note(text) => html! { p.note { strong { "Note: " } (inline(text)) } },
        Block::Error(it) => error(it),
    };
    put(&markup.0)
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

fn reasoning(body: &[Reasoning<'_>]) -> Markup {
    html! {
        @for part in body {
            @match part {
                Reasoning::Sentence(text) => p { (inline(text)) },
                Reasoning::Calculation(steps) => (calculation(steps)),
                Reasoning::Part(opening, body) => {
                    p { (inline(opening)) }
                    div { (reasoning(body)) }
                }
            }
        }
    }
}

fn calculation(steps: &[Step<'_>]) -> Markup {
    html! { ol.working { @for each in steps { (step(each)) } } }
}

fn step(Step { sign, formula, reason }: &Step<'_>) -> Markup {
    html! {
        li {
            span { (inline(sign)) }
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
