//! Formulas in math mode.

use std::fmt::{self, Write};

use itertools::Itertools;

use super::escape::{LONGEST_WORD, in_math_mode, text};
use crate::formula::{Clipped, Element, Notation, Printer, Spell, Tier};
use crate::render::Prose;
use crate::render::deadline::timed;

/// A formula of more bytes than this is cut short, since TeX could not set it.
const LONGEST_FORMULA: usize = 4_000;
/// The characters that are then shown, which fit on a line.
const LONGEST_EXCERPT: usize = 40;

/// Mathematics, between dollars.
pub fn math(math: &dyn Spell) -> String {
    set(math, 60)
}

/// Mathematics for a column of half the page.
pub fn narrow(math: &dyn Spell) -> String {
    set(math, 20)
}

/// The start of a formula. Cutting the LaTeX itself could leave a brace open.
pub fn excerpt(math: &dyn Spell) -> String {
    let start: String = Prose::default().brief(math).chars().take(LONGEST_EXCERPT).collect();
    text(&start) + "\\dots{} (cut short)"
}

fn set(math: &dyn Spell, unbroken: usize) -> String {
    let mut printer = MathMode { out: Clipped::to(LONGEST_FORMULA), unbroken };
    if timed(math).print(&mut printer).is_err() {
        return excerpt(math);
    }
    let formula: String = printer.out.text.chars().map(in_math_mode).collect();
    format!("${}$", if formula.len() > unbroken { breakable(&formula) } else { formula })
}

struct MathMode {
    out: Clipped,
    /// So many bytes are sure to fit on a line.
    unbroken: usize,
}

impl MathMode {
    /// TeX cannot break a script, so a long one stays on the line.
    fn script(&mut self, Tier { mark, .. }: Tier, script: &dyn Spell) -> fmt::Result {
        let fits = Notation::Ascii.write(script, &mut Clipped::to(self.unbroken)).is_ok();
        if fits {
            write!(self.out, "{mark}{{")?;
        } else {
            write!(self.out, "\\mbox{{{}}}\\allowbreak (", text(&mark.to_string()))?;
        }
        script.print(self)?;
        self.out.write_str(if fits { "}" } else { ")\\allowbreak " })
    }
}

impl Printer for MathMode {
    fn write(&mut self, element: Element<'_>) -> fmt::Result {
        match element {
            Element::Script(tier, script, _) => self.script(tier, script),
            Element::Variable(name) if name.len() > LONGEST_WORD => {
                name.chars().collect_vec().chunks(LONGEST_WORD).try_for_each(|piece| {
                    Notation::Latex
                        .write(&Element::Variable(&String::from_iter(piece)), &mut self.out)?;
                    self.out.write_str("\\allowbreak ")
                })
            }
            Element::Words(words) if words.to_string().ends_with(' ') => {
                write!(self.out, "{}\\allowbreak ", Notation::Latex.display(&element))
            }
            // The letter would become part of a command such as `\omega`.
            Element::Variable(_) if self.out.text.ends_with(|c: char| c.is_ascii_alphabetic()) => {
                write!(self.out, " {}", Notation::Latex.display(&element))
            }
            _ => Notation::Latex.write(&element, &mut self.out),
        }
    }
}

/// TeX breaks a formula neither at a comma nor inside a number unless it is told to.
fn breakable(formula: &str) -> String {
    let (mut loose, mut digits) = (String::new(), 0);
    for c in formula.chars() {
        digits = if c.is_ascii_digit() { digits + 1 } else { 0 };
        loose.push(c);
        if c == ',' || digits > 20 && digits % 10 == 0 {
            loose += "\\allowbreak ";
        }
    }
    loose
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::tests::scripts_on_both_tiers;
    use crate::ordinal::Ordinal;

    #[test]
    fn scripts_leave_the_line_unless_they_are_too_long_to() {
        assert_eq!(math(&scripts_on_both_tiers()), r"$\omega_{1}^{\omega_{{\alpha}+1}}$");
        let long = math(&"ω^(10^100)".parse::<Ordinal>().unwrap());
        assert!(long.starts_with(r"$\omega\mbox{\^{}}\allowbreak (1000"), "{long}");
    }
}
