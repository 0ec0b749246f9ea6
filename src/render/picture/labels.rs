//! Ordinals made short enough to label a picture.

use std::fmt;

use num_bigint::BigUint;

use crate::formula::{Element, Inline, Printer, Sign, Spell, Tier};
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Message, message};
use crate::render::Prose;

/// Generous estimates, in pixels, since the font is the reader's.
pub const DIGIT_WIDTH: f64 = 8.25;
pub const LETTER_WIDTH: f64 = 6.75;

/// The room for a character in a sentence or a formula.
pub fn advance(c: char) -> f64 {
    if c.is_ascii_digit() || "ω+".contains(c) { DIGIT_WIDTH } else { LETTER_WIDTH }
}

/// The letters that stand in for long labels. `w` and `x` are left out, since they spell ω and ×.
const LETTERS: &str = "abcdefghijkmnpqrstuvyzABCDEFGHJK";

/// Hands out labels, and remembers the letters that stand in for long ones.
pub struct Legend {
    widest: usize,
    named: Vec<Ordinal>,
}

impl Legend {
    pub const MOST_NAMES: usize = LETTERS.len();

    pub fn no_wider_than(widest: usize) -> Self {
        Self { widest, named: Vec::new() }
    }

    /// `None` once the letters have run out.
    pub fn of(&mut self, ordinal: &Ordinal) -> Option<Message> {
        let round = ordinal.to_natural().and_then(|n| RoundNumber::near(&n));
        let label = round.map_or_else(|| message!("{}", ordinal), |round| message!("{}", &round));
        if width(&label) <= self.widest {
            return Some(label);
        }
        // A limit and the ordinals just after it share a letter, as in a, a+1 and a+2.
        let tail = Ordinal::natural(ordinal.finite_part());
        if ordinal.is_finite() || tail.is_zero() || tail > 999 {
            self.name(ordinal)
        } else {
            Some(message!("${}+{}$", self.name(&ordinal.limit_part())?, &tail))
        }
    }

    fn name(&mut self, ordinal: &Ordinal) -> Option<Message> {
        let index = self.named.iter().position(|named| named == ordinal).unwrap_or_else(|| {
            self.named.push(ordinal.clone());
            self.named.len() - 1
        });
        Some(message!("{}", Argument::name(LETTERS.get(index..=index)?)))
    }

    /// What each letter stands for.
    pub fn definitions(&self) -> impl Iterator<Item = Message> {
        let letter = |index| Argument::name(&LETTERS[index..=index]);
        self.named.iter().enumerate().map(move |(i, named)| message!("${} = {}$", letter(i), named))
    }
}

/// The columns that a label takes in ASCII, which is never the shorter spelling.
pub fn width(label: &Message) -> usize {
    Prose::ASCII.message(label).len()
}

/// A large number as `digits·10^zeros + offset`.
#[derive(Clone)]
struct RoundNumber {
    digits: String,
    zeros: usize,
    offset: i8,
}

impl RoundNumber {
    fn near(n: &BigUint) -> Option<Self> {
        let raised = n + 9u8;
        (0..=18u8).filter(|_| n.bits() >= 20).find_map(|less| {
            let numeral = (&raised - less).to_string();
            let digits = numeral.trim_end_matches('0').to_owned();
            let (zeros, offset) = (numeral.len() - digits.len(), less.cast_signed() - 9);
            (zeros >= 6).then_some(Self { digits, zeros, offset })
        })
    }
}

impl Spell for RoundNumber {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let Self { digits, zeros, offset } = self;
        if digits != "1" {
            printer.row(&[&Element::Plain(digits), &Sign::DOT])?;
        }
        printer
            .row(&[&"10", &Element::Script(Tier::UPPER, &Element::Plain(zeros), Inline::Bare)])?;
        if *offset == 0 { Ok(()) } else { printer.plain(format_args!("{offset:+}")) }
    }
}
