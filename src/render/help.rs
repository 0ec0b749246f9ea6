//! The pages of `help`, as blocks and as text.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::prose::{Prose, Tone};
use crate::calculator::help::{
    CHAPTERS, Entry, GROUPS, LANGUAGE, Page, STATEMENTS, Topic, theorems,
};
use crate::proof::glossary::terms_in;

/// A part of a page of help.
pub enum HelpBlock {
    Lead(&'static str),
    Heading(String),
    Paragraph(String),
    /// The names of other pages, each with what it holds.
    Index(Vec<(&'static str, &'static str)>),
    Glossary(Vec<(&'static str, &'static str)>),
    Labelled(&'static str, String),
    Example(String),
}

pub fn blocks(entry: Entry) -> Vec<HelpBlock> {
    use HelpBlock::{Example, Glossary, Heading, Index, Labelled, Paragraph};

    match entry {
        Entry::Index => index(),
        Entry::Functions => (GROUPS.iter())
            .flat_map(|(heading, functions)| {
                let rows = functions.iter().map(|function| (function.name(), function.summary));
                [Heading((*heading).into()), Index(rows.collect())]
            })
            .collect(),
        Entry::Theorems => {
            let rows = theorems().into_iter().map(|rule| (rule.name, rule.standing.phrase()));
            vec![
                Heading("Theorems and methods, with what each rests on".into()),
                Index(rows.unique().collect()),
            ]
        }
        Entry::Laws => (CHAPTERS.iter())
            .flat_map(|(heading, _, laws)| [Heading((*heading).into()), Glossary(laws.to_vec())])
            .collect(),
        Entry::Topic(topic) => vec![
            Heading(format!("{}: {}", topic.name, topic.summary)),
            Glossary(topic.forms.to_vec()),
            Paragraph(topic.details.into()),
            Example(topic.example.into()),
        ],
        Entry::Function(function) => vec![
            Heading(function.signature.into()),
            Paragraph(function.summary.into()),
            Example(function.example.0.into()),
            Labelled("Result", function.example.1.into()),
        ],
        Entry::Rule(rule) => vec![
            Heading(rule.name.into()),
            Paragraph(rule.statement.into()),
            Glossary(terms_in([rule.statement]).iter().map(|it| (it.term, it.meaning)).collect()),
            Paragraph(format!("Source: {}.", rule.source)),
            Labelled("Standing", format!("{} ({}).", rule.standing, rule.standing.phrase())),
            Example(format!("explain {}", rule.example)),
        ],
    }
}

fn index() -> Vec<HelpBlock> {
    let row = |topic: &Topic| (topic.name, topic.summary);
    let lists = [
        ("functions", "Every function, such as `winner`, `moves` and `grundy`"),
        ("theorems", "Every theorem and method that an answer can rest on"),
        ("laws", "Every law of ordinal arithmetic that a proof can use"),
    ];
    vec![
        HelpBlock::Lead(
            "Type a position such as 2×ω to learn who wins it, or `help NAME` for any of these.",
        ),
        HelpBlock::Heading("Topics".into()),
        HelpBlock::Index(LANGUAGE.iter().map(row).chain(lists).collect()),
        HelpBlock::Heading("Statements".into()),
        HelpBlock::Index(STATEMENTS.iter().map(row).collect()),
    ]
}

pub fn page(prose: Prose, Page(entries): &Page) -> String {
    let entry = |&entry| blocks(entry).iter().map(|block| text(prose, block)).join("");
    entries.iter().map(entry).join("\n")
}

fn text(prose: Prose, block: &HelpBlock) -> String {
    // It is never wrapped, so that it can be copied.
    let line = |label, text: &str| format!("  {label}: {}\n", prose.words(&text.replace('$', "")));
    match block {
        HelpBlock::Lead(text) => prose.words(&text.replace('$', "")) + "\n",
        HelpBlock::Heading(text) => {
            prose.paint(Tone::Strong, &prose.words(&text.replace('$', ""))) + "\n"
        }
        HelpBlock::Paragraph(text) => {
            Prose::paragraph(&prose.words(&text.replace('$', "")), "  ", "  ")
        }
        HelpBlock::Index(rows) | HelpBlock::Glossary(rows) => columns(prose, rows),
        HelpBlock::Labelled(label, text) => line(*label, text),
        HelpBlock::Example(text) => line("Example", text),
    }
}

fn columns(prose: Prose, rows: &[(&str, &str)]) -> String {
    let rows = rows.iter().map(|(term, meaning)| (prose.words(term), meaning)).collect_vec();
    let width = rows.iter().map(|(term, _)| term.width()).max().unwrap_or_default();
    let margin = " ".repeat(width + 6);
    let row = |(term, meaning): (String, &&str)| {
        Prose::paragraph(
            &prose.words(&meaning.replace('$', "")),
            &format!("    {:width$}  ", term.trim()),
            &margin,
        )
    };
    rows.into_iter().map(row).collect()
}
