//! Formulas as MathML.

use std::fmt::{self, Display, Write};

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use crate::formula::{Clipped, Element, Printer, Spell};
use crate::render::deadline::timed;

/// So many characters are set of an answer, and of a formula in a sentence or a table.
const LONGEST_ANSWER: usize = 20_000;
const LONGEST_MENTION: usize = 400;
/// A browser never breaks a formula, so one longer than this is set in several pieces.
const LONGEST_PIECE: usize = 16;

pub fn whole(math: &dyn Spell) -> Markup {
    let (markup, is_cut) = set(math, LONGEST_ANSWER);
    html! { (markup) @if is_cut { span.aside { " (cut short; the answer in plain text has all of it)" } } }
}

pub fn math(math: &dyn Spell) -> Markup {
    set(math, LONGEST_MENTION).0
}

/// The formula, and whether it was cut short to fit into the `room`.
fn set(math: &dyn Spell, room: usize) -> (Markup, bool) {
    let mut row = MathRow { atoms: Vec::new(), room };
    let is_cut = timed(math).print(&mut row).is_err();
    let (mut pieces, mut length, mut has_closed) = (vec![String::new()], 0, false);
    for atom in row.atoms {
        pieces.last_mut().expect("there is one from the start").push_str(&atom.markup.0);
        length += atom.length;
        // After a bracket is the better place, so that a cell or a face stays whole.
        let longest = if has_closed { LONGEST_PIECE / 2 } else { LONGEST_PIECE };
        has_closed = atom.is_closing;
        if atom.may_end_line && length >= longest {
            pieces.push(String::new());
            length = 0;
        }
    }
    let pieces = pieces.iter().filter(|piece| !piece.is_empty());
    let markup = html! {
        @for (index, piece) in pieces.enumerate() {
            @if index > 0 { wbr; }
            math { (PreEscaped(piece)) }
        }
        @if is_cut { "…" }
    };
    (markup, is_cut)
}

struct MathRow {
    atoms: Vec<MathAtom>,
    /// How many more bytes it takes, before it stops the writer.
    room: usize,
}

struct MathAtom {
    markup: Markup,
    length: usize,
    may_end_line: bool,
    is_closing: bool,
}

impl MathRow {
    fn push(&mut self, markup: Markup, length: usize, may_end_line: bool) {
        self.atoms.push(MathAtom { markup, length, may_end_line, is_closing: false });
    }

    /// Gives `set` as much of the text as there is room for.
    fn take(&mut self, text: &dyn Display, set: fn(&mut Self, &str)) -> fmt::Result {
        let mut clipped = Clipped::to(self.room);
        let written = write!(clipped, "{text}");
        self.room -= clipped.text.len();
        set(self, &clipped.text);
        written
    }

    /// Numerals, the names of functions, and signs.
    fn tokens(&mut self, text: &str) {
        let kind = |c: char| (c.is_ascii_digit(), c.is_alphabetic() || c == '_');
        for (kind, run) in &text.chars().chunk_by(|&c| kind(c)) {
            match kind {
                (true, _) => {
                    for digits in &run.chunks(LONGEST_PIECE) {
                        let digits = digits.collect::<String>();
                        let is_full = digits.len() == LONGEST_PIECE;
                        self.push(html! { mn { (digits) } }, digits.len(), is_full);
                    }
                }
                (_, true) => self.identifier(&run.collect::<String>()),
                _ => run.filter(|c| !c.is_whitespace()).for_each(|sign| self.operator(sign)),
            }
        }
    }

    fn identifier(&mut self, name: &str) {
        self.push(html! { mi { (name) } }, name.chars().count(), false);
    }

    fn operator(&mut self, sign: char) {
        let is_tight = "()[]{}¬∀∃.".contains(sign);
        let sign = match sign {
            '-' => '−',
            '·' => '⋅',
            '^' => '↑',
            _ => sign,
        };
        let markup = html! {
            @if is_tight { mo stretchy="false" lspace="0" rspace="0" { (sign) } }
            @else { mo form="infix" stretchy="false" { (sign) } }
        };
        let is_closing = ")]}".contains(sign);
        self.atoms.push(MathAtom { markup, length: 1, may_end_line: !is_tight, is_closing });
    }

    fn words(&mut self, words: &str) {
        self.push(html! { mtext { (words.replace(' ', "\u{A0}")) } }, words.len(), true);
    }

    fn script(&mut self, is_raised: bool, script: &dyn Spell) -> fmt::Result {
        let mut inner = Self { atoms: Vec::new(), room: self.room };
        let written = script.print(&mut inner);
        let (base, length) = self.atoms.pop().map(|it| (it.markup, it.length)).unwrap_or_default();
        let parts = html! { mrow { (base) } mrow { @for atom in &inner.atoms { (atom.markup) } } };
        let markup = html! { @if is_raised { msup { (parts) } } @else { msub { (parts) } } };
        self.push(markup, length + self.room - inner.room, false);
        self.room = inner.room;
        written
    }
}

impl Printer for MathRow {
    fn write(&mut self, element: Element<'_>) -> fmt::Result {
        match element {
            Element::Plain(text) => self.take(text, Self::tokens),
            Element::Sign(sign) if sign.unicode.contains(|c: char| c.is_ascii_alphabetic()) => {
                self.take(&sign.unicode, Self::words)
            }
            Element::Sign(sign) => self.take(&sign.unicode, Self::tokens),
            Element::Variable(name) => self.take(&name, Self::identifier),
            Element::Words(words) => self.take(words, Self::words),
            Element::Script(tier, script, _) => self.script(tier.rise > 0, script),
        }
    }
}
