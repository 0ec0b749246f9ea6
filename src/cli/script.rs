//! One stream of input, from which both statements and the moves of games are taken.

use std::io::{self, BufRead, IsTerminal};

use super::lines::Lines;
use super::repl::Terminal;
use super::session::Session;
use crate::language::syntax::{Reader, Source};

/// What the next line is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Statement,
    Continuation,
    Move,
}

impl Prompt {
    pub fn text(self) -> &'static str {
        match self {
            Self::Statement => "chomp> ",
            Self::Continuation => "   ... ",
            Self::Move => " move> ",
        }
    }
}

pub struct Script<'a> {
    /// Its name, if it is a file.
    pub file: Option<&'a str>,
    input: Input<'a>,
    is_standard_input: bool,
    reader: Reader,
    /// A line that a game has read and left for the calculator.
    unread: Option<String>,
}

enum Input<'a> {
    Text(Lines<'a>),
    Terminal(Box<Terminal>),
    /// It could not be opened, which is yet to be reported.
    Broken(io::Error),
    Spent,
}

impl<'a> Script<'a> {
    pub fn new(text: impl BufRead + 'a, file: Option<&'a str>) -> Self {
        Self::reading(Lines::new(text).map_or_else(Input::Broken, Input::Text), file)
    }

    /// Standard input, read as if it were a file.
    pub fn of_standard_input() -> Self {
        Self { is_standard_input: true, ..Self::new(io::stdin().lock(), None) }
    }

    /// Standard input, with prompts and editing if it is a terminal.
    pub fn of_the_user(session: &Session) -> Self {
        if !io::stdin().is_terminal() {
            return Self::of_standard_input();
        }
        let terminal = Input::Terminal(Box::new(Terminal::open(session)));
        Self { is_standard_input: true, ..Self::reading(terminal, None) }
    }

    fn reading(input: Input<'a>, file: Option<&'a str>) -> Self {
        Self { file, input, is_standard_input: false, reader: Reader::default(), unread: None }
    }

    pub fn is_standard_input(&self) -> bool {
        self.is_standard_input
    }

    /// The statements that the next line completes, or `None` at the end.
    pub fn statements(&mut self, session: &mut Session) -> io::Result<Option<Vec<Source>>> {
        let prompt =
            if self.reader.is_pending() { Prompt::Continuation } else { Prompt::Statement };
        Ok(match self.line(session, prompt)? {
            Some(line) => Some(self.reader.push_line(&line)),
            None => self.reader.finish().map(|last| vec![last]),
        })
    }

    /// The next line. Input that cannot be read is reported and ends the script, so an `Err` is a
    /// failure to write.
    pub fn line(&mut self, session: &mut Session, prompt: Prompt) -> io::Result<Option<String>> {
        if let Some(line) = self.unread.take() {
            return Ok(Some(line));
        }
        let line = match std::mem::replace(&mut self.input, Input::Spent) {
            Input::Spent => Ok(None),
            Input::Broken(error) => Err(error),
            Input::Terminal(mut terminal) => {
                terminal.line(session, prompt).inspect(|_| self.input = Input::Terminal(terminal))
            }
            Input::Text(mut lines) => {
                let line = lines.next(self.reader.line() + 1);
                if let Ok(Some(line)) = &line {
                    self.input = Input::Text(lines);
                    session.echo(prompt, line)?;
                }
                line
            }
        };
        line.or_else(|error| {
            self.reader.finish();
            let name = self.file.unwrap_or("the input");
            session.fail(&format!("cannot read {name}: {error}"), self.file).map(|_| None)
        })
    }

    /// Counts a line that was no part of any statement.
    pub fn skip_line(&mut self) {
        self.reader.push_line("");
    }

    pub fn put_back(&mut self, line: Option<String>) {
        self.unread = line;
    }

    pub fn into_unread(self) -> Option<String> {
        self.unread
    }
}
