//! Running a script as the command would, with the visitor's files for those on a disk.

use std::path::Path;
use std::{io, mem};

use ordinal_chomp::{
    Calculator, Deadline, Game, Host, Next, Prompt, Response, Runner, Script, Solver, Tally, html,
};

use crate::card::{self, Conversation};
use crate::files::{Folder, base_name};
use crate::protocol::{Event, Files, Paths};
use crate::{downloads, steps, worker};

/// Sends the steps and the card of each statement. After the `most`, the next counts as stopped.
pub fn run(calculator: &mut Calculator, text: &str, folder: Folder<'_>, most: Option<usize>) {
    let page = Page::new(calculator, folder);
    let statements_left = most.unwrap_or(usize::MAX);
    Page { statements_left, ..page }.run(calculator, Script::new(text));
}

/// Sends the same for each statement of an open file, and then the count of its claims.
pub fn check(calculator: &mut Calculator, name: &str, files: &Files) {
    let mut page = Page::new(calculator, Folder::new(files, Paths::new()));
    worker::send(&match page.folder.open(name) {
        Ok(script) => {
            let text = page.run(calculator, script).to_string();
            Event::Tally { text, is_whole: !worker::is_interrupted() }
        }
        Err(error) => Event::Fault { cause: error.to_string() },
    });
}

struct Page<'a> {
    folder: Folder<'a>,
    statements_left: usize,
    deadline: Deadline,
    conversation: Conversation,
}

impl<'a> Page<'a> {
    fn new(calculator: &mut Calculator, folder: Folder<'a>) -> Self {
        Self {
            folder,
            statements_left: usize::MAX,
            deadline: Deadline::start(calculator.solver()),
            conversation: Conversation::default(),
        }
    }

    fn run(mut self, calculator: &mut Calculator, script: Script<'_>) -> Tally {
        let (mut runner, mut tally) = (Runner::new(script), Tally::default());
        while let Some(result) = runner.step(calculator, &mut self) {
            let mut card = match result {
                Err(error) => card::of_read_error(&error),
                Ok(report) => {
                    self.statements_left -= 1;
                    tally.count(&report);
                    let conversation = mem::take(&mut self.conversation);
                    let mut card = self.deadline.run(|| card::of(&report, conversation));
                    downloads::name(&mut card.downloads, &report);
                    if card.is_stopped {
                        calculator.unset(&report);
                    } else {
                        worker::send(&Event::Ended { step: steps::of(&report, &card) });
                    }
                    card
                }
            };
            card.file = card.file.map(|path| base_name(&path).to_owned());
            let is_stopped = card.is_stopped;
            worker::send(&Event::Card(card));
            if is_stopped {
                break;
            }
        }
        tally
    }
}

impl Host for Page<'_> {
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        self.folder.open(&path.to_string_lossy())
    }

    /// The card offers the certificate as a download.
    fn save(&mut self, _: &Path, _: &[String]) -> io::Result<()> {
        Ok(())
    }

    fn announce(&mut self, statement: &str) {
        worker::send(&Event::Begun { step: steps::of_unfinished(statement) });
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
