//! One stream of lines, from which both statements and the moves of games are taken.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use super::input::{Bytes, Input, Prompt, Text};
use super::lines::Lines;
use crate::calculator::Calculator;
use crate::language::syntax::{Reader, Source};

/// How many bytes of comments are looked past, for a line that continues a statement.
const MAX_LOOKAHEAD: usize = 4 << 20;

/// Hears each line as it is taken.
pub type Echo<'a> = &'a mut dyn FnMut(Prompt, &str);

/// A script for a [`Runner`](crate::Runner).
pub struct Script<'a> {
    input: Box<dyn Input + 'a>,
    is_live: bool,
    path: Option<PathBuf>,
    /// The canonical path of its file, by which a cycle of loads is found.
    pub(crate) identity: Option<PathBuf>,
    reader: Reader,
    /// The further statements of a line that had several.
    waiting: VecDeque<Source>,
    /// Lines that have been looked at and not yet taken.
    ahead: VecDeque<String>,
    failure: Option<io::Error>,
}

impl fmt::Debug for Script<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").field("path", &self.path).finish_non_exhaustive()
    }
}

/// Why the rest of a script could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", file.as_deref().unwrap_or("the input"))]
#[non_exhaustive]
pub struct ReadError {
    /// The name of the script, if it has one.
    pub file: Option<String>,
    /// The line that could not be read, from 1.
    pub line: usize,
    /// What went wrong.
    pub cause: io::Error,
}

impl<'a> Script<'a> {
    /// A script that is in memory.
    #[must_use]
    pub fn new(text: &'a str) -> Self {
        Self::whole(Text(text.lines().flat_map(|line| line.split('\r'))))
    }

    /// The script in a file, which is in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn read(file: impl BufRead + Send + 'a) -> Self {
        Self::whole(Bytes(file, Lines::default()))
    }

    /// A script whose lines are answered as they arrive, so that none can continue a statement that
    /// was complete without it.
    pub fn live(input: impl Input + 'a) -> Self {
        Self { is_live: true, reader: Reader::default(), ..Self::whole(input) }
    }

    /// The same script, with the name that its reports carry and from which its loads start.
    #[must_use]
    pub fn named(mut self, path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        self.reader.file = Some(path.to_string_lossy().into());
        Self { identity: Some(path.clone()), path: Some(path), ..self }
    }

    fn whole(input: impl Input + 'a) -> Self {
        Self {
            input: Box::new(input),
            is_live: false,
            path: None,
            identity: None,
            reader: Reader::of_whole_text(),
            waiting: VecDeque::new(),
            ahead: VecDeque::new(),
            failure: None,
        }
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_live
    }

    pub(super) fn is_person(&self) -> bool {
        self.input.is_person()
    }

    /// The number of the last line that was taken.
    pub(super) fn line(&self) -> usize {
        self.reader.line()
    }

    /// The next statement, as soon as it is known to be complete, or `None` at the end.
    pub(super) fn statement(
        &mut self,
        calculator: &Calculator,
        echo: Echo<'_>,
    ) -> Result<Option<Source>, ReadError> {
        while self.waiting.is_empty() {
            if self.reader.is_holding() && !self.is_continued(calculator) {
                return Ok(self.reader.finish());
            }
            let prompt = if self.has_begun() { Prompt::Continuation } else { Prompt::Statement };
            match self.take(prompt, calculator, echo) {
                Some(line) => self.waiting.extend(self.reader.push_line(&line)),
                None => return self.read_error().map_or_else(|| Ok(self.reader.finish()), Err),
            }
        }
        Ok(self.waiting.pop_front())
    }

    /// The line of the first statement that has arrived and has not been taken.
    pub(super) fn first_unrun(mut self, calculator: &Calculator) -> Option<usize> {
        while self.waiting.is_empty() && !self.has_begun() {
            if self.ahead.is_empty() && self.input.is_idle() {
                return None;
            }
            match self.take(Prompt::Statement, calculator, &mut |_, _| ()) {
                Some(line) => self.waiting.extend(self.reader.push_line(&line)),
                None => return self.read_error().map(|error| error.line),
            }
        }
        self.waiting.pop_front().or_else(|| self.reader.finish()).map(|source| source.line)
    }

    /// Drops the statements of the present line that have not been taken.
    pub(super) fn drop_line(&mut self) {
        self.waiting.clear();
    }

    /// The next line, which stays the next until it is [taken](Self::take_move).
    pub(super) fn peek_move(&mut self, calculator: &Calculator) -> Option<String> {
        self.peek(0, Prompt::Move, calculator).cloned()
    }

    pub(super) fn take_move(&mut self, calculator: &Calculator, echo: Echo<'_>) {
        self.take(Prompt::Move, calculator, echo);
        self.reader.skip_line();
    }

    /// Whether a look ahead has met a line or a fault that is still to be dealt with.
    pub(super) fn has_more(&self) -> bool {
        !self.ahead.is_empty() || self.failure.is_some()
    }

    /// Takes over the lines that another script has looked at and left.
    pub(super) fn adopt(&mut self, other: Script<'_>) {
        self.ahead.extend(other.ahead);
    }

    /// Whether the next line that has anything to run continues the statement before it.
    fn is_continued(&mut self, calculator: &Calculator) -> bool {
        let mut held = 0;
        for index in 0.. {
            match self.peek(index, Prompt::Continuation, calculator) {
                Some(line) if Reader::is_blank(line) && held < MAX_LOOKAHEAD => {
                    held += size_of::<String>() + line.len();
                }
                _ => return self.ahead.get(index).is_some_and(|line| self.reader.continues(line)),
            }
        }
        false
    }

    fn has_begun(&self) -> bool {
        self.reader.is_pending() || self.reader.is_holding()
    }

    fn peek(&mut self, index: usize, prompt: Prompt, calculator: &Calculator) -> Option<&String> {
        if index == self.ahead.len() && self.failure.is_none() {
            match self.input.line(prompt, calculator) {
                Ok(line) => self.ahead.extend(line),
                Err(error) => self.failure = Some(error),
            }
        }
        self.ahead.get(index)
    }

    fn take(&mut self, prompt: Prompt, calculator: &Calculator, echo: Echo<'_>) -> Option<String> {
        self.peek(0, prompt, calculator)?;
        self.ahead.pop_front().inspect(|line| {
            if !self.is_person() {
                echo(prompt, line);
            }
        })
    }

    fn read_error(&mut self) -> Option<ReadError> {
        let (cause, line) = (self.failure.take()?, self.line() + 1);
        let file = self.path.as_ref().map(|path| path.to_string_lossy().into_owned());
        Some(ReadError { file, line, cause })
    }
}
