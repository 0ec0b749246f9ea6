//! Tables, as far as a browser can set them in a moment.

use itertools::Itertools;
use maud::{Markup, html};

use super::inline::inline;
use crate::render::document::Table;

const MOST_CELLS: usize = 3_000;
const MOST_BYTES: usize = 300_000;
const MOST_COLUMNS: usize = 60;

pub fn table(table: &Table<'_>) -> Markup {
    let columns = table.width().min(MOST_COLUMNS);
    let cell = |row, column| inline(&table.cell(row, column));
    let row = |row| {
        html! { tr { @for column in 0..columns {
            @if column < table.keys { th scope="row" { (cell(row, column)) } }
            @else { td { (cell(row, column)) } }
        } } }
    };
    let mut bytes = 0;
    let rows =
        table.rows().skip(1).take(MOST_CELLS / columns).map(row).take_while_inclusive(|row| {
            bytes += row.0.len();
            bytes < MOST_BYTES
        });
    let rows = rows.collect_vec();
    html! {
        .scrolls tabindex="0" role="group" aria-label="Table" {
            table.values {
                @if let Some(title) = &table.title { caption { (inline(title)) } }
                thead { tr { @for column in 0..columns { th scope="col" { (cell(0, column)) } } } }
                tbody { @for row in &rows { (row) } }
            }
        }
        @if (rows.len(), columns) != (table.height, table.width()) {
            p.aside {
                "This shows " (rows.len()) " of " (table.height) " rows, and " (columns) " of "
                (table.width()) " columns. The download has them all."
            }
        }
        @for note in &table.notes { p.aside { (inline(note)) } }
    }
}
