//! An error, with the place in the input where it lies.

use crate::language::Span;
use crate::proof::Message;
use crate::render::prose::Prose;

/// How many bytes of a long line are shown before the place, of the place, and after it.
const CONTEXT: usize = 70;

/// Its messages are clauses, without a capital or a full stop.
pub struct Diagnostic<'a> {
    pub message: Message,
    pub span: Option<&'a Span>,
    /// The call of a function that led to it.
    pub call: Option<Message>,
    pub help: Option<&'a Message>,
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
