//! Words, code and mathematics together.

use maud::{Markup, html};

use super::math::{math, whole};
use crate::proof::Message;
use crate::render::document::Inline;
use crate::render::prose::{Prose, Tone};

pub fn inline(text: &Inline<'_>) -> Markup {
    html! {
        @match text {
            Inline::Words(words) => (Prose::default().words(words)),
            Inline::Code(text) => code { (Prose::default().quote(text)) },
            Inline::Math(formula) => (math(&**formula)),
            Inline::Whole(formula) => (whole(&**formula)),
            Inline::Message(it) => (message(it)),
            Inline::Toned(Tone::Aside, text) => span.aside { (inline(text)) },
            Inline::Toned(Tone::Strong, text) => strong { (inline(text)) },
            Inline::Toned(Tone::Good, text) => strong.good { (inline(text)) },
            Inline::Toned(Tone::Bad, text) => strong.bad { (inline(text)) },
            Inline::Toned(Tone::Doubtful, text) => strong.doubtful { (inline(text)) },
            Inline::Command { label, statement } => {
                button.example type="button" data-run=(statement) { (label) }
            },
            Inline::Row(parts) => @for part in parts { (inline(part)) },
        }
    }
}

pub fn message(message: &Message) -> Markup {
    html! { @for piece in message.pieces() { (inline(&piece.into())) } }
}
