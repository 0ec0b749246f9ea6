//! The command: flags, streams, signals and the terminal.
//!
//! Each part uses only those before it in this order: `clock`, `streams`, `memory`, `arguments`,
//! `figures`, `manual`, `progress`, `signals`, `terminal`, `input`, `session`, `check`, `run`.

mod arguments;
mod check;
mod clock;
mod figures;
mod input;
mod manual;
mod memory;
mod progress;
mod run;
mod session;
mod signals;
mod streams;
mod terminal;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::Arguments;
use self::figures::FigureFolder;
pub use self::memory::available as available_memory;
use self::session::Session;
use self::streams::lose_output;
use crate::calculator::tally::Status;
use crate::render::{Format, Prose, standalone};

/// The `chomp` command. It is no part of the library's interface.
#[must_use]
pub fn main() -> ExitCode {
    clock::choose();
    let status = match Arguments::try_parse() {
        Err(usage) if usage.use_stderr() => manual::usage(&usage).map(|()| Status::Error),
        Err(help) => manual::usage(&help).map(|()| Status::Success),
        Ok(Arguments { completions: Some(shell), .. }) => {
            manual::completions(shell).map(|()| Status::Success)
        }
        Ok(Arguments { man: true, .. }) => manual::man_page().map(|()| Status::Success),
        Ok(arguments) => Ok(work(&arguments)),
    };
    status.unwrap_or_else(|error| lose_output(&error, Prose::default())).code().into()
}

fn work(arguments: &Arguments) -> Status {
    let mut session = Session::new(arguments);
    let status = if arguments.check.is_empty() {
        statements(&mut session, arguments).unwrap_or_else(|cause| {
            session.fail(&cause, None);
            Status::Error
        })
    } else {
        check::run(&mut session, arguments);
        session.status()
    };
    if session.signals.is_ending() {
        session.note("the run was interrupted, and what was still to come did not run");
        return status.max(Status::Unfinished);
    }
    status
}

/// An `Err` says why the flags cannot be obeyed.
fn statements(session: &mut Session, arguments: &Arguments) -> Result<Status, String> {
    if arguments.standalone && arguments.format != Format::Latex {
        return Err("--standalone suits only --format latex".to_owned());
    }
    if let Some(folder) = &arguments.figures {
        session.figures = Some(FigureFolder::open(folder, session.renderer.figure_format())?);
    }
    if arguments.standalone {
        session.print(standalone::OPENING);
    }
    let status = if arguments.names_no_script() && io::stdin().is_terminal() {
        run::repl(session, arguments)
    } else {
        run::scripts(session, arguments)
    };
    if arguments.standalone {
        session.print(standalone::CLOSING);
    }
    Ok(status)
}
