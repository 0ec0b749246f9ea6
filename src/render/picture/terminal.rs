//! Pictures in characters.

use itertools::Itertools;
use textwrap::core::display_width;

use super::glyphs::Glyphs;
use super::grid::{Direction, Tile, TileRow, Tiling};
use super::layout::{Layout, Medium, absence};
use super::strokes::{IN_CHARACTERS, OrderDiagram};
use super::{COLUMNS, Figure, Role, Subject, View, canvas, caption, plot};
use crate::proof::Message;
use crate::render::{Prose, Tone, deadline};

/// Nothing is drawn if the deadline leaves no time for all of it.
pub fn draw(prose: Prose, subject: &Subject<'_>) -> String {
    let Some(figure) = deadline::whole(|| figure(prose, subject)) else { return String::new() };
    let is_untitled = matches!(subject, Subject::Position(View { role: Role::Untitled, .. }));
    let sentence = |clause: &Message, margin| wrap(&prose.message(&clause.sentence()), margin);
    let mut lines = if is_untitled { Vec::new() } else { sentence(&figure.title, "") };
    if let Some(drawing) = figure.drawing {
        lines.push(String::new());
        lines.extend(drawing.iter().map(|line| format!("  {line}")));
        lines.push(String::new());
    }
    lines.extend(figure.caption.iter().flat_map(|clause| sentence(clause, "  ")));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn figure(prose: Prose, subject: &Subject<'_>) -> Figure<Vec<String>> {
    let medium = Medium::Terminal(Glyphs::of(prose));
    match subject {
        Subject::Position(view) => Figure::of_position(view, medium, |it| position(prose, it)),
        Subject::Ordinal(it) => Figure::of_ordinal(it, &IN_CHARACTERS, |it| strokes(prose, &it)),
        Subject::Plot(it) => Figure::of_plot(it, plot::MOST_CLASSES, |it| plot::lines(prose, it)),
    }
}

fn position(prose: Prose, layout: &Layout) -> Vec<String> {
    match layout {
        Layout::Tiling(tiling) => grid(prose, tiling),
        Layout::Graph(graph) => canvas::draw(prose, graph),
        Layout::Hasse(hasse) => canvas::draw_hasse(prose, hasse),
        Layout::Sum(parts) => side_by_side((1..).zip(parts).map(|(number, part)| {
            let lines = part
                .as_ref()
                .map_or_else(|why| vec![absence(why).into()], |it| position(prose, it));
            [vec![prose.paint(Tone::Strong, &format!("Summand {number}"))], lines].concat()
        })),
    }
}

/// Blocks of lines in a row, which begins anew where it would grow too wide.
fn side_by_side(blocks: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    const GUTTER: usize = 5;
    let (mut lines, mut top, mut left) = (Vec::<String>::new(), 0, 0);
    for block in blocks {
        let width = block.iter().map(|line| display_width(line.trim_end())).max().unwrap_or(0);
        if left > 0 && left + width > COLUMNS - 2 {
            (top, left) = (lines.len() + 1, 0);
        }
        lines.resize(lines.len().max(top + block.len()), String::new());
        for (line, more) in lines[top..].iter_mut().zip(block) {
            *line += &(" ".repeat(left - display_width(line)) + more.trim_end());
        }
        left += width + GUTTER;
    }
    lines
}

fn wrap(text: &str, margin: &str) -> Vec<String> {
    let others = format!("{margin}  ");
    let options = textwrap::Options::new(COLUMNS).initial_indent(margin).subsequent_indent(&others);
    caption::wrap(text, options)
}

fn strokes(prose: Prose, strokes: &OrderDiagram) -> Vec<String> {
    const ROWS: usize = 5;
    let mut rows = vec![vec![' '; strokes.width as usize + 2]; ROWS];
    for tail in &strokes.tails {
        rows[0][tail.from as usize..(tail.to as usize).max(tail.from as usize)].fill('.');
    }
    for &middle in &strokes.gaps {
        rows[1][middle as usize - 1..=middle as usize + 1].fill('.');
    }
    for stroke in &strokes.strokes {
        for row in rows.iter_mut().take((stroke.height * ROWS as f64).ceil() as usize) {
            row[stroke.x as usize] = Glyphs::of(prose).stroke;
        }
    }
    let labels = strokes.labels.iter().fold(String::new(), |line, (x, label)| {
        let space = (*x as usize).saturating_sub(display_width(&line));
        format!("{line}{:space$}{}", "", prose.message(label))
    });
    let rows = rows.into_iter().rev().map(String::from_iter);
    rows.chain([prose.paint(Tone::Aside, &labels)]).collect()
}

fn grid(prose: Prose, grid: &Tiling) -> Vec<String> {
    let aside = |text: &str| prose.paint(Tone::Aside, text);
    let label = |label: &Option<Message>| {
        label.as_ref().map(|label| aside(&prose.message(label))).unwrap_or_default()
    };
    let is_measured = grid.rows.iter().any(|row| row.length.is_some());
    let header = (
        String::new(),
        grid.columns.iter().map(label).collect_vec(),
        if is_measured { aside("length") } else { String::new() },
    );
    let row = |TileRow { label: name, tiles, bitten, length }: &TileRow| {
        let tiles = tiles.iter().enumerate().map(|(index, each)| match each {
            _ if !bitten.contains(&index) => tile(prose, each),
            Tile::Cell { height: None, .. } => {
                prose.paint(Tone::Doubtful, Glyphs::of(prose).bitten)
            }
            _ => prose.paint(Tone::Doubtful, &tile(prose, each)),
        });
        (label(name), tiles.collect(), label(length))
    };
    let rows = [header].into_iter().chain(grid.rows.iter().map(row)).collect_vec();

    let margin = rows.iter().map(|(name, ..)| display_width(name)).max().unwrap_or(0);
    let widths = (0..grid.columns.len()).map(|column| {
        let entries = rows.iter().filter_map(|(_, entries, _)| entries.get(column));
        entries.map(|entry| display_width(entry)).fold(2, usize::max)
    });
    let (widths, gutter) = (widths.collect_vec(), 1 + usize::from(grid.has_heights()));
    let line = |(name, entries, length): &(String, Vec<String>, String)| {
        let entries = widths.iter().enumerate().map(|(column, width)| {
            let entry = entries.get(column).map_or("", String::as_str);
            let spare = width - display_width(entry);
            format!("{:2$}{entry}{:3$}", "", "", gutter + spare.div_ceil(2), spare / 2)
        });
        let indent = margin - display_width(name);
        format!("{:indent$}{name} {}   {length}", "", entries.format(""))
    };
    let row_count = grid.row_count.as_ref().map(|row_count| {
        format!("{:1$}{2}", "", margin + gutter + 2, aside(&(prose.message(row_count) + " rows")))
    });
    rows.iter().map(line).chain(row_count).collect()
}

fn tile(prose: Prose, tile: &Tile) -> String {
    let glyphs = Glyphs::of(prose);
    match tile {
        Tile::Cell { is_poison: false, wins: false, height: None } => glyphs.cell.to_owned(),
        Tile::Cell { is_poison, wins, height } => {
            let poison = is_poison.then(|| prose.paint(Tone::Bad, glyphs.poison));
            let win = wins.then(|| prose.paint(Tone::Good, glyphs.win));
            let height = height.as_ref().map(|height| prose.message(height));
            [poison, win, height].into_iter().flatten().collect()
        }
        Tile::Elided(Direction::Across) => glyphs.runs[0].to_owned(),
        Tile::Elided(Direction::Down) => glyphs.runs[1].to_owned(),
        Tile::Elided(Direction::Both) => glyphs.runs[2].to_owned(),
        Tile::Edge => glyphs.edge.to_owned(),
    }
}
