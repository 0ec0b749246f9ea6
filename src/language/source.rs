//! Text as it was written, and places in it.

use std::fmt::{self, Debug, Formatter};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use crate::proof::{Argument, Message, message};

/// The text of one statement without its comments, and where it stood.
#[derive(Clone, Debug)]
pub struct Source {
    /// It ends soon after the greatest length of a statement, if it goes on that long.
    pub text: String,
    /// The name of its script, if that has one.
    pub file: Option<Arc<str>>,
    /// Both count from 1, and the column counts characters.
    pub line: usize,
    pub column: usize,
    /// The comments that might be the rest of a formula, each after the offset in `text` at which it stood.
    pub comments: Vec<(usize, String)>,
    /// Whether it begins a line, and the lines before were answered without waiting for it.
    pub follows_answered_line: bool,
}

impl Source {
    /// Text that is part of no script.
    pub fn lone(text: &str) -> Arc<Self> {
        Arc::new(Self {
            text: text.to_owned(),
            file: None,
            line: 1,
            column: 1,
            comments: Vec::new(),
            follows_answered_line: false,
        })
    }

    /// Takes these characters out of the text.
    pub fn remove(&mut self, is_unwanted: fn(char) -> bool) {
        for (offset, _) in &mut self.comments {
            let before = &self.text[..self.text.floor_char_boundary(*offset)];
            *offset = before.replace(is_unwanted, "").len();
        }
        self.text.retain(|c| !is_unwanted(c));
    }

    /// Such as "line 3 of rows.chomp".
    pub fn place(&self, offset: usize) -> String {
        let (line, _) = self.locate(offset);
        match &self.file {
            Some(file) => format!("line {line} of {file}"),
            None => format!("line {line}"),
        }
    }

    /// How a later error speaks of the statement. At a prompt, the number of its line would say nothing.
    pub fn mention(&self) -> Message {
        match self.file {
            Some(_) => message!("the statement on {}", self.place(0)),
            None => message!("the statement {}", Argument::code(self.text.trim())),
        }
    }

    /// The line and column of a place in the text.
    pub fn locate(&self, offset: usize) -> (usize, usize) {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        match before.rsplit_once('\n') {
            Some((lines, last)) => {
                (self.line + lines.matches('\n').count() + 1, last.chars().count() + 1)
            }
            None => (self.line, self.column + before.chars().count()),
        }
    }
}

/// A stretch of a source, in bytes. It keeps the source alive, so that it can be quoted or pointed
/// at from any later statement.
#[derive(Clone)]
pub struct Span {
    pub source: Arc<Source>,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(source: &Arc<Source>, Range { start, end }: Range<usize>) -> Self {
        Self { source: Arc::clone(source), start, end }
    }

    /// The one character that begins at `start`.
    pub fn of_character(source: &Arc<Source>, start: usize) -> Self {
        Self::new(source, start..source.text.ceil_char_boundary(start + 1))
    }

    /// An empty span, for a value that does not come from any text.
    pub fn nowhere() -> &'static Self {
        static NOWHERE: LazyLock<Span> = LazyLock::new(|| Span::new(&Source::lone(""), 0..0));
        &NOWHERE
    }

    /// From the start of this one to the end of a later one in the same source.
    pub fn to(&self, other: &Self) -> Self {
        Self::new(&self.source, self.start..other.end)
    }

    /// Whether the two begin at the same place of one source.
    pub fn begins_with(&self, other: &Self) -> bool {
        self.start == other.start && Arc::ptr_eq(&self.source, &other.source)
    }

    pub fn text(&self) -> &str {
        self.source.text.get(self.start..self.end).unwrap_or_default()
    }

    /// Its text, for a message.
    pub fn quote(&self) -> Argument {
        Argument::code(self.text())
    }
}

impl Debug for Span {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{} from line {}", self.start, self.end, self.source.line)
    }
}
