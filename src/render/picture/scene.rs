//! A figure as plain shapes, measured in pixels, for SVG and LaTeX to write out.

use itertools::Itertools;

use super::embedding::Embedding;
use super::geometry::{Point, bounds, point};
use super::grid::{Direction, Tile, Tiling};
use super::hasse::Hasse;
use super::labels::{DIGIT_WIDTH, width};
use super::layout::{Layout, absence};
use super::marks::Mark;
use super::shapes::{Anchor, Ink, Primitive, SLANT};
use super::strokes::OrderDiagram;
use crate::proof::{Message, message};

pub const FONT_SIZE: f64 = 13.0;

const PITCH: f64 = 32.0;
const GROOVE: f64 = 2.0;
const VERTEX_RADIUS: f64 = 11.0;
const LARGEST_GRAPH: f64 = 600.0;

#[derive(Default)]
pub struct Scene {
    pub size: Point,
    /// From the back to the front.
    pub shapes: Vec<(Primitive, Ink)>,
}

impl Scene {
    pub(super) fn of(layout: &Layout) -> Self {
        let mut scene = Self::default();
        match layout {
            Layout::Tiling(grid) => scene.grid(grid),
            Layout::Graph(graph) => scene.graph(graph),
            Layout::Hasse(hasse) => scene.hasse(hasse),
            Layout::Sum(parts) => scene.sum(parts),
        }
        scene
    }

    pub(super) fn of_strokes(strokes: OrderDiagram) -> Self {
        const HEIGHT: f64 = 72.0;
        let mut scene = Self { size: point(strokes.width, HEIGHT + 20.0), ..Self::default() };
        let upright = |x: f64, height: f64| [point(x, HEIGHT), point(x, HEIGHT * (1.0 - height))];
        for tail in strokes.tails {
            let corners =
                [&upright(tail.from, tail.height)[..], &[point(tail.to, HEIGHT)]].concat();
            scene.shapes.push((Primitive::Polygon { corners, opacity: 1.0 }, Ink::Dark));
        }
        for stroke in strokes.strokes {
            let (ends, width) =
                (upright(stroke.x, stroke.height), (0.3 + stroke.room / 12.0).min(1.6));
            scene.shapes.push((Primitive::Line { ends, width }, Ink::Dark));
        }
        for (middle, step) in strokes.gaps.into_iter().cartesian_product([-6.0, 0.0, 6.0]) {
            scene.disc(point(middle + step, HEIGHT * 0.7), 1.4, Ink::Dark);
        }
        for (x, label) in strokes.labels {
            scene.label(point(x - 3.0, HEIGHT + 12.0), Anchor::Start, &label, Ink::Text);
        }
        scene
    }

    fn grid(&mut self, grid: &Tiling) {
        let stacks = grid.tiles().filter_map(|tile| match tile {
            Tile::Cell { height, .. } => height.as_ref(),
            _ => None,
        });
        // A stack has its marks above its height.
        let pitch = if grid.has_heights() {
            point((room(stacks) + 10.0).max(46.0), 46.0)
        } else {
            point(PITCH, PITCH)
        };
        let is_slanted = |label: &&Message| room([*label]) > pitch.x + 4.0;
        let slanted = room(grid.columns.iter().flatten().filter(is_slanted));
        let (sin, cos) = SLANT.to_radians().sin_cos();
        let names = grid.rows.iter().flat_map(|row| &row.label);
        let origin = point(room(names) + 8.0, (20.0 + slanted * sin).round());
        let end =
            origin + point(grid.columns.len() as f64 * pitch.x, grid.rows.len() as f64 * pitch.y);
        let centre = |row: usize, column: usize| {
            origin + point((column as f64 + 0.5) * pitch.x, (row as f64 + 0.5) * pitch.y)
        };

        for (column, label) in grid.columns.iter().enumerate() {
            let Some(label) = label else { continue };
            let anchor = if is_slanted(&label) { Anchor::Slanted } else { Anchor::Middle };
            self.label(point(centre(0, column).x, origin.y - 9.0), anchor, label, Ink::Text);
        }
        for (index, row) in grid.rows.iter().enumerate() {
            let y = centre(index, 0).y;
            for (column, tile) in row.tiles.iter().enumerate() {
                let (centre, size) = (centre(index, column), pitch - point(GROOVE, GROOVE));
                self.tile(tile, row.bitten.contains(&column), centre, size);
            }
            if let Some(label) = &row.label {
                self.label(point(origin.x - 7.0, y), Anchor::End, label, Ink::Text);
            }
            if let Some(length) = &row.length {
                self.label(point(end.x + 14.0, y), Anchor::Start, length, Ink::Chocolate);
            }
        }

        self.size = end + point(slanted * cos, 0.0);
        if grid.rows.iter().any(|row| row.length.is_some()) {
            let heading = message!("length");
            let lengths = grid.rows.iter().flat_map(|row| &row.length).chain([&heading]);
            self.size.x = self.size.x.max(end.x + 14.0 + room(lengths));
            self.label(
                point(end.x + 14.0, origin.y - 9.0),
                Anchor::Start,
                &heading,
                Ink::Chocolate,
            );
        }
        if let Some(depth) = &grid.row_count {
            let rows = message!("{} rows", depth.clone());
            self.label(point(origin.x + 2.0, end.y + 13.0), Anchor::Start, &rows, Ink::Chocolate);
            self.size.y += 22.0;
        }
    }

    fn tile(&mut self, tile: &Tile, is_bitten: bool, centre: Point, size: Point) {
        let ground = if is_bitten { Ink::Shade } else { Ink::Milk };
        let step = match tile {
            Tile::Cell { is_poison, height, .. } if is_bitten => {
                return self.bitten_cell(*is_poison, height.as_ref(), centre, size);
            }
            Tile::Cell { is_poison, wins, height } => {
                return self.cell(*is_poison, *wins, height.as_ref(), centre, size);
            }
            Tile::Elided(Direction::Across) => point(7.0, 0.0),
            Tile::Elided(Direction::Down) => point(0.0, 7.0),
            Tile::Elided(Direction::Both) => point(6.0, 6.0),
            Tile::Edge => point(6.0, -6.0),
        };
        if let Tile::Edge = tile {
            let corner = centre - size * 0.5;
            let corners = vec![corner, corner + point(size.x, 0.0), corner + point(0.0, size.y)];
            self.shapes.push((Primitive::Polygon { corners, opacity: 1.0 }, ground));
        } else {
            self.block(centre, size, 3.0, ground);
        }
        for dot in [centre - step, centre, centre + step] {
            self.disc(dot, 1.6, Ink::Dark);
        }
    }

    fn cell(
        &mut self,
        is_poison: bool,
        wins: bool,
        height: Option<&Message>,
        at: Point,
        size: Point,
    ) {
        let (ground, ink) = match (is_poison, wins) {
            (true, _) => (Ink::Poison, Ink::Paper),
            (false, true) => (Ink::Win, Ink::Text),
            (false, false) => (Ink::Dark, Ink::Paper),
        };
        self.block(at, size, 3.0, ground);
        let is_marked = is_poison || wins;
        if !is_marked {
            self.block(at, size - point(7.0, 7.0), 2.0, Ink::Chocolate);
        }
        let lift = point(0.0, if is_marked && height.is_some() { 10.0 } else { 0.0 });
        let aside = point(if is_poison && wins { 10.0 } else { 0.0 }, 0.0);
        if is_poison {
            self.skull(at - lift - aside);
        }
        if wins {
            self.star(at - lift + aside, if is_poison { Ink::Win } else { Ink::Dark });
        }
        if let Some(height) = height {
            self.label(at + lift * 1.2, Anchor::Middle, height, ink);
        }
    }

    /// Hatching shows in grey too, but would hide the height of a stack.
    fn bitten_cell(&mut self, is_poison: bool, height: Option<&Message>, at: Point, size: Point) {
        self.block(at, size, 3.0, Ink::Shade);
        let Some(height) = height else {
            let reach = size.x / 2.0 - 2.0;
            for shift in [-1.2, -0.6, 0.0, 0.6, 1.2f64].map(|share| share * reach) {
                let (middle, half) = (at + point(shift, shift) * 0.5, reach - shift.abs() / 2.0);
                let ends = [middle + point(-half, half), middle + point(half, -half)];
                self.shapes.push((Primitive::Line { ends, width: 1.5 }, Ink::Hatching));
            }
            return;
        };
        let lift = point(0.0, if is_poison { 10.0 } else { 0.0 });
        if is_poison {
            self.disc(at - lift, 11.0, Ink::Poison);
            self.skull(at - lift);
        }
        self.label(at + lift * 1.2, Anchor::Middle, height, Ink::Text);
    }

    fn skull(&mut self, at: Point) {
        self.disc(at + point(0.0, -1.5), 7.5, Ink::Paper);
        for side in [-1.0, 0.0, 1.0] {
            self.block(at + point(3.2 * side, 5.5), point(2.4, 6.0), 0.8, Ink::Paper);
        }
        for side in [-1.0, 1.0] {
            self.disc(at + point(3.1 * side, -1.0), 2.1, Ink::Poison);
        }
    }

    fn star(&mut self, at: Point, ink: Ink) {
        let tips = [9.5, 3.9].into_iter().cycle().zip(0..10);
        let corner =
            |(radius, tip)| at + point(0.0, 0.8) + Point::on_circle(f64::from(tip) / 10.0) * radius;
        self.shapes
            .push((Primitive::Polygon { corners: tips.map(corner).collect(), opacity: 1.0 }, ink));
    }

    fn graph(&mut self, graph: &Embedding) {
        let least = if graph.crossings > 0 { 80.0 } else { 64.0 };
        let wanted = (2.0 * VERTEX_RADIUS / graph.clearance).max(least);
        let scale = wanted.min(LARGEST_GRAPH / graph.size.x.max(graph.size.y));
        let margin = point(VERTEX_RADIUS + 3.0, VERTEX_RADIUS + 3.0);
        // Where many triangles overlap, each must be faint.
        let opacity = if graph.crossings > 4 { 0.07 } else { 0.25 };
        for face in &graph.faces {
            let corners =
                graph.corners(face).into_iter().map(|at| at * scale + margin).collect_vec();
            let ink = face.mark.map(Ink::from);
            match corners[..] {
                [centre] => {
                    self.vertex(centre, VERTEX_RADIUS, &graph.names[face.corners[0]], face.mark);
                }
                [a, b] => {
                    let (width, ink) = ink.map_or((1.5, Ink::Dark), |ink| (4.0, ink));
                    self.shapes.push((Primitive::Line { ends: [a, b], width }, ink));
                }
                _ => {
                    let (opacity, ink) =
                        ink.map_or((opacity, Ink::Chocolate), |ink| (2.4 * opacity, ink));
                    self.shapes.push((Primitive::Polygon { corners, opacity }, ink));
                }
            }
        }
        self.size = graph.size * scale + margin * 2.0;
    }

    fn hasse(&mut self, hasse: &Hasse) {
        let radius = (hasse.widest as f64 * 3.5 + 3.0).max(VERTEX_RADIUS);
        let (scale, margin) = (hasse.scale(radius), point(radius + 3.0, radius + 3.0));
        let place = |at: Point| at.stretched(scale) + margin;
        for ends in hasse.segments() {
            self.shapes.push((Primitive::Line { ends: ends.map(place), width: 1.5 }, Ink::Dark));
        }
        for node in &hasse.nodes {
            self.vertex(place(node.at), radius, &node.label, node.mark);
        }
        self.size = place(hasse.size) + margin;
    }

    /// The summands under their numbers, in a row that begins anew where it would grow too wide.
    fn sum(&mut self, parts: &[Result<Layout, &'static str>]) {
        const GUTTER: f64 = 32.0;
        let mut corner = Point::default();
        for (number, part) in (1_usize..).zip(parts) {
            let scene = part.as_ref().map(Self::of).unwrap_or_default();
            let heading = match part {
                Ok(_) => message!("Summand {}", number),
                Err(reason) => message!("Summand {} {}", number, absence(reason)),
            };
            let size = point(scene.size.x.max(room([&heading])), scene.size.y + 24.0);
            if corner.x > 0.0 && corner.x + size.x > LARGEST_GRAPH {
                corner = point(0.0, self.size.y + GUTTER / 2.0);
            }
            self.label(corner + point(size.x / 2.0, 8.0), Anchor::Middle, &heading, Ink::Text);
            let shift = corner + point((size.x - scene.size.x) / 2.0, 24.0);
            self.shapes.extend(scene.shapes.into_iter().update(|(shape, _)| shape.shift(shift)));
            [_, self.size] = bounds(&[self.size, corner + size]);
            corner.x += size.x + GUTTER;
        }
    }

    fn vertex(&mut self, centre: Point, radius: f64, name: &Message, mark: Option<Mark>) {
        self.disc(centre, radius + 1.3, Ink::Dark);
        self.disc(centre, radius, mark.map_or(Ink::Paper, Ink::from));
        self.label(centre, Anchor::Middle, name, Ink::Text);
    }

    fn block(&mut self, centre: Point, size: Point, rounding: f64, ink: Ink) {
        self.shapes.push((Primitive::Block { centre, size, rounding }, ink));
    }

    fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.shapes.push((Primitive::Disc { centre, radius }, ink));
    }

    fn label(&mut self, at: Point, anchor: Anchor, text: &Message, ink: Ink) {
        self.shapes.push((Primitive::Label { at, anchor, text: text.clone() }, ink));
    }
}

/// The width of the widest label.
fn room<'a>(labels: impl IntoIterator<Item = &'a Message>) -> f64 {
    labels.into_iter().map(width).max().unwrap_or(0) as f64 * DIGIT_WIDTH
}
