//! Tables, and the charts of a strategy.

use itertools::Itertools;
use maud::{Markup, html};

use super::math::math;
use super::words::{message, quote, sentence};
use crate::calculator::table::Table;
use crate::render::strategy::{Passage, ReplyChart, passages};
use crate::render::table::{Field, field, is_legible, notes, width};
use crate::solver::strategy::Defence;

/// A browser would take seconds to set more.
const MOST_CELLS: usize = 3_000;
const MOST_BYTES: usize = 300_000;
const MOST_COLUMNS: usize = 60;

pub fn table(table: &Table) -> Markup {
    let columns = width(table).min(MOST_COLUMNS);
    let cell = |line, column| match field(table, line, column) {
        Field::Value(value) if is_legible(table, value) => math(value),
        Field::Value(_) => html! { span.aside { "(too long)" } },
        Field::Unknown => html! { span.doubtful title="unknown" { "?" } },
        Field::Blank => html! {},
        Field::Expression(code) | Field::Variable(code, None) => html! { code { (quote(code)) } },
        Field::Variable(down, Some(across)) => {
            html! { code { (quote(down)) " \\ " (quote(across)) } }
        }
    };
    let row = |line| {
        html! { tr { @for column in 0..columns {
            @if column < table.names.len() { th scope="row" { (cell(line, column)) } }
            @else { td { (cell(line, column)) } }
        } } }
    };
    let mut bytes = 0;
    let rows =
        (1..=table.height().min(MOST_CELLS / columns)).map(row).take_while_inclusive(|row| {
            bytes += row.0.len();
            bytes < MOST_BYTES
        });
    let rows = rows.collect_vec();
    html! {
        .scrolls tabindex="0" role="group" aria-label="Table" {
            table.values {
                @if table.across.is_some() { caption { code { (quote(&table.expressions[0])) } } }
                thead { tr { @for column in 0..columns { th scope="col" { (cell(0, column)) } } } }
                tbody { @for row in &rows { (row) } }
            }
        }
        @if (rows.len(), columns) != (table.height(), width(table)) {
            p.aside {
                "This shows " (rows.len()) " of " (table.height()) " rows, and " (columns) " of "
                (width(table)) " columns. The CSV file has them all."
            }
        }
        @for note in notes(&table.summary) { p.aside { (sentence(&note)) } }
    }
}

pub fn defence(defence: &Defence) -> Markup {
    html! {
        .passages { @for passage in passages(defence) {
            @match passage {
                Passage::Words(words) => p { (message(&words)) },
                Passage::Table(it) => (chart(&it)),
            }
        } }
    }
}

fn chart(ReplyChart { position, heading, rows }: &ReplyChart) -> Markup {
    let count = if heading.is_empty() { 2 } else { 3 };
    html! {
        .scrolls tabindex="0" role="group" aria-label="Replies" {
            table.values {
                @if let Some(position) = position { caption { "In " (math(position)) } }
                thead { tr { @for it in &["bite", "reply", heading][..count] { th scope="col" { (it) } } } }
                tbody { @for row in rows { tr { @for it in &row[..count] { td { (message(it)) } } } } }
            }
        }
    }
}
