//! Running scripts: their statements, the scripts that they load, and the moves of their games.

#[cfg(feature = "cli")]
pub mod checkpoint_folder;
#[cfg(feature = "cli")]
pub mod disk;
mod host;
mod input;
pub mod lines;
mod play;
mod rows;
mod script;

use std::io;
use std::path::Path;
use std::sync::Arc;

pub use self::host::Host;
pub use self::input::{Input, Prompt};
use self::play::Play;
pub use self::rows::Rows;
pub use self::script::{ReadError, Script};
use crate::calculator::Calculator;
use crate::calculator::certify::Certificate;
use crate::calculator::report::{Outcome, Report};
use crate::calculator::table::Table;
use crate::language::names::Names;
use crate::language::syntax::{FileName, Reader, Statement, first_word, is_among, parse_statement};
use crate::language::{Error, Source};
use crate::proof::{Argument, Message, message};
use crate::solver::game::Game;

const MAX_NESTING: usize = 50;
/// A few files that each load the next twice would otherwise run for ever.
const MAX_LOADS: usize = 10_000;

/// Runs a script as the `chomp` command does, one statement at a time.
///
/// ```
/// use std::io;
/// use std::path::Path;
///
/// use ordinal_chomp::{Calculator, Host, Runner, Script, Status, Tally};
///
/// struct Library;
///
/// impl Host for Library {
///     fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
///         Ok(Script::new("let lost(p) = winner(p) = second").named(path))
///     }
/// }
///
/// let (mut calculator, mut tally) = (Calculator::new(), Tally::default());
/// let mut runner = Runner::new(Script::new("load \"words.chomp\"; claim lost(2×ω)"));
/// while let Some(report) = runner.step(&mut calculator, &mut Library) {
///     tally.count(&report?);
/// }
/// assert_eq!((tally.proved, tally.status()), (1, Status::Success));
/// # Ok::<(), ordinal_chomp::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Runner<'a> {
    /// The last is running, and the others wait for it.
    scripts: Vec<Script<'a>>,
    loads: usize,
}

impl<'a> Runner<'a> {
    /// A runner that is at the start of this script.
    #[must_use]
    pub fn new(script: Script<'a>) -> Self {
        Self { scripts: vec![script], loads: 0 }
    }

    /// Runs the next statement, which for `play` is the whole game. `None` at the end.
    ///
    /// A script that cannot be read ends with a [`ReadError`], and the one that loaded it goes on.
    pub fn step(
        &mut self,
        calculator: &mut Calculator,
        host: &mut dyn Host,
    ) -> Option<Result<Report, ReadError>> {
        loop {
            let script = self.scripts.last_mut()?;
            if script.is_person() {
                self.loads = 0;
            }
            match script.statement(calculator, &mut |prompt, line| host.echo(prompt, line)) {
                Ok(Some(source)) => {
                    host.announce(&source.text);
                    if host.may_proceed(calculator.solver()) {
                        return Some(Ok(self.run(source, calculator, host)));
                    }
                    calculator.abandon(&source.into());
                    self.scripts.clear();
                }
                Ok(None) => drop(self.scripts.pop()),
                Err(error) => {
                    self.scripts.pop();
                    return Some(Err(error));
                }
            }
        }
    }

    /// Gives up the scripts that are being loaded and the rest of the line that is running, as
    /// Ctrl-C does at a prompt. True if a script was being loaded.
    pub fn skip_line(&mut self) -> bool {
        let was_loading = self.scripts.len() > 1;
        self.scripts.truncate(1);
        self.scripts.iter_mut().for_each(Script::drop_line);
        was_loading
    }

    fn run(&mut self, source: Source, calculator: &mut Calculator, host: &mut dyn Host) -> Report {
        let mut report = if host.takes_rows() {
            calculator.execute(source, Some(&mut |rows: &Table| host.rows(Rows(rows))))
        } else {
            calculator.execute(source, None)
        };
        let left_unrun = match &mut report.outcome {
            Outcome::Load(name) => self.load(name, host).map(|()| None),
            Outcome::Certificate(certificate) => save(certificate, host).map(|()| None),
            Outcome::Play(game) if host.takes_games() => Ok(self.play(game, calculator, host)),
            Outcome::Quit => Ok(self.quit(calculator)),
            _ => Ok(None),
        };
        match left_unrun {
            Ok(None) => {}
            Ok(Some(note)) => report.leave_unfinished(note),
            Err(error) => report.outcome = Outcome::Error(error),
        }
        report
    }

    fn load(&mut self, name: &FileName, host: &mut dyn Host) -> Result<(), Error> {
        let path = self.scripts.last().map_or(Path::new(""), Script::folder).join(&name.text);
        let refusal = |cause: String| {
            let path = Argument::code(&path.to_string_lossy());
            Err(Error::new(&name.span, message!("cannot load {}: {}", path, cause)))
        };
        if self.scripts.len() > MAX_NESTING {
            return refusal(format!("loads nest too deeply: the limit is {MAX_NESTING} files"));
        }
        if self.loads == MAX_LOADS {
            return refusal(format!("too many loads: the limit is {MAX_LOADS} for a script"));
        }
        self.loads += 1;
        match host.open(&path) {
            Err(error) => refusal(error.to_string()),
            Ok(Script { identity: Some(own), .. }) if self.is_running(&own) => {
                refusal("it is running already, so the loads would go round in a cycle".to_owned())
            }
            Ok(script) => {
                self.scripts.push(script);
                Ok(())
            }
        }
    }

    fn is_running(&self, identity: &Path) -> bool {
        self.scripts.iter().any(|script| script.identity.as_deref() == Some(identity))
    }

    /// Plays the game, and says what it has kept from running.
    fn play(
        &mut self,
        game: &mut Game,
        calculator: &mut Calculator,
        host: &mut dyn Host,
    ) -> Option<Message> {
        let script = self.scripts.last_mut()?;
        let mut play = Play::begin(calculator, host, game);
        play.follow(script);
        if !script.is_live()
            && let Some(mut player) = play.other_player()
        {
            play.follow(&mut player);
            if player.is_person() {
                script.adopt(player);
            } else if player.has_more() {
                self.scripts.push(player);
            }
        }
        play.end()
    }

    /// Ends the script that is running, and says what that has kept from running.
    fn quit(&mut self, calculator: &Calculator) -> Option<Message> {
        let script = self.scripts.pop().filter(|script| !script.is_person())?;
        script.first_unrun(calculator).map(|line| {
            message!("`quit` ended the script, so its statements from line {} on did not run", line)
        })
    }
}

fn save(Certificate { lines, file, .. }: &Certificate, host: &mut dyn Host) -> Result<(), Error> {
    let Some(FileName { text, span }) = file else { return Ok(()) };
    host.save(Path::new(text), lines).map_err(|error: io::Error| {
        Error::new(span, message!("cannot write {}: {}", Argument::code(text), error.to_string()))
    })
}

/// The paths that the `load` statements of a script name, with nothing run.
///
/// ```
/// assert!(ordinal_chomp::loads("1+1; load \"a.chomp\" # load \"b.chomp\"").eq(["a.chomp"]));
/// ```
pub fn loads(script: &str) -> impl Iterator<Item = String> {
    // Each line is read alone, so that no unfinished statement or move can hide one.
    let sources = script.split(['\n', '\r']).flat_map(|line| Reader::default().push_line(line));
    sources.filter(|source| is_among(first_word(&source.text), &["load"])).filter_map(|source| {
        match parse_statement(&mut Arc::new(source), &Names::default()) {
            Ok((Statement::Load(name), _)) => Some(name.text),
            _ => None,
        }
    })
}

impl Calculator {
    /// Runs a script up to its end or its `quit`, and reports on each statement. An error spoils
    /// only its own statement. The script has no files: a [`Runner`] can give it some.
    pub fn run(&mut self, script: &str) -> Vec<Report> {
        self.reports(script).collect()
    }

    /// Like [`run`](Self::run), but each statement runs only when its report is asked for.
    ///
    /// ```
    /// let mut calculator = ordinal_chomp::Calculator::new();
    /// let script = "let a = 1; claim a = 2; let a = 3";
    /// let refuted = calculator.reports(script).find(|it| matches!(it.verdict(), Some(Ok(false))));
    /// assert!(refuted.is_some());
    /// assert_eq!(calculator.run("a")[0].to_string(), "1");
    /// ```
    pub fn reports(&mut self, script: &str) -> impl Iterator<Item = Report> {
        let mut runner = Runner::new(Script::new(script));
        // A text in memory can always be read.
        std::iter::from_fn(move || runner.step(self, &mut ())?.ok())
    }
}
