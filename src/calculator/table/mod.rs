//! The `table` statement.

mod grid;
mod listing;
mod sheet;
mod summary;

pub use listing::RowSink;
pub use sheet::{Table, TableCell};
pub use summary::{Doubt, Summary};

use crate::language::Halt;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::Comprehension;
use crate::language::value::Value;

/// One expression in one or two variables makes a grid. Any other table has a row for each instance,
/// and its rows go to the `sink` if there is one.
pub(super) fn table(
    evaluator: &mut Evaluator<'_>,
    whole: &Comprehension,
    sink: Option<RowSink<'_>>,
) -> Result<Table, Halt> {
    let mut table = match (&whole.binders[..], &whole.condition, &whole.values[..]) {
        ([first, _], None, [_]) => {
            let rows = grid::range_of(evaluator, first)?;
            grid::table(evaluator, whole, rows)?
        }
        ([only], None, [_])
            if let Some(Value::Set(rows)) = evaluator.domain(only)?
                && (sink.is_none() || rows.len() <= sheet::MAX_CELLS) =>
        {
            grid::table(evaluator, whole, rows)?
        }
        _ => listing::table(evaluator, whole, sink)?,
    };
    table.summary.rest_on(evaluator.context.basis());
    Ok(table)
}
