//! Standard input, where it is a terminal: prompts, editing and history.

mod editor;
mod highlight;
mod history;

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use self::editor::Editor;
use super::signals::Signals;
use super::streams::address_the_user;
use crate::calculator::Calculator;
use crate::render::Prose;
use crate::runner::{Input, Prompt};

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
}

impl Input for Terminal {
    /// `None` when the user wants to leave: the game if a move is due, and otherwise the program.
    fn line(&mut self, prompt: Prompt, calculator: &Calculator) -> io::Result<Option<String>> {
        let Self { editor, signals, waiting } = self;
        if signals.resume() {
            waiting.clear();
        }
        let Some(editor) = editor else {
            return signals.waiting(|| unedited_line(prompt)).unwrap_or(Ok(None));
        };
        if waiting.is_empty() {
            signals.is_editing.store(true, SeqCst);
            let entry = signals.waiting(|| editor.entry(prompt, calculator.vocabulary()));
            signals.is_editing.store(false, SeqCst);
            let entry = entry.unwrap_or(Ok(None))?;
            let lines = entry.iter().flat_map(|entry| entry.split(['\n', '\r']));
            waiting.extend(lines.map(str::to_owned));
        }
        Ok(waiting.pop_front())
    }

    fn is_person(&self) -> bool {
        true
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
