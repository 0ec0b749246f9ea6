//! Flags, files and the terminal. No other module touches them.

mod arguments;
mod lines;
mod manual;
mod play;
mod progress;
mod repl;
mod script;
mod session;

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::Arguments;
use self::script::Script;
use self::session::{Ending, Session};

/// The `chomp` command. It is no part of the library's interface.
#[must_use]
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) => return manual::usage(&usage),
    };
    let mut session = Session::new(&arguments);
    run(&mut session, &arguments).unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they wanted.
        if error.kind() == ErrorKind::BrokenPipe {
            return session.status();
        }
        session.complain(&format!("cannot write the output: {error}"))
    })
}

fn run(session: &mut Session, arguments: &Arguments) -> io::Result<ExitCode> {
    if let Some(shell) = arguments.completions {
        manual::completions(shell)?;
    } else if arguments.man {
        manual::man_page()?;
    } else if arguments.files.is_empty() && arguments.texts.is_empty() && io::stdin().is_terminal()
    {
        repl::run(session)?;
    } else {
        run_scripts(session, arguments)?;
        return session.finish();
    }
    Ok(ExitCode::SUCCESS)
}

fn run_scripts(session: &mut Session, arguments: &Arguments) -> io::Result<()> {
    for text in &arguments.texts {
        if session.run(Script::new(text.as_encoded_bytes(), None))? == Ending::Quit {
            return Ok(());
        }
    }
    let standard_input =
        (arguments.files.is_empty() && arguments.texts.is_empty()).then_some(Path::new("-"));
    for path in arguments.files.iter().map(AsRef::as_ref).chain(standard_input) {
        session.forget();
        if run_file(session, path)? == Ending::Quit {
            break;
        }
    }
    Ok(())
}

fn run_file(session: &mut Session, path: &Path) -> io::Result<Ending> {
    if path == Path::new("-") {
        return session.run(Script::of_standard_input());
    }
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(file) => session.run(Script::new(BufReader::new(file), Some(&name))),
        Err(error) => {
            let is_query = error.kind() == ErrorKind::NotFound && !name.contains(['.', '/']);
            let advice = if is_query { "; to run it as a statement, put -e before it" } else { "" };
            session.fail(&format!("cannot read {name}: {error}{advice}"), Some(&name))
        }
    }
}
