//! Naming the cause of a syntax error in a hint or in a proof in steps.

use std::sync::Arc;

use super::definitions::Definitions;
use super::phrases::opening_word;
use super::words::{
    STEP_WORDS, closing_quotes, ends_with_words, first_word, is_among, is_space, last_word,
    open_brackets, word_starts,
};
use crate::language::{Error, Source, Span, nearest};
use crate::proof::{Argument, Message, message};

/// Words with which books and other provers begin a step, each with what to write here.
const FOREIGN_STEPS: [(&[&str], &str); 7] = [
    (&["assume"], "write `suppose`"),
    (
        &["then", "so", "thus", "hence", "therefore", "now", "note", "show", "claim", "calc"],
        "write `have`",
    ),
    (&["choose", "pick", "get", "consider"], "write `obtain`, as in `obtain δ < λ: γ < α+δ`"),
    (&["let", "set", "define"], "a new name comes from `obtain`, as in `obtain γ: γ = degree(α)`"),
    (&["use", "witness"], "write `take`, as in `take β = α+1`"),
    (
        &["if", "cases", "when", "otherwise", "else"],
        "write `case P { … }`; what follows it knows that P fails",
    ),
    (
        &["fix", "intro", "qed", "done", "end", "contradiction"],
        "leave it out: the variables and hypotheses are there already, and `}` ends a proof",
    ),
];

const INDUCTION: &str = "as in `claim forall n < ω: n < 2^n by induction on n`";
const USING: &str = "as in `using \"Lemma 1\", \"Sums associate\"`";

/// The place at which parsing could go no further.
pub struct Stuck<'a> {
    /// The next word or character, or the last one at the end of the text.
    pub span: Span,
    pub before: &'a str,
    pub rest: &'a str,
    pub wants_operand: bool,
    /// Whether a step could begin here.
    pub allows_step: bool,
}

impl Stuck<'_> {
    pub fn error(&self, names: &dyn Definitions) -> Option<Error> {
        let source = &self.span.source;
        if !is_among(first_word(&source.text), &["claim", "refute", "explain"]) {
            return stray_step(source, names).or_else(|| self.stray_hint());
        }
        (self.after_by())
            .or_else(|| self.induction())
            .or_else(|| self.using())
            .or_else(|| self.braces())
            .or_else(|| self.inside_a_step())
            .or_else(|| self.between_steps())
            .or_else(|| self.stray_hint())
    }

    fn with(&self, cause: Message, help: &'static str) -> Error {
        Error::new(&self.span, cause).help(Message::marked(help))
    }

    fn follows(&self, words: &[&str]) -> bool {
        ends_with_words(self.before, words)
    }

    fn is_at_label(&self) -> bool {
        self.rest.starts_with(|c| closing_quotes(c).is_some())
    }

    fn after_by(&self) -> Option<Error> {
        let next = first_word(self.rest);
        let is_board = next.starts_with(|c: char| c.is_ascii_digit()) || matches!(next, "ω" | "w");
        if !self.follows(&["by"]) || self.wants_operand || is_board {
            return None;
        }
        Some(if self.is_at_label() {
            self.with(message!("a lemma or a law is named with `using`, not `by`"), USING)
        } else if is_among(next, &STEP_WORDS) {
            let help = "the steps stand in braces, as in `by { have α < α+1 }`";
            self.with(message!("`{` is missing before {}", self.span.quote()), help)
        } else {
            let help = "write `by induction on n` or `by { … }`; `help steps` lists the steps";
            self.with(message!("`by` takes an induction, or steps in braces"), help)
        })
    }

    fn induction(&self) -> Option<Error> {
        let before_name =
            self.before[..self.before.len() - last_word(self.before).len()].trim_end_matches('\\');
        let is_second = self.rest.starts_with(',') || is_among(first_word(self.rest), &["and"]);
        if self.follows(&["by", "induction"]) || self.follows(&["by", "induction", "on"]) {
            Some(self.with(message!("`by induction` takes `on` and a variable"), INDUCTION))
        } else if is_second && ends_with_words(before_name, &["by", "induction", "on"]) {
            let help =
                "its hypothesis holds for all values of the others; no comma comes before `using`";
            Some(self.with(message!("an induction is on one variable"), help))
        } else {
            None
        }
    }

    fn using(&self) -> Option<Error> {
        let is_quote = |c| "\"“”'’".contains(c);
        let is_listing = |before: &str| {
            let last = word_starts(before).last();
            before.ends_with(is_quote)
                && last.is_some_and(|at| starts_with(&before[at..], &["using"]))
        };
        let is_due = self.follows(&["using"]) && !self.wants_operand
            || self.before.strip_suffix(',').is_some_and(|it| is_listing(it.trim_end()));
        let cause = match (is_due, self.is_at_label()) {
            (true, true) => "this label lacks its closing quotation mark",
            (true, false) => "`using` takes labels in quotation marks",
            (false, is_at_label)
                if (is_at_label || starts_with(self.rest, &["and"])) && is_listing(self.before) =>
            {
                "a comma separates the labels after `using`"
            }
            _ => return None,
        };
        Some(self.with(Message::marked(cause), USING))
    }

    fn braces(&self) -> Option<Error> {
        if self.allows_step && self.rest.is_empty() {
            let (offset, _) = open_brackets(self.before).pop()?;
            let brace = Span::of_character(&self.span.source, offset);
            let error = Error::new(&brace, message!("these steps lack their closing brace"));
            return Some(error.help(message!("add `}` after the last step")));
        }
        if !open_brackets(self.before).is_empty() || self.wants_operand {
            return None;
        }
        let cause = match self.rest.strip_prefix('{') {
            Some(steps) if starts_with(steps, &STEP_WORDS) => "`by` is missing before the steps",
            _ if !starts_with(self.rest, &STEP_WORDS) => return None,
            _ if self.before.ends_with('}') => {
                "this step comes after the closing brace of the proof"
            }
            _ => "`by {` is missing before the steps",
        };
        Some(self.with(Message::marked(cause), "a proof is written `claim P by { STEPS }`"))
    }

    /// A step that has begun, and lacks one of its parts.
    fn inside_a_step(&self) -> Option<Error> {
        let (brace, '{') = open_brackets(self.before).pop()? else { return None };
        let steps = &self.before[brace..];
        let start =
            word_starts(steps).filter(|&at| starts_with(&steps[at..], &STEP_WORDS)).last()?;
        let word = first_word(&steps[start..]);
        let written = &steps[start + word.len()..];
        let is_joined = self.rest.starts_with([':', ',']) || starts_with(self.rest, &["then"]);
        let (cause, help) = match &*word.to_ascii_lowercase() {
            "obtain" if !written.contains(':') && (written.is_empty() || !self.wants_operand) => (
                "`obtain` takes new names, a colon, and what holds of them",
                "as in `obtain δ < λ: γ < α+δ`",
            ),
            "take" if !self.allows_step && !self.wants_operand && !written.contains('{') => {
                ("`take` gives each variable of an `exists` a value", "as in `take m = n+1, k = 0`")
            }
            _ if written.is_empty() && self.is_at_label() => {
                ("a step has no label", "each step knows all those before it")
            }
            _ if written.is_empty() => {
                let cause = message!("{} takes a proposition", Argument::code(word));
                return Some(self.with(cause, "`help steps` shows each form of step"));
            }
            "case" | "suppose" if self.allows_step && is_joined && !self.begins_step() => (
                "the steps under a condition stand in braces",
                "as in `case n = 0 { have 2^n = 1 }`",
            ),
            _ => return None,
        };
        Some(self.with(Message::marked(cause), help))
    }

    /// Whether a line, a block or a semicolon has just made room for a new step.
    fn begins_step(&self) -> bool {
        let text = &self.span.source.text;
        self.before.ends_with(['{', ';', '}'])
            || text[self.before.len()..text.len() - self.rest.len()].contains('\n')
    }

    fn between_steps(&self) -> Option<Error> {
        const STEPS: &str = "a step begins with `have`, `obtain`, `take`, `suppose` or `case`";
        let word = first_word(self.rest);
        if !self.allows_step || self.rest.starts_with([')', ']']) || self.is_at_hint() {
            return None;
        }
        let foreign = FOREIGN_STEPS.iter().find(|(words, _)| is_among(word, words));
        let help = match (foreign, nearest(word, STEP_WORDS)) {
            _ if self.rest.starts_with(',') => {
                let cause = message!("a comma does not end a step");
                return Some(
                    self.with(cause, "write `;` before the next step, or join with `and`"),
                );
            }
            (Some((_, advice)), _) => Message::marked(advice),
            (None, Some(near)) => message!("did you mean {}?", Argument::code(near)),
            (None, None) if self.begins_step() => Message::marked(STEPS),
            (None, None) => return None,
        };
        Some(
            Error::new(&self.span, message!("no step begins with {}", self.span.quote()))
                .help(help),
        )
    }

    fn is_at_hint(&self) -> bool {
        let after = self.rest[first_word(self.rest).len()..].trim_start_matches(is_space);
        starts_with(self.rest, &["using"])
            || starts_with(self.rest, &["by"])
                && (after.starts_with('{') || starts_with(after, &["induction"]))
    }

    fn stray_hint(&self) -> Option<Error> {
        (self.is_at_hint() && !self.wants_operand).then(|| {
            let help = "it follows the whole proposition of `claim`, `refute` or `explain`, or of a step \
                other than `take`, and there is one list of steps";
            self.with(message!("{} cannot stand here", self.span.quote()), help)
        })
    }
}

/// The error for a step that is a statement of its own.
fn stray_step(source: &Arc<Source>, names: &dyn Definitions) -> Option<Error> {
    let word = opening_word(source);
    let is_defined = names.binding(word.text()).is_some() || names.callee(word.text()).is_some();
    (is_among(word.text(), &STEP_WORDS) && !is_defined).then(|| {
        let error =
            Error::new(&word, message!("{} begins a step, and no proof is open", word.quote()));
        error.help(message!("a proof is written `claim P by { STEPS }`"))
    })
}

fn starts_with(text: &str, choices: &[&str]) -> bool {
    is_among(first_word(text), choices)
}
