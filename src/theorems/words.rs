//! Phrases that derivations share.

use crate::position::{Complex, Face, Move, Position};
use crate::proof::{Message, Unknown, message};
use crate::search::takeaway::Grundy;

const MOST_NAMED: usize = 8;

/// The complex in the calculator's language, unless that would swamp a sentence.
pub fn name(complex: &Complex) -> Message {
    let is_short = complex.size() <= 64
        || complex.weight() < 1 << 16 && complex.spelling().is_some_and(|text| text.len() <= 200);
    if is_short {
        return message!("{}", &Position::from(complex.clone()));
    }
    let kind = if complex.rank() <= 2 { "graph" } else { "complex" };
    message!("a {} on {} vertices", kind, complex.vertices().len())
}

/// Any position in the calculator's language, unless that would swamp a sentence.
pub fn position(position: &Position) -> Message {
    match position {
        Position::Complex(complex) => name(complex),
        Position::Poset(poset)
            if poset.covers().nth(12).is_some() || poset.numbers().len() > 20 =>
        {
            message!("a poset of {} elements", poset.numbers().len())
        }
        _ => message!("{}", position),
    }
}

/// A part's reason serves for the whole, but an open problem must say which complex it is about.
pub fn blame(part: &Complex, unknown: Unknown) -> Unknown {
    if !unknown.is_open_problem() {
        return unknown;
    }
    unknown.reworded(|reason| message!("it comes down to {}, and {}", name(part), reason))
}

pub fn face(face: &Face) -> Message {
    match face.vertices().len() {
        ..=40 => message!("{}", &Move::from(face.clone())),
        size => message!("a face of {} vertices", size),
    }
}

/// Why it wins to leave the position that has just been named.
pub const LOST: &str = "where the player to move loses";

/// What a bite leaves, when it leaves this value.
pub fn leaving(value: Grundy) -> Message {
    match value {
        0 => message!("a P-position"),
        _ => message!("the value {}", value),
    }
}

/// A number with its noun.
pub fn counted(count: u64, one: &'static str, many: &'static str) -> Message {
    message!("{} {}", count, if count == 1 { one } else { many })
}

/// The first few items, and how many more there are.
pub fn some(items: impl IntoIterator<Item = Message>) -> Message {
    Message::short_list(", ", items, MOST_NAMED)
}

/// As [`some`], with "and" before the last if all are named.
pub fn few(items: Vec<Message>) -> Message {
    if items.len() <= MOST_NAMED { Message::series(items) } else { some(items) }
}
