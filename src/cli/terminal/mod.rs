//! Standard input, where it is a terminal: prompts, editing and history.

mod editor;
mod highlight;
mod history;
mod prompt;

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use self::editor::Editor;
pub use self::prompt::Prompt;
use super::signals::Signals;
use super::streams::address_the_user;
use crate::render::Prose;

pub struct Terminal {
    /// Absent where the screen cannot be redrawn, which leaves the editing to the terminal itself.
    editor: Option<Editor>,
    signals: Arc<Signals>,
    /// The further lines of an entry that had several.
    waiting: VecDeque<String>,
}

impl Terminal {
    pub fn open(prose: Prose, signals: Arc<Signals>) -> Self {
        Self { editor: Editor::open(prose), signals, waiting: VecDeque::new() }
    }

    /// `None` when the user wants to leave: the game if a move is due, and otherwise the program.
    /// `names` are offered for completion.
    pub fn line(
        &mut self,
        prompt: Prompt,
        names: impl Iterator<Item = String>,
    ) -> io::Result<Option<String>> {
        if self.signals.interrupt.swap(false, Relaxed) {
            self.waiting.clear();
        }
        let Some(editor) = &mut self.editor else { return unedited_line(prompt) };
        if self.waiting.is_empty() {
            let entry = self.signals.editing(|| editor.entry(prompt, names))?;
            let lines = entry.iter().flat_map(|entry| entry.split(['\n', '\r']));
            self.waiting.extend(lines.map(str::to_owned));
        }
        Ok(self.waiting.pop_front())
    }
}

fn unedited_line(prompt: Prompt) -> io::Result<Option<String>> {
    address_the_user(prompt.text());
    let mut line = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
        address_the_user("\n");
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(line.trim_ascii_end()).into_owned()))
}
