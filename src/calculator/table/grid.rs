//! A table of one expression in one or two variables.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::sheet::{Axis, MAX_CELLS, TOO_LONG, TOO_MANY_CELLS, Table, Usage};
use crate::budget::Progress;
use crate::language::comprehension::not_finite;
use crate::language::enumerate::written_out;
use crate::language::evaluator::Evaluator;
use crate::language::judgement::{Evaluation, in_instance};
use crate::language::operand::Operand;
use crate::language::prefetch::Prefetch;
use crate::language::syntax::{Binder, Comprehension, Expr};
use crate::language::value::{Set, Value};
use crate::language::{Error, Halt};

pub fn table(
    evaluator: &mut Evaluator<'_>,
    whole: &Comprehension,
    rows: Set,
) -> Result<Table, Halt> {
    let binders = &whole.binders[..];
    let too_large = |limit: &str| Error::limit(&whole.ranges(), &limit);
    if rows.len() > MAX_CELLS {
        return Err(too_large(TOO_MANY_CELLS).into());
    }
    // The range of the columns may differ from row to row.
    let (mut ranges, mut columns) = (Vec::<Set>::new(), BTreeSet::new());
    let mut usage = Usage { weight: 0, print_cost: rows.listing_cost() };
    for (row, binder) in rows.iter().cartesian_product(binders.get(1)) {
        evaluator.budget().check()?;
        let range = evaluator.with(&binders[0].name, row, |this| range_of(this, binder))?;
        if let Some(same) = ranges.last().filter(|&last| *last == range) {
            ranges.push(same.clone());
            continue;
        }
        for column in range.iter() {
            let cost = column.print_cost();
            usage.print_cost += if columns.insert(column) { cost } else { 0 };
            if columns.len() as u64 * rows.len() > MAX_CELLS {
                return Err(too_large(TOO_MANY_CELLS).into());
            }
            if usage.print_cost > Set::MAX_PRINT_COST {
                return Err(too_large(TOO_LONG).into());
            }
        }
        usage.weight += range.weight();
        evaluator.budget().keep(usage.weight)?;
        ranges.push(range);
    }
    if usage.print_cost > Set::MAX_PRINT_COST {
        return Err(too_large(TOO_LONG).into());
    }
    // The values of a range are made only when needed. Each digit of them will take under half a byte.
    evaluator.budget().reserve(usage.print_cost / 2)?;

    let axis = |it: &Binder| Axis { name: it.name.to_string(), values: Vec::from_iter(columns) };
    let mut table = Table::new(whole, binders.get(1).map(axis));
    fill(&mut table, evaluator, &Layout { binders, rows, ranges }, &whole.values[0]);
    Ok(table)
}

pub fn range_of(evaluator: &mut Evaluator<'_>, binder: &Binder) -> Result<Set, Halt> {
    let (set, span) = (evaluator.domain(binder)?.ok_or_else(|| not_finite(binder))?, &binder.span);
    Operand { value: written_out(&mut evaluator.context, set, span)?, span }.set().cloned()
}

/// Where a table has cells.
struct Layout<'a> {
    binders: &'a [Binder],
    rows: Set,
    /// The range of the columns in each row, if there are columns.
    ranges: Vec<Set>,
}

impl Layout<'_> {
    /// The values of the variables at each cell of a row, or `None` outside its range.
    fn places(&self, index: usize, row: &Value, columns: Option<&Axis>) -> Vec<Option<Vec<Value>>> {
        let Some(columns) = columns else { return vec![Some(vec![row.clone()])] };
        let place = |column: &Value| {
            self.ranges[index].contains(column).then(|| vec![row.clone(), column.clone()])
        };
        columns.values.iter().map(place).collect()
    }
}

fn fill(table: &mut Table, evaluator: &mut Evaluator<'_>, layout: &Layout<'_>, cell: &Expr) {
    let (Layout { binders, rows, .. }, columns) = (layout, table.across.as_ref());
    let total = rows.len() * columns.map_or(1, |columns| columns.values.len() as u64);
    table.cells.reserve_exact(total as usize);
    table.keys.reserve_exact(rows.len() as usize);
    let evaluate = |this: &mut Evaluator<'_>, place: &[Value]| {
        let names = binders.iter().map(|binder| Arc::clone(&binder.name));
        this.with_all(names.zip(place.iter().cloned()), |this| this.conclude(cell))
    };
    let last_rows = (0..rows.len() as usize).rev().zip(rows.greatest(2));
    let last_places =
        last_rows.flat_map(|(index, row)| layout.places(index, &row, columns).into_iter().rev());
    let mut prefetch = Prefetch::new(last_places.flatten(), total);
    let (mut usage, mut room) = (Usage::default(), Ok(()));
    for (index, row) in rows.iter().enumerate() {
        for place in layout.places(index, &row, columns) {
            room = room.and_then(|()| usage.check(evaluator.budget()));
            let evaluation = place.map(|place| {
                let instance = || {
                    let named = binders.iter().map(|binder| binder.name.to_string()).zip(&place);
                    named.map(|(name, value)| (name, Arc::new(value.clone()) as _)).collect()
                };
                if let Err(unknown) = room.clone() {
                    table.summary.abandoned.get_or_insert_with(|| unknown.clone());
                    let unknown = Ok(Evaluation::from(unknown));
                    table.summary.add(&unknown, instance);
                    return unknown;
                }
                prefetch.consider(evaluator, |this, place| {
                    evaluate(this, &place).ok()?.value.err().map(Halt::from)
                });
                let evaluation = evaluate(evaluator, &place)
                    .map(|evaluation| evaluation.printable(&mut evaluator.context).without_steps())
                    .map_err(|error| in_instance(error, &instance()));
                table.summary.add(&evaluation, instance);
                usage.add(&evaluation);
                evaluation
            });
            table.cells.push(evaluation.transpose());
            let done = table.cells.len() as u64;
            evaluator.budget().report(Progress { unit: "cells", done, total: Some(total) });
        }
        table.keys.push(Some(row));
    }
}
