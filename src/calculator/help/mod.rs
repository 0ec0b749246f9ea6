//! The pages of `help`: the topics, and the functions and rules as they describe themselves.

mod topics;

use itertools::Itertools;
pub use topics::{LANGUAGE, STATEMENTS, Topic};

pub use crate::language::builtins::{Builtin, GROUPS, all as functions};
use crate::language::rules::{CLASSES, EVALUATION, INSTANCES, PROBABLE_PRIME};
use crate::language::{Error, Span, nearest};
use crate::laws::{Status, library};
use crate::proof::{Argument, Message, OMISSION, Rule, message};
use crate::prover::PROOF;

/// All the entries of one name. For example, `cycle` is both a function and a theorem.
#[derive(Clone, Debug)]
pub struct Page(pub Vec<Entry>);

#[derive(Clone, Copy, Debug)]
pub enum Entry {
    Index,
    Functions,
    Theorems,
    Laws,
    Topic(&'static Topic),
    Function(&'static Builtin),
    Rule(&'static Rule),
}

impl Entry {
    fn all() -> impl Iterator<Item = Self> {
        let topics = LANGUAGE.iter().chain(STATEMENTS).map(Self::Topic);
        [Self::Index, Self::Functions, Self::Theorems, Self::Laws]
            .into_iter()
            .chain(functions().map(Self::Function))
            .chain(topics)
            .chain(rules().into_iter().map(Self::Rule))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Index => "topics",
            Self::Functions => "functions",
            Self::Theorems => "theorems",
            Self::Laws => "laws",
            Self::Topic(topic) => topic.name,
            Self::Function(function) => function.name(),
            Self::Rule(rule) => rule.name,
        }
    }

    fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Index => &["index", "statements"],
            Self::Theorems => &["rules"],
            Self::Topic(topic) => topic.aliases,
            _ => &[],
        }
    }
}

/// Every theorem and method that a derivation can name.
pub fn theorems() -> Vec<&'static Rule> {
    let methods = [&PROOF, &INSTANCES, &CLASSES, &EVALUATION, &PROBABLE_PRIME, &OMISSION];
    let game = library().iter().filter(|entry| entry.status == Status::Game).map(|it| it.rule);
    let all = crate::solver::rules().into_iter().chain(game).chain(methods);
    all.unique_by(|rule| std::ptr::from_ref(*rule)).collect()
}

/// Every rule that a derivation can name.
pub fn rules() -> Vec<&'static Rule> {
    let arithmetic =
        library().iter().filter(|entry| entry.status != Status::Game).map(|it| it.rule);
    theorems().into_iter().chain(arithmetic).collect()
}

/// The name of every page.
pub fn names() -> impl Iterator<Item = &'static str> {
    Entry::all().map(Entry::name).unique_by(|name| key(name))
}

/// Finds a page by its name, by an alias, or by a prefix or substring that only its name has.
pub(super) fn look_up(topic: Option<&Span>) -> Result<Page, Error> {
    let Some(span) = topic else { return Ok(Page(vec![Entry::Index])) };
    let topic = span.text();
    let wanted = key(topic);
    let tests: [&dyn Fn(Entry) -> bool; 4] = [
        &|entry| key(entry.name()) == wanted,
        &|entry| entry.aliases().iter().any(|alias| key(alias) == wanted),
        &|entry| key(entry.name()).starts_with(&wanted),
        &|entry| key(entry.name()).contains(&wanted),
    ];
    let mut matches = tests.iter().map(|test| Entry::all().filter(|&it| test(it)).collect_vec());
    let entries = matches.find(|entries| !entries.is_empty()).unwrap_or_default();
    let found = entries.iter().map(|entry| entry.name()).unique_by(|name| key(name)).collect_vec();
    let code = Argument::code;
    match found[..] {
        [_] => Ok(Page(entries)),
        [] => Err(Error::new(span, message!("there is no help on {}", code(topic))).help(
            nearest(topic, names()).map_or_else(
                || message!("`help` lists the topics"),
                |near| message!("did you mean {}?", code(near)),
            ),
        )),
        _ => Err(Error::new(span, message!("{} could mean several topics", code(topic)))
            .help(message!("try {}", Message::short_list(", ", found.into_iter().map(code), 8)))),
    }
}

/// A name as it is compared: in lower case, without separators or a function's arguments.
fn key(name: &str) -> String {
    let name = name.split_once('(').map_or(name, |(function, _)| function);
    let is_filler = |c: char| c.is_whitespace() || "-_\"'`“”‘’".contains(c);
    name.to_lowercase().replace(is_filler, "").replace('×', "x")
}
