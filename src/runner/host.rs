//! What a run needs from the program around it.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::input::Prompt;
use super::rows::Rows;
use super::script::Script;
use crate::calculator::game::Response;
use crate::solver::Solver;
use crate::solver::game::Game;

/// The files and the audience of a [`Runner`](crate::Runner).
///
/// By default a host has no files and hears nothing, and `()` is the host with all the defaults.
#[expect(unused_variables, reason = "the defaults ignore what the documentation names")]
pub trait Host {
    /// Opens the script that a `load` names. The path starts from the folder of the script that
    /// holds the statement. Give the script a [name](Script::named), by which a cycle is found.
    ///
    /// # Errors
    /// Why it cannot be loaded, which becomes the statement's error.
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        Err(no_files())
    }

    /// Writes the lines of a certificate into the file that `certify` names.
    ///
    /// # Errors
    /// Why it cannot be written, which becomes the statement's error.
    fn save(&mut self, path: &Path, lines: &[String]) -> io::Result<()> {
        Err(no_files())
    }

    /// Hears each statement before it runs, and before [`may_proceed`](Self::may_proceed) is asked.
    fn announce(&mut self, statement: &str) {}

    /// Asked just before each statement and each step of a game, which is when to start a
    /// [`Deadline`](crate::Deadline) for writing its result. If it is false, the run ends there, and
    /// the name that the statement would have set is unset.
    fn may_proceed(&mut self, solver: &Solver) -> bool {
        true
    }

    /// Hears each line of a script before its results, unless a person has typed it.
    fn echo(&mut self, prompt: Prompt, line: &str) {}

    /// Whether a `play` is to be played. If not, it reports a game that has not begun.
    fn takes_games(&self) -> bool {
        true
    }

    /// Hears the calculator's side of a game, with the game as it then stands.
    fn say(&mut self, response: &Response, game: &Game) {}

    /// Who makes the moves of a game that the script starts and leaves without any.
    fn player(&mut self) -> Option<Script<'static>> {
        None
    }

    /// Whether the next table's rows are to go to [`rows`](Self::rows) as they are found, so that
    /// there may be any number of them.
    fn takes_rows(&self) -> bool {
        false
    }

    /// Takes some rows of a table. The table's report has the last ones.
    fn rows(&mut self, rows: Rows<'_>) {}
}

impl Host for () {}

fn no_files() -> io::Error {
    io::Error::new(ErrorKind::Unsupported, "this program gives its scripts no files")
}
