//! Running the REPL, or the texts and scripts of the command line.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;

use super::arguments::Arguments;
use super::input;
use super::session::Session;
use super::streams::address_the_user;
use crate::calculator::Calculator;
use crate::calculator::tally::Status;
use crate::runner::{Runner, Script};

const GREETING: [&str; 2] = [
    concat!("chomp ", env!("CARGO_PKG_VERSION"), ": who wins a game of Chomp, and why."),
    "Try 3×5, then 2×ω (type 2xw), or play 3×4. `help` lists the topics, and `quit` leaves.",
];

/// Mistakes at the prompt have been seen, so they do not count in its status.
pub fn repl(session: &mut Session, arguments: &Arguments) -> Status {
    let prose = session.renderer.remarks;
    address_the_user(&GREETING.map(|line| prose.words(line) + "\n").concat());
    session.signals.is_repl.store(true, SeqCst);
    let script = input::user(session.renderer.results, &session.signals);
    let is_read = run(session, &mut session.calculator(arguments), script);
    match () {
        () if !is_read => Status::Error,
        () if session.signals.is_ending() => Status::Unfinished,
        () => Status::Success,
    }
}

pub fn scripts(session: &mut Session, arguments: &Arguments) -> Status {
    let mut calculator = session.calculator(arguments);
    for text in &arguments.texts {
        run(session, &mut calculator, Script::read(text.as_encoded_bytes()));
    }
    let standard_input = arguments.names_no_script().then_some(Path::new("-"));
    for path in arguments.files.iter().map(Path::new).chain(standard_input) {
        if session.signals.is_ending() {
            break;
        }
        calculator = session.calculator(arguments);
        if let Some(script) = open(session, path) {
            run(session, &mut calculator, script);
        }
    }
    session.write_tally();
    session.status()
}

fn open(session: &mut Session, path: &Path) -> Option<Script<'static>> {
    let name = path.to_string_lossy();
    if name == "-" {
        return Some(input::piped(&session.signals));
    }
    let opened = input::file(path, &session.signals).inspect_err(|error| {
        let is_query = error.kind() == ErrorKind::NotFound && !name.contains(['.', '/']);
        let advice = if is_query { "; to run it as a statement, put -e before it" } else { "" };
        session.fail(&format!("cannot read {name}: {error}{advice}"), Some(&name));
    });
    opened.ok()
}

/// Answers each statement of a script. False if the script itself could not be read.
fn run(session: &mut Session, calculator: &mut Calculator, script: Script<'_>) -> bool {
    let (mut runner, mut is_read) = (Runner::new(script), true);
    while !session.signals.is_ending()
        && let Some(step) = runner.step(calculator, session)
    {
        match step {
            Ok(report) => session.report(&report),
            Err(error) => {
                is_read &= error.file.is_some();
                session.fail(&error.to_string(), error.file.as_deref());
            }
        }
        // At the prompt, Ctrl-C is meant for the whole line.
        if session.signals.is_repl.load(SeqCst)
            && session.signals.interrupt.load(SeqCst)
            && runner.skip_line()
        {
            session.note("the rest of the loaded script did not run");
        }
    }
    is_read
}
