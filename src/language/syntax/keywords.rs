//! Errors for a keyword, or the spelling of an ordinal, that is out of its place.

use std::sync::Arc;

use pest::Parser;

use super::grammar::{Grammar, Rule};
use super::reader::continuation;
use super::words::{begins_statement, first_word, is_among, is_keyword, is_space, word_starts};
use crate::language::{Error, Source, Span};
use crate::proof::{Argument, message};

/// The error for a keyword that a `let`, a parameter or a binder would bind.
pub fn bound_keyword(word: &Span) -> Error {
    Error::new(word, message!("{} is a keyword, so it cannot be a name", word.quote())).help(
        message!("rename it, for example to {}", Argument::code(&format!("{}_", word.text()))),
    )
}

/// The error for a word such as `ε_α` that a `let`, a parameter or a binder would bind.
pub fn bound_ordinal(word: &Span) -> Option<Error> {
    let begins_with = |rule| Grammar::parse(rule, word.text()).is_ok();
    (begins_with(Rule::omega) || begins_with(Rule::indexed)).then(|| {
        Error::new(
            word,
            message!("{} spells an ordinal or a box, so it cannot be a name", word.quote()),
        )
        .help(message!("rename it"))
    })
}

/// The error for a keyword that stands where a value or a function is due.
pub fn keyword_as_value(word: &Span) -> Error {
    let help = if is_among(word.text(), &["by"]) {
        message!("a board is written `3×4` or `3x4`; if this is meant as a name, rename it")
    } else {
        message!("if it is meant as a name, rename it")
    };
    Error::new(word, message!("{} is a keyword, and a value is due here", word.quote())).help(help)
}

/// The error for `let KEYWORD`, whatever follows it.
pub fn keyword_after_let(source: &Arc<Source>) -> Option<Error> {
    let name = Grammar::parse(Rule::binding_start, &source.text).ok()?.nth(1)?.as_span();
    let span = Span::new(source, name.start()..name.end());
    is_keyword(span.text()).then(|| bound_keyword(&span))
}

/// The error for a keyword that needs something after it, but is followed as a value would be, as in
/// `if + 1`. It looks no further than `end`.
pub fn keyword_before_operator(source: &Arc<Source>, end: usize) -> Option<Error> {
    let text = &source.text;
    word_starts(&text[..end]).find_map(|start| {
        let word = first_word(&text[start..]);
        let is_prefix =
            is_among(word, &["if", "not", "forall", "exists"]) || begins_statement(word);
        let rest = text[start + word.len()..].trim_start_matches(is_space);
        let follows_value = || {
            rest.is_empty() && !is_among(first_word(text), &[word])
                || rest.starts_with([')', ']', '}', ',', ':', '²', '³'])
                || continuation(rest).is_some()
        };
        (is_prefix && follows_value())
            .then(|| keyword_as_value(&Span::new(source, start..start + word.len())))
    })
}

/// The error for a statement that begins as only the continuation of another can.
pub fn stray_continuation(source: &Arc<Source>) -> Option<Error> {
    let sign = continuation(&source.text).filter(|_| source.follows_answered_line)?;
    let start = source.text.len() - source.text.trim_start_matches(is_space).len();
    let span = Span::new(source, start..start + sign.len());
    let message = message!(
        "a line that begins with {} continues the statement before it only in a file; here each \
        line is answered as it arrives",
        span.quote()
    );
    let advice = message!("put {} at the end of the line before", span.quote());
    Some(Error::new(&span, message).help(match sign {
        "-" | "−" => message!("{}; there are no negative ordinals", advice),
        _ => advice,
    }))
}
