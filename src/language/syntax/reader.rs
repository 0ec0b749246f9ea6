//! Cutting lines into statements.

use std::sync::Arc;

use pest::Parser;

use super::grammar::{Grammar, Rule};
use super::limits::MAX_LENGTH;
use super::words::{
    CONTINUING_WORDS, HINT_WORDS, STEP_WORDS, begins_statement, ends_with_words, first_word,
    is_among, is_keyword, is_space, is_word_part, last_word, outside_labels,
};
use crate::language::Source;

/// The most comments that are kept of one statement, since each makes it be parsed again.
const MAX_COMMENTS: usize = 100;

/// Takes a script line by line, and gives its statements.
///
/// The default reader is for lines that are answered as they arrive. It gives each statement as soon
/// as that is complete, so no later line can continue it.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    /// The name of the script.
    pub file: Option<Arc<str>>,
    is_whole_text: bool,
    line: usize,
    current: Option<Source>,
    /// The last line that added to the current statement, or to the one before it.
    last_line: usize,
    open_brackets: usize,
    /// Whether the last thing in the current statement calls for more.
    is_dangling: bool,
    /// Whether the current statement has come to a `by` or a `using`.
    has_hint: bool,
}

impl Reader {
    /// For a text that is all there, such as a file. A complete statement is held back
    /// until a line shows that it does not go on, or until [`finish`](Self::finish).
    pub fn of_whole_text() -> Self {
        Self { is_whole_text: true, ..Self::default() }
    }

    /// Whether a line holds at most a comment, and so neither continues nor ends a statement.
    pub fn is_blank(line: &str) -> bool {
        matches!(line.trim_start_matches(is_space).chars().next(), None | Some('#'))
    }

    /// Whether a complete statement is held back. A caller that must run it before the next line is
    /// taken, as for `play`, looks at the first line that is not blank. Unless that
    /// [continues](Self::continues) the statement, it calls [`finish`](Self::finish).
    pub fn is_holding(&self) -> bool {
        self.current.is_some() && !self.needs_more()
    }

    /// Whether a statement has begun and needs more lines.
    pub fn is_pending(&self) -> bool {
        self.current.is_some() && self.needs_more()
    }

    /// Whether the statement that has begun is among the steps of a proof, where a semicolon only ends a step.
    pub fn is_in_a_proof(&self) -> bool {
        self.has_hint && self.open_brackets > 0
    }

    /// Whether this line, which is not blank, would be part of the statement that has begun.
    pub fn continues(&self, line: &str) -> bool {
        let Some(source) = &self.current else { return false };
        if !self.needs_more() {
            return continuation(line).is_some() || self.has_hint && opens_steps(line);
        }
        // A statement that is indented like a step is a faulty step, and must not run.
        let is_step = || self.is_in_a_proof() && indentation(line) > indentation(&source.text);
        !begins_statement(first_word(line)) || is_step()
    }

    /// The statements that this line, given without its line end, shows to be complete.
    pub fn push_line(&mut self, line: &str) -> Vec<Source> {
        self.line += 1;
        let mut complete = Vec::new();
        if Self::is_blank(line) {
            return complete;
        }
        // A semicolon on a line of its own gives up on any statement, a proof too.
        if !self.continues(line) || line.trim_matches(is_space) == ";" {
            complete.extend(self.finish());
        }
        let (mut start, mut end, mut column) = (0, line.len(), 1);
        for (offset, c) in outside_labels(line) {
            match c {
                '(' | '[' | '{' => self.open_brackets += 1,
                ')' | ']' | '}' => self.open_brackets = self.open_brackets.saturating_sub(1),
                'b' | 'B' | 'u' | 'U' if !line[..offset].ends_with(is_word_part) => {
                    self.has_hint |= is_among(first_word(&line[offset..]), &HINT_WORDS);
                }
                ';' if self.is_in_a_proof() => {}
                ';' => {
                    self.append(&line[start..offset], column);
                    complete.extend(self.finish());
                    column += line[start..=offset].chars().count();
                    start = offset + 1;
                }
                '#' => {
                    end = offset;
                    break;
                }
                _ => {}
            }
        }
        self.append(&line[start..end], column);
        let Some(source) = &mut self.current else { return complete };
        if let Some(comment) = line[end..].strip_prefix('#')
            && may_be_formula(comment)
        {
            source.comments.truncate(MAX_COMMENTS - 1);
            source.comments.push((source.text.trim_end().len(), comment.to_owned()));
        }
        let is_one_line = is_among(first_word(&source.text), &["help", "quit"]);
        if is_one_line || !self.is_whole_text && !self.needs_more() {
            complete.extend(self.finish());
        }
        complete
    }

    /// Counts a line that is no part of any statement, such as a move in a game.
    pub fn skip_line(&mut self) {
        self.line += 1;
    }

    /// How many lines it has counted.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The statement that has begun, complete or not.
    pub fn finish(&mut self) -> Option<Source> {
        (self.open_brackets, self.is_dangling, self.has_hint) = (0, false, false);
        let mut source = self.current.take()?;
        if source.text.len() <= MAX_LENGTH {
            source.text.truncate(source.text.trim_end().len());
        }
        Some(source)
    }

    fn needs_more(&self) -> bool {
        self.open_brackets > 0 || self.is_dangling
    }

    fn append(&mut self, text: &str, column: usize) {
        if text.chars().all(is_space) {
            return;
        }
        self.is_dangling = is_dangling(text);
        let line_ends = if self.current.is_some() { self.line - self.last_line } else { 0 };
        let source = self.current.get_or_insert_with(|| Source {
            text: String::new(),
            file: self.file.clone(),
            line: self.line,
            column,
            comments: Vec::new(),
            follows_answered_line: !self.is_whole_text && self.last_line > 0 && column == 1,
        });
        self.last_line = self.line;
        let room = |source: &Source| (MAX_LENGTH + 4).saturating_sub(source.text.len());
        source.text.extend(std::iter::repeat_n('\n', line_ends.min(room(source))));
        source.text.push_str(&text[..text.floor_char_boundary(room(source))]);
    }
}

/// The operator or word with which a line begins, if that makes it continue the statement before it.
pub fn continuation(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(is_space);
    match first_word(line) {
        "" if line.starts_with(['(', '[', '{']) => None,
        "" => Some(Grammar::parse(Rule::infix, line).ok()?.as_str()),
        word => is_among(word, &CONTINUING_WORDS).then_some(word),
    }
}

/// Whether a line begins with a brace that no member of a set follows.
fn opens_steps(line: &str) -> bool {
    let rest = line.trim_start_matches(is_space).strip_prefix('{');
    rest.is_some_and(|rest| Reader::is_blank(rest) || is_among(first_word(rest), &STEP_WORDS))
}

fn indentation(line: &str) -> usize {
    line.chars().take_while(|&c| is_space(c)).count()
}

/// Whether a comment is short, and does not begin with two words as a sentence does.
fn may_be_formula(comment: &str) -> bool {
    let is_prose = |word: &str| {
        word.len() > 1 && word.bytes().all(|c| c.is_ascii_alphabetic()) && !is_keyword(word)
    };
    comment.len() <= 500 && comment.split_whitespace().take(2).filter(|it| is_prose(it)).count() < 2
}

/// Whether the text ends with a colon, a comma, an infix operator or a word such as `then`.
fn is_dangling(text: &str) -> bool {
    let is_infix = |token: &str| Grammar::parse(Rule::unfinished, token).is_ok();
    let text = text.trim_end_matches(is_space);
    let word = last_word(text);
    let before = &text[..text.len() - word.len()];
    match word {
        "" if text.ends_with([')', ']', '}']) => false,
        "" => text.char_indices().rev().take(2).any(|(offset, _)| is_infix(&text[offset..])),
        "x" | "X" => ends_with_times(text),
        _ if before.ends_with('\\') => is_infix(&text[before.len() - 1..]),
        _ => is_among(word, &CONTINUING_WORDS) || is_among(word, &["if"]),
    }
}

/// Whether the `x` that ends a text is the operator. In a row of them, names and operators alternate.
fn ends_with_times(text: &str) -> bool {
    let (mut rest, mut count) = (text, 0);
    while matches!(last_word(rest), "x" | "X") {
        rest = rest[..rest.len() - 1].trim_end_matches(is_space);
        count += 1;
    }
    let is_operand_due = rest.is_empty()
        || rest.ends_with(['(', '[', '{', '¬'])
        || begins_statement(last_word(rest))
        || is_among(last_word(rest), &["not"])
        || ends_with_words(rest, &["by", "induction", "on"])
        || is_dangling(rest);
    is_operand_due == (count % 2 == 0)
}
