//! One run of the command: its output, its files and its exit status.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use anstream::AutoStream;

use super::arguments::Arguments;
use super::figures::FigureFolder;
use super::input;
use super::signals::Signals;
use super::streams::{can_redraw, console, lose_output, prose_for, remark};
use crate::calculator::Calculator;
use crate::calculator::game::{Remark, Response};
use crate::calculator::report::Report;
use crate::calculator::tally::{Status, Tally};
use crate::render::{self, Deadline, Format, Prose, Renderer, Unsuited};
use crate::runner::disk::Disk;
use crate::runner::{Host, Prompt, Rows, Script};
use crate::solver::Solver;
use crate::solver::game::Game;

pub struct Session {
    pub renderer: Renderer,
    pub signals: Arc<Signals>,
    pub figures: Option<FigureFolder>,
    results: BufWriter<AutoStream<Stdout>>,
    /// For writing the result of the present statement, or of the present step of a game.
    deadline: Deadline,
    echoes: bool,
    tally: Tally,
    /// The worst status so far, apart from those of the reports, which are in the tally.
    status: Status,
}

impl Session {
    pub fn new(arguments: &Arguments) -> Self {
        let results = prose_for(&io::stdout(), arguments.color, arguments.ascii);
        let remarks = prose_for(&io::stderr(), arguments.color, arguments.ascii);
        let mut renderer = Renderer::new(arguments.format, results, remarks);
        renderer.sets_questions = arguments.echo;
        Self {
            renderer,
            signals: Signals::listen(),
            figures: None,
            results: BufWriter::new(console(io::stdout())),
            deadline: Deadline::start(&Solver::new()),
            echoes: arguments.echo && !matches!(arguments.format, Format::Latex | Format::Html),
            tally: Tally::default(),
            status: Status::Success,
        }
    }

    /// A calculator as the flags ask for it, with which every script starts.
    pub fn calculator(&self, arguments: &Arguments) -> Calculator {
        let mut calculator = Calculator::new();
        let solver = calculator.solver();
        solver.limits = arguments.limits();
        solver.monitor.interrupt = self.signals.interrupt.clone();
        if can_redraw(&io::stderr()) {
            let signals = self.signals.clone();
            solver.on_progress(move |progress| signals.progress.show(progress));
        }
        let (signals, prose) = (self.signals.clone(), self.renderer.remarks);
        let note = move |note: &str| {
            let _erased = signals.progress.clear();
            remark(&prose.note(note));
        };
        if let Some(checkpoints) = arguments.checkpoints(note) {
            solver.keep_checkpoints(checkpoints);
        }
        calculator.set_spot_check(arguments.spot_check);
        calculator.set_ceiling(arguments.ceiling());
        calculator
    }

    pub fn report(&mut self, report: &Report) {
        drop(self.signals.progress.clear());
        self.tally.count(report);
        self.signals.is_playing.store(false, SeqCst);
        remark(&self.renderer.remarks(report));
        self.save_figures(report);
        match self.renderer.admit(report) {
            Ok(()) => self.write(|renderer, out| renderer.write(report, out)),
            // The output holds one SVG picture, but the folder takes them all.
            Err(Unsuited::Full(Format::Svg)) if self.figures.is_some() => {}
            Err(why @ Unsuited::Unknown(_)) if self.lacks_its_file(report) => {
                self.leave_unfinished(&format!("{}: {why}", place(report)));
            }
            Err(why) => self.fail(&format!("{}: {why}", place(report)), report.file()),
        }
        self.note_missed_deadline();
    }

    fn note_missed_deadline(&mut self) {
        if let Some(why) = self.deadline.missed() {
            self.leave_unfinished(&format!("a result was not written whole: {why}"));
        }
    }

    /// Whether the report would have been the output's one table or picture, had it been known.
    fn lacks_its_file(&self, report: &Report) -> bool {
        match self.renderer.format {
            Format::Svg => report.missing_figures > 0,
            _ => report.is_unfinished,
        }
    }

    fn save_figures(&mut self, report: &Report) {
        let Some(folder) = &mut self.figures else { return };
        let missing = folder.skip(report.missing_figures);
        if let Err(cause) = self.deadline.run(|| folder.save(report)) {
            self.fail(&format!("{}: {cause}", place(report)), report.file());
        }
        if let Some(name) = missing {
            self.leave_unfinished(&format!("{}: there is no picture for {name}", place(report)));
        }
    }

    /// Reports an error that belongs to no statement.
    pub fn fail(&mut self, cause: &str, file: Option<&str>) {
        self.raise_status(Status::Error);
        remark(&self.renderer.remarks.error(cause));
        self.write(|renderer, out| renderer.write_failure(cause, file, out));
    }

    pub fn leave_unfinished(&mut self, note: &str) {
        self.raise_status(Status::Unfinished);
        self.note(note);
    }

    pub fn note(&self, note: &str) {
        remark(&self.renderer.remarks.note(note));
    }

    /// Counts the claims. Only in the formats for reading is the count a result.
    pub fn write_tally(&mut self) {
        let count = self.renderer.tally(&self.tally);
        match self.renderer.format {
            Format::Json | Format::Csv | Format::Svg => remark(&count),
            _ => self.print(&count),
        }
    }

    pub fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn status(&self) -> Status {
        self.status.max(self.tally.status())
    }

    pub fn print(&mut self, text: &str) {
        self.write(|_, out| out.write_all(text.as_bytes()));
    }

    /// Writes text for people, which has a place among the results only if they are text too.
    fn talk(&mut self, text: impl FnOnce(Prose) -> String) {
        match self.renderer.format {
            Format::Text => self.write(|it, out| out.write_all(text(it.results).as_bytes())),
            _ => remark(&self.deadline.run(|| text(self.renderer.remarks))),
        }
    }

    fn write<T>(
        &mut self,
        write: impl FnOnce(&mut Renderer, &mut dyn Write) -> io::Result<T>,
    ) -> T {
        let written = self.deadline.run(|| write(&mut self.renderer, &mut self.results));
        written.and_then(|value| self.results.flush().map(|()| value)).unwrap_or_else(|error| {
            drop(self.signals.progress.clear());
            lose_output(&error, self.renderer.remarks)
        })
    }
}

impl Host for Session {
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        Disk.open(path)
    }

    fn save(&mut self, path: &Path, lines: &[String]) -> io::Result<()> {
        Disk.save(path, lines)
    }

    fn may_proceed(&mut self, solver: &Solver) -> bool {
        self.signals.resume();
        self.deadline = Deadline::start(solver);
        !self.signals.is_ending()
    }

    fn echo(&mut self, prompt: Prompt, line: &str) {
        if self.echoes {
            self.talk(|prose| format!("{}{}\n", prompt.text(), prose.words(line)));
        }
    }

    fn takes_games(&self) -> bool {
        matches!(self.renderer.format, Format::Text | Format::Json)
    }

    fn say(&mut self, response: &Response, game: &Game) {
        drop(self.signals.progress.clear());
        self.signals.is_playing.store(true, SeqCst);
        self.talk(|prose| render::response(prose, response, game));
        for said in &response.remarks {
            if let Remark::Answer(report) = said {
                self.save_figures(report);
            }
        }
        self.note_missed_deadline();
    }

    /// A script with nothing after its `play` is a way to start a game by hand.
    fn player(&mut self) -> Option<Script<'static>> {
        Some(input::user(self.renderer.results, &self.signals))
    }

    fn takes_rows(&self) -> bool {
        self.renderer.streams()
    }

    fn rows(&mut self, Rows(table): Rows<'_>) {
        // On a terminal, the rows would land on the progress line.
        if io::stdout().is_terminal() {
            drop(self.signals.progress.clear());
        }
        self.write(|renderer, out| renderer.write_rows(table, out));
    }
}

fn place(report: &Report) -> String {
    let script = report.file().map(|file| format!("{file}, ")).unwrap_or_default();
    format!("{script}line {}", report.line())
}
