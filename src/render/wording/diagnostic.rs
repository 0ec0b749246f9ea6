//! Errors and notes.

use super::{Audience, Composer};
use crate::calculator::report::{Outcome, Report};
use crate::language::Error;
use crate::proof::{Message, message};
use crate::render::document::{Block, Diagnostic, Inline};

impl<'a> Composer<'a> {
    /// The notes and the errors of a statement.
    pub fn remarks(&mut self, report: &'a Report) {
        let file = report.file().filter(|_| matches!(self.audience, Audience::Script));
        for note in &report.notes {
            let place = file.map(|file| format!(" ({file}, line {})", report.line()));
            self.note(Inline::from(note.clone()) + place);
        }
        self.blocks.extend(report.errors().iter().map(diagnostic).map(Block::Error));
        if let Outcome::Table(table) = &report.outcome
            && let more @ 1.. = table.summary.more_errors
        {
            self.failure(&format!("{more} more cells of this table are errors"));
        }
    }

    pub fn note(&mut self, text: impl Into<Inline<'a>>) {
        self.blocks.push(Block::Note(text.into()));
    }

    /// An error that has no place to point at.
    pub fn failure(&mut self, cause: &str) {
        let message = Message::from_text(cause);
        self.blocks.push(Block::Error(Diagnostic { message, span: None, call: None, help: None }));
    }
}

fn diagnostic(error: &Error) -> Diagnostic<'_> {
    let fault = error.fault();
    let call = fault.caller.as_ref();
    Diagnostic {
        message: fault.message.clone(),
        span: Some(&fault.span),
        call: call
            .map(|it| message!("in the call {} on {}", it.quote(), it.source.place(it.start))),
        help: fault.help.as_ref(),
    }
}
