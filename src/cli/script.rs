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
    /// Lines that were looked at to see whether a statement goes on, and not yet echoed.
    ahead: VecDeque<io::Result<Option<String>>>,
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

    /// Standard input, without prompts.
    pub fn of_standard_input() -> Self {
        Self::of_arriving(Input::Text(Lines::new(io::stdin().lock())))
    }

    /// Standard input, with prompts and editing if it is a terminal.
    pub fn of_the_user(session: &Session) -> Self {
        if !io::stdin().is_terminal() {
            return Self::of_standard_input();
        }
        session.signals.listen();
        let terminal = Terminal::open(session.renderer.results, session.signals.clone());
        Self::of_arriving(Input::Terminal(terminal.into()))
    }

    fn of_arriving(input: Input<'a>) -> Self {
        Self { is_standard_input: true, reader: Reader::default(), ..Self::reading(input, None) }
    }

    fn reading(input: Input<'a>, file: Option<&'a str>) -> Self {
        Self {
            file,
            input,
            is_standard_input: false,
            reader: Reader::of_whole_text(file),
            waiting: VecDeque::new(),
            unread: None,
            ahead: VecDeque::new(),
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
            if self.reader.is_holding() && !self.is_continued() {
                return Ok(self.reader.finish());
            }
            let has_begun = self.reader.is_pending() || self.reader.is_holding();
            let prompt = if has_begun { Prompt::Continuation } else { Prompt::Statement };
            let Some(line) = self.line(session, prompt)? else { return Ok(self.reader.finish()) };
            self.waiting.extend(self.reader.push_line(&line));
        }
        Ok(self.waiting.pop_front())
    }

    /// Whether the next line that is not blank continues the statement that is held back.
    fn is_continued(&mut self) -> bool {
        let (Input::Text(lines), None) = (&mut self.input, &self.unread) else { return false };
        loop {
            match self.ahead.back() {
                Some(Ok(Some(line))) if !Reader::is_blank(line) => {
                    return self.reader.continues(line);
                }
                Some(Ok(None) | Err(_)) => return false,
                _ => self.ahead.push_back(lines.next(self.reader.line() + self.ahead.len() + 1)),
            }
        }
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
                let line =
                    self.ahead.pop_front().unwrap_or_else(|| lines.next(self.reader.line() + 1));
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
                let next = || self.ahead.pop_front().unwrap_or_else(|| lines.next(0)).transpose();
                match self.unread.take().map(Ok).or_else(next) {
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
        self.reader.skip_line();
    }

    pub fn put_back(&mut self, line: Option<String>) {
        self.unread = line;
    }

    pub fn into_unread(self) -> Option<String> {
        self.unread
    }
}
