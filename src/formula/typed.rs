//! Formulas that are typed on one line, as between the `$` marks of a message.

use std::fmt;

use super::{Element, Inline, Printer, Sign, Spell, Tier};

/// What stands for an argument.
pub const HOLE: &str = "{}";

/// Such as `ω^(i−1)·u + G(a, b)`. Any text is one, so reading it cannot fail.
///
/// A lone letter is a variable and a longer word stands upright. `^` and `_` take a script.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub text: &'a str,
    /// What fills each [`HOLE`], in order.
    pub arguments: &'a [&'a dyn Spell],
}

impl<'a> Typed<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, arguments: &[] }
    }

    /// Removes so many bytes from the start, with their arguments.
    fn take(&mut self, length: usize) -> Self {
        let (text, rest) = self.text.split_at(length);
        let holes = text.matches(HOLE).count().min(self.arguments.len());
        let (arguments, others) = self.arguments.split_at(holes);
        *self = Self { text: rest, arguments: others };
        Self { text, arguments }
    }

    /// Prints and removes the first element, which begins with `first`.
    fn print_next(&mut self, first: char, printer: &mut dyn Printer) -> fmt::Result {
        let text = self.text;
        if let (true, Some(argument)) = (text.starts_with(HOLE), self.arguments.first()) {
            self.take(HOLE.len());
            return argument.print(printer);
        }
        for sign in [Sign::TOWER, Sign::UP_TO, Sign::FOR_ALL, Sign::EXISTS] {
            if text.starts_with(sign.ascii) {
                self.take(sign.ascii.len());
                return sign.print(printer);
            }
        }
        for tier in [Tier::UPPER, Tier::LOWER] {
            if let Some(length) = text.strip_prefix(tier.mark).and_then(operand_length) {
                self.take(1);
                let script = self.take(length).without_brackets();
                return printer.write(Element::Script(tier, &script, Inline::Bracketed));
            }
            let digits: String = text.chars().map_while(|c| tier.level(c)).collect();
            if let Ok(number) = digits.parse() {
                self.take(text.len() - text.trim_start_matches(tier.digits).len());
                return printer.write(Element::Script(tier, &&*digits, Inline::Digits(number)));
            }
        }
        let spaces = usize::from(first == ' ');
        let word = &text[spaces..][..word_length(&text[spaces..])];
        let after = &text[spaces + word.len()..];
        if word.len() > 1 && !word.contains('_') && !after.starts_with('(') {
            let length = spaces + word.len() + usize::from(after.starts_with(' '));
            return printer.write(Element::Words(&self.take(length).text));
        }
        let token = self.take(word_length(text).max(numeral_length(text)).max(first.len_utf8()));
        match Sign::of(first) {
            Some(sign) => sign.print(printer),
            None if first.is_control() => printer.plain(' '),
            None if first.is_alphabetic() && token.text.chars().count() == 1 => {
                printer.write(Element::Variable(token.text))
            }
            None => printer.plain(token.text),
        }
    }

    /// A script that leaves the line needs no brackets around the whole of it.
    fn without_brackets(self) -> Self {
        let is_bracketed = self.text != HOLE && group_length(self.text) == Some(self.text.len());
        if is_bracketed { Self { text: &self.text[1..self.text.len() - 1], ..self } } else { self }
    }
}

impl Spell for Typed<'_> {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let mut rest = *self;
        while let Some(first) = rest.text.chars().next() {
            rest.print_next(first, printer)?;
        }
        Ok(())
    }
}

fn numeral_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// A `_` joins words, as in `is_p` and `p_positions`, unless it stands between two lone letters.
fn word_length(text: &str) -> usize {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    match text[letters..].strip_prefix('_').map(word_length) {
        Some(more @ 1..) if letters > 0 && letters + more > 2 => letters + 1 + more,
        _ => letters,
    }
}

/// The length of the brackets that open the text, with all that they hold.
fn group_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closing = text.starts_with(['(', '{']).then_some(text)?.bytes().position(|byte| {
        depth += i32::from(b"({".contains(&byte)) - i32::from(b")}".contains(&byte));
        depth == 0
    });
    closing.map(|index| index + 1)
}

/// A script takes its own scripts with it, since `^` associates to the right.
fn operand_length(text: &str) -> Option<usize> {
    let length = match (text.chars().next()?, word_length(text)) {
        ('(' | '{', _) => group_length(text)?,
        ('0'..='9', _) => numeral_length(text),
        (_, name @ 1..) => name + group_length(&text[name..]).unwrap_or(0),
        (letter, _) if letter.is_alphabetic() => letter.len_utf8(),
        _ => return None,
    };
    let rest = text[length..].trim_start_matches(Tier::LOWER.digits);
    let rest = rest.trim_start_matches(Tier::UPPER.digits);
    let script = rest.strip_prefix(['^', '_']).and_then(operand_length);
    Some(text.len() - rest.len() + script.map_or(0, |length| length + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::Notation;

    #[test]
    fn a_script_reaches_as_far_as_the_parser_takes_it() {
        for (text, latex) in [
            ("ω^ω·2", r"\omega^{\omega}\cdot 2"),
            ("10^20-1", "10^{20}-1"),
            ("ω^(ω^(ω+1))+1", r"\omega^{\omega^{\omega+1}}+1"),
            ("ω^(ω+1)^2+1", r"\omega^{(\omega+1)^{2}}+1"),
            ("ω^ω²+ε₀", r"\omega^{\omega^{2}}+\varepsilon_{0}"),
            ("ω^degree(a)·x_{n+1}", r"\omega^{\mathrm{degree}(a)}\cdot x_{n+1}"),
            ("is_p(n mod 3)", r"\mathrm{is\_p}(n\mbox{ mod }3)"),
            (r"b\c % $ ω^(", r"b\backslash c \% \$ \omega\hat{}("),
        ] {
            assert_eq!(Notation::Latex.display(&Typed::new(text)).to_string(), latex);
        }
    }

    #[test]
    fn arguments_fill_the_holes_even_in_scripts() {
        let typed = Typed { text: "{}^{}·2^({}+1) = {}", arguments: &[&"1", &"2", &"3"] };
        assert_eq!(Notation::Latex.display(&typed).to_string(), r"1^{2}\cdot 2^{3+1} = \{\}");
    }
}
