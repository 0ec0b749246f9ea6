//! Flags, files and the terminal. No other module touches them.
//!
//! Each part uses only those before it in this order: `streams`, `arguments`, `files`,
//! `figures`, `manual`, `progress`, `signals`, `terminal`, `session`, `check`, `script`,
//! `load`, `play`, `run`.

mod arguments;
mod check;
mod figures;
mod files;
mod load;
mod manual;
mod play;
mod progress;
mod run;
mod script;
mod session;
mod signals;
mod streams;
mod terminal;

use std::io::{self, ErrorKind, IsTerminal};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::Arguments;
use self::session::{Session, Status};
use crate::render::{Format, Prose, document};

/// The `chomp` command. It is no part of the library's interface.
#[must_use]
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) => {
            let status = if usage.use_stderr() { Status::Error } else { Status::Success };
            return conclude(manual::usage(&usage).map(|()| status), status, Prose::default());
        }
    };
    let mut session = Session::new(&arguments);
    let outcome = if let Some(shell) = arguments.completions {
        manual::completions(shell).map(|()| Status::Success)
    } else if arguments.man {
        manual::man_page().map(|()| Status::Success)
    } else if let Some(path) = &arguments.check {
        check::run(&mut session, path)
    } else if let Err(cause) = session.collect_figures(arguments.figures.as_deref()) {
        session.fail(&cause, None).map(|()| Status::Error)
    } else if arguments.standalone {
        standalone(&mut session, &arguments)
    } else {
        statements(&mut session, &arguments)
    };
    conclude(outcome, session.status(), session.renderer.remarks)
}

fn statements(session: &mut Session, arguments: &Arguments) -> io::Result<Status> {
    if arguments.names_no_script() && io::stdin().is_terminal() {
        run::repl(session)
    } else {
        run::scripts(session, arguments)
    }
}

fn standalone(session: &mut Session, arguments: &Arguments) -> io::Result<Status> {
    if arguments.format != Format::Latex {
        return session
            .fail("--standalone suits only --format latex", None)
            .map(|()| Status::Error);
    }
    // If the output is closed already, the run finds that too, and has the status for it.
    let _ = session.print(document::OPENING);
    let status = statements(session, arguments)?;
    session.print(document::CLOSING).or_else(ignore_closed_pipe).map(|()| status)
}

fn ignore_closed_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}

/// An `Err` is a failure to write, and `so_far` is the status of what was done before it.
fn conclude(outcome: io::Result<Status>, so_far: Status, remarks: Prose) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(status) => status,
        // Whoever closed the pipe has read all that they wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => so_far,
        Err(error) => {
            streams::remark(&remarks.error(&format!("cannot write the output: {error}")));
            Status::Error
        }
    })
}
