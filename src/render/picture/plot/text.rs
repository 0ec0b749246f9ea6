//! A plot in characters.

use itertools::Itertools;
use textwrap::core::display_width;

use super::chart::{Bins, Chart, MOST_CLASSES, Tint};
use super::scale::Scale;
use crate::render::picture::canvas::{DOTS, braille};
use crate::render::{Prose, Tone};

const COLUMNS: usize = 64;
const ROWS: usize = 18;
/// A grid may be taller, so that each cell keeps its own character.
const GRID_ROWS: usize = 40;
/// More points than this, in one colour, are drawn as fine dots.
const FEW: usize = 100;

const CLASSES: [&str; 2] = ["·■○▲◆□●△", ".#o^*=@+"];
const SHADES: [&str; 2] = ["▁▂▃▄▅▆▇█", ".:-=+*#@"];

/// The figure, and whether it hides a value.
pub fn lines(prose: Prose, chart: &Chart<'_>) -> (Vec<String>, bool) {
    let Chart { x, y, plot, .. } = chart;
    let points = plot.series[0].coordinates.len();
    let (mut columns, mut rows, mut pitch) = (COLUMNS, y.scale.extent().clamp(2.0, ROWS as f64), 1);
    if plot.is_grid {
        columns = x.scale.extent().min(COLUMNS as f64) as usize;
        (rows, pitch) = (y.scale.extent().min(GRID_ROWS as f64), (COLUMNS / columns).min(3));
    } else if y.start < y.scale.low {
        rows = (y.scale.high + 1.0).min(ROWS as f64);
    }
    let rows = rows as usize;
    let glyph = |tint| self::glyph(prose, chart, tint);
    let bins = chart.bins(columns, rows);
    let body = if chart.colour.is_none() && !prose.ascii && points > FEW {
        fine_dots(&chart.bins(2 * columns, 4 * rows))
    } else {
        let cell =
            |tint: &Option<Tint>| " ".repeat(pitch - 1) + &tint.map_or(" ".to_owned(), glyph);
        bins.iter().map(|row| row.iter().map(cell).collect()).collect()
    };

    let mut labels = vec![String::new(); rows];
    let spacing = if y.scale.high - y.start < rows as f64 { 0.9 } else { 2.0 };
    for (place, label) in y.scale.ticks(y.start, rows as f64, |_| spacing) {
        labels[rows - 1 - y.bin(place, rows)] = prose.message(&label);
    }
    let margin = labels.iter().map(|label| display_width(label)).fold(1, usize::max);
    let [upright, left_tick, corner, level, foot_tick] =
        if prose.ascii { ["|", "+", "+", "-", "+"] } else { ["│", "┤", "└", "─", "┬"] };
    let row = |label: &str, edge: &str, content: &str| {
        let indent = " ".repeat(margin - display_width(label));
        format!("{indent}{label} {}{content}", prose.paint(Tone::Aside, edge))
    };
    let title = |scale: &Scale| prose.quote(&scale.series.label);

    let mut lines = vec![title(&y.scale)];
    let unknown = chart.unknown_heights(columns);
    if !unknown.is_empty() {
        let mark =
            |column| if unknown.contains(&column) { glyph(Tint::Unknown) } else { " ".into() };
        lines.push(row("", " ", &(0..columns).map(mark).collect::<String>()));
    }
    let edge = |label: &String| if label.is_empty() { upright } else { left_tick };
    lines.extend(labels.iter().zip(&body).map(|(label, content)| row(label, edge(label), content)));

    let (mut axis, mut feet) = (vec![level; columns * pitch], String::new());
    let room = |label: &_| {
        display_width(&prose.message(label)) as f64 + if plot.is_grid { 1.0 } else { 3.0 }
    };
    for (place, label) in x.scale.ticks(x.start, axis.len() as f64, room) {
        let (column, label) = ((x.bin(place, columns) + 1) * pitch - 1, prose.message(&label));
        axis[column] = foot_tick;
        let start = (margin + 2 + column).saturating_sub(display_width(&label) / 2);
        feet += &(" ".repeat(start.saturating_sub(display_width(&feet)).max(1)) + &label);
    }
    lines.push(row("", corner, &prose.paint(Tone::Aside, &axis.concat())) + " " + &title(&x.scale));
    lines.push(feet);
    lines.extend(legend(prose, chart));
    (lines, chart.hides_a_value(&bins))
}

fn glyph(prose: Prose, chart: &Chart<'_>, tint: Tint) -> String {
    let Tint::Known(tint) = tint else { return prose.paint(Tone::Doubtful, "?") };
    let glyphs = match chart.colour {
        None => ["•", "*"],
        Some(_) if chart.has_classes() => CLASSES,
        Some(_) => SHADES,
    };
    glyphs[usize::from(prose.ascii)].chars().nth(tint.into()).into_iter().collect()
}

fn fine_dots(bins: &Bins) -> Vec<String> {
    let character = |rows: &[Vec<Option<Tint>>], left: usize| {
        let places = (0..4).cartesian_product(0..2);
        let inked = places.filter(|&(row, column)| rows[row][left + column].is_some());
        match inked.map(|(row, column)| DOTS[row][column]).sum() {
            0 => ' ',
            dots => braille(dots),
        }
    };
    let line =
        |rows: &[Vec<_>]| (0..rows[0].len()).step_by(2).map(|left| character(rows, left)).collect();
    bins.chunks(4).map(line).collect()
}

fn legend(prose: Prose, chart: &Chart<'_>) -> Vec<String> {
    let glyph = |tint: usize| glyph(prose, chart, Tint::Known(tint as u8));
    let mut entries = match &chart.colour {
        Some(scale) if chart.has_classes() => {
            let labels =
                (0..chart.tints).map(|tint| (tint, prose.message(&scale.label(tint as f64))));
            let known = labels.filter(|(_, label)| !label.is_empty());
            known.map(|(tint, label)| format!("{} {label}", glyph(tint))).collect()
        }
        Some(scale) => {
            let [low, high] = [scale.low, scale.high].map(|end| prose.message(&scale.label(end)));
            vec![format!("{low} {} {high}", (0..MOST_CLASSES).map(glyph).format(""))]
        }
        None => Vec::new(),
    };
    entries.extend(
        chart.has_unknowns().then(|| self::glyph(prose, chart, Tint::Unknown) + " unknown"),
    );
    if entries.is_empty() { Vec::new() } else { vec![String::new(), entries.join("   ")] }
}
