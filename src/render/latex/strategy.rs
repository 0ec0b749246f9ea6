//! Strategies for LaTeX.

use itertools::Itertools;

use super::layout::{needs, paragraph};
use super::math::narrow;
use super::message::message;
use crate::proof::Message;
use crate::render::Prose;
use crate::render::strategy::{Passage, ReplyChart, passages};
use crate::solver::strategy::Defence;

/// A longer table is cut into pieces, so that none has to cross a page.
const MOST_ROWS: usize = 24;
/// A row of more characters has to break its cells into lines.
const WIDEST_ROW: usize = 64;

/// Tables that follow each other stand side by side, like words.
pub fn defence(defence: &Defence) -> String {
    let passages = passages(defence);
    let runs = passages.chunk_by(|a, b| matches!((a, b), (Passage::Table(_), Passage::Table(_))));
    let passage = |passage: &Passage| match passage {
        Passage::Words(words) => vec![message(words)],
        Passage::Table(chart) => {
            chart.rows.chunks(MOST_ROWS).map(|it| tabular(chart, it)).collect()
        }
    };
    let run = |run: &[Passage]| {
        let body = run.iter().flat_map(passage).join("\\hskip 2em\n");
        match run[0] {
            Passage::Words(_) => paragraph(&body),
            Passage::Table(_) => format!(
                "{}\\begin{{center}}\\small\\lineskip=1em\n{body}\n\\end{{center}}\n\n",
                needs(&["booktabs"])
            ),
        }
    };
    runs.map(run).collect()
}

fn tabular(chart: &ReplyChart, rows: &[[Message; 3]]) -> String {
    let count = if chart.heading.is_empty() { 2 } else { 3 };
    let width = |column: usize| {
        rows.iter().map(|row| Prose::default().message(&row[column]).chars().count()).max()
    };
    let widths = (0..count).filter_map(width).collect_vec();
    let total: usize = widths.iter().sum();
    let (columns, lead) = if total <= WIDEST_ROW {
        ("l".repeat(count), "")
    } else {
        let share = |width| 0.15 + 0.42 * width as f64 / total as f64;
        let column = |&width: &usize| format!("p{{{:.2}\\linewidth}}", share(width));
        (widths.iter().map(column).collect(), "\\raggedright ")
    };
    let line = |cells: [String; 3]| {
        let cells = cells.iter().take(count).map(|cell| format!("{lead}{cell}"));
        format!("  {} \\tabularnewline\n", cells.format(" & "))
    };
    let title = chart.position.iter().map(|position| {
        let is_long = Prose::default().brief(position).chars().count() > WIDEST_ROW;
        let column = if is_long { "p{0.9\\linewidth}" } else { "l" };
        format!(
            "  \\multicolumn{{{count}}}{{{column}}}{{In {}}} \\tabularnewline\n",
            narrow(position)
        )
    });
    format!(
        "\\begin{{tabular}}[t]{{{columns}}}\n{}  \\toprule\n{}  \\midrule\n{}  \\bottomrule\n\\end{{tabular}}",
        title.format(""),
        line(["bite", "reply", chart.heading].map(str::to_owned)),
        rows.iter().map(|row| line(row.each_ref().map(message))).format("")
    )
}
