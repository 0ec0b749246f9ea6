//! Tables, row by row.

use std::io;

use maud::html;

use super::inline::inline;
use crate::render::document::Table;

/// Takes the next piece of markup.
pub type Put<'a> = &'a mut dyn FnMut(&str) -> io::Result<()>;

/// The most of a table that is written.
#[derive(Clone, Copy)]
pub struct Room {
    columns: usize,
    cells: usize,
    bytes: usize,
}

impl Room {
    pub const UNLIMITED: Self = Self { columns: usize::MAX, cells: usize::MAX, bytes: usize::MAX };
    /// What a browser sets in a moment. The page offers the whole table as a download.
    pub const ON_THE_PAGE: Self = Self { columns: 60, cells: 3_000, bytes: 300_000 };
}

pub fn write(table: &Table<'_>, room: Room, put: Put<'_>) -> io::Result<()> {
    let columns = table.width().min(room.columns);
    let cell = |row, column| inline(&table.cell(row, column));
    let head = html! {
        @if let Some(title) = &table.title { caption { (inline(title)) } }
        thead { tr { @for column in 0..columns { th scope="col" { (cell(0, column)) } } } }
    };
    put(r#"<div class="scrolls" tabindex="0" role="group" aria-label="Table">"#)?;
    put(&format!(r#"<table class="values">{}<tbody>"#, head.0))?;

    let (mut rows, mut bytes) = (table.height.min(room.cells / columns), 0);
    for row in table.rows().skip(1).take(rows) {
        let markup = html! { tr { @for column in 0..columns {
            @if column < table.keys { th scope="row" { (cell(row, column)) } }
            @else { td { (cell(row, column)) } }
        } } };
        put(&markup.0)?;
        bytes += markup.0.len();
        if bytes >= room.bytes {
            rows = row;
            break;
        }
    }
    put("</tbody></table></div>")?;

    let notes = html! {
        @if (rows, columns) != (table.height, table.width()) {
            p.aside {
                "This shows " (rows) " of " (table.height) " rows, and " (columns) " of "
                (table.width()) " columns. The CSV has them all."
            }
        }
        @for note in &table.notes { p.aside { (inline(note)) } }
    };
    put(&notes.0)
}
