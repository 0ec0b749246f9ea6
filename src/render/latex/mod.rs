//! Documents as LaTeX, to be pasted into the body of a larger one.

mod escape;
mod inline;
mod layout;
mod math;
mod table;
pub mod tikz;

use std::io::{self, Write};

use itertools::Itertools;

use self::inline::{in_a_column, inline};
use self::layout::{needs, paragraph, wrap};
use super::document::{Block, Inline, Level, Node, Reasoning, Step, Style};

/// Deeper steps of a tree are told apart by their numbers alone.
const MOST_INDENTS: usize = 6;
/// A section that would not fit on the last third of a page begins the next.
const SECTION_BREAK: &str = r"\vskip0pt plus.3\vsize\penalty-200\vskip0pt plus-.3\vsize";

pub fn write(document: &[Block<'_>], out: &mut dyn Write) -> io::Result<()> {
    use Style::{Aside, Detail, Item};

    let is_continued = |block: &Block<'_>, next: &Block<'_>| {
        matches!((block, next), (Block::Paragraph(..), Block::Paragraph(Detail | Item | Aside, _)))
    };
    document.chunk_by(is_continued).try_for_each(|blocks| write_group(blocks, out))
}

/// Writes one block, or a paragraph with those that continue it.
fn write_group(blocks: &[Block<'_>], out: &mut dyn Write) -> io::Result<()> {
    let text = match &blocks[0] {
        Block::Table(table) => return table::write(table, out),
        Block::Mappings(tables) => table::side_by_side(tables),
        Block::Paragraph(..) => sentences(blocks),
        Block::Heading(level, text) => heading(*level, &inline(text)),
        Block::Separator => String::new(),
        Block::Verbatim(lines) => {
            paragraph(&lines.iter().map(|it| escape::code(it)).join(" \\\\ "))
        }
        Block::NumberedList(items) => {
            let items = (1..).zip(items.iter());
            items.map(|(number, it)| indented(0, &format!("{number}. {}", inline(it)))).collect()
        }
        Block::Definitions(rows) | Block::Glossary(_, rows) => {
            let row = |(term, meaning): &(_, _)| {
                format!("\\emph{{{}}}: {}.", inline(term), inline(meaning))
            };
            indented(0, &format!("\\small {}", rows.iter().map(row).format(" "))) + "\\medskip\n\n"
        }
        Block::Tree(nodes) => outline(nodes, "", 0) + "\\medskip\n\n",
        Block::Calculation(steps) => steps.iter().map(step).join("") + "\\medskip\n\n",
        Block::Proof(opening, body) => format!(
            "{}\\begin{{proof}}[{{{}}}]\\raggedright\n{}\\end{{proof}}\n\n",
            needs(&["amsthm"]),
            inline(opening),
            reasoning(body, 0)
        ),
        Block::Picture(subject) => tikz::draw(subject),
        Block::Frames(subjects) => tikz::strip(subjects),
        Block::Note(text) => paragraph(&format!("Note: {}.", inline(text))),
        Block::Error(error) => paragraph(&format!("Error: {}.", inline::message(&error.message))),
    };
    out.write_all(text.as_bytes())
}

/// A headline that is only a formula stays bare, so that it can be pasted anywhere. Its asides are
/// then comments.
fn sentences(blocks: &[Block<'_>]) -> String {
    let is_bare = matches!(blocks[0], Block::Paragraph(Style::Headline, Inline::Whole(_)));
    let (mut comments, mut sentences) = (Vec::new(), Vec::new());
    for block in blocks {
        let Block::Paragraph(style, text) = block else { continue };
        match style {
            Style::Aside if is_bare => comments.push(format!("% {}\n", inline(text))),
            Style::Item if !sentences.is_empty() => {
                sentences.push(format!("\\\\ \\quad {}", inline(text)));
            }
            _ => sentences.push(inline(text)),
        }
    }
    let text = sentences.join(" ");
    if is_bare { comments.concat() + &wrap(&text) + "\n" } else { paragraph(&text) }
}

fn heading(level: Level, text: &str) -> String {
    match level {
        Level::Title => format!("\\clearpage\n\\section*{{{text}}}\n\n"),
        Level::Section => format!("{SECTION_BREAK}\n\\subsection*{{{text}}}\n\n"),
        Level::Subsection => format!("\\subsubsection*{{{text}}}\n\n"),
    }
}

/// A tree as numbered paragraphs, since LaTeX's own lists nest only four deep.
fn outline(siblings: &[Node<'_>], parent: &str, depth: usize) -> String {
    let item = |(index, Node { text, notes, children }): (usize, &Node<'_>)| {
        let number = format!("{parent}{}.", index + 1);
        let notes = notes.iter().map(|note| format!(" {{\\small {}}}", inline(note))).format("");
        indented(depth, &format!("{number} {}{notes}", inline(text)))
            + &outline(children, &number, depth + 1)
    };
    siblings.iter().enumerate().map(item).collect()
}

/// Sentences run on as a paragraph. A part of the proof is a list of its own, as long as LaTeX can nest them.
fn reasoning(body: &[Reasoning<'_>], depth: usize) -> String {
    const DEEPEST_LIST: usize = 4;
    let parts = body.iter().map(|part| match part {
        Reasoning::Sentence(text) => wrap(&inline(text)),
        Reasoning::Calculation(steps) => format!("\\par\\smallskip\n{}", steps.iter().map(step).join("")),
        Reasoning::Part(opening, body) => {
            let text = wrap(&inline(opening)) + &reasoning(body, depth + 1);
            if depth < DEEPEST_LIST {
                format!("\\begin{{list}}{{}}{{\\leftmargin=1em\\topsep=2pt}}\\item\\relax\n{text}\\end{{list}}\n")
            } else {
                format!("\\par\n{text}\\par\n")
            }
        }
    });
    parts.collect()
}

/// It is ragged, since formulas have few places to break.
fn indented(depth: usize, text: &str) -> String {
    let indent = 1 + depth.min(MOST_INDENTS);
    wrap(&format!("{{\\smallskip\\raggedright\\leftskip={indent}em\\noindent {text}\\par}}"))
}

/// Boxes and not a row of a table, so that a page may break after any step but the first.
fn step(Step { sign, formula, reason }: &Step<'_>) -> String {
    let sign = inline(sign);
    let tie = if sign.is_empty() { "\\nobreak" } else { "" };
    format!(
        "\\noindent\\makebox[2em][r]{{{sign}\\ }}\\parbox[t]{{0.42\\linewidth}}{{\\raggedright\\strut {}\\strut}}\\hfill\n\
         \\parbox[t]{{0.5\\linewidth}}{{\\raggedright\\footnotesize\\strut {}\\strut}}\\par{tie}\\smallskip\n",
        in_a_column(formula),
        reason.as_ref().map(inline).unwrap_or_default()
    )
}
