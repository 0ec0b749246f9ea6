//! Words, code and mathematics together.

use super::escape::{code, text};
use super::math::{math, narrow};
use crate::formula::Spell;
use crate::proof::Message;
use crate::render::document::Inline;
use crate::render::prose::Tone;

pub fn inline(inline: &Inline<'_>) -> String {
    set(inline, math)
}

/// The same for a column of half the page, where formulas need more places to break.
pub fn in_a_column(inline: &Inline<'_>) -> String {
    set(inline, narrow)
}

pub fn message(message: &Message) -> String {
    inline(&message.clone().into())
}

fn set(inline: &Inline<'_>, math: fn(&dyn Spell) -> String) -> String {
    match inline {
        Inline::Words(words) => text(words),
        Inline::Code(words) | Inline::Command { label: words, .. } => code(words),
        Inline::Math(formula) | Inline::Whole(formula) => math(&**formula),
        Inline::Message(message) => {
            message.pieces().into_iter().map(|piece| set(&piece.into(), math)).collect()
        }
        Inline::Toned(Tone::Aside, inner) => set(inner, math),
        Inline::Toned(_, inner) => format!("\\textbf{{{}}}", set(inner, math)),
        Inline::Row(parts) => parts.iter().map(|part| set(part, math)).collect(),
    }
}
