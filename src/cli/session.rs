//! One run of the command: its calculator, its output and its exit status.

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use clap::ColorChoice;

use super::arguments::Arguments;
use super::lines::Lines;
use super::progress::ProgressLine;
use crate::budget::{Limits, Monitor};
use crate::language::Calculator;
use crate::language::report::{Outcome, Tally};
use crate::language::syntax::{Reader, Source};
use crate::render::{Output, Prose, Renderer};

/// Whether the run goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    More,
    Quit,
}

pub struct Session {
    pub calculator: Calculator,
    pub renderer: Renderer,
    pub monitor: Monitor,
    /// What the flags asked for, with which every script starts.
    limits: Limits,
    cited: bool,
    progress: ProgressLine,
    tally: Tally,
    has_failed: bool,
}

impl Session {
    pub fn new(arguments: &Arguments) -> Self {
        let prose = |automatic| {
            let color = match arguments.color {
                ColorChoice::Auto => automatic != anstream::ColorChoice::Never,
                choice => choice == ColorChoice::Always,
            };
            Prose { ascii: arguments.ascii, color }
        };
        let results = prose(anstream::AutoStream::choice(&io::stdout()));
        let remarks = prose(anstream::AutoStream::choice(&io::stderr()));
        let progress = ProgressLine::default();
        let mut session = Self {
            calculator: Calculator::new(),
            renderer: Renderer { format: arguments.format, results, remarks },
            monitor: Monitor { progress: progress.listener(), ..Monitor::default() },
            limits: arguments.limits(),
            cited: arguments.cited,
            progress,
            tally: Tally::default(),
            has_failed: false,
        };
        session.forget();
        session
    }

    /// Drops the names, settings and searches of the scripts so far.
    pub fn forget(&mut self) {
        self.calculator = Calculator::new();
        let solver = self.calculator.solver();
        (solver.limits, solver.cited, solver.monitor) =
            (self.limits, self.cited, self.monitor.clone());
    }

    /// Answers each statement as it arrives. An `Err` is a failure to write.
    pub fn run_script(&mut self, input: impl Read, file: Option<&str>) -> io::Result<Ending> {
        let cannot_read = |error| format!("cannot read {}: {error}", file.unwrap_or("the input"));
        let mut lines = match Lines::new(input) {
            Ok(lines) => lines,
            Err(error) => return self.fail(&cannot_read(error), file),
        };
        let mut reader = Reader::default();
        loop {
            let (sources, is_last) = match lines.next(reader.line() + 1) {
                Ok(Some(line)) => (reader.push_line(&line), false),
                Ok(None) => (reader.finish().into_iter().collect(), true),
                Err(error) => return self.fail(&cannot_read(error), file),
            };
            for source in sources {
                if self.run_statement(source, file)? == Ending::Quit {
                    return Ok(Ending::Quit);
                }
            }
            if is_last {
                return Ok(Ending::More);
            }
        }
    }

    pub fn run_statement(&mut self, source: Source, file: Option<&str>) -> io::Result<Ending> {
        self.monitor.interrupt.store(false, Relaxed);
        let report = self.calculator.execute(source);
        self.progress.clear();
        self.tally.count(file, &report);
        self.emit(&self.renderer.report(&report, file))?;
        Ok(if let Outcome::Quit = report.outcome { Ending::Quit } else { Ending::More })
    }

    pub fn emit(&mut self, output: &Output) -> io::Result<()> {
        self.has_failed |= output.failed;
        // If remarks cannot be written, there is nowhere to say so, and the results still count.
        let _ = io::stderr().write_all(output.remarks.as_bytes());
        let mut results = io::stdout().lock();
        results.write_all(output.results.as_bytes())?;
        results.flush()
    }

    /// Reports an error that belongs to no statement.
    pub fn fail(&mut self, cause: &str, file: Option<&str>) -> io::Result<Ending> {
        self.emit(&self.renderer.failure(cause, file)).map(|()| Ending::More)
    }

    /// Reports an error without writing any result, and gives the exit status.
    pub fn complain(&mut self, cause: &str) -> ExitCode {
        let _ = self.emit(&Output { results: String::new(), ..self.renderer.failure(cause, None) });
        self.status()
    }

    /// Counts the claims, and gives the exit status.
    pub fn finish(&mut self) -> io::Result<ExitCode> {
        self.emit(&self.renderer.tally(&self.tally))?;
        Ok(self.status())
    }

    pub fn status(&self) -> ExitCode {
        let surprises = &self.tally.surprises;
        ExitCode::from(match () {
            () if self.has_failed => 2,
            () if surprises.iter().any(|surprise| surprise.truth.is_some()) => 1,
            () if !surprises.is_empty() => 3,
            () => 0,
        })
    }
}
