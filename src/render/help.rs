//! The pages of `help`, as text.

use std::fmt::Write;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::prose::{Prose, Tone, basis};
use crate::calculator::help::{
    CHAPTERS, Entry, GROUPS, LANGUAGE, Page, STATEMENTS, Topic, theorems,
};
use crate::proof::glossary::terms_in;

pub fn page(prose: Prose, Page(entries): &Page) -> String {
    entries.iter().map(|&entry| Sheet { prose, text: String::new() }.entry(entry)).join("\n")
}

struct Sheet {
    prose: Prose,
    text: String,
}

impl Sheet {
    fn entry(mut self, entry: Entry) -> String {
        match entry {
            Entry::Index => self.index(),
            Entry::Functions => GROUPS.iter().fold(&mut self, |sheet, (heading, functions)| {
                let rows = functions.iter().map(|function| (function.name(), function.summary));
                sheet.heading(heading).table(rows)
            }),
            Entry::Theorems => {
                let rows = theorems().into_iter().map(|rule| (rule.name, basis(rule.standing)));
                self.heading("Theorems and methods, with what each rests on").table(rows.unique())
            }
            Entry::Laws => CHAPTERS.iter().fold(&mut self, |sheet, (heading, _, laws)| {
                sheet.heading(heading).table(laws.iter().copied())
            }),
            Entry::Topic(topic) => self
                .heading(&format!("{}: {}", topic.name, topic.summary))
                .table(topic.forms.iter().copied())
                .paragraph(topic.details)
                .field("Example", topic.example),
            Entry::Function(function) => self
                .heading(function.signature)
                .paragraph(function.summary)
                .field("Example", function.example.0)
                .field("Result", function.example.1),
            Entry::Rule(rule) => self
                .heading(rule.name)
                .paragraph(rule.statement)
                .table(terms_in([rule.statement]).into_iter().map(|it| (it.term, it.meaning)))
                .paragraph(&format!("Source: {}.", rule.source))
                .field("Standing", &format!("{} ({}).", rule.standing, basis(rule.standing)))
                .field("Example", &format!("explain {}", rule.example)),
        };
        self.text
    }

    fn index(&mut self) -> &mut Self {
        let row = |topic: &Topic| (topic.name, topic.summary);
        let lists = [
            ("functions", "Every function, such as `winner`, `moves` and `grundy`"),
            ("theorems", "Every theorem and method that an answer can rest on"),
            ("laws", "Every law of ordinal arithmetic that a proof can use"),
        ];
        let advice =
            "Type a position such as 2×ω to learn who wins it, or `help NAME` for any of these.";
        self.text = self.prose.words(advice) + "\n";
        self.heading("Topics").table(LANGUAGE.iter().map(row).chain(lists));
        self.heading("Statements").table(STATEMENTS.iter().map(row))
    }

    fn heading(&mut self, heading: &str) -> &mut Self {
        self.text += &(self.prose.paint(Tone::Strong, &self.prose.words(heading)) + "\n");
        self
    }

    fn paragraph(&mut self, text: &str) -> &mut Self {
        self.text += &Prose::paragraph(&self.prose.words(text), "  ", "  ");
        self
    }

    /// It is never wrapped, so that it can be copied.
    fn field(&mut self, label: &str, text: &str) -> &mut Self {
        let _ = writeln!(self.text, "  {label}: {}", self.prose.words(text));
        self
    }

    fn table<'a>(&mut self, rows: impl Iterator<Item = (&'a str, &'a str)>) -> &mut Self {
        let prose = self.prose;
        let rows = rows.map(|(term, meaning)| (prose.words(term), meaning)).collect_vec();
        let width = rows.iter().map(|(term, _)| term.width()).max().unwrap_or_default();
        let margin = " ".repeat(width + 6);
        for (term, meaning) in rows {
            let term = format!("    {:width$}  ", term.trim());
            self.text += &Prose::paragraph(&prose.words(meaning), &term, &margin);
        }
        self
    }
}
