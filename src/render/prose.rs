//! Words and mathematics for a terminal.

use std::fmt::{self, Display, Write};
use std::io;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::ascii::transliterate;
use super::deadline;
use crate::formula::{Clipped, Notation, Spell};
use crate::proof::{Message, Piece};

/// What one output stream accepts, and the means to write text for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prose {
    pub ascii: bool,
    pub color: bool,
}

/// The emphasis on a stretch of text.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Strong,
    Aside,
    Good,
    Bad,
    Doubtful,
}

impl Prose {
    pub const ASCII: Self = Self { ascii: true, color: false };
    /// The width at which paragraphs wrap.
    const WIDTH: usize = 100;
    /// In a sentence, mathematics and quoted input are cut short after so many bytes.
    pub const LONGEST_QUOTE: usize = 400;

    pub fn notation(self) -> Notation {
        if self.ascii { Notation::Ascii } else { Notation::Unicode }
    }

    pub fn paint(self, tone: Tone, text: &str) -> String {
        let style = match tone {
            _ if !self.color => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Aside => Style::new().dimmed(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
            Tone::Doubtful => AnsiColor::Yellow.on_default().bold(),
        };
        format!("{style}{text}{style:#}")
    }

    /// Text on one line that can do nothing to a terminal, whoever wrote it.
    pub fn words(self, text: &str) -> String {
        if is_plain(text) {
            return text.to_owned();
        }
        let mut safe = String::with_capacity(text.len());
        for c in text.chars() {
            match c {
                '\t' | '\n' => safe.push(' '),
                _ if is_control(c) => safe.extend(c.escape_unicode()),
                _ => safe.push(c),
            }
        }
        if self.ascii { transliterate(&safe) } else { safe }
    }

    /// Mathematics in full, so that it parses back. It ends in dots if the deadline cuts it short.
    pub fn math(self, math: &dyn Spell) -> impl Display {
        fmt::from_fn(move |f| match self.notation().write(&deadline::timed(math), f) {
            Err(_) if deadline::missed().is_some() => f.write_str(&self.words("…")),
            written => written,
        })
    }

    /// A line that remarks on something.
    pub fn note(self, text: &str) -> String {
        format!("{}: {}\n", self.paint(Tone::Strong, "note"), self.words(text))
    }

    /// A line for an error that has no place to point at.
    pub fn error(self, cause: &str) -> String {
        format!("{}: {}\n", self.paint(Tone::Bad, "error"), self.words(cause))
    }

    /// Mathematics for the middle of a sentence.
    pub fn brief(self, math: &dyn Spell) -> String {
        let text = clip(self.math(math));
        if is_plain(&text) { text } else { self.words(&text) }
    }

    /// Something that the user wrote, on one line and of a bearable length.
    pub fn quote(self, text: &str) -> String {
        self.words(&on_one_line(text))
    }

    pub fn message(self, message: &Message) -> String {
        let mut text = String::new();
        self.add_pieces(message.pieces(), &mut text);
        self.words(&text)
    }

    fn add_pieces(self, pieces: Vec<Piece<'_>>, text: &mut String) {
        for piece in pieces {
            match piece {
                Piece::Words(words) => *text += words,
                Piece::Code(code) => text.extend(["`", &on_one_line(&code), "`"]),
                Piece::Math(math) => *text += &clip(self.math(math)),
                Piece::Marked(segment) => self.add_pieces(segment.pieces(), text),
            }
        }
    }

    /// Wraps a paragraph. Its first line follows `first`, and its others follow `others`.
    pub fn paragraph(text: &str, first: &str, others: &str) -> String {
        let options = textwrap::Options::new(Self::WIDTH.max(others.chars().count() + 40));
        let options = options.initial_indent(first).subsequent_indent(others).break_words(false);
        textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
    }
}

/// Whether every terminal shows a text as it is.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// Whether a character would steer a terminal or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// All that a writer of text writes.
pub fn written(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory does not fail");
    String::from_utf8(bytes).expect("every format is UTF-8")
}

fn on_one_line(text: &str) -> String {
    clip(text.lines().map(str::trim).format(" "))
}

/// The start of a text, without the cost of writing the rest.
fn clip(text: impl Display) -> String {
    let mut clipped = Clipped::to(Prose::LONGEST_QUOTE);
    match write!(clipped, "{text}") {
        Ok(()) => clipped.text,
        Err(fmt::Error) => clipped.text + "…",
    }
}
