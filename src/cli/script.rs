//! One stream of input, from which both statements and the moves of games are taken.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal};

use super::session::Session;
use super::terminal::{Prompt, Terminal};
use crate::input::lines::Lines;
use crate::language::syntax::{Reader, Source};

pub struct Script<'a> {
    /// Its name, if it is a file.
    pub file: Option<&'a str>,
    input: Input<'a>,
    is_standard_input: bool,
    reader: Reader,
    /// The further statements of a line that had several.
    waiting: VecDeque<Source>,
    /// A line that a game has read and left for the calculator.
    unread: Option<String>,
    is_unreadable: bool,
}

enum Input<'a> {
    Text(Lines<'a>),
    Terminal(Box<Terminal>),
    Spent,
}

impl<'a> Script<'a> {
    pub fn new(text: impl BufRead + 'a, file: Option<&'a str>) -> Self {
        Self::reading(Input::Text(Lines::new(text)), file)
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
        session.signals.listen();
        let terminal = Terminal::open(session.renderer.results, session.signals.clone());
        Self { is_standard_input: true, ..Self::reading(Input::Terminal(terminal.into()), None) }
    }

    fn reading(input: Input<'a>, file: Option<&'a str>) -> Self {
        Self {
            file,
            input,
            is_standard_input: false,
            reader: Reader::of(file),
            waiting: VecDeque::new(),
            unread: None,
            is_unreadable: false,
        }
    }

    pub fn is_standard_input(&self) -> bool {
        self.is_standard_input
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.input, Input::Terminal(_))
    }

    /// Whether a fault in reading has ended it.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// The next statement, as soon as it is complete, or `None` at the end.
    pub fn statement(&mut self, session: &mut Session) -> io::Result<Option<Source>> {
        // At the prompt, Ctrl-C is meant for the whole line.
        if self.is_terminal() && session.is_interrupted() {
            self.waiting.clear();
        }
        while self.waiting.is_empty() {
            if let Some(source) = self.reader.settle(session.calculator.definitions()) {
                return Ok(Some(source));
            }
            let prompt =
                if self.reader.is_pending() { Prompt::Continuation } else { Prompt::Statement };
            let Some(line) = self.line(session, prompt)? else { return Ok(self.reader.finish()) };
            self.waiting.extend(self.reader.push_line(&line));
        }
        Ok(self.waiting.pop_front())
    }

    /// The next line. Input that cannot be read is reported and ends the script, so an `Err` is a
    /// failure to write.
    pub fn line(&mut self, session: &mut Session, prompt: Prompt) -> io::Result<Option<String>> {
        if let Some(line) = self.unread.take() {
            return Ok(Some(line));
        }
        let line = match &mut self.input {
            Input::Spent => Ok(None),
            Input::Terminal(terminal) => terminal.line(prompt, session.calculator.names()),
            Input::Text(lines) => {
                let line = lines.next(self.reader.line() + 1);
                if let Ok(Some(line)) = &line {
                    session.echo(prompt, line).inspect_err(|_| self.unread = Some(line.clone()))?;
                }
                line
            }
        };
        line.or_else(|error| {
            self.reader.finish();
            (self.input, self.is_unreadable) = (Input::Spent, true);
            let name = self.file.unwrap_or("the input");
            session.fail(&format!("cannot read {name}: {error}"), self.file).map(|()| None)
        })
    }

    /// The statements that have not been taken, with nothing shown or reported.
    pub fn into_rest(mut self) -> impl Iterator<Item = io::Result<Source>> {
        std::iter::from_fn(move || {
            while let (true, Input::Text(lines)) = (self.waiting.is_empty(), &mut self.input) {
                match self.unread.take().map(Ok).or_else(|| lines.next(0).transpose()) {
                    Some(Ok(line)) => self.waiting.extend(self.reader.push_line(&line)),
                    Some(Err(error)) => return Some(Err(error)),
                    None => return self.reader.finish().map(Ok),
                }
            }
            self.waiting.pop_front().map(Ok)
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
