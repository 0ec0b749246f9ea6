//! The document model: what a result says, without its layout.
//!
//! [`wording`](super::wording) builds a document, and the writers for text, LaTeX and HTML lay it
//! out. The parts that can be long give their items only while the [deadline](super::deadline)
//! allows, so a writer has no limit of its own to keep.

mod diagnostic;
mod inline;
mod table;

use std::borrow::Cow;

pub use diagnostic::{Diagnostic, excerpt};
pub use inline::{Inline, code, math, quoted, strong, toned, whole, words};
pub use table::Table;

use super::deadline::in_time;
use super::picture::Subject;

pub type Document<'a> = Vec<Block<'a>>;

pub enum Block<'a> {
    Heading(Level, Inline<'a>),
    Paragraph(Style, Inline<'a>),
    /// A gap between two parts.
    Separator,
    /// Lines to be copied as they are. None of them holds a user's text.
    Verbatim(Items<Cow<'a, str>>),
    NumberedList(Items<Inline<'a>>),
    /// Terms beside their meanings, in two columns.
    Definitions(Vec<(Inline<'a>, Inline<'a>)>),
    /// The same under a label, for a reader who may well skip it.
    Glossary(&'static str, Vec<(Inline<'a>, Inline<'a>)>),
    Tree(Vec<Node<'a>>),
    /// A chain of equal formulas, one on each line.
    Calculation(Vec<Step<'a>>),
    /// Its opening words, and the rest.
    Proof(Inline<'a>, Vec<Reasoning<'a>>),
    Table(Table<'a>),
    /// Small tables that may stand side by side. Each maps its first column to its second.
    Mappings(Vec<Table<'a>>),
    Picture(Subject<'a>),
    /// A series of pictures.
    Frames(Vec<Subject<'a>>),
    Note(Inline<'a>),
    Error(Diagnostic<'a>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Title,
    Section,
    Subsection,
}

/// The part that a paragraph plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The answer itself.
    Headline,
    /// A sentence that adds to the paragraph before it.
    Detail,
    /// An entry under the paragraph before it, on a line of its own.
    Item,
    /// A footnote to the paragraph before it.
    Aside,
    /// Running text under a headline or a heading.
    Body,
    /// Running text that stands alone.
    Speech,
    /// Running text that the reader must not miss.
    Warning,
    /// Text that stands alone, and stays on one line where it can.
    Line,
    /// A row of [commands](Inline::Command).
    Commands,
}

pub struct Node<'a> {
    pub text: Inline<'a>,
    /// Small print under the text.
    pub notes: Vec<Inline<'a>>,
    pub children: Vec<Self>,
}

pub enum Reasoning<'a> {
    Sentence(Inline<'a>),
    Calculation(Vec<Step<'a>>),
    /// A case or another part of a proof, under the words that open it.
    Part(Inline<'a>, Vec<Self>),
}

pub struct Step<'a> {
    /// How the formula relates to the one before it. The first has an empty sign and no reason.
    pub sign: Inline<'a>,
    pub formula: Inline<'a>,
    pub reason: Option<Inline<'a>>,
}

/// A list of any length.
pub struct Items<T>(Vec<T>);

impl<T> Items<T> {
    /// The items that there is time for.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        in_time(&self.0)
    }
}

impl<T> FromIterator<T> for Items<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}
