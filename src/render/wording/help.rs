//! The pages of `help`.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Audience, Composer, derivation};
use crate::calculator::help::{
    Builtin, Entry, GROUPS, LANGUAGE, Page, STATEMENTS, Topic, theorems,
};
use crate::laws::{Status, library};
use crate::proof::glossary::{Gloss, terms_in};
use crate::proof::{Message, Rule, message};
use crate::render::document::{Block, Inline, Level, Style, code, words};

impl Composer<'_> {
    pub fn help(&mut self, Page(entries): &Page) {
        for (index, &entry) in entries.iter().enumerate() {
            self.blocks.extend((index > 0).then_some(Block::Separator));
            self.entry(entry);
        }
    }

    fn entry(&mut self, entry: Entry) {
        match entry {
            Entry::Index => self.contents(),
            Entry::Functions => {
                for (heading, functions) in GROUPS {
                    self.index(heading, functions.iter().map(|it| (it.name(), it.summary)));
                }
            }
            Entry::Theorems => {
                let rows = theorems().into_iter().map(|rule| (rule.name, rule.standing.phrase()));
                self.index("Theorems and methods, with what each rests on", rows.unique());
            }
            Entry::Laws => {
                let laws = library().iter().filter(|entry| entry.status != Status::Game);
                for ((is_axiom, chapter), laws) in
                    &laws.chunk_by(|it| (it.status == Status::Axiom, it.chapter))
                {
                    self.heading(
                        Level::Subsection,
                        words(if is_axiom { "Axioms: " } else { "" }) + chapter,
                    );
                    self.definitions(laws.map(|law| (words(law.rule.name), law.rule.wording())));
                }
            }
            Entry::Topic(topic) => self.topic(topic),
            Entry::Function(function) => self.function(*function),
            Entry::Rule(rule) => self.rule(rule),
        }
    }

    fn contents(&mut self) {
        let row = |topic: &Topic| (topic.name, topic.summary);
        let lists = [
            ("functions", "Every function, such as `winner`, `moves` and `grundy`"),
            ("theorems", "Every theorem and method that an answer can rest on"),
            ("laws", "Every law of ordinal arithmetic that a proof can use"),
        ];
        let lead =
            "Type a position such as $2×ω$ to learn who wins it, or `help NAME` for any of these.";
        self.add(Style::Line, Message::marked(lead));
        self.index("Topics", LANGUAGE.iter().map(row).chain(lists));
        self.index("Statements", STATEMENTS.iter().map(row));
    }

    fn topic(&mut self, topic: &Topic) {
        self.heading(Level::Subsection, words(topic.name) + ": " + Message::marked(topic.summary));
        self.definitions(
            topic.forms.iter().map(|&(form, text)| (code(form), Message::marked(text))),
        );
        self.add(Style::Body, Message::marked(topic.details));
        self.example(topic.example.to_owned());
    }

    fn function(&mut self, function: Builtin) {
        let (example, result) = function.example;
        self.heading(Level::Subsection, function.signature);
        self.add(Style::Body, Message::marked(function.summary));
        self.example(example.to_owned());
        self.add(Style::Item, words("Result: ") + code(result));
    }

    fn rule(&mut self, rule: &Rule) {
        let terms = terms_in(rule.texts()).into_iter();
        self.heading(Level::Subsection, rule.name);
        self.add(Style::Body, rule.wording());
        self.add_all(Style::Body, derivation::idea(rule));
        self.definitions(terms.map(Gloss::wording).map(|[term, meaning]| (term.into(), meaning)));
        self.add(Style::Body, message!("Source: {}.", Message::marked(rule.source)));
        self.add(Style::Body, derivation::standing(rule));
        self.example(format!("explain {}", rule.example));
    }

    /// The names of other pages, each with what it holds.
    fn index(
        &mut self,
        heading: &'static str,
        pages: impl Iterator<Item = (&'static str, &'static str)>,
    ) {
        self.heading(Level::Subsection, heading);
        let audience = self.audience;
        self.definitions(pages.map(|(name, summary)| {
            (command(audience, name.into(), format!("help {name}")), Message::marked(summary))
        }));
    }

    fn definitions(&mut self, rows: impl Iterator<Item = (Inline<'static>, Message)>) {
        let rows = rows.map(|(term, meaning)| (term, meaning.into())).collect_vec();
        self.blocks.extend((!rows.is_empty()).then_some(Block::Definitions(rows)));
    }

    fn example(&mut self, statement: String) {
        let example = command(self.audience, statement.clone().into(), statement);
        self.add(Style::Item, words("Example: ") + example);
    }
}

/// A button that runs the statement, where one can.
fn command(audience: Audience<'_>, label: Cow<'static, str>, statement: String) -> Inline<'static> {
    if audience.is_on_a_page() { Inline::Command { label, statement } } else { code(label) }
}
