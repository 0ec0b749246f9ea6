//! The layout of a board: a grid of tiles, each a cell or an elided block of cells.

use std::ops::Range;

use itertools::Itertools;

use super::COLUMNS;
use super::axis::{self, Detail, Interval};
use super::labels::{self, Legend};
use super::marks::Marks;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Move};
use crate::proof::{Message, message};

const MOST_LINES: usize = 32;
const WIDEST_LABEL: usize = 12;
/// A board with an ordinal of about so many characters is not drawn.
const LONGEST_ORDINAL: u64 = 2_000;

const RICH: Detail = Detail { whole: 24, run: 4, context: true };
const PLAIN: Detail = Detail { whole: 0, run: 3, context: false };
const SPARE: Detail = Detail { whole: 0, run: 2, context: false };

/// The detail, and how many corners and marks to keep. The first attempt that fits is drawn.
const ATTEMPTS: [(Detail, usize, usize); 8] = [
    (RICH, MOST_LINES, 32),
    (Detail { whole: 0, ..RICH }, MOST_LINES, 32),
    (PLAIN, MOST_LINES, 32),
    (SPARE, MOST_LINES, 32),
    (PLAIN, 8, 8),
    (SPARE, 4, 4),
    (SPARE, 2, 1),
    (SPARE, 2, 0),
];

pub struct Tiling {
    /// The coordinate of each column, or `None` for an elided interval.
    pub columns: Vec<Option<Message>>,
    pub rows: Vec<TileRow>,
    /// How many rows the board has, if some are elided.
    pub row_count: Option<Message>,
    /// How many winning moves are marked.
    pub marked: usize,
    pub labels: Legend,
}

pub struct TileRow {
    /// Its coordinate, or `None` for an elided interval.
    pub label: Option<Message>,
    pub tiles: Vec<Tile>,
    /// The tiles that a bite takes or lowers.
    pub bitten: Range<usize>,
    /// The row's length, if columns are elided so that its tiles cannot simply be counted.
    pub length: Option<Message>,
}

pub enum Tile {
    /// A cell, or in three dimensions a stack of cells of this height.
    Cell { is_poison: bool, wins: bool, height: Option<Message> },
    /// Cells that are left out, because they go on like those before them.
    Elided(Direction),
    /// A block through which the edge of the board passes.
    Edge,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Across,
    Down,
    Both,
}

impl Tiling {
    /// The most detailed grid that fits a terminal, or the reason why there is none.
    pub fn new(board: &Board, marks: Marks<'_>) -> Result<Self, &'static str> {
        let is_short = |ordinals: &[Ordinal]| ordinals.iter().all(|o| o.length() < LONGEST_ORDINAL);
        if board.dimension() > 3 {
            return Err("it has more than three dimensions");
        }
        if !board.boxes().iter().all(|sides| is_short(sides)) {
            return Err("its sides take too long to write");
        }
        let bite = match marks {
            Marks::Bite(Move::Cell(cell)) if is_short(cell) => Some(cell),
            Marks::Bite(_) => return Err("the bite takes too long to write"),
            _ => None,
        };
        let cells = marks.winning_moves().iter().filter_map(|bite| match bite {
            Move::Cell(cell) if is_short(cell) => Some(cell),
            _ => None,
        });
        let cells = cells.collect_vec();
        let attempt = |(detail, corners, marks): (_, _, usize)| {
            let kept = cells.iter().copied().take(marks).chain(bite).collect_vec();
            let axes = divide(board, &kept, detail, corners)?;
            Self::over(board, &cells, bite, &axes).filter(|grid| grid.width() <= COLUMNS)
        };
        ATTEMPTS.into_iter().find_map(attempt).ok_or("it has too many corners")
    }

    fn over(
        board: &Board,
        moves: &[&Cell],
        bite: Option<&Cell>,
        [rows, columns]: &[Vec<Interval>; 2],
    ) -> Option<Self> {
        let is_drawn = |axis: &[Interval], at| axis.iter().any(|s| s.start == at && !s.is_elided());
        let mut marks = moves.to_vec();
        marks.retain(|cell| is_drawn(rows, cell[0].clone()) && is_drawn(columns, cell[1].clone()));
        let (labels, marked) = (Legend::no_wider_than(WIDEST_LABEL), marks.len());
        let mut grid =
            Self { columns: Vec::new(), rows: Vec::new(), row_count: None, marked, labels };

        for column in columns {
            let label =
                if column.is_elided() { None } else { Some(grid.labels.of(&column.start)?) };
            grid.columns.push(label);
        }
        for row in rows {
            let row = grid.row(board, &marks, bite, row, columns)?;
            grid.rows.push(row);
        }
        if rows.iter().any(Interval::is_elided) {
            grid.row_count = Some(grid.labels.of(&board.extent(0))?);
        }
        Some(grid)
    }

    fn row(
        &mut self,
        board: &Board,
        marks: &[&Cell],
        bite: Option<&Cell>,
        row: &Interval,
        columns: &[Interval],
    ) -> Option<TileRow> {
        let is_plane = board.dimension() == 2;
        let label = if row.is_elided() { None } else { Some(self.labels.of(&row.start)?) };
        let (mut tiles, mut length, mut bitten) = (Vec::new(), None, 0..0);
        for column in columns {
            let Some(line) = line_over(board, &row.start.successor(), &column.start.successor())
            else {
                break;
            };
            length = Some(if is_plane { line } else { &column.end });
            let bite = bite.filter(|bite| {
                bite[0] <= row.start && bite[1] <= column.start && (is_plane || bite[2] < *line)
            });
            if bite.is_some() {
                bitten =
                    if bitten.is_empty() { tiles.len() } else { bitten.start }..tiles.len() + 1;
            }
            tiles.push(match (row.is_elided(), column.is_elided()) {
                (false, false) => Tile::Cell {
                    is_poison: row.start.is_zero() && column.start.is_zero(),
                    wins: marks.iter().any(|cell| cell[0] == row.start && cell[1] == column.start),
                    height: match bite {
                        _ if is_plane => None,
                        None => Some(self.labels.of(line)?),
                        Some(bite) => Some(message!(
                            "${}→{}$",
                            self.labels.of(line)?,
                            self.labels.of(&bite[2])?
                        )),
                    },
                },
                _ if line_over(board, &row.end, &column.end).is_none() => Tile::Edge,
                (false, true) => Tile::Elided(Direction::Across),
                (true, false) => Tile::Elided(Direction::Down),
                (true, true) => Tile::Elided(Direction::Both),
            });
        }
        let is_measured = label.is_some() && columns.iter().any(Interval::is_elided);
        let length = if is_measured { Some(self.labels.of(length?)?) } else { None };
        Some(TileRow { label, tiles, bitten, length })
    }

    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.rows.iter().flat_map(|row| &row.tiles)
    }

    pub fn has_heights(&self) -> bool {
        self.tiles().any(|tile| matches!(tile, Tile::Cell { height: Some(_), .. }))
    }

    /// An upper bound on its width on a terminal.
    fn width(&self) -> usize {
        let width = |label: &Option<Message>| label.as_ref().map_or(3, labels::width);
        let tile = |tile: &Tile| match tile {
            Tile::Cell { is_poison, wins, height: Some(height) } => {
                labels::width(height) + usize::from(*is_poison) + usize::from(*wins)
            }
            _ => 1,
        };
        let gutter = 1 + usize::from(self.has_heights());
        let columns = self.columns.iter().enumerate().map(|(index, label)| {
            let tiles = self.rows.iter().filter_map(|row| row.tiles.get(index));
            gutter + tiles.map(tile).fold(width(label).max(2), usize::max)
        });
        let left = self.rows.iter().map(|row| 3 + width(&row.label)).max();
        let lengths = self.rows.iter().filter_map(|row| row.length.as_ref());
        let right = lengths.map(|length| 3 + labels::width(length).max("length".len())).max();
        columns.chain(left).chain(right).sum()
    }
}

/// The rows and the columns, unless there are too many of either.
fn divide(
    board: &Board,
    marks: &[&Cell],
    detail: Detail,
    corners: usize,
) -> Option<[Vec<Interval>; 2]> {
    // In the plane, the middle corners of a long staircase may be left out. In three dimensions
    // the heights would then be wrong.
    let boxes = board.boxes();
    let skipped = if board.dimension() == 2 { boxes.len().saturating_sub(corners) } else { 0 };
    let (first, rest) = boxes.split_at((boxes.len() - skipped) / 2);
    let axes = [(0, Detail { whole: RICH.whole, ..detail }), (1, detail)].map(|(axis, detail)| {
        let steps = first.iter().chain(&rest[skipped..]).map(|sides| &sides[axis]);
        axis::divide(&board.extent(axis), steps, marks.iter().map(|cell| &cell[axis]), detail)
    });
    axes.iter().all(|axis| axis.len() <= MOST_LINES).then_some(axes)
}

/// The greatest last side of a box with at least so many rows and columns: in the plane the length
/// of the last of those rows, and in space the height over their far corner.
fn line_over<'a>(board: &'a Board, rows: &Ordinal, columns: &Ordinal) -> Option<&'a Ordinal> {
    let boxes = board.boxes();
    let deep = &boxes[boxes.partition_point(|sides| sides[0] < *rows)..];
    let rivals = if board.dimension() == 2 { 1 } else { deep.len() };
    deep.iter().take(rivals).filter(|sides| sides[1] >= *columns).filter_map(|s| s.last()).max()
}
