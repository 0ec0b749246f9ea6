//! The text within a block. Its parts are joined with `+`.

use std::borrow::Cow;
use std::ops::Add;

use itertools::Itertools;

use crate::formula::Spell;
use crate::proof::{Message, Piece};
use crate::render::prose::{Prose, Tone};

pub enum Inline<'a> {
    /// Text that every format shows as it stands, whoever wrote it.
    Words(Cow<'a, str>),
    /// Text in the calculator's language. Plain text puts no quotes around it.
    Code(Cow<'a, str>),
    /// A formula that is mentioned in passing, and so is cut short if it is long.
    Math(Box<dyn Spell + 'a>),
    /// A formula that was asked for, and so is written in full if the format has room.
    Whole(Box<dyn Spell + 'a>),
    Message(Message),
    Toned(Tone, Box<Self>),
    /// A button that runs a statement. Only the page has any.
    Command {
        label: Cow<'a, str>,
        statement: String,
    },
    Row(Vec<Self>),
}

pub fn words<'a>(text: impl Into<Cow<'a, str>>) -> Inline<'a> {
    Inline::Words(text.into())
}

/// The user's own words, on one line and of a bearable length.
pub fn quoted(text: &str) -> Inline<'static> {
    words(Prose::default().quote(text))
}

pub fn code<'a>(text: impl Into<Cow<'a, str>>) -> Inline<'a> {
    Inline::Code(text.into())
}

pub fn math<'a>(formula: impl Spell + 'a) -> Inline<'a> {
    Inline::Math(Box::new(formula))
}

pub fn whole<'a>(formula: impl Spell + 'a) -> Inline<'a> {
    Inline::Whole(Box::new(formula))
}

pub fn toned<'a>(tone: Tone, text: impl Into<Inline<'a>>) -> Inline<'a> {
    Inline::Toned(tone, Box::new(text.into()))
}

pub fn strong<'a>(text: impl Into<Inline<'a>>) -> Inline<'a> {
    toned(Tone::Strong, text)
}

impl Inline<'_> {
    pub const EMPTY: Self = Self::Row(Vec::new());

    /// The items in a row, with `separator` between them.
    pub fn join(separator: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        Self::Row(Itertools::intersperse_with(items.into_iter(), || words(separator)).collect())
    }
}

impl<T: Into<Self>> Add<T> for Inline<'_> {
    type Output = Self;

    fn add(self, more: T) -> Self {
        let mut row = if let Self::Row(row) = self { row } else { vec![self] };
        row.push(more.into());
        Self::Row(row)
    }
}

impl<'a> From<&'a str> for Inline<'a> {
    fn from(text: &'a str) -> Self {
        words(text)
    }
}

impl From<String> for Inline<'_> {
    fn from(text: String) -> Self {
        words(text)
    }
}

impl From<Message> for Inline<'_> {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<'a> From<Piece<'a>> for Inline<'a> {
    fn from(piece: Piece<'a>) -> Self {
        match piece {
            Piece::Words(text) => words(text),
            Piece::Code(text) => code(text),
            Piece::Math(formula) => math(formula),
            Piece::Marked(formula) => math(formula),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Inline<'_> {
    fn from(text: Option<T>) -> Self {
        text.map_or(Self::EMPTY, Into::into)
    }
}
