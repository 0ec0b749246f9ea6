//! Soft keywords, which begin statements and are legal names too.
//!
//! A text is an expression if its first word is defined and the grammar can read it as one. So an
//! old script keeps its meaning, whatever statements the language gains.

use pest::Parser;

use super::definitions::Definitions;
use super::grammar::{Grammar, Rule};
use super::words::{first_word, is_space};

/// Each word, what its statement takes, and an example.
pub const SOFT_KEYWORDS: &[(&str, &str, &str)] = &[
    ("draw", "a position or an ordinal", "draw 2×3"),
    ("strategy", "a position", "strategy 2×ω"),
    ("replay", "nothing, or a position and its moves", "replay 2×2, (1, 1), (0, 1)"),
    ("plot", "binders, a colon and values", "plot n in 1..20: grundy(3×n)"),
    ("load", "the name of a file in quotation marks", "load \"rows.chomp\""),
    ("certify", "a finite board", "certify 3×5"),
    ("print", "a text in quotation marks", "print \"Who wins?\""),
];

/// The entry of the soft keyword with which a text begins, and the rest of the text.
pub fn soft_keyword(text: &str) -> Option<((&'static str, &'static str, &'static str), &str)> {
    let word = first_word(text);
    let entry = SOFT_KEYWORDS.iter().find(|(keyword, ..)| keyword.eq_ignore_ascii_case(word))?;
    Some((*entry, text.trim_start_matches(is_space)[word.len()..].trim_start_matches(is_space)))
}

/// Whether the text begins with a soft keyword that cannot be a name there.
pub fn has_free_keyword(text: &str, names: &dyn Definitions) -> bool {
    soft_keyword(text).is_some_and(|(_, rest)| {
        let word = first_word(text);
        if rest.starts_with('(') {
            names.callee(word).is_none()
        } else {
            names.binding(word).is_none()
        }
    })
}

/// The rule that reads a statement. The text must be fit for the grammar.
pub fn rule_for(text: &str, names: &dyn Definitions) -> Rule {
    let reads = |rule| Grammar::parse(rule, text).is_ok();
    let is_soft = has_free_keyword(text, names)
        || soft_keyword(text).is_some() && !reads(Rule::statement) && reads(Rule::soft_statement);
    if is_soft { Rule::soft_statement } else { Rule::statement }
}
