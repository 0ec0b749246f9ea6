//! Running a script as the command would, with the visitor's files for those on a disk.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use super::protocol::{Card, Event, Files};
use super::{card, files, play, worker};
use crate::calculator::Calculator;
use crate::calculator::game::request::{Author, Request};
use crate::calculator::game::{Next, Response};
use crate::calculator::report::{Outcome, Tally};
use crate::input::lines::Lines;
use crate::language::syntax::{FileName, Reader};
use crate::language::{Error, Source};
use crate::proof::{Argument, message};
use crate::render::html;
use crate::solver::game::Game;

/// It sends a card for each statement.
pub struct ScriptRun<'a> {
    calculator: &'a mut Calculator,
    files: &'a Files,
    /// How many more statements may run.
    most: usize,
    /// The files that are running, from the outermost.
    open: Vec<&'a str>,
    tally: Tally,
}

/// One text, from which both statements and the moves of games are taken.
struct Feed<'a> {
    lines: Lines<'a>,
    reader: Reader,
    waiting: VecDeque<Source>,
    /// A line that a game has read and left for the calculator.
    unread: Option<String>,
}

impl Feed<'_> {
    fn line(&mut self) -> io::Result<Option<String>> {
        self.unread
            .take()
            .map_or_else(|| self.lines.next(self.reader.line() + 1), |it| Ok(Some(it)))
    }

    fn statement(&mut self) -> io::Result<Option<Source>> {
        while self.waiting.is_empty() {
            let Some(line) = self.line()? else { return Ok(self.reader.finish()) };
            if self.reader.is_holding() && !Reader::is_blank(&line) && !self.reader.continues(&line)
            {
                self.unread = Some(line);
                return Ok(self.reader.finish());
            }
            self.waiting.extend(self.reader.push_line(&line));
        }
        Ok(self.waiting.pop_front())
    }
}

impl<'a> ScriptRun<'a> {
    pub fn new(calculator: &'a mut Calculator, files: &'a Files, most: Option<usize>) -> Self {
        let most = most.unwrap_or(usize::MAX);
        Self { calculator, files, most, open: Vec::new(), tally: Tally::default() }
    }

    pub fn all(mut self, text: &'a str, file: Option<&'a str>) -> Tally {
        let _ending = self.script(text, file);
        self.tally
    }

    /// Breaks at a `quit` or a stop.
    fn script(&mut self, text: &'a str, file: Option<&'a str>) -> ControlFlow<()> {
        let (lines, reader) = (Lines::new(text.as_bytes()), Reader::of_whole_text(file));
        let mut feed = Feed { lines, reader, waiting: VecDeque::new(), unread: None };
        self.open.extend(file);
        let ending = self.statements(&mut feed, file).unwrap_or_else(|error| {
            let cause = format!("cannot read {}: {error}", file.unwrap_or("the input"));
            worker::send(&Event::Card(Card {
                file: file.map(str::to_owned),
                line: feed.reader.line() + 1,
                html: html::failure(&cause).0,
                verdict: Some("error"),
                ..Card::default()
            }));
            Continue(())
        });
        self.open.pop();
        ending
    }

    fn statements(
        &mut self,
        feed: &mut Feed<'_>,
        file: Option<&str>,
    ) -> io::Result<ControlFlow<()>> {
        while let Some(source) = feed.statement()? {
            let Some(most) = self.most.checked_sub(1) else {
                self.calculator.abandon(&source.into());
                return Ok(Break(()));
            };
            self.most = most;
            let (mut report, mut loaded) = (self.calculator.execute(source, None), None);
            if let Outcome::Load(name) = &report.outcome {
                match self.find(name) {
                    Ok(file) => loaded = Some(file),
                    Err(error) => report.outcome = Outcome::Error(error),
                }
            }
            self.tally.count(file, &report);
            let mut card = card::of(&report);
            if let Outcome::Play(game) = &mut report.outcome {
                self.play(game, feed, &mut card)?;
            }
            if card.is_stopped {
                self.calculator.abandon(&report.source);
            }
            let is_last = card.is_stopped || matches!(report.outcome, Outcome::Quit);
            worker::send(&Event::Card(card));
            if is_last
                || loaded.is_some_and(|(name, text)| self.script(text, Some(name)).is_break())
            {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    fn find(&self, name: &FileName) -> Result<(&'a str, &'a str), Error> {
        /// As in the command.
        const MAX_NESTING: usize = 50;
        let last = files::base_name(name);
        let cause = match self.files.get_key_value(last) {
            None => "no file of that name is open; open it under Script first",
            Some(_) if self.open.contains(&last) => {
                "it is running already, so the loads would go round in a cycle"
            }
            Some(_) if self.open.len() == MAX_NESTING => "loads nest too deeply",
            Some((name, text)) => return Ok((name, text)),
        };
        Err(Error::new(
            &name.span,
            message!("cannot load {}: {}", Argument::code(&name.text), cause),
        ))
    }

    /// Takes the lines that follow as moves. The visitor can go on from where they end.
    fn play(&mut self, game: &mut Game, feed: &mut Feed<'_>, card: &mut Card) -> io::Result<()> {
        let mut tell = |game: &Game, Response { remarks, next }| {
            card.html.extend(remarks.iter().map(|remark| html::game::remark(remark, game).0));
            next
        };
        let mut next = tell(game, Calculator::begin(game));
        while next == Next::Request
            && !worker::is_interrupted()
            && let Some(line) = feed.line()?
        {
            let request = Request::of(&line, Author::Script);
            if request == Request::Statement {
                feed.unread = Some(line);
                break;
            }
            feed.reader.skip_line();
            card.script.extend([&line, "\n"]);
            let response = self.calculator.serve(game, request);
            next = tell(game, response);
            if next == Next::OwnMove {
                let response = self.calculator.own_move(game);
                next = tell(game, response);
            }
        }
        self.calculator.end(game);
        card.html += &html::game::status(game, false).0;
        card.script.extend((next != Next::End).then_some("quit\n"));
        card.game = (next != Next::End).then(|| play::record(game));
        card.is_stopped = worker::is_interrupted();
        // A question in the game may have been a `let`.
        card.binds = true;
        Ok(())
    }
}
