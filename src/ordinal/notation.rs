//! Writing mathematics so that it parses back.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use num_traits::One;

use super::{Ordinal, Term};

/// The digits 0 to 9, raised.
pub(crate) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// An alphabet for mathematics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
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

    pub fn pick<T>(self, unicode: T, ascii: T, latex: T) -> T {
        match self {
            Self::Unicode => unicode,
            Self::Ascii => ascii,
            Self::Latex => latex,
        }
    }

    pub fn dot(self) -> &'static str {
        self.pick("·", "*", "\\cdot ")
    }

    pub fn times(self) -> &'static str {
        self.pick("×", " x ", "\\times ")
    }

    pub fn union(self) -> &'static str {
        self.pick(" ∪ ", " | ", "\\cup ")
    }
}

/// Mathematics that can be written in any [`Notation`].
pub(crate) trait Spell {
    fn spell(&self, notation: Notation, f: &mut Formatter<'_>) -> fmt::Result;

    fn spelled(&self, notation: Notation) -> impl Display
    where
        Self: Sized,
    {
        fmt::from_fn(move |f| self.spell(notation, f))
    }
}

/// A name from the user, made of letters, digits and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(pub Arc<str>);

impl Spell for Name {
    fn spell(&self, notation: Notation, f: &mut Formatter<'_>) -> fmt::Result {
        match notation {
            Notation::Latex if self.0.chars().count() > 1 => {
                write!(f, "\\mathit{{{}}}", self.0.replace('_', "\\_"))
            }
            _ => f.write_str(&self.0),
        }
    }
}

impl Spell for Ordinal {
    fn spell(&self, notation: Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.terms().split_first() else { return f.write_str("0") };
        first.spell(notation, f)?;
        rest.iter().try_for_each(|term| write!(f, "+{}", term.spelled(notation)))
    }
}

impl Spell for Term {
    fn spell(&self, notation: Notation, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { exponent, coefficient } = self;
        if exponent.is_zero() {
            return write!(f, "{coefficient}");
        }
        f.write_str(notation.pick("ω", "w", "\\omega"))?;
        let written = exponent.spelled(notation);
        match (notation, exponent.to_u64()) {
            (_, Some(1)) => {}
            (Notation::Latex, _) => write!(f, "^{{{written}}}")?,
            (Notation::Unicode, Some(n @ ..100)) => (n.to_string().bytes())
                .try_for_each(|digit| SUPERSCRIPTS[usize::from(digit - b'0')].fmt(f))?,
            _ if exponent.is_finite() || *exponent == Ordinal::omega() => write!(f, "^{written}")?,
            _ => write!(f, "^({written})")?,
        }
        if !coefficient.is_one() {
            write!(f, "{}{coefficient}", notation.dot())?;
        }
        Ok(())
    }
}

impl Display for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled(Notation::of(f)).to_string())
    }
}

impl fmt::Debug for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.spell(Notation::Unicode, f)
    }
}
