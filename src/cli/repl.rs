//! The interactive prompt.

use std::io;
use std::sync::atomic::Ordering::Relaxed;

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::session::{Ending, Session};
use crate::language::syntax::Reader;

pub fn run(session: &mut Session) -> io::Result<()> {
    let interrupt = session.monitor.interrupt.clone();
    // Without the handler Ctrl-C ends the program, which is no reason not to start it.
    let _ = ctrlc::set_handler(move || interrupt.store(true, Relaxed));
    let mut editor = DefaultEditor::new().map_err(io::Error::other)?;
    let mut reader = Reader::default();
    loop {
        match editor.readline(if reader.is_pending() { "   ... " } else { "chomp> " }) {
            Ok(line) => {
                let _ = editor.add_history_entry(&line);
                for source in line.lines().flat_map(|line| reader.push_line(line)) {
                    if session.run_statement(source, None)? == Ending::Quit {
                        return Ok(());
                    }
                }
            }
            Err(ReadlineError::Interrupted) => drop(reader.finish()),
            Err(ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}
