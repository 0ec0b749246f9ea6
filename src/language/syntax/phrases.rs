//! Errors for what is written in English, or as in other languages, and what to write instead.

use std::sync::Arc;

use pest::Parser;

use super::definitions::Definitions;
use super::grammar::{Grammar, Rule};
use super::limits::LONG_TEXT;
use super::tree::{Callee, Comparison, Expr, Form};
use super::words::{
    first_word, is_among, is_keyword, is_space, last_word, outside_labels, word_starts,
};
use crate::language::{Error, Source, Span, builtins, nearest};
use crate::ordinal::Relation;
use crate::proof::{Argument, message};

/// Phrases of mathematical English, each with its spelling here. Longer ones come first.
type Phrases = [(&'static str, &'static str)];

const QUANTIFIERS: &Phrases = &[
    ("for all", "forall"),
    ("for every", "forall"),
    ("for each", "forall"),
    ("for any", "forall"),
    ("for some", "exists"),
    ("for", "forall"),
    ("all", "forall"),
    ("every", "forall"),
    ("there exists", "exists"),
    ("there exist", "exists"),
    ("there is", "exists"),
    ("there are", "exists"),
    ("exist", "exists"),
    ("some", "exists"),
];

const OPERATORS: &Phrases = &[
    ("such that", ":"),
    ("if and only if", "iff"),
    ("not in", "not (a in S)"),
    ("is not in", "not (a in S)"),
    ("is a limit", "is_limit(a)"),
    ("is limit", "is_limit(a)"),
    ("is a successor", "is_successor(a)"),
    ("is not", "≠"),
    ("is less than", "<"),
    ("is greater than", ">"),
    ("is equal to", "="),
    ("is in", "in"),
    ("is", "="),
    ("equals", "="),
];

/// Words of a request, each with the statement that it asks for. `{}` is the subject of the request.
/// The first row that has one of its words counts.
const REQUESTS: [(&[&str], &str); 8] = [
    (&["prove", "check", "verify", "assert", "theorem", "lemma"], "claim {}"),
    (&["def", "define", "function", "fn", "var", "const", "val"], "let {}"),
    (&["why"], "explain {}"),
    (&["grundy", "nimber"], "grundy({})"),
    (&["move", "moves"], "moves({})"),
    (&["wins", "win", "winner", "winning", "loses", "solve"], "winner({})"),
    (&["what", "compute", "calculate", "evaluate", "simplify"], "{}"),
    (&["is", "does"], "claim {}"),
];

/// The error for `f(x) = x+1`, which lacks its `let`.
pub fn definition_without_let(expr: &Expr, names: &dyn Definitions) -> Option<Error> {
    let Form::Compare(comparisons, sides) = &expr.form else { return None };
    let Form::Call(callee, arguments) = &sides[0].form else { return None };
    let is_name = |it: &Expr| matches!(it.form, Form::Name(_));
    let is_free = |it: &&Expr| it.mentions(|name| names.binding(name).is_none());
    if comparisons != &[Comparison::Order(Relation::EQUAL)] || !arguments.iter().all(is_name) {
        return None;
    }
    let error = match (callee, arguments.iter().find(is_free)) {
        (Callee::Unknown(name), _) if !is_slip_for_a_function(name.text()) => {
            Error::new(name, message!("there is no function {}", name.quote()))
        }
        (Callee::Defined(_) | Callee::Failed(_), Some(free)) => {
            Error::new(&free.span, message!("{} has no value", free.span.quote()))
        }
        _ => return None,
    };
    let definition = Argument::code(&format!("let {}", expr.span.text()));
    Some(error.help(message!("to define the function, write {}", definition)))
}

fn is_slip_for_a_function(name: &str) -> bool {
    let builtins = builtins::all().map(|builtin| builtin.name());
    name.len() > 3 && nearest(name, builtins).is_some()
}

/// The error for `x := 3` or `let f(x) := x+1`.
pub fn assignment(source: &Arc<Source>) -> Option<Error> {
    let (offset, _) = outside_labels(&source.text).find(|&(_, c)| ":=≔←".contains(c))?;
    let (before, rest) = source.text.split_at(offset);
    let value = rest.strip_prefix(":=").or_else(|| rest.strip_prefix(['≔', '←']))?;
    let target = before.trim_matches(is_space);
    let keyword = match first_word(target) {
        word if is_among(word, &["let"]) => "",
        word if word.is_empty() || is_keyword(word) => return None,
        _ => "let ",
    };
    let span = Span::new(source, offset..source.text.len() - value.len());
    let fix = Argument::code(&format!("{keyword}{target} = {}", value.trim_matches(is_space)));
    let error = Error::new(&span, message!("{} is not an operator", span.quote()));
    Some(error.help(message!("write {}", fix)))
}

/// The error for a request such as `who wins 3xw?`.
pub fn request(source: &Arc<Source>, names: &dyn Definitions) -> Option<Error> {
    const MOST_WORDS: usize = 12;
    let opening = opening_word(source);
    if source.text.len() >= LONG_TEXT || !is_unknown_word(opening.text(), names) {
        return None;
    }
    let mut subject =
        (source.text[opening.start..]).trim_end_matches(|c| is_space(c) || c == '?' || c == '.');
    let mut words = Vec::new();
    while !is_subject(subject) {
        let word = first_word(subject);
        if word.is_empty() || words.len() == MOST_WORDS {
            return None;
        }
        words.push(word);
        subject = subject[word.len()..].trim_start_matches(is_space);
    }
    let is_asked = |cues: &[&str]| words.iter().any(|word| is_among(word, cues));
    let (_, form) = REQUESTS.iter().find(|(cues, _)| is_asked(cues))?;
    let help = message!("write {}", Argument::code(&form.replace("{}", subject)));
    Some(no_statement(&opening).help(help))
}

/// Whether the rest of a request is an expression. `move in 3×5` has only the form of one.
fn is_subject(text: &str) -> bool {
    let word = first_word(text);
    let is_cue = REQUESTS.iter().any(|(cues, _)| is_among(word, cues));
    (!is_cue || text[word.len()..].starts_with('('))
        && Grammar::parse(Rule::lone_expression, text).is_ok()
}

/// The error for a quantifier in words, such as `for all`, that begins no later than `end`.
pub fn quantifier(source: &Arc<Source>, end: usize, names: &dyn Definitions) -> Option<Error> {
    let text = &source.text;
    let is_name = |word: &str| !word.is_empty() && !is_keyword(word);
    let (span, keyword) = (word_starts(text).take_while(|&start| start <= end))
        .filter(|&start| is_unknown_word(first_word(&text[start..]), names))
        .filter_map(|start| phrase(source, start, QUANTIFIERS))
        .find(|(span, _)| is_name(first_word(&text[span.end..])))?;
    let example = Argument::code(&format!("{keyword} a: a+0 = a"));
    Some(foreign(&span).help(message!("write {}, as in {}", Argument::code(keyword), example)))
}

/// The error for English words at `offset`, where an operator is due.
pub fn english(source: &Arc<Source>, offset: usize, names: &dyn Definitions) -> Option<Error> {
    if let Some((span, operator)) = phrase(source, offset, OPERATORS) {
        return Some(foreign(&span).help(message!("write {}", Argument::code(operator))));
    }
    let before = source.text[..offset].trim_end_matches(is_space);
    let left = Span::new(source, before.len() - last_word(before).len()..before.len());
    let is_unknown = is_unknown_word(left.text(), names);
    let is_prose = is_unknown
        && left.start == opening_word(source).start
        && left.text().bytes().all(|c| c.is_ascii_alphabetic());
    let help = message!("`help` lists the statements, and `#` starts a comment");
    (call(&left, names).filter(|_| is_unknown))
        .or_else(|| infix_call(source, offset, names))
        .or_else(|| is_prose.then(|| no_statement(&left).help(help)))
}

/// Whether a word is neither a keyword, a name with a value, nor a letter that may be a variable.
fn is_unknown_word(word: &str, names: &dyn Definitions) -> bool {
    word.chars().nth(1).is_some() && names.binding(word).is_none() && !is_keyword(word)
}

/// The place and the spelling of a phrase that begins at `start`.
fn phrase(source: &Arc<Source>, start: usize, phrases: &Phrases) -> Option<(Span, &'static str)> {
    let text = &source.text;
    phrases.iter().find_map(|&(phrase, spelling)| {
        let rest = phrase.split(' ').try_fold(&text[start..], |rest, word| {
            let rest = rest.trim_start_matches(is_space);
            is_among(first_word(rest), &[word]).then(|| &rest[word.len()..])
        })?;
        Some((Span::new(source, start..text.len() - rest.len()), spelling))
    })
}

fn foreign(phrase: &Span) -> Error {
    Error::new(phrase, message!("{} is not part of the language", phrase.quote()))
}

pub fn no_statement(word: &Span) -> Error {
    Error::new(word, message!("no statement begins with {}", word.quote()))
}

pub fn opening_word(source: &Arc<Source>) -> Span {
    let start = source.text.len() - source.text.trim_start_matches(is_space).len();
    Span::new(source, start..start + first_word(&source.text).len())
}

/// The error for `grundy 3×4`, a function without the brackets of a call.
fn call(name: &Span, names: &dyn Definitions) -> Option<Error> {
    let signature = signature(name.text(), names)?;
    let message = message!("{} is a function, and its arguments need round brackets", name.quote());
    Some(Error::new(name, message).help(message!("as in {}", signature)))
}

/// The error for `7 mod 2`, where the name of the function begins at `start`.
fn infix_call(source: &Arc<Source>, start: usize, names: &dyn Definitions) -> Option<Error> {
    let name = Span::new(source, start..start + first_word(&source.text[start..]).len());
    let is_called = source.text[name.end..].starts_with('(');
    let signature = signature(name.text(), names)
        .filter(|_| !is_called && names.binding(name.text()).is_none())?;
    let message = message!("{} is a function, and not an operator", name.quote());
    Some(Error::new(&name, message).help(message!("call it as {}", signature)))
}

fn signature(name: &str, names: &dyn Definitions) -> Option<Argument> {
    match names.callee(name)? {
        Callee::Builtin(builtin) => Some(Argument::code(builtin.signature)),
        callee => Some(Argument::code(&callee.definition()?.signature())),
    }
}
