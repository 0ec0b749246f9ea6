//! Input that may keep the command waiting.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::signals::Signals;
use super::terminal::Terminal;
use crate::calculator::Calculator;
use crate::render::Prose;
use crate::runner::lines::Lines;
use crate::runner::{Input, Prompt, Script};

/// Standard input, with prompts and editing if it is a terminal.
pub fn user(prose: Prose, signals: &Arc<Signals>) -> Script<'static> {
    if io::stdin().is_terminal() {
        Script::live(Terminal::open(prose, signals.clone()))
    } else {
        piped(signals)
    }
}

/// Standard input, without prompts.
pub fn piped(signals: &Arc<Signals>) -> Script<'static> {
    Script::live(StandardInput { lines: Lines::default(), signals: signals.clone() })
}

/// A file of the command line, which may be a pipe or a device.
pub fn file(path: &Path, signals: &Arc<Signals>) -> io::Result<Script<'static>> {
    if path.is_file() {
        return Script::open(path);
    }
    Ok(Script::read(stream(path, signals)?).named(path))
}

/// The bytes of a file, or of standard input for `-`, which end when a signal ends the run.
pub fn stream(path: &Path, signals: &Arc<Signals>) -> io::Result<impl BufRead + Send + use<>> {
    let source: Box<dyn Read + Send> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(signals.waiting(|| File::open(path)).ok_or(io::ErrorKind::Interrupted)??)
    };
    Ok(BufReader::new(Stream { source, signals: signals.clone() }))
}

struct Stream {
    source: Box<dyn Read + Send>,
    signals: Arc<Signals>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.signals.waiting(|| self.source.read(buffer)).unwrap_or(Ok(0))
    }
}

/// It holds the lock for one line at a time, since a game and a script may take turns.
struct StandardInput {
    lines: Lines,
    signals: Arc<Signals>,
}

impl Input for StandardInput {
    fn line(&mut self, _: Prompt, _: &Calculator) -> io::Result<Option<String>> {
        self.signals.waiting(|| self.lines.next(&mut io::stdin().lock())).unwrap_or(Ok(None))
    }

    /// A program that has sent `quit` may keep the pipe open until the command has ended.
    fn is_idle(&mut self) -> bool {
        const LONGEST_WAIT: Duration = Duration::from_millis(500);
        let (sender, news) = mpsc::channel();
        // The wait is timed from the thread's first message, since a busy machine may start it late.
        let wait = move || {
            let mut input = io::stdin().lock();
            sender.send(true).and_then(|()| sender.send(input.fill_buf().is_ok()))
        };
        thread::Builder::new().spawn(wait).is_ok()
            && news.recv().is_ok()
            && news.recv_timeout(LONGEST_WAIT).is_err()
    }
}
