//! What the page asks and is told, as JSON. `web/protocol.ts` has the same types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The text of each file that the visitor has opened, by its name.
pub type Files = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageOrder {
    /// Starts again with no names.
    Reset { is_link: bool },
    /// Runs a script, whose name is `file`. After the `most` statements, the next counts as stopped.
    Run { text: String, file: Option<String>, files: Files, most: Option<usize> },
    /// Asks which files a script can come to load.
    Loads { text: String, files: Files },
    /// Asks what might finish the last word of a text.
    Complete { text: String },
    /// Asks for the text of a file.
    Decode { bytes: Vec<u8> },
    /// Shows a game, after a `line` as it would be typed at the prompt of `play`.
    Play { game: GameRecord, line: Option<String> },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    Progress {
        unit: &'static str,
        done: u64,
        total: Option<u64>,
    },
    Card(Card),
    /// The count of a script's claims, in words.
    Tally {
        text: String,
    },
    /// Each candidate is how it is listed, and what it puts in the place of `typed`.
    Completions {
        typed: String,
        candidates: Vec<[String; 2]>,
    },
    Text {
        text: String,
    },
    Loads {
        names: Vec<String>,
    },
    Game(GameView),
    /// Why a file or a game cannot be read, as HTML.
    Refusal {
        html: String,
    },
    /// A fault of the program's own.
    Fault {
        cause: String,
    },
}

/// What one statement came to.
#[expect(clippy::struct_excessive_bools, reason = "each is a field of its own in JSON")]
#[derive(Default, Serialize)]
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
    /// That of a claim, or "error".
    pub verdict: Option<&'static str>,
    pub is_as_expected: bool,
    /// Whether it changed a name other than `ans`, or a setting.
    pub binds: bool,
    pub binds_ans: bool,
    pub is_stopped: bool,
    pub latex: Option<String>,
    pub downloads: Vec<Download>,
    /// A game that is left for the visitor to play.
    pub game: Option<GameRecord>,
}

#[derive(Serialize)]
pub struct Download {
    pub label: String,
    pub name: String,
    pub text: String,
}

/// A game in the calculator's language. Links hold this, so its fields are a promise.
#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    pub position: String,
    pub players: Option<[String; 2]>,
    pub calculator_opens: bool,
    pub moves: Vec<String>,
}

/// The first four parts are HTML.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub board: String,
    pub status: String,
    pub said: String,
    pub history: String,
    pub game: GameRecord,
    pub is_over: bool,
    /// The statement that draws the game.
    pub replay: String,
}
