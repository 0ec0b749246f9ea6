//! From text to trees.

mod ambiguity;
mod binders;
mod building;
mod chains;
mod definitions;
mod diagnose;
mod expression;
mod grammar;
mod keywords;
mod limits;
pub mod notation;
mod numerals;
mod phrases;
mod proof_errors;
mod proofs;
mod reader;
mod sets;
mod statement;
mod tree;
mod uniqueness;
mod words;

pub use definitions::Definitions;
pub use reader::Reader;
pub use statement::{Target, bound_name, parse_expression, parse_expression_with, parse_statement};
pub use tree::{
    Assertion, Binder, Callee, Command, Comparison, Comprehension, Domain, Expr, FileName, Form,
    Function, Justification, Label, Operator, Prominence, Quantified, Statement, Step, StepKind,
};
#[cfg(feature = "cli")]
pub use words::closing_quotes;
pub use words::{
    CONTINUING_WORDS, GREEK, HINT_WORDS, KEYWORDS, STEP_WORDS, begins_statement, ends_with_words,
    first_word, is_among, is_keyword, is_space, is_word_part, last_word, outside_labels,
    statement_keywords,
};

pub use super::Source;
