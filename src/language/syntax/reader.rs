//! Cutting lines into statements.

use std::sync::Arc;

use pest::Parser;

use super::definitions::Definitions;
use super::grammar::{Grammar, Rule};
use super::soft::{has_free_keyword, soft_keyword};
use super::words::{STATEMENT_KEYWORDS, first_word, is_among, is_space, last_word, outside_labels};
use crate::language::Source;

/// The longest statement, in bytes.
pub const MAX_LENGTH: usize = 4 << 20;
/// A longer comment is not kept, since it is hardly the rest of a formula.
const MAX_COMMENT: usize = 500;

/// Takes a script line by line, and gives each statement as soon as it is complete.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    file: Option<Arc<str>>,
    line: usize,
    pending: Option<Source>,
    open_brackets: usize,
    /// Whether the last thing in the pending statement calls for more.
    is_dangling: bool,
}

impl Reader {
    /// For the script of this name.
    pub fn of(file: Option<&str>) -> Self {
        Self { file: file.map(Arc::from), ..Self::default() }
    }

    /// The statements that this line, given without its line end, completes.
    pub fn push_line(&mut self, line: &str) -> Vec<Source> {
        self.line += 1;
        let mut complete = Vec::new();
        if is_among(first_word(line), &STATEMENT_KEYWORDS) {
            complete.extend(self.finish());
        }
        let (mut start, mut end, mut column) = (0, line.len(), 1);
        for (offset, c) in outside_labels(line) {
            match c {
                '(' | '[' | '{' => self.open_brackets += 1,
                ')' | ']' | '}' => self.open_brackets = self.open_brackets.saturating_sub(1),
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
        if let Some(source) = &mut self.pending
            && let Some(comment) = line[end..].strip_prefix('#')
            && comment.len() <= MAX_COMMENT
            && !line[start..end].chars().all(is_space)
        {
            source.comment = Some((source.text.trim_end().len(), comment.to_owned()));
        }
        let is_help = self
            .pending
            .as_ref()
            .is_some_and(|so_far| is_among(first_word(&so_far.text), &["help"]));
        if is_help || self.open_brackets == 0 && !self.is_dangling {
            complete.extend(self.finish());
        }
        complete
    }

    /// The pending statement, if it only seems to go on: `draw x` lacks an operand only where `draw`
    /// is a name. To be asked once the statements before it have run.
    pub fn settle(&mut self, names: &dyn Definitions) -> Option<Source> {
        let text = &self.pending.as_ref()?.text;
        let (_, rest) = soft_keyword(text)?;
        let is_row_of_xs = rest.chars().all(|c| is_space(c) || matches!(c, 'x' | 'X'));
        (is_row_of_xs && has_free_keyword(text, names)).then(|| self.finish())?
    }

    /// How many lines it has been given.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether a statement has begun and needs more lines.
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// The statement that has begun, complete or not.
    pub fn finish(&mut self) -> Option<Source> {
        (self.open_brackets, self.is_dangling) = (0, false);
        let mut source = self.pending.take()?;
        if source.text.len() <= MAX_LENGTH {
            source.text.truncate(source.text.trim_end().len());
        }
        Some(source)
    }

    fn append(&mut self, text: &str, column: usize) {
        let is_blank = text.chars().all(is_space);
        if !is_blank {
            self.is_dangling = is_dangling(text);
        }
        let source = match &mut self.pending {
            None if is_blank => return,
            None => self.pending.insert(Source {
                text: String::new(),
                file: self.file.clone(),
                line: self.line,
                column,
                comment: None,
            }),
            Some(source) if source.text.len() > MAX_LENGTH => return,
            Some(source) => {
                source.text.push('\n');
                source
            }
        };
        let room = (MAX_LENGTH + 4).saturating_sub(source.text.len());
        source.text.push_str(&text[..text.floor_char_boundary(room)]);
    }
}

/// Whether the text ends with a colon, a comma or an infix operator.
fn is_dangling(text: &str) -> bool {
    let is_infix = |token: &str| Grammar::parse(Rule::unfinished, token).is_ok();
    let text = text.trim_end_matches(is_space);
    let word = last_word(text);
    let before = &text[..text.len() - word.len()];
    if word.is_empty() {
        let tails = text.char_indices().rev().take(2).map(|(offset, _)| &text[offset..]);
        return !text.ends_with([')', ']', '}']) && { tails }.any(is_infix);
    }
    if word.eq_ignore_ascii_case("x") {
        // `x` is an operator only after an operand, so not in a row of odd length. The words of
        // `if` and `where` may be names too, and so take turns with it.
        let (mut rest, mut count, mut has_branch) = (text, 0, false);
        while let word = last_word(rest)
            && is_among(word, &["x", "then", "else", "where"])
        {
            has_branch |= is_among(word, &["then", "else"]);
            (rest, count) = (rest[..rest.len() - word.len()].trim_end_matches(is_space), count + 1);
        }
        let is_operand_due = rest.is_empty()
            || rest.ends_with(['(', '[', '{', '¬'])
            || is_among(last_word(rest), &STATEMENT_KEYWORDS)
            || is_among(last_word(rest), &["not"])
            || has_branch && is_among(last_word(rest), &["if"])
            || is_dangling(rest);
        return is_operand_due == (count % 2 == 0);
    }
    let start = before.strip_suffix('\\').map_or(before.len(), str::len);
    word.starts_with(char::is_alphabetic) && is_infix(&text[start..])
}
