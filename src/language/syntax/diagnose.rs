//! Naming the cause of a syntax error, and its likely fix.

use std::sync::Arc;

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

use super::definitions::Definitions;
use super::grammar::{Grammar, Rule};
use super::keywords::{keyword_after_let, keyword_as_value, keyword_before_operator};
use super::limits::too_deep;
use super::phrases::{assignment, english, no_statement, opening_word, quantifier, request};
use super::proof_errors::Stuck;
use super::words::{
    CONTINUING_WORDS, STATEMENTS, closing_quotes, first_word, is_among, is_space, is_word_part,
    last_word, open_brackets, statement_keywords,
};
use crate::formula::SUPERSCRIPTS;
use crate::language::lookalikes::{
    infinity, is_numeral, missing_operator, other_notation, stray_subscript,
};
use crate::language::{Error, Source, Span, nearest};
use crate::proof::{Argument, Message, message};

/// Whether the character is part of a subscript, or needs one.
fn marks_subscript(c: char) -> bool {
    matches!(c, '₀'..='₉' | '_' | 'ℵ' | 'ℶ')
}

pub fn diagnose(
    source: &Arc<Source>,
    failure: &pest::error::Error<Rule>,
    names: &dyn Definitions,
) -> Error {
    let text = &source.text;
    let (InputLocation::Pos(place) | InputLocation::Span((place, _))) = failure.location;
    let ErrorVariant::ParsingError { positives: expected, .. } = &failure.variant else {
        return too_deep(&Span::of_character(source, 0));
    };
    let rest = text[place..].trim_start_matches(is_space);
    let at =
        Failure { source, text, before: text[..place].trim_end_matches(is_space), rest, expected };
    keyword_after_let(source)
        .or_else(|| assignment(source))
        .or_else(|| at.binding())
        .or_else(|| at.proof(names))
        .or_else(|| keyword_before_operator(source, at.offset()))
        .or_else(|| at.missing_subject())
        .or_else(|| at.statement())
        .or_else(|| request(source, names))
        .or_else(|| quantifier(source, at.offset(), names))
        .or_else(|| at.character())
        .or_else(|| at.subscript())
        .or_else(|| at.clause())
        .or_else(|| at.bracket())
        .or_else(|| at.juxtaposition(names))
        .unwrap_or_else(|| at.in_general())
}

/// The place at which parsing could go no further.
struct Failure<'a> {
    source: &'a Arc<Source>,
    text: &'a str,
    before: &'a str,
    rest: &'a str,
    expected: &'a [Rule],
}

impl Failure<'_> {
    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The next word or character, or the last one at the end of the text.
    fn span(&self) -> Span {
        match first_word(self.rest).len() {
            _ if self.rest.is_empty() => Span::of_character(
                self.source,
                self.text.floor_char_boundary(self.before.len().saturating_sub(1)),
            ),
            0 => Span::of_character(self.source, self.offset()),
            length => Span::new(self.source, self.offset()..self.offset() + length),
        }
    }

    fn found(&self) -> Argument {
        self.span().quote()
    }

    fn error(&self, message: Message, help: &'static str) -> Error {
        Error::new(&self.span(), message).help(message!(help))
    }

    fn wants_operand(&self) -> bool {
        let starts_operand = |rule: &Rule| {
            matches!(rule, Rule::number | Rule::expression | Rule::binders | Rule::values)
        };
        self.expected.iter().any(starts_operand) || self.before.is_empty()
    }

    fn proof(&self, names: &dyn Definitions) -> Option<Error> {
        let Self { before, rest, .. } = *self;
        let (wants_operand, allows_step) =
            (self.wants_operand(), self.expected.contains(&Rule::have_word));
        Stuck { span: self.span(), before, rest, wants_operand, allows_step }.error(names)
    }

    /// Nothing that the statement takes follows its keyword.
    fn missing_subject(&self) -> Option<Error> {
        let keyword = opening_word(self.source);
        let (_, usage) = STATEMENTS.iter().find(|(word, _)| is_among(keyword.text(), &[word]))?;
        let (takes, example) = (*usage)?;
        let example = message!("as in {}", Argument::code(example));
        let help = match self.rest {
            "" => message!("{}; it is a keyword, so if it is meant as a name, rename it", example),
            _ => example,
        };
        (self.before.len() <= keyword.end).then(|| {
            Error::new(&self.span(), message!("{} takes {}", keyword.quote(), takes)).help(help)
        })
    }

    fn binding(&self) -> Option<Error> {
        let has_parameters = self.before.contains('(');
        let is_at_fault = is_among(first_word(self.text), &["let"]) && !self.before.contains('=');
        let keyword =
            || keyword_before_operator(self.source, self.offset()).filter(|_| has_parameters);
        is_at_fault.then(|| {
            keyword().unwrap_or_else(|| {
                self.error(
                    message!("`let` takes a name, `=` and a value"),
                    "as in `let p = 3×ω`, or `let f(n) = 3×n` for a function",
                )
            })
        })
    }

    fn statement(&self) -> Option<Error> {
        let keyword = first_word(self.text);
        let after_keyword =
            self.text[self.text.find(keyword)? + keyword.len()..].trim_start_matches(is_space);
        let is_at_start = self.rest.len() >= after_keyword.len();
        if is_among(keyword, &["quit"]) {
            return Some(Error::new(&self.span(), message!("nothing may follow `quit`")));
        }
        if is_among(keyword, &["play"]) && self.expected.contains(&Rule::label) {
            let message = message!("two people play under their names, in quotation marks");
            return Some(self.error(message, "as in `play 3×5, \"Ann\", \"Bob\"`"));
        }
        if is_among(keyword, &["set"]) {
            return Some(self.error(
                message!("`set` takes a setting and its value"),
                "as in `set time-limit 600`",
            ));
        }
        let is_labelled = is_among(keyword, &["claim", "refute"])
            && after_keyword.starts_with(|c| closing_quotes(c).is_some());
        (is_labelled && is_at_start).then(|| {
            let span = Span::of_character(self.source, self.text.len() - after_keyword.len());
            let message = message!("a label ends with a quotation mark and a colon");
            Error::new(&span, message)
                .help(message!("as in `claim \"two rows\": winner(2×ω) = second`"))
        })
    }

    /// A character that is wrong in itself, or that people bring from other languages.
    fn character(&self) -> Option<Error> {
        let next = self.rest.chars().next()?;
        if next == '∞' {
            return Some(infinity(&self.span()));
        }
        if matches!(next, '_' | '%')
            && self.wants_operand()
            && first_word(self.rest).trim_matches('_').is_empty()
        {
            let message = message!("{} is not a name", self.found());
            return Some(self.error(message, "the value of the last expression is `ans`"));
        }
        let (cause, help) = match next {
            '.' if self.rest[1..].starts_with(|c: char| c.is_ascii_digit())
                && self.before.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                (
                    "{} would make a fraction, and ordinals are whole",
                    "a product is written `2·5` or `2*5`, and a range `2..5`",
                )
            }
            '.' | '…' if self.before.ends_with(',') => (
                "{} cannot stand for members that are left out",
                "a range is written `2..10`, and one in steps `{2·k : k in 1..5}`",
            ),
            '.' | '…' => {
                ("{} is not an operator", "a product is written `ω·2` or `ω*2`, and a range `2..5`")
            }
            '-' | '−' if self.wants_operand() => {
                ("{} needs a number before it", "there are no negative ordinals")
            }
            '/' | '÷' | '%' => {
                ("{} is not an operator", "ordinals are divided by `div(a, b)` and `mod(a, b)`")
            }
            '⊆' | '⊂' | '→' | '↦' => (
                "{} is not an operator",
                "variables over functions, well-orders, sets or positions are not offered; an inclusion \
                is written `forall α in A: α in B`, and an implication `⇒`",
            ),
            '⊕' | '♯' => {
                ("{} is not an operator", "write `nim_sum(a, b)` or `natural_sum(a, b)`")
            }
            '!' | '~' => ("{} is not an operator", "write `not`, or `!=` for $≠$"),
            '&' | '|' if self.before.ends_with(next) => {
                ("{} is doubled", "propositions are joined by `and` and `or`")
            }
            _ if closing_quotes(next).is_some() => (
                "{} begins a text, and a text is not a value",
                "a text comes straight after `claim`, `refute`, `explain`, `using`, `print` or `load`",
            ),
            _ if next.is_ascii_graphic() || "×·⋅∪∩≤≥≠∈¬∧∨⇒⇔∀∃−".contains(next) =>
            {
                return None;
            }
            'A'..='ɏ' | 'Ά'..='ώ' if next.is_alphabetic() => return None,
            _ if SUPERSCRIPTS.contains(&next) || marks_subscript(next) => return None,
            _ => {
                let span = Span::of_character(self.source, self.offset());
                let (found, code) = (span.quote(), format!("U+{:04X}", u32::from(next)));
                return Some(Error::new(
                    &span,
                    message!("the character {} ({}) has no meaning here", found, code),
                ));
            }
        };
        Some(self.error(message!(cause, self.found()), help))
    }

    /// A sign with a subscript that the grammar does not read, or one that lacks its subscript.
    fn subscript(&self) -> Option<Error> {
        let is_part = |c| marks_subscript(c) || is_word_part(c) || c == '\\';
        let start = self.text[..self.offset()].trim_end_matches(is_part).len();
        let end = self.text.len() - self.rest.trim_start_matches(is_part).len();
        let (word, is_inside) = (&self.text[start..end], start < self.offset());
        let lacks_index = word.starts_with('ℵ')
            || word.ends_with('_')
            || word.starts_with('\\') && (word.contains('_') || other_notation(word).is_some());
        let is_at_fault = self.rest.starts_with(marks_subscript) || is_inside && lacks_index;
        let is_sound = Grammar::parse(Rule::indexed, word).is_ok_and(|read| read.as_str() == word);
        (is_at_fault && !is_sound).then(|| stray_subscript(&Span::new(self.source, start..end)))
    }

    /// An `if` that lacks one of its words, or a word that continues a statement out of its place.
    fn clause(&self) -> Option<Error> {
        const IF: &str = "as in `if n < ω then n+1 else n`";
        let next = first_word(self.rest).to_lowercase();
        let is_due = |rule| self.expected.contains(&rule) && !self.wants_operand();
        let is_stuck = self.rest.is_empty() || self.rest.starts_with(|c: char| ",:)]}".contains(c));
        Some(match next.as_str() {
            _ if is_due(Rule::then_word)
                && (is_stuck || !self.rest.starts_with(char::is_alphabetic) || next == "else") =>
            {
                self.error(message!("this `if` lacks its `then`"), IF)
            }
            _ if is_due(Rule::else_word) && is_stuck => {
                let help = "as in `if n < ω then n+1 else n`; a condition on a claim is written `P implies Q`";
                self.error(message!("this `if` lacks its `else`"), help)
            }
            "then" | "else" if !self.wants_operand() => {
                self.error(message!("this {} belongs to no `if`", self.found()), IF)
            }
            "where" if !self.wants_operand() => self.error(
                message!("`where` comes straight after the binders of a set, a table or a plot"),
                "as in `table n in 1..9 where n > 5: n`; a quantifier takes `implies` or `and`",
            ),
            _ => return None,
        })
    }

    fn bracket(&self) -> Option<Error> {
        let closer = |opener| match opener {
            '(' => ")",
            '[' => "]",
            _ => "}",
        };
        match (open_brackets(self.before).pop(), self.rest.chars().next()) {
            (Some((offset, opener)), None) => {
                let error = Error::new(
                    &Span::of_character(self.source, offset),
                    message!("this bracket is never closed"),
                );
                Some(error.help(message!("add {}", Argument::code(closer(opener)))))
            }
            (None, Some(')' | ']' | '}')) => {
                Some(Error::new(&self.span(), message!("{} closes nothing", self.found())))
            }
            (Some((_, opener)), Some(')' | ']' | '}'))
                if !self.rest.starts_with(closer(opener)) =>
            {
                let message = message!("{} does not match the bracket that is open", self.found());
                Some(
                    Error::new(&self.span(), message)
                        .help(message!("write {}", Argument::code(closer(opener)))),
                )
            }
            _ => None,
        }
    }

    /// Two operands with nothing between them.
    fn juxtaposition(&self, names: &dyn Definitions) -> Option<Error> {
        if self.wants_operand()
            || !self.rest.starts_with(|c: char| c.is_alphanumeric() || "([{\\".contains(c))
        {
            return None;
        }
        let (left, right) =
            (last_word(self.before), first_word(self.rest.trim_start_matches('\\')));
        let is_omega = |word: &str| matches!(word, "ω" | "w" | "omega" | "𝜔");
        let missing = message!("an operator is missing before {}", self.found());
        Some(if is_omega(left) && is_numeral(right) {
            missing_operator(&self.span(), right)
        } else if is_numeral(left) && is_omega(right) {
            let [copies, absorbed] =
                [format!("ω·{left}"), format!("{left}·ω")].map(|fix| Argument::code(&fix));
            let help = message!(
                "write {} for that many copies of $ω$, or {}, which is just $ω$",
                copies,
                absorbed
            );
            Error::new(&self.span(), missing).help(help)
        } else if self.rest.starts_with('[')
            && !is_numeral(left)
            && nearest(left, statement_keywords()).is_none()
        {
            self.error(missing, "an index has no space before its bracket, as in `p[0]`")
        } else if is_among(right.trim_end_matches(char::is_numeric), &["by", "times"]) {
            self.error(
                missing,
                "a board is written `3×4` or `3x4`, and a product of ordinals `3*4`",
            )
        } else if right.starts_with(['x', 'X']) && self.before.len() == self.offset() {
            self.error(missing, "next to a name, `x` needs spaces around it, as in `2 x n`")
        } else if let Some(keyword) =
            nearest(first_word(self.text), statement_keywords().chain(["forall", "exists"]))
            && self.before.trim_start_matches(is_space) == first_word(self.text)
        {
            let error = no_statement(&opening_word(self.source));
            error.help(message!("did you mean {}?", Argument::code(keyword)))
        } else if let Some(error) = english(self.source, self.offset(), names) {
            error
        } else if is_among(left, &CONTINUING_WORDS) {
            keyword_as_value(&Span::new(
                self.source,
                self.before.len() - left.len()..self.before.len(),
            ))
        } else if self.is_among_binders() && self.before.len() < self.offset() {
            self.error(
                message!("a comma or a colon is missing before {}", self.found()),
                "as in `forall m < ω, n < ω: m+n = n+m`",
            )
        } else {
            self.error(
                missing,
                "write `·` or `*` for a product of ordinals, and `×` or `x` for a board",
            )
        })
    }

    /// Whether a list of binders has begun since the last colon.
    fn is_among_binders(&self) -> bool {
        let since_colon = self.before.rsplit(':').next().unwrap_or_default().to_lowercase();
        ["forall", "exists", "∀", "∃", "table", "plot"]
            .iter()
            .any(|word| since_colon.contains(word))
    }

    fn in_general(&self) -> Error {
        let span = self.span();
        match (self.rest.is_empty(), self.wants_operand()) {
            (true, true) => Error::new(&span, message!("the statement ends where a value is due")),
            (false, true) => Error::new(&span, message!("a value is due before {}", self.found())),
            _ if self.is_among_binders() && !self.rest.starts_with(':') => self.error(
                message!("a colon is missing after the binders"),
                "as in `forall n in 2..9: n > 1`",
            ),
            _ if self.rest.starts_with(',') => self.error(
                message!("a comma separates only inside brackets"),
                "a cell is written `(1, 2)`, and a thousand `1000`",
            ),
            _ => Error::new(&span, message!("{} cannot stand here", self.found())),
        }
    }
}
