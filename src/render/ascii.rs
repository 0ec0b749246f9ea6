//! Text in pure ASCII, for terminals and files that take nothing else.

use std::fmt::Write;

use crate::formula::{Sign, Tier};
use crate::language::syntax::GREEK;

/// Spells the calculator's symbols as its language does, and gives other characters by their codes.
pub fn transliterate(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    let mut last_mark = None;
    for c in text.chars() {
        let small =
            [Tier::UPPER, Tier::LOWER].iter().find_map(|tier| Some((tier.mark, tier.level(c)?)));
        let _ = match (small, symbol(c)) {
            _ if c.is_ascii() => ascii.write_char(c),
            (Some((mark, digit)), _) if last_mark == Some(mark) => ascii.write_char(digit),
            (Some((mark, digit)), _) => write!(ascii, "{mark}{digit}"),
            (_, Some(" x ")) if ascii.ends_with([' ', '`']) => ascii.write_char('x'),
            (_, Some(spelling)) => ascii.write_str(spelling),
            _ => write!(ascii, "{}", c.escape_unicode()),
        };
        last_mark = small.map(|(mark, _)| mark);
    }
    ascii
}

/// HTML or SVG in ASCII, which looks the same.
pub fn character_references(markup: &str) -> String {
    let mut ascii = String::with_capacity(markup.len());
    for c in markup.chars() {
        let _ =
            if c.is_ascii() { ascii.write_char(c) } else { write!(ascii, "&#{};", u32::from(c)) };
    }
    ascii
}

fn symbol(c: char) -> Option<&'static str> {
    Some(match c {
        '⋅' => Sign::DOT.ascii,
        '–' => "-",
        '“' | '”' => "\"",
        '‘' | '’' => "'",
        _ if let Some(sign) = Sign::of(c) => sign.ascii,
        _ => return GREEK.iter().find(|(_, letter)| *letter == c).map(|(name, _)| *name),
    })
}
