//! `--check`, which reads a certificate and gives its verdict.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use super::session::{Session, Status};
use crate::budget::Budget;
use crate::certificate::{Certified, Checker, Flaw};
use crate::input::lines::Lines;
use crate::render::Format;

pub fn run(session: &mut Session, path: &Path) -> io::Result<Status> {
    let name = path.to_string_lossy();
    if !matches!(session.renderer.format, Format::Text | Format::Json) {
        return session.fail("--check writes only text or json", None).map(|()| Status::Error);
    }
    let verdict = match session.think(|calculator| judge(path, &calculator.solver().budget())) {
        Err(error) => Err(format!("cannot read {name}: {error}")),
        Ok(Err(Flaw::Malformed { line, cause })) => Err(format!("{name}, line {line}: {cause}")),
        Ok(verdict) => Ok(verdict),
    };
    let (verdict, status) = match verdict {
        Err(cause) => return session.fail(&cause, Some(&name)).map(|()| Status::Error),
        Ok(sound @ Ok(_)) => (sound, Status::Success),
        Ok(stopped @ Err(Flaw::Stopped(_))) => (stopped, Status::Undecided),
        Ok(unsound) => (unsound, Status::Contradicted),
    };
    // Whoever closes the pipe still gets the status.
    match session.print(&session.renderer.check(&name, &verdict)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(status),
    }
}

fn judge(path: &Path, budget: &Budget) -> io::Result<Result<Certified, Flaw>> {
    let mut lines = if path == Path::new("-") {
        Lines::new(io::stdin().lock())
    } else {
        Lines::new(BufReader::new(File::open(path)?))
    };
    let mut checker = Checker::default();
    for number in 1.. {
        let Some(line) = lines.next(number)? else { break };
        if let Err(rejection) = checker.read(&line, budget) {
            return Ok(Err(rejection));
        }
    }
    Ok(checker.finish(budget))
}
