//! Running scripts and writing their results, without the GIL.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, TryLockError};
use std::time::Duration;
use std::{io, mem};

use ordinal_chomp::{
    CheckpointFolder, Checkpoints, Deadline, Disk, Format, Host, Interrupt, Limits, Rows, Runner,
    Script, available_memory, html,
};
use pyo3::exceptions::{PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::guard::{Deep, detached, guarded};
use crate::outbox::{Outbox, Queue};
use crate::report::{Report, Row};
use crate::value::Unknown;

#[pyclass(frozen)]
pub struct Calculator {
    inner: Deep<Mutex<ordinal_chomp::Calculator>>,
    interrupt: Interrupt,
    /// What searches have to say about their checkpoints.
    notes: Arc<Queue<String>>,
}

#[pymethods]
impl Calculator {
    /// It has the default limits of the command.
    #[new]
    fn new(threads: Option<NonZeroUsize>) -> PyResult<Self> {
        static MEMORY: LazyLock<Option<u64>> =
            LazyLock::new(|| available_memory(Limits::default().threads.get()));
        guarded(|| {
            let mut calculator = ordinal_chomp::Calculator::new();
            let solver = calculator.solver();
            solver.limits.threads = threads.unwrap_or(solver.limits.threads);
            solver.limits.memory = MEMORY.map_or(solver.limits.memory, |bytes| bytes / 2);
            let (interrupt, notes) = (solver.interrupt(), Queue::new().into());
            Self { inner: Mutex::new(calculator).into(), interrupt, notes }
        })
    }

    /// Without a `path`, they go where those of the command do.
    fn keep_checkpoints(
        &self,
        py: Python<'_>,
        path: Option<PathBuf>,
        interval: Duration,
    ) -> PyResult<()> {
        self.with(py, |calculator| {
            let folder = path.map(CheckpointFolder::new).or_else(CheckpointFolder::in_user_cache);
            if let Some(folder) = folder {
                let notes = Arc::clone(&self.notes);
                let mut checkpoints = Checkpoints::new(folder, move |note| notes.put(note.into()));
                checkpoints.interval = interval;
                calculator.solver().keep_checkpoints(checkpoints);
            }
            Ok(())
        })
    }

    fn take_notes(&self) -> Vec<String> {
        self.notes.take()
    }

    fn interrupt(&self) {
        self.interrupt.raise();
    }

    fn evaluate(&self, py: Python<'_>, expression: &str) -> PyResult<Report> {
        self.with(py, |calculator| {
            let report = calculator.evaluate(expression);
            Ok(wrap(report, Vec::new(), calculator))
        })
    }

    /// Runs a script up to its first error. If it `takes_rows`, a table may have any number.
    fn run(&self, py: Python<'_>, script: &str, takes_rows: bool, out: &Outbox) -> PyResult<()> {
        self.with(py, |calculator| {
            let mut runner = Runner::new(Script::new(script));
            let mut host = Gatherer { takes_rows, rows: Vec::new() };
            while let Some(step) = runner.step(calculator, &mut host) {
                let report = step.map_err(|error| PyOSError::new_err(error.to_string()))?;
                let (is_stopped, is_faulty) =
                    (self.interrupt.is_raised(), report.error().is_some());
                if is_stopped {
                    calculator.unset(&report);
                }
                out.0.put(wrap(report, mem::take(&mut host.rows), calculator));
                if is_stopped || is_faulty {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Writes a report of any calculator, whose time limit this one takes on. It also gives the
    /// reason if the text is cut short.
    fn render(
        &self,
        py: Python<'_>,
        report: &Report,
        format: &str,
    ) -> PyResult<(String, Option<Unknown>)> {
        self.with(py, |calculator| {
            calculator.solver().limits.time = report.time_limit;
            let deadline = Deadline::start(calculator.solver());
            let text = deadline.run(|| write(&report.inner, format))?;
            Ok((text, deadline.missed().as_ref().map(Unknown::from)))
        })
    }

    /// No input is known to make the library panic, so the tests have this.
    fn panic(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |_| panic!("it was asked to panic"))
    }
}

impl Calculator {
    /// It never waits for the lock, so it cannot deadlock. Threads take their turns in Python.
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut ordinal_chomp::Calculator) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        detached(py, || {
            let mut calculator = self.inner.try_lock().map_err(|refusal| {
                PyRuntimeError::new_err(match refusal {
                    TryLockError::WouldBlock => "this calculator is still busy with earlier work",
                    TryLockError::Poisoned(_) => {
                        "this calculator cannot be trusted after its fault; make a new one"
                    }
                })
            })?;
            self.interrupt.lower();
            work(&mut calculator)
        })?
    }
}

fn wrap(
    report: ordinal_chomp::Report,
    rows: Vec<Row>,
    calculator: &mut ordinal_chomp::Calculator,
) -> Report {
    let time_limit = calculator.solver().limits.time;
    Report { inner: report.into(), earlier_rows: rows.into(), time_limit }
}

fn write(report: &ordinal_chomp::Report, format: &str) -> PyResult<String> {
    let format = match format {
        "page" => return Ok(html::report(report)),
        "prompt" => return Ok(report.remarks() + &report.render(Format::Text).unwrap_or_default()),
        "text" => Format::Text,
        "json" => Format::Json,
        "csv" => Format::Csv,
        "latex" => Format::Latex,
        "svg" => Format::Svg,
        "html" => Format::Html,
        _ => return Err(PyValueError::new_err(format!("there is no format {format:?}"))),
    };
    report.render(format).map_err(|unsuited| PyValueError::new_err(unsuited.to_string()))
}

/// Gives scripts the files that the command gives them, and gathers the rows of long tables.
struct Gatherer {
    takes_rows: bool,
    rows: Vec<Row>,
}

impl Host for Gatherer {
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        Disk.open(path)
    }

    fn save(&mut self, path: &Path, lines: &[String]) -> io::Result<()> {
        Disk.save(path, lines)
    }

    fn takes_rows(&self) -> bool {
        self.takes_rows
    }

    fn rows(&mut self, rows: Rows<'_>) {
        self.rows.extend(rows.data());
    }
}
