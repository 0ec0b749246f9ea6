//! The table of laws, read from the library's scripts.
//!
//! Reading must be quick, so the scripts keep to a layout: a law's `claim` begins a line and is stated
//! on that line, and its proof is the lines up to the next one that begins with anything but a space,
//! `by`, `using` or a closing brace.

use std::sync::{Arc, LazyLock, OnceLock};

use itertools::Itertools;

use super::game;
use super::trigger::Trigger;
use crate::budget::unwatched;
use crate::language::Source;
use crate::language::names::Names;
use crate::language::syntax::{Assertion, Statement, parse_expression, parse_statement};
use crate::logic::Law;
use crate::proof::{Rule, Standing, rule};
use crate::reading::read_proposition;

macro_rules! scripts {
    ($($name:literal)*) => {
        [$((concat!($name, ".chomp"), include_str!(concat!("library/", $name, ".chomp")))),*]
    };
}

/// In the order of a textbook. Each law is proved from those before it.
static SCRIPTS: &[(&str, &str)] = &scripts! {
    "axioms" "order" "sums" "products" "powers" "normal-forms" "coefficients" "indecomposables"
    "primes" "commuting" "towers" "epsilon-numbers" "veblen" "initial-ordinals" "sizes" "sequences"
    "natural-sums" "natural-products" "nim-sums" "game"
};

pub struct Entry {
    pub rule: &'static Rule,
    pub status: Status,
    /// The heading that it comes under.
    pub chapter: &'static str,
    /// Its index in the [`library`].
    pub place: usize,
    statement: &'static str,
    /// The lines before it that begin with `#!`, without that.
    pragmas: Vec<&'static str>,
    law: OnceLock<Arc<Law>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Axiom,
    /// Its `claim` with the proof, and where that stands.
    Theorem {
        text: &'static str,
        file: &'static str,
        line: usize,
    },
    /// A case of one of the solver's theorems about the game, which is taken on trust.
    Game,
}

impl Entry {
    /// The law that its statement is never false. That may still be an error, as where it divides by 0.
    pub fn law(&self) -> &Arc<Law> {
        // The law outlives the statement that first needs it, whose limits must not cut it short.
        self.law.get_or_init(|| {
            unwatched(|| {
                let expr = parse_expression(self.statement).expect("a test parses every law");
                let reading = read_proposition(&expr, &[], &mut |_, _| None);
                Arc::new(Law::new(self.rule, &reading.showing(false).negation()))
            })
        })
    }

    pub fn is(&self, law: &Arc<Law>) -> bool {
        self.law.get().is_some_and(|own| Arc::ptr_eq(own, law))
    }

    /// Whether every search uses it. The others are tried on the claims that resemble them.
    pub fn is_basic(&self) -> bool {
        !self.pragmas.is_empty() || self.status == Status::Game
    }

    /// Whether it is applied without a thought, as that a sum is monotone.
    pub fn is_routine(&self) -> bool {
        self.pragmas.contains(&"routine")
    }

    /// Whether it speaks only of order, so that a book would not cite it.
    pub fn is_about_order(&self) -> bool {
        self.chapter == library()[0].chapter
    }

    /// A basic law is always used on the terms that are there, and `#! routine` asks for no more.
    pub fn triggers(&self) -> Vec<Trigger> {
        let parse =
            |text: &&str| Trigger::parse(text, self.law()).expect("a test parses every trigger");
        unwatched(|| self.pragmas.iter().filter(|text| **text != "routine").map(parse).collect())
    }

    /// Its statement with the proof, if it is a theorem.
    pub fn assertion(&self) -> Option<Arc<Assertion>> {
        let Status::Theorem { text, file, line } = self.status else { return None };
        let mut source = Source::lone(&text.lines().map(without_comment).join("\n"));
        let own = Arc::make_mut(&mut source);
        (own.file, own.line) = (Some(file.into()), line);
        match unwatched(|| parse_statement(&mut source, &Names::default())) {
            Ok((Statement::Claim { assertion, .. }, _)) => Some(assertion),
            other => panic!("a test parses every proof: {}", other.err().iter().format("")),
        }
    }
}

/// The axioms, the theorems that are proved from them, and then the laws of the game.
pub fn library() -> &'static [Entry] {
    static LIBRARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut entries = Vec::new();
        for &(file, script) in SCRIPTS {
            read(file, script, &mut entries);
        }
        for &(rule, statement) in game::LAWS {
            let (place, (chapter, pragmas, law)) = (entries.len(), Default::default());
            entries.push(Entry {
                rule,
                status: Status::Game,
                chapter,
                place,
                statement,
                pragmas,
                law,
            });
        }
        entries
    });
    &LIBRARY
}

/// The entry of a law, unless that is a user's lemma.
pub fn entry_of(law: &Arc<Law>) -> Option<&'static Entry> {
    library().iter().find(|entry| entry.is(law))
}

/// The laws of this name, in any case. A theorem about the game may have several.
pub fn named(name: &str) -> impl Iterator<Item = &'static Entry> {
    library().iter().filter(move |entry| entry.rule.name.eq_ignore_ascii_case(name))
}

fn read(file: &'static str, script: &'static str, entries: &mut Vec<Entry>) {
    let (mut chapter, mut pragmas, mut start) = ("", Vec::new(), 0);
    let mut lines = script.split_inclusive('\n').zip(1..).peekable();
    while let Some((opening, line)) = lines.next() {
        let is_proof = |(next, _): &(&str, _)| {
            next.starts_with([' ', '}']) || next.starts_with("by ") || next.starts_with("using ")
        };
        let proof: usize = lines.peeking_take_while(is_proof).map(|(next, _)| next.len()).sum();
        let text = &script[start..][..opening.len() + proof];
        start += text.len();
        if let Some(heading) = opening.strip_prefix("print heading ") {
            chapter = heading.trim_end().trim_matches('"');
        } else if let Some(pragma) = opening.strip_prefix("#!") {
            pragmas.push(pragma.trim());
        } else if let Some((label, statement)) =
            opening.strip_prefix("claim ").and_then(|it| it.trim_end().split_once(": "))
        {
            let (status, source) = if file == SCRIPTS[0].0 {
                (Status::Axiom, "an axiom, which is a definition or a basic fact of order")
            } else {
                (Status::Theorem { text, file, line }, "the library, which proves it")
            };
            // A derivation refers to its rule for good, and the table is made once.
            let rule = Box::leak(Box::new(rule! {
                name: label.trim_matches('"'),
                formula: statement,
                source: source,
                standing: Standing::Elementary,
                example: statement,
            }));
            let (place, pragmas, law) =
                (entries.len(), std::mem::take(&mut pragmas), OnceLock::new());
            entries.push(Entry { rule, status, chapter, place, statement, pragmas, law });
        }
    }
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(code, _)| code)
}
