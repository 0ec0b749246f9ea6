//! Line editing.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

use rustyline::completion::{Candidate, Completer};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::line_buffer::LineBuffer;
use rustyline::validate::Validator;
use rustyline::{Changeset, ColorMode, CompletionType, Config, Context, Helper};

use super::highlight::highlight;
use super::history::{self, HistoryFile};
use crate::cli::streams::{can_redraw, remark};
use crate::completion::{Completion, Vocabulary};
use crate::language::syntax::Reader;
use crate::render::{Prose, Tone};
use crate::runner::Prompt;

const NOT_UTF8: &str = "that line is not UTF-8, so it is dropped, with anything typed after it; \
    set the terminal to UTF-8, or type in ASCII, as in `2 x w`";

pub struct Editor {
    lines: rustyline::Editor<Vocabulary, MemHistory>,
    history: HistoryFile,
    prose: Prose,
}

impl Editor {
    /// `None` unless standard output is a terminal that can be redrawn.
    pub fn open(prose: Prose) -> Option<Self> {
        if !can_redraw(&io::stdout()) {
            return None;
        }
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .color_mode(if prose.color { ColorMode::Forced } else { ColorMode::Disabled })
            .max_history_size(history::MOST_ENTRIES);
        let config = config.ok()?.build();
        let entries = MemHistory::with_config(&config);
        let mut lines = rustyline::Editor::with_history(config, entries).ok()?;
        let history = HistoryFile::load(lines.history_mut(), prose);
        Some(Self { lines, history, prose })
    }

    /// A move, or whole statements, on as many lines as they take. `None` if the user wants to leave.
    pub fn entry(&mut self, prompt: Prompt, vocabulary: Vocabulary) -> io::Result<Option<String>> {
        self.lines.set_helper(Some(Vocabulary {
            is_game: prompt == Prompt::Move,
            ascii: self.prose.ascii,
            ..vocabulary
        }));
        loop {
            let entry =
                if prompt == Prompt::Move { self.read(prompt, "") } else { self.statements() };
            return match entry {
                Ok(entry) => Ok(Some(entry)),
                Err(ReadlineError::Interrupted) if prompt != Prompt::Move => continue,
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    discard_typed_ahead();
                    remark(&self.prose.error(NOT_UTF8));
                    continue;
                }
                Err(error) => Err(io::Error::other(error)),
            };
        }
    }

    /// Reads on while a statement is unfinished, so that the history holds it in one piece.
    fn statements(&mut self) -> rustyline::Result<String> {
        let mut entry = self.read(Prompt::Statement, "")?;
        while is_unfinished(&entry) {
            match self.read(Prompt::Continuation, &entry) {
                Ok(more) if !more.trim().is_empty() => entry = entry + "\n" + &more,
                Ok(_) | Err(ReadlineError::Eof) => break,
                Err(error) => return Err(error),
            }
        }
        self.history.record(self.lines.history_mut(), entry.trim_end());
        // An empty line gives up on the statement, whose error will say what it lacks.
        Ok(if is_unfinished(&entry) { entry + "\n;" } else { entry })
    }

    fn read(&mut self, prompt: Prompt, earlier: &str) -> rustyline::Result<String> {
        if let Some(vocabulary) = self.lines.helper_mut() {
            earlier.clone_into(&mut vocabulary.earlier);
        }
        self.lines.readline(&(prompt.text(), self.prose.paint(Tone::Strong, prompt.text())))
    }
}

/// The editor gives up in the middle of a line, whose rest must not be run as a statement.
fn discard_typed_ahead() {
    #[cfg(unix)]
    let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
}

fn is_unfinished(entry: &str) -> bool {
    let mut reader = Reader::default();
    for line in entry.split(['\n', '\r']) {
        reader.push_line(line);
    }
    reader.is_pending()
}

impl Helper for Vocabulary {}

impl Validator for Vocabulary {}

impl Hinter for Vocabulary {
    type Hint = String;
}

impl Candidate for Completion {
    fn display(&self) -> &str {
        &self.display
    }

    fn replacement(&self) -> &str {
        &self.replacement
    }
}

impl Completer for Vocabulary {
    type Candidate = Completion;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Completion>)> {
        let (word, found) = self.completions_between(&line[..cursor], &line[cursor..]);
        Ok((word.start, found))
    }

    /// The word may go on after the cursor.
    fn update(&self, line: &mut LineBuffer, _: usize, elected: &str, changes: &mut Changeset) {
        let (before, after) = line.split_at(line.pos());
        let (word, _) = self.completions_between(before, after);
        line.replace(word, elected, changes);
    }
}

impl Highlighter for Vocabulary {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        highlight(line).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}
