//! From text to trees.

mod binders;
mod diagnose;
mod expression;
mod grammar;
mod misreadings;
mod numerals;
mod reader;
mod soft;
mod statement;
mod tree;
mod words;

pub use reader::Reader;
pub use soft::{Definitions, Namespace, SOFT_KEYWORDS, has_free_keyword, soft_keyword};
pub use statement::{bound_name, parse_expression, parse_statement};
pub use tree::{
    Binder, Callee, Command, Comparison, Domain, Expr, Form, Operator, Prominence, Quantified,
    Statement,
};
pub use words::{
    GREEK, KEYWORDS, STATEMENT_KEYWORDS, closing_quotes, first_word, is_among, is_space,
    is_word_part, last_word, outside_labels,
};

pub use super::Source;
