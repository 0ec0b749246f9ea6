//! Layouts for playing on a page, in which every bite has a button.
//!
//! Unlike a picture, a [`ButtonGrid`] keeps every corner of its board, so that each tile is wholly on the
//! board or wholly off it. It has a layer for each further coordinate.

use itertools::Itertools;

use super::axis::{self, Detail, Interval};
use super::embedding::{Embedding, Simplex};
use super::geometry::Point;
use super::hasse::Hasse;
use super::labels::Legend;
use super::marks::Marks;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Complex, Face, Move, PosetGame, Position};
use crate::proof::Message;
use crate::solver::game::{Game, Participant, Turn};

const MOST_TILES: usize = 2_500;
const MOST_LAYERS: usize = 64;
const MOST_BUTTONS: usize = 600;
const MOST_DIMENSIONS: usize = 8;
const WIDEST_LABEL: usize = 12;
/// About the most characters in a coordinate.
const LONGEST_ORDINAL: u64 = 2_000;

/// The first that fits is used. A board with layers has many more tiles, so it skips the finest.
const DETAILS: [Detail; 3] = [
    Detail { whole: 24, run: 6, context: true },
    Detail { whole: 6, run: 3, context: true },
    Detail { whole: 0, run: 2, context: false },
];

pub struct ButtonGrid {
    /// The rows, the columns, and then the axes of the layers.
    pub axes: Vec<Vec<Band>>,
    /// Layer by layer, and in each row by row.
    pub tiles: Vec<GridTile>,
    /// What the letters in the labels stand for.
    pub key: Vec<Message>,
}

/// The coordinates from `start` up to but without `end`.
pub struct Band {
    pub start: Ordinal,
    pub end: Ordinal,
    /// Only a single coordinate has one.
    pub label: Option<Message>,
}

pub struct GridTile {
    /// Its band on each axis.
    pub place: Vec<usize>,
    /// Its least cell.
    pub corner: Cell,
    pub presence: Presence,
    /// The indices of its next tile along each axis. A bite of it also takes those, and theirs.
    pub above: Vec<usize>,
}

/// What has become of a cell or a face in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Left,
    /// By one of the last two moves. It `is_chosen` if it is that move itself.
    JustTaken {
        side: Participant,
        is_latest: bool,
        is_chosen: bool,
    },
    Taken,
    /// It never was a move of this game.
    Outside,
}

impl Presence {
    fn of(game: &Game, spot: &Move) -> Self {
        if game.position().allows(spot) {
            return Self::Left;
        }
        match recent(game).enumerate().find(|(_, (before, _))| before.allows(spot)) {
            Some((age, (_, turn))) => Self::JustTaken {
                side: turn.side,
                is_latest: age == 0,
                is_chosen: turn.bite == *spot,
            },
            None if game.start().allows(spot) => Self::Taken,
            None => Self::Outside,
        }
    }
}

/// The last two turns, the latest first, each with the position before it.
fn recent(game: &Game) -> impl Iterator<Item = (&Position, &Turn)> {
    game.history().tail(2).rev()
}

fn board(position: &Position) -> Option<&Board> {
    if let Position::Board(board) = position { Some(board) } else { None }
}

fn complex(position: &Position) -> Option<&Complex> {
    if let Position::Complex(complex) = position { Some(complex) } else { None }
}

impl ButtonGrid {
    /// The board of a game within the outline of its start, with the `hint` drawn on its own.
    pub fn of(game: &Game, hint: Option<&Move>) -> Option<Self> {
        let (start, now) = (board(game.start())?, board(game.position())?);
        let hint = if let Some(Move::Cell(cell)) = hint { Some(cell) } else { None };
        let earlier = recent(game).filter_map(|(before, _)| board(before));
        let boards = [start, now].into_iter().chain(earlier).collect_vec();
        let mut sides = boards.iter().flat_map(|board| board.boxes()).flatten();
        if now.dimension() > MOST_DIMENSIONS || sides.any(|it| it.length() > LONGEST_ORDINAL) {
            return None;
        }
        let details = &DETAILS[usize::from(now.dimension() > 2)..];
        // If the earlier boards need too many tiles, the present one alone may still fit.
        let mut attempts = [&boards[..], &boards[1..=1]].into_iter().cartesian_product(details);
        attempts.find_map(|(boards, &detail)| Self::over(divide(boards, hint, detail)?, game))
    }

    fn over(axes: Vec<Vec<Interval>>, game: &Game) -> Option<Self> {
        let mut legend = Legend::no_wider_than(WIDEST_LABEL);
        let mut band = |interval: Interval| {
            let label = if interval.is_elided() { None } else { Some(legend.of(&interval.start)?) };
            Some(Band { start: interval.start, end: interval.end, label })
        };
        let axes = axes.into_iter().map(|axis| axis.into_iter().map(&mut band).collect());
        let axes: Vec<Vec<_>> = axes.collect::<Option<_>>()?;

        let (mut strides, mut count) = (vec![0; axes.len()], 1);
        for axis in [1, 0].into_iter().chain((2..axes.len()).rev()) {
            (strides[axis], count) = (count, count * axes[axis].len());
        }
        let tile = |index: usize| {
            let place = axes.iter().zip(&strides).map(|(axis, by)| index / by % axis.len());
            let place = place.collect_vec();
            let corner = Cell::new(axes.iter().zip(&place).map(|(it, &at)| it[at].start.clone()));
            let open = (0..axes.len()).filter(|&axis| place[axis] + 1 < axes[axis].len());
            let above = open.map(|axis| index + strides[axis]).collect();
            GridTile { presence: Presence::of(game, &corner.clone().into()), place, corner, above }
        };
        let tiles = (0..count).map(tile).collect();
        Some(Self { axes, tiles, key: legend.definitions().collect() })
    }
}

/// The axes of the first board, cut at every corner of all of them, unless that is too many tiles.
fn divide(boards: &[&Board], hint: Option<&Cell>, detail: Detail) -> Option<Vec<Vec<Interval>>> {
    let cut = |axis: usize| {
        let steps = boards.iter().flat_map(|board| board.boxes()).map(|sides| &sides[axis]);
        let marks = hint.into_iter().map(|cell| &cell[axis]);
        axis::divide(&boards[0].extent(axis), steps, marks, detail)
    };
    let axes = (0..boards[0].dimension()).map(cut).collect_vec();
    let count = |axes: &[Vec<Interval>]| axes.iter().map(Vec::len).fold(1, usize::saturating_mul);
    (count(&axes) <= MOST_TILES && count(&axes[2..]) <= MOST_LAYERS).then_some(axes)
}

/// The faces of a complex, as a list and as shapes in a drawing.
#[derive(Default)]
pub struct FaceButtons {
    /// The smaller ones first.
    pub faces: Vec<Button>,
    /// Triangles, edges and vertices, in the order to paint them in. A tangled complex has none.
    pub shapes: Vec<FaceShape>,
    /// Triangles that have no room of their own in the drawing. In it, nobody could see whether they
    /// are erased.
    pub apart: Vec<FaceShape>,
    /// The nearest two vertices are at least 1 apart.
    pub size: Point,
    pub key: Vec<Message>,
}

pub struct Button {
    pub bite: Move,
    pub presence: Presence,
    /// The indices of the buttons that lie just above it.
    pub above: Vec<usize>,
}

/// A button for each of these moves of the game's start.
fn buttons(game: &Game, moves: Vec<Move>) -> Vec<Button> {
    let order = game.start().order_of(&moves);
    let button = |(index, bite)| Button {
        presence: Presence::of(game, &bite),
        above: order.covers(index).collect(),
        bite,
    };
    moves.into_iter().enumerate().map(button).collect()
}

pub struct FaceShape {
    /// An index into the faces.
    pub face: usize,
    pub corners: Vec<Point>,
    /// The labels of its corners.
    pub names: Vec<Message>,
}

impl FaceButtons {
    /// Faces stay where they were at the start, the erased ones too, unless those were too many.
    pub fn of(game: &Game) -> Option<Self> {
        let complexes = [complex(game.start())?, complex(game.position())?];
        let mut faces = complexes.iter().find_map(|it| it.faces(MOST_BUTTONS))?;
        faces.sort_by(|a, b| (a.vertices().len(), a).cmp(&(b.vertices().len(), b)));
        let moves = faces.iter().cloned().map(Move::Face).collect();
        let mut web = Self { faces: buttons(game, moves), ..Self::default() };
        if let Some(graph) = complexes.iter().find_map(|it| Embedding::new(it, Marks::Nothing).ok())
        {
            let shape = |simplex: &Simplex| {
                let own = Face::of(simplex.corners.iter().map(|&it| graph.vertices[it]));
                let face = faces.iter().position(|face| *face == own)?;
                let names = simplex.corners.iter().map(|&it| graph.names[it].clone()).collect();
                Some(FaceShape { face, corners: graph.corners(simplex), names })
            };
            let (apart, shapes): (Vec<_>, _) =
                graph.faces.iter().partition(|it| graph.is_covered(it));
            [web.shapes, web.apart] =
                [shapes, apart].map(|all| all.into_iter().filter_map(shape).collect());
            (web.size, web.key) = (graph.size, graph.labels.definitions().collect());
        }
        Some(web)
    }
}

/// The moves of any finite position, as a list and as a Hasse diagram.
pub struct NumberButtons {
    pub buttons: Vec<Button>,
    pub diagram: Option<Hasse>,
}

impl NumberButtons {
    /// Numbers stay where they were at the start, the taken ones too, unless those were too many.
    pub fn of(game: &Game) -> Option<Self> {
        let positions = [game.start(), game.position()];
        let short = positions.iter().filter(|it| it.print_cost() <= 10 * LONGEST_ORDINAL);
        let moves = short.clone().find_map(|it| it.legal_moves(MOST_BUTTONS))?;
        let diagram = short.clone().find_map(|it| Hasse::new(it, Marks::Nothing).ok());
        Some(Self { buttons: buttons(game, moves), diagram })
    }
}
