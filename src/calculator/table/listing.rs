//! A table with a row for each instance, which need not be held whole.

use std::time::Duration;

use super::sheet::{MAX_CELLS, TOO_MANY_CELLS, Table, Usage};
use crate::budget::Instant;
use crate::language::comprehension::{Row, each_row, instance};
use crate::language::evaluator::Evaluator;
use crate::language::judgement::Evaluation;
use crate::language::syntax::Comprehension;
use crate::language::value::Value;
use crate::language::{Error, Halt};
use crate::proof::{by_host, message};

/// Takes the rows that a table holds at present.
pub type RowSink<'a> = &'a mut dyn FnMut(&Table);

/// Rows go to a sink in batches of this size, or sooner if they are slow to come.
const BATCH_BYTES: u64 = 256 << 10;
const LONGEST_DELAY: Duration = Duration::from_millis(20);
/// The first rows are sent at once, since the next one may take long.
const SENT_SINGLY: u64 = 1_000;

pub fn table(
    evaluator: &mut Evaluator<'_>,
    whole: &Comprehension,
    mut sink: Option<RowSink<'_>>,
) -> Result<Table, Halt> {
    let budget = evaluator.budget().clone();
    let (mut table, mut usage) = (Table::new(whole, None), Usage::default());
    let mut last_sent = Instant::now();
    let ending = each_row(evaluator, whole, &mut |row| {
        push(&mut table, &mut usage, row)?;
        let Some(sink) = &mut sink else {
            if table.cells.len() as u64 > MAX_CELLS {
                let error = Error::limit(&whole.ranges(), &TOO_MANY_CELLS);
                return Err(error
                    .help(message!(by_host(
                        "`--format csv` writes any number of rows",
                        "take a smaller range, or use the chomp command"
                    )))
                    .into());
            }
            return Ok(usage.check(&budget)?);
        };
        if usage.weight > BATCH_BYTES
            || table.rows_sent < SENT_SINGLY
            || last_sent.elapsed() > LONGEST_DELAY
        {
            sink(&table);
            table.rows_sent += table.height() as u64;
            table.keys.clear();
            table.cells.clear();
            (usage, last_sent) = (Usage::default(), Instant::now());
        }
        Ok(())
    });
    match ending {
        Ok(()) => {}
        Err(error @ Halt::Error(_)) if table.rows_sent == 0 => return Err(error),
        Err(halt) => table.summary.halt(halt),
    }
    Ok(table)
}

fn push(table: &mut Table, usage: &mut Usage, Row { at, values }: Row<'_>) -> Result<(), Halt> {
    let instance = || instance(at);
    let known = values.iter().flatten().flatten().flat_map(|cell| &cell.value);
    at.iter().map(|(_, key)| key).chain(known).try_for_each(Value::prepare_to_print)?;
    let cells = match values {
        Ok(cells) => {
            for cell in &cells {
                table.summary.add(cell, instance);
            }
            cells
        }
        // Nothing at all is known, so there is no table.
        Err(unknown) if at.is_empty() && table.keys.is_empty() && table.rows_sent == 0 => {
            return Err(unknown.into());
        }
        Err(unknown) => {
            let reword = |reason| message!("it is not known which rows belong here: {}", reason);
            let cell = Ok(unknown.reworded(reword).into());
            table.summary.add(&cell, instance);
            vec![cell; table.expressions.len()]
        }
    };
    for (_, key) in at {
        usage.add_value(key);
    }
    let keys = (0..table.names.len()).map(|index| at.get(index).map(|(_, key)| key.clone()));
    table.keys.extend(keys);
    for cell in cells {
        usage.add(&cell);
        table.cells.push(cell.map(Evaluation::without_steps).map(Some));
    }
    Ok(())
}
