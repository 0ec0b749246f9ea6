//! Any text as LaTeX that is pure ASCII and needs no package.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::formula::{Sign, Tier};
use crate::language::syntax::GREEK;
use crate::render::Prose;

/// A longer word gets places to break.
pub const LONGEST_WORD: usize = 25;

/// Text that is printed as it stands, whoever wrote it.
pub fn text(text: &str) -> String {
    let text = Prose::default().words(text).replace(" \"", " “").nfc().collect_vec();
    let run = |run: &[char]| match run {
        [first, ..] if symbol(*first).is_some() => {
            format!("${}$", run.iter().filter_map(|&c| symbol(c)).format(""))
        }
        _ => run.iter().map(|&c| character(c)).collect::<String>().replace("--", "-{}-{}"),
    };
    let piece = |piece: &[char]| {
        piece.chunk_by(|&a, &b| symbol(a).is_some() == symbol(b).is_some()).map(run).join("")
    };
    if text.split(|&c| c == ' ').all(|word| word.len() <= LONGEST_WORD) {
        return piece(&text);
    }
    let word = |word: &[char]| {
        let length = if word.len() > LONGEST_WORD { 10 } else { LONGEST_WORD };
        word.chunks(length).map(piece).join("\\allowbreak{}")
    };
    text.split(|&c| c == ' ').map(word).join(" ")
}

/// Something in the calculator's language.
pub fn code(code: &str) -> String {
    format!("\\texttt{{{}}}", text(&Prose::default().quote(code)))
}

/// A character of a formula, whose names may have any letters.
pub fn in_math_mode(c: char) -> String {
    match symbol(c) {
        Some(symbol) => format!("{{{symbol}}}"),
        None if c.is_ascii() => c.to_string(),
        None => format!("\\mbox{{{}}}", character(c)),
    }
}

/// A character in text mode. One that the standard fonts lack is given by its code.
fn character(c: char) -> String {
    let command = match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!("\\{c}"),
        '\\' => "\\textbackslash{}",
        '^' => "\\^{}",
        '~' => "\\~{}",
        '`' => "\\`{}",
        '<' => "\\textless{}",
        '>' => "\\textgreater{}",
        // Bare, it would open an optional argument of the command before it.
        '[' => "{[}",
        '|' => "\\textbar{}",
        '"' | '”' => "''",
        '“' => "``",
        '‘' => "{`}",
        '’' => "'",
        '–' => "\\textendash{}",
        '—' => "\\textemdash{}",
        '…' => "\\dots{}",
        '\u{A0}' => "~",
        'ß' => "\\ss{}",
        'æ' => "\\ae{}",
        'ø' => "\\o{}",
        'Ø' => "\\O{}",
        'ł' => "\\l{}",
        'Ł' => "\\L{}",
        _ if c.is_ascii() => return c.to_string(),
        _ => return accented(c).unwrap_or_else(|| format!("{{[U+{:04X}]}}", u32::from(c))),
    };
    command.to_owned()
}

fn accented(c: char) -> Option<String> {
    const ACCENTS: &str = "\u{300}`\u{301}'\u{302}^\u{303}~\u{304}=\u{306}u\u{307}.\u{308}\"\u{30A}r\u{30B}H\u{30C}v\u{327}c";
    let (letter, mark) = c.nfd().collect_tuple().filter(|(c, _)| c.is_ascii_alphabetic())?;
    let (_, accent) = ACCENTS.chars().tuples().find(|&(combining, _)| combining == mark)?;
    Some(format!("\\{accent}{{{letter}}}"))
}

/// A character that only math mode has.
fn symbol(c: char) -> Option<String> {
    for Tier { mark, digits, .. } in [Tier::UPPER, Tier::LOWER] {
        if let Some(digit) = digits.iter().position(|&digit| digit == c) {
            return Some(format!("{{}}{mark}{{{digit}}}"));
        }
    }
    if let Some(sign) = Sign::of(c).filter(|_| c != '…') {
        return Some(sign.latex.trim_end().to_owned());
    }
    // The calculator writes none of these, but a user may.
    let name = match c {
        'ⁿ' => return Some("{}^{n}".to_owned()),
        'ο' => return Some("{o}".to_owned()),
        '𝜔' | '⍵' => "omega",
        '𝜀' => "varepsilon",
        'ϵ' | '𝜖' => "epsilon",
        'ς' => "varsigma",
        'Δ' => "Delta",
        'Θ' => "Theta",
        'Λ' => "Lambda",
        'Ξ' => "Xi",
        'Π' => "Pi",
        'Σ' => "Sigma",
        'Υ' => "Upsilon",
        'Φ' => "Phi",
        'Ψ' => "Psi",
        'Ω' => "Omega",
        '✕' | '⨯' => "times",
        '⋅' => "cdot",
        '∅' => "emptyset",
        '∞' => "infty",
        '⌈' => "lceil",
        '⌉' => "rceil",
        '√' => "surd",
        _ => GREEK.iter().find(|(_, letter)| *letter == c)?.0,
    };
    Some(format!("\\{name}"))
}
