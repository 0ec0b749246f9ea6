//! Where the lines of a script come from.

use std::io::{self, BufRead};

use super::lines::Lines;
use crate::calculator::Calculator;

/// What the next line is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// The start of a statement.
    Statement,
    /// The rest of a statement.
    Continuation,
    /// A move or a question in a game.
    Move,
}

impl Prompt {
    /// What the REPL shows for it.
    #[must_use]
    pub fn text(self) -> &'static str {
        match self {
            Self::Statement => "chomp> ",
            Self::Continuation => "   ... ",
            Self::Move => " move> ",
        }
    }
}

/// A source of lines that arrive one by one, such as a pipe or a person at a prompt.
pub trait Input: Send {
    /// The next line without its end, or `None` if there is no more. The calculator is there for
    /// its [completions](Calculator::completions).
    ///
    /// # Errors
    /// If the input cannot be read, which ends the script.
    fn line(&mut self, prompt: Prompt, calculator: &Calculator) -> io::Result<Option<String>>;

    /// Whether a person types the lines and sees each answer. Nothing that a person has yet to type
    /// counts as left undone.
    fn is_person(&self) -> bool {
        false
    }

    /// Whether [`line`](Self::line) would have to wait for the writer. After a `quit`, only the
    /// lines that need no waiting are searched for statements.
    fn is_idle(&mut self) -> bool {
        false
    }
}

/// The lines of a text that is in memory.
pub struct Text<I>(pub I);

impl<'a, I: Iterator<Item = &'a str> + Send> Input for Text<I> {
    fn line(&mut self, _: Prompt, _: &Calculator) -> io::Result<Option<String>> {
        Ok(self.0.next().map(str::to_owned))
    }
}

/// The lines of a file.
pub struct Bytes<R>(pub R, pub Lines);

impl<R: BufRead + Send> Input for Bytes<R> {
    fn line(&mut self, _: Prompt, _: &Calculator) -> io::Result<Option<String>> {
        self.1.next(&mut self.0)
    }
}
