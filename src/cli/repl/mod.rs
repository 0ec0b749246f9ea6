//! The interactive prompt.

mod complete;
mod editor;
mod highlight;
mod history;

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal};
use std::sync::atomic::Ordering::Relaxed;

use self::editor::Editor;
use super::script::{Prompt, Script};
use super::session::Session;

const GREETING: [&str; 2] = [
    concat!("chomp ", env!("CARGO_PKG_VERSION"), ": who wins a game of Chomp, and why."),
    "Try 3×5, then 2×ω (type 2xw), or play 3×4. `help` lists the topics, and `quit` leaves.",
];

pub fn run(session: &mut Session) -> io::Result<()> {
    let interrupt = session.monitor.interrupt.clone();
    // Without the handler Ctrl-C ends the program, which is no reason not to start it.
    let _ = ctrlc::set_handler(move || interrupt.store(true, Relaxed));
    let prose = session.renderer.remarks;
    address_the_user(&GREETING.map(|line| prose.words(line) + "\n").concat());
    session.run(Script::of_the_user(session)).map(drop)
}

/// Prompts and greetings stay out of pipes and files.
fn address_the_user(text: &str) {
    if io::stderr().is_terminal() {
        super::session::remark(text);
    }
}

/// Standard input, where it is a terminal.
pub struct Terminal {
    /// Absent where the screen cannot be redrawn, which leaves the editing to the terminal itself.
    editor: Option<Editor>,
    /// The further lines of an entry that had several.
    waiting: VecDeque<String>,
}

impl Terminal {
    pub fn open(session: &Session) -> Self {
        Self { editor: Editor::open(session.renderer.results), waiting: VecDeque::new() }
    }

    /// `None` when the user wants to leave: the game if a move is due, and otherwise the program.
    pub fn line(&mut self, session: &Session, prompt: Prompt) -> io::Result<Option<String>> {
        if session.is_interrupted() {
            self.waiting.clear();
        }
        let Some(editor) = &mut self.editor else { return unedited_line(prompt) };
        if self.waiting.is_empty() {
            let Some(entry) = editor.entry(prompt, session.calculator.names())? else {
                return Ok(None);
            };
            self.waiting.extend(entry.split(['\n', '\r']).map(str::to_owned));
            session.monitor.interrupt.store(false, Relaxed);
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
