//! Formulas, which stay trees until a format writes them.
//!
//! A piece of mathematics is [`Spell`]: it shows its [`Element`]s, in order, to a format's [`Printer`]. The
//! tree is never built in memory, so a printer that has seen enough of a huge value stops at no cost.

mod signs;
mod typed;

use std::fmt::{self, Display, Formatter, Write};
use std::sync::Arc;

pub use signs::Sign;
pub use typed::{HOLE, Typed};

/// A piece of mathematics.
pub trait Spell {
    /// Shows the tree.
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result;
}

/// One format's way to write mathematics.
pub trait Printer {
    fn write(&mut self, element: Element<'_>) -> fmt::Result;

    /// Learns that the next element takes as long to make as so many bytes of text, however short it is.
    fn expect_work(&mut self, _bytes: usize) {}
}

#[derive(Clone, Copy)]
pub enum Element<'a> {
    /// ASCII that stands upright: numerals, brackets, commas and the names of functions.
    Plain(&'a dyn Display),
    Sign(Sign),
    Variable(&'a str),
    /// English, with its spaces.
    Words(&'a dyn Display),
    /// An exponent or an index of what came before.
    Script(Tier, &'a dyn Spell, Inline),
}

/// Above the line or below it, with what stands for that in plain text and in LaTeX.
#[derive(Clone, Copy)]
pub struct Tier {
    pub rise: i8,
    pub mark: char,
    pub brackets: [char; 2],
    pub digits: [char; 10],
}

impl Tier {
    pub const UPPER: Self = Self { rise: 1, mark: '^', brackets: ['(', ')'], digits: SUPERSCRIPTS };
    pub const LOWER: Self = Self { rise: -1, mark: '_', brackets: ['{', '}'], digits: SUBSCRIPTS };

    /// The ordinary digit for one of this tier.
    pub fn level(self, digit: char) -> Option<char> {
        self.digits.into_iter().zip('0'..='9').find(|&(own, _)| own == digit).map(|(_, it)| it)
    }
}

pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// How a script is written where it cannot leave the line.
#[derive(Clone, Copy)]
pub enum Inline {
    /// It is this number, which Unicode writes in small digits.
    Digits(u64),
    Bare,
    Bracketed,
}

impl dyn Printer + '_ {
    pub fn plain(&mut self, text: impl Display) -> fmt::Result {
        self.write(Element::Plain(&text))
    }

    /// The parts, one after another.
    pub fn row(&mut self, parts: &[&dyn Spell]) -> fmt::Result {
        parts.iter().try_for_each(|part| part.print(self))
    }
}

impl<T: Spell + ?Sized> Spell for &T {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        (**self).print(printer)
    }
}

impl Spell for Element<'_> {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.write(*self)
    }
}

impl Spell for Sign {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.write(Element::Sign(*self))
    }
}

/// [Plain](Element::Plain) text.
impl Spell for str {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.plain(self)
    }
}

/// A name from the user, made of letters, digits and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(pub Arc<str>);

impl Spell for Name {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.write(Element::Variable(&self.0))
    }
}

/// The formula that a function writes.
pub fn formula(print: impl Fn(&mut dyn Printer) -> fmt::Result) -> impl Spell {
    struct FromFn<F>(F);

    impl<F: Fn(&mut dyn Printer) -> fmt::Result> Spell for FromFn<F> {
        fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
            self.0(printer)
        }
    }

    FromFn(print)
}

/// The items, with the separator between them.
pub fn separated<I: IntoIterator<Item: Spell>>(
    separator: impl Spell,
    items: impl Fn() -> I,
) -> impl Spell {
    formula(move |printer| {
        items().into_iter().enumerate().try_for_each(|(index, item)| {
            if index == 0 { item.print(printer) } else { printer.row(&[&separator, &item]) }
        })
    })
}

pub fn bracketed_if(is_needed: bool, inner: impl Spell) -> impl Spell {
    formula(
        move |printer| {
            if is_needed { printer.row(&[&"(", &inner, &")"]) } else { inner.print(printer) }
        },
    )
}

/// An alphabet for mathematics on one line, which parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Unicode,
    Ascii,
    /// For math mode.
    Latex,
}

impl Notation {
    /// Unicode for `{}` and ASCII for `{:#}`.
    pub fn of(f: &Formatter<'_>) -> Self {
        if f.alternate() { Self::Ascii } else { Self::Unicode }
    }

    fn sign(self, sign: Sign) -> &'static str {
        match self {
            Self::Unicode => sign.unicode,
            Self::Ascii => sign.ascii,
            Self::Latex => sign.latex,
        }
    }

    pub fn write(self, math: &dyn Spell, out: &mut dyn Write) -> fmt::Result {
        math.print(&mut Linear { notation: self, out })
    }

    pub fn display(self, math: &dyn Spell) -> impl Display {
        fmt::from_fn(move |f| self.write(math, f))
    }
}

struct Linear<'a> {
    notation: Notation,
    out: &'a mut dyn Write,
}

impl Printer for Linear<'_> {
    fn write(&mut self, element: Element<'_>) -> fmt::Result {
        match (element, self.notation) {
            (Element::Plain(text), Notation::Latex) => upright(&text.to_string(), self.out),
            (Element::Words(words), Notation::Latex) => write!(self.out, "\\mbox{{{words}}}"),
            (Element::Variable(name), Notation::Latex) if name.chars().count() > 1 => {
                write!(self.out, "\\mathit{{{}}}", name.replace('_', "\\_"))
            }
            (Element::Script(tier, script, _), Notation::Latex) => {
                write!(self.out, "{}{{{}}}", tier.mark, Notation::Latex.display(script))
            }
            (Element::Plain(text) | Element::Words(text), _) => write!(self.out, "{text}"),
            (Element::Sign(sign), notation) => self.out.write_str(notation.sign(sign)),
            (Element::Variable(name), _) => self.out.write_str(name),
            (Element::Script(tier, _, Inline::Digits(n)), Notation::Unicode) => (n
                .to_string()
                .bytes())
            .try_for_each(|digit| self.out.write_char(tier.digits[usize::from(digit - b'0')])),
            (
                Element::Script(
                    Tier { mark, brackets: [open, close], .. },
                    script,
                    Inline::Bracketed,
                ),
                _,
            ) => {
                write!(self.out, "{mark}{open}")?;
                script.print(self)?;
                self.out.write_char(close)
            }
            (Element::Script(tier, script, _), _) => {
                self.out.write_char(tier.mark)?;
                script.print(self)
            }
        }
    }
}

/// Any ASCII in math mode, with its words upright.
fn upright(text: &str, out: &mut dyn Write) -> fmt::Result {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'_';
    text.as_bytes().chunk_by(|a, b| is_letter(a) == is_letter(b)).try_for_each(|run| {
        let text = String::from_utf8_lossy(run);
        if is_letter(&run[0]) {
            write!(out, "\\mathrm{{{}}}", text.replace('_', "\\_"))
        } else {
            text.chars().try_for_each(|c| match c {
                '{' | '}' | '#' | '$' | '%' | '&' => write!(out, "\\{c}"),
                '\\' => out.write_str("\\backslash "),
                '^' => out.write_str("\\hat{}"),
                '~' => out.write_str("\\sim "),
                _ => out.write_char(c),
            })
        }
    })
}

/// Takes text until it has `room` bytes, and then fails, which stops the writer.
pub struct Clipped {
    pub text: String,
    room: usize,
}

impl Clipped {
    pub fn to(room: usize) -> Self {
        Self { text: String::new(), room }
    }
}

impl Write for Clipped {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fits = more.floor_char_boundary(self.room - self.text.len());
        self.text.push_str(&more[..fits]);
        if fits == more.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// `ω₁` to the power `ω_{α+1}`.
    pub fn scripts_on_both_tiers() -> impl Spell {
        formula(|printer| {
            let index = formula(|printer| printer.row(&[&Element::Variable("α"), &"+1"]));
            let index = Element::Script(Tier::LOWER, &index, Inline::Bracketed);
            let exponent = formula(|printer| printer.row(&[&Sign::OMEGA, &index]));
            let one = Element::Script(Tier::LOWER, &"1", Inline::Digits(1));
            printer.row(&[
                &Sign::OMEGA,
                &one,
                &Element::Script(Tier::UPPER, &exponent, Inline::Bare),
            ])
        })
    }

    #[test]
    fn scripts_are_written_on_the_line() {
        let math = scripts_on_both_tiers();
        assert_eq!(Notation::Unicode.display(&math).to_string(), "ω₁^ω_{α+1}");
        assert_eq!(Notation::Ascii.display(&math).to_string(), "w_1^w_{α+1}");
    }
}
