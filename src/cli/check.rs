//! `--check`, which reads certificates and gives their verdicts.

use std::io;
use std::path::Path;

use super::arguments::Arguments;
use super::input;
use super::session::Session;
use crate::budget::Budget;
use crate::calculator::tally::Status;
use crate::certificate::{Certified, CheckError, Checker};
use crate::render::Format;
use crate::runner::lines::Lines;

pub fn run(session: &mut Session, arguments: &Arguments) {
    if !matches!(session.renderer.format, Format::Text | Format::Json) {
        return session.fail("--check writes only text or json", None);
    }
    let mut calculator = session.calculator(arguments);
    for path in &arguments.check {
        let name = path.to_string_lossy();
        let verdict = judge(session, path, &calculator.solver().budget());
        drop(session.signals.progress.clear());
        match verdict {
            _ if session.signals.is_ending() => break,
            Err(error) => session.fail(&format!("cannot read {name}: {error}"), Some(&name)),
            Ok(Err(CheckError::Malformed { line, cause })) => {
                session.fail(&format!("{name}, line {line}: {cause}"), Some(&name));
            }
            Ok(verdict) => {
                session.raise_status(match verdict {
                    Ok(_) => Status::Success,
                    Err(CheckError::Stopped(_)) => Status::Unfinished,
                    Err(_) => Status::Contradicted,
                });
                if arguments.check.len() > 1 && session.renderer.format == Format::Text {
                    session.print(&format!("{}: ", session.renderer.results.words(&name)));
                }
                session.print(&session.renderer.check(&name, &verdict));
            }
        }
    }
}

fn judge(
    session: &Session,
    path: &Path,
    budget: &Budget,
) -> io::Result<Result<Certified, CheckError>> {
    let mut file = input::stream(path, &session.signals)?;
    let (mut lines, mut checker) = (Lines::default(), Checker::default());
    while let Some(line) = lines.next(&mut file)? {
        if let Err(rejection) = checker.read(&line, budget) {
            return Ok(Err(rejection));
        }
    }
    Ok(checker.finish(budget))
}
