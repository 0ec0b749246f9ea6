//! Errors that show the line and point at the place, and notes.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::prose::Prose;
use crate::calculator::report::{Outcome, Report};
use crate::language::{Error, Span};
use crate::proof::message;

/// How many bytes of a long line are shown before the place, of the place, and after it.
const CONTEXT: usize = 70;

pub fn remarks(prose: Prose, report: &Report, file: Option<&str>) -> String {
    let mut text = String::new();
    for note in &report.notes {
        let place = file.map(|file| format!(" ({file}, line {})", report.line()));
        text += &prose.note(&(prose.message(note) + &place.unwrap_or_default()));
    }
    text.extend(report.errors().iter().map(|error| self::error(prose, error)));
    match &report.outcome {
        Outcome::Table(table) if let more @ 1.. = table.summary.more_errors => {
            text + &prose.error(&format!("{more} more cells of this table are errors"))
        }
        _ => text,
    }
}

/// The line on which a span starts: what comes before it, the span itself, and what comes after.
pub fn excerpt(prose: Prose, span: &Span) -> [String; 3] {
    let text = &span.source.text;
    let start = text.floor_char_boundary(span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |end| start + end);
    let end = text.floor_char_boundary(span.end.clamp(start, line_end).min(start + CONTEXT));
    let from = text.ceil_char_boundary(start.saturating_sub(CONTEXT)).max(line_start);
    let to = text.floor_char_boundary(end + CONTEXT).min(line_end);
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    [
        format!("{}{}", dots(from > line_start), prose.words(&text[from..start])),
        prose.words(&text[start..end]),
        prose.words(&text[end..to]) + dots(to < line_end),
    ]
}

fn error(prose: Prose, error: &Error) -> String {
    let fault = error.fault();
    let file = fault.span.source.file.as_deref();
    let (line, column) = fault.span.source.locate(fault.span.start);
    let [before, place, after] = excerpt(prose, &fault.span);
    let shown = format!("{before}{place}{after}");

    let mark = AnnotationKind::Primary.span(before.len()..before.len() + place.len());
    let path = file.map(|file| prose.words(file));
    let snippet = Snippet::source(shown).line_start(line).path(path.clone()).annotation(mark);
    let help = fault.help.iter().map(|help| Level::HELP.message(prose.message(help)));
    let caller = fault.caller.iter().map(|call| {
        let place = call.source.place(call.start);
        Level::NOTE.message(prose.message(&message!("in the call {} on {}", call.quote(), place)))
    });
    let title = Level::ERROR.primary_title(prose.message(&fault.message));
    let group = title.element(snippet).elements(caller.chain(help));
    let renderer = if prose.color { Renderer::styled() } else { Renderer::plain() };
    let drawn = renderer.term_width(8 * CONTEXT).render(&[group]) + "\n";
    // The renderer counts columns in the snippet, which may start in the middle of its line.
    let origin = |column| format!("{}:{line}:{column}", path.as_deref().unwrap_or_default());
    if file.is_some() {
        drawn.replacen(&origin(before.chars().count() + 1), &origin(column), 1)
    } else {
        drawn
    }
}
