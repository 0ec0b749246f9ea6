//! Running a script as the command would, with the visitor's files for those on a disk.

use std::io::{self, Cursor, ErrorKind};
use std::mem;
use std::path::Path;

use ordinal_chomp::{
    Calculator, Deadline, Game, Host, Next, Prompt, Response, Runner, Script, Solver, Tally, html,
};

use crate::card::{self, Conversation};
use crate::protocol::{Event, Files};
use crate::{files, worker};

/// Sends a card for each statement. After the `most` statements, the next counts as stopped.
pub fn run(
    calculator: &mut Calculator,
    text: &str,
    file: Option<&str>,
    files: &Files,
    most: Option<usize>,
) -> Tally {
    let script = file.into_iter().fold(Script::new(text), Script::named);
    let (mut runner, mut tally) = (Runner::new(script), Tally::default());
    let mut page = Page {
        files,
        statements_left: most.unwrap_or(usize::MAX),
        deadline: Deadline::start(calculator.solver()),
        conversation: Conversation::default(),
    };
    while !worker::is_interrupted()
        && let Some(step) = runner.step(calculator, &mut page)
    {
        let card = match step {
            Err(error) => card::of_read_error(&error),
            Ok(report) => {
                page.statements_left -= 1;
                tally.count(&report);
                let card =
                    page.deadline.run(|| card::of(&report, mem::take(&mut page.conversation)));
                if card.is_stopped {
                    calculator.unset(&report);
                }
                card
            }
        };
        worker::send(&Event::Card(card));
    }
    tally
}

struct Page<'a> {
    files: &'a Files,
    statements_left: usize,
    deadline: Deadline,
    conversation: Conversation,
}

impl Host for Page<'_> {
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        const CLOSED: &str = "no file of that name is open; open it under Script first";
        let file = self.files.get_key_value(files::base_name(&path.to_string_lossy()));
        let (name, text) = file.ok_or_else(|| io::Error::new(ErrorKind::NotFound, CLOSED))?;
        Ok(Script::read(Cursor::new(text.clone())).named(name))
    }

    /// The card offers the certificate as a download.
    fn save(&mut self, _: &Path, _: &[String]) -> io::Result<()> {
        Ok(())
    }

    fn may_proceed(&mut self, solver: &Solver) -> bool {
        self.deadline = Deadline::start(solver);
        self.statements_left > 0 && !worker::is_interrupted()
    }

    fn echo(&mut self, prompt: Prompt, line: &str) {
        if prompt == Prompt::Move {
            self.conversation.lines.extend([line, "\n"]);
        }
    }

    fn say(&mut self, response: &Response, game: &Game) {
        self.conversation.html += &self.deadline.run(|| html::response(response, game));
        self.conversation.is_over = response.next() == Next::End;
    }
}
