//! What the page asks and is told, as JSON. `web/protocol.ts` is generated from these types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
#[cfg(test)]
use ts_rs::TS;

/// The text of each file that the visitor has opened, by its name.
pub type Files = BTreeMap<String, String>;

/// The path by which each file has been loaded, by its name.
pub type Paths = BTreeMap<String, String>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(TS), ts(rename = "ModuleRequest"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Starts again with no names.
    Reset { is_link: bool },
    /// Runs what was typed at the prompt. After the `most` statements, the next counts as stopped.
    Run {
        text: String,
        files: Files,
        paths: Paths,
        #[cfg_attr(test, ts(optional))]
        most: Option<usize>,
    },
    /// Runs the script that is one of the files.
    Check { name: String, files: Files },
    /// Brings back names.
    Restore { steps: Vec<Step> },
    /// Asks which files a script can come to load.
    Loads { text: String, files: Files },
    /// Asks what might finish the word at a cursor, which has these texts around it.
    Complete { before: String, after: String },
    /// Asks for the proof, the steps or the reason of a statement.
    Explain { statement: String },
    /// Shows a game, after a `line` as it would be typed at the prompt of `play`.
    Play {
        game: GameRecord,
        #[cfg_attr(test, ts(optional))]
        line: Option<String>,
    },
    /// Asks what speaks against biting a cell of a tile. Each range is the name of a coordinate,
    /// its least value and its bound.
    Choose { game: GameRecord, cell: String, ranges: Vec<[String; 3]> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(TS), ts(rename = "ModuleEvent"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    Progress(Progress),
    /// A statement begins. The step is for the case that it does not end.
    Begun {
        step: Step,
    },
    /// It has ended, and its card follows.
    Ended {
        step: Option<Step>,
    },
    Card(Card),
    /// A file has been loaded by this path.
    Loaded {
        name: String,
        path: String,
    },
    /// Every step has been taken.
    Restored,
    /// The count of a script's claims, in words, and whether the check reached its end.
    Tally {
        text: String,
        is_whole: bool,
    },
    /// Each candidate is how it is listed, and what it puts in the place of `typed` and `rest`.
    Completions {
        typed: String,
        rest: String,
        candidates: Vec<[String; 2]>,
    },
    Explanation {
        html: String,
    },
    Loads {
        names: Vec<String>,
    },
    Game(GameView),
    /// Why a game cannot be read, as HTML.
    Refusal {
        html: String,
    },
    /// Why a legal move may still be unwelcome.
    Warning {
        text: String,
    },
    /// A fault of the program's own.
    Fault {
        cause: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(TS))]
pub struct Progress {
    pub unit: &'static str,
    pub done: u64,
    pub total: Option<u64>,
}

/// What one statement did to the names.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Memo(String),
    /// A game is played again from its script, since any of its lines may have been a `let`.
    Game(String),
}

/// That of a claim, or that a statement is faulty.
#[derive(Serialize)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Proved,
    Refuted,
    Undecided,
    Error,
}

/// What one statement came to.
#[expect(clippy::struct_excessive_bools, reason = "each is a field of its own in JSON")]
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub file: Option<String>,
    pub line: usize,
    /// The start of the statement.
    pub source: String,
    /// The lines with which a script does the same, and goes on after it.
    pub script: String,
    /// Whether the text that was typed does so too.
    pub is_verbatim: bool,
    pub html: String,
    pub verdict: Option<Verdict>,
    pub is_as_expected: bool,
    /// Whether it may have changed a name, a lemma or a setting.
    pub binds: bool,
    pub binds_ans: bool,
    pub is_stopped: bool,
    pub explanation: Option<&'static str>,
    pub latex: Option<String>,
    pub downloads: Vec<Download>,
    /// A game that is left for the visitor to play.
    pub game: Option<GameRecord>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(TS))]
pub struct Download {
    pub label: String,
    pub name: String,
    pub text: String,
}

/// A game in the calculator's language. Links hold this, so its fields are a promise.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    pub position: String,
    pub players: Option<[String; 2]>,
    pub calculator_opens: bool,
    pub moves: Vec<String>,
}

/// The first five parts are HTML.
#[derive(Serialize)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub board: String,
    pub status: String,
    pub rules: String,
    pub said: String,
    pub history: String,
    pub game: GameRecord,
    pub is_over: bool,
    /// A legal move, as it would be typed.
    pub sample: Option<String>,
    /// The statement that draws the game.
    pub replay: String,
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    /// `UPDATE_DOCS=1` rewrites the file.
    #[test]
    fn the_page_has_these_types() {
        let config = ts_rs::Config::new().with_large_int("number");
        let declarations = [
            Request::decl,
            Event::decl,
            Progress::decl,
            Step::decl,
            Verdict::decl,
            Card::decl,
            Download::decl,
            GameRecord::decl,
            GameView::decl,
        ];
        let types = declarations.map(|declare| format!("\nexport {}\n", declare(&config))).concat();
        let wanted = format!("// Generated from ../protocol.rs by its test. Do not edit.\n{types}");
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/protocol.ts");
        if env::var_os("UPDATE_DOCS").is_some() {
            fs::write(path, &wanted).unwrap();
        }
        assert_eq!(fs::read_to_string(path).unwrap(), wanted);
    }
}
