//! One run of the command: its calculator, its output and its exit status.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anstream::AutoStream;

use super::arguments::Arguments;
use super::figures::FigureFolder;
use super::signals::Signals;
use super::streams::{can_redraw, console, prose_for, remark};
use super::terminal::Prompt;
use crate::budget::{Limits, Monitor};
use crate::calculator::Calculator;
use crate::calculator::report::{Outcome, Report, Tally};
use crate::calculator::table::Table;
use crate::language::syntax::{Source, Statement, first_word, is_among};
use crate::render::{Deadline, Format, Prose, Renderer, Unsuited};

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// A claim was refuted, or a `refute` was proved.
    Contradicted = 1,
    Error = 2,
    Undecided = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// What decides the exit status, besides the claims.
#[derive(Default)]
struct Mishaps {
    error: bool,
    /// A CSV file or a certificate could not be finished.
    unfinished: bool,
}

/// An `Err` from any of its methods is a failure to write the results.
pub struct Session {
    pub calculator: Calculator,
    pub renderer: Renderer,
    pub signals: Arc<Signals>,
    results: BufWriter<AutoStream<Stdout>>,
    /// What the flags asked for, with which every script starts.
    limits: Limits,
    cited: bool,
    monitor: Monitor,
    echoes: bool,
    figures: Option<FigureFolder>,
    tally: Tally,
    deadline: Option<Deadline>,
    mishaps: Mishaps,
    /// Whether a loaded script is running, whose rest may hold claims.
    pub is_loading: bool,
}

impl Session {
    pub fn new(arguments: &Arguments) -> Self {
        let results = prose_for(&io::stdout(), arguments.color, arguments.ascii);
        let remarks = prose_for(&io::stderr(), arguments.color, arguments.ascii);
        let signals = Arc::<Signals>::default();
        let mut monitor = Monitor { interrupt: signals.interrupt.clone(), ..Monitor::default() };
        if can_redraw(&io::stderr()) {
            signals.listen();
            let signals = signals.clone();
            monitor.progress = Some(Arc::new(move |progress| signals.progress.show(progress)));
        }
        let mut session = Self {
            calculator: Calculator::new(),
            renderer: Renderer::new(arguments.format, results, remarks),
            signals,
            results: BufWriter::new(console(io::stdout())),
            limits: arguments.limits(),
            cited: arguments.cited,
            monitor,
            echoes: arguments.echo && arguments.format != Format::Latex,
            figures: None,
            tally: Tally::default(),
            deadline: None,
            mishaps: Mishaps::default(),
            is_loading: false,
        };
        session.renderer.sets_questions = arguments.echo;
        session.forget();
        session
    }

    /// From now on, each figure also goes into this folder.
    pub fn collect_figures(&mut self, folder: Option<&Path>) -> Result<(), String> {
        self.figures = folder.map(FigureFolder::open).transpose()?;
        Ok(())
    }

    /// Drops the names, settings and searches of the scripts so far.
    pub fn forget(&mut self) {
        self.calculator = Calculator::new();
        let solver = self.calculator.solver();
        (solver.limits, solver.cited, solver.monitor) =
            (self.limits, self.cited, self.monitor.clone());
    }

    /// Runs work that may take long, show its progress and be interrupted.
    pub fn think<T>(&mut self, work: impl FnOnce(&mut Calculator) -> T) -> T {
        self.signals.interrupt.store(false, Relaxed);
        let result = work(&mut self.calculator);
        drop(self.signals.progress.clear());
        result
    }

    /// Runs a statement, and writes the rows of a long CSV table as they come.
    pub fn execute(&mut self, source: Source) -> io::Result<Report> {
        self.signals.interrupt.store(false, Relaxed);
        let mut written = Ok(());
        let deadline = &*self.deadline.insert(Deadline::start(self.calculator.solver()));
        let mut sink = |rows: &Table| {
            // On a terminal, the rows would land on the progress line.
            let _erased = io::stdout().is_terminal().then(|| self.signals.progress.clear());
            written = deadline
                .run(|| self.renderer.write_rows(rows, &mut self.results))
                .and_then(|()| self.results.flush());
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let streams = self.renderer.streams();
        let report = if streams && is_among(first_word(&source.text), &["table"]) {
            // If Ctrl-C ended the program, the rows so far would pass for the whole table.
            self.signals.catching(|| self.calculator.execute(source, Some(&mut sink)))
        } else {
            self.calculator.execute(source, None)
        };
        drop(self.signals.progress.clear());
        written?;
        self.mishaps.unfinished |= match (&report.outcome, report.statement.as_deref()) {
            (Outcome::Table(table), _) => streams && table.summary.cut_short.is_some(),
            (Outcome::Value(_), Some(Statement::Certify(..))) => true,
            _ => false,
        } || self.is_told_to_end();
        Ok(report)
    }

    /// Whether Ctrl-C was pressed since the last work began.
    pub fn is_interrupted(&self) -> bool {
        self.signals.interrupt.load(Relaxed)
    }

    /// Whether a Ctrl-C that was meant for the program has been put off until a table is closed.
    pub fn is_told_to_end(&self) -> bool {
        self.is_interrupted() && !self.signals.spares_the_program()
    }

    pub fn report(&mut self, report: &Report, file: Option<&str>) -> io::Result<()> {
        self.tally.count(file, report);
        self.mishaps.error |= report.error().is_some();
        remark(&self.renderer.remarks(report));
        let deadline =
            self.deadline.take().unwrap_or_else(|| Deadline::start(self.calculator.solver()));
        let saved = deadline.run(|| self.save_figures(report));
        let refusal = match self.renderer.admit(report) {
            Ok(()) => {
                deadline.run(|| self.renderer.write(report, &mut self.results)).map(|()| None)?
            }
            // The folder has room for the pictures that the output has not.
            Err(Unsuited::Full(Format::Svg)) if saved.is_some() => None,
            Err(refusal) => Some(refusal.to_string()),
        };
        self.results.flush()?;
        self.mishaps.unfinished |= deadline.missed().is_some();
        refusal.into_iter().chain(saved.and_then(Result::err)).try_for_each(|cause| {
            let script = file.map(|file| format!("{file}, ")).unwrap_or_default();
            self.fail(&format!("{script}line {}: {cause}", report.line()), file)
        })
    }

    /// `None` if there is no folder for them.
    pub fn save_figures(&mut self, report: &Report) -> Option<Result<(), String>> {
        let format = self.renderer.figure_format();
        self.figures.as_mut().map(|folder| folder.save(report, format))
    }

    /// Writes text for people, which has a place among the results only if they are text too.
    pub fn talk(&mut self, text: impl FnOnce(Prose) -> String) -> io::Result<()> {
        if self.renderer.format == Format::Text {
            return self.print(&text(self.renderer.results));
        }
        remark(&text(self.renderer.remarks));
        Ok(())
    }

    /// Shows a line of a script as if it had been typed, if that was asked for.
    pub fn echo(&mut self, prompt: Prompt, line: &str) -> io::Result<()> {
        if !self.echoes {
            return Ok(());
        }
        self.talk(|prose| format!("{}{}\n", prompt.text(), prose.words(line)))
    }

    /// Reports an error that belongs to no statement.
    pub fn fail(&mut self, cause: &str, file: Option<&str>) -> io::Result<()> {
        self.mishaps.error = true;
        remark(&self.renderer.remarks.error(cause));
        self.renderer.write_failure(cause, file, &mut self.results)?;
        self.results.flush()
    }

    /// Counts the claims. Only in text and LaTeX is the count a result.
    pub fn finish(&mut self) -> io::Result<()> {
        let count = self.renderer.tally(&self.tally);
        if matches!(self.renderer.format, Format::Text | Format::Latex) {
            return self.print(&count);
        }
        remark(&count);
        Ok(())
    }

    pub fn status(&self) -> Status {
        let surprises = &self.tally.surprises;
        match () {
            () if self.mishaps.error => Status::Error,
            () if surprises.iter().any(|surprise| surprise.truth.is_some()) => Status::Contradicted,
            () if !surprises.is_empty() || self.mishaps.unfinished => Status::Undecided,
            () => Status::Success,
        }
    }

    pub fn print(&mut self, text: &str) -> io::Result<()> {
        self.results.write_all(text.as_bytes())?;
        self.results.flush()
    }
}
