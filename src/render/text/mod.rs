//! Documents as plain text.

mod diagnostic;
mod steps;
mod table;

use std::fmt::{self, Display};
use std::io::{self, Write};

use itertools::Itertools;
use textwrap::core::display_width;

use super::document::{Block, Inline, Level, Style};
use super::picture::terminal;
use super::prose::{Prose, Tone, written};

pub fn write(prose: Prose, document: &[Block<'_>], out: &mut dyn Write) -> io::Result<()> {
    document.iter().try_for_each(|block| write_block(prose, block, out))
}

pub fn to_string(prose: Prose, document: &[Block<'_>]) -> String {
    written(|out| write(prose, document, out))
}

/// Whatever may be huge goes straight out.
fn write_block(prose: Prose, block: &Block<'_>, out: &mut dyn Write) -> io::Result<()> {
    let text = match block {
        Block::Paragraph(style, text) => return paragraph(prose, *style, text, out),
        Block::Verbatim(lines) => return lines.iter().try_for_each(|line| writeln!(out, "{line}")),
        Block::NumberedList(items) => {
            let mut items = (1..).zip(items.iter());
            return items
                .try_for_each(|(n, item)| writeln!(out, "{n:>3}. {}", stream(prose, item)));
        }
        Block::Table(table) => return table::write(prose, table, out),
        Block::Mappings(tables) => tables.iter().map(|it| table::mapping(prose, it)).collect(),
        Block::Heading(level, text) => heading(prose, *level, &inline(prose, text)),
        Block::Separator => "\n".to_owned(),
        Block::Definitions(rows) => definitions(prose, rows),
        Block::Glossary(label, rows) => glossary(prose, label, rows),
        Block::Tree(nodes) => steps::tree(prose, nodes, ""),
        Block::Calculation(steps) => steps::calculation(prose, steps),
        Block::Proof(opening, body) => steps::proof(prose, opening, body),
        Block::Picture(subject) => terminal::draw(prose, subject),
        Block::Frames(subjects) => subjects.iter().map(|it| terminal::draw(prose, it)).collect(),
        Block::Note(text) => prose.note(&inline(prose, text)),
        Block::Error(error) => diagnostic::error(prose, error),
    };
    out.write_all(text.as_bytes())
}

fn paragraph(prose: Prose, style: Style, text: &Inline<'_>, out: &mut dyn Write) -> io::Result<()> {
    let wrapped = |first, others| Prose::paragraph(&inline(prose, text), first, others);
    match style {
        Style::Headline | Style::Line | Style::Commands => writeln!(out, "{}", stream(prose, text)),
        Style::Item => writeln!(out, "  {}", stream(prose, text)),
        Style::Aside => {
            writeln!(out, "{}", prose.paint(Tone::Aside, &format!("  {}", stream(prose, text))))
        }
        Style::Detail => write!(out, "{}", wrapped("  ", "    ")),
        Style::Body => write!(out, "{}", wrapped("  ", "  ")),
        Style::Speech | Style::Warning => write!(out, "{}", wrapped("", "")),
    }
}

fn heading(prose: Prose, level: Level, text: &str) -> String {
    let heading = prose.paint(Tone::Strong, text);
    let underline = match level {
        Level::Title => "=",
        Level::Section => "-",
        Level::Subsection => return heading + "\n",
    };
    format!("\n{heading}\n{}\n", underline.repeat(display_width(text)))
}

fn definitions(prose: Prose, rows: &[(Inline<'_>, Inline<'_>)]) -> String {
    let terms = rows.iter().map(|(term, _)| inline(prose, term)).collect_vec();
    let width = terms.iter().map(|term| display_width(term)).max().unwrap_or_default();
    let margin = " ".repeat(width + 6);
    let row = |(term, (_, meaning)): (&String, &(_, _))| {
        let lead = format!("    {:width$}  ", term.trim());
        Prose::paragraph(&inline(prose, meaning), &lead, &margin)
    };
    terms.iter().zip(rows).map(row).collect()
}

fn glossary(prose: Prose, label: &str, rows: &[(Inline<'_>, Inline<'_>)]) -> String {
    let width = label.len() + 2;
    let (label, margin) = (format!("{label}:"), " ".repeat(width + 2));
    let row = |(index, (term, meaning)): (usize, &(_, _))| {
        let lead = format!("{:width$}", if index == 0 { &label } else { "" });
        let entry = format!("{}: {}.", stream(prose, term), stream(prose, meaning));
        Prose::paragraph(&entry, &lead, &margin)
    };
    rows.iter().enumerate().map(row).collect()
}

/// The text on one line.
pub fn inline(prose: Prose, text: &Inline<'_>) -> String {
    match text {
        Inline::Words(words) | Inline::Command { label: words, .. } => prose.words(words),
        Inline::Code(code) => prose.quote(code),
        Inline::Math(math) => prose.brief(&**math),
        Inline::Message(message) => prose.message(message),
        Inline::Toned(tone, text) => prose.paint(*tone, &inline(prose, text)),
        Inline::Whole(_) | Inline::Row(_) => stream(prose, text).to_string(),
    }
}

/// The same, without holding a whole formula in memory.
fn stream(prose: Prose, text: &Inline<'_>) -> impl Display {
    fmt::from_fn(move |f| match text {
        Inline::Whole(math) => prose.math(&**math).fmt(f),
        Inline::Row(parts) => parts.iter().try_for_each(|part| stream(prose, part).fmt(f)),
        _ => f.write_str(&inline(prose, text)),
    })
}
