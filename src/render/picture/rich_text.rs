//! Text whose exponents and indices leave the line, for SVG.

use std::fmt::{self, Write};

use super::caption;
use crate::formula::{Element, Inline, Notation, Printer, Spell};
use crate::proof::{Message, Piece};
use crate::render::Prose;
use crate::render::deadline::timed;

/// Where a character stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// In steps above the line.
    pub rise: i32,
    /// How many scripts it is inside.
    pub depth: i32,
}

#[derive(Default)]
pub struct RichText {
    letters: Vec<(char, Place)>,
    place: Place,
    /// How many more bytes the present piece may take.
    room: usize,
}

impl RichText {
    pub fn of(message: &Message) -> Self {
        let (mut text, prose) = (Self::default(), Prose::default());
        for piece in message.pieces() {
            text.room = if let Piece::Words(_) = piece { usize::MAX } else { Prose::LONGEST_QUOTE };
            let written = match piece {
                Piece::Words(words) => text.write_str(&prose.words(words)),
                Piece::Code(code) => text.write_str(&prose.quote(&code)),
                Piece::Math(math) => timed(math).print(&mut text),
                Piece::Marked(math) => timed(&math).print(&mut text),
            };
            text.letters.extend(written.is_err().then_some(('…', Place::default())));
        }
        text
    }

    /// Each clause as a sentence of its own.
    pub fn of_sentences(clauses: &[Message]) -> Self {
        Self::of(&Message::list(" ", clauses.iter().map(Message::sentence)))
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.letters.iter().map(|&(c, _)| c)
    }

    /// The stretches that stand in one place.
    pub fn runs(&self) -> impl Iterator<Item = (String, Place)> {
        let runs = self.letters.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| (run.iter().map(|(c, _)| c).collect(), run[0].1))
    }

    pub fn wrap(&self, width: usize) -> Vec<Self> {
        // Wrapping adds and removes nothing but spaces.
        let mut inked = self.letters.iter().copied().filter(|(c, _)| !c.is_whitespace());
        let mut letter = |c: char| if c.is_whitespace() { None } else { inked.next() };
        let lines =
            caption::wrap(&self.characters().collect::<String>(), textwrap::Options::new(width));
        let line = |line: String| {
            let letters = line.chars().map(|c| letter(c).unwrap_or((c, Place::default())));
            Self { letters: letters.collect(), ..Self::default() }
        };
        lines.into_iter().map(line).collect()
    }
}

impl Write for RichText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            self.room = self.room.checked_sub(c.len_utf8()).ok_or(fmt::Error)?;
            self.letters.push((c, self.place));
        }
        Ok(())
    }
}

impl Printer for RichText {
    fn write(&mut self, element: Element<'_>) -> fmt::Result {
        let Element::Script(tier, script, Inline::Bare | Inline::Bracketed) = element else {
            return Notation::Unicode.write(&element, self);
        };
        let outer = self.place;
        self.place = Place { rise: outer.rise + i32::from(tier.rise), depth: outer.depth + 1 };
        let written = script.print(self);
        self.place = outer;
        written
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::formula::tests::scripts_on_both_tiers;
    use crate::proof::{Argument, message};

    #[test]
    fn scripts_keep_their_places_when_lines_are_broken() {
        let math = Argument::Math(std::sync::Arc::new(scripts_on_both_tiers()));
        let clause = message!("past $2^20$, {} or {}", Argument::code("a^b"), math);
        let lines = RichText::of_sentences(&[clause]).wrap(16);
        let run = |(text, Place { rise, depth })| format!("{text}@{rise},{depth}");
        let runs = lines.iter().map(|line| line.runs().map(run).join("|")).collect_vec();
        assert_eq!(runs, ["Past 2@0,0|20@1,1|, a^b or@0,0", "ω₁@0,0|ω@1,1|α+1@0,2|.@0,0"]);
    }
}
