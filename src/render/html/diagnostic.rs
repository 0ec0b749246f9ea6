//! Errors that mark their place, and notes.

use maud::{Markup, html};

use super::words::{message, sentence};
use crate::calculator::report::{Outcome, Report};
use crate::language::Error;
use crate::proof::message;
use crate::render::Prose;
use crate::render::diagnostic::excerpt;

pub fn remarks(report: &Report) -> Markup {
    html! {
        @for note in &report.notes { p.note { strong { "Note: " } (message(note)) } }
        @for each in report.errors() { (error(each)) }
        @if let Outcome::Table(table) = &report.outcome {
            @if let more @ 1.. = table.summary.more_errors {
                (failure(&format!("{more} more cells of this table are errors")))
            }
        }
    }
}

/// An error that has no place to point at.
pub fn failure(cause: &str) -> Markup {
    html! { p.error { strong.bad { "Error: " } (Prose::default().words(cause)) } }
}

fn error(error: &Error) -> Markup {
    let fault = error.fault();
    let (source, [before, place, after]) =
        (&fault.span.source, excerpt(Prose::default(), &fault.span));
    let is_placed = source.file.is_some() || source.locate(fault.span.start).0 > 1;
    html! {
        .error {
            p { strong.bad { "Error: " } (message(&fault.message)) }
            pre { (before) mark { (place) } (after) }
            @if is_placed { p.aside { "On " (Prose::default().words(&source.place(fault.span.start))) "." } }
            @if let Some(call) = &fault.caller {
                p { (sentence(&message!("in the call {}", call.quote()))) }
            }
            @if let Some(help) = &fault.help { p { (sentence(help)) } }
        }
    }
}
