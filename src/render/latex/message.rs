//! Words, code and mathematics together.

use itertools::Itertools;

use super::escape::{code, text};
use super::math::math;
use crate::proof::{Message, Run};
use crate::render::power;

/// The program's own words, in which `^` raises and backticks enclose code.
pub fn words(words: &str) -> String {
    if let Some((before, quoted, after)) = words.splitn(3, '`').collect_tuple() {
        return self::words(before) + &code(quoted) + &self::words(after);
    }
    match power::split(words) {
        Some((base, exponent, rest)) => {
            format!(
                "{}\\textsuperscript{{{}}}{}",
                text(base),
                self::words(exponent),
                self::words(rest)
            )
        }
        None => text(words),
    }
}

pub fn message(message: &Message) -> String {
    let piece = |piece| match piece {
        Run::Words(text) => words(text),
        Run::Code(text) => code(&text),
        Run::Math(formula) => math(&*formula),
    };
    message.runs().into_iter().map(piece).collect()
}

/// A message as a sentence of its own.
pub fn sentence(clause: &Message) -> String {
    let mut sentence = message(clause) + ".";
    sentence[..1].make_ascii_uppercase();
    sentence
}
