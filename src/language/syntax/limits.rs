//! Refusing a text before the grammar reads it, since that pass cannot be interrupted.

use std::sync::Arc;

use super::words::{first_word, is_space, outside_labels, word_starts};
use crate::budget::poll;
use crate::language::{Error, MAX_DEPTH, Source, Span};
use crate::proof::message;

/// The longest statement, in bytes.
pub const MAX_LENGTH: usize = 4 << 20;
/// A statement of so many bytes takes long enough to read that the limits apply to that too.
pub const LONG_TEXT: usize = 4 << 10;
/// The grammar reads so many [slow tokens](slow_tokens) in less than a second.
const MAX_SLOW_TOKENS: usize = 400_000;

pub fn too_deep(span: &Span) -> Error {
    Error::limit(span, &format!("nested too deeply: the limit is {MAX_DEPTH} levels"))
}

pub fn check_text(source: &Arc<Source>) -> Result<(), Error> {
    let (text, start) = (&source.text, || Span::of_character(source, 0));
    if text.len() > MAX_LENGTH {
        return Err(Error::limit(&start(), &"too long: the limit for a statement is 4 MiB"));
    }
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        let message = message!(
            "this line is not in UTF-8: its encoding may be Windows-1252, Latin-1 or the like"
        );
        let help = message!("save the file as UTF-8");
        return Err(Error::new(&Span::of_character(source, offset), message).help(help));
    }
    if text.len() > MAX_DEPTH {
        check_brackets(source)?;
    }
    if text.len() > MAX_SLOW_TOKENS && slow_tokens(text) > MAX_SLOW_TOKENS {
        let limit = "too long: the limit for a statement is 400,000 words, brackets and symbols";
        let help = message!("give its parts names with `let`");
        return Err(Error::limit(&start(), &limit).help(help));
    }
    if text.len() >= LONG_TEXT {
        poll(bytes_to_parse(text)).map_err(|stop| Error::stopped(&start(), stop))?;
    }
    Ok(())
}

fn check_brackets(source: &Arc<Source>) -> Result<(), Error> {
    let mut depth = 0usize;
    for (offset, c) in outside_labels(&source.text) {
        match c {
            '(' | '[' | '{' if depth == MAX_DEPTH => {
                return Err(too_deep(&Span::of_character(source, offset)));
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// Counts all but numerals, ω, arithmetic and punctuation. The grammar reads those quickly, and long
/// lists and normal forms consist of them.
fn slow_tokens(text: &str) -> usize {
    let is_quick = |c: char| c.is_ascii_alphanumeric() || is_space(c) || "ω+*·^,.:)]}".contains(c);
    let symbols = outside_labels(text).filter(|&(_, c)| !is_quick(c));
    let words = word_starts(text).filter(|&start| first_word(&text[start..]) != "w");
    symbols.count() + words.count()
}

/// An estimate of the memory that the grammar's tokens take.
fn bytes_to_parse(text: &str) -> u64 {
    const BYTES_PER_TOKEN: u64 = 128;
    let signs = text.matches(|c: char| c != ' ' && !c.is_ascii_alphanumeric()).count();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    (signs + words.count()) as u64 * BYTES_PER_TOKEN
}
