//! Running the REPL, or the texts and scripts of the command line.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::time::Duration;
use std::{process, thread};

use super::arguments::Arguments;
use super::files::{Existing, write_whole};
use super::load::Loading;
use super::play;
use super::script::Script;
use super::session::{Session, Status};
use super::streams::{address_the_user, remark};
use crate::calculator::certify::Certificate;
use crate::calculator::report::Outcome;
use crate::language::Error;
use crate::language::syntax::{FileName, Source, first_word, is_among};
use crate::proof::{Argument, message};
use crate::render::Format;

const GREETING: [&str; 2] = [
    concat!("chomp ", env!("CARGO_PKG_VERSION"), ": who wins a game of Chomp, and why."),
    "Try 3×5, then 2×ω (type 2xw), or play 3×4. `help` lists the topics, and `quit` leaves.",
];

/// How long the rest of the input is searched for claims, once the output has been closed.
const PATIENCE: Duration = Duration::from_secs(2);

/// Mistakes at the prompt have been seen, so they do not count in its status.
pub fn repl(session: &mut Session) -> io::Result<Status> {
    let prose = session.renderer.remarks;
    address_the_user(&GREETING.map(|line| prose.words(line) + "\n").concat());
    let mut script = Script::of_the_user(session);
    let _ending = session
        .signals
        .clone()
        .catching(|| statements(session, &mut script, &Loading::default()))?;
    Ok(if script.is_unreadable() { Status::Error } else { Status::Success })
}

pub fn scripts(session: &mut Session, arguments: &Arguments) -> io::Result<Status> {
    let origins = Origin::all(arguments);
    let mut origins = origins.iter();
    while let Some(origin) = origins.next() {
        if !matches!(origin, Origin::Text(_)) {
            session.forget();
        }
        let mut script = origin.open();
        let ending = match &mut script {
            Ok(script) => statements(session, script, &origin.loading()),
            Err(Unopened(name, cause)) => session.fail(cause, Some(name)).map(Continue),
        };
        match ending {
            Ok(Continue(())) => {}
            Ok(Break(())) => break,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                let rest = [script].into_iter().chain(origins.map(Origin::open));
                return Ok(cut_short(session, rest));
            }
            Err(error) => return Err(error),
        }
    }
    session.finish().map(|()| session.status())
}

/// Answers each statement as it arrives, and breaks at a `quit`.
fn statements(
    session: &mut Session,
    script: &mut Script<'_>,
    loading: &Loading,
) -> io::Result<ControlFlow<()>> {
    while let Some(source) = script.statement(session)? {
        if loading.is_loaded() && session.is_interrupted() {
            remark(&session.renderer.remarks.note(&format!("stopped before {}", source.place(0))));
            break;
        }
        let (mut report, mut loaded) = (session.execute(source)?, None);
        let is_last = session.is_told_to_end() || matches!(report.outcome, Outcome::Quit);
        let touched = match &mut report.outcome {
            Outcome::Play(game)
                if matches!(session.renderer.format, Format::Text | Format::Json) =>
            {
                play::run(session, script, game).map(Ok)?
            }
            Outcome::Load(name) => loading.open(name).map(|file| loaded = Some(file)),
            Outcome::Certificate(certificate) => save(certificate),
            _ => Ok(()),
        };
        if let Err(error) = touched {
            report.outcome = Outcome::Error(error);
        }
        session.is_loading |= loaded.is_some();
        session.report(&report, script.file)?;
        if is_last {
            return Ok(Break(()));
        }
        if let Some((file, name, inner)) = loaded {
            let ending =
                statements(session, &mut Script::new(BufReader::new(file), Some(&name)), &inner)?;
            session.is_loading = loading.is_loaded();
            if ending.is_break() {
                return Ok(ending);
            }
        }
    }
    Ok(Continue(()))
}

fn save(Certificate { lines, file, .. }: &Certificate) -> Result<(), Error> {
    let Some(FileName { text, span }) = file else { return Ok(()) };
    let write = |out: &mut dyn Write| lines.iter().try_for_each(|line| writeln!(out, "{line}"));
    write_whole(Path::new(text), Existing::Keep, write).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AlreadyExists => {
                "it exists already, and a certificate never replaces a file".to_owned()
            }
            _ => error.to_string(),
        };
        Error::new(span, message!("cannot write {}: {}", Argument::code(text), cause))
    })
}

/// Whoever closed the pipe has read all that they wanted, but a claim that was never reached must
/// not pass for a checked one.
fn cut_short<'a>(
    session: &Session,
    rest: impl Iterator<Item = Result<Script<'a>, Unopened<'a>>>,
) -> Status {
    if session.status() != Status::Success {
        return session.status();
    }
    let prose = session.renderer.remarks;
    let undecided = move |what: &str| {
        remark(&prose.note(&format!("the output was closed {what}")));
        Status::Undecided
    };
    if session.is_loading {
        return undecided("inside a loaded script");
    }
    // A pipe may never end, and a read cannot be given a time limit.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(PATIENCE);
        process::exit(undecided("before the input ended") as i32);
    });
    let starts = |source: &Source, keywords| is_among(first_word(&source.text), keywords);
    for script in rest {
        let Ok(script) = script else { return undecided("before all scripts were read") };
        for source in script.into_rest() {
            match source {
                Ok(source) if starts(&source, &["quit"]) => return Status::Success,
                Ok(source) if !starts(&source, &["claim", "refute", "load"]) => {}
                _ => return undecided("with claims still unchecked"),
            }
        }
    }
    Status::Success
}

/// Where a script comes from.
enum Origin<'a> {
    Text(&'a [u8]),
    StandardInput,
    File(&'a Path, Cow<'a, str>),
}

/// The name of a file, and why it could not be opened.
struct Unopened<'a>(&'a str, String);

impl<'a> Origin<'a> {
    fn all(arguments: &'a Arguments) -> Vec<Self> {
        let texts = arguments.texts.iter().map(|text| Self::Text(text.as_encoded_bytes()));
        let files = arguments.files.iter().map(|path| match path.to_string_lossy() {
            name if name == "-" => Self::StandardInput,
            name => Self::File(path, name),
        });
        texts
            .chain(files)
            .chain(arguments.names_no_script().then_some(Self::StandardInput))
            .collect()
    }

    fn loading(&self) -> Loading {
        if let Self::File(path, _) = self { Loading::of(path) } else { Loading::default() }
    }

    fn open(&self) -> Result<Script<'_>, Unopened<'_>> {
        let (path, name) = match self {
            Self::Text(text) => return Ok(Script::new(*text, None)),
            Self::StandardInput => return Ok(Script::of_standard_input()),
            Self::File(path, name) => (path, &**name),
        };
        let file = File::open(path).map_err(|error| {
            let is_query = error.kind() == ErrorKind::NotFound && !name.contains(['.', '/']);
            let advice = if is_query { "; to run it as a statement, put -e before it" } else { "" };
            Unopened(name, format!("cannot read {name}: {error}{advice}"))
        })?;
        Ok(Script::new(BufReader::new(file), Some(name)))
    }
}
