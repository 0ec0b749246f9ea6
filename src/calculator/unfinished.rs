//! Statements that were meant to make something, and have not.

use super::plot::Plot;
use super::report::{Evaluation, Outcome, Report};
use super::table::Table;
use crate::language::syntax::first_word;
use crate::proof::message;

/// Records in a report which table, file or figures are missing.
///
/// It looks at the keyword, since a statement with a syntax error has no tree. `operands` is the
/// number of the statement's expressions, or 0 after such an error.
pub fn mark(report: &mut Report, operands: usize) {
    let (is_absent, is_unfinished) = match &report.outcome {
        Outcome::Table(Table { summary, .. }) | Outcome::Plot(Plot { summary, .. }) => {
            (false, summary.is_unfinished())
        }
        Outcome::Value(Evaluation { value: Err(_), .. }) => (true, true),
        Outcome::Error(_) => (true, false),
        _ => return,
    };
    let (product, figures) = match &*first_word(report.source()).to_ascii_lowercase() {
        "table" => (Some("table"), 0),
        "plot" => (Some("plot"), 1),
        "certify" => (Some("certificate"), 0),
        "show" | "draw" => (None, 1),
        // One for each move, and one for the end.
        "replay" => (None, operands.max(1)),
        _ => return,
    };
    if is_absent {
        report.missing_figures = figures;
    }
    if let Some(product) = product.filter(|_| is_unfinished) {
        report.leave_unfinished(message!("this {} is unfinished", product));
    }
}
