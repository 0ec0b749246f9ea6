//! Errors that show the line and point at the place.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::render::document::{Diagnostic, excerpt};
use crate::render::prose::Prose;

/// Wide enough that the renderer leaves an excerpt whole.
const WIDTH: usize = 560;

pub fn error(prose: Prose, Diagnostic { message, span, call, help }: &Diagnostic<'_>) -> String {
    let Some(span) = span else { return prose.error(&prose.message(message)) };
    let (line, column) = span.source.locate(span.start);
    let [before, place, after] = excerpt(prose, span);
    let shown = format!("{before}{place}{after}");

    let mark = AnnotationKind::Primary.span(before.len()..before.len() + place.len());
    let path = span.source.file.as_deref().map(|file| prose.words(file));
    let snippet = Snippet::source(shown).line_start(line).path(path.clone()).annotation(mark);
    let call = call.iter().map(|call| Level::NOTE.message(prose.message(call)));
    let help = help.iter().map(|help| Level::HELP.message(prose.message(help)));
    let title = Level::ERROR.primary_title(prose.message(message));
    let group = title.element(snippet).elements(call.chain(help));
    let renderer = if prose.color { Renderer::styled() } else { Renderer::plain() };
    let drawn = renderer.term_width(WIDTH).render(&[group]) + "\n";
    let Some(path) = path else { return drawn };
    // The renderer counts columns in the snippet, which may start in the middle of its line.
    let origin = |column| format!("{path}:{line}:{column}");
    drawn.replacen(&origin(before.chars().count() + 1), &origin(column), 1)
}
