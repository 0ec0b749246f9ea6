//! Writing ordinals so that they parse back.

use std::fmt::{self, Display, Formatter};

use num_traits::One;

use super::{CantorTerm, Epsilon, Ordinal};
use crate::formula::{Element, Inline, Notation, Printer, Sign, Spell, Tier, separated};

impl Spell for Ordinal {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self.as_epsilon() {
            Some(epsilon) => epsilon.print(printer),
            None if self.is_zero() => printer.plain(0),
            None => separated("+", || self.stored_terms()).print(printer),
        }
    }
}

impl Spell for Epsilon {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let (sign, index) = match self {
            Self::Veblen { level, index } => match level.to_u64() {
                Some(1) => (Sign::EPSILON, index),
                Some(2) => (Sign::ZETA, index),
                _ => return printer.row(&[&Sign::VEBLEN, &"(", level, &", ", index, &")"]),
            },
            Self::Gamma(index) => (Sign::GAMMA, index),
            Self::Initial(index) => (Sign::OMEGA, index),
        };
        printer.row(&[&sign, &script(Tier::LOWER, index)])
    }
}

/// An ordinal as an exponent or an index.
pub(crate) fn script(tier: Tier, ordinal: &Ordinal) -> Element<'_> {
    let inline = match ordinal.to_u64() {
        Some(n @ ..100) => Inline::Digits(n),
        _ if ordinal.is_finite() || *ordinal == Ordinal::omega() => Inline::Bare,
        _ => Inline::Bracketed,
    };
    Element::Script(tier, ordinal, inline)
}

impl Spell for CantorTerm {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let Self { exponent, coefficient } = self;
        if exponent.is_zero() {
            // A machine number is written several times as fast, which long listings feel.
            return match u64::try_from(coefficient) {
                Ok(small) => printer.plain(small),
                Err(_) => printer.plain(coefficient),
            };
        }
        match exponent.as_epsilon() {
            Some(epsilon) => epsilon.print(printer)?,
            None if *exponent == 1 => Sign::OMEGA.print(printer)?,
            None => printer.row(&[&Sign::OMEGA, &script(Tier::UPPER, exponent)])?,
        }
        if coefficient.is_one() {
            Ok(())
        } else {
            printer.row(&[&Sign::DOT, &Element::Plain(coefficient)])
        }
    }
}

impl Display for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&Notation::of(f).display(self).to_string())
    }
}

impl fmt::Debug for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::Unicode.write(self, f)
    }
}
